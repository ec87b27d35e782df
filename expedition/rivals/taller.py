"""What it is worth to make a tale taller.

`hands` plays one position exactly. Embellishing looks ahead through three more d6 and the kit, so
this reckons more roughly: only by what the best two, three and four dice will come to.
"""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from expedition.engine import tuning
from expedition.engine.rules.kitty import MOST_EMBELLISHMENTS
from expedition.engine.tale import award, kitty_for
from expedition.rivals.chances import FACES, Dice, rolls
from expedition.rivals.hands import CACHED

# A hand seldom holds more than this beyond its best four dice.
FIFTH_DIE = 3


class Outlook(NamedTuple):
    best: Dice  # the hand's highest four
    lowest: tuple[int, int]  # what its lowest one and two dice come to
    kit: int
    rescue: int | None  # the price of a free die, if one can be had
    heckled: bool  # somebody could interrupt


def outlook(hand: Dice, kit: int, rescue: int | None, *, heckled: bool) -> Outlook:
    return Outlook(hand[-4:], (hand[0], sum(hand[:2])), kit, rescue, heckled)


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


def _unrescued(short: int, fourth: int, kitty: int) -> float:
    if short <= 0:
        return award(3) + kitty
    if short <= fourth:
        return award(4)
    return 0 if short <= fourth + FIFTH_DIE else -tuning.OVERREACH * bool(kitty)


@cache
def _finish(short: int, fourth: int, kitty: int, rescue: int | None) -> float:
    """`short` is how far the best three dice fall short."""
    plain = _unrescued(short, fourth, kitty)
    if rescue is None or short <= 0:
        return plain
    return max(plain, sum(_unrescued(short - roll, fourth, kitty) for roll in FACES) / 6 - rescue)


def pounce_chance(kitty: int, slack: int) -> float:
    """How likely the table is to interrupt a teller who has so many pips to spare."""
    upset = min(1.0, max(0.0, (6 - slack) / 6))
    return min(0.9, max(0.08, 0.45 * upset * kitty - 0.2))


@cache
def _on_three_dice(short: int, fourth: int, kitty: int, rescue: int | None, heckled: bool) -> float:
    calm = _finish(short, fourth, kitty, rescue)
    harried = sum(_finish(short + roll, fourth, kitty, rescue) for roll in FACES) / 6
    return calm + heckled * pounce_chance(kitty, -short) * (harried - calm)


@lru_cache(CACHED)
def as_it_stands(outlook: Outlook, need: int, embellished: int) -> float:
    kitty = kitty_for(embellished)
    best, (one, two_lowest), kit, rescue, heckled = outlook
    if one >= need:
        return award(1) + kitty
    if two_lowest >= need + (2 if kit else 0):
        return award(2) + kitty
    worth = 0.0
    for two, three, four, chance in _reaches(best, kit):
        on_three = _on_three_dice(need - three, four - three, kitty, rescue, heckled)
        # Nobody may interrupt a tale that is over in two.
        worth += chance * (max(on_three, award(2) + kitty) if two >= need else on_three)
    return worth


@lru_cache(CACHED)
def if_embellished(outlook: Outlook, need: int, embellished: int) -> float:
    """Once more, and then as often as pays."""
    worth, taller = 0.0, embellished + 1
    for roll in FACES:
        stop = as_it_stands(outlook, need + roll, taller)
        again = taller < MOST_EMBELLISHMENTS and stop > 0
        worth += max(stop, if_embellished(outlook, need + roll, taller)) if again else stop
    return worth / 6


def three_dice_chance(outlook: Outlook, need: int) -> float:
    """With kit, and with neither interruption nor free die."""
    return sum(
        chance for _, three, _, chance in _reaches(outlook.best, outlook.kit) if three >= need
    )
