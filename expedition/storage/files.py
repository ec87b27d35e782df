"""Writing a file so that a crash at any instant leaves either the old one or the new."""

import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

_TEMPORARY = re.compile(r"\.(?P<of>.+)\.\d+\.expedition-tmp")
# No write takes this many seconds, so a temporary file so old has lost its writer.
_ABANDONED = 600


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write_safely(path: Path, data: bytes, *, keep_backup: bool = False) -> None:
    """Raises OSError, with the old file untouched, if the disk is full or read-only."""
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    temporary = _temporary_for(path)
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_backup and path.exists():
            _back_up(path)
        temporary.replace(path)
    finally:
        discard(temporary)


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
    with suppress(OSError):
        for other in path.parent.iterdir():
            if found := _TEMPORARY.fullmatch(other.name):
                own = found["of"] in (path.name, backup_of(path).name)
                if own or time.time() - other.stat().st_mtime > _ABANDONED:
                    discard(other)


def explain(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
