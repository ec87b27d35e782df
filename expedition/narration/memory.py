"""What the narration remembers of a game. This is a stored format."""

from copy import copy
from enum import StrEnum, auto

from msgspec import Struct, structs

from expedition.content.model import Hazard, Scenario
from expedition.content.terms import Theme
from expedition.engine import events as e
from expedition.engine.state import State
from expedition.engine.story import Holding
from expedition.engine.terms import Angle, Handover, Outcome, Reason, RestAction

SLIGHTS = ("interruption", "objection", "barb")
LARGE_STAKE = 3
_INTERLUDES = (e.BeatOpened, e.BeatTold, e.CastMet, e.StageOpened, e.CurioFound)


class Gain(Struct, frozen=True):
    """One change of Acclaim, and where it came."""

    seat: int
    change: int
    total: int
    reason: Reason
    stage: int
    hazards: int  # how many had been framed by then
    title: str  # of the latest of them
    aiding: bool


class Deed(Struct, frozen=True):
    seat: int
    kind: str  # see `_deeds`
    title: str = ""  # of the hazard at which it was done
    other: int | None = None  # to whom; for a stake, who won
    amount: int = 0
    heard: bool = True  # the story has told it, so that it can be remembered aloud


class Fib(Struct, frozen=True):
    """One that stood. Nothing but the paper may show it."""

    seat: int
    thing: str  # its name
    title: str  # of the hazard
    truth: str  # see `whereabouts`


class Swing(Struct, frozen=True):
    """A rival's change of favourite, which has yet to be told."""

    former: int | None
    cause: str
    courted: bool  # a person had the vote until then


class Stressed(Struct, frozen=True):
    seat: int
    angle: Angle
    target: int | None
    words: str


class Minute(Struct, frozen=True):
    """A line of the story, as the Secretary would read it back."""

    words: str
    speaker: int | None = None  # None for the Chair


class Exploit(Struct, frozen=True):
    """A hazard that the first seat overcame, and a line in which they told it."""

    title: str
    words: str = ""
    theme: Theme | None = None
    typed: bool = False
    scenario: str = ""  # its title, once the exploit is part of a career


class Moment(StrEnum):
    OPENING = auto()
    GREETING = auto()  # after the rival's introduction
    PACKING = auto()
    STAGE = auto()  # as one closes
    HAZARD = auto()  # as one of the remark's theme is framed for the first seat
    HOME = auto()


class Remark(Struct, frozen=True):
    """Something to be said of an earlier expedition."""

    moment: Moment
    text: str
    rival: str = ""  # the id of the speaker, unless it is the Chair
    theme: Theme | None = None


class Talk(Struct, frozen=True):
    """A rival's talk at camp. A line that has no speaker is seen, and not said."""

    lines: tuple[Minute, ...]
    replies: dict[str, tuple[Minute, ...]]  # by answer


class Past(Struct, frozen=True, kw_only=True):
    """What a career's member brings to the lounge from earlier expeditions."""

    exploits: tuple[Exploit, ...] = ()
    remarks: tuple[Remark, ...] = ()
    talks: dict[str, Talk] = {}  # by rival id


