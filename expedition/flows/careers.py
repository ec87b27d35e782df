"""Careers: starting one, the club between expeditions, and the gallery."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path

from expedition.career import book, reports, store
from expedition.career.club import Club, up_to_date
from expedition.career.gallery import gallery
from expedition.content.text import clean
from expedition.flows.dialogue import (
    AtTable,
    Flow,
    Notice,
    Page,
    Parting,
    Scene,
    choose,
    option,
    write,
)
from expedition.flows.member import choose_member
from expedition.host.asking import Answer, Choice, Prompt, Refused
from expedition.host.demo import shipped_scenario
from expedition.host.seating import Plan, checked_name
from expedition.storage.envelope import SaveError
from expedition.storage.files import explain, write_safely


def attend(club: Club, *, stay: bool = True) -> Flow[None]:
    """Until the player leaves or, unless they are to `stay`, until one expedition is settled."""
    while (yield from _round(club, stay=stay)) and stay and not club.is_over:
        pass


def _round(club: Club, *, stay: bool) -> Flow[bool]:
    """The club, an expedition and the business after it. False if the player leaves."""
    if not (yield from _business(club, stay=stay)) or club.is_over:
        return False
    club.enter()
    if not (yield from _business(club, stay=stay)) or not club.is_away:
        return False
    table, counted = club.expedition(), len(club.career.expeditions)
    yield from _warnings(club)
    ended = yield AtTable(table)
    club.come_home()
    if not ended or len(club.career.expeditions) == counted:
        return False
    return (yield from _business(club, stay=stay))


def _business(club: Club, *, stay: bool) -> Flow[bool]:
    """Tell and ask until there is nothing more to ask. False if the player leaves."""
    ballots, fresh = len(club.career.ballots), True
    while True:
        yield from _warnings(club)
        yield Parting("" if club.is_over else f"Saved. To go on: {club.command}")
        elected = [
            {"event": "elected", "president": b.president, "won": not b.rival, "votes": b.votes}
            for b in club.career.ballots[ballots:]
        ]
        if news := club.news():
            yield Scene(news, fresh, paced=bool(elected), events=elected)
        ballots, fresh = len(club.career.ballots), fresh and not news
        if (prompt := club.question) is None:
            break
        yield from _warnings(club)
        answer = yield prompt
        back = next((at for at, each in enumerate(prompt.choices) if each.kind == "pass"), None)
        if answer is None and back is not None:
            answer = Answer(back)
        if answer is None:
            return False
        try:
            club.answer(*answer)
        except Refused as refusal:
            yield refusal
        except SaveError as error:
            yield Refused(f"{error} Nothing has changed.")
    if not (news and stay):
        return True
    onward = option("go_on", "Close the book" if club.is_over else "Go in to the club")
    return bool((yield Prompt("onward", "", [onward], background=club.sections)))


def _warnings(club: Club) -> Flow[None]:
    while club.warnings:
        yield Notice("About your files", club.warnings.pop(0), trouble=True)


# From the title


def browse(folder: Path) -> Flow[None]:
    if not store.stores(folder):
        yield from begin(folder)
        return
    while True:
        found = {kept.id: kept for kept in store.stores(folder)}
        choices = [*map(_choice, found.values()), option("", "Start another career", key="n")]
        if (id := (yield from choose("careers", "Careers", choices))) is None:
            return
        yield from _manage(folder, found[id]) if id else begin(folder)


def _choice(kept: store.Store) -> Choice:
    try:
        return option(kept.id, kept.id, reports.description(kept.read()))
    except SaveError as error:
        return option(kept.id, kept.id, "can't be opened", str(error))


def _manage(folder: Path, kept: store.Store) -> Flow[None]:
    choices = [
        option("resume", "Go on"),
        option("show", "Look it over", key="l"),
        option("book", "Make its book", key="b"),
        option("rename", "Rename", key="r"),
        option("delete", "Delete", key="d"),
    ]
    try:
        match (yield from choose("career", kept.id, choices)):
            case "resume":
                yield from resume(folder, kept.folder)
            case "show":
                yield Page(kept.id, reports.sections(up_to_date(folder, kept)))
            case "book":
                yield _make_book(folder, kept)
            case "rename":
                if name := (
                    yield from write("rename", "Its new name", checked_name, begun=kept.id)
                ):
                    store.rename(folder, kept, name)
            case "delete":
                sure = [option("", "Keep it"), option("delete", "Delete it", key="y")]
                if (yield from choose("delete", f"Delete {kept.id}?", sure)):
                    yield Notice("It has been moved aside", deleted(store.delete(folder, kept)))
    except SaveError as error:
        yield Notice("That can't be done", str(error), trouble=True)


def deleted(place: Path) -> str:
    return clean(f"It is kept in {place}. To have it back, move that folder up one.")


def _make_book(folder: Path, kept: store.Store) -> Notice:
    made, path = book.book_of(kept, up_to_date(folder, kept)), kept.folder / "book.html"
    try:
        write_safely(path, book.as_html(made).encode())
    except OSError as error:
        raise SaveError(f"The book could not be written: {explain(error)}.") from error
    where = clean(f"Open it in a browser to read or print it: {path}")
    return Notice("The book is made", " ".join([where, *made.problems]))


def show_gallery(folder: Path) -> Flow[None]:
    yield Page("The gallery", gallery(folder))


def _vacant_name(folder: Path, name: str) -> str:
    for number in count(1):
        numbered = name if number == 1 else f"{name[:50]} {number}"
        try:
            store.vacant(folder, numbered)
        except SaveError:
            continue
        break
    return numbered


def begin(folder: Path) -> Flow[None]:
    if member := (yield from choose_member(Plan(scenario=shipped_scenario()))):
        yield from _open(partial(Club.found, folder, _vacant_name(folder, member.short), member))


def begin_from(folder: Path, path: Path) -> Flow[None]:
    """With a finished campaign as its first chapter."""
    return _open(partial(Club.found_on, folder, _vacant_name(folder, path.stem[:50]), path))


def resume(folder: Path, career: Path) -> Flow[None]:
    return _open(partial(Club.open, folder, str(career)))


def _open(opening: Callable[[], Club]) -> Flow[None]:
    try:
        club = opening()
    except (SaveError, Refused) as error:
        yield Notice("That career can't be opened", str(error), trouble=True)
    else:
        with closing(club):
            yield from until_trouble(attend(club))


def until_trouble(flow: Flow[None]) -> Flow[None]:
    """For a front end that has somewhere to go on from, when a career's files fail."""
    try:
        yield from flow
    except SaveError as error:
        yield Notice("The career must wait", str(error), trouble=True)
