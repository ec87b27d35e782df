"""What the engine announces. Events carry facts, and the words that a move brought with it."""

from msgspec import Struct

from expedition.content.model import Curio, Hazard
from expedition.content.terms import (
    Ability,
    Cause,
    Effect,
    EntryKind,
    Pool,
    StageKind,
    Step,
    Taste,
    Theme,
)
from expedition.engine.phases import Phase
from expedition.engine.state import Bargain
from expedition.engine.story import Deed, Holding
from expedition.engine.terms import (
    Angle,
    Bearing,
    Handover,
    Outcome,
    Reason,
    RestAction,
    Supply,
    Tone,
    Trigger,
    Trouble,
    Turning,
    Upshot,
)


class Event(Struct, frozen=True, kw_only=True):
    to: int | None = None  # the one seat that may know, or None for all


# Anywhere


class AcclaimChanged(Event, frozen=True):
    seat: int
    change: int  # as applied, after the floor of 0
    total: int
    reason: Reason


class RegardChanged(Event, frozen=True):
    holder: int
    toward: int
    change: int  # as applied
    regard: int
    cause: Cause


class Spoke(Event, frozen=True):
    """A drink, quirk, name, toast, detail, answer, eulogy or escape, according to the phase."""

    seat: int
    phase: Phase
    words: str
    about: int | None = None


class DieLost(Event, frozen=True):
    seat: int
    pool: Pool
    left: int


class Checked(Event, frozen=True):
    kind: str  # light, air, radiation, rest, hunt, risk, dread or encounter
    rolls: tuple[int, ...]
    result: str
    seat: int | None = None
    against: int | None = None


class SceneCalled(Event, frozen=True):
    seat: int
    target: int
    praise: bool
    words: str


class ChairScene(Event, frozen=True):
    pass


# Sessions


class ElectionOpened(Event, frozen=True):
    seat: int
    hazard: str


class ElectionClosed(Event, frozen=True):
    seat: int
    dice: int


class SessionOpened(Event, frozen=True):
    number: int


class SessionClosed(Event, frozen=True):
    number: int


class Adjourned(Event, frozen=True):
    pass


class LegendSettled(Event, frozen=True):
    seat: int
    legend: str


class LegChosen(Event, frozen=True):
    seat: int
    place: str


class HazardResearched(Event, frozen=True):
    seat: int
    stage: int
    title: str


class ResearchClosed(Event, frozen=True):
    pass


class Toasted(Event, frozen=True):
    last: bool


class CameHome(Event, frozen=True):
    pass


class PressMet(Event, frozen=True):
    pass


class Stressed(Event, frozen=True):
    seat: int
    angle: Angle
    target: int | None
    words: str


class WinnersNamed(Event, frozen=True):
    winners: tuple[int, ...]


class Ended(Event, frozen=True):
    acclaim: tuple[int, ...]
    winners: tuple[int, ...]
    ending: str = ""
    failed: bool = False


# A stage


class StageOpened(Event, frozen=True):
    index: int
    kind: StageKind
    id: str


class StageClosed(Event, frozen=True):
    index: int


class CliffhangerLeft(Event, frozen=True):
    rolls: tuple[tuple[int, ...], ...]


class Backed(Event, frozen=True):
    seat: int
    leader: int
    why: str


class LeaderChosen(Event, frozen=True):
    leader: int
    backing: dict[int, int]


class CurioDropped(Event, frozen=True):
    seat: int
    curio: Curio


class RowRead(Struct, frozen=True):
    ability: Ability
    score: int
    encumbered: bool
    failed: bool


class Mishap(Struct, frozen=True):
    ability: Ability
    effects: tuple[Effect, ...]
    seats: tuple[int, ...]  # whom it befell; for a split, who got across
    manner: str = ""


class PassageRolled(Event, frozen=True):
    table: str
    leader: int
    roll: int
    fixed: bool
    rows: tuple[RowRead, ...]
    mishaps: tuple[Mishap, ...]


class Stumbled(Event, frozen=True):
    pass


class BoastCalled(Event, frozen=True):
    caller: int
    seat: int
    title: str


