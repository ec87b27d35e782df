"""The hazard being told. It all lies open on the table, and like a Member it copies shallowly."""

from msgspec import Struct

from expedition.content.model import Hazard
from expedition.content.terms import Pool
from expedition.engine import tuning
from expedition.engine.terms import Outcome, Tone

HOURGLASS = 180
IDEAL_DICE = 3
AWARDS = {1: 1, 2: 2, 3: 3, 4: 1, 5: 0}


def award(dice: int) -> int:
    """The Acclaim for overcoming a hazard on so many counted dice."""
    return AWARDS.get(dice, -1)


def kitty_for(embellishments: int, bonus: int = 0) -> int:
    return max(0, tuning.KITTY[embellishments] + bonus) if embellishments else 0


def without(dice: tuple[int, ...], face: int) -> tuple[int, ...]:
    index = dice.index(face)
    return dice[:index] + dice[index + 1 :]


class Production(Struct, frozen=True):
    """A thing that has been produced. Whether it is a fib is not written here."""

    thing: str
    name: str
    tell: bool  # the teller's tell was heard


class Tale(Struct, kw_only=True):
    hazard: Hazard
    slot: int | None  # its place in the stage; None for an encounter or the election tale
    narrator: int  # the first
    teller: int  # the narrator now
    d10s: tuple[int, ...] = ()
    added: tuple[int, ...] = ()
    sand: int = HOURGLASS
    elapsed: int = 0  # seconds since the last piece
    heard: bool = True  # or else it is being taken as read
    purse: int = 0
    bonus: int = 0  # that the rules in force add to a kitty
    imposed: int = 0  # what they add to the total, which is among `added`
    boasted: bool = False
    questioned: bool = False
    flashback_used: bool = False  # or a thing or a track gave the free die in its place
    interrupter: int | None = None
    givers: tuple[int, ...] = ()  # the dead who have given a die
    aiders: tuple[int, ...] | None = None  # still to be asked; None until aid is first wanted
    outcome: Outcome | None = None
    embellished: int = 0  # how often, even once aid has taken the dice off the total
    embellishments: tuple[int, ...] = ()  # those of `added` that are embellishments
    produced: Production | None = None  # while it is open to a point of order
    # The teller's own attempt
    stat: Pool | None = None
    descriptor: bool = False
    vetoed: tuple[Pool, ...] = ()
    objectors: tuple[int, ...] = ()
    hand: tuple[int, ...] = ()
    free_hand: tuple[int, ...] = ()
    told: tuple[int, ...] = ()
    free_told: tuple[int, ...] = ()
    kit: Pool | None = None
    open_to_interruption: bool = False
    may_retort: bool = False

    @property
    def total(self) -> int:
        return sum(self.d10s) + sum(self.added)

    @property
    def kitty(self) -> int:
        return kitty_for(self.embellished, self.bonus)

    @property
    def pips(self) -> int:
        return sum(self.told) + sum(self.free_told)

    @property
    def need(self) -> int:
        return self.total - self.pips

    @property
    def hand_can_reach(self) -> bool:
        return sum(self.hand) + sum(self.free_hand) >= self.need

    def pips_within(self, sand: int) -> int:
        """The most pips that the hand can add, told plainly, for so much sand."""
        tellings = max(0, sand) // tuning.PRICES[Tone.PLAIN]
        return sum(sorted(self.hand, reverse=True)[:tellings]) + sum(self.free_hand)
