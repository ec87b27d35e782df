"""What a save holds. This is a stored format: see `expedition.storage.saves.FORMAT`."""

from msgspec import Struct

from expedition.content import limits
from expedition.content.model import Scenario
from expedition.content.text import clean
from expedition.engine.state import State
from expedition.engine.tale import HOURGLASS
from expedition.host.clock import Clock
from expedition.narration.memory import Memory
from expedition.narration.paragraph import Paragraph
from expedition.rivals.skill import Skill


class Manner(Struct, kw_only=True):
    """How this campaign is hosted."""

    skill: Skill = Skill.SEASONED
    sharpened: int = 0  # in a career, how many of the rivals play a level above that
    clock: Clock | None = None  # None follows the settings
    seeded: bool = False  # and so deaf to settings that would change its text
    teach: bool = False
    taught: list[str] = []


class Draft(Struct, kw_only=True):
    """The decision in hand, as far as the player has got with it."""

    seconds: float = 0
    words: str = ""
    choice: int | None = None  # the one that the words are being written for

    def mend(self) -> None:
        """Keep it fit to store and show, whatever was pasted or read into it."""
        self.seconds = min(max(0, self.seconds), HOURGLASS)
        # The brackets keep the spaces at either end, where the player is still typing.
        self.words = clean(f"<{self.words[: limits.DRAFT_LENGTH]}>")[1:-1]


class Campaign(Struct, kw_only=True):
    manner: Manner
    state: State
    rivals: dict[int, int] = {}  # each rival's stream position, by seat
    memory: Memory
    story: list[Paragraph] = []
    unread: int = 0  # how much of the end of the story the player had still to see
    notice: str = ""  # added to the recap, until a move has been made
    draft: Draft
    scenario: Scenario