class BoastAnswered(Event, frozen=True):
    caller: int
    seat: int
    title: str
    taken: bool


class Claimed(Event, frozen=True):
    seat: int
    slot: int


class SpokenFor(Event, frozen=True):
    """Under the house rules, a hazard is spoken for now and `Claimed` when its turn comes."""

    seat: int
    slot: int


class HazardDropped(Event, frozen=True):
    slot: int


class CampLost(Event, frozen=True):
    pass


class TalkOpened(Event, frozen=True):
    rival: int


class TalkAnswered(Event, frozen=True):
    rival: int
    option: str


class Rested(Event, frozen=True):
    seat: int
    action: RestAction
    target: int | None
    pool: Pool | None


class Studied(Event, frozen=True):
    stage: int
    d10s: tuple[int, ...]


# A hazard


class Framed(Event, frozen=True):
    seat: int
    hazard: Hazard
    d10s: tuple[int, ...]
    added: tuple[int, ...]
    researcher: int | None
    estimate: int | None


class StatNamed(Event, frozen=True):
    seat: int
    stat: Pool
    words: str


class Objected(Event, frozen=True):
    seat: int
    teller: int
    why: str


class Vetoed(Event, frozen=True):
    seat: int
    stat: Pool
    objectors: tuple[int, ...]


class HandRolled(Event, frozen=True):
    seat: int
    pool: Pool  # a stat, or kit
    rolls: tuple[int, ...]
    descriptor: bool


class Embellished(Event, frozen=True):
    seat: int
    roll: int
    kitty: int
    number: int  # from 1
    words: str


class Produced(Event, frozen=True):
    seat: int
    thing: str
    name: str
    tell: bool
    words: str


class Challenged(Event, frozen=True):
    seat: int
    target: int
    thing: str
    upheld: bool
    minute: Holding  # the change of hands that settles it
    why: str


class ThingServed(Event, frozen=True):
    """A thing that was produced has stood, and gives its free die."""

    seat: int
    thing: str
    name: str
    roll: int


class Told(Event, frozen=True):
    seat: int
    face: int
    free: bool
    words: str
    tone: Tone = Tone.PLAIN
    taste: Taste | None = None
    target: int | None = None


class FlashedBack(Event, frozen=True):
    seat: int
    roll: int
    words: str


class Interrupted(Event, frozen=True):
    seat: int
    teller: int
    roll: int
    words: str
    why: str


class GiftGiven(Event, frozen=True):
    seat: int
    teller: int
    roll: int


class Retorted(Event, frozen=True):
    seat: int
    words: str


class Gestured(Event, frozen=True):
    seat: int
    teller: int
    approving: bool


class Asked(Event, frozen=True):
    asker: int
    seat: int
    kind: EntryKind


class GaveUp(Event, frozen=True):
    seat: int


class Aided(Event, frozen=True):
    seat: int
    narrator: int
    why: str
    removed: tuple[int, ...] = ()  # embellishments taken off the total


class Rescued(Event, frozen=True):
    seat: int
    narrator: int
    welcome: bool


class HazardClosed(Event, frozen=True):
    hazard: str
    narrator: int
    teller: int
    d10s: tuple[int, ...]
    added: tuple[int, ...]
    dice: tuple[int, ...]
    free: tuple[int, ...]
    outcome: Outcome
    award: int | None
    heard: bool = True


class Spared(Event, frozen=True):
    seat: int


class Died(Event, frozen=True):
    seat: int


class WagerOpened(Event, frozen=True):
    pass


class Staked(Event, frozen=True):
    stake: int


class WagerSettled(Event, frozen=True):
    stakes: tuple[int, ...]
    rolls: tuple[tuple[int, ...], ...]
    winner: int | None


# The site


class Area(Struct, frozen=True):
    """All that can be seen or known of an area before it is entered."""

    slot: int
    look: str
    themes: tuple[Theme, ...]
    dark: bool
    foul: bool
    radiant: bool


class ChairAnswered(Event, frozen=True):
    areas: tuple[Area, ...]


