"""Save files: their envelope, names and locks. What a campaign holds is the host's business."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from errno import EFBIG
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct

from expedition.content import limits
from expedition.content.text import clean
from expedition.storage import changes, settings
from expedition.storage.envelope import DamagedSave as DamagedSave
from expedition.storage.envelope import SaveError as SaveError
from expedition.storage.envelope import contents, decode, format_of, migrated
from expedition.storage.files import (
    backup_of,
    discard,
    explain,
    real,
    sweep,
    sync_folder,
    write_safely,
)
from expedition.storage.folder import CAREERS, expanded
from expedition.storage.migrations import from_format_1
from expedition.storage.names import slug

T = TypeVar("T")

FORMAT = 2
GAME = "expedition"
EXAMPLES = "examples"
IN_HAND = "expedition-*.json"  # in a career's folder, until it has been counted
# Each takes a campaign of the format that it is keyed by, as plain JSON, to the next format.
MIGRATIONS: dict[int, Callable[[Any], Any]] = {1: from_format_1}
_SPARE = re.compile(r"\.(bak|format-[\d-]+)")
_MARKED = re.compile(rb'\A\s*\{.*?"game"\s*:\s*"expedition', re.DOTALL)
_MOST_NAMED = 10


class Summary(Struct, frozen=True, kw_only=True):
    """Enough to list a campaign without reading the rest of it."""

    member: str
    scenario: str
    session: int
    standing: str
    finished: bool
    saved: str  # ISO 8601


class _Change(Struct):
    summary: Summary
    edits: Raw


class _Envelope(Struct, omit_defaults=True):
    game: str
    format: int
    summary: Summary
    campaign: Raw
    changes: list[_Change] = []


class Listing(NamedTuple):
    id: str
    path: Path
    summary: Summary | None
    problem: str = ""

    @property
    def description(self) -> str:
        if (s := self.summary) is None:
            return f"can't be opened: {self.problem}"
        stage = "finished" if s.finished else f"session {s.session}"
        return clean(f"{s.member} in {s.scenario}; {stage}, {s.standing}; {s.saved[:10]}")


def write(path: Path, summary: Summary, campaign: object) -> None:
    """Write it whole, ready for `changes` to be added. Raises OSError."""
    envelope = _Envelope(GAME, FORMAT, summary, Raw(msgspec.json.encode(campaign)))
    data = msgspec.json.encode(envelope).removesuffix(b"}") + changes.OPENING + changes.CLOSING
    if len(data) > limits.SAVE_BYTES:
        # It could never be opened, and would take the place of one that can.
        raise OSError(EFBIG, os.strerror(EFBIG))
    write_safely(path, data, keep_backup=True)


def read(path: Path, kind: type[T]) -> T:
    return decode(path, campaign_json(path), kind)


def campaign_json(path: Path) -> bytes:
    """The campaign as of its last decision, in the present format."""
    envelope = _open(path)
    campaign = bytes(envelope.campaign)
    if envelope.changes:
        data = decode(path, campaign, dict)
        try:
            for change in envelope.changes:
                for edit in decode(path, bytes(change.edits), list[changes.Edit]):
                    data = changes.apply(data, edit)
            campaign = msgspec.json.encode(data)
        except (LookupError, TypeError, RecursionError) as error:
            raise DamagedSave(path, "it is inconsistent (a change does not fit)") from error
    return migrated(path, campaign, range(envelope.format, FORMAT), MIGRATIONS)


def _open(path: Path) -> _Envelope:
    data = changes.mended(contents(path))
    format_of(path, data, GAME, "save", FORMAT)
    return decode(path, data, _Envelope)


def keep_older_format(path: Path) -> None:
    """Copy a save that is about to be written in a later format. Raises OSError."""
    try:
        version = _open(path).format
    except DamagedSave:
        return
    if version < FORMAT:
        path, data = real(path), path.read_bytes()
        for number in count(1):
            ending = f"format-{version}" if number == 1 else f"format-{version}-{number}"
            copy = path.with_name(f"{path.name}.{ending}")
            if not copy.exists():
                write_safely(copy, data)
            if copy.is_file() and copy.read_bytes() == data:
                return


def is_spare(path: Path) -> bool:
    """Whether it is a backup, or the copy kept of an older format."""
    return _SPARE.fullmatch(path.suffix) is not None


def is_stored(path: Path, folder: Path) -> bool:
    """Whether it is a save or a career, wherever it lies, or is kept in the saves `folder`."""
    path = Path(os.path.realpath(path))
    kept = path.suffix == ".json" or is_spare(path) or path.name == settings.FILE
    if kept and path.is_relative_to(os.path.realpath(folder)) and is_taken(path):
        return True
    try:
        return _MARKED.search(contents(path)) is not None
    except DamagedSave:
        return False


def is_example(path: Path, folder: Path | None = None) -> bool:
    """Whether it lies in an examples folder, other than a saves `folder` of that name."""
    parent = Path(os.path.realpath(path)).parent
    return parent.name == EXAMPLES and (folder is None or str(parent) != os.path.realpath(folder))


def career_of(path: Path) -> Path | None:
    """The folder of the career whose expedition in hand this is, if it is one."""
    path = Path(os.path.realpath(path))
    return path.parent if path.match(IN_HAND) and is_taken(path.with_name("career.json")) else None


def listings(folder: Path) -> list[Listing]:
    """The folder's campaigns, the latest first, and then its examples."""
    files = _files(folder) + _files(folder / CAREERS, f"*/{IN_HAND}")
    found = (listing(p, p.relative_to(folder).with_suffix("").as_posix()) for p in files)
    own = sorted(found, key=_lateness, reverse=True)
    return own + [listing(p, f"{EXAMPLES}/{p.stem}") for p in sorted(_files(folder / EXAMPLES))]


