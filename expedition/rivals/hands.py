"""What a hand is worth to its teller, in Acclaim, if it is played as well as it can be.

From the third die on, the highest is always the right one. So only the first two need a search,
and the rest is a formula.
"""

from functools import lru_cache
from typing import NamedTuple

from expedition.engine import tuning
from expedition.engine.tale import IDEAL_DICE, award, without
from expedition.engine.terms import Tone
from expedition.rivals.chances import FACES, Dice, highest_reach, lowest_reach, rolls

PLAIN = tuning.PRICES[Tone.PLAIN]
OUT_OF_TIME = -1
# Small enough to fill within a few games, so that memory stays flat. A larger one is no quicker.
CACHED = 1024


class Stakes(NamedTuple):
    """What hangs on a tale besides its award and its kitty, in Acclaim."""

    purse: int = 0
    swift: float = 0  # gained on two dice or fewer
    slow: float = 0  # lost on more than three
    ruin: float = 0  # lost by failing
    flashback: float = 1  # its price
    four: float = 0  # gained on exactly four

    def pay(self, count: int) -> float:
        extra = self.swift if count < IDEAL_DICE else -self.slow if count > IDEAL_DICE else 0
        return award(count) + self.purse + extra + self.four * (count == IDEAL_DICE + 1)


class Position(NamedTuple):
    hand: Dice
    need: int
    told: int
    sand: int
    free: int = 0  # pips of free dice in hand
    flashback: bool = False  # one could still be paid for
    kitty: int = 0
    thing: bool = False  # one could be produced in the flashback's place
    stakes: Stakes = Stakes()

    def after(self, face: int) -> "Position":
        hand, need, told, sand = self[:4]
        return Position(without(hand, face), need - face, told + 1, sand - PLAIN, *self[4:])

    def joined_by(self, roll: Dice) -> "Position":
        return Position(tuple(sorted(self.hand + roll)), *self[1:])

    def interrupted(self, roll: int) -> "Position":
        hand, need, told, sand = self[:4]
        return Position(hand, need + roll, told, sand - tuning.INTERRUPTION_PRICE, *self[4:])

    def recalling(self, roll: int, price: int) -> "Position":
        hand, need, told, sand, free, _, kitty, _, stakes = self
        return Position(hand, need, told, sand - price, free + roll, False, kitty, False, stakes)

    def prize(self, count: int) -> float:
        return self.stakes.pay(count) + self.kitty * (count <= IDEAL_DICE)

    @property
    def aim(self) -> int:
        """The number of dice that it is best to finish on."""
        if self.stakes.four and self.prize(IDEAL_DICE + 1) > self.prize(IDEAL_DICE):
            return IDEAL_DICE + 1
        return IDEAL_DICE


class Forecast(NamedTuple):
    acclaim: float  # with the kitty, and less a flashback's price and every penalty
    failure: float
    slip: float  # the chance of failing or taking too many dice, and so forfeiting the kitty


def best_count(position: Position) -> int | None:
    """The best number of counted dice to finish on, or None if the tale can't be finished."""
    hand, need, told, sand, free = position[:5]
    if need <= 0:
        return told
    most = min(len(hand), max(0, sand) // PLAIN)
    fewest, pips = 0, free
    while pips < need:
        if fewest == most:
            return None
        fewest += 1
        pips += hand[-fewest]
    hurry = told + fewest < IDEAL_DICE and position.stakes.swift > award(3) - award(2)
    # Low dice can spin a tale out, so long as all but the last fall short.
    for more in range(min(most, position.aim - hurry - told), fewest, -1):
        if sum(hand[: more - 1]) < need:
            return told + more
    return told + fewest


def _unaided(position: Position) -> Forecast:
    count = best_count(position)
    if count is not None:
        return Forecast(position.prize(count), 0, count > IDEAL_DICE)
    could_reach = sum(position.hand) + position.free >= position.need
    penalties = OUT_OF_TIME * could_reach - tuning.OVERREACH * bool(position.kitty)
    return Forecast(penalties - position.stakes.ruin, 1, 1)


def mean(endings: list[Forecast]) -> Forecast:
    acclaim, failure, slip = map(sum, zip(*endings, strict=True))
    return Forecast(acclaim / len(endings), failure / len(endings), slip / len(endings))


def with_flashback(position: Position) -> Forecast:
    recalled = [position.recalling(roll, tuning.FLASHBACK_PRICE) for roll in FACES]
    acclaim, failure, slip = mean(list(map(_unaided, recalled)))
    return Forecast(acclaim - position.stakes.flashback, failure, slip)


def with_thing(position: Position) -> Forecast:
    return mean([_unaided(position.recalling(roll, 0)) for roll in FACES])


@lru_cache(CACHED)
def ending(position: Position) -> Forecast:
    """If nobody interrupts and no more kit comes, with a free die where one pays."""
    plain = _unaided(position)
    if not (plain.slip or position.stakes.flashback < 0) or position.need <= 0:
        return plain
    if position.thing and position.sand > 0 and plain.slip:
        recalled = with_thing(position)
    elif position.flashback and position.sand >= tuning.FLASHBACK_PRICE:
        recalled = with_flashback(position)
    else:
        return plain
    return recalled if recalled.acclaim > plain.acclaim else plain


@lru_cache(CACHED)
def if_interrupted(position: Position) -> Forecast:
    return mean([ending(position.interrupted(roll)) for roll in FACES])


def worth_weighing(position: Position) -> list[int]:
    """Faces for the first or second die, highest first.

    The only reason to hold a high die back is that the tale might end too soon. So the list
    stops at the first face that leaves no fear of that.
    """
    faces = []
    for face in sorted(set(position.hand), reverse=True):
        faces.append(face)
        rest = without(position.hand, face)
        lowest_second = min(rest, default=6) if position.told == 0 else 0
        if face + lowest_second < position.need and position.aim == IDEAL_DICE:
            break
    return faces


def worth(position: Position, risk: float = 0, kit: int = 0) -> float:
    """For a tale just after a die: `risk` is the chance of an interruption at the second."""
    if position.need <= 0:
        return position.prize(position.told)
    if kit and position.told == 1:
        return sum(chance * worth(position.joined_by(roll), risk) for roll, chance in rolls(kit))
    if risk and position.told == 1 and position.hand and position.sand >= PLAIN:
        return max(worth(position.after(face), risk) for face in worth_weighing(position))
    calm = ending(position).acclaim
    if risk and position.told == 2:
        return calm + risk * (min(calm, if_interrupted(position).acclaim) - calm)
    return calm


@lru_cache(CACHED)
def unrolled(dice: int, total: int, tellings: int) -> tuple[float, float]:
    """The chance that so many dice will overcome a total, and the award to expect."""
    most = min(dice, tellings)
    reached = expected = 0.0
    for count in range(1, most + 1):
        if count < min(most, IDEAL_DICE):
            # Nobody stops this early unless even the lowest dice finish the tale.
            within = lowest_reach(dice, count, total)
        else:
            within = highest_reach(dice, count, total)
        expected += (within - reached) * award(count)
        reached = within
    return reached, expected
