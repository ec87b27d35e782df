"""The arithmetic of dice, exact and cached. It knows nothing of the game."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, perm, prod

FACES = range(1, 7)
Dice = tuple[int, ...]  # lowest first


@cache
def rolls(count: int) -> tuple[tuple[Dice, float], ...]:
    """Every distinct roll of so many d6, with its chance."""
    return tuple(
        (roll, factorial(count) / prod(map(factorial, Counter(roll).values())) / 6**count)
        for roll in combinations_with_replacement(FACES, count)
    )


@cache
def d10_totals(count: int) -> dict[int, float]:
    if count == 0:
        return {0: 1.0}
    totals: dict[int, float] = {}
    for total, chance in d10_totals(count - 1).items():
        for face in range(1, 11):
            totals[total + face] = totals.get(total + face, 0) + chance / 10
    return totals


@cache
def _highest_sums(count: int, keep: int, top: int) -> Counter[int]:
    """In how many ways dice that show at most `top` make each sum of their `keep` highest."""
    if keep == 0 or top == 1:
        return Counter({keep: top**count})
    ways: Counter[int] = Counter()
    for showing in range(count + 1):
        kept = min(showing, keep)
        for rest, more in _highest_sums(count - showing, keep - kept, top - 1).items():
            ways[kept * top + rest] += comb(count, showing) * more
    return ways


@cache
def highest_reach(count: int, keep: int, total: int) -> float:
    """The chance that the `keep` highest of `count` d6 come to the total or more."""
    sums = _highest_sums(count, min(keep, count), 6)
    return sum(ways for pips, ways in sums.items() if pips >= total) / 6.0**count


def lowest_reach(count: int, keep: int, total: int) -> float:
    """Likewise for the lowest, which are the highest of the same dice turned over."""
    return 1 - highest_reach(count, keep, 7 * min(keep, count) - total + 1)


@cache
def some_face_stands(count: int) -> float:
    """The chance that at least one face shows exactly once, by inclusion and exclusion."""
    ways: int = sum(
        (-1) ** (alone + 1) * comb(6, alone) * perm(count, alone) * (6 - alone) ** (count - alone)
        for alone in range(1, min(count, 6) + 1)
    )
    chance: float = ways / 6**count
    return chance
