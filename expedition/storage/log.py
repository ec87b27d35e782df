"""A log of errors: bounded, shared between processes, and free of anything that was typed."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

MOST_BYTES = 250_000
MOST_FRAMES = 30


class Log:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.errors = 0

    def note(self, text: str) -> None:
        # Opened for each entry, since another process may have turned the file over meanwhile.
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size > MOST_BYTES:
                self.path.replace(self.path.with_suffix(".log.1"))
            with self.path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {text}\n")

    def error(self, error: BaseException) -> None:
        """Its kind and place, but not its message, which may quote a player."""
        self.errors += 1
        frames = "".join(traceback.format_tb(error.__traceback__, -MOST_FRAMES))
        self.note(f"ERROR {type(error).__name__}\n{frames}".rstrip())
