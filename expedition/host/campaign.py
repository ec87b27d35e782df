"""What a save holds. This is a stored format: see `expedition.storage.saves.FORMAT`."""

from msgspec import Struct

from expedition.content.model import Scenario
from expedition.engine.state import State
from expedition.host.clock import Clock
from expedition.host.draft import Draft
from expedition.narration.memory import Memory
from expedition.narration.paragraph import Paragraph
from expedition.rivals.skill import Skill


class Manner(Struct, kw_only=True):
    """How this campaign is hosted."""

    skill: Skill = Skill.SEASONED
    clock: Clock | None = None  # None follows the settings
    seeded: bool = False  # and so deaf to settings that would change its text
    brisk: bool = False  # a demo: small choices are made for the player
    teach: bool = False
    taught: list[str] = []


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
