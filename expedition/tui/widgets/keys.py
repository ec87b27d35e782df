"""The line of keys at the foot of a screen. Each can be clicked."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textual.content import Content

from expedition.tui.widgets.canvas import Canvas, clickable

_SHOWN = {
    "enter": "Enter",
    "escape": "Esc",
    "tab": "Tab",
    "space": "Space",
    "pageup": "PgUp",
    "home": "Home",
}


class Key(NamedTuple):
    key: str
    does: str
    spare: bool = False  # the first to go when there is no room

    def drawn(self) -> Content:
        name = _SHOWN.get(self.key, self.key.upper() if len(self.key) == 1 else self.key)
        return clickable(Content.assemble((name, "bold $primary"), f" {self.does}"), self.key)


class KeyLine(Canvas):
    DEFAULT_CSS = "KeyLine { dock: bottom; height: 1; padding: 0 1; background: $surface; }"

    def __init__(self, keys: Sequence[Key] = ()) -> None:
        super().__init__()
        self.keys = keys

    def show(self, keys: Sequence[Key]) -> None:
        if keys != self.keys:
            self.keys = keys
            self.refresh()

    def draw(self, width: int, height: int) -> Iterable[Content]:
        keys = list(self.keys)
        while (line := Content("  ").join(key.drawn() for key in keys)).cell_length > width:
            spare = [key for key in keys if key.spare]
            keys.remove(spare[-1] if spare else keys[0])
        return [line]
