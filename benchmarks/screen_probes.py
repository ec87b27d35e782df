"""Timing a program in a pseudo-terminal from the outside, by its output alone."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.support.terminal import PATIENCE, Terminal

# An answer is taken to be complete after this long with no more output.
QUIET = 0.1
SIZES = ((200, 60), (80, 24), (120, 40))


class Reply(NamedTuple):
    first: float  # seconds to the first output
    last: float  # and to the last, which may be a second frame
    worked: float  # on a processor, up to the last: the same however busy the machine is


def seconds_to_show(command: Sequence[object], words: str) -> float:
    with Terminal(command, *SIZES[-1]) as terminal:
        output = b""
        while words.encode() not in output:
            output += _next_output(terminal)
        return time.perf_counter() - terminal.started


def worked(terminal: Terminal) -> float:
    """Linux counts in nanoseconds here, where psutil has only hundredths of a second."""
    threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def reply_to(terminal: Terminal, act: Callable[[], None], quiet: float = QUIET) -> Reply:
    terminal.catch_up()
    began, before = time.perf_counter(), worked(terminal)
    act()
    _next_output(terminal)
    first = last = time.perf_counter() - began
    after = worked(terminal)
    while terminal.read(quiet):
        last, after = time.perf_counter() - began, worked(terminal)
    return Reply(first, last, after - before)


def resizes(terminal: Terminal, rounds: int) -> list[float]:
    """Seconds to the last output of each."""
    return [
        reply_to(terminal, lambda size=size: terminal.resize(*size), quiet=0.5).last
        for size in SIZES * rounds
    ]


def megabytes(terminal: Terminal) -> float:
    return psutil.Process(terminal.process.pid).memory_info().rss / 1e6


def share_of_a_core(terminal: Terminal, seconds: float) -> float:
    process = psutil.Process(terminal.process.pid)
    began, used = time.perf_counter(), sum(process.cpu_times()[:2])
    while time.perf_counter() - began < seconds:
        terminal.read(0.1)
    return (sum(process.cpu_times()[:2]) - used) / (time.perf_counter() - began)


def _next_output(terminal: Terminal) -> bytes:
    if output := terminal.read(PATIENCE):
        return output
    raise TimeoutError(f"Nothing more appeared, at:\n{terminal.display.text}")
