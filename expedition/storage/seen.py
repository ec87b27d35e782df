"""What the games in one saves folder have met, so that the next can offer something else."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from expedition.storage.files import write_safely

_FILE = ".seen.json"


class Seen(msgspec.Struct):
    sittings: int = 0
    # Each with the number of the sitting that last met it
    content: dict[str, int] = {}
    lines: dict[str, int] = {}
    found: list[str] = []  # for the gallery: see `discovery`

    def add(self, content: Iterable[str], lines: Iterable[str], found: Iterable[str] = ()) -> None:
        self.sittings += 1
        self.content |= dict.fromkeys(content, self.sittings)
        self.lines |= dict.fromkeys(lines, self.sittings)
        self.found = sorted({*self.found, *found})

    def after(self, earlier: "Seen") -> "Seen":
        """Both records as one, with all of this counted as the later."""
        since = earlier.sittings
        return Seen(
            since + self.sittings,
            earlier.content | {key: since + sitting for key, sitting in self.content.items()},
            earlier.lines | {key: since + sitting for key, sitting in self.lines.items()},
        )


def discovery(*ids: str) -> str:
    """The key of a thread's outcome, an ending or a tell."""
    return "/".join(ids)


def load_seen(folder: Path) -> Seen:
    """Freshness is a courtesy, so a missing or damaged record counts as a blank one."""
    try:
        seen = msgspec.json.decode((folder / _FILE).read_bytes(), type=Seen)
    except (OSError, ValueError, RecursionError):
        return Seen()
    # It is copied into new campaigns, which must not catch its damage.
    return seen if all(key.isprintable() for key in (*seen.content, *seen.lines)) else Seen()


def record_seen(
    folder: Path, content: Iterable[str], lines: Iterable[str], found: Iterable[str] = ()
) -> None:
    seen = load_seen(folder)
    seen.add(content, lines, found)
    with suppress(OSError):
        write_safely(folder / _FILE, msgspec.json.encode(seen))
