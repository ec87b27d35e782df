"""Reading a stored file: its size, encoding, mark and format, with a plain cause for any damage."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from expedition.content import limits
from expedition.content.text import clean
from expedition.storage.files import explain

T = TypeVar("T")

# Each takes a whole file, as plain JSON, from the format that it is keyed by to the next format.
Migrations = Mapping[int, Callable[[Any], Any]]
_LONGEST_CAUSE = 200


class SaveError(Exception):
    """A sentence for the player. The file in question is left as it was."""


class DamagedSave(SaveError):
    def __init__(self, path: Path, cause: str, called: str = "") -> None:
        # The cause may quote the file, which may hold anything.
        cause = clean(cause if len(cause) <= _LONGEST_CAUSE else f"{cause[:_LONGEST_CAUSE]}...")
        super().__init__(f"{clean(called or path.name)} can't be opened: {cause}.")
        self.path, self.cause = path, cause


class NewerSave(DamagedSave):
    """Nothing is wrong with it, so no backup may take its place."""


class _Mark(msgspec.Struct):
    game: Any = None
    format: Any = None


def contents(path: Path) -> bytes:
    """The file in UTF-8, however an editor may have saved it."""
    try:
        if path.stat().st_size > limits.SAVE_BYTES:
            raise DamagedSave(path, f"it is over the limit of {limits.SAVE_BYTES // 10**6} MB")
        if not path.is_file():
            raise DamagedSave(path, "it is not a file")
        data = path.read_bytes()
    except OSError as error:
        raise DamagedSave(path, explain(error)) from error
    if (encoding := json.detect_encoding(data)) != "utf-8":
        try:
            data = data.decode(encoding).encode()
        except UnicodeError as error:
            raise DamagedSave(path, "it is not readable text") from error
    if not data.strip():
        raise DamagedSave(path, "it is empty")
    return data


def opened(path: Path, mark: str, noun: str, latest: int, migrations: Migrations) -> bytes:
    """The whole file, brought up to the `latest` format."""
    data = contents(path)
    for version in range(format_of(path, data, mark, noun, latest), latest):
        try:
            data = msgspec.json.encode(migrations[version](decode(path, data, dict)))
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            raise DamagedSave(path, f"it is inconsistent (not sound format {version})") from error
    return data


def format_of(path: Path, data: bytes, game: str, noun: str, latest: int) -> int:
    """Refuses a file that lacks the mark `game`, or is of a format still to come."""
    mark = decode(path, data, _Mark) if data.lstrip().startswith(b"{") else _Mark()
    if mark.game != game or type(mark.format) is not int or mark.format < 1:
        raise DamagedSave(path, f"it is not an Expedition {noun}")
    if mark.format > latest:
        cause = f"it comes from a newer Expedition (format {mark.format}); upgrade to open it"
        raise NewerSave(path, cause)
    return mark.format


def decode(path: Path, data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        raise DamagedSave(path, f"it is inconsistent ({error})") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        cause = "it is cut off" if "truncated" in str(error) else "it is not readable JSON"
        raise DamagedSave(path, cause) from error
