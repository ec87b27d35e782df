"""Dice and the hourglass, drawn in characters."""

from textual.content import Content

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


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


def hourglass(left: float, bulb: int, falling: int | None) -> list[Content]:
    """`left` is the share of sand still to run, in bulbs so many rows tall.

    While it runs, `falling` counts the frames.
    """
    widths = [2 * row + 1 for row in range(bulb)]
    grains = sum(widths)
    above = min(grains, -int(-left * grains // 1))
    upper, lower = _heaped(widths, above), _heaped(widths[::-1], grains - above)
    stream = "░" if falling is None or not above else "┊·"[falling % 2]
    glass = [("╲", row, "╱") for row in reversed(upper)]
    glass += [
        ("╱", row.replace(" ", stream) if len(row) == 1 and falling is not None else row, "╲")
        for row in reversed(lower)
    ]
    size = widths[-1] + 2
    cap = Content.styled("═" * size, "$primary")
    rows = [
        Content.assemble((a, "$quiet"), (sand, "$primary"), (b, "$quiet")) for a, sand, b in glass
    ]
    return [cap, *(row.pad_left((size - row.cell_length) // 2) for row in rows), cap]


def _heaped(widths: list[int], grains: int) -> list[str]:
    """Rows from the bottom up, filled with so many grains."""
    rows = []
    for width in widths:
        share = max(0, min(width, grains))
        rows.append(" ▂▄▆█"[-(-4 * share // width)] * width)
        grains -= width
    return rows


def bar(width: int, *parts: tuple[float, str, str]) -> Content:
    """Each part is how far along it ends, from 0 to 1, with its character and style."""
    drawn = Content()
    for end, character, style in (*parts, (1.0, "░", "$rule")):
        cells = round(width * max(0.0, min(1.0, end))) - drawn.cell_length
        drawn += Content.styled(character * max(0, cells), style)
    return drawn
