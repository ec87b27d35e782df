"""What the games in one saves folder have met: for the next to avoid, and the gallery to show.

Both records only grow, so whatever another game or a sync tool has written is read and added to.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from expedition.content.text import clean
from expedition.storage.envelope import DamagedSave, NewerSave, contents, decode, opened
from expedition.storage.files import (
    ChangedElsewhere,
    KnownFile,
    discard,
    explain,
    set_aside,
    sweep,
    write_safely,
)

SEEN, GALLERY = ".seen.json", "gallery/found.json"
_MARK, _FORMAT = "expedition gallery", 1
_LOCK_SECONDS = 5


class Seen(Struct):
    sittings: int = 0
    # Each with the number of the sitting that last met it
    content: dict[str, int] = {}
    lines: dict[str, int] = {}

    def add(self, content: Iterable[str], lines: Iterable[str]) -> None:
        self.sittings += 1
        self.content |= dict.fromkeys(content, self.sittings)
        self.lines |= dict.fromkeys(lines, self.sittings)

    def after(self, earlier: "Seen") -> "Seen":
        """Both records as one, with all of this counted as the later."""
        since = earlier.sittings
        return Seen(
            since + self.sittings,
            earlier.content | {key: since + sitting for key, sitting in self.content.items()},
            earlier.lines | {key: since + sitting for key, sitting in self.lines.items()},
        )


class _Gallery(Struct):
    game: str = _MARK
    format: int = _FORMAT
    found: list[str] = []  # see `discovery`


def discovery(*ids: str) -> str:
    """The key of a thread's outcome, an ending or a tell."""
    return "/".join(ids)


def load_seen(folder: Path) -> Seen:
    """Freshness is a courtesy, so a missing or damaged record counts as a blank one."""
    try:
        return _read_seen(folder / SEEN)
    except DamagedSave:
        return Seen()


def _read_seen(path: Path) -> Seen:
    seen = decode(path, contents(path), Seen)
    # It is copied into new campaigns, which must not catch its damage.
    if not all(key.isprintable() for key in (*seen.content, *seen.lines)):
        raise DamagedSave(path, "it holds a control character or escape code")
    return seen


def load_found(folder: Path) -> set[str]:
    """All that the gallery's file holds, and its backup, and any copy that a sync tool has made."""
    found, gallery = set(), folder / GALLERY
    with suppress(OSError):
        for path in gallery.parent.glob(f"{gallery.stem}*"):
            with suppress(DamagedSave):
                found.update(_read_gallery(path))
    # Before the gallery had a file of its own
    with suppress(DamagedSave):
        found.update(decode(folder / SEEN, contents(folder / SEEN), _Gallery).found)
    return found


def _read_gallery(path: Path) -> list[str]:
    return decode(path, opened(path, _MARK, "gallery", _FORMAT, {}), _Gallery).found


def record_seen(
    folder: Path, content: Iterable[str], lines: Iterable[str], found: Iterable[str] = ()
) -> list[str]:
    """Returns a sentence for anything that the player should know."""
    # Imported late, because the title screen reads these records but writes neither.
    from filelock import FileLock

    content, lines, found = list(content), list(lines), set(found)
    warnings: list[str] = []
    lock = FileLock(folder / f"{SEEN}.lock", timeout=_LOCK_SECONDS)
    try:
        # Some folders take files but not locks.
        with suppress(OSError):
            lock.acquire()
            for name in (SEEN, GALLERY):
                sweep(folder / name)
        while True:
            with suppress(ChangedElsewhere):
                _add_to_the_gallery(folder, found, warnings)
                _add_to_seen(folder / SEEN, content, lines)
                break
    except NewerSave as newer:
        warnings.append(f"Nothing is added to the gallery. {newer}")
    except OSError as error:
        if found - load_found(folder):
            where = clean(str(folder))
            warnings.append(f"The gallery could not be saved in {where}: {explain(error)}.")
    finally:
        if lock.is_locked:
            discard(Path(lock.lock_file))
            lock.release()
    return warnings


def _add_to_the_gallery(folder: Path, found: set[str], warnings: list[str]) -> None:
    file, stored = KnownFile(folder / GALLERY), []
    if file.path.exists():
        try:
            stored = _read_gallery(file.path)
        except NewerSave:
            raise
        except DamagedSave as damage:
            set_aside(file.path)
            warnings.append(f"The gallery's {damage} It is set aside, and its backup is used.")
    if (everything := sorted(found | load_found(folder))) != stored:
        # Twice, so that the backup holds it all too
        for _ in range(2):
            file.write(msgspec.json.encode(_Gallery(found=everything)) + b"\n")


def _add_to_seen(path: Path, content: list[str], lines: list[str]) -> None:
    file = KnownFile(path)
    try:
        seen = _read_seen(path)
    except DamagedSave:
        seen = Seen()
        set_aside(path)
    seen.add(content, lines)
    write_safely(path, msgspec.json.encode(seen), check=file.check)
