"""The title plate."""

from collections.abc import Sequence

from textual.content import Content

from expedition.tui.screens.ask import Choose
from expedition.tui.widgets.canvas import centred, plate
from expedition.tui.widgets.keys import Key
from expedition.tui.widgets.menu import Option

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


def title_plate(width: int, *, plainly: bool) -> list[Content]:
    name = ["  ".join(_LETTERS[letter][row] for letter in "EXPEDITION") for row in range(3)]
    name = ["", "   ".join("EXPEDITION"), ""] if plainly else name
    lines = [
        Content.styled(
            "T H E   C O M M I T T E E   W I L L   N O W   H E A R   O F   T H E", "$quiet"
        ),
        Content(),
        *(Content.styled(row, "bold $primary") for row in name),
        Content.styled(
            "Everyone got there and back. The question is who gets the credit.", "italic"
        ),
    ]
    return plate(lines, width, 72)


class Title(Choose):
    def __init__(self, options: Sequence[Option], cursor: int = 0) -> None:
        super().__init__("", options, cursor)
        self.keys = [Key("↑↓", "move"), Key("enter", "choose"), Key("q", "leave")]

    def draw(self, width: int, height: int) -> list[Content]:
        plainly = self.club.settings.ascii or self.club.lacks_unicode
        top = [*title_plate(width, plainly=plainly), Content()]
        menu = [centred(line, width) for line in self.menu.draw(30, height - len(top) - 2)]
        about = [centred(line[4:], width) for line in self.menu.about(width)]
        return [*top, *menu, Content(), *about]

    def press(self, key: str) -> None:
        if key != "escape":
            super().press(key)
