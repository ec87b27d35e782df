"""What has happened in the story, and stays happened. This is a stored format.

Under the draft rules it stays empty.
"""

from typing import TypeVar

from msgspec import Struct

from expedition.content.terms import Theme
from expedition.engine.terms import Handover, Upshot


class Deed(Struct, frozen=True, kw_only=True):
    """A hazard faced or a dilemma settled, which later events may name as their cause."""

    id: str
    title: str
    because: str = ""  # the author's clause, as in "we had lost the permit"
    seat: int | None = None  # None for a vote
    stage: int
    upshot: Upshot | None = None  # of a hazard
    option: str = ""  # of a dilemma
    number: int = 0  # how many came before it


class Holding(Struct, frozen=True, kw_only=True):
    """A thing that has been in the story, as of its latest change of hands."""

    id: str
    name: str
    theme: Theme
    holder: int | None = None  # None once it is gone
    former: int | None = None
    how: Handover = Handover.START
    occasion: str = ""  # the title of the hazard or dilemma
    hour: int = 0  # when it changed hands
    read_back: bool = False  # on a point of order, so that everybody knows where it is
    number: int = 0  # how many came before it


class Acquaintance(Struct, frozen=True, kw_only=True):
    """One of the cast, once introduced."""

    id: str
    name: str
    about: str = ""  # who they are or, once they have one, their fate in a few words
    present: bool = False  # travelling with the party
    fate: str = ""
    number: int = 0  # how many came before them


class RunningThread(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    plot: bool = False
    seat: int | None = None  # the member whom it concerns
    told: int = 0  # beats
    open: bool = False  # the next beat has begun, and waits on its hazard or dilemma
    unresolved: str = ""
    outcome: str = ""
    summary: str = ""


class OpenDilemma(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    question: str = ""
    seat: int | None = None  # None for a vote
    options: tuple[str, ...] = ()  # those on offer
    votes: dict[int, str] = {}
    between: bool = False  # put between two stages


Numbered = TypeVar("Numbered", Deed, Holding, Acquaintance)


def _in_order(by_id: dict[str, Numbered]) -> dict[str, Numbered]:
    return dict(sorted(by_id.items(), key=lambda item: item[1].number))


class Story(Struct, kw_only=True):
    hour: int = 0  # hazards told so far, which is how memories age
    facts: dict[str, int] = {}
    things: dict[str, Holding] = {}
    cast: dict[str, Acquaintance] = {}
    threads: list[RunningThread] = []
    deeds: dict[str, Deed] = {}
    causes: dict[str, str] = {}  # the deed that last changed "fact:villain", say
    named: list[str] = []  # the causes named since the last hazard or dilemma
    shifts: dict[str, int] = {}  # d10s to add, by hazard id, or "next", "cliffhanger" or "finale"
    brought_on: list[str] = []
    cancelled: list[str] = []
    dilemma: OpenDilemma | None = None
    in_force: tuple[int, ...] = ()  # which of the scenario's rules
    course: list[int] = []  # the peril, as each stage closed
    fails_at: dict[str, int] = {}  # the peril's limit in a game of this length, by its id
    turned_back: bool = False
    failed: bool = False
    ending: str = ""

    def __post_init__(self) -> None:
        # JSON does not promise to keep the order of a mapping.
        self.things, self.cast = _in_order(self.things), _in_order(self.cast)
        self.deeds = _in_order(self.deeds)