class Memory(Struct, kw_only=True):
    earlier: dict[str, int] = {}  # lines that earlier games used, by hash; higher is later
    used: dict[str, int] = {}  # lines that this game has used, likewise
    tick: int = 0  # the position of the narration's stream
    recalled: dict[str, int] = {}  # how often each remembered phrase has come back
    hazards: int = 0
    stage_starts: list[int] = []  # how many hazards had been framed as each stage opened
    home: bool = False  # the party has come back
    grave: bool = False  # the scene in hand, or the one just over, is to be left alone
    ledger: list[Gain] = []
    deeds: list[Deed] = []
    fibs: list[Fib] = []
    stressed: list[Stressed] = []
    stage_entries: int = 0  # how long the Minutes were when this stage opened
    tale_entries: int = 0  # and when this hazard was framed
    way: str = ""  # the approach that the teller has named
    approach_told: bool = False
    apart: list[int] = []  # who the story has said are away from the party
    explained: list[str] = []  # conditions whose meaning has been spelt out
    production: str = ""  # the line in which a thing was last produced
    handovers: dict[str, Minute] = {}  # the line in which each thing last changed hands
    escaped: bool = False  # somebody won the latest wager
    cause: str = ""  # the deed last named as one, since the latest hazard was framed
    causes: list[str] = []  # every deed that has been named as one, in order
    unsaid: tuple[str, str] | None = None  # a cause and its words, until something comes of it
    interlude: bool = False  # another scene has been told since the latest deed
    omen_stage: int = -1  # where the latest was seen
    omen: str = ""  # the id of one that has yet to arrive
    objection: str = ""  # the motive of the latest
    exploits: list[Exploit] = []
    best_line: Exploit | None = None  # of the first seat's tale in hand
    past: Past = Past()
    remarked: list[int] = []  # the places of those of its remarks that have been made
    spent: list[str] = []  # the tracks that have been said to be at their limit
    blamed_in: int = 0  # the session in which a rival last reproached somebody
    rules_told: list[int] = []  # those that the table believes to be in force
    remarked_at: int = -1  # the last in which the Chair remarked on a step
    scene: str = ""  # the strand of the latest scene to be given a title
    last_marks: dict[str, int] = {}  # where the table last heard that each track stood
    campers: list[int] = []  # who has been spoken of at this stage's camp
    confided: list[str] = []  # the scenes of a Desire told so far, as "seat/case"
    feeling: str = ""  # the cause of the latest change of Regard
    swings: dict[int, Swing] = {}  # by rival, until the scene is over

    def copy(self) -> "Memory":
        """Its lists and dicts hold only what never changes, so one level is deep enough."""
        return Memory(**{name: copy(value) for name, value in structs.asdict(self).items()})

    def latest(self, seat: int, kinds: tuple[str, ...], other: int | None = None) -> Deed | None:
        for deed in reversed(self.deeds):
            if deed.seat == seat and deed.kind in kinds and other in (None, deed.other):
                return deed
        return None

    def set_the_tone(self, event: e.Event, scenario: Scenario) -> None:
        """Gravity lasts until the next scene begins."""
        match event:
            case e.Framed(hazard=hazard):
                self.grave = hazard.grave
            case e.DilemmaPut(id):
                self.grave = any(each.grave for each in scenario.dilemmas if each.id == id)
            case e.Died():
                self.grave = True
            case e.StageOpened() | e.CameHome():
                self.grave = False

    def witness(self, event: e.Event, state: State, *, heard: bool = True) -> None:
        tale = state.tale
        title = tale.hazard.title if tale else ""
        match event:
            case e.StageOpened():
                self.stage_starts.append(self.hazards)
                self.stage_entries, self.apart, self.cause = len(state.minutes), [], ""
                self.campers = []
            case e.RegardChanged(cause=cause):
                self.feeling = cause
            case e.Framed():
                self.hazards += 1
                self.cause = ""
                self.tale_entries = len(state.minutes)
            case e.WagerSettled(winner=winner):
                self.escaped = winner is not None
            case e.StatNamed(words=words):
                self.way, self.best_line = words, None
            case e.Consequence(cause):
                self.cause = cause.id
            case e.Objected(why=why):
                self.objection = why
            case e.Told(seat=0, words=words) if tale and words:
                self._keep_best_line(words, tale.hazard, state)
            case e.HazardClosed(teller=0, outcome=Outcome.OVERCOME) if self.best_line:
                self.exploits.append(self.best_line)
            case e.ThingServed(seat, id, name) if state.story.things[id].holder != seat:
                self.fibs.append(Fib(seat, name, title, whereabouts(state.story.things[id])))
            case e.AcclaimChanged(seat, change, total, reason):
                aiding = tale is not None and tale.teller != tale.narrator
                gain = Gain(seat, change, total, reason, state.at, self.hazards, title, aiding)
                self.ledger.append(gain)
            case e.Stressed(seat, angle, target, words):
                self.stressed.append(Stressed(seat, angle, target, words))
        for deed in _deeds(event, title):
            told = heard if deed.kind in SLIGHTS else tale is None or tale.heard
            self.deeds.append(structs.replace(deed, heard=told))
        if isinstance(event, e.HazardEnded | e.DilemmaSettled):
            self.interlude = False
        elif isinstance(event, _INTERLUDES):
            self.interlude = True
        if isinstance(event, e.StageOpened | e.StageClosed | e.BeatTold | e.HazardClosed):
            self.unsaid = None

    def _keep_best_line(self, words: str, hazard: Hazard, state: State) -> None:
        """The last, which says how it was done, unless only an earlier one was typed."""
        typed = was_typed(state, words)
        if self.best_line is None or typed or not self.best_line.typed:
            self.best_line = Exploit(hazard.title, words, hazard.themes[0], typed)


def whereabouts(thing: Holding) -> str:
    """What has become of a thing that somebody claims in vain."""
    if thing.holder is not None:
        return "elsewhere"
    return "spent" if thing.how is Handover.SPENT else "gone"


def was_typed(state: State, words: str) -> bool:
    return any(entry.typed and entry.words == words for entry in state.minutes)


def _deeds(event: e.Event, title: str) -> list[Deed]:
    match event:
        case e.Objected(seat, teller):
            return [Deed(seat, "objection", title, teller)]
        case e.Interrupted(seat, teller):
            return [Deed(seat, "interruption", title, teller)]
        case e.Told(seat, target=int(target)):
            return [Deed(seat, "barb", title, target)]
        case e.Told(seat, taste=taste) if taste:
            return [Deed(seat, "flourish", title)]
        case e.FlashedBack(seat):
            return [Deed(seat, "flashback", title)]
        case e.Aided(seat, narrator):
            return [Deed(seat, "aid", title, narrator)]
        case e.Rescued(seat, narrator, welcome):
            return [Deed(seat, "rescue" if welcome else "theft", title, narrator)]
        case e.HazardClosed(teller=seat, outcome=Outcome.OVERCOME, award=3):
            return [Deed(seat, "triumph", title)]
        case e.GaveUp(seat):
            return [Deed(seat, "failure", title)]
        case e.HazardClosed(teller=seat, outcome=Outcome.NO_CONSEQUENCE):
            return [Deed(seat, "timeout", title)]
        case e.WagerSettled(stakes, winner=winner):
            return [Deed(seat, "stake", title, winner, n) for seat, n in enumerate(stakes) if n]
        case e.Checked("hunt", seat=int(seat)):
            return [Deed(seat, "hunt", title)]
        case e.Backed(seat, leader) if seat == leader:
            return [Deed(seat, "volunteering")]
        case e.Rested(seat, RestAction.BOND, target):
            return [Deed(seat, "bond", "camp", target)]
        case e.Rested(seat, RestAction.WORK):
            return [Deed(seat, "work", "camp")]
        case e.DieLost(seat):
            return [Deed(seat, "loss", title)]
        case e.Challenged(seat, target, upheld=True):
            return [Deed(seat, "catch", title, target)]
        case e.Died(seat):
            return [Deed(seat, "death", title)]
    return []
