"""Textual's TextArea, for one paragraph of plain words."""

from itertools import accumulate

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import TextArea

from expedition.content.text import clean

# So far past the limit, words are still taken, so that they can be trimmed and not retyped.
SLACK = 500
# Its own keys, by which they are done at once. Left to bubble up to the app, a Backspace would be
# overtaken by the letters typed after it.
_ACTIONS = {
    key: binding.action
    for binding in Binding.make_bindings(TextArea.BINDINGS)
    for key in binding.key.split(",")
}


class Editor(TextArea):
    class Finished(Message):
        """Enter or Esc. The editor is left empty, for whatever is typed on past it."""

        def __init__(self, text: str, *, entered: bool) -> None:
            super().__init__()
            self.text, self.entered = text, entered

    class BackedOut(Message):
        """Backspace, with nothing to rub out."""

    class Overfilled(Message):
        def __init__(self, length: int) -> None:
            super().__init__()
            self.length = length

    def __init__(self, limit: int) -> None:
        super().__init__(compact=True, highlight_cursor_line=False, max_checkpoints=10)
        self.limit = limit
        self.cursor_blink = self.match_cursor_bracket = False

    def open(self, text: str = "", placeholder: str = "") -> None:
        """`text` goes before anything that has been typed meanwhile."""
        self.placeholder = Content(placeholder)
        self.prepend(text)
        self.display = True
        self.screen.set_focus(self, scroll_visible=False)

    def prepend(self, text: str) -> None:
        self.load_text(text + self.text)
        self.move_cursor(self.document.end)

    def close(self) -> None:
        if self.display:
            self.screen.set_focus(None)
            self.display = False

    def take(self, typed: str) -> None:
        length = len(self.text) - len(self.selected_text) + len(typed)
        if length > self.limit + SLACK:
            self.post_message(self.Overfilled(length))
            return
        # The guards keep `clean` from trimming spaces that are meant.
        self.replace(clean(f"|{typed}|")[1:-1], *self.selection, maintain_selection_offset=False)

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        if event.key in ("enter", "escape"):
            self.post_message(self.Finished(self.text, entered=event.key == "enter"))
            self.load_text("")
        elif event.key == "backspace" and not self.text:
            self.post_message(self.BackedOut())
        elif event.is_printable and event.character:
            self.take(event.character)
        elif event.key in _ACTIONS:
            await self.run_action(_ACTIONS[event.key])

    # The cursor, Backspace and Delete go by characters as they are seen, and not by code points.

    def get_cursor_left_location(self) -> tuple[int, int]:
        row, column = self.cursor_location
        return row, max((edge for edge in self._edges(row) if edge < column), default=0)

    def get_cursor_right_location(self) -> tuple[int, int]:
        row, column = self.cursor_location
        return row, min((edge for edge in self._edges(row) if edge > column), default=column)

    def _edges(self, row: int) -> list[int]:
        # Imported late, because its tables are large and most games type nothing.
        from wcwidth import iter_graphemes

        return list(accumulate(map(len, iter_graphemes(self.document[row]))))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.take(event.text)

    def action_paste(self) -> None:
        self.take(self.app.clipboard)

    def on_resize(self) -> None:
        self.call_after_refresh(self._place_caret)

    def _place_caret(self) -> None:
        """An input method draws at the terminal's own cursor."""
        if self.has_focus:
            self.scroll_cursor_visible()
            self.app.cursor_position = self.cursor_screen_offset
            self.refresh()
