"""What is wrong with a scenario, where it stands, and how to mend it."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from enum import StrEnum, auto
from itertools import islice

from msgspec import Struct

_QUOTED_LENGTH = 60
_MOST_LISTED = 16
_MOST_COMPARED = 150
_MOST_IN_AN_ERROR = 5


class Severity(StrEnum):
    ERROR = auto()
    WARNING = auto()


class Problem(Struct, frozen=True):
    file: str
    line: int | None
    entry: str
    message: str
    severity: Severity = Severity.ERROR

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return visible(": ".join(filter(None, (place, self.severity, self.entry, self.message))))


class ContentError(Exception):
    """A scenario can't be played. `problems` has every reason, and the text has the first few."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        errors = errors_among(self.problems)
        shown = [str(error) for error in errors[:_MOST_IN_AN_ERROR]]
        if hidden := len(errors) - len(shown):
            shown.append(f"...and {hidden} more, which `expedition check` will list.")
        return "\n".join(shown)


def errors_among(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity is Severity.ERROR]


def visible(text: str) -> str:
    """The text with its control characters spelt out, since even a file's name can hold them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    shown = text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}..."
    return f"'{visible(shown)}'"


def nearest(word: str, known: Collection[str], likeness: float = 0.7) -> str | None:
    """The known word that this one was probably meant to be."""
    word = word[:_QUOTED_LENGTH].lower()
    if len(known) > _MOST_COMPARED:  # or many mistakes among many ids would take quadratic time
        known = list(islice((name for name in known if name[:1] == word[:1]), _MOST_COMPARED))
    spellings = {name.lower(): str(name) for name in known}
    found = get_close_matches(word, spellings, n=1, cutoff=likeness)
    return spellings[found[0]] if found else None


def unknown(kind: str, word: str, known: Collection[str], otherwise: str = "remove it") -> str:
    """A message for a word that is not among those known, with the likeliest mend."""
    opening = f"unknown {kind} {quoted(word)}"
    choices = ", ".join(known) if len(known) <= _MOST_LISTED else ""
    if meant := nearest(word, known):
        listed = f" (one of: {choices})" if choices and len(known) > 1 else ""
        return f"{opening}: did you mean {quoted(meant)}?{listed}"
    return f"{opening}: use one of {choices}" if choices else f"{opening}: {otherwise}"
