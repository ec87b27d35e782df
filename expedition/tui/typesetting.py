"""Setting text in lines of a given width.

Text only ever reaches the screen as Content, which is never parsed as markup.
"""

import re
from functools import cache

from textual.content import Content
from textual.style import Style

# A window of fewer columns has the narrow layout, whose rows are tall enough for a finger.
NARROW = 80
# With so many, the members stand beside the story, and then the map does too.
WIDE, GRAND = 116, 176


def clickable(content: Content, key: str) -> Content:
    return content.stylize(_pressing(key))


@cache
def _pressing(key: str) -> Style:
    return Style.from_meta({"press": key})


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
    if "\n" not in content.plain:
        if content.cell_length <= width:
            return [content]
        if content.plain.isascii():
            return _wrapped_by_count(content, max(4, width))
    return [line.rstrip() for line in content.wrap(max(4, width))] or [Content()]


def _wrapped_by_count(content: Content, width: int) -> list[Content]:
    """Where every character is one cell wide, this is several times quicker than Textual."""
    lines = re.finditer(rf"\S.{{0,{width - 1}}}(?<=\S)(?= |$)|\S{{{width}}}", content.plain)
    return [content[line.start() : line.end()] for line in lines] or [Content()]


def spaced(text: str, width: int) -> str:
    """L E T T E R - S P A C E D, if there is room."""
    return " ".join(text) if len(text) * 2 <= width else text


def rule(width: int, title: Content | None = None, line: str = "─") -> Content:
    if title is None:
        return Content.styled(line * width, "$rule")
    title = fit(title, min(title.cell_length, width - 6))
    rest = line * (width - title.cell_length - 4)
    return Content.assemble((f"{line * 2} ", "$rule"), title, (f" {rest}", "$rule"))


def plate(lines: list[Content], width: int, inner: int) -> list[Content]:
    """Lines centred in a double border, itself centred."""
    inner = min(inner, width - 2)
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
