"""Seeded streams of chance whose position can be saved."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """One named stream made from a seed.

    Everything is built on `Random.random`, the one method that Python promises never to change,
    so a saved position means the same on every version.
    """

    def __init__(self, seed: int, name: str, position: int = 0) -> None:
        self._next = Random(f"{seed}/{name}").random
        self.position = position
        for _ in range(position):
            self._next()

    def fraction(self) -> float:
        self.position += 1
        return self._next()

    def roll(self, sides: int) -> int:
        return int(self.fraction() * sides) + 1

    def rolls(self, count: int, sides: int = 6) -> tuple[int, ...]:
        return tuple([self.roll(sides) for _ in range(count)])

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def weighted(self, weights: Sequence[float]) -> int:
        """An index, each as likely as its weight."""
        mark = self.fraction() * sum(weights)
        for index, weight in enumerate(weights):
            mark -= weight
            if mark < 0:
                return index
        return len(weights) - 1
