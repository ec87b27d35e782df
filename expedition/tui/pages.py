"""The reference pages, as lines for a Reader."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from textual.content import Content

from expedition.tui.screens.reader import Page
from expedition.tui.typesetting import fit, wrapped


def markdown(text: str) -> Page:
    return partial(_markdown, text)


def _markdown(text: str, width: int) -> list[Content]:
    """Our own rules page, through Rich, whose tables and lists wrap to any width."""
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.text import Text
    from rich.theme import Theme

    plain = {
        f"markdown.{name}": "bold"
        for name in ("h1", "h2", "h3", "code", "item.bullet", "item.number", "table.header")
    }
    console = Console(width=width, theme=Theme(plain | {"markdown.table.border": "none"}))
    rows = console.render_lines(Markdown(re.sub(r"\A# .*\n", "", text)))
    return [
        Content.from_rich_text(Text.assemble(*((s.text, s.style or "") for s in row)))
        for row in rows
    ]


def _hanging(text: Content, width: int) -> list[Content]:
    first, *rest = wrapped(text, width - 2)
    return [first, *(line.pad_left(2) for line in rest)]


def sections(found: Sequence[tuple[str, list[str]]]) -> Page:
    def page(width: int) -> list[Content]:
        lines = []
        for heading, texts in found:
            lines += [Content(), *[Content.styled(heading, "bold $primary")] * bool(heading)]
            lines += [line for text in texts for line in _hanging(Content(text), width)]
        return lines

    return page


def labelled(rows: Sequence[tuple[Content, str]], margin: int) -> Page:
    """Each row's text hangs beside its label, or runs on from it in a narrow window."""

    def page(width: int) -> list[Content]:
        lines = []
        for label, text in rows:
            if width < 3 * margin:
                lines += _hanging(Content.assemble(label, "  " * bool(label), text), width)
                continue
            first, *rest = wrapped(text, width - margin)
            lines += [
                fit(label, margin - 1) + first.pad_left(1),
                *(line.pad_left(margin) for line in rest),
            ]
        return lines

    return page


def facts(sentences: Iterable[str], margin: int = 16) -> Page:
    """Sentences of the form "Label: text" are set in two columns."""
    rows = []
    for sentence in sentences:
        label, colon, text = sentence.partition(": ")
        headed = colon and len(label) < margin
        rows.append(
            (Content.styled(label if headed else "", "$primary"), text if headed else sentence)
        )
    return labelled(rows, margin)