class AreaEntered(Event, frozen=True):
    seat: int
    look: str


class Delved(Event, frozen=True):
    seat: int
    trigger: Trigger
    roll: int
    omen: bool
    result: str  # strikes, emerges or quiet


class AreaChecked(Event, frozen=True):
    """The rolls for entering an area are all made."""


class OmenSeen(Event, frozen=True):
    pass


class TroubleStruck(Event, frozen=True):
    seat: int
    trouble: Trouble
    blindsided: bool
    avoided: bool


class Renewed(Event, frozen=True):
    seat: int
    supply: Supply


class CurioFound(Event, frozen=True):
    seat: int
    curio: Curio


class DesireGained(Event, frozen=True):
    seat: int
    words: str


# The story. Each is announced before its effects, so that its text sees things as they were.


class HazardEnded(Event, frozen=True):
    hazard: str
    seat: int
    upshot: Upshot
    changed: bool  # its gain or its cost follows


class Consequence(Event, frozen=True):
    cause: Deed
    bearing: Bearing
    title: str = ""  # of the hazard that was spared


class ThingMoved(Event, frozen=True):
    thing: str
    name: str
    seat: int | None  # None when it is gone
    former: int | None
    how: Handover


class CastMet(Event, frozen=True):
    character: str


class CastChanged(Event, frozen=True):
    character: str
    present: bool
    fate: str


class Afflicted(Event, frozen=True):
    seats: tuple[int, ...]
    effect: Effect


class RouteChanged(Event, frozen=True):
    turning: Turning
    index: int
    name: str  # of the leg now to be travelled; empty if one is skipped
    not_taken: str  # empty if one is added


class BeatOpened(Event, frozen=True):
    thread: str
    number: int  # from 1
    instead: int | None  # which of the beat's alternatives, or None for the beat as written
    seat: int  # the member concerned


class BeatTold(Event, frozen=True):
    thread: str
    number: int
    outcome: str | None  # None but for the last
    seat: int


class DilemmaPut(Event, frozen=True):
    dilemma: str
    seat: int | None  # None for a vote
    concerned: int  # the member asked, or whoever has the casting vote


class Voted(Event, frozen=True):
    seat: int
    dilemma: str
    option: str
    why: str


class DilemmaSettled(Event, frozen=True):
    dilemma: str
    seat: int | None
    option: str
    concerned: int  # the member asked, or the option's foremost backer
    votes: dict[int, str]
    casting: int | None  # who broke a tie
    why: str


class EndingReached(Event, frozen=True):
    ending: str


class TurnedBack(Event, frozen=True):
    pass


# The peril, and the table's own plot


class TrackMoved(Event, frozen=True):
    track: str
    change: int  # in full, even beyond the limit, where the value stops
    value: int
    seat: int | None  # against whom it is minuted
    step: Step | None  # None for an effect


class SetBack(Event, frozen=True):
    """A track moves next or, with none to take it, the member is hindered."""

    seat: int  # whom it befell
    source: str  # passage, delve, hunt or story


class RuleChanged(Event, frozen=True):
    rule: int  # which of the scenario's
    in_force: bool


class Drew(Event, frozen=True):
    seat: int
    roll: int


class Reading(Struct, frozen=True):
    seat: int
    title: str
    dice: int
    earned: int
    steps: int  # lost to the peril


class TakenAsRead(Event, frozen=True):
    """Sums up tales whose own events were announced while `Tale.heard` was false."""

    readings: tuple[Reading, ...]


class DesiresDeclared(Event, frozen=True):
    pass


class FindsChanged(Event, frozen=True):
    seat: int
    change: int
    finds: int


class FavouriteChanged(Event, frozen=True):
    seat: int
    favourite: int | None
    former: int | None


class PactChanged(Event, frozen=True):
    bargain: Bargain


class PactTested(Event, frozen=True):
    bargain: Bargain
    sign: bool  # the rival means to break it


class Censured(Event, frozen=True):
    seats: tuple[int, ...]


class Thanked(Event, frozen=True):
    seat: int
    favourite: int
    cause: Cause | None  # what last moved the voter's Regard for them
