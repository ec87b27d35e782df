"""Standard input and output, made safe for any bytes, any locale and any way of hanging up."""

import errno
import getpass
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from expedition.content import limits
from expedition.host.seating import Refused
from expedition.lines.leaving import Leaving, waiting

# Far past the longest telling, even with every character escaped.
LONGEST_LINE = 100_000
# A closed pipe, a closed terminal, and what Windows says of both
_HUNG_UP = (errno.EPIPE, errno.EIO, errno.EINVAL)


def prepare() -> None:
    for stream in (sys.stdin, sys.stdout):
        # Input can't be set up again once some of it has been read.
        with suppress(io.UnsupportedOperation):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")


def write(text: str = "", end: str = "\n") -> None:
    """Raises Leaving if nobody is reading any more."""
    try:
        with waiting():
            print(text, end=end, flush=True)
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
            print(text, file=sys.stderr, flush=True)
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


def ask(*, secretly: bool = False) -> str:
    """Prompt for a line. A secret one is not shown as it is typed."""
    if not (secretly and sys.stdin and sys.stdin.isatty()):
        write("> ", end="")
        return read()
    try:
        with waiting():
            return getpass.getpass("(What you type will not be shown.) > ").strip()
    except UnicodeError:
        raise Refused("That could not be read as text. Type it again.") from None


class TroubleWatch:
    """Says once that saving has failed, and again only if it fails anew."""

    def __init__(self) -> None:
        self._told = ""

    def news(self, trouble: str) -> str:
        fresh, self._told = trouble != self._told, trouble
        return trouble if fresh else ""
