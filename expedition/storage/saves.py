"""Save files: their envelope, names and locks. What a campaign holds is the host's business."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct

from expedition.content import limits
from expedition.content.text import clean
from expedition.storage.files import backup_of, discard, explain, sweep, write_safely
from expedition.storage.folder import expanded

T = TypeVar("T")

FORMAT = 1
GAME = "expedition"
EXAMPLES = "examples"
# Each takes a campaign of the format that it is keyed by, as plain JSON, to the next format.
MIGRATIONS: dict[int, Callable[[Any], Any]] = {}
_LONGEST_CAUSE = 200
_MOST_NAMED = 10


class SaveError(Exception):
    """A sentence for the player. The file in question is left as it was."""


class DamagedSave(SaveError):
    def __init__(self, path: Path, cause: str) -> None:
        # The cause may quote the file, which may hold anything.
        cause = clean(cause if len(cause) <= _LONGEST_CAUSE else f"{cause[:_LONGEST_CAUSE]}...")
        super().__init__(f"{clean(path.name)} can't be opened: {cause}.")
        self.path, self.cause = path, cause


class Summary(Struct, frozen=True, kw_only=True):
    """Enough to list a campaign without reading the rest of it."""

    member: str
    scenario: str
    session: int
    standing: str
    finished: bool
    saved: str  # ISO 8601


class _Mark(Struct):
    game: Any = None
    format: Any = None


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


def write(path: Path, summary: Summary, campaign: object) -> None:
    envelope = _Envelope(GAME, FORMAT, summary, Raw(msgspec.json.encode(campaign)))
    write_safely(path, msgspec.json.encode(envelope), keep_backup=True)


def read(path: Path, kind: type[T]) -> T:
    envelope = _open(path)
    campaign = bytes(envelope.campaign)
    for version in range(envelope.format, FORMAT):
        try:
            campaign = msgspec.json.encode(MIGRATIONS[version](_decode(path, campaign, dict)))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise DamagedSave(path, f"it is inconsistent (not sound format {version})") from error
    return _decode(path, campaign, kind)


def _open(path: Path) -> _Envelope:
    try:
        if path.stat().st_size > limits.SAVE_BYTES:
            raise DamagedSave(path, f"it is over the limit of {limits.SAVE_BYTES // 10**6} MB")
        if not path.is_file():
            raise DamagedSave(path, "it is not a file")
        data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    except OSError as error:
        raise DamagedSave(path, explain(error)) from error
    if not data.strip():
        raise DamagedSave(path, "it is empty")
    mark = _decode(path, data, _Mark) if data.lstrip().startswith(b"{") else _Mark()
    if mark.game != GAME or type(mark.format) is not int or mark.format < 1:
        raise DamagedSave(path, "it is not an Expedition save")
    if mark.format > FORMAT:
        cause = f"it comes from a newer Expedition (format {mark.format}); upgrade to open it"
        raise DamagedSave(path, cause)
    return _decode(path, data, _Envelope)


def _decode(path: Path, data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        raise DamagedSave(path, f"it is inconsistent ({error})") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        cause = "it is cut off" if "truncated" in str(error) else "it is not readable JSON"
        raise DamagedSave(path, cause) from error


def is_example(path: Path, folder: Path | None = None) -> bool:
    """Whether it lies in an examples folder, other than a saves `folder` of that name."""
    parent = path.resolve().parent
    return parent.name == EXAMPLES and (folder is None or parent != folder.resolve())


def listings(folder: Path) -> list[Listing]:
    """The folder's campaigns, the latest first, and then its examples."""
    own = sorted((_listing(p, p.stem) for p in _files(folder)), key=_lateness, reverse=True)
    return own + [_listing(p, f"{EXAMPLES}/{p.stem}") for p in sorted(_files(folder / EXAMPLES))]


def _files(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.glob("*.json") if not path.name.startswith(".")]
    except OSError:
        return []


def _listing(path: Path, id: str) -> Listing:
    try:
        return Listing(id, path, _open(path).summary)
    except DamagedSave as error:
        return Listing(id, path, None, error.cause)


def _lateness(listing: Listing) -> float:
    try:
        return listing.path.stat().st_mtime
    except OSError:
        return 0


def find(folder: Path, name: str | None) -> Path:
    """A campaign by name or path; with neither, the one played last."""
    if name is not None and (path := _by_name(folder, name)):
        return path
    known = listings(folder)
    own = [listing for listing in known if not is_example(listing.path, folder)]
    if name is None and own:
        return own[0].path
    problem = "There is no campaign to resume" if name is None else f"There is no campaign {name!r}"
    if not known:
        raise SaveError(f"{problem}. Start one with: expedition play")
    ids = [clean(listing.id) for listing in known[:_MOST_NAMED]]
    more = " and others" if len(known) > len(ids) else ""
    raise SaveError(f"{problem}. There are: {', '.join(ids)}{more}.")


def _by_name(folder: Path, name: str) -> Path | None:
    for path in (folder / f"{name}.json", expanded(name), folder / name, named(folder, name)):
        with suppress(OSError, ValueError):
            # One that has vanished is still found, so that its backup can be offered.
            if path.is_file() or backup_of(path).is_file():
                return path
    return None


def named(folder: Path, name: str) -> Path:
    """Where a campaign of this name lives. The name is tidied, and can never be a path."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    slug = "-".join(words).encode()[:120].decode(errors="ignore").strip("-") or "expedition"
    # Windows keeps these names for devices.
    reserved = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", slug)
    return folder / f"{slug}{'-campaign' if reserved else ''}.json"


class Lock:
    """Holds a save against other processes. The system lets go of it if this one is killed."""

    def __init__(self, path: Path) -> None:
        # Imported late, because the title screen lists saves but locks none.
        from filelock import FileLock

        self.path = path
        real = path.resolve()
        self._file = real.with_name(f".{real.name}.lock")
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
            name = clean(self.path.stem)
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
        return path.exists() or backup_of(path).exists()
    except OSError:
        return False


def rename(path: Path, name: str) -> Path:
    if named(path.parent, name) == path:
        return path
    old, new = Lock(path), None
    try:
        new = reserve(path.parent, name, exactly=True)
        path.rename(new.path)
        if backup_of(path).exists():
            backup_of(path).rename(backup_of(new.path))
        return new.path
    except OSError as error:
        raise SaveError(f"{path.stem} can't be renamed: {explain(error)}.") from error
    finally:
        old.release()
        if new is not None:
            new.release()


def delete(path: Path) -> None:
    lock = Lock(path)
    try:
        path.unlink(missing_ok=True)
        backup_of(path).unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"{path.stem} can't be deleted: {explain(error)}.") from error
    finally:
        lock.release()
