"""A list of options with a cursor. It is a model that draws; its owner feeds it keys."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from expedition.tui.widgets.canvas import apart, clickable, fit, wrapped


class Option(NamedTuple):
    text: str
    detail: str = ""
    about: str = ""
    key: str = ""  # in place of its number
    tag: str = ""  # a narrow first column, in place of either


class Menu:
    def __init__(self, options: Sequence[Option], cursor: int = 0) -> None:
        self.options, self.cursor = options, cursor
        own = {option.key for option in options}
        numbered = not any(key.isdigit() for key in own)
        self.keys = [
            option.key or (str(index + 1) if numbered and index < 9 and not option.tag else "")
            for index, option in enumerate(options)
        ]

    def steer(self, key: str) -> bool:
        """Move the cursor, if the key is one that does."""
        if key.startswith("over:"):
            self.cursor = min(int(key[5:]), len(self.options) - 1)
        elif key.startswith("wheel:"):
            step = 1 if key == "wheel:down" else -1
            self.cursor = max(0, min(len(self.options) - 1, self.cursor + step))
        elif key in ("up", "down"):
            self.cursor = (self.cursor + (1 if key == "down" else -1)) % len(self.options)
        else:
            return False
        return True

    def chosen_by(self, key: str) -> int | None:
        if key == "enter":
            return self.cursor
        if key.startswith("row:") and int(key[4:]) < len(self.options):
            return int(key[4:])
        return self.keys.index(key) if key and key in self.keys else None

    @property
    def has_about(self) -> bool:
        return any(option.about for option in self.options)

    def about(self, width: int, most: int = 2) -> list[Content]:
        """As tall for every option, so that moving the cursor moves nothing else."""
        notes = [
            wrapped(option.about, width - 4, "italic $quiet")[:most] for option in self.options
        ]
        rows = max(map(len, notes)) if self.has_about else 0
        return [line.pad_left(4) for line in (notes[self.cursor] + [Content()] * rows)[:rows]]

    def draw(self, width: int, most: int) -> list[Content]:
        """At most so many lines, scrolled to keep the cursor among them."""
        rows = [self._row(index, width) for index in range(len(self.options))]
        first, last = self.cursor, self.cursor + 1
        if sum(map(len, rows)) <= most:
            return [line for row in rows for line in row]

        def fits(start: int, end: int) -> bool:
            return start >= 0 and end <= len(rows) and sum(map(len, rows[start:end])) < most

        while fits(first - 1, last) or fits(first, last + 1):
            upward = fits(first - 1, last) and (
                self.cursor - first < last - self.cursor or not fits(first, last + 1)
            )
            first, last = (first - 1, last) if upward else (first, last + 1)
        more = Content("  ").join(
            clickable(Content.styled(f"{arrow} {count} more", "$quiet"), f"over:{index}")
            for arrow, count, index in (("↑", first, first - 1), ("↓", len(rows) - last, last))
            if count
        )
        lines = [line for row in rows[first:last] for line in row][: most - 1]
        return [*lines, *[Content()] * (most - 1 - len(lines)), more.pad_left(4)]

    def _row(self, index: int, width: int) -> list[Content]:
        option, chosen = self.options[index], index == self.cursor
        lead = option.tag or f"{self.keys[index].upper():1}"
        margin = Content.assemble(
            ("▸ " if chosen else "  ", "bold $primary"), (f"{lead} ", "$primary")
        )
        room = width - margin.cell_length
        detail = Content.styled(f"  {option.detail} " if option.detail else "", "$quiet")
        text = Content.styled(option.text, "bold" if chosen else "")
        lines = wrapped(text, room)
        if lines[-1].cell_length + detail.cell_length > room:
            lines.append(Content())
        lines[-1] = apart(lines[-1], detail, room)
        lines = [margin + lines[0], *(line.pad_left(margin.cell_length) for line in lines[1:])]
        ground = "on $surface" if chosen else ""
        return [
            clickable(fit(line, width).stylize_before(ground), f"row:{index}") for line in lines
        ]
