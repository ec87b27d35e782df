"""Keeping what was read of the game's own content beside its bytecode, as Python does with code.

Reading a megabyte of TOML would be a quarter of the wait for a first screen.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path

import msgspec

from expedition.content.model import Scenario

FOLDER = Path(cache_from_source(__file__)).parent
_Stamps = list[tuple[str, int, int]]


def compiled(folder: Path, read: Callable[[Path], Scenario]) -> Scenario:
    """What `read` makes of a folder. It is read again if it or the reading code has changed."""
    file, stamps = FOLDER / f"{folder.name}.msgpack", _stamps(folder)
    with suppress(OSError, msgspec.DecodeError):
        made_from, scenario = msgspec.msgpack.decode(
            file.read_bytes(), type=tuple[_Stamps, Scenario]
        )
        if made_from == stamps:
            return scenario
    fresh = read(folder)
    with suppress(OSError):
        FOLDER.mkdir(exist_ok=True)
        partial = file.with_suffix(f".{os.getpid()}")
        partial.write_bytes(msgspec.msgpack.encode((stamps, fresh)))
        partial.replace(file)
    return fresh


def _stamps(folder: Path) -> _Stamps:
    sources = sorted(map(str, (*folder.rglob("*.toml"), *Path(__file__).parent.rglob("*.py"))))
    return [(name, (found := Path(name).stat()).st_size, found.st_mtime_ns) for name in sources]
