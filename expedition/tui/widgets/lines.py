"""Turning lines into terminal cells, and doing it again only for lines that are new.

Textual's own way styles, pads and filters every line afresh, and gives each run of text a style of
its own so that it can be selected. That would be most of the time between a key and its answer.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.content import Content, Span
from textual.selection import Selection
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget


class Pen:
    """Draws on one background, in one theme."""

    def __init__(self, base: Style, parse: Callable[[str], Style]) -> None:
        self._base, self._parse = base, parse
        self._inks: dict[tuple[str | Style, ...], RichStyle] = {}

    def ink(self, styles: tuple[str | Style, ...] = ()) -> RichStyle:
        if (ink := self._inks.get(styles)) is None:
            parsed = (self._parse(each) if isinstance(each, str) else each for each in styles)
            ink = self._inks[styles] = sum(parsed, self._base).rich_style
        return ink

    def draw(self, line: Content, width: int, left: int = 0, right: int = 0) -> Strip:
        """Clipped or filled out to the width, between margins."""
        return _drawn(self, line.plain, tuple(line.spans), width, left, right)


def pen_for(widget: Widget, base: Style) -> Pen:
    return _pen(base, widget.app.theme, widget.app.stylesheet.parse_style)


@lru_cache(maxsize=16)
def _pen(base: Style, theme: str, parse: Callable[[str], Style]) -> Pen:
    return Pen(base, parse)


@lru_cache(maxsize=256)
def _drawn(
    pen: Pen, text: str, spans: tuple[Span, ...], width: int, left: int, right: int
) -> Strip:
    text, blank = text.replace("\n", " ").replace("\t", " "), pen.ink()
    edges = sorted({0, len(text), *(min(at, len(text)) for span in spans for at in span[:2])})
    runs = [
        Segment(
            text[start:end], pen.ink(tuple([s.style for s in spans if s.start <= start < s.end]))
        )
        for start, end in pairwise(edges)
    ]
    if (spare := width - cell_len(text)) < 0:
        runs, spare = Segment.adjust_line_length(runs, width), 0
    padded = [Segment(" " * left, blank), *runs, Segment(" " * (spare + right), blank)]
    return Strip([run for run in padded if run.text], left + width + right)


# Selecting and copying


def highlighted(widget: Widget, line: Content, row: int) -> Content:
    selection = widget.text_selection
    if selection is None or (span := selection.get_span(row)) is None:
        return line
    return line.stylize("reverse", span[0], len(line) if span[1] == -1 else span[1])


def selected(selection: Selection, lines: list[Content]) -> tuple[str, str]:
    """A hanging line is joined to the one before, as the prose was written."""
    text = selection.extract("\n".join(line.plain.rstrip() for line in lines) + "\n")
    return re.sub(r" {2,}", " ", re.sub(r"\n(?: {3,}| (?! ))", " ", text)).strip(), "\n"
