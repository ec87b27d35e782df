"""Writing to a terminal that may know few characters, and may go at any moment."""

import os
import select
from collections.abc import Callable
from typing import TextIO

from rich.cells import cell_len

_DRAWINGS = "═╭◆▲▸█…"
_PLAIN = {"‘": "'", "’": "'", "“": '"', "”": '"', "−": "-"}


def can_write(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeError:
        return False
    return True


def can_draw(stream: TextIO | None) -> bool:
    return stream is None or can_write(_DRAWINGS, stream.encoding or "utf-8")


class Output:
    """Never raises: that would end Textual's writing thread, and the app would wait on it."""

    def __init__(self, stream: TextIO, on_gone: Callable[[], None]) -> None:
        self._descriptor, self._encoding = stream.fileno(), stream.encoding
        self._on_gone = on_gone
        self._unsent = bytearray()

    def write(self, text: str) -> None:
        try:
            self._unsent += text.encode(self._encoding)
        except UnicodeError:
            self._unsent += "".join(map(self._writable, text)).encode(self._encoding)
        # A terminal that can't keep up must hold the app back, or this would grow for ever.
        if len(self._unsent) > 2**16:
            self.flush()

    def flush(self) -> None:
        while self._unsent:
            try:
                del self._unsent[: os.write(self._descriptor, self._unsent)]
            except BlockingIOError:
                select.select([], [self._descriptor], [])
            except OSError:
                self._unsent.clear()
                self._on_gone()

    def _writable(self, character: str) -> str:
        if can_write(character, self._encoding):
            return character
        # As wide as what it stands for, so that the rest of the row stays in place.
        return _PLAIN.get(character, "?" * cell_len(character))
