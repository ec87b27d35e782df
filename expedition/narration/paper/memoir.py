"""What an export holds: the full Minutes or the edited story, and the paper if it is out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import structs

from expedition.content.text import clean
from expedition.engine.phases import Phase
from expedition.narration.detail import Detail
from expedition.narration.grammar import listed
from expedition.narration.narrator import Narrator
from expedition.narration.paper.compose import front_page
from expedition.narration.paper.page import FrontPage
from expedition.narration.paragraph import Mark, Paragraph, Style

UNFINISHED = "Here the Minutes break off. The Committee is still sitting."
SHORT_PARAGRAPH = 25  # words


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


def memoir(narrator: Narrator, story: Iterable[Paragraph], *, edited: bool = False) -> Memoir:
    """All that the table heard and rolled or, if `edited`, a story in chapters with no dice."""
    names = {member.seat: member.short for member in narrator.members}

    def passage(paragraph: Paragraph) -> Passage:
        speaker = "The Chair" if paragraph.is_story else ""
        if paragraph.speaker is not None:
            speaker = names.get(paragraph.speaker, "A member")
        return Passage(paragraph.style, speaker, clean(paragraph.text), clean(paragraph.aside))

    ended = narrator.state.phase is Phase.ENDED
    if edited:
        # Once it is over, a lone player's own story has no secrets.
        readers = (None, 0) if ended and narrator.state.setup.persons == 1 else (None,)
        paragraphs = list(_in_chapters(p for p in story if p.to in readers))
    else:
        paragraphs = [p for p in story if p.to is None and p.style is not Style.LESSON]
    members = listed([member.name for member in narrator.members])
    return Memoir(
        title=narrator.scenario.title,
        byline=f"As told to the Committee for the Exploration of Mysteries by {members}",
        passages=[passage(paragraph) for paragraph in paragraphs],
        paper=front_page(narrator) if ended else None,
    )


def _in_chapters(story: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """Each stage is a chapter, and so is the evening in the lounge that comes before them."""
    chapters = 0
    title, sessions = "", 0
    for paragraph in _without_dice(story):
        if paragraph.style is Style.SESSION:
            sessions += 1
            if sessions == 1:
                title = paragraph.marked(Mark.TITLE) or paragraph.text
        elif paragraph.style is Style.STAGE:
            title = paragraph.text
        else:
            if title:
                chapters += 1
                yield Paragraph(Style.STAGE, f"Chapter {chapters}. {title}")
                title = ""
            yield paragraph


def _without_dice(story: Iterable[Paragraph]) -> list[Paragraph]:
    kept: list[Paragraph] = []
    for paragraph in story:
        # What was logged though essential had been shown in a prompt instead.
        least = Detail.SKETCH if paragraph.logged else Detail.BRIEF
        told = paragraph.detail <= least and not paragraph.procedural
        if paragraph.style in (Style.SESSION, Style.STAGE):
            kept.append(paragraph)
        elif paragraph.is_story and told:
            joined = kept and _runs_on(kept[-1], paragraph)
            kept.append(kept.pop().followed_by(paragraph) if joined else paragraph)
    return [structs.replace(paragraph, aside="", die=None) for paragraph in kept]


def _runs_on(first: Paragraph, second: Paragraph) -> bool:
    """A member's tale is one paragraph, and so are short remarks of the Chair's."""
    if (first.style, first.speaker, first.to) != (second.style, second.speaker, second.to):
        return False
    if first.speaker is None:
        # A long one is a new scene, and the end of the last should not run into it.
        return all(len(each.text.split()) < SHORT_PARAGRAPH for each in (first, second))
    return first.aside != "minuted"
