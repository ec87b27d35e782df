"""Standard input and output, made safe for any bytes and any locale."""

import io
import sys

# Far past the longest telling, even with every character escaped.
LONGEST_LINE = 100_000


def prepare() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(encoding="utf-8", errors="replace")


def write(text: str = "", end: str = "\n") -> None:
    print(text, end=end)


def warn(text: str) -> None:
    sys.stdout.flush()
    print(text, file=sys.stderr)


def read() -> str:
    """The next line, cut short if it is absurdly long. Raises EOFError at the end of input."""
    sys.stdout.flush()
    line = rest = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    if not line:
        raise EOFError
    while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_LINE)
    return line.lstrip("\ufeff").strip()


class TroubleWatch:
    """Says once that saving has failed, and again only if it fails anew."""

    def __init__(self) -> None:
        self._told = ""

    def news(self, trouble: str) -> str:
        fresh, self._told = trouble != self._told, trouble
        return trouble if fresh else ""
