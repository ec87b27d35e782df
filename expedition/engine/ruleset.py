"""Every way in which one game's rules differ from another's. A rule asks for what it needs by name.

A Ruleset is worked out from the Setup and the scenario's rules in force, and is never stored.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct, structs

from expedition.content.story import RULE_NUMBERS, Rule
from expedition.content.terms import Fee
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.tale import HOURGLASS
from expedition.engine.terms import Length, Rules


class Ruleset(Struct, frozen=True, kw_only=True):
    """The defaults are the draft's."""

    name: Rules = Rules.DRAFT
    demo: bool = False  # cut to ten minutes, with no cliffhanger and no dilemma but its thread's
    unasked: frozenset[Phase] = frozenset()  # decisions whose first move is taken for everybody
    # What only the draft has
    practice: bool = True  # a newcomer begins with the election tale
    backing: bool = True  # the table votes for a leader; or else the lead goes round
    conditions: bool = True  # mishaps, trouble, supplies and sickness; or else setbacks
    tokens: bool = True  # curios, Hunts after a hazard and five rests; or else finds and three
    small_talk: bool = True  # quirks, free acts and colour scenes
    questions: bool = True  # cross-examination and boasts
    hears_all: bool = True  # no tale is taken as read
    # What the house rules add
    story: bool = False  # gains and costs, the cast, dilemmas, threads, tracks and endings
    rising: bool = False  # totals that climb, purses, and a finale that is paid again
    claims_first: bool = False  # a stage's hazards are all spoken for before any is told
    favourites: bool = False  # Regard is scarce, and a rival never interrupts their favourite
    embellishments: int = 0  # the most in one tale
    things: bool = False
    fibs: bool = False
    pacts: bool = False
    thanks: int = 0
    censure: int = 0
    threads: int = 0  # beside the plot
    desire: int = tuning.DESIRE_WORTH
    # What a short game or a first one leaves out
    camps: bool = True  # and with them, Desires
    interruptions: bool = True
    flashbacks: bool = True  # and a free die drawn on a track
    tones: bool = True
    veto: bool = True
    real_sand: bool = True
    gentle: bool = False  # people tell first, and three dice can win it
    # What a scenario's rules add to, besides `thanks`
    hand: int = 0
    sand: int = HOURGLASS
    total: int = 0
    kitty: int = 0
    purse: int = 0
    pays: dict[Fee, int] = {}


DRAFT = Ruleset()
HOUSE = Ruleset(
    name=Rules.HOUSE,
    # Only the first two are ever come to, unless a campaign was saved at one of the others.
    unasked=frozenset(
        {Phase.DRINK, Phase.SITE_NAME, Phase.QUIRK, Phase.BOAST}
        | {Phase.DETAIL, Phase.RENEWAL, Phase.QUESTION, Phase.HUNT, Phase.SPOILS}
    ),
    practice=False,
    backing=False,
    conditions=False,
    tokens=False,
    small_talk=False,
    questions=False,
    hears_all=False,
    story=True,
    rising=True,
    claims_first=True,
    favourites=True,
    embellishments=3,
    things=True,
    fibs=True,
    pacts=True,
    thanks=3,
    censure=8,
    threads=1,
)
_SHORT: dict[str, Any] = {"camps": False, "pacts": False}
_DEMO: dict[str, Any] = {
    "demo": True,
    "questions": False,
    "hears_all": True,
    "thanks": 0,
    "censure": 0,
}
# What a first game holds back until each stage after the first
_BROUGHT_IN: tuple[dict[str, Any], ...] = (
    {"embellishments": 0, "interruptions": False, "pacts": False, "gentle": True},
    {"flashbacks": False, "things": False, "fibs": False},
    {"tones": False},
    {"veto": False},
    {"real_sand": False},
)


@lru_cache(256)
def ruleset_for(name: Rules, length: Length, demo: bool, taught: int | None = None) -> Ruleset:
    """`taught` is the stage that a first game has reached."""
    base = HOUSE if name is Rules.HOUSE else DRAFT
    changes = (_SHORT if length is Length.SHORT else {}) | (_DEMO if demo else {})
    if base is HOUSE and length is Length.SHORT and not demo:
        changes |= {"censure": base.censure // 2}
    if base is HOUSE and length is Length.LONG:
        changes |= {"threads": 2}
    if base is HOUSE and demo:
        changes |= {"embellishments": 1, "veto": False, "tones": False, "favourites": False}
        changes |= {"practice": True, "gentle": True}
    if base is HOUSE and taught is not None:
        for held_back in _BROUGHT_IN[max(0, taught) :]:
            changes |= held_back
    return structs.replace(base, **changes)


def amended(base: Ruleset, rules: Sequence[Rule]) -> Ruleset:
    if not rules:
        return base
    numbers = {n: sum(getattr(each, n) for each in (base, *rules)) for n in RULE_NUMBERS}
    pays = {
        fee: sum(rule.pays.get(fee, 0) for rule in rules) for each in rules for fee in each.pays
    }
    return structs.replace(base, **numbers, pays=pays)
