"""Screens that put one question: a choice from a list, or a few typed words."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from textual.app import ComposeResult
from textual.content import Content

from expedition.tui.screens.base import ClubScreen
from expedition.tui.widgets.canvas import Canvas, rule, wrapped
from expedition.tui.widgets.editor import Editor
from expedition.tui.widgets.keys import Key, KeyLine
from expedition.tui.widgets.menu import Menu, Option

T = TypeVar("T")
Drawing = Callable[[int, int], Iterable[Content]]


class Card(Canvas):
    """A column of comfortable width, in the middle of the window."""

    DEFAULT_CSS = "Card { width: 100%; max-width: 88; height: 100%; padding: 0 2; }"

    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self.drawing = drawing

    def draw(self, width: int, height: int) -> Iterable[Content]:
        lines = list(self.drawing(width, height))
        return [Content()] * max(0, (height - len(lines)) * 2 // 5) + lines


class CardScreen(ClubScreen[T]):
    DEFAULT_CSS = "CardScreen { align-horizontal: center; }"

    def __init__(self, heading: str, note: str, keys: Sequence[Key]) -> None:
        super().__init__()
        self.heading, self.note, self.keys = heading, note, keys
        self.card = Card(self.draw)

    def compose(self) -> ComposeResult:
        yield self.card
        yield KeyLine(self.keys)

    def draw(self, width: int, height: int) -> list[Content]:
        note = [*wrapped(self.note, width)[:6], Content()] if self.note else []
        return [rule(width, Content.styled(self.heading, "bold $primary"), "═"), Content(), *note]

    def redraw(self) -> None:
        self.card.refresh()


class Choose(CardScreen[int | None]):
    """Hands back the index of an option, or None for Esc."""

    def __init__(
        self, heading: str, options: Sequence[Option], cursor: int = 0, note: str = ""
    ) -> None:
        super().__init__(
            heading, note, [Key("↑↓", "move"), Key("enter", "choose"), Key("escape", "back")]
        )
        self.menu = Menu(options, cursor)

    def draw(self, width: int, height: int) -> list[Content]:
        top, about = self.draw_top(width, height), self.menu.about(width, 4)
        return [*top, *self.menu.draw(width, height - len(top) - len(about) - 1), Content(), *about]

    def draw_top(self, width: int, height: int) -> list[Content]:
        return super().draw(width, height)

    def press(self, key: str) -> None:
        if self.menu.steer(key):
            self.redraw()
        elif key == "escape":
            self.dismiss(None)
        elif (index := self.menu.chosen_by(key)) is not None:
            self.chosen(index)

    def chosen(self, index: int) -> None:
        self.dismiss(index)


class Write(CardScreen[str | None]):
    """Hands back words that pass `check`, which raises ValueError to say what would be right."""

    def __init__(
        self,
        heading: str,
        check: Callable[[str], object],
        text: str = "",
        note: str = "",
        default: str = "",
    ) -> None:
        super().__init__(heading, note, [Key("enter", "done"), Key("escape", "back")])
        self._editor, self.check, self.complaint = Editor(text, placeholder=default), check, ""

    @property
    def editor(self) -> Editor:
        return self._editor

    def draw(self, width: int, height: int) -> list[Content]:
        complaint = [*wrapped(self.complaint, width, "bold $error"), Content()][:2]
        return [*super().draw(width, height), *self.editor.draw(width, 2), *complaint]

    def press(self, key: str) -> None:
        if key == "escape":
            self.dismiss(None)
            return
        words = self.editor.words or self.editor.placeholder
        try:
            self.check(words)
        except ValueError as refusal:
            self.complaint = str(refusal)
            self.redraw()
        else:
            self.dismiss(words)
