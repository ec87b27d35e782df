"""The parts of a scenario that make a plot: things, the cast, dilemmas, threads and endings.

Like the rest of the model, these fields are a stored format. A `when` is read by
`content.conditions` and an effect by `content.effects`. A passage is a list of paragraphs, and
each is told if the conditions in its brackets hold.
"""

from msgspec import Struct

from expedition.content.terms import Act, Motive, PutTo, Theme, Timing

Passage = tuple[str, ...]
Effects = tuple[str, ...]


class Change(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A hazard's gain or its cost."""

    text: Passage = ()
    effects: Effects = ()
    because: str = ""  # how later events name it, as in "we had lost the permit"


class Thing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str  # as in "the Baron's fish knife"
    theme: Theme
    produce: tuple[str, ...] = ()  # how it is used, and used up; one is chosen
    start: bool = False  # a member may begin with it
    owner: str = ""  # the id of the only member who may begin with it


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
    risk: str = ""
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


class Omen(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A sign of trouble in the site, and the trouble that it promised."""

    id: str
    sign: str
    strikes: str
    passes: str = ""
    legend: str | None = None
