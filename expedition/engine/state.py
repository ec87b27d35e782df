"""Everything that a game remembers, secrets included, as plain data. This is a stored format."""

from msgspec import Struct, field

from expedition.content.model import Hazard, Table
from expedition.content.sheets import Sheet
from expedition.content.story import Term, Thing
from expedition.content.terms import EntryKind, Favour, Pool, StageKind, Theme
from expedition.engine.member import Member
from expedition.engine.phases import Phase
from expedition.engine.ruleset import Ruleset, ruleset_for
from expedition.engine.story import Story
from expedition.engine.tale import Tale
from expedition.engine.terms import (
    Length,
    Level,
    Outcome,
    PactState,
    RestAction,
    Rules,
    Source,
    Supply,
)

SET_PIECES = (StageKind.CLIFFHANGER, StageKind.FINALE)


class Setup(Struct, frozen=True, kw_only=True):
    seed: int
    sheets: tuple[Sheet, ...]  # one a seat
    persons: int = 0  # people sit first
    length: Length = Length.STANDARD
    election: bool = False  # open with the first seat's election tale
    recesses: bool = True  # offer to leave between sessions
    seen: dict[str, int] = {}  # by `seen_key`: how lately earlier games met it, higher is later
    rules: Rules = Rules.DRAFT
    demo: bool = False  # cut to ten minutes: see "What a demo leaves out" in docs/booth.md
    gradual: bool = False  # a first game, which brings the rules in a stage at a time
    terms: tuple[Term, ...] = ()  # rules besides the scenario's own
    trophies: tuple[Thing, ...] = ()  # what the first seat begins with, in place of a thing dealt
    # By the id of a rival who has something to confide: the id and label of each answer
    talks: dict[str, tuple[tuple[str, str], ...]] = {}

    @property
    def ruleset(self) -> Ruleset:
        """Before a scenario's rules, or a first game's lessons, have changed anything."""
        return ruleset_for(self.rules, self.length, self.demo)


def seen_key(kind: str, id: str) -> str:
    return f"{kind}:{id}"


class PlannedHazard(Struct, kw_only=True):
    hazard: Hazard  # without its prose
    d10s: int = 0
    researcher: int | None = None  # None for an unknown hazard
    estimate: int | None = None
    rolls: tuple[int, ...] = ()  # a cliffhanger's are made a session early
    narrator: int | None = None
    outcome: Outcome | None = None
    dropped: bool = False
    asked_by: tuple[int, ...] = ()
    # The house rules claim a stage's hazards first, and then tell them in their order.
    claimant: int | None = None
    boasted: bool = False
    thread: str = ""  # whose beat it is; the hazard is then a stand-in until the beat begins
    brought_on: bool = False
    cause: str = ""  # the deed that it follows from
    due: bool = False  # it is the next to be told
    heard: bool = True  # or else it was taken as read

    @property
    def open(self) -> bool:
        return self.narrator is None and not self.dropped

    @property
    def danger(self) -> int:
        """Its d10s, as the table believes."""
        return self.estimate or self.d10s


class Stage(Struct, kw_only=True):
    kind: StageKind
    id: str  # of its place or set piece
    name: str
    short: str
    table: Table | None = None  # without its prose
    difficulty: int | None = None
    encounters: bool = False
    deck: list[str] = []  # the hazards that might be met here, freshest first
    hazards: list[PlannedHazard] = []
    studied_by: tuple[int, ...] = ()
    version: str = ""  # of its set piece
    dilemma: bool = False  # one has been put here
    not_taken: str = ""  # the short name of the leg that this one replaced
    cause: str = ""  # the deed that brought the party this way
    closed: bool = False

    @property
    def set_piece(self) -> bool:
        return self.kind in SET_PIECES

    @property
    def climax(self) -> PlannedHazard:
        """A set piece's last part. A beat may add a tale after it."""
        return [plan for plan in self.hazards if not plan.thread][-1]


class Entry(Struct, frozen=True, kw_only=True):
    """One entry of the Minutes."""

    author: int
    kind: EntryKind
    source: Source
    words: str
    typed: bool = False
    about: int | None = None  # the member whose quirk or lack this is
    theme: Theme | None = None


class Question(Struct, frozen=True):
    asker: int
    kind: EntryKind
    themes: tuple[Theme, ...] = ()  # offered for a boast


class RestChoice(Struct, frozen=True):
    seat: int
    action: RestAction
    target: int | None
    pool: Pool | None


class Bargain(Struct, frozen=True):
    """A pact between these two seats."""

    rival: int
    person: int
    pact: str  # its id on the rival's sheet
    asks: Favour  # of the person
    gives: Favour
    state: PactState = PactState.OFFERED
    tested: bool = False
    breaker: int | None = None


class State(Struct, kw_only=True):
    setup: Setup
    members: list[Member]
    phase: Phase = Phase.OPENING
    queue: list[int] = []  # who is still to be asked in this phase; the first decides now
    positions: dict[str, int] = {}  # of the streams, as of the last snapshot
    decisions: int = 0
    session: int = 0
    minutes: list[Entry] = []
    # Research
    legends: list[str] = []  # on offer, freshest first
    legs: list[str] = []  # likewise
    researcher: int = 0
    passed_over: list[str] = []  # hazards that research has shown
    packable: list[str] = []  # the things that a member may begin with, likeliest first
    legend: str = ""
    site: str = ""
    stages: list[Stage] = []
    # The stage
    at: int = -1
    backing: dict[int, int] = {}
    leader: int | None = None
    lost: bool = False
    encounter_due: bool = False
    encountered: list[str] = []
    claimant: int = 0
    boast_slot: int | None = None
    boast_caller: int = 0
    tale: Tale | None = None
    question: Question | None = None
    stakes: dict[int, int] = {}
    mourned: int = 0
    # The site and camp
    area: Hazard | None = None
    supplies: dict[Supply, Level] = {}
    omen: bool = False
    threats: int = 0  # d6s to be added to the next total
    worsening: list[int] = []
    hunters: list[int] = []
    rests: list[RestChoice] = []
    answered: dict[str, str] = {}  # the answer given to each rival's talk
    camped: bool = False
    worked: bool = False  # somebody has, at this camp
    no_way_back: bool = False
    hurried: bool = False
    pacts: list[Bargain] = []
    faithless: list[int] = []  # the rivals who mean to break theirs
    finale: dict[int, int] = {}  # what each seat has made of it, from its opening
    story: Story = field(default_factory=Story)
