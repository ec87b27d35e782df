"""Real time, as the hourglass counts it."""

import time
from collections.abc import Callable
from enum import StrEnum, auto

from expedition.engine import tuning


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
