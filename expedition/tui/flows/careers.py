"""Careers on the screen: starting one, the club between expeditions, and the gallery."""

from functools import partial
from itertools import count
from pathlib import Path

from expedition.career import book, reports, store
from expedition.career.club import Club, up_to_date
from expedition.career.gallery import gallery
from expedition.career.model import Passage
from expedition.career.questions import Kind, Question
from expedition.content.text import clean
from expedition.host.demo import shipped_scenario
from expedition.host.seating import Plan, Refused
from expedition.storage.envelope import SaveError
from expedition.storage.files import explain, write_safely
from expedition.tui.app import ExpeditionApp
from expedition.tui.flows import game
from expedition.tui.flows.member import choose_member
from expedition.tui.pages import sections
from expedition.tui.screens.ask import Choose, Write
from expedition.tui.screens.club import LOOK_UP, ClubScene
from expedition.tui.screens.reader import Reader
from expedition.tui.widgets.menu import Option


async def browse(app: ExpeditionApp) -> None:
    if not store.stores(app.saves):
        await begin(app)
        return
    while True:
        found = store.stores(app.saves)
        options = [*map(_option, found), Option("Start another career", key="n")]
        if (index := await app.show(Choose("Careers", options))) is None:
            return
        await (begin(app) if index == len(found) else _manage(app, found[index]))


def _option(kept: store.Store) -> Option:
    try:
        return Option(reports.description(kept.read()), about=f"Saved as {kept.id}")
    except SaveError as error:
        return Option(kept.id, "can't be opened", str(error))


async def _manage(app: ExpeditionApp, kept: store.Store) -> None:
    options = [Option("Go on"), Option("Look it over", key="l"), Option("Make its book", key="b")]
    index = await app.show(Choose(kept.id, options))
    try:
        if index == 0:
            await resume(app, kept.folder)
        elif index == 1:
            await app.show(
                Reader([(kept.id, sections(reports.sections(up_to_date(app.saves, kept))))])
            )
        elif index == 2:
            await _make_book(app, kept)
    except SaveError as error:
        await app.tell("That can't be done", str(error))


async def _make_book(app: ExpeditionApp, kept: store.Store) -> None:
    made, path = book.book_of(kept, up_to_date(app.saves, kept)), kept.folder / "book.html"
    try:
        write_safely(path, book.as_html(made).encode())
    except OSError as error:
        raise SaveError(f"The book could not be written: {explain(error)}.") from error
    where = clean(f"Open it in a browser to read or print it: {path}")
    await app.tell("The book is made", " ".join([where, *made.problems]))


async def show_gallery(app: ExpeditionApp) -> None:
    await app.show(Reader([("The gallery", sections(gallery(app.saves)))]))


def _vacant_name(app: ExpeditionApp, name: str) -> str:
    for number in count(1):
        numbered = name if number == 1 else f"{name[:50]} {number}"
        try:
            store.vacant(app.saves, numbered)
        except SaveError:
            continue
        break
    return numbered


async def begin(app: ExpeditionApp) -> None:
    if member := await choose_member(app, Plan(scenario=shipped_scenario()), []):
        await _open(app, partial(Club.found, app.saves, _vacant_name(app, member.short), member))


async def begin_from(app: ExpeditionApp, path: Path) -> None:
    """With a finished campaign as its first chapter."""
    await _open(app, partial(Club.found_on, app.saves, _vacant_name(app, path.stem[:50]), path))


async def resume(app: ExpeditionApp, folder: Path) -> None:
    await _open(app, partial(Club.open, app.saves, str(folder)))


async def _open(app: ExpeditionApp, opening: "partial[Club]") -> None:
    try:
        club = opening()
    except (SaveError, Refused) as error:
        await app.tell("That career can't be opened", str(error))
    else:
        await attend(app, club)


async def attend(app: ExpeditionApp, club: Club) -> None:
    """Until the player leaves. If the app is closed meanwhile, it is left holding the career."""
    app.career = club
    try:
        await _Attending(app, club).run()
    except SaveError as error:
        await app.tell("The career must wait", str(error))
    app.career = None
    club.close()


class _Attending:
    def __init__(self, app: ExpeditionApp, club: Club) -> None:
        self.app, self.club = app, club
        self.passages: list[Passage] = []
        self.read = 0

    async def run(self) -> None:
        app, club, paced = self.app, self.club, False
        while True:
            while club.warnings:
                await app.tell("A file was damaged", club.warnings.pop(0))
            if club.is_away:
                if not await game.sit(app, club.expedition()):
                    return
                self.passages, self.read, counted = [], 0, len(club.career.expeditions)
                club.come_home()
                if len(club.career.expeditions) == counted:
                    return
                continue
            app.farewell = "" if club.is_over else f"Saved. To go on: {club.command}"
            self.passages += club.news()
            if (question := club.question) is not None:
                if not await self._ask(question):
                    return
                paced = question.kind is Kind.BALLOT
                continue
            if self.read < len(self.passages):
                onward = "Close the book" if club.is_over else "Go in to the club"
                if await self._show("", [Option(onward)], paced=paced) is None:
                    return
            if club.is_over:
                return
            self.passages, self.read = [], 0
            club.enter()

    async def _show(
        self, heading: str, options: list[Option], cursor: int = 0, note: str = "", *, paced: bool
    ) -> int | None:
        while True:
            scene = ClubScene(
                self.passages, heading, options, cursor, note, read=self.read, paced=paced
            )
            index = await self.app.show(scene)
            self.read = scene.read
            if index != LOOK_UP:
                return index
            await self.app.show(Reader([("Your career", sections(self.club.sections()))]))

    async def _ask(self, question: Question) -> bool:
        """False if the player leaves."""
        options = [Option(each.text, each.detail, each.about) for each in question.options]
        index = await self._show(
            question.text, options, question.default, question.note, paced=False
        )
        if index is None and question.options[question.default].kind != "pass":
            return False
        pick = question.default if index is None else index
        option, words = question.options[pick], None
        if option.limit:
            note = "Type your own, or press Enter for this."
            writing = Write(option.asks, partial(_within, option.limit), "", note, option.ready)
            if (words := await self.app.show(writing)) is None:
                return True
        try:
            self.club.answer(pick, words)
        except (Refused, SaveError) as error:
            await self.app.tell("That can't be done", str(error))
        return True


def _within(limit: int, words: str) -> None:
    if len(words) > limit:
        raise Refused(f"The limit here is {limit:,} characters, and that has {len(words):,}.")
