"""A career as a book: a title page, and a chapter for each expedition."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jinja2 import PackageLoader

from expedition.career.model import Career, Expedition, Passage, Step
from expedition.career.store import Store
from expedition.narration.grammar import counted, listed
from expedition.narration.paper import markdown
from expedition.narration.paper.html import printing_house
from expedition.narration.paper.markdown import escaped
from expedition.narration.paper.memoir import CHAIR
from expedition.narration.paper.route import Stop
from expedition.narration.paragraph import Style
from expedition.storage.envelope import DamagedSave


class BookChapter(NamedTuple):
    expedition: Expedition
    byline: str
    cutting: Sequence[str]
    passages: list[Passage]
    afterwards: list[Passage]  # what followed in the club
    route: Sequence[Stop] = ()
    replay: str = ""

    @property
    def entry(self) -> str:
        """In the contents, where a scenario's title will come more than once."""
        return ": ".join(filter(None, (self.expedition.title, self.expedition.headline)))


class Book(NamedTuple):
    title: str
    author: str
    subtitle: str
    chapters: list[BookChapter]
    finis: str
    problems: list[str]  # a sentence for each chapter that could not be read


def book_of(store: Store, career: Career) -> Book:
    chapters: list[BookChapter] = []
    problems = []
    for expedition in career.expeditions:
        try:
            chapter = store.chapter_for(expedition)
        except DamagedSave as damage:
            problems.append(f"Chapter {expedition.number} is left blank: {damage}")
            lost = Passage(Style.DICE, "These pages have been lost.")
            chapters.append(BookChapter(expedition, "", (), [lost], []))
            continue
        if chapters:
            chapters[-1].afterwards.extend(_story_only(chapter.before))
        story = [_without_its_number(passage) for passage in chapter.story]
        chapters.append(
            BookChapter(
                expedition,
                chapter.byline,
                chapter.cutting,
                story,
                [],
                chapter.route,
                chapter.replay,
            )
        )
    if chapters:
        chapters[-1].afterwards.extend(_story_only(career.told))
    members = list(dict.fromkeys([*(p.name for p in career.portraits), career.member.name]))
    office = ", Sometime President" * any(not ballot.rival for ballot in career.ballots)
    made = counted(len(career.expeditions), "Expedition")
    return Book(
        title="A Seat on the Committee",
        author=listed(members) + office * (len(members) == 1),
        subtitle=f"Being a Full and Very Nearly True Account of {made}",
        chapters=chapters,
        finis="The End"
        if career.step is Step.OVER or career.closed == len(chapters) > 0
        else "To be continued",
        problems=problems,
    )


def _story_only(told: Sequence[Passage]) -> Iterator[Passage]:
    return (passage for passage in told if passage.style is not Style.DICE)


def _without_its_number(passage: Passage) -> Passage:
    """A memoir's chapters are only sections here."""
    if passage.style is Style.STAGE:
        return Passage(Style.STAGE, passage.text.partition(". ")[2] or passage.text)
    return passage


def as_html(book: Book) -> str:
    environment = printing_house(PackageLoader("expedition.career", "prose"))
    return environment.get_template("book.html").render(book=book)


def as_markdown(book: Book) -> str:
    return "\n\n".join(filter(None, _blocks(book))) + "\n"


def _blocks(book: Book) -> Iterator[str]:
    yield from (f"# {book.title}", f"*{book.subtitle}*", f"By {escaped(book.author)}")
    expeditions = [chapter.expedition for chapter in book.chapters]
    yield "\n".join(f"{c.expedition.number}. {escaped(c.entry)}" for c in book.chapters)
    for expedition, chapter in zip(expeditions, book.chapters, strict=True):
        yield f"## Chapter {expedition.number}. {escaped(expedition.title)}"
        yield chapter.byline and f"*{escaped(chapter.byline)}*"
        yield from map(_block, chapter.passages)
        yield markdown.cutting(expedition.headline, chapter.cutting)
        yield markdown.colophon(chapter.replay)
        yield from map(_block, chapter.afterwards)
    yield f"*{book.finis}*"


def _block(passage: Passage) -> str:
    text = escaped(passage.text)
    if passage.speaker not in ("", CHAIR):
        return f"**{escaped(passage.speaker)}:** {text}"
    forms = {Style.STAGE: f"### {text}", Style.HOOK: f"> {text}", Style.DICE: f"*{text}*"}
    return forms.get(passage.style, text)
