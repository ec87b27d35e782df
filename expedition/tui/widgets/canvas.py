"""A widget that draws itself as lines, and turns a click into the key that does the same."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Self

from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from expedition.tui.messages import Pressed
from expedition.tui.widgets.lines import Pen, pen_for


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
    stands_for = ""  # the key that a click is taken for, where its line names none
    _strips: list[Strip] | None = None
    _pen: Pen | None = None
    _drawn_at = Size()

    def draw(self, width: int, height: int) -> Iterable[Content]:
        raise NotImplementedError

    def tapped(self, event: events.Click) -> None:
        self.post_message(Pressed(event.style.meta.get("press", self.stands_for)))

    def refresh(self, *regions: Region, **how: bool) -> Self:
        self._strips = None
        return super().refresh(*regions, **how)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips = self._pen = None

    def render_lines(self, crop: Region) -> list[Strip]:
        size = self.outer_size
        if self._strips is None or size != self._drawn_at:
            self._strips, self._drawn_at = self._draw_strips(size), size
        strips = self._strips[crop.y : crop.bottom]
        whole = crop.width == size.width
        return strips if whole else [strip.crop(*crop.column_span) for strip in strips]

    def _draw_strips(self, size: Size) -> list[Strip]:
        padding = self.styles.padding
        width, height = max(0, size.width - padding.width), size.height - padding.height
        lines = [Content()] * padding.top
        lines += islice(self.draw(width, height), height) if width and height > 0 else ()
        lines += [Content()] * (size.height - len(lines))
        pen = self._pen = self._pen or pen_for(self, self.visual_style)
        strips = [pen.draw(line, width, padding.left, padding.right) for line in lines]
        for line_filter in self.get_line_filters():
            _, background = self.background_colors
            strips = [strip.apply_filter(line_filter, background) for strip in strips]
        return strips


class Caption(Canvas):
    """Lines that are set already. It is as tall as they are."""

    lines: Sequence[Content] = ()

    def show(self, lines: Sequence[Content]) -> None:
        if [(a.plain, a.spans) for a in lines] != [(b.plain, b.spans) for b in self.lines]:
            self.lines, self.styles.height = lines, len(lines)
            self.refresh()

    def draw(self, width: int, height: int) -> Iterable[Content]:
        return self.lines
