"""The parts of a scenario that make a plot: things, the cast, dilemmas, threads and endings.

Like the rest of the model, these fields are a stored format. A `when` is read by
`content.conditions` and an effect by `content.effects`. A passage is a list of paragraphs, and
each is told if the conditions in its brackets hold.
"""

from msgspec import Struct

from expedition.content.terms import Act, Fee, Motive, PutTo, Step, Theme, Timing

Lines = tuple[str, ...]  # one is chosen
Passage = tuple[str, ...]
Effects = tuple[str, ...]
USUAL_WORTH, MOST_WORTH = 2, 3  # of a term


class Change(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A hazard's gain or its cost."""

    text: Passage = ()
    effects: Effects = ()
    because: str = ""  # how later events name it, as in "we had lost the permit"


class Thing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str  # as in "the Baron's fish knife"
    theme: Theme
    produce: Lines = ()  # how it is used, and used up
    start: bool = False  # a member may begin with it
    owner: str = ""  # the id of the only member who may begin with it
    knack: bool = False  # it never changes hands


class Character(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One of the cast."""

    id: str
    name: str
    about: str = ""  # a few words for the screen
    introduction: Passage = ()
    enters: Act | None = None  # without it, they wait for a beat or an effect
    travels: bool = False  # joins the party on being met
    fates: dict[str, str] = {}  # a few words for the screen, by fate
    epilogue: Passage = ()


class Option(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    label: str
    risk: str = ""  # the price
    prize: str = ""  # what it gains
    serves: Motive
    when: str = ""
    text: Passage = ()
    effects: Effects = ()
    because: str = ""
    argument: str = ""  # what a rival says in its favour


class Dilemma(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    title: str
    where: tuple[str, ...] = ("anywhere",)
    timing: Timing = Timing.WITHIN
    when: str = ""
    fork: bool = False
    put_to: PutTo = PutTo.VOTE
    cast: tuple[str, ...] = ()
    text: Passage = ()
    question: str = ""
    options: tuple[Option, ...]
    grave: bool = False  # a grave scene, which is left alone
    desire: bool = False  # it sets the member's Desire against another's need


class Scene(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What happens at a beat: its text and effects, and then its hazard or dilemma, if any."""

    cast: tuple[str, ...] = ()
    text: Passage = ()
    effects: Effects = ()
    hazard: str = ""
    dilemma: str = ""
    unresolved: str = ""  # what the player is left wondering


class Instead(Scene, frozen=True, kw_only=True, omit_defaults=True):
    when: str


class Beat(Scene, frozen=True, kw_only=True, omit_defaults=True):
    act: Act
    timing: Timing = Timing.WITHIN
    instead: tuple[Instead, ...] = ()  # the first that holds is told in its place


class ThreadOutcome(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    when: str = ""
    text: Passage = ()
    effects: Effects = ()
    summary: str = ""  # one sentence, for the paper and the screen


class Thread(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    title: str
    plot: bool = False  # the villain's, which runs in every game
    demo: bool = False  # short enough for the demo, which runs no other
    legend: str | None = None
    beats: tuple[Beat, ...]
    outcomes: tuple[ThreadOutcome, ...]  # the first that holds


class Ending(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    when: str = ""
    text: Passage = ()
    headline: str = ""
    lead: str = ""  # the paper's opening paragraph
    failure: bool = False  # told only if the peril stands at its limit
    secret: bool = False  # the party swore silence, or found nothing to announce


class Omen(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A sign of trouble in the site, and the trouble that it promised."""

    id: str
    sign: str
    strikes: str
    passes: str = ""
    legend: str | None = None


class Track(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A fact that is always in sight. A scenario's first is its peril."""

    id: str
    name: str
    start: int
    limit: int  # above the start, for a track that climbs
    moves: dict[Step, int] = {}
    about: Passage = ()  # announces it in the lounge
    lines: dict[Step, Lines] = {}  # told when that step moves it; {who} caused it
    spent: Passage = ()  # told when it reaches its limit


class Rule(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Numbers that are added to the game's own while its conditions hold."""

    name: str
    when: str = ""
    says: str
    bites: Passage = ()  # told when it comes into force
    hand: int = 0
    sand: int = 0
    total: int = 0
    kitty: int = 0
    purse: int = 0
    thanks: int = 0
    pays: dict[Fee, int] = {}  # in Acclaim, each time; below 0 for a fine


class Term(Rule, frozen=True, kw_only=True, omit_defaults=True):
    """A rule that holds only in an expedition that its patron has paid for."""

    id: str
    patron: str
    worth: int = USUAL_WORTH  # how many members a win under it sways, in a career's election
    brief: Passage = ()  # told in the lounge
    won: str = ""  # the patron's letter afterwards, in a career
    lost: str = ""


RULE_NUMBERS = tuple(name for name, kind in Rule.__annotations__.items() if kind is int)
