"""Real time, as the hourglass counts it."""

import time
from collections.abc import Callable
from enum import StrEnum, auto

from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.view import View


class Clock(StrEnum):
    REAL = auto()
    STRICT = auto()
    TURNS = auto()

    def rate(self, *, writing: bool) -> float:
        """Seconds of sand for each real second, while the narrator can act."""
        if self is Clock.TURNS:
            return 0
        return tuning.WRITING_RATE if writing and self is Clock.REAL else 1


class Stopwatch:
    """The seconds that count against one decision. It reads a monotonic time, never ticks."""

    def __init__(self, seconds: float = 0, now: Callable[[], float] = time.monotonic) -> None:
        self._banked, self._now = seconds, now
        self._since, self.rate = now(), 0.0

    @property
    def seconds(self) -> float:
        return self._banked + (self._now() - self._since) * self.rate

    def run_at(self, rate: float) -> None:
        self._banked, self._since, self.rate = self.seconds, self._now(), rate


class Hourglass:
    """The sand at one decision. A front end says when the narrator can act, and reads the rest."""

    def __init__(self, view: View | None, clock: Clock, spent: float = 0) -> None:
        tale = view.tale if view and view.phase is Phase.TELLING else None
        self._sand = tale.sand - tale.elapsed if tale and tale.sand else None
        self._real = view is None or view.ruleset.real_sand
        self.clock, self.stopwatch = clock, Stopwatch(spent)

    def run(self, *, able: bool, writing: bool = False) -> None:
        """`able` is false behind a menu or a curtain, and while the story is still being told."""
        counting = able and self._real and self._sand is not None
        self.stopwatch.run_at(self.clock.rate(writing=writing) if counting else 0)

    @property
    def is_running(self) -> bool:
        return self.stopwatch.rate > 0

    @property
    def spent(self) -> float:
        return self.stopwatch.seconds

    @property
    def left(self) -> float | None:
        """None when no time is being kept."""
        return None if self._sand is None else self._sand - self.spent

    @property
    def is_out(self) -> bool:
        return self._sand is not None and self.spent > 0 and self.spent >= self._sand
