"""What an export holds: the full Minutes or the memoir, the route, and the paper if it is out."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from expedition.content.text import clean
from expedition.engine.phases import Phase
from expedition.narration import strands
from expedition.narration.grammar import capital, listed
from expedition.narration.narrator import Narrator
from expedition.narration.paper.abridging import abridged, is_heading
from expedition.narration.paper.compose import front_page
from expedition.narration.paper.page import FrontPage
from expedition.narration.paper.route import Stop, stops
from expedition.narration.paragraph import Mark, Paragraph, Style

UNFINISHED = "Here the Minutes break off. The Committee is still sitting."
CHAIR = "The Chair"


class Passage(NamedTuple):
    style: Style
    speaker: str  # empty for a title or a dice line
    text: str
    aside: str
    heading: str = ""  # of the scene that it opens, in the memoir


class Memoir(NamedTuple):
    title: str
    byline: str
    passages: list[Passage]
    paper: FrontPage | None  # None until the expedition has ended
    edited: bool
    route: list[Stop]
    replay: str  # a command, or empty

    @property
    def contents(self) -> list[tuple[int, Passage]]:
        """Each title, and its place among the passages."""
        titles = (Style.SESSION, Style.STAGE)
        return [(at, each) for at, each in enumerate(self.passages) if each.style in titles]


def memoir(
    narrator: Narrator, story: Iterable[Paragraph], *, edited: bool = False, replay: str = ""
) -> Memoir:
    """All that the table heard and rolled or, if `edited`, a short story in chapters."""
    names = {member.seat: member.short for member in narrator.members}

    def passage(paragraph: Paragraph) -> Passage:
        speaker = CHAIR if paragraph.is_story else ""
        if paragraph.speaker is not None:
            speaker = names.get(paragraph.speaker, "A member")
        elif paragraph.to is not None and paragraph.strand == strands.member(paragraph.to):
            speaker = f"{names[paragraph.to]}'s notebook"
        return Passage(paragraph.style, speaker, clean(paragraph.text), clean(paragraph.aside))

    ended = narrator.state.phase is Phase.ENDED
    if edited:
        # Once it is over, a lone player's own story has no secrets.
        readers = (None, 0) if ended and narrator.state.setup.persons == 1 else (None,)
        cut = abridged(narrator, [p for p in story if p.to in readers])
        passages, heading, scene = [], "", ""
        for paragraph in _in_chapters(cut):
            if is_heading(paragraph):
                heading = heading or paragraph.marked(Mark.TITLE) * (paragraph.strand != scene)
                continue
            opens = capital(clean(heading)) * (paragraph.style is Style.CHAIR)
            passages.append(passage(paragraph)._replace(heading=opens))
            heading, scene = "", paragraph.strand
        passages.insert(2, Passage(Style.CHAIR, CHAIR, clean(_party(narrator)), ""))
    else:
        passages = [passage(p) for p in story if p.to is None and p.style is not Style.LESSON]
    members = listed([member.name for member in narrator.members])
    return Memoir(
        title=narrator.scenario.title,
        byline=f"As told to the Committee for the Exploration of Mysteries by {members}",
        passages=passages,
        paper=front_page(narrator) if ended else None,
        edited=edited,
        route=stops(narrator.state, narrator.memory),
        replay=replay,
    )


def _party(n: Narrator) -> str:
    """The memoir leaves out the lounge's introductions, and its reader has met nobody."""
    members = []
    for member, sheet in zip(n.members, n.state.setup.sheets, strict=True):
        blurb = re.sub(r"^(An?|The) ", lambda found: found[0].lower(), sheet.blurb.rstrip("."))
        members.append(", ".join(filter(None, (member.name, blurb))))
    return f"The party was {'; '.join(members[:-1])}; and {members[-1]}."


def _in_chapters(story: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """Each stage is a chapter, and so is the evening in the lounge that comes before them."""
    chapters = 0
    title, sessions = "", 0
    for paragraph in story:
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
