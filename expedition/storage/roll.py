"""A kiosk's roll of honour. Several processes may share one, and none of its troubles stop play."""

from collections.abc import Callable
from datetime import date
from itertools import count, groupby, islice
from pathlib import Path
from typing import Annotated

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct

from expedition.storage.files import explain, sweep, write_safely

FORMAT = 1
INITIALS = 3
MOST_A_DAY = 500
MOST_DAYS = 7
_LOCK_SECONDS = 2


def are_initials(text: str) -> bool:
    return len(text) <= INITIALS and text.isalnum() and text == text.upper()


class Honour(Struct, frozen=True, kw_only=True):
    """One finished game. The initials are all of it that a visitor typed."""

    day: date
    initials: str
    acclaim: Annotated[int, Meta(ge=0, le=9999)]
    won: bool
    member: str
    expedition: str

    def __post_init__(self) -> None:
        if not are_initials(self.initials):
            raise ValueError(f"Initials are 1 to {INITIALS} capital letters or digits.")


class _Stored(Struct):
    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    honours: list[Honour]


class Roll:
    """`report` is given a sentence for the operator whenever the file gives trouble."""

    def __init__(self, folder: Path, report: Callable[[str], None]) -> None:
        self.path, self._report = folder / "roll.json", report
        self._written: list[Honour] = []
        self._unwritten: list[Honour] = []

    def of(self, day: date) -> list[Honour]:
        """The best first, and the earlier of equals."""
        try:
            self._written = self._read()
        except (OSError, ValueError):
            # Signing is what sets a damaged file aside, since only that holds the lock.
            self._report("The roll could not be read.")
        return [honour for honour in _best(self._written + self._unwritten) if honour.day == day]

    def sign(self, honour: Honour) -> None:
        """What can't be written is kept in memory, and tried again with the next."""
        self._unwritten = _best([*self._unwritten, honour])
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                honours = _best(self._read_or_set_aside() + self._unwritten)
                sweep(self.path)
                stored = msgspec.json.encode(_Stored(FORMAT, honours))
                write_safely(self.path, msgspec.json.format(stored) + b"\n")
        except OSError as error:
            self._report(f"The roll could not be written: {explain(error)}")
        else:
            self._written, self._unwritten = honours, []

    def _read(self) -> list[Honour]:
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=_Stored).honours
        except FileNotFoundError:
            return []
        except RecursionError as error:
            raise ValueError("It is nested too deeply.") from error

    def _read_or_set_aside(self) -> list[Honour]:
        try:
            return self._read()
        except ValueError:
            names = (self.path.with_name(f"roll.damaged-{number}.json") for number in count(1))
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self._report(f"The roll could not be understood, and is set aside as {aside.name}.")
            return self._written


def _best(honours: list[Honour]) -> list[Honour]:
    ranked = sorted(honours, key=lambda h: (-h.day.toordinal(), -h.acclaim, not h.won))
    days = islice(groupby(ranked, key=lambda honour: honour.day), MOST_DAYS)
    return [honour for _, of_day in days for honour in islice(of_day, MOST_A_DAY)]
