"""Writing a file so that a crash at any instant leaves either the old one or the new."""

import errno
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from zlib import crc32

_TEMPORARY = re.compile(r"\..+\.expedition-tmp")
# No write takes this many seconds, so a temporary file so old has lost its writer.
_ABANDONED = 600
# On Windows, a file that a sync tool or a scanner has open can't be replaced until it lets go.
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8) if sys.platform == "win32" else ()


class ChangedElsewhere(Exception):
    """The file holds something that this game did not put there."""


class KnownFile:
    """A file that is written only while it is as this game last saw it. Make one before reading."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: set[bytes | None] = {None}
        with suppress(OSError):
            self._known.add(self._present())

    def _present(self) -> bytes | None:
        return self.path.read_bytes() if self.path.is_file() else None

    def check(self) -> None:
        """Raises ChangedElsewhere, or OSError if there is no telling."""
        if self._present() not in self._known:
            raise ChangedElsewhere

    def write(self, data: bytes) -> None:
        """Keeps a backup. Raises as `check` does, with the file untouched."""
        before = self._known
        # Ctrl+C may fall on either side of the rename.
        self._known = before | {data}
        try:
            write_safely(self.path, data, keep_backup=True, check=self.check)
        except OSError:
            self._known = before
            raise
        self._known = {None, data}


def real(path: Path) -> Path:
    """Where a link leads. `Path.resolve` would raise for one that leads in a circle."""
    return Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114


def backup_of(path: Path) -> Path:
    path = real(path)
    return path.with_name(f"{path.name}.bak")


def write_safely(
    path: Path, data: bytes, *, keep_backup: bool = False, check: Callable[[], None] = lambda: None
) -> None:
    """Raises OSError, with the old file untouched, if the disk is full or read-only.

    `check` is called at the last moment, and may raise to leave the old file in place.
    """
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        sync_folder(path.parent.parent)
    # A link stays a link, and the file that it leads to is written.
    path = real(path)
    if path.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    temporary = _temporary_for(path)

    def take_its_place() -> None:
        check()
        if keep_backup and path.exists():
            _back_up(path)
        temporary.replace(path)

    try:
        with temporary.open("wb") as file:
            if sys.platform != "win32":
                with suppress(OSError):
                    shutil.copymode(path, temporary)
            file.write(data)
            file.flush()
            _flush_to_the_drive(file.fileno())
        patiently(take_its_place)
        sync_folder(path.parent)
    finally:
        discard(temporary)


def patiently(act: Callable[[], object]) -> None:
    for seconds in _WAITS:
        try:
            act()
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    act()


def _flush_to_the_drive(handle: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. Some network disks can do no better.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some network disks can't, and need not."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush_to_the_drive(handle)
        finally:
            os.close(handle)


def _back_up(path: Path) -> None:
    """A backup that can't be renewed now is no reason to lose the decision in hand."""
    spare = _temporary_for(path)
    try:
        with suppress(OSError):
            # Linked and not renamed, so that there is no instant without the file itself. On
            # Windows, whoever held the file open would be holding the link too.
            if sys.platform != "win32":
                with suppress(OSError):
                    spare.hardlink_to(path)
            if not spare.exists():
                shutil.copyfile(path, spare)
            spare.replace(backup_of(path))
    finally:
        discard(spare)


def _mark_of(path: Path) -> str:
    """Stands for the file's name, which may be too long to add to."""
    return f".{crc32(os.fsencode(path.name)):08x}."


def _temporary_for(path: Path) -> Path:
    return path.with_name(f"{_mark_of(path)}{secrets.token_hex(4)}.expedition-tmp")


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def set_aside(path: Path) -> None:
    """Keep a damaged file as it is, under a name that nothing will write to. Raises OSError."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    with suppress(FileNotFoundError):
        patiently(lambda: path.rename(aside))


def sweep(path: Path) -> None:
    """Clear up after killed writers. The caller must be the only one who may write `path`."""
    path = real(path)
    with suppress(OSError):
        for other in path.parent.iterdir():
            if _TEMPORARY.fullmatch(other.name):
                own = other.name.startswith(_mark_of(path))
                if own or time.time() - other.stat().st_mtime > _ABANDONED:
                    discard(other)


def explain(error: OSError) -> str:
    return (error.strerror or str(error)).lower().rstrip(".")
