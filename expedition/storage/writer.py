"""Keeping one save written: whole at the start and end of a sitting, and by its changes between."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from expedition.content import limits
from expedition.storage import changes, saves
from expedition.storage.saves import Summary

# Past this the changes are folded in, so that no sitting can outgrow the limit on a save.
_MOST_CHANGED = limits.SAVE_BYTES // 25

Stamp = tuple[int, ...] | None


def stamp(path: Path) -> Stamp:
    """Differs once anybody else has written, replaced or linked the file."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_nlink, found.st_size, found.st_mtime_ns


class Writer:
    """`fixed` is the part of the campaign that play never changes, and no decision encodes."""

    def __init__(self, path: Path, fixed: Mapping[str, object]) -> None:
        self.path, self._fixed = path, fixed
        self._written: tuple[Summary, dict[str, Any]] | None = None
        self._stamp: Stamp = None
        self._changed = 0  # bytes

    def write(self, summary: Summary, parts: dict[str, Any]) -> None:
        """`parts` is plain data that nobody will change. Raises OSError, and harms nothing."""
        if not self._append(summary, parts):
            self._write_whole(summary, parts)
        self._written, self._stamp = (summary, parts), stamp(self.path)

    def fold(self) -> None:
        """Leave a plain snapshot, and a backup that holds the same. Nothing is lost if it fails."""
        if self._written and self._changed and stamp(self.path) == self._stamp:
            with suppress(OSError):
                self._write_whole(*self._written)
                self._stamp = stamp(self.path)

    def _write_whole(self, summary: Summary, parts: dict[str, Any]) -> None:
        if self._written is None:
            saves.keep_older_format(self.path)
        saves.write(self.path, summary, {**parts, **self._fixed})
        self._changed = 0

    def _append(self, summary: Summary, parts: dict[str, Any]) -> bool:
        if self._written is None or stamp(self.path) != self._stamp:
            return False
        before, old = self._written
        # A whole write renews the backup, which is thus never more than a session behind.
        if (before.session, before.finished) != (summary.session, summary.finished):
            return False
        edits = list(changes.edits(old, parts))
        if not edits:
            return True
        change = msgspec.json.encode({"summary": summary, "edits": edits})
        if self._changed + len(change) > _MOST_CHANGED:
            return False
        try:
            changes.append(self.path, change, first=not self._changed)
        except OSError:
            self._stamp = None
            return False
        self._changed += len(change)
        return True
