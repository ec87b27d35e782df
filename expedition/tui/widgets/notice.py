"""The bar that stands at the foot of the screen for as long as play is unsaved."""

from collections.abc import Iterable

from textual.content import Content

from expedition.tui.typesetting import wrapped
from expedition.tui.widgets.canvas import Canvas

ROWS = 2


class UnsavedNotice(Canvas):
    def __init__(self, trouble: str = "") -> None:
        super().__init__()
        self.trouble, self.display = trouble, bool(trouble)

    def show(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble, self.display = trouble, bool(trouble)
            self.refresh()

    @property
    def rows(self) -> int:
        return ROWS * bool(self.trouble)

    def draw(self, width: int, height: int) -> Iterable[Content]:
        return wrapped(f"NOT SAVED. {self.trouble}", width)
