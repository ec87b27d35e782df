"""The club's prose, as it is read from the TOML files in `prose/`."""

from functools import cache
from importlib.resources import files
from typing import TypeVar

import msgspec
import tomli
from msgspec import Struct

from expedition.content.loading import lounge
from expedition.content.sheets import Sheet
from expedition.content.terms import Theme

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


class Promise(_Written, frozen=True):
    deed: str  # see `chapters.deeds_done`
    label: str


class Part(_Written, frozen=True):
    """One rival's part in a career."""

    habit: str  # of a Temperament: it spreads when they are President
    platform: str
    promise: Promise
    lines: dict[str, Lines]
    talk: tuple[Talk, ...]  # the want, the crack and the confession
    endings: dict[str, ArcEnding]


class Repute(_Written, frozen=True):
    name: str
    text: str
    admired_by: tuple[str, ...]
    deplored_by: tuple[str, ...]


class Platform(_Written, frozen=True):
    label: str
    words: str


class ClubProse(_Written, frozen=True):
    lines: dict[str, Lines]
    epithets: dict[Theme, str]
    reputations: dict[str, Repute]
    platforms: dict[str, Platform]


def _read(name: str, kind: type[T]) -> T:
    text = files(__package__).joinpath(f"prose/{name}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomli.loads(text), kind)


@cache
def club_prose() -> ClubProse:
    return _read("club", ClubProse)


@cache
def part_of(rival: str) -> Part:
    return _read(f"rivals/{rival}", Part)


@cache
def committee() -> dict[str, Sheet]:
    """The eight rivals who have a vote, by id."""
    return {sheet.id: sheet for sheet in lounge().rivals}
