"""The line of keys at the foot of a screen. Each can be clicked.

Textual's Footer mounts a widget for every key whenever they change, which here is at every move.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.content import Content

from expedition.tui.typesetting import clickable, fit
from expedition.tui.widgets.canvas import Canvas

_SHOWN = {"escape": "Esc", "pageup": "PgUp"}
GAP = 2


class Key(NamedTuple):
    key: str
    does: str
    spare: bool = False  # the first to go when there is no room


@lru_cache(maxsize=128)
def _drawn(key: str, does: str, *, stacked: bool) -> list[Content]:
    name = Content.styled(_SHOWN.get(key, key.capitalize()), "bold $primary")
    lines = [name, Content(does)] if stacked else [name + Content(f" {does}")]
    width = max(line.cell_length for line in lines)
    # "1-6" and the like stand for no one key.
    pressed = key if key.isalpha() or len(key) == 1 else "none"
    return [clickable(fit(line, width), pressed) for line in lines]


class KeyLine(Canvas):
    """In a narrow window it has two rows, with what each key does under its name."""

    def __init__(self, keys: Sequence[Key] = ()) -> None:
        super().__init__()
        self.keys = keys

    def show(self, keys: Sequence[Key]) -> None:
        if keys != self.keys:
            self.keys = keys
            self.refresh()

    def draw(self, width: int, height: int) -> Iterable[Content]:
        drawn = {key: _drawn(key.key, key.does, stacked=height > 1) for key in self.keys}
        while sum(lines[0].cell_length + GAP for lines in drawn.values()) > width + GAP:
            spare = [key for key in drawn if key.spare]
            # The last is the way to the menu, which has all the rest.
            del drawn[spare[-1] if spare else list(drawn)[-2:][0]]
        return [Content(" " * GAP).join(row) for row in zip(*drawn.values(), strict=True)]
