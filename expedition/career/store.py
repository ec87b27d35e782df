"""A career's folder: its file, its chapters and the expedition in hand. See docs/career.md."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

import msgspec
from msgspec import Raw, Struct

from expedition.career.model import SEASON, Career, Chapter, Expedition, Standing, Step
from expedition.career.writing import committee
from expedition.content.sheets import stats_fault
from expedition.content.terms import Pool
from expedition.content.text import clean
from expedition.host.loading import holds_a_vast_number, holds_controls
from expedition.storage import migrations, saves
from expedition.storage.envelope import (
    DamagedSave,
    NewerSave,
    SaveError,
    decode,
    opened,
)
from expedition.storage.files import (
    ChangedElsewhere,
    KnownFile,
    backup_of,
    discard,
    explain,
    patiently,
    set_aside,
    sync_folder,
    write_safely,
)
from expedition.storage.folder import CAREERS, expanded
from expedition.storage.names import slug

T = TypeVar("T")

FORMAT = 2
FILE = saves.CAREER_FILE
DELETED = ".deleted"


class _Envelope(Struct):
    game: str
    format: int
    holds: Raw


def _mark(kind: type) -> str:
    return "expedition career" if kind is Career else "expedition chapter"


def _read(path: Path, kind: type[T]) -> T:
    steps = migrations.CAREERS if kind is Career else migrations.CHAPTERS
    data = opened(path, _mark(kind), _mark(kind).split()[-1], FORMAT, steps)
    value = decode(path, bytes(decode(path, data, _Envelope).holds), kind)
    if holds_controls(value):
        raise DamagedSave(path, "it holds a control character or escape code")
    if holds_a_vast_number(value):
        raise DamagedSave(path, "it holds an impossible number")
    return value


def _read_career(path: Path) -> Career:
    career = _read(path, Career)
    career.rivals = {id: career.rivals.get(id) or Standing() for id in career.voters}
    if fault := _fault(career):
        raise DamagedSave(path, f"it is inconsistent ({fault})")
    return career


def _fault(career: Career) -> str:
    made, member = len(career.expeditions), career.member
    named = (career.opponent, career.promised, *career.talks, *(b.rival for b in career.ballots))
    checks = {
        "its member's sheet is not legal": not stats_fault(member.stats)
        and sorted(each.pool for each in member.descriptors) == sorted(Pool),
        "it names an unknown rival": set(named) <= {"", *committee()}
        and all(career.talks)
        and all(id == sheet.id and id not in committee() for id, sheet in career.guests.items()),
        "its expeditions are misnumbered": [each.number for each in career.expeditions]
        == list(range(1, made + 1)),
        "it counts more expeditions than it has": made
        >= max(career.joined, SEASON * len(career.ballots))
        and all(standing.last_sat <= made for standing in career.rivals.values()),
        "it waits on nothing": (career.step is not Step.TALK or bool(career.talks))
        and (bool(career.opponent) if made else career.step in (Step.HOME, Step.CLUB)),
    }
    return next((fault for fault, sound in checks.items() if not sound), "")


def _encoded(value: Career | Chapter) -> bytes:
    envelope = _Envelope(_mark(type(value)), FORMAT, Raw(msgspec.json.encode(value)))
    return msgspec.json.encode(envelope) + b"\n"


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = clean(str(folder))
        raise SaveError(f"The career could not be saved in {where}: {explain(error)}.") from error


class Store:
    """If another program writes the folder meanwhile, this goes on in a new one beside it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._known = folder, KnownFile(folder / FILE)
        self.damage = ""  # why the file was passed over for its backup, if it was
        self.warnings: list[str] = []  # each to be shown once, and then removed
        self._lock: saves.Lock | None = None

    @property
    def file(self) -> Path:
        return self.folder / FILE

    @property
    def id(self) -> str:
        return clean(self.folder.name)

    def lock(self) -> None:
        self._lock = saves.Lock(self.file, called=f"The career {self.id}")

    def unlock(self) -> None:
        if self._lock is not None:
            self._lock.release()

    def chapter(self, number: int) -> Path:
        return self.folder / "chapters" / f"{number:04}.json"

    def campaign(self, number: int) -> Path:
        return self.folder / saves.IN_HAND.replace("*", str(number))

    def read(self) -> Career:
        """From the backup if need be. Nothing is changed."""
        self._known = KnownFile(self.file)
        try:
            return _read_career(self.file)
        except DamagedSave as damage:
            named = DamagedSave(self.file, damage.cause, called=f"The career {self.id}")
            if not isinstance(damage, NewerSave):
                with suppress(DamagedSave):
                    career = _read_career(backup_of(self.file))
                    self.damage = f"{named} Its backup is used instead."
                    self.warnings.append(self.damage)
                    return career
            raise named from damage

    def write(self, career: Career) -> None:
        with _writing(self.folder):
            try:
                if self.damage:
                    self._known.check()
                    set_aside(self.file)
                self._known.write(_encoded(career))
            except ChangedElsewhere:
                self._branch(career)
        self.damage = ""

    def is_as_it_was_left(self) -> bool:
        try:
            with _writing(self.folder):
                self._known.check()
        except ChangedElsewhere:
            return False
        return True

    def read_chapter(self, number: int) -> Chapter:
        chapter = _read(self.chapter(number), Chapter)
        if chapter.expedition.number != number:
            raise DamagedSave(self.chapter(number), "it is misnumbered")
        return chapter

    def chapter_for(self, expedition: Expedition) -> Chapter:
        """Where two machines wrote one number, a sync tool will have renamed one of the files."""
        path = self.chapter(expedition.number)
        for each in (path, *sorted(path.parent.glob(f"{path.stem}?*"))):
            with suppress(DamagedSave):
                if (chapter := _read(each, Chapter)).expedition == expedition:
                    return chapter
        self.read_chapter(expedition.number)
        raise DamagedSave(path, "it tells of another expedition than the one that was counted")

    def add_chapter(self, career: Career, chapter: Chapter) -> None:
        """`career` has yet to count it, and its campaign is the one in hand."""
        number = chapter.expedition.number

        def check() -> None:
            self._known.check()
            if self.chapter(number).exists() and not self._holds(chapter):
                raise ChangedElsewhere

        with _writing(self.folder):
            try:
                write_safely(self.chapter(number), _encoded(chapter), check=check)
            except ChangedElsewhere:
                campaign = self.campaign(number)
                self._branch(career, chapter)
                patiently(lambda: campaign.rename(self.campaign(number)))
                discard(backup_of(campaign))

    def _holds(self, chapter: Chapter) -> bool:
        with suppress(DamagedSave):
            return self.read_chapter(chapter.expedition.number) == chapter
        return False

    def _branch(self, career: Career, *uncounted: Chapter) -> None:
        chapters = list(uncounted)
        for expedition in career.expeditions:
            with suppress(DamagedSave):
                chapters.append(self.chapter_for(expedition))
        places = (self.folder.with_name(f"{self.folder.name}-{number}") for number in count(2))
        theirs, place = self.id, next(each for each in places if not os.path.lexists(each))
        _build(place, career, chapters)
        self.unlock()
        self.folder, self._known = place, KnownFile(place / FILE)
        self.lock()
        self.warnings.append(
            f"The career {theirs} was written by another program, and is left as it is. "
            f"What you have played here goes on as the career {self.id}."
        )

    def restore(self, path: Path) -> None:
        """Put a campaign's backup in its place."""
        with _writing(self.folder):
            set_aside(path)
            write_safely(path, backup_of(path).read_bytes())

    def release(self, counted: int, folder: Path) -> None:
        """Let the campaigns of expeditions that are counted join the ordinary ones in `folder`."""
        for number in range(1, counted + 1):
            path = self.campaign(number)
            # If it can't be moved now it does no harm where it is.
            with suppress(OSError):
                if path.exists():
                    self._release(path, saves.reserve(folder, f"{self.id} {number}"))

    def _release(self, path: Path, place: saves.Lock) -> None:
        try:
            summary = saves.listing(path, "").summary
            if summary and summary.finished:
                discard(backup_of(path))
            patiently(lambda: path.rename(place.path))
            sync_folder(place.path.parent)
            if not (summary and summary.finished):
                self.warnings.append(
                    f"The expedition that was in hand here is kept as the campaign "
                    f"{place.path.stem}, since the career has counted another in its place."
                )
                backup_of(path).rename(backup_of(place.path))
        finally:
            place.release()


