"""Whether each slot in a line can be filled at the place where the line stands."""

import re
from collections.abc import Collection, Iterator

from expedition.content import facts
from expedition.content.checking.names import Names
from expedition.content.checking.settings import Setting
from expedition.content.lines import IN_WORDS, SLOT, parse_line, slots_in
from expedition.content.problems import nearest, quoted, unknown

_LIKE_A_SLOT = re.compile(r"\[ ?([\w.]+) ?\]|<([\w.]+)>|\(([\w.]+)\)|[$%](\w+)")
_PEOPLE = ("who", "other")
_ATTRIBUTES = (*facts.PRONOUN_SLOTS, *facts.SHEET_SLOTS, *facts.MEMORY_SLOTS)

# The game's own slots, each with what the setting must provide.
BUILT_IN: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((*facts.SCENE_SLOTS, facts.FALLEN_SLOT), ()),
    **{name: (name,) for name in (*_PEOPLE, "hazard", "words", "names")},
    **{f"{person}.{part}": (person,) for person in _PEOPLE for part in _ATTRIBUTES},
    **dict.fromkeys(facts.PAIR_SLOTS, _PEOPLE),
}
_MEMORIES = frozenset(
    {facts.FALLEN_SLOT, *facts.PAIR_SLOTS}
    | {f"{person}.{memory}" for person in _PEOPLE for memory in facts.MEMORY_SLOTS}
)


def misplaced_slots(text: str, setting: Setting) -> Iterator[str]:
    if {"{", "}"} & set(SLOT.sub("", text)):
        yield "has a brace without its pair: close the slot, or double the brace to show it"
    for slot in sorted(slots_in(text) & BUILT_IN.keys()):
        if lacking := [need for need in BUILT_IN[slot] if need not in setting.slots]:
            yield f"{{{slot}}} can't be filled here: {_why_not(lacking[0], setting)}"
        elif slot in _MEMORIES and not setting.optional:
            yield f"{{{slot}}} is a memory, which there may not be yet: keep it for [lines]"


def unknown_slots(text: str, phrases: Collection[str], names: Names) -> Iterator[str]:
    for slot in sorted(slots_in(text) - BUILT_IN.keys()):
        person, dot, part = slot.partition(".")
        if slot in phrases or slot.removesuffix(IN_WORDS) in names.started:
            continue
        if person in names.started:
            yield f"unknown slot {quoted(slot)}: write {{{person}}} or {{{person}{IN_WORDS}}}"
        elif person in names.facts:
            yield f"to print the fact {quoted(person)}, give it a start: {person} = 0 under [facts]"
        elif slot in _ATTRIBUTES:
            yield f"unknown slot {quoted(slot)}: did you mean 'who.{slot}'?"
        elif dot and person in _PEOPLE and not nearest(part, _ATTRIBUTES):
            yield f"unknown slot {quoted(slot)}: after the dot use one of {', '.join(_ATTRIBUTES)}"
        else:
            mend = "add it to [phrases] if it is words, or to [facts] if it is a number"
            yield unknown("slot", slot, [*BUILT_IN, *phrases, *names.started], mend)


def mistyped_slots(text: str, phrases: Collection[str]) -> Iterator[str]:
    for found in _LIKE_A_SLOT.finditer(text):
        name = found[found.lastindex or 0]
        known = name if name in phrases else name.lower()
        if (known in BUILT_IN or known in phrases) and found[0] in parse_line(text).text:
            yield f"{found[0]} will be shown as it stands: a slot needs braces, as in {{{known}}}"


def _why_not(lacking: str, setting: Setting) -> str:
    if lacking == "other" and setting.telling:
        return "a telling has an `other` only in its barb, after the third bar"
    own = ", ".join(f"{{{slot}}}" for slot in (*setting.slots, *facts.SCENE_SLOTS))
    return f"there is no `{lacking}`; use {own} or a phrase"
