"""The decision in hand, as far as the player has got with it. This is a stored format."""

from msgspec import Struct

from expedition.content import limits
from expedition.content.text import clean
from expedition.engine.tale import HOURGLASS


class Draft(Struct, kw_only=True):
    seconds: float = 0
    words: str = ""
    choice: int | None = None  # the one that the words are being written for

    def mend(self) -> None:
        """Keep it fit to store and show, whatever was pasted or read into it."""
        self.seconds = min(max(0, self.seconds), HOURGLASS)
        # The brackets keep the spaces at either end, where the player is still typing.
        self.words = clean(f"<{self.words[: limits.DRAFT_LENGTH]}>")[1:-1]
