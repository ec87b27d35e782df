"""Turning whatever bytes a terminal sends into Textual's events. No input is an error."""

import codecs
import re
from collections.abc import Callable, Iterator

from textual._xterm_parser import XTermParser
from textual.message import Message

PAUSE = 0.1  # seconds without input, after which a sequence is taken to be over
# Textual types out a longer sequence as so many keys.
_LONGEST_KNOWN = 32
_LONGEST_AWAITED = 2**16
_SEQUENCE = re.compile(rb"\x1b\[(?:M...|[0-?]*[ -/]*[@-LN-~]|[0-?]+M)", re.DOTALL)
_UNFINISHED = re.compile(rb"\x1b(?:O|\[(?:M.{0,2}|[0-?]*[ -/]*))?\Z", re.DOTALL)
_OLD_MOUSE = re.compile(rb"\x1b\[(?:M(.)(.)(.)|(\d{2,3});(\d{1,4});(\d{1,4})M)", re.DOTALL)
# Kitty's keyboard protocol, when an input method commits several characters at once.
_COMMITTED = re.compile(rb"\x1b\[[\d:]*;[\d:]*;(\d{1,7}(?::\d{1,7})+)u")
# Esc with a key at its heels, as tmux and SSH deliver them. Textual would take it for Alt.
_ESCAPE = re.compile(r"\x1b(?!O[A-Za-z])(?=(.?))", re.DOTALL)
_ESCAPE_KEY = "\x1b[27u"
# What a Mac sends after Esc for Option with an arrow or Backspace
_BY_WORDS = ("b", "f", "\x7f")
_PASTING = {b"\x1b[200~": True, b"\x1b[201~": False}
_OFFSET, _RELEASE, _MOTION_OR_WHEEL = 32, 3, 0b1100000


def _as_western(error: UnicodeError) -> tuple[str, int]:
    """A byte that makes no sense is most likely from a terminal set to Latin-1."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "ignore"), error.end


codecs.register_error("expedition.western", _as_western)


class Keyboard:
    def __init__(self, encoding: str, is_editing: Callable[[], bool] = bool) -> None:
        # A locale of ASCII is one that nobody has set, on a terminal that sends UTF-8.
        self._encoding = "utf-8" if codecs.lookup(encoding).name == "ascii" else encoding
        self._decoder = codecs.getincrementaldecoder(self._encoding)("expedition.western")
        self._parser = XTermParser()
        self._unfinished = b""
        self._button = 0
        self._is_editing, self._pasting = is_editing, False

    def feed(self, data: bytes) -> Iterator[Message]:
        data, self._unfinished = self._unfinished + data, b""
        if unfinished := _UNFINISHED.search(data):
            data, self._unfinished = data[: unfinished.start()], unfinished[0][:_LONGEST_AWAITED]
        done = 0
        for sequence in _SEQUENCE.finditer(data):
            yield from self._type(self._decoder.decode(data[done : sequence.start()], True))
            self._pasting = _PASTING.get(sequence[0], self._pasting)
            yield from self._parse(self._modernised(sequence[0]))
            done = sequence.end()
        yield from self._type(self._decoder.decode(data[done:]))

    def pause(self) -> Iterator[Message]:
        """Nothing more has come, so what might have begun something longer stands alone."""
        yield from self._parse(self._decoder.decode(b"", True))
        # Anything longer than Esc and one key is no key, and its end is still on the way.
        if len(self._unfinished) <= len(b"\x1b["):
            keys, self._unfinished = self._unfinished, b""
            yield from self._type(keys.decode())
        yield from self._parser.tick()

    def _type(self, text: str) -> Iterator[Message]:
        def escape(found: re.Match[str]) -> str:
            if self._pasting:
                return ""
            return found[0] if found[1] in _BY_WORDS and self._is_editing() else _ESCAPE_KEY

        return self._parse(_ESCAPE.sub(escape, text))

    def _parse(self, text: str) -> Iterator[Message]:
        try:
            # The parser would take no text for the end of all input.
            yield from self._parser.feed(text) if text else ()
        except (ValueError, ArithmeticError):
            # A sequence with an impossible number in it, which the parser does not survive.
            self._parser, self._pasting = XTermParser(), False

    def _modernised(self, sequence: bytes) -> str:
        if mouse := _OLD_MOUSE.fullmatch(sequence):
            if mouse[1]:
                return self._mouse(*(ord(byte) - _OFFSET for byte in mouse.group(1, 2, 3)))
            return self._mouse(int(mouse[4]) - _OFFSET, int(mouse[5]), int(mouse[6]))
        if committed := _COMMITTED.fullmatch(sequence):
            points = map(int, committed[1].split(b":"))
            return "".join(chr(point) for point in points if _is_text(point))
        return sequence.decode() if len(sequence) <= _LONGEST_KNOWN else ""

    def _mouse(self, code: int, column: int, row: int) -> str:
        if min(code, column - 1, row - 1) < 0:
            return ""  # past column 223, which the old style can't name
        if code & _MOTION_OR_WHEEL:
            return f"\x1b[<{code};{column};{row}M"
        if code & _RELEASE == _RELEASE:
            # The old style does not say which button was let go.
            return f"\x1b[<{self._button};{column};{row}m"
        self._button = code
        return f"\x1b[<{code};{column};{row}M"


class ConsoleKeyboard(Keyboard):
    """Windows' console sends UTF-16, and a read may end between the halves of an emoji."""

    def __init__(self, is_editing: Callable[[], bool] = bool) -> None:
        super().__init__("utf-8", is_editing)
        self._halves = codecs.getincrementaldecoder("utf-16-le")("ignore")

    def feed_units(self, units: str) -> Iterator[Message]:
        return self.feed(self._halves.decode(units.encode("utf-16-le", "surrogatepass")).encode())


def _is_text(point: int) -> bool:
    return 0x20 <= point < 0xD800 or 0xE000 <= point <= 0x10FFFF
