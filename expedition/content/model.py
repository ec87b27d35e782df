"""A scenario as the game uses it. A save holds a copy, so these fields are a stored format.

Prose stays as its author wrote it; `expedition.content.lines` reads its conditions and slots.
"""

from msgspec import Struct

from expedition.content.sheets import Descriptor, Sheet
from expedition.content.story import (
    Change,
    Character,
    Dilemma,
    Effects,
    Ending,
    Omen,
    Passage,
    Rule,
    Term,
    Thing,
    Thread,
    Track,
)
from expedition.content.terms import (
    Ability,
    Effect,
    Pool,
    Rating,
    Reach,
    StageKind,
    Theme,
    Timing,
    Victim,
)

FORMAT = 3  # the newest; every earlier one is still read

Lines = tuple[str, ...]
Voice = dict[str, Lines]  # by cue

# What a hazard's `where` may say, besides the id of a place.
ANYWHERE, ROUTE, SITE = "anywhere", "route", "site"
THRESHOLD, DEPTHS, ENCOUNTER, ELECTION = "threshold", "depths", "encounter", "election"
THREAD = "thread"  # never dealt: a beat or an effect brings it on
REGIONS = (ANYWHERE, ROUTE, SITE, THRESHOLD, DEPTHS, ENCOUNTER, ELECTION, THREAD)


class Hazard(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    title: str
    themes: tuple[Theme, ...]
    apt: tuple[Pool, ...]
    absurd: tuple[Pool, ...] = ()
    where: tuple[str, ...] = (ANYWHERE,)
    legend: str | None = None  # met only if this legend is the true one
    dice: int | None = None  # fixed d10s, in place of a share of the Chair's budget
    frame: Lines = ()  # one more is read out for each d10
    ways: dict[Pool, str] = {}
    feats: dict[Pool, Lines] = {}
    complications: Lines = ()
    clincher: str = ""  # the telling of the die that overcomes it
    lacked: Lines = ()
    escape: str = ""
    look: str = ""
    sign: str = ""
    dark: bool = False
    foul: bool = False
    radiant: bool = False
    timing: Timing = Timing.WITHIN
    when: str = ""
    after: str = ""  # the id of a hazard that must have been faced
    always: bool = False  # met in every game that comes to its place
    first: bool = False  # before anything else in its stage
    once: bool = False  # never repeated, even when hazards run short
    spare: bool = False  # dealt only in place of one that an earlier game has met
    cast: tuple[str, ...] = ()
    embellishments: Lines = ()  # in order, each taller than the last
    won: Passage = ()
    failed: Passage = ()
    death: str = ""
    gain: Change | None = None
    cost: Change | None = None
    grave: bool = False  # a grave scene, which is left alone
    figurative: tuple[Theme, ...] = ()  # those of its themes in which no thing could help

    @property
    def guarded(self) -> bool:
        """Whether it waits on the story, and so cannot be dealt ahead or under the draft rules."""
        return bool(self.when or self.after) or THREAD in self.where

    def admits(self, theme: Theme) -> bool:
        """Whether a thing of this theme may be produced in it."""
        return theme in self.themes and theme not in self.figurative

    def rating(self, stat: Pool) -> Rating:
        if stat in self.apt:
            return Rating.APT
        return Rating.ABSURD if stat in self.absurd else Rating.STRETCH


class Version(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A set piece as the story has made it. What is left out is as the set piece has it."""

    id: str
    when: str
    title: str = ""
    parts: tuple[Hazard, ...] = ()  # these take the place of its last parts
    frame: str = ""
    hook: str = ""
    ending: str = ""
    out_of_time: str = ""
    stymied: str = ""


class SetPiece(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    title: str
    parts: tuple[Hazard, ...]
    legend: str | None = None
    frame: str = ""
    hook: str = ""  # a cliffhanger's last words before the session closes
    ending: str = ""
    out_of_time: str = ""
    stymied: str = ""
    versions: tuple[Version, ...] = ()  # the first that holds


class Row(Struct, frozen=True, kw_only=True, omit_defaults=True):
    ability: Ability
    effects: tuple[Effect, ...] = ()
    who: Victim = Victim.LEADER
    manners: tuple[str, ...] = ()  # how a split comes about: on an even roll, then on an odd one
    text: Lines = ()


class Table(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    rows: tuple[Row, ...]
    clean: Lines = ()


class Place(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    short: str  # for the route bar
    table: str
    kind: StageKind = StageKind.LEG  # a leg, a threshold or depths
    reach: Reach = Reach.ANY
    pitch: str = ""
    arrival: Lines = ()
    difficulty: int | None = None
    encounters: bool = False
    when: str = ""  # a leg that has one is reached only by a detour
    effects: Effects = ()  # on arriving


class Legend(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    title: str
    prize: str
    names: Lines = ()
    rumour: str = ""
    found: str = ""
    headline: str = ""
    endings: tuple[Ending, ...] = ()  # the first that holds


class Curio(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    row: Ability
    legend: str | None = None
    found: str = ""
    theme: Theme = Theme.LORE
    produce: Lines = ()


class Scenario(Struct, frozen=True, kw_only=True):
    """A loaded scenario has at least one legend, curio, ordinary hazard and place of each kind,
    and every table that its places name: the lounge fills in what its author left out.

    The lounge itself is a Scenario too, and its lines and phrases stay there.
    """

    id: str
    title: str
    blurb: str = ""
    legends: tuple[Legend, ...] = ()
    places: tuple[Place, ...] = ()
    tables: tuple[Table, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    cliffhangers: tuple[SetPiece, ...] = ()
    finales: tuple[SetPiece, ...] = ()
    curios: tuple[Curio, ...] = ()
    rivals: tuple[Sheet, ...] = ()
    members: tuple[Sheet, ...] = ()
    descriptors: tuple[Descriptor, ...] = ()
    lines: Voice = {}
    phrases: dict[str, Lines] = {}
    voices: dict[str, Voice] = {}  # by rival id
    author: str = ""
    version: str = ""
    things: tuple[Thing, ...] = ()
    cast: tuple[Character, ...] = ()
    dilemmas: tuple[Dilemma, ...] = ()
    threads: tuple[Thread, ...] = ()
    omens: tuple[Omen, ...] = ()
    facts: dict[str, int] = {}  # starting values; any other fact starts at 0
    tracks: tuple[Track, ...] = ()  # the first is the peril
    rules: tuple[Rule, ...] = ()
    terms: tuple[Term, ...] = ()  # on offer; those that are taken are in the Setup

    def starting_facts(self) -> dict[str, int]:
        """The facts that are given a start, which are also those that can be printed."""
        return self.facts | {track.id: track.start for track in self.tracks}

    def deals(self, hazard: Hazard) -> bool:
        """Whether it is in the ordinary deck. Format 1 allowed a place to be called "thread"."""
        if hazard.when or hazard.after or hazard.spare:
            return False
        return THREAD not in hazard.where or any(place.id == THREAD for place in self.places)

    def every_hazard(self) -> tuple[Hazard, ...]:
        pieces = self.cliffhangers + self.finales
        versions = tuple(version for piece in pieces for version in piece.versions)
        parts = [piece.parts for piece in pieces] + [version.parts for version in versions]
        return self.hazards + tuple(part for some in parts for part in some)
