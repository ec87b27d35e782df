"""A page of any length, in Textual's ScrollView."""

from collections.abc import Callable

from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip

from expedition.tui.widgets.lines import highlighted, pen_for, selected

Page = Callable[[int], list[Content]]  # its lines, at a width
END = "\0"  # as a place to start at


class Scroll(ScrollView, can_focus=False):
    ALLOW_SELECT = True

    def __init__(self, page: Page, start_at: str = "") -> None:
        """It opens at the first line that has `start_at`."""
        super().__init__()
        self.page, self.start_at = page, start_at
        self.lines: list[Content] = []
        self._width = 0

    def turn_to(self, page: Page) -> None:
        self.page, self._width = page, 0
        self.on_resize()

    def on_resize(self) -> None:
        width = self.outer_size.width - self.styles.scrollbar_size_vertical
        if width == self._width or width < 1:
            return
        share = self.scroll_y / max(1, len(self.lines)) if self._width else None
        self._width, self.lines = width, self.page(width)
        self.virtual_size = Size(width, len(self.lines))
        top = self._start() if share is None else share * len(self.lines)
        self.scroll_to(y=top, animate=False, force=True)
        # A scrollbar that is only now appearing has not been told.
        self.call_after_refresh(self.watch_scroll_y, self.scroll_y, self.scroll_y)
        self.refresh()

    def _start(self) -> int:
        if self.start_at == END:
            return len(self.lines)
        found = (row for row, line in enumerate(self.lines) if self.start_at in line.plain)
        return next(found, 0) - self.size.height // 3

    def render_line(self, y: int) -> Strip:
        row = y + self.scroll_offset.y
        line = highlighted(self, self.lines[row], row) if row < len(self.lines) else Content()
        strip = pen_for(self, self.visual_style).draw(line, self.size.width)
        return strip.apply_offsets(0, row)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        return selected(selection, self.lines)
