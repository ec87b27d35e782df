"""Dice and the hourglass, drawn in characters."""

from functools import lru_cache
from math import ceil

from textual.content import Content

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


@lru_cache(maxsize=128)
def die(face: int, *, large: bool, chosen: bool, over: str = "", under: str = "") -> list[Content]:
    """`over` and `under` are a few characters set into its top and bottom edges."""
    rows = [f" {row} " for row in _PIPS[face]] if large else [f" {face} "]
    across, side, corners = ("═", "║", "╔╗╚╝") if chosen else ("─", "│", "╭╮╰╯")
    edge = "bold $primary" if chosen else "$quiet"

    def border(left: str, note: str, right: str) -> Content:
        return Content.styled(f"{left}{note.center(len(rows[0]), across)}{right}", edge)

    body = [
        Content.assemble((side, edge), (row, "bold $pip on $die"), (side, edge)) for row in rows
    ]
    return [border(corners[0], over, corners[1]), *body, border(corners[2], under, corners[3])]


def hourglass(left: float, falling: int | None, *, large: bool) -> list[Content]:
    """`left` is the share of sand still to run. While it runs, `falling` counts the frames."""
    widths = (3, 5) if large else (3,)
    upper, lower = _heaped(widths, left), _heaped(widths[::-1], 1 - left)
    stream = " " if falling is None or not left else "┊·"[falling % 2]
    rows = [("╲", sand, "╱") for sand in reversed(upper)]
    rows += [(")", stream, "("), *(("╱", sand, "╲") for sand in reversed(lower))]
    return [
        Content.assemble((a, "$quiet"), (sand, "$primary"), (b, "$quiet")).pad_left(
            (5 - len(sand)) // 2
        )
        for a, sand, b in rows
    ]


def _heaped(widths: tuple[int, ...], share: float) -> list[str]:
    """A bulb's rows from the bottom up, filled with a share of the sand."""
    grains, rows = share * sum(widths), []
    for width in widths:
        rows.append(" ▁▂▃▄▅▆▇█"[ceil(8 * max(0, min(1, grains / width)))] * width)
        grains -= width
    return rows


def bar(width: int, *parts: tuple[float, str, str]) -> Content:
    """Each part is how far along it ends, from 0 to 1, with its character and style."""
    drawn = Content()
    for end, character, style in (*parts, (1.0, "░", "$rule")):
        cells = round(width * max(0.0, min(1.0, end))) - drawn.cell_length
        drawn += Content.styled(character * max(0, cells), style)
    return drawn
