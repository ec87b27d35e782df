"""The syntax of conditions on the story, as in `when = "villain >= 2, has:permit or met:consul"`.

Every part between commas must hold, and a part holds if any of its alternatives does.
"""

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple


class Ask(StrEnum):
    """What a condition asks about. All but the first three are written `ask:id`."""

    FACT = auto()
    PARTY = auto()  # one of PARTY_WORDS
    EITHER = auto()  # any of its alternatives
    HAS = auto()  # some member holds the thing
    HOLDS = auto()  # the member concerned holds it
    GONE = auto()  # it has been in the story, and nobody holds it
    MET = auto()
    WITH = auto()
    FATE = auto()
    WON = auto()
    FAILED = auto()
    FACED = auto()
    CHOSE = auto()
    THREAD = auto()
    LEGEND = auto()
    AT = auto()
    BEEN = auto()
    AHEAD = auto()
    AGAIN = auto()  # an earlier game met this thread or dilemma


PARTY_WORDS = ("route", "site", "bereaved", "failing", "failed")
WITH_A_VALUE = (Ask.FATE, Ask.CHOSE, Ask.THREAD)
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
NAME = r"[^\W\d][\w-]*"
_ID = r"[\w-]+"
_FACT = re.compile(rf"({NAME})(?:({'|'.join(COMPARISONS)})=?(-?\d{{1,6}}))?")
_NAMED = re.compile(rf"([a-z]+):({_ID})(?:=({_ID}))?")
ASKS = {ask.value: ask for ask in Ask if ask not in (Ask.FACT, Ask.PARTY, Ask.EITHER)}
_OR = re.compile(r"(?<=\s)or(?=\s)")


class Condition(NamedTuple):
    ask: Ask
    id: str
    negated: bool = False
    value: str = ""  # a fate, an option or an outcome; empty for any
    comparison: str = ">"
    number: int = 0
    alternatives: tuple["Condition", ...] = ()


def alternatives_in(written: str) -> list[str]:
    """Each side of an "or", in lower case and without spaces."""
    return ["".join(side.split()) for side in _OR.split(written.lower().strip())]


def singly(conditions: Iterable[Condition]) -> Iterator[Condition]:
    """Everything that is asked, with each "or" taken apart."""
    return (each for condition in conditions for each in condition.alternatives or [condition])


@lru_cache(maxsize=4096)
def parse_condition(written: str) -> Condition:
    """Raises ValueError, with a sentence for the author."""
    text, *others = alternatives_in(written)
    if others:
        return Condition(Ask.EITHER, "", alternatives=tuple(map(parse_condition, (text, *others))))
    negated = text.startswith("!")
    text = text.removeprefix("!")
    if text in PARTY_WORDS:
        return Condition(Ask.PARTY, text, negated)
    if found := _FACT.fullmatch(text):
        return Condition(Ask.FACT, found[1], negated, "", found[2] or ">", int(found[3] or 0))
    if "and" in written.lower().split():
        raise ValueError(f'In "{written.strip()}", write a comma in place of "and".')
    found = _NAMED.fullmatch(text)
    if not found or found[1] not in ASKS:
        raise ValueError(
            f'"{written.strip()}" is not a condition. Write a fact, as in "villain >= 2", or one '
            f"of {', '.join(f'{ask}:' for ask in ASKS)} and an id."
        )
    ask = ASKS[found[1]]
    if found[3] and ask not in WITH_A_VALUE:
        raise ValueError(f'"{ask}:" takes only an id. Remove "={found[3]}".')
    return Condition(ask, found[2], negated, found[3] or "")


@lru_cache(maxsize=4096)
def parse_when(written: str) -> tuple[Condition, ...]:
    """Conditions that must all hold, with or without brackets. Raises ValueError."""
    parts = written.strip().removeprefix("[").removesuffix("]").split(",")
    return tuple(parse_condition(part) for part in parts if part.strip())
