"""A widget that draws itself as lines, and turns a click into the key that does the same."""

from collections.abc import Iterable
from functools import cached_property

from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from expedition.tui.widgets.lines import Lines


class Pressed(Message):
    """A click, as a key's name or a command such as `row:2`."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key


class Canvas(Widget):
    """Text only ever reaches the screen as Content, which is never parsed as markup.

    A canvas may have padding, but no border.
    """

    ALLOW_SELECT = False
    auto_links = reactive(False)
    # A canvas never scrolls. Left as it is, this has every change of size drawn a second time.
    virtual_size = reactive(Size(0, 0), repaint=False)

    def draw(self, width: int, height: int) -> Iterable[Content]:
        raise NotImplementedError

    @cached_property
    def _drawn(self) -> Lines:
        return Lines()

    def render(self) -> Lines:
        width, height = self.size
        self._drawn.show(self.draw(width, height) if width and height else (), self.app.theme)
        return self._drawn

    def render_lines(self, crop: Region) -> list[Strip]:
        """`Lines` has done the padding, so a line that has only moved keeps its filtered cells."""
        strips = [self.render_line(row) for row in crop.line_range]
        _, background = self.background_colors
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, background) for strip in strips]
        return [strip.crop(*crop.column_span) for strip in strips]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(Pressed(event.style.meta.get("press", "click")))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (key := event.style.meta.get("press", "")).startswith("row:"):
            self.post_message(Pressed(key.replace("row", "over")))

    def scroll_lines(self, lines: int) -> None:
        """The wheel steers a menu, unless the widget has something of its own to scroll."""
        self.post_message(Pressed("wheel:down" if lines > 0 else "wheel:up"))

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.scroll_lines(-2)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.scroll_lines(2)


def clickable(content: Content, key: str) -> Content:
    return content.stylize(Style.from_meta({"press": key}))


def fit(content: Content | str, width: int) -> Content:
    """Exactly so wide, padded or shortened."""
    content = Content(content) if isinstance(content, str) else content
    if content.cell_length > width:
        content = content.truncate(max(0, width - 1)) + Content("…")
    return content.pad_right(max(0, width - content.cell_length))


def centred(content: Content, width: int) -> Content:
    return content.pad_left(max(0, (width - content.cell_length) // 2))


def apart(left: Content, right: Content, width: int) -> Content:
    return fit(left, max(0, width - right.cell_length)) + right


def wrapped(text: Content | str, width: int, style: str = "") -> list[Content]:
    content = Content.styled(text, style) if isinstance(text, str) else text
    return [line.rstrip() for line in content.wrap(max(4, width))] or [Content()]


def rule(width: int, title: Content | None = None, line: str = "─") -> Content:
    if title is None:
        return Content.styled(line * width, "$rule")
    title = fit(title, min(title.cell_length, width - 6))
    rest = line * (width - title.cell_length - 4)
    return Content.assemble((f"{line * 2} ", "$rule"), title, (f" {rest}", "$rule"))


def plate(lines: list[Content], width: int, inner: int) -> list[Content]:
    """Lines centred in a double border, itself centred."""
    side = Content.styled("║", "$primary")
    top, bottom = (
        Content.styled(f"{left}{' ◆ '.center(inner, '═')}{right}", "$primary")
        for left, right in ("╔╗", "╚╝")
    )
    body = [side + fit(centred(line, inner), inner) + side for line in lines]
    return [centred(line, width) for line in (top, *body, bottom)]


def side_by_side(left: list[Content], right: list[Content], left_width: int) -> list[Content]:
    rows = max(len(left), len(right))
    left, right = ([*lines, *[Content()] * (rows - len(lines))] for lines in (left, right))
    return [fit(a, left_width) + b for a, b in zip(left, right, strict=True)]
