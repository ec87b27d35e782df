"""Selecting and copying from a widget that sets its own lines."""

import re

from textual.content import Content
from textual.selection import Selection
from textual.widget import Widget


def highlighted(widget: Widget, line: Content, row: int) -> Content:
    selection = widget.text_selection
    if selection is None or (span := selection.get_span(row)) is None:
        return line
    return line.stylize("reverse", span[0], len(line) if span[1] == -1 else span[1])


def selected(selection: Selection, lines: list[Content]) -> tuple[str, str]:
    """A hanging line is joined to the one before, as the prose was written."""
    text = selection.extract("\n".join(line.plain.rstrip() for line in lines) + "\n")
    return re.sub(r" {2,}", " ", re.sub(r"\n(?: {3,}| (?! ))", " ", text)).strip(), "\n"