def _build(place: Path, career: Career, chapters: Iterable[Chapter]) -> None:
    """A whole new folder, or none. Raises OSError."""
    place.parent.mkdir(parents=True, exist_ok=True)
    site = Store(place.with_name(f".{uuid4().hex}"))
    try:
        for chapter in chapters:
            write_safely(site.chapter(chapter.expedition.number), _encoded(chapter))
        for path in (backup_of(site.file), site.file):
            write_safely(path, _encoded(career))
        patiently(lambda: site.folder.rename(place))
        sync_folder(place.parent)
    finally:
        shutil.rmtree(site.folder, ignore_errors=True)


def found(folder: Path, name: str, career: Career, chapters: Iterable[Chapter]) -> Path:
    place = vacant(folder, name).folder
    with suppress(OSError):
        place.rmdir()
    with _writing(place):
        _build(place, career, chapters)
    return place


def _is_career(folder: Path) -> bool:
    with suppress(OSError, ValueError):
        return saves.is_taken(folder / FILE)
    return False


def stores(folder: Path) -> list[Store]:
    """The careers in a saves folder, the latest played first."""
    try:
        places = [each for each in (folder / CAREERS).glob("[!.]*") if _is_career(each)]
        return [Store(each) for each in sorted(places, key=lambda each: -each.stat().st_mtime)]
    except OSError:
        return []


