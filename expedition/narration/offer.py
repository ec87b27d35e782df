"""Ready words for one move."""

from typing import NamedTuple

from expedition.narration.phrasebook import Candidate, Phrasebook
from expedition.narration.scene import Scene

# The lounge has a line for every cue, so this is seen only if its files have been cut.
LOST_FOR_WORDS = "..."


class Offer(NamedTuple):
    ending: str = ""
    opening: str = ""  # a set-up that the player may finish in their own words
    keys: tuple[str, ...] = ()  # of the lines that it is made from
    recalls: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        return f"{self.opening} {self.ending}".strip()


def offer_of(book: Phrasebook, choice: Candidate | None, scene: Scene) -> Offer:
    if choice is None:
        return Offer(LOST_FOR_WORDS)
    text = choice.line.text
    return Offer(book.write(text, scene), "", (choice.key,), book.recalls(text, scene))
