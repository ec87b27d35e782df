"""A sentence being typed.

Textual's Input needs the focus, and keys typed before the focus arrives go elsewhere. This is fed
by the same handler as every other key, so no keystroke meant for it can ever land on a choice.
"""

import re

from textual.content import Content

from expedition.content.text import clean
from expedition.tui.widgets.canvas import wrapped


class Editor:
    def __init__(
        self, text: str = "", opening: str = "", placeholder: str = "", lead_in: str = ""
    ) -> None:
        """An opening becomes part of the words. A lead-in only shows how they should go on."""
        self.text, self.at = text, len(text)
        self.opening, self.placeholder, self.lead_in = opening, placeholder, lead_in

    @property
    def words(self) -> str:
        """The whole sentence, or nothing if nothing has been typed."""
        return f"{self.opening} {self.text.strip()}".strip() if self.text.strip() else ""

    def insert(self, typed: str) -> None:
        # The guards keep `clean` from trimming spaces that are meant.
        typed = clean(f"|{typed}|")[1:-1]
        self.text = self.text[: self.at] + typed + self.text[self.at :]
        self.at += len(typed)

    def press(self, key: str, character: str | None) -> None:
        before, after = self.text[: self.at], self.text[self.at :]
        moves = {"left": self.at - 1, "right": self.at + 1, "home": 0, "end": len(self.text)}
        moves |= {"ctrl+a": 0, "ctrl+e": len(self.text)}
        cuts = {
            "backspace": before[:-1],
            "ctrl+w": re.sub(r"\S*\s*$", "", before, count=1),
            "ctrl+u": "",
        }
        if key in moves:
            self.at = max(0, min(len(self.text), moves[key]))
        elif key == "backspace" and not self.text:
            # Backing past the start takes over the set-up too.
            self.text, self.at, self.opening = self.opening, len(self.opening), ""
        elif key in cuts:
            self.text, self.at = cuts[key] + after, len(cuts[key])
        elif key == "delete":
            self.text = before + after[1:]
        elif character is not None:
            self.insert(character)

    def draw(self, width: int, rows: int) -> list[Content]:
        """So many lines, ending near the cursor."""
        start = max(0, self.at - width * rows * 2)
        before = Content.assemble(
            (f"{self.opening or self.lead_in} ".lstrip(), "$quiet"), self.text[start : self.at]
        )
        after = (
            Content(self.text[self.at : self.at + width])
            if self.text
            else Content.styled(self.placeholder, "italic $quiet")
        )
        lines = wrapped(before + Content.styled("▌", "bold $primary") + after, width - 2)
        cursor = max(index for index, line in enumerate(lines) if "▌" in line.plain)
        lines = lines[max(0, cursor + 1 - rows) :][:rows]
        return [line.pad_left(2) for line in lines] + [Content()] * (rows - len(lines))
