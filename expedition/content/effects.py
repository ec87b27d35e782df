"""The syntax of effects, as in `effects = ["villain +1", "[has:permit] take permit"]`."""

import re
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from expedition.content.conditions import NAME, Condition, parse_when
from expedition.content.story import Effects

MOST_ACCLAIM = 2
ANYTHING = "anything"  # in place of a thing: whatever the member has held longest
NEXT, CLIFFHANGER, FINALE = "next", "cliffhanger", "finale"  # in place of a hazard


class Verb(StrEnum):
    ADD = auto()
    SET = auto()
    GIVE = auto()
    TAKE = auto()
    PASS = auto()
    MEET = auto()
    JOIN = auto()
    LEAVE = auto()
    FATE = auto()
    AFFLICT = auto()
    AFFLICT_PARTY = auto()
    HARDER = auto()
    EASIER = auto()
    BRING_ON = auto()
    CANCEL = auto()
    DETOUR = auto()
    ADD_LEG = auto()
    SKIP_LEG = auto()
    REGARD = auto()
    ACCLAIM = auto()
    TURN_BACK = auto()
    SETBACK = auto()
    FIND = auto()


class StoryEffect(NamedTuple):
    verb: Verb
    id: str = ""  # of a fact, thing, character, hazard or place, or a member's condition
    value: str = ""  # a fate
    number: int = 0
    when: tuple[Condition, ...] = ()


_ID = r"(?P<id>[\w-]+)"
_SIGNED = r" ?(?P<number>[+-] ?\d{1,6})"
_CONDITION = "(?P<id>tired|hindered|soaked)"
_FORMS = {
    Verb.ACCLAIM: f"acclaim{_SIGNED}",
    Verb.REGARD: f"regard{_SIGNED}",
    Verb.FIND: f"find{_SIGNED}",
    Verb.SETBACK: "setback",
    Verb.TURN_BACK: "turn back",
    Verb.GIVE: f"give {_ID}",
    Verb.TAKE: f"take {_ID}",
    Verb.PASS: f"pass {_ID}",
    Verb.MEET: f"meet {_ID}",
    Verb.JOIN: f"join {_ID}",
    Verb.LEAVE: f"leave {_ID}",
    Verb.FATE: rf"fate {_ID}(?: ?= ?| )(?P<value>[\w-]+)",
    Verb.AFFLICT: _CONDITION,
    Verb.AFFLICT_PARTY: f"party {_CONDITION}",
    Verb.HARDER: f"harder {_ID}",
    Verb.EASIER: f"easier {_ID}",
    Verb.BRING_ON: f"bring on {_ID}",
    Verb.CANCEL: f"cancel {_ID}",
    Verb.DETOUR: f"detour(?: {_ID})?",
    Verb.ADD_LEG: f"add leg(?: {_ID})?",
    Verb.SKIP_LEG: "skip leg",
    Verb.ADD: rf"(?:fact )?(?P<id>{NAME})(?: |(?=\+))(?P<number>[+-] ?\d{{1,6}})",
    Verb.SET: rf"(?P<id>{NAME}) ?= ?(?P<number>-?\d{{1,6}})",
}
_PATTERNS = {verb: re.compile(form) for verb, form in _FORMS.items()}
_GUARD = re.compile(r"\s*(\[[^\[\]]*\])?(.*)", re.DOTALL)
_DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-"))


@lru_cache(maxsize=4096)
def parse_effect(written: str) -> StoryEffect:
    """Raises ValueError, with a sentence for the author."""
    guarded = _GUARD.match(written.translate(_DASHES))
    assert guarded is not None
    text = " ".join(guarded[2].lower().split())
    for verb, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            parts = found.groupdict("")
            number = int(parts.get("number", "0").replace(" ", ""))
            if verb is Verb.ACCLAIM and abs(number) > MOST_ACCLAIM:
                raise ValueError(f"An effect may gain or lose at most {MOST_ACCLAIM} Acclaim.")
            when = parse_when(guarded[1] or "")
            return StoryEffect(verb, parts.get("id", ""), parts.get("value", ""), number, when)
    if found := re.fullmatch(rf"({NAME}) ?= ?(true|yes|false|no)", text):
        number = int(found[2] in ("true", "yes"))
        raise ValueError(f'A fact is a number: write "{found[1]} = {number}".')
    raise ValueError(
        f'"{written.strip()}" is not an effect. Change a fact, as in "villain +1" or '
        '"villain = 3", or begin with give, take, pass, meet, join, leave, fate, tired, hindered, '
        "soaked, party, harder, easier, bring on, cancel, detour, add leg, skip leg, turn back, "
        "setback, find, regard or acclaim."
    )


def from_format_2(written: str) -> str:
    """Before format 3, "find +1" changed a fact of that name."""
    return re.sub(
        r"(?i)^(\[[^]]*\])?\s*(?=find(\s*\+|\s+[-\u2212\u2013\u2014]))", r"\1fact ", written
    )


def turns_aside(effects: Effects) -> bool:
    verbs = {parse_effect(effect).verb for effect in effects}
    return bool(verbs & {Verb.DETOUR, Verb.ADD_LEG, Verb.SKIP_LEG})


def total(effects: Effects, verb: Verb) -> int:
    """How far these effects move Acclaim, say, if every one of them applies."""
    return sum(effect.number for effect in map(parse_effect, effects) if effect.verb is verb)
