"""The syntax of written lines: `[conditions] text with {slots}`, and a telling's four parts."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from expedition.content.conditions import alternatives_in
from expedition.content.terms import Taste

SLOT = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
# Parts the wordings of one paragraph. No slot has a space in its name.
OR_ELSE = "{or else}"
IN_WORDS = ".words"  # after a fact, as in {fuel.words}
OR = " or "
_CONDITIONS = re.compile(r"\s*\[([^\[\]]*)\]\s*")
_TASTE = re.compile(rf"({'|'.join(Taste)})\s*:\s*", re.IGNORECASE)


class Line(NamedTuple):
    text: str
    needs: frozenset[str]  # one with alternatives is whole, as in "tired or !dark"
    forbids: frozenset[str]
    slots: frozenset[str]

    def holds(self, is_so: Callable[[str], bool]) -> bool:
        """Whether its conditions hold, given a way to answer a single one."""
        for need in self.needs:
            if not (_either(need, is_so) if OR in need else is_so(need)):
                return False
        return not any(map(is_so, self.forbids))

    def asked(self) -> list[str]:
        """Every single thing that its conditions ask about."""
        sides = {side.removeprefix("!") for need in self.needs for side in need.split(OR)}
        return sorted(sides | self.forbids)


def _either(need: str, is_so: Callable[[str], bool]) -> bool:
    return any(is_so(side.removeprefix("!")) != side.startswith("!") for side in need.split(OR))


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
    conditions = (
        {OR.join(alternatives_in(part)) for part in found[1].split(",")} if found else set()
    )
    denials = {each for each in conditions if each.startswith("!") and OR not in each}
    return Line(
        text,
        needs=_shared(frozenset(conditions - denials - {""})),
        forbids=_shared(frozenset(each[1:] for each in denials)),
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
