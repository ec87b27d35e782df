"""What an export holds: the story as anyone at the table heard it, and the paper if it is out."""

from collections.abc import Iterable
from typing import NamedTuple

from expedition.content.text import clean
from expedition.engine.phases import Phase
from expedition.narration.grammar import listed
from expedition.narration.narrator import Narrator
from expedition.narration.paper.compose import front_page
from expedition.narration.paper.page import FrontPage
from expedition.narration.paragraph import Paragraph, Style

UNFINISHED = "Here the Minutes break off. The Committee is still sitting."


class Passage(NamedTuple):
    style: Style
    speaker: str  # empty for a title or a dice line
    text: str
    aside: str


class Memoir(NamedTuple):
    title: str
    byline: str
    passages: list[Passage]
    paper: FrontPage | None  # None until the expedition has ended


def memoir(narrator: Narrator, story: Iterable[Paragraph]) -> Memoir:
    names = {member.seat: member.short for member in narrator.members}

    def passage(paragraph: Paragraph) -> Passage:
        speaker = "The Chair" if paragraph.is_story else ""
        if paragraph.speaker is not None:
            speaker = names.get(paragraph.speaker, "A member")
        return Passage(paragraph.style, speaker, clean(paragraph.text), clean(paragraph.aside))

    members = listed([member.name for member in narrator.members])
    return Memoir(
        title=narrator.scenario.title,
        byline=f"As told to the Committee for the Exploration of Mysteries by {members}",
        passages=[passage(p) for p in story if p.to is None and p.style is not Style.LESSON],
        paper=front_page(narrator) if narrator.state.phase is Phase.ENDED else None,
    )
