"""The syntax of written lines: `[conditions] text with {slots}`, and a telling's four parts."""

import re
from functools import lru_cache
from typing import NamedTuple

from expedition.content.terms import Taste

SLOT = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
# Parts the wordings of one paragraph. No slot has a space in its name.
OR_ELSE = "{or else}"
_CONDITIONS = re.compile(r"\s*\[([^\[\]]*)\]\s*")
_TASTE = re.compile(rf"({'|'.join(Taste)})\s*:\s*", re.IGNORECASE)


class Line(NamedTuple):
    text: str
    needs: frozenset[str]
    forbids: frozenset[str]
    slots: frozenset[str]


class Telling(NamedTuple):
    """One set-up and up to three punchlines."""

    opening: str
    plain: str
    flourish: str = ""
    taste: Taste = Taste.HEROICS
    barb: str = ""


def slots_in(text: str) -> frozenset[str]:
    slots = SLOT.finditer(text.replace(OR_ELSE, ""))
    return frozenset(found[1].strip() for found in slots if found[1] is not None)


def wordings_of(text: str) -> list[str]:
    return [each.strip() for each in text.split(OR_ELSE)] if OR_ELSE in text else [text]


@lru_cache(maxsize=8192)
def parse_line(written: str) -> Line:
    found = _CONDITIONS.match(written)
    text = written[found.end() :] if found else written
    conditions = found[1].lower().replace(" ", "").split(",") if found else []
    return Line(
        text,
        needs=_shared(frozenset(fact for fact in conditions if fact and fact[0] != "!")),
        forbids=_shared(frozenset(fact[1:] for fact in conditions if fact.startswith("!"))),
        slots=_shared(slots_in(text)),
    )


@lru_cache(maxsize=1024)
def _shared(names: frozenset[str]) -> frozenset[str]:
    """Thousands of lines have the same few sets, which would take megabytes apart."""
    return names


def parse_telling(text: str) -> Telling:
    """Read `opening | plain | taste: flourish | barb`. Text with no bar is a plain telling."""
    parts = [part.strip() for part in text.split("|")]
    if len(parts) == 1:
        return Telling("", parts[0])
    opening, plain, flourish, barb = [*parts, "", ""][:4]
    if tagged := _TASTE.match(flourish):
        return Telling(opening, plain, flourish[tagged.end() :], Taste(tagged[1].lower()), barb)
    return Telling(opening, plain, flourish, barb=barb)
