"""What it is worth to make a tale taller.

`hands` plays one position exactly. Embellishing looks ahead through three more d6 and the kit, so
this reckons more roughly: only by what the best two, three and four dice will come to.
"""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from expedition.engine import tuning
from expedition.engine.tale import IDEAL_DICE
from expedition.rivals.chances import FACES, Dice, rolls
from expedition.rivals.hands import CACHED, Stakes

# A hand seldom holds more than this beyond its best four dice.
FIFTH_DIE = 3


class Outlook(NamedTuple):
    best: Dice  # the hand's highest four
    lowest: tuple[int, int]  # what its lowest one and two dice come to
    kit: int
    rescue: float | None  # the price of a free die, if one can be had
    heckled: bool  # somebody could interrupt
    stakes: Stakes
    kitties: tuple[int, ...]  # by the number of embellishments
    tall: float  # the price of each after the first
    fee: float  # that the rules in force pay for each


@cache
def _reaches(best: Dice, kit: int) -> list[tuple[int, int, int, float]]:
    """The highest die is told first, and the kit joins the rest."""
    sums: Counter[tuple[int, int, int]] = Counter()
    ways = 6**kit
    for roll, chance in rolls(kit):
        rest = sorted(best[:-1] + roll, reverse=True)
        two, three, four = (best[-1] + sum(rest[:more]) for more in (1, 2, 3))
        sums[two, three, four] += round(chance * ways)
    return [(*each, count / ways) for each, count in sums.items()]


def _unrescued(short: int, fourth: int, kitty: int, stakes: Stakes) -> float:
    if short <= 0:
        return stakes.pay(IDEAL_DICE) + kitty
    if short <= fourth + FIFTH_DIE:
        return stakes.pay(4 if short <= fourth else 5)
    return -tuning.OVERREACH * bool(kitty) - stakes.ruin


@lru_cache(CACHED)
def _finish(short: int, fourth: int, kitty: int, rescue: float | None, stakes: Stakes) -> float:
    """`short` is how far the best three dice fall short."""
    plain = _unrescued(short, fourth, kitty, stakes)
    if rescue is None or short <= 0:
        return plain
    rescued = sum(_unrescued(short - roll, fourth, kitty, stakes) for roll in FACES) / 6
    return max(plain, rescued - rescue)


def pounce_chance(kitty: int, slack: int) -> float:
    """How likely the table is to interrupt a teller who has so many pips to spare."""
    upset = min(1.0, max(0.0, (6 - slack) / 6))
    return min(0.9, max(0.08, 0.45 * upset * kitty - 0.2))


@lru_cache(4 * CACHED)
def _on_three_dice(
    short: int, fourth: int, kitty: int, rescue: float | None, stakes: Stakes, heckled: bool
) -> float:
    calm = _finish(short, fourth, kitty, rescue, stakes)
    harried = sum(_finish(short + roll, fourth, kitty, rescue, stakes) for roll in FACES) / 6
    return calm + heckled * pounce_chance(kitty, -short) * (harried - calm)


@lru_cache(CACHED)
def as_it_stands(outlook: Outlook, need: int, embellished: int) -> float:
    best, (one, two_lowest), kit, rescue, heckled, stakes, kitties, *_ = outlook
    kitty = kitties[embellished]
    on_two = stakes.pay(2) + kitty
    if one >= need:
        return stakes.pay(1) + kitty
    if two_lowest >= need + (2 if kit else 0):
        return on_two
    worth = 0.0
    for two, three, four, chance in _reaches(best, kit):
        on_three = _on_three_dice(
            max(need - three, -6), four - three, kitty, rescue, stakes, heckled
        )
        if stakes.four and two_lowest + FIFTH_DIE < need <= four:
            on_three = max(on_three, stakes.pay(IDEAL_DICE + 1))
        # Nobody may interrupt a tale that is over in two.
        worth += chance * (max(on_three, on_two) if two >= need else on_three)
    return worth


@lru_cache(CACHED)
def if_embellished(outlook: Outlook, need: int, embellished: int) -> float:
    """Once more, and then as often as pays."""
    worth, taller = 0.0, embellished + 1
    for roll in FACES:
        stop = as_it_stands(outlook, need + roll, taller)
        again = taller + 1 < len(outlook.kitties) and sum(outlook.best[-3:]) > need + roll
        worth += max(stop, if_embellished(outlook, need + roll, taller)) if again else stop
    return worth / 6 - outlook.tall * bool(embellished) + outlook.fee


def three_dice_chance(outlook: Outlook, need: int) -> float:
    """With kit, and with neither interruption nor free die."""
    return sum(
        chance for _, three, _, chance in _reaches(outlook.best, outlook.kit) if three >= need
    )
