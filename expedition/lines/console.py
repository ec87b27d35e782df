"""Standard input and output, made safe for any bytes, any locale and any way of hanging up."""

import codecs
import errno
import getpass
import io
import os
import re
import sys
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import TextIO

from expedition.content import limits
from expedition.host.asking import Refused
from expedition.lines.leaving import Leaving, waiting

# Far past the longest telling, even with every character escaped.
LONGEST_LINE = 100_000
# A closed pipe, a closed terminal, and what Windows says of both
_HUNG_UP = (errno.EPIPE, errno.EIO, errno.EINVAL)
_BEFORE_A_COMMAND = re.compile(r"(?<=:) (?=expedition )")


_PLAINER = {"‘": "'", "’": "'", "“": '"', "”": '"', "−": "-", "–": "-", "—": "--", "…": "..."}


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """The nearest ASCII, for characters that the terminal has not got."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = "".join(_PLAINER.get(each, each) for each in error.object[error.start : error.end])
    letters = (c for c in unicodedata.normalize("NFKD", lacking) if not unicodedata.combining(c))
    return "".join(c if c.isascii() else "?" for c in letters), error.end


codecs.register_error("plainer", _plainer)


def prepare(*, for_a_person: bool = True) -> None:
    """A person's terminal is spoken to in its own encoding. Pipes and programs get UTF-8."""
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "plainer")):
        # Input can't be set up again once some of it has been read.
        with suppress(io.UnsupportedOperation):
            if isinstance(stream, io.TextIOWrapper):
                own = for_a_person and stream.isatty()
                stream.reconfigure(encoding=stream.encoding if own else "utf-8", errors=errors)


def _fitted(text: str, stream: TextIO | None) -> str:
    """Broken at spaces to fit a terminal. Anything else gets each paragraph as one line."""
    if stream is None or not stream.isatty():
        return text
    try:
        width = os.get_terminal_size(stream.fileno()).columns
    except OSError:
        return text
    # Some terminals leave a blank row after one that is exactly full.
    return "\n".join(_broken(line, width - 1) for line in text.split("\n")) if width > 1 else text


def _broken(line: str, width: int) -> str:
    from wcwidth import wcswidth, wrap

    if wcswidth(line) <= width:
        return line
    # A command stays whole, to be copied.
    prose, *command = _BEFORE_A_COMMAND.split(line, maxsplit=1)
    return "\n".join([*wrap(prose, width, break_on_hyphens=False), *command])


def write(text: str = "", end: str = "\n") -> None:
    """Raises Leaving if nobody is reading any more."""
    try:
        with waiting():
            print(_fitted(text, sys.stdout), end=end, flush=True)
    except Leaving:
        _abandon(sys.stdout)
        raise
    except OSError as error:
        _abandon(sys.stdout)
        if error.errno in _HUNG_UP:
            raise Leaving from error
        raise


def warn(text: str) -> None:
    try:
        if sys.stderr is not None:
            print(_fitted(text, sys.stderr), file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO | None) -> None:
    """Or Python would try again to write what is left in it, on the way out."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        if stream is not None:
            os.dup2(nowhere.fileno(), stream.fileno())


def read() -> str:
    """The next line. Raises EOFError at the end of input, and Refused if it is absurdly long."""
    line = rest = _read_some()
    if not line:
        raise EOFError
    while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
        rest = _read_some()
    if len(line) == LONGEST_LINE:
        raise Refused(f"That line is too long. The limit is {limits.TELLING_LENGTH:,} characters.")
    return line.lstrip("\ufeff").strip()


def _read_some() -> str:
    try:
        with waiting():
            return sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    except OSError:
        return ""


@cache
def _line_editor() -> ModuleType | None:
    """A terminal's own line mode knows no arrow keys, and cuts a line at 4,096 bytes."""
    if sys.platform == "win32":
        return None  # its console edits lines for itself
    try:
        import readline
    except ImportError:
        return None
    # Its escape codes would be read aloud.
    readline.parse_and_bind("set enable-bracketed-paste off")
    return readline


@dataclass
class _Line:
    half_typed: str = ""


_line = _Line()


def _edited() -> str:
    editor = _line_editor()
    with suppress(Leaving, EOFError, OSError), waiting():
        return input("> ").strip()
    with suppress(UnicodeError):
        _line.half_typed = editor.get_line_buffer() if editor else ""
    raise EOFError


def half_typed() -> str:
    """What was on the line when a signal came. A terminal that closes takes it along."""
    return _line.half_typed


def ask(*, secretly: bool = False) -> str:
    """Prompt for a line. A secret one is not shown as it is typed."""
    at_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if at_a_terminal and not secretly:
        return _edited()
    if not (secretly and sys.stdin and sys.stdin.isatty()):
        write("> ", end="")
        return read()
    try:
        with waiting():
            return getpass.getpass("(What you type will not be shown.) > ").strip()
    except UnicodeError:
        raise Refused("That could not be read as text. Type it again.") from None
