"""Leaving on a signal, but only between moves, so that an answer once given is always saved."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


class Leaving(Exception):
    """The player has hung up, or the program has been told to stop."""


class Quit(Leaving):
    """The player has typed quit, and so is still there to be asked if they mean it."""


@dataclass
class _Attention:
    signalled: bool = False
    waiting: bool = False


_attention = _Attention()


def _on_signal(*_: object) -> None:
    _attention.signalled = True
    if _attention.waiting:
        raise Leaving


@contextmanager
def until_leaving() -> Iterator[None]:
    """Run the block until it raises Leaving, as a signal makes it do at its next wait."""
    # A signal that was being ignored, as under nohup, stays ignored.
    heeded = [number for number in _SIGNALS if signal.getsignal(number) is not signal.SIG_IGN]
    before = {number: signal.signal(number, _on_signal) for number in heeded}
    try:
        with suppress(Leaving):
            yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        _attention.signalled = _attention.waiting = False


@contextmanager
def waiting() -> Iterator[None]:
    """Around input or output, which may block and may safely be cut short."""
    _attention.waiting = True
    try:
        if _attention.signalled:
            raise Leaving
        yield
    finally:
        _attention.waiting = False
