"""The title plate."""

from collections.abc import Sequence

from textual.content import Content

from expedition.host.asking import Label
from expedition.tui.screens.ask import Choose
from expedition.tui.typesetting import centred, plate, spaced, wrapped
from expedition.tui.widgets.keys import Key
from expedition.tui.widgets.menu import Rows

_LETTERS = {
    "E": ("█▀▀▀", "█▀▀ ", "▀▀▀▀"),
    "X": ("▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"),
    "P": ("█▀▀▄", "█▄▄▀", "▀   "),
    "D": ("█▀▀▄", "█  █", "▀▀▀ "),
    "I": ("█", "█", "▀"),
    "T": ("▀▀█▀▀", "  █  ", "  ▀  "),
    "O": ("▄▀▀▀▄", "█   █", " ▀▀▀ "),
    "N": ("█▄  █", "█ ▀▄█", "▀   ▀"),
}
MENU_WIDTH, PLATE_WIDTH = 30, 72
_HERALD = "THE COMMITTEE WILL NOW HEAR OF THE"
_MOTTO = "Everyone got there and back. The question is who gets the credit."


def title_plate(width: int, *, plainly: bool) -> list[Content]:
    inner = min(PLATE_WIDTH, width - 2)
    name = ["", *("  ".join(_LETTERS[letter][row] for letter in "EXPEDITION") for row in range(3))]
    if inner < PLATE_WIDTH:
        name = ["  ".join("EXPEDITION")]
    elif plainly:
        name = ["", "", "   ".join("EXPEDITION"), ""]
    lines = [
        Content.styled(spaced(_HERALD, inner), "$quiet"),
        *(Content.styled(row, "bold $primary") for row in name),
        *wrapped(_MOTTO, inner, "italic"),
    ]
    return plate(lines, width, inner)


class Title(Choose):
    keys = (Key("↑↓", "move"), Key("enter", "choose"), Key("q", "leave"))

    def __init__(self, options: Sequence[Label], cursor: int = 0) -> None:
        super().__init__("", options, cursor)

    def draw_top(self, width: int) -> list[Content]:
        return [*title_plate(width, plainly=self.shell.plainly), *[Content()] * (not self.narrow)]

    def set_options(self, width: int, most: int) -> Rows:
        self.menu.styles.margin = (0, (width - MENU_WIDTH) // 2)
        notes = [
            [centred(line, width) for line in wrapped(option.about, width, "italic $quiet")[:2]]
            for option in self.options
        ]
        rows = super().set_options(MENU_WIDTH, most)._replace(notes=notes)
        return rows if self.narrow else rows.spaced()

    def action_back(self) -> None:
        """There is nowhere to go back to."""
