"""Timing a program in a pseudo-terminal from the outside, by its output alone."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import psutil

from tests.support.terminal import ENTER, PATIENCE, Terminal

# An answer is taken to be complete after this long with no more output.
QUIET = 0.15
# A quick reader's. Any sooner, and the game would wait to see if Enter was being held down.
PACE = 0.8
UP, DOWN = "\x1b[A", "\x1b[B"
SIZES = ((200, 60), (80, 24), (120, 40))


class Reply(NamedTuple):
    first: float  # seconds to the first output
    last: float  # and to the last, which may be a second frame


def seconds_to_show(command: Sequence[object], words: str) -> float:
    with Terminal(command, *SIZES[-1]) as terminal:
        output = b""
        while words.encode() not in output:
            output += _next_output(terminal)
        return time.perf_counter() - terminal.started


def reply_to(terminal: Terminal, act: Callable[[], None], quiet: float = QUIET) -> Reply:
    terminal.catch_up()
    began = time.perf_counter()
    act()
    _next_output(terminal)
    first = last = time.perf_counter() - began
    while terminal.read(quiet):
        last = time.perf_counter() - began
    return Reply(first, last)


def presses_of_enter(terminal: Terminal) -> Iterator[Reply]:
    while True:
        due = time.perf_counter() + PACE
        reply = reply_to(terminal, lambda: terminal.type(ENTER))
        terminal.catch_up()
        while (left := due - time.perf_counter()) > 0:
            terminal.read(left)
        yield reply


def changes_of_mind(terminal: Terminal) -> Iterator[Reply]:
    """The cursor rests on one choice and another is taken, so no answer has been worked out."""
    while True:
        choosing = terminal.display.shows("H hint")
        terminal.type(DOWN * choosing)
        terminal.settle(PACE / 2)
        reply = reply_to(terminal, partial(terminal.type, UP * choosing + ENTER))
        terminal.settle(PACE / 2)
        yield reply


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
