"""Writing a file so that a crash at any instant leaves either the old one or the new."""

import os
import shutil
from contextlib import suppress
from pathlib import Path


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write_safely(path: Path, data: bytes, *, keep_backup: bool = False) -> None:
    """Raises OSError, with the old file untouched, if the disk is full or read-only."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_backup and path.exists():
            _back_up(path)
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def _back_up(path: Path) -> None:
    # Linked and not renamed, so that there is no instant without the file itself.
    spare = path.with_name(f".{path.name}.bak.tmp")
    spare.unlink(missing_ok=True)
    try:
        spare.hardlink_to(path)
    except OSError:
        shutil.copyfile(path, spare)
    spare.replace(backup_of(path))


def explain(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
