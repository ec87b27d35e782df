"""How fast a page may type. A game queues whatever it is sent, so more would fill the memory."""

import re
import time

KEYS_A_SECOND = 100
KEYS_AT_ONCE = 400
_PASTED_TO_A_KEY = 100  # characters
_ONE_KEY = re.compile(r"\x1b\[<?[\d;]{0,14}[A-Za-z~]")  # an arrow, say, or a mouse report


def cost_of_keys(keys: str) -> int:
    return 1 if _ONE_KEY.fullmatch(keys) else max(1, len(keys))


def cost_of_text(text: str) -> int:
    return 1 + len(text) // _PASTED_TO_A_KEY


class Allowance:
    def __init__(self) -> None:
        self._left, self._since = float(KEYS_AT_ONCE), time.monotonic()

    def covers(self, cost: int) -> bool:
        """If it does, the cost is spent."""
        now = time.monotonic()
        self._left = min(KEYS_AT_ONCE, self._left + (now - self._since) * KEYS_A_SECOND)
        self._since = now
        if cost > self._left:
            return False
        self._left -= cost
        return True