def _files(folder: Path, pattern: str = "*.json") -> list[Path]:
    try:
        return [path for path in folder.glob(pattern) if not path.name.startswith(".")]
    except OSError:
        return []


def listing(path: Path, id: str) -> Listing:
    try:
        envelope = _open(path)
        latest = envelope.changes[-1].summary if envelope.changes else envelope.summary
        return Listing(id, path, latest)
    except DamagedSave as error:
        return Listing(id, path, None, error.cause)


def _lateness(found: Listing) -> float:
    try:
        return found.path.stat().st_mtime
    except OSError:
        return 0


def find(folder: Path, name: str | None) -> Path:
    """A campaign by name or path; with neither, the one played last."""
    if name is not None and (path := _by_name(folder, name)):
        return path
    known = listings(folder)
    own = [each for each in known if not is_example(each.path, folder)]
    if name is None and own:
        return own[0].path
    problem = "There is no campaign to resume" if name is None else f"There is no campaign {name!r}"
    if not known:
        raise SaveError(f"{problem}. Start one with: expedition play")
    ids = [clean(each.id) for each in known[:_MOST_NAMED]]
    more = " and others" if len(known) > len(ids) else ""
    raise SaveError(f"{problem}. There are: {', '.join(ids)}{more}.")


def _by_name(folder: Path, name: str) -> Path | None:
    tidied = (named(folder, name), folder / f"{slug(name, marks=False)}.json")
    for path in (folder / f"{name}.json", expanded(name), folder / name, *tidied):
        with suppress(OSError, ValueError):
            # One that has vanished is still found, so that its backup can be offered.
            if path.is_file() or backup_of(path).is_file() or _is_broken_link(path):
                return path
    return None


def _is_broken_link(path: Path) -> bool:
    return path.is_symlink() and not path.exists()


def named(folder: Path, name: str) -> Path:
    """Where a campaign of this name lives. The name is tidied, and can never be a path."""
    return folder / f"{slug(name)}.json"


class Lock:
    """Holds a save against other processes. The system lets go of it if this one is killed."""

    def __init__(self, path: Path, called: str = "") -> None:
        # Imported late, because the title screen lists saves but locks none.
        from filelock import FileLock

        self.path, self._called = path, called or path.stem
        held = real(path).absolute()
        self._file = held.with_name(f".{held.name}.lock")
        self._lock = FileLock(self._file, timeout=0, thread_local=False)
        # A folder that can't hold a lock can't be written either, which saving will report.
        with suppress(OSError):
            self.acquire()

    @property
    def held(self) -> bool:
        return self._lock.is_locked

    def acquire(self) -> None:
        try:
            self._lock.acquire()
        except TimeoutError:
            name = clean(self._called)
            raise SaveError(f"{name} is in use: another Expedition has it open.") from None
        sweep(self.path)

    def release(self) -> None:
        if self.held:
            # Removed while still held: filelock turns away whoever then locks the removed file.
            discard(self._file)
            self._lock.release()


def reserve(folder: Path, name: str, *, exactly: bool = False) -> Lock:
    """Lock a name that no campaign has, numbering it if need be."""
    stem = named(folder, name).stem
    for number in count(1):
        path = folder / (f"{stem}.json" if number == 1 else f"{stem}-{number}.json")
        with suppress(SaveError):
            lock = Lock(path)
            if not is_taken(path):
                return lock
            lock.release()
        if exactly:
            break
    raise SaveError(f"There is already a campaign named {stem}. Resume it, or choose another name.")


def is_taken(path: Path) -> bool:
    try:
        return path.is_symlink() or path.exists() or backup_of(path).exists()
    except OSError:
        return False


def rename(path: Path, name: str) -> Path:
    if named(path.parent, name) == path:
        return path
    old, new = Lock(path), None
    try:
        new = reserve(path.parent, name, exactly=True)
        path.rename(new.path)
        for spare in _spares_beside(path):
            if not (moved := new.path.with_name(new.path.name + spare.suffix)).exists():
                spare.rename(moved)
        sync_folder(path.parent)
        return new.path
    except OSError as error:
        raise SaveError(f"{path.stem} can't be renamed: {explain(error)}.") from error
    finally:
        old.release()
        if new is not None:
            new.release()


def _spares_beside(path: Path) -> list[Path]:
    return [each for each in path.parent.iterdir() if each.stem == path.name and is_spare(each)]


def delete(path: Path) -> None:
    """A copy of an older format stays, and so does whatever a link leads to."""
    lock = Lock(path)
    try:
        path.unlink(missing_ok=True)
        backup_of(path).unlink(missing_ok=True)
        sync_folder(path.parent)
    except OSError as error:
        raise SaveError(f"{path.stem} can't be deleted: {explain(error)}.") from error
    finally:
        lock.release()
