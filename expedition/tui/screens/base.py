"""What every screen shares: one handler for keys and clicks alike."""

from typing import TYPE_CHECKING, TypeVar, cast

from textual import events
from textual.screen import Screen

from expedition.tui.widgets.canvas import Pressed
from expedition.tui.widgets.editor import Editor

if TYPE_CHECKING:
    from expedition.tui.app import ExpeditionApp

T = TypeVar("T")


class ClubScreen(Screen[T]):
    @property
    def club(self) -> "ExpeditionApp":
        return cast("ExpeditionApp", self.app)

    @property
    def editor(self) -> Editor | None:
        """What is being typed, if anything."""
        return None

    def press(self, key: str) -> None:
        """A key by Textual's name for it, a character in lower case, or a click's command."""

    def redraw(self) -> None:
        """Show what typing has changed."""

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        if not self.is_active:
            # Typed ahead of a screen that has since closed, and meant for neither it nor the next.
            return
        character = event.character if event.is_printable else None
        if self.editor is not None and event.key not in ("enter", "escape"):
            self.editor.press(event.key, character)
            self.redraw()
        else:
            self.press(character.lower() if character and character != " " else event.key)

    def on_paste(self, event: events.Paste) -> None:
        if self.editor is not None:
            self.editor.insert(event.text)
            self.redraw()

    def on_pressed(self, message: Pressed) -> None:
        if self.is_active and (self.editor is None or message.key in ("enter", "escape")):
            self.press(message.key)
