"""Every move. The chart offers them bare; a player may add words, seconds and a motive."""

from msgspec import Struct, structs

from expedition.content.terms import Motive, Pool, Taste, Theme
from expedition.engine.terms import Angle, RestAction, Supply, Tone


class Move(Struct, frozen=True, kw_only=True):
    words: str = ""  # stored and repeated, never read
    typed: bool = False  # the words are the player's own
    why: str = ""  # a rival's motive, for the narration
    seconds: int = 0  # real time that counted while deciding

    @property
    def free(self) -> bool:
        """Whether it spends no Acclaim and gives no offence. Enter takes no other."""
        return False

    def bare(self) -> "Move":
        return structs.replace(self, words="", typed=False, why="", seconds=0)


class Harmless(Move, frozen=True):
    """A kind of move that is always free."""

    @property
    def free(self) -> bool:
        return True


class Pass(Harmless, frozen=True):
    """Decline whatever is on offer."""


class Say(Harmless, frozen=True):
    """Speak or name something. The options differ only in the ready words that they carry."""

    option: int


class GoOn(Harmless, frozen=True):
    """Begin the next session."""


class Adjourn(Move, frozen=True):
    """Leave between sessions. The same decision waits for the return."""


# Research


class ChooseLegend(Harmless, frozen=True):
    legend: str
    seen: bool


class ChooseLeg(Harmless, frozen=True):
    place: str
    seen: bool


class Research(Harmless, frozen=True):
    hazard: str
    themes: tuple[Theme, ...]
    apt: tuple[Pool, ...]
    seen: bool


class Invent(Harmless, frozen=True):
    """Write a known hazard of one's own. The words are its title."""

    theme: Theme
    stat: Pool


class Pack(Harmless, frozen=True):
    """Name the thing that one took. Words of one's own rename it, and it keeps its theme."""

    thing: str
    theme: Theme


# A stage


class Back(Harmless, frozen=True):
    leader: int


class Drop(Harmless, frozen=True):
    curio: int  # an index into the member's curios


class Claim(Harmless, frozen=True):
    slot: int


class TakeBoast(Harmless, frozen=True):
    pass


class Duck(Harmless, frozen=True):
    pass


class Answer(Harmless, frozen=True):
    """Answer a rival's private talk."""

    target: int
    option: str
    label: str


class Choose(Move, frozen=True):
    """Take, or vote for, an option of a dilemma."""

    option: str
    serves: Motive
    # What it openly gains or costs
    acclaim: int = 0
    steps: int = 0  # lost to the peril
    finds: int = 0
    regard: int = 0
    turns_back: bool = False

    @property
    def free(self) -> bool:
        return self.acclaim >= 0


class Accept(Harmless, frozen=True):
    """Make the pact that is offered."""


class Rest(Harmless, frozen=True):
    action: RestAction
    target: int | None = None  # the seat to bond with, or the stage to study
    pool: Pool | None = None  # the descriptor to mend


# A hazard


class NameStat(Harmless, frozen=True):
    stat: Pool
    descriptor: bool = False


class Object(Move, frozen=True):
    pass


class Embellish(Harmless, frozen=True):
    pass


class Produce(Move, frozen=True):
    thing: str
    honest: bool

    @property
    def free(self) -> bool:
        return self.honest


class Challenge(Move, frozen=True):
    """Raise a point of order."""


class Tell(Move, frozen=True):
    face: int
    tone: Tone = Tone.PLAIN
    taste: Taste | None = None
    target: int | None = None

    @property
    def free(self) -> bool:
        return self.tone is Tone.PLAIN


class TellFree(Harmless, frozen=True):
    face: int


class BringKit(Harmless, frozen=True):
    pool: Pool
    descriptor: bool = False


class Flashback(Move, frozen=True):
    pass


class Draw(Move, frozen=True):
    """Take a step from a track, for a free die."""


class GiveUp(Harmless, frozen=True):
    pass


class RunOut(Harmless, frozen=True):
    """Let the sand run out. Any move whose seconds reach the sand becomes this one."""


class Interrupt(Move, frozen=True):
    pass


class Gift(Move, frozen=True):
    """A dead member's free die."""


class Aid(Move, frozen=True):
    pass


class Boast(Harmless, frozen=True):
    theme: Theme


class LoseDie(Harmless, frozen=True):
    pool: Pool


class Stake(Move, frozen=True):
    stake: int

    @property
    def free(self) -> bool:
        return self.stake == 0


# The site and home


class Renew(Harmless, frozen=True):
    supply: Supply


class Hunt(Harmless, frozen=True):
    pass


class TakeCurio(Harmless, frozen=True):
    pass


class TakeDesire(Harmless, frozen=True):
    pass


class Stress(Harmless, frozen=True):
    angle: Angle
    target: int | None = None


# Free acts: extra moves of a decision that is being asked anyway, which they leave open.


class FreeAct(Move, frozen=True):
    pass


class Retort(FreeAct, frozen=True):
    pass


class Gesture(FreeAct, frozen=True):
    approving: bool  # "Hear, hear", or else "Hm"


class CallScene(FreeAct, frozen=True):
    target: int
    praise: bool  # or else needle


class AskChair(FreeAct, frozen=True):
    pass
