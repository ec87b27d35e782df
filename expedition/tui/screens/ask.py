"""Screens that put one question: a choice from a list, or a few typed words."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content

from expedition.host.asking import Label
from expedition.tui.hotkeys import MENU_KEYS, bind
from expedition.tui.screens.base import BaseScreen
from expedition.tui.typesetting import rule, wrapped
from expedition.tui.widgets.canvas import Canvas, Caption
from expedition.tui.widgets.keys import Key, KeyLine
from expedition.tui.widgets.menu import Menu, Rows, set_rows

if TYPE_CHECKING:
    from expedition.tui.widgets.editor import Editor

T = TypeVar("T")
Drawing = Callable[[int, int], Iterable[Content]]
CARD_WIDTH = 88
WRITTEN_LENGTH = 200


def headed(heading: str, note: str, width: int) -> list[Content]:
    title = Content.styled(heading, "bold $primary")
    fits = title.cell_length <= width - 6
    top = [rule(width, title, "═")] if fits else [*wrapped(title, width)[:3], rule(width, line="═")]
    return [*top, Content(), *([*wrapped(note, width)[:8], Content()] if note else [])]


class Card(Canvas):
    """A column of comfortable width, in the middle of the window."""

    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self.drawing = drawing

    def draw(self, width: int, height: int) -> Iterable[Content]:
        lines = list(self.drawing(width, height))
        return [Content()] * max(0, (height - len(lines)) * 2 // 5) + lines


class CardScreen(BaseScreen[T]):
    """A notice that draws itself."""

    reads_letters = True

    def __init__(self, heading: str, note: str, keys: Sequence[Key]) -> None:
        super().__init__()
        self.heading, self.note, self.keys = heading, note, keys
        self.card = Card(self.draw)

    def compose(self) -> ComposeResult:
        yield self.card
        yield KeyLine(self.keys)

    def draw(self, width: int, height: int) -> list[Content]:
        return headed(self.heading, self.note, width)

    def redraw(self) -> None:
        self.card.refresh()


def card_width(screen: BaseScreen[Any]) -> int:
    return min(CARD_WIDTH, screen.app.size.width) - (2 if screen.narrow else 4)


class Choose(BaseScreen[int | None]):
    """Hands back the index of an option, or None for Esc."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *MENU_KEYS,
        bind("t", "word"),
        bind("enter", "choose"),
        bind("escape", "back"),
    ]
    keys: Sequence[Key] = (Key("↑↓", "move"), Key("enter", "choose"), Key("escape", "back"))

    def __init__(
        self,
        heading: str,
        options: Sequence[Label],
        cursor: int = 0,
        note: str = "",
        *,
        worded: Sequence[int] = (),
    ) -> None:
        """On the `worded` rows, T chooses too, and sets `wording`."""
        super().__init__()
        self.heading, self.note, self.top = heading, note, Caption()
        self.options, self.menu, self._first_cursor = options, Menu(), cursor
        self._worded, self.wording = worded, False
        if worded:
            self.keys = (*self.keys[:-1], Key("t", "own words"), self.keys[-1])

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def draw_top(self, width: int) -> list[Content]:
        return headed(self.heading, self.note, width)

    def compose(self) -> ComposeResult:
        yield Vertical(self.top, self.menu, self.menu.note, id="card")
        yield KeyLine(self.keys)

    def set_options(self, width: int, most: int) -> Rows:
        return set_rows(self.options, width, most, narrow=self.narrow, note_lines=5).spaced()

    def redraw(self) -> None:
        self.top.show(self.draw_top(card_width(self)))
        room = self.app.size.height - len(self.top.lines) - 1 - self.narrow
        rows = self.set_options(card_width(self), room)
        if rows.whole_height > room:
            rows = self.set_options(card_width(self), room - rows.note_height)
        self.menu.show(rows, self.menu.cursor if self.menu.option_count else self._first_cursor)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Keys can come before the rows are set.
        if action == "hotkey":
            return self.menu.row_for(str(parameters[0])) is not None
        return self.menu.option_count > 0 and (action != "word" or self.menu.cursor in self._worded)

    def action_word(self) -> None:
        self.wording = True
        self.action_choose()

    async def action_steer(self, how: str) -> None:
        await self.menu.run_action(how)

    def action_choose(self) -> None:
        self.chosen(self.menu.cursor)

    def action_hotkey(self, key: str) -> None:
        self.menu.highlighted = self.menu.row_for(key)
        self.action_choose()

    def action_back(self) -> None:
        self.dismiss(None)

    def on_option_list_option_selected(self, message: Menu.OptionSelected) -> None:
        if self.is_active:
            self.chosen(message.option_index)

    def chosen(self, index: int) -> None:
        self.dismiss(index)


class LeaveUnsaved(Choose):
    """Hands back 1 to leave."""

    def __init__(self, trouble: str) -> None:
        options = [
            Label("Stay", about="Put it right, and leave again. The game will then be saved."),
            Label("Leave, and lose what is not saved", key="y"),
        ]
        super().__init__("The game is not saved", options, note=trouble)


class Write(BaseScreen[str | None]):
    """Hands back words that pass `check`, which raises ValueError to say what would be right."""

    def __init__(
        self,
        heading: str,
        check: Callable[[str], object],
        text: str = "",
        note: str = "",
        default: str = "",
        *,
        limit: int = WRITTEN_LENGTH,
        keep: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`keep` is given whatever has been typed, if the screen is left without it."""
        # The title screen starts the quicker for not importing Textual's TextArea.
        from expedition.tui.widgets.editor import Editor

        super().__init__()
        self.heading, self.note, self.top = heading, note, Caption()
        self.check, self.text, self.default, self._keep = check, text, default, keep
        self.editor, self.complaint = Editor(limit), Caption()

    @property
    def writing(self) -> bool:
        return True

    def compose(self) -> ComposeResult:
        yield Vertical(self.top, self.editor, self.complaint, id="card")
        yield KeyLine([Key("enter", "done"), Key("escape", "back")])

    def on_mount(self) -> None:
        self.on_resize()
        self._complain("")
        self.editor.open(self.text, self.default)

    def on_resize(self) -> None:
        self.top.show(headed(self.heading, self.note, card_width(self)))

    def keep(self) -> None:
        self._keep(self.editor.text)

    def press(self, key: str) -> None:
        self.set_focus(self.editor)

    def _complain(self, complaint: str) -> None:
        lines = wrapped(complaint, card_width(self), "bold $error")
        self.complaint.show([*lines, Content(), Content()][:3])

    def on_editor_overfilled(self, message: "Editor.Overfilled") -> None:
        self._complain(f"That is far too long, at {message.length:,} characters.")

    def on_editor_finished(self, message: "Editor.Finished") -> None:
        words = message.text.strip()
        if not self.is_active:
            return
        try:
            if message.entered:
                self.check(words)
            else:
                self._keep(message.text)
        except ValueError as refusal:
            self.editor.prepend(message.text)
            self._complain(str(refusal))
            return
        self.editor.close()
        self.dismiss(words if message.entered else None)
