"""The list that ends a save in play: what each decision changed, one decision to a line.

    {"game": ..., "campaign": {...}, "changes":[
    {"summary": {...}, "edits": [[["state", "decisions"], 12], ...]}
    ,{"summary": {...}, "edits": [...]}
    ]}

A new line is written over the closing brackets, so the file is whole JSON between decisions.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

# Where in the campaign, and the new value. A place just past the end of a list adds to it.
Edit = tuple[tuple[str | int, ...], Any]

OPENING, CLOSING = b',"changes":[\n', b"]}\n"


class _Line(msgspec.Struct):
    summary: msgspec.Raw
    edits: msgspec.Raw


def edits(old: Any, new: Any, at: tuple[str | int, ...] = ()) -> Iterator[Edit]:
    """What turns one piece of plain data into another."""
    if isinstance(old, dict) and isinstance(new, dict) and list(new)[: len(old)] == list(old):
        for key, value in new.items():
            if key not in old:
                yield (*at, key), value
            elif old[key] != value:
                yield from edits(old[key], value, (*at, key))
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) <= len(new):
        for index, value in enumerate(new):
            if index >= len(old):
                yield (*at, index), value
            elif old[index] != value:
                yield from edits(old[index], value, (*at, index))
    else:
        yield at, new


def apply(data: Any, edit: Edit) -> Any:
    """Raises LookupError or TypeError if the edit does not fit."""
    at, value = edit
    if not at:
        return value
    holder = data
    for step in at[:-1]:
        holder = holder[step]
    if isinstance(holder, list) and at[-1] == len(holder):
        holder.append(value)
    else:
        holder[at[-1]] = value
    return data


def append(path: Path, change: bytes, *, first: bool) -> None:
    """Raises OSError, with the earlier changes untouched."""
    with path.open("r+b", buffering=0) as file:
        end = file.seek(-len(CLOSING), os.SEEK_END)
        try:
            rest = (b"" if first else b",") + change + b"\n" + CLOSING
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.truncate(end + len(CLOSING))
                file.seek(end)
                file.write(CLOSING)
            raise


def mended(data: bytes) -> bytes:
    """The save less its last change, if that was cut short. Other damage is left to be found."""
    head, opening, rest = data.partition(OPENING)
    if not opening or _reads(b'{"":[' + rest, dict[str, list[_Line]]):
        return data
    lines = rest.split(b"\n")
    whole = next((n for n, line in enumerate(lines) if not _is_change(line)), len(lines))
    if any(map(_is_change, lines[whole:])):
        return data
    return head + opening + b"\n".join(lines[:whole]) + CLOSING


def _is_change(line: bytes) -> bool:
    return _reads(line.removeprefix(b","), _Line)


def _reads(data: bytes, kind: Any) -> bool:
    try:
        msgspec.json.decode(data, type=kind)
    except (ValueError, RecursionError):
        return False
    return True
