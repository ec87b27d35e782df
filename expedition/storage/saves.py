"""Save files: their envelope, names and locks. What a campaign holds is the host's business."""

import os
import re
from contextlib import suppress
from errno import EFBIG
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct

from expedition.content import limits
from expedition.content.text import clean
from expedition.storage import migrations, settings
from expedition.storage.envelope import DamagedSave as DamagedSave
from expedition.storage.envelope import SaveError as SaveError
from expedition.storage.envelope import contents, decode, format_of, opened
from expedition.storage.files import (
    KnownFile,
    backup_of,
    discard,
    explain,
    patiently,
    real,
    sweep,
    sync_folder,
    write_safely,
)
from expedition.storage.folder import CAREERS, expanded
from expedition.storage.names import slug

T = TypeVar("T")

FORMAT = 3
GAME = "expedition"
EXAMPLES = "examples"
CAREER_FILE = "career.json"
IN_HAND = "expedition-*.json"  # in a career's folder, until it has been counted
_SPARE = re.compile(r"\.(bak|format-[\d-]+)")
_MARKED = re.compile(rb'\A\s*\{.*?"game"\s*:\s*"expedition', re.DOTALL)
_PATH = re.compile(r"(\.{0,2}|~\w*|[A-Za-z]:)[/\\]")
_MOST_NAMED = 10


class Summary(Struct, frozen=True, kw_only=True):
    """Enough to list a campaign without reading the rest of it."""

    member: str
    scenario: str
    session: int
    standing: str
    finished: bool
    saved: str  # ISO 8601
    seed: int | None = None
    replay: str = ""  # the command that sets out from it again


class _Envelope(Struct):
    game: str
    format: int
    summary: Summary
    campaign: Raw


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


def encode(summary: Summary, campaign: object) -> bytes:
    return msgspec.json.encode(_Envelope(GAME, FORMAT, summary, Raw(msgspec.json.encode(campaign))))


def write(file: KnownFile, data: bytes) -> None:
    """Raises OSError or ChangedElsewhere."""
    if len(data) > limits.SAVE_BYTES:
        # It could never be opened, and would take the place of one that can.
        raise OSError(EFBIG, os.strerror(EFBIG))
    file.write(data)


def read(path: Path, kind: type[T]) -> T:
    """The campaign, in the present format."""
    return decode(path, bytes(_open(path).campaign), kind)


def _open(path: Path) -> _Envelope:
    return decode(path, opened(path, GAME, "save", FORMAT, migrations.SAVES), _Envelope)


def keep_older_format(path: Path) -> None:
    """Copy a save that is about to be written in a later format. Raises OSError."""
    try:
        version = format_of(path, contents(path), GAME, "save", FORMAT)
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


class _Counted(Struct):
    expeditions: list[Raw] = []


class _CareerFile(Struct):
    holds: _Counted


def career_of(path: Path) -> Path | None:
    """The folder of the career whose expedition in hand this is, if it is one."""
    path = Path(os.path.realpath(path))
    career = path.with_name(CAREER_FILE)
    for file in (career, backup_of(career)):
        with suppress(DamagedSave):
            number = len(decode(file, contents(file), _CareerFile).holds.expeditions) + 1
            return path.parent if path.name == IN_HAND.replace("*", str(number)) else None
    return None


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
        return Listing(id, path, _open(path).summary)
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
    is_a_file_name = name.endswith(".json") or is_spare(Path(name))
    given = [expanded(name), folder / name]
    own = [folder / f"{name}.json"]
    paths = given + own if is_a_file_name else own + given
    # A path that leads nowhere must not be tidied into the name of some other campaign.
    if not (_PATH.match(name) or (is_a_file_name and Path(name).name != name)):
        paths += [named(folder, name), named(folder, migrations.format_1_name(name))]
    for path in paths:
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
        patiently(partial(path.rename, new.path))
        for spare in _spares_beside(path):
            if not (moved := new.path.with_name(new.path.name + spare.suffix)).exists():
                patiently(partial(spare.rename, moved))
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
        patiently(lambda: path.unlink(missing_ok=True))
        patiently(lambda: backup_of(path).unlink(missing_ok=True))
        sync_folder(path.parent)
    except OSError as error:
        raise SaveError(f"{path.stem} can't be deleted: {explain(error)}.") from error
    finally:
        lock.release()
