"""What a career holds. This is a stored format: see `expedition.career.store.FORMAT`."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct, field

from expedition.career.writing import committee
from expedition.content.sheets import Descriptor, Sheet
from expedition.content.story import USUAL_WORTH, Thing
from expedition.engine.rules.regard import LIMIT
from expedition.engine.terms import Habit
from expedition.narration.grammar import listed
from expedition.narration.memory import Exploit
from expedition.narration.paper.route import Stop
from expedition.narration.paragraph import Style
from expedition.storage.seen import Seen

SEASON = 3  # expeditions
SEASONS = 3  # to a book
Regard = Annotated[int, Meta(ge=-LIMIT, le=LIMIT)]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class Step(StrEnum):
    """What the career is waiting for, when no expedition is in hand."""

    TALK = auto()
    HEIR = auto()
    HUSTINGS = auto()
    CLOSING = auto()  # the book is closed, and the member may retire or go on
    HOME = auto()  # nothing: the member has yet to come in to the club
    CLUB = auto()
    OVER = auto()


class Passage(Struct, frozen=True, omit_defaults=True):
    style: Style
    text: str
    speaker: str = ""  # empty for a title, a note or what is only seen


class Trophy(Struct, frozen=True):
    thing: Thing
    scenario: str  # the title of the one that it came from


class Reputation(Struct, frozen=True):
    id: str
    hazard: str = ""


class Saying(Struct, frozen=True):
    """Words that the player typed."""

    words: str
    scenario: str


class Expedition(Struct, frozen=True, kw_only=True):
    """As much of a chapter as the club needs without opening it."""

    number: Count
    seed: int
    member: str
    scenario: str
    title: str
    acclaim: int
    won: bool
    ending: str = ""
    headline: str = ""
    winner: str = ""  # the name of the first
    winners: tuple[str, ...] = ()  # the ids of any rivals among them
    hazard: str = ""  # the member's finest hour
    term: str = ""  # the id of its patron's
    worth: Count = USUAL_WORTH
    habits: tuple[Habit, ...] = ()  # that the member showed


class Dealings(Struct, frozen=True, kw_only=True):
    """What passed between the member and one rival on one expedition."""

    regard: Regard = 0
    grudge: str = ""  # the hazard at which they were wronged
    debt: str = ""  # or saved
    died: bool = False
    caught: Count = 0  # fibbing
    answer: str = ""  # given to them at camp
    kept: bool | None = None  # the member's word to them, if it was given


class Chapter(Struct, frozen=True, kw_only=True):
    """A finished expedition. It needs neither its campaign nor its scenario, and never changes."""

    expedition: Expedition
    before: tuple[Passage, ...] = ()  # the club, since the chapter before
    byline: str = ""
    cutting: tuple[str, ...] = ()
    story: tuple[Passage, ...] = ()
    route: tuple[Stop, ...] = ()
    replay: str = ""  # the command that sets out from the same seed
    survived: bool = True
    satisfied: bool = False  # the member gained their Desire
    rivals: dict[str, Dealings] = {}
    guests: tuple[Sheet, ...] = ()  # those of the rivals who are an author's
    letter: str = ""  # from the patron, with its slots unfilled
    exploits: tuple[Exploit, ...] = ()
    sayings: tuple[str, ...] = ()
    things: tuple[Thing, ...] = ()  # brought home, the most prized first
    gone: tuple[str, ...] = ()  # the ids of trophies that were not
    reputation: Reputation | None = None
    epithet: Descriptor | None = None
    found: tuple[str, ...] = ()
    captions: dict[str, str] = {}  # for what was found
    content: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()


class Standing(Struct, kw_only=True):
    """How the member stands with one rival."""

    regard: Regard = 0
    grudges: list[str] = []
    debts: list[str] = []
    last_sat: Count = 0  # the number of an expedition
    caught: Count = 0
    dead: bool = False
    returning: bool = False  # has yet to explain
    promise_kept: bool | None = None  # this season
    answers: list[str] = []  # in their arc
    ending: str = ""  # of their arc, once their letter has come


class Ballot(Struct, frozen=True, kw_only=True):
    president: str  # a name
    rival: str = ""  # their id, unless it is the member
    votes: tuple[str, ...] = ()  # the ids of those who voted for the member


class Portrait(Struct, frozen=True, kw_only=True):
    """A member whose part is over."""

    name: str
    expeditions: Count
    wins: Count
    presidencies: Count
    died_in: str = ""  # a scenario's title; empty if they retired
    honours: Annotated[int, Meta(ge=0, le=2)] = 0  # see `closing.honours`


class Unsaid(Struct, frozen=True):
    """Words begun for a choice in the club."""

    question: str
    pick: Count
    words: str


class Career(Struct, kw_only=True):
    id: str
    name: str
    member: Sheet
    joined: Count = 0  # how many expeditions came before this member's first
    step: Step = Step.HOME
    expeditions: list[Expedition] = []
    ballots: list[Ballot] = []
    portraits: list[Portrait] = []
    rivals: dict[str, Standing] = {}
    guests: dict[str, Sheet] = {}  # authors' rivals who have sat with the member, by id
    opponent: str = ""
    promised: str = ""  # to whom, for the next expedition
    companion: str = ""  # invited on the expedition in hand
    struck: Count = 0  # the latest season in which the member struck out a term
    closed: Count = 0  # how many expeditions there were when the book was closed
    letter: str = ""  # from the latest patron
    novelties: list[str] = []  # what the latest expedition added to the gallery
    remarked: list[str] = []  # how things stood at the last visit, so that only changes are told
    talks: list[str] = []  # with whom, still to come
    bereaved: bool = False  # the member has died, and the heir is not yet named
    shelf: list[Trophy] = []  # the first goes on the next expedition
    reputation: Reputation | None = None
    epithet: Descriptor | None = None  # on offer
    may_move_a_die: bool = False
    desires: list[str] = []  # that the member has gained
    exploits: list[Exploit] = []
    sayings: list[Saying] = []
    found: list[str] = []
    seen: Seen = field(default_factory=Seen)
    said: dict[str, int] = {}  # the club's own lines, by hash; higher is later
    told: list[Passage] = []  # since the last chapter
    scene: Count = 0  # where in `told` the scene in hand begins
    draft: Unsaid | None = None

    @property
    def season(self) -> int:
        return len(self.ballots) + 1

    @property
    def this_season(self) -> list[Expedition]:
        return self.expeditions[SEASON * len(self.ballots) :]

    @property
    def own(self) -> list[Expedition]:
        """The present member's."""
        return self.expeditions[self.joined :]

    @property
    def president(self) -> Ballot | None:
        """A member who has died holds no office."""
        latest = self.ballots[-1] if self.ballots else None
        elected = SEASON * len(self.ballots)
        return latest if latest and (latest.rival or self.joined <= elected) else None

    @property
    def presides(self) -> bool:
        return self.president is not None and not self.president.rival

    @property
    def presidencies(self) -> int:
        """The present member's."""
        since = self.ballots[self.joined // SEASON :]
        return sum(not each.rival and each.president == self.member.name for each in since)

    @property
    def voters(self) -> dict[str, Sheet]:
        return committee() | self.guests

    def names(self, ids: Iterable[str]) -> str:
        voters = self.voters
        return listed([voters[id].short if id in voters else id.title() for id in ids])

    def beaten_by(self, expedition: Expedition) -> str:
        """The names of the rivals who won it, or who shared the win."""
        return self.names(expedition.winners) or expedition.winner
