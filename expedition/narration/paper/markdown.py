"""The paper and the memoir as Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence

from expedition.content.text import clean
from expedition.narration.grammar import capital
from expedition.narration.paper import chart
from expedition.narration.paper.memoir import CHAIR, UNFINISHED, Memoir, Passage
from expedition.narration.paper.page import FrontPage
from expedition.narration.paragraph import Style

_MARKUP = re.compile(
    r"""[\\`*_\[\]<>&|~#$@{}^]
    | :(?=\S)                    # a URL's scheme, or an :emoji:
    | \.(?=\w) | /(?=/)          # what would make a bare address a link
    | ^[-+=] | (?<=\d)[.)](?!\S) # a list or an underline, at the head of a line
    """,
    re.VERBOSE,
)


def escaped(text: str) -> str:
    """The text as a Markdown reader must be given it, to show it as it is."""
    text = clean(text)

    def escape(found: re.Match[str]) -> str:
        ends_a_number = found[0] in ".)" and not text[found.end() :][:1].strip()
        harmless = ends_a_number and not text[: found.start()].isdecimal()
        return found[0] if harmless else f"\\{found[0]}"

    return _MARKUP.sub(escape, text)


def as_markdown(memoir: Memoir) -> str:
    paper = memoir.paper
    blocks = [*_front_page(paper), "---"] if paper and not memoir.edited else []
    blocks += [f"# {escaped(memoir.title)}", f"*{escaped(memoir.byline)}*"]
    blocks += [_passage(passage, narrated=memoir.edited) for passage in memoir.passages]
    if paper is None:
        blocks.append(f"*{UNFINISHED}*")
    elif memoir.edited:
        blocks.append(cutting(paper.headline, paper.cutting))
    return "\n\n".join(filter(None, [*blocks, colophon(memoir.replay)])) + "\n"


def cutting(headline: str, paragraphs: Iterable[str]) -> str:
    clipped = [f"**{escaped(headline)}**", *map(escaped, filter(None, paragraphs))]
    return "\n>\n".join(f"> {line}" for line in clipped)


def colophon(command: str) -> str:
    """Indented code has no closing mark for a player's name to imitate."""
    return command and f"To set out from the same seed:\n\n    {clean(command)}"


def _front_page(page: FrontPage) -> Iterator[str]:
    yield f"# {escaped(page.masthead)}"
    yield f"*{escaped(page.dateline)}*"
    yield f"## {escaped(page.headline)}"
    yield page.subhead and f"**{escaped(page.subhead)}**"
    yield escaped(f"{page.verdict} {page.lead}")
    yield from _section("What Was Found", [page.discovery])
    yield from _section("The Whole Affair", page.plot)
    yield from _section("The Turning Point", [page.turning_point])
    yield from _section("Members Meet the Press", page.press)
    if page.quotations:
        yield "### In Their Own Words"
        yield from (f"> {escaped(said)}\n>\n> — {escaped(who)}" for who, said in page.quotations)
    yield from _section("In Brief", page.in_brief)
    yield from _section("Obituaries", page.obituaries)
    yield from _section("Corrections", page.corrections)
    yield from _chart(page)
    yield from _section("The Peril", [page.peril.described] if page.peril else [])
    yield from _section("Advertisement", [page.advertisement])


def _section(title: str, paragraphs: Sequence[str]) -> list[str]:
    return [f"### {title}", *map(escaped, paragraphs)] if any(paragraphs) else []


def _chart(page: FrontPage) -> Iterator[str]:
    yield "### The Course of Acclaim"
    # Names stay out of the fence, where nothing can be escaped.
    yield "\n".join(["```text", *chart.in_characters(page), "```"])
    stages = (f"{n} {capital(stage.name)}" for n, stage in enumerate(page.milestones, 1))
    yield escaped(f"Stages: {'; '.join(stages)}. A star marks two members or more.")
    rows = [
        f"| {chart.MARKS[seat]} | {escaped(course.name)}{'' if course.alive else ' (deceased)'} "
        f"| {max(course.acclaim)} | {course.acclaim[-1]} |"
        for seat, course in page.standings
    ]
    yield "\n".join(["| Mark | Member | Highest | Final |", "|---|---|--:|--:|", *rows])


def _passage(passage: Passage, *, narrated: bool) -> str:
    text = escaped(passage.text)
    if passage.style is Style.SESSION:
        return f"## {text}"
    if passage.style is Style.STAGE:
        return f"### {text}"
    if not passage.speaker:
        return f"> {text}"
    if narrated and passage.speaker == CHAIR:
        return f"***{escaped(passage.heading)}.*** {text}" if passage.heading else text
    aside = passage.aside and f" *({escaped(passage.aside)})*"
    return f"**{escaped(passage.speaker)}:** {text}{aside}"
