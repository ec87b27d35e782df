"""A career's folder: its file, its chapters and the expedition in hand. See docs/career.md."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from expedition.career.model import SEASON, Career, Chapter, Standing, Step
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
from expedition.storage.files import backup_of, discard, explain, sync_folder, write_safely
from expedition.storage.folder import CAREERS, expanded
from expedition.storage.names import slug

T = TypeVar("T")

FORMAT = 2
FILE = saves.CAREER_FILE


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
    career.rivals = {id: career.rivals.get(id) or Standing() for id in committee()}
    if fault := _fault(career):
        raise DamagedSave(path, f"it is inconsistent ({fault})")
    return career


def _fault(career: Career) -> str:
    made, member = len(career.expeditions), career.member
    named = (career.opponent, career.promised, *career.talks, *(b.rival for b in career.ballots))
    checks = {
        "its member's sheet is not legal": not stats_fault(member.stats)
        and sorted(each.pool for each in member.descriptors) == sorted(Pool),
        "it names an unknown rival": set(named) <= {"", *committee()} and all(career.talks),
        "its expeditions are misnumbered": [each.number for each in career.expeditions]
        == list(range(1, made + 1)),
        "it counts more expeditions than it has": made
        >= max(career.joined, SEASON * len(career.ballots))
        and all(standing.last_sat <= made for standing in career.rivals.values()),
        "it waits on nothing": (career.step is not Step.TALK or bool(career.talks))
        and (bool(career.opponent) if made else career.step in (Step.HOME, Step.CLUB)),
    }
    return next((fault for fault, sound in checks.items() if not sound), "")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder, self.file, self.id = folder, folder / FILE, clean(folder.name)
        self.damage = ""  # why the file was passed over for its backup, if it was

    def lock(self) -> saves.Lock:
        return saves.Lock(self.file, called=f"The career {self.id}")

    def read(self) -> Career:
        """From the backup if need be. Nothing is changed."""
        try:
            return _read_career(self.file)
        except DamagedSave as damage:
            named = DamagedSave(self.file, damage.cause, called=f"The career {self.id}")
            if not isinstance(damage, NewerSave):
                with suppress(DamagedSave):
                    career = _read_career(backup_of(self.file))
                    self.damage = f"{named} Its backup is used instead."
                    return career
            raise named from damage

    def write(self, career: Career) -> None:
        if self.damage:
            self.set_aside(self.file)
        self._write(self.file, career)
        self.damage = ""
        if not backup_of(self.file).exists():
            self._write(self.file, career)

    def read_chapter(self, number: int) -> Chapter:
        chapter = _read(self.chapter(number), Chapter)
        if chapter.expedition.number != number:
            raise DamagedSave(self.chapter(number), "it is misnumbered")
        return chapter

    def write_chapter(self, chapter: Chapter) -> None:
        self._write(self.chapter(chapter.expedition.number), chapter)

    def _write(self, path: Path, value: Career | Chapter) -> None:
        envelope = _Envelope(_mark(type(value)), FORMAT, Raw(msgspec.json.encode(value)))
        try:
            write_safely(path, msgspec.json.encode(envelope) + b"\n", keep_backup=True)
        except OSError as error:
            raise self._unwritable(error) from error

    def _unwritable(self, error: OSError) -> SaveError:
        where = clean(str(self.folder))
        return SaveError(f"The career could not be saved in {where}: {explain(error)}.")

    def chapter(self, number: int) -> Path:
        return self.folder / "chapters" / f"{number:04}.json"

    def campaign(self, number: int) -> Path:
        return self.folder / saves.IN_HAND.replace("*", str(number))

    def set_aside(self, path: Path) -> None:
        """Keep a damaged file as it is, under a name that nothing will write to."""
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            with suppress(FileNotFoundError):
                path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            raise self._unwritable(error) from error

    def restore(self, path: Path) -> None:
        """Put a campaign's backup in its place."""
        self.set_aside(path)
        try:
            write_safely(path, backup_of(path).read_bytes())
        except OSError as error:
            raise self._unwritable(error) from error

    def release(self, number: int, folder: Path) -> None:
        """Let a campaign that has been counted join the ordinary ones in `folder`."""
        path = self.campaign(number)
        # If it can't be moved now it does no harm where it is.
        with suppress(OSError):
            discard(backup_of(path))
            if path.exists():
                place = saves.reserve(folder, f"{self.id} {number}")
                try:
                    path.rename(place.path)
                    sync_folder(folder)
                finally:
                    place.release()


def _is_career(folder: Path) -> bool:
    with suppress(OSError, ValueError):
        return saves.is_taken(folder / FILE)
    return False


def stores(folder: Path) -> list[Store]:
    """The careers in a saves folder, the latest played first."""
    try:
        found = [each for each in (folder / CAREERS).iterdir() if _is_career(each)]
        return [Store(each) for each in sorted(found, key=lambda each: -each.stat().st_mtime)]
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
    if _is_career(store.folder) or saves.is_taken(store.chapter(1)):
        raise SaveError(f"There is already a career named {store.id}. Choose another name.")
    return store
