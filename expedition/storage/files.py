"""Writing a file so that a crash at any instant leaves either the old one or the new."""

import errno
import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

_TEMPORARY = re.compile(r"\.(?P<of>.+)\.\d+\.expedition-tmp")
# No write takes this many seconds, so a temporary file so old has lost its writer.
_ABANDONED = 600


def real(path: Path) -> Path:
    """Where a link leads. `Path.resolve` would raise for one that leads in a circle."""
    return Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114


def backup_of(path: Path) -> Path:
    path = real(path)
    return path.with_name(f"{path.name}.bak")


def write_safely(path: Path, data: bytes, *, keep_backup: bool = False) -> None:
    """Raises OSError, with the old file untouched, if the disk is full or read-only."""
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        sync_folder(path.parent.parent)
    # A link stays a link, and the file that it leads to is written.
    path = real(path)
    if path.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    temporary = _temporary_for(path)
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_backup and path.exists():
            _back_up(path)
        temporary.replace(path)
        sync_folder(path.parent)
    finally:
        discard(temporary)


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some network disks can't, and need not."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _back_up(path: Path) -> None:
    # Linked and not renamed, so that there is no instant without the file itself.
    spare = _temporary_for(backup_of(path))
    try:
        try:
            spare.hardlink_to(path)
        except OSError:
            shutil.copyfile(path, spare)
        spare.replace(backup_of(path))
    finally:
        discard(spare)


def _temporary_for(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.expedition-tmp")


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def sweep(path: Path) -> None:
    """Clear up after killed writers. The caller must be the only one who may write `path`."""
    path = real(path)
    with suppress(OSError):
        for other in path.parent.iterdir():
            if found := _TEMPORARY.fullmatch(other.name):
                own = found["of"] in (path.name, backup_of(path).name)
                if own or time.time() - other.stat().st_mtime > _ABANDONED:
                    discard(other)


def explain(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
