"""A widget that draws itself as lines, and turns a click into the key that does the same."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from expedition.tui.messages import Pressed
from expedition.tui.widgets.lines import Lines


class Tappable:
    """To Textual a drag within one widget is a click. Here it is not."""

    _down_at: Offset | None = None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._down_at = event.screen_offset

    def on_click(self, event: events.Click) -> None:
        event.stop()
        event.prevent_default()
        if event.screen_offset == self._down_at:
            self.tapped(event)

    def tapped(self, event: events.Click) -> None:
        raise NotImplementedError


class Canvas(Tappable, Widget):
    """It may have padding, but no border."""

    ALLOW_SELECT = False
    auto_links = reactive(False)
    # A canvas never scrolls. Left as it is, this has every change of size drawn a second time.
    virtual_size = reactive(Size(0, 0), repaint=False)

    def draw(self, width: int, height: int) -> Iterable[Content]:
        raise NotImplementedError

    def tapped(self, event: events.Click) -> None:
        self.post_message(Pressed(event.style.meta.get("press", "")))

    @cached_property
    def _drawn(self) -> Lines:
        return Lines()

    def render(self) -> Lines:
        width, height = self.size
        self._drawn.show(self.draw(width, height) if width and height else (), self.app.theme)
        return self._drawn

    def render_lines(self, crop: Region) -> list[Strip]:
        """`Lines` has done the padding, so a line that has only moved keeps its filtered cells."""
        strips = [Widget.render_line(self, row) for row in crop.line_range]
        _, background = self.background_colors
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, background) for strip in strips]
        return [strip.crop(*crop.column_span) for strip in strips]


class Caption(Canvas):
    """Lines that are set already. It is as tall as they are."""

    lines: Sequence[Content] = ()

    def show(self, lines: Sequence[Content]) -> None:
        if [(a.plain, a.spans) for a in lines] != [(b.plain, b.spans) for b in self.lines]:
            self.lines, self.styles.height = lines, len(lines)
            self.refresh()

    def draw(self, width: int, height: int) -> Iterable[Content]:
        return self.lines
