"""What a choice is made with: habits, judgement and, for a rival, a stream of whims."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from expedition.content.sheets import Temperament
from expedition.engine.dice import Stream
from expedition.rivals.skill import Judgement

T = TypeVar("T")


class Mind:
    """Without a stream it has no whims, and the same question always gets the same answer."""

    def __init__(
        self,
        habits: Temperament,
        judgement: Judgement,
        whims: Stream | None = None,
        *,
        thrifty: bool = False,
    ) -> None:
        self.habits = habits
        self.doubt, self.sway, self.shrewd = judgement
        self.whims = whims
        self.thrifty = thrifty  # plans on never paying for a flashback
        self.heedful = True  # of the peril
        self.courtesy = 1 / (1 + self.doubt)  # how much of a vote's worth it counts

    def lean(self, habit: float) -> float:
        """How hard a habit pulls, from about -1 (against) to 1."""
        return self.sway * (2 * habit - 1)

    def fancies(self, chance: float) -> bool:
        return self.whims.chance(chance) if self.whims else chance > 0.5

    def wobble(self, width: float) -> float:
        return width * (2 * self.whims.fraction() - 1) if self.whims and width else 0.0

    def reckon(self, worth: float) -> float:
        """A worth in Acclaim, as this mind misjudges it."""
        return worth + self.wobble(self.doubt)

    def best(self, options: Sequence[T], worth: Callable[[T], float]) -> T:
        return max(options, key=lambda option: self.reckon(worth(option)))

    def any_of(self, options: Sequence[T]) -> T:
        return self.whims.pick(options) if self.whims else options[0]