def find(folder: Path, name: str) -> Store:
    """By name, or by the path of its folder."""
    careers = folder / CAREERS
    # A path that is absolute replaces `careers`, and so is tried before any tidied name.
    for place in (careers / name, careers / slug(name), expanded(name)):
        if name and _is_career(place):
            return Store(place)
    known = ", ".join(store.id for store in stores(folder))
    onward = f"There are: {known}." if known else "Start one with: expedition career new NAME"
    raise SaveError(f"There is no career {clean(name)!r}. {onward}")


def vacant(folder: Path, name: str) -> Store:
    store = Store(folder / CAREERS / slug(name))
    if any(store.folder.glob("*")):
        raise SaveError(f"There is already a career named {store.id}. Choose another name.")
    return store


def rename(folder: Path, kept: Store, name: str) -> Store:
    """Both its folder and what it calls itself."""
    same = kept.folder.parent / slug(name) == kept.folder
    renamed = kept if same else Store(vacant(folder, name).folder)
    kept.lock()
    try:
        career = kept.read()
        if not same:
            _move(kept, renamed.folder, "renamed")
            renamed.lock()
            career = renamed.read()
        career.name = name
        renamed.write(career)
    finally:
        kept.unlock()
        renamed.unlock()
    return renamed


def delete(folder: Path, kept: Store) -> Path:
    """It is only moved aside, to the folder that is returned."""
    names = (kept.folder.name + f"-{number}" * (number > 1) for number in count(1))
    places = (folder / CAREERS / DELETED / name for name in names)
    place = next(each for each in places if not os.path.lexists(each))
    kept.lock()
    _move(kept, place, "deleted")
    return place


def _move(kept: Store, place: Path, done: str) -> None:
    # The lock has shown that no game is playing it, and Windows moves no folder that holds one.
    kept.unlock()
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            place.rmdir()
        patiently(lambda: kept.folder.rename(place))
        sync_folder(place.parent)
    except OSError as error:
        raise SaveError(f"The career {kept.id} can't be {done}: {explain(error)}.") from error
