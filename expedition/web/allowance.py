"""How often something may be done."""

import time


class Allowance:
    def __init__(self, at_once: int, a_second: float) -> None:
        self._at_once, self._a_second = at_once, a_second
        self._left, self._since = float(at_once), time.monotonic()

    @property
    def is_spent(self) -> bool:
        now = time.monotonic()
        self._left = min(self._at_once, self._left + (now - self._since) * self._a_second)
        self._since = now
        return self._left < 1

    def spend(self) -> None:
        self._left -= 1
