"""Character sheets: ready-made members, rivals, and what makes a sheet legal."""

from collections.abc import Mapping

from msgspec import Struct

from expedition.content.terms import STATS, Cause, Favour, Pool, Pronouns, Taste, Theme

STAT_DICE = 12
DESCRIPTOR_THEMES = 3


class Descriptor(Struct, frozen=True):
    pool: Pool
    words: str
    themes: tuple[Theme, ...]


class Temperament(Struct, frozen=True):
    """A rival's habits, each from 0 (never) through 0.5 (like anyone) to 1 (notorious)."""

    spite: float = 0.5  # interrupts
    grudge: float = 0.5  # is ruled by Regard
    envy: float = 0.5  # goes for the front-runner
    pedantry: float = 0.5  # objects to a stretch
    generosity: float = 0.5  # aids to help
    theft: float = 0.5  # aids to steal
    nerve: float = 0.5  # stakes high
    vanity: float = 0.5  # flourishes
    venom: float = 0.5  # barbs
    greed: float = 0.5  # hunts
    ambition: float = 0.5  # wants to lead
    nostalgia: float = 0.5  # flashes back


class Pact(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A bargain that a rival may offer. They speak its lines: {who} to {other}, the person."""

    id: str
    asks: Favour
    gives: Favour
    offer: str = ""
    made: str = ""
    refused: str = ""
    test: str = ""  # near the cliffhanger, when they mean to keep it
    sign: str = ""  # said in its place, when they mean to break it
    kept: str = ""
    broken: str = ""  # by the person
    betrayed: str = ""  # by the rival


PACT_LINES = ("offer", "made", "refused", "test", "sign", "kept", "broken", "betrayed")


class Sheet(Struct, frozen=True, kw_only=True):
    """A member as they walk into the lounge. Only a rival's temperament is ever consulted."""

    id: str
    name: str
    short: str  # what the table calls them
    stats: dict[Pool, int]
    descriptors: tuple[Descriptor, ...]  # one a pool
    pronouns: Pronouns = Pronouns.THEY
    blurb: str = ""
    habit: str = ""  # the weakness that a player can learn and use
    desire: str = ""
    drink: str = ""
    taste: Taste = Taste.HEROICS
    temperament: Temperament = Temperament()
    feelings: dict[Cause, int] = {}  # moves of Regard that differ from the usual
    regard: dict[str, int] = {}  # starting Regard, by rival id
    pacts: tuple[Pact, ...] = ()


def stats_fault(stats: Mapping[Pool, int]) -> str | None:
    """A sentence saying what is wrong with these stats, or None if they are legal."""
    if set(stats) != set(STATS):
        return "A sheet needs exactly four stats: Daring, Genius, Instinct and Charisma."
    dice = sorted(stats.values())
    if dice[0] < 1:
        return "Every stat needs at least 1 die."
    if sum(dice) != STAT_DICE:
        return f"The four stats must share exactly {STAT_DICE} dice, and these come to {sum(dice)}."
    if dice[-1] == dice[-2]:
        return "One stat must be strictly the highest, and the highest are tied."
    return None
