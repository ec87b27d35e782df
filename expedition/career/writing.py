"""The club's prose, as it is read from the TOML files in `prose/`."""

from functools import cache
from importlib.resources import files
from typing import TypeVar

import msgspec
import tomli
from msgspec import Struct

from expedition.content.loading import lounge
from expedition.content.sheets import Pact, Sheet
from expedition.content.story import Term
from expedition.content.terms import Favour, Taste, Theme
from expedition.engine.terms import Habit

T = TypeVar("T")
Lines = tuple[str, ...]
ALONE = "alone"  # how an arc ends if the member has not been trusted, or gave no advice


class _Written(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Answer(_Written, frozen=True):
    id: str
    label: str
    reply: Lines
    trust: int = 0
    ending: str = ""  # the one that it urges


class Talk(_Written, frozen=True):
    """A paragraph that begins with ~ is seen, and any other is said. The last answer is Enter's."""

    text: Lines
    answers: tuple[Answer, ...]


class ArcEnding(_Written, frozen=True):
    vote: int
    letter: str
    ballot: str
    farewell: str  # at the dinner that closes the book


class Part(_Written, frozen=True):
    """One rival's part in a career. An author's rival has only lines."""

    lines: dict[str, Lines]
    platform: str = ""
    term: Term | None = None  # added to every expedition while they are President
    talk: tuple[Talk, ...] = ()  # the want, the crack and the confession
    endings: dict[str, ArcEnding] = {}


class Repute(_Written, frozen=True):
    name: str
    text: str
    admired_by: tuple[str, ...]
    deplored_by: tuple[str, ...]


class Platform(_Written, frozen=True):
    label: str
    words: str


class Likeness(_Written, frozen=True):
    size: str
    unveiled: str


class ClubProse(_Written, frozen=True):
    lines: dict[str, Lines]
    epithets: dict[Theme, str]
    reputations: dict[str, Repute]
    platforms: dict[str, Platform]
    habits: dict[Habit, str]
    portraits: tuple[Likeness, ...]  # the smallest first


def _read(name: str, kind: type[T]) -> T:
    text = files(__package__).joinpath(f"prose/{name}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomli.loads(text), kind)


@cache
def club_prose() -> ClubProse:
    return _read("club", ClubProse)


@cache
def part_of(rival: str) -> Part:
    return _read(f"rivals/{rival if rival in committee() else 'guest'}", Part)


@cache
def committee() -> dict[str, Sheet]:
    """The eight rivals who belong to the club, by id."""
    return {sheet.id: sheet for sheet in lounge().rivals}


def platform_of(sheet: Sheet) -> str:
    """The kind of address that pleases them."""
    by_taste = {Taste.HEROICS: "glory", Taste.LEARNING: "truth"}
    return part_of(sheet.id).platform or by_taste.get(sheet.taste, "comfort")


def promise_to(rival: str) -> Pact:
    """The pact for which one of the eight will give a vote."""
    return next(pact for pact in committee()[rival].pacts if pact.gives is Favour.THANKS)
