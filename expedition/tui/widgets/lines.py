"""Turning a widget's lines into terminal cells, and doing it again only for lines that are new.

Textual's own way styles, pads and filters every line afresh, and gives each run of text a style of
its own so that it can be selected. That would be most of the time between a key and its answer.
"""

from collections.abc import Callable, Hashable, Iterable

from rich.segment import Segment
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Spacing
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual


class Lines(Visual):
    """Lines that are clipped and padded, and never wrapped. One lasts as long as its widget."""

    def __init__(self) -> None:
        self._lines: list[Content] = []
        self._theme = ""
        self._last_frame: dict[Hashable, Strip] = {}

    def show(self, lines: Iterable[Content], theme: str) -> None:
        self._theme = theme
        self._lines = [
            part
            for line in lines
            for part in (line.split(allow_blank=True) if "\n" in line.plain else [line])
        ]

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        known, self._last_frame = self._last_frame, {}
        padding = options.rules.get("padding") or Spacing()
        blanks = [Content()] * ((height or 0) - len(self._lines) + padding.bottom)
        strips = []
        for line in [*[Content()] * padding.top, *self._lines[:height], *blanks]:
            key = (line.plain, tuple(line.spans), width, style, self._theme)
            if key not in known:
                known[key] = _padded(
                    strip_of(line, width, style, options.get_style), padding, style
                )
            self._last_frame[key] = known[key]
            strips.append(known[key])
        return strips

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._lines)


def strip_of(
    line: Content, width: int, base: Style, parse: Callable[[str | Style], Style]
) -> Strip:
    runs = line.expand_tabs().render(base, end="", parse_style=parse)
    segments = [Segment(text, (base + style).rich_style) for text, style in runs if text]
    return Strip(Segment.adjust_line_length(segments, width, base.rich_style), width)


def _padded(strip: Strip, padding: Spacing, base: Style) -> Strip:
    left, right = (Strip.blank(cells, base.rich_style) for cells in (padding.left, padding.right))
    return Strip.join([left, strip, right])
