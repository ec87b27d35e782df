"""What shows, with the game paused behind it, while the window is too small."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size

from expedition.tui.hotkeys import bind
from expedition.tui.screens.ask import Card
from expedition.tui.screens.base import BaseScreen
from expedition.tui.typesetting import wrapped

SMALLEST = Size(40, 24)


def is_cramped(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class Cramped(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [bind("p", "leave(True)"), bind("q", "leave(False)")]

    def compose(self) -> ComposeResult:
        yield Card(self._draw)

    def _draw(self, width: int, height: int) -> list[Content]:
        needs, has = (f"{size.width} by {size.height}" for size in (SMALLEST, self.app.size))
        choices = ", or press P to play in plain text, or Q to leave" * self.shell.may_leave
        text = f"Paused. The lounge needs {needs}, not {has}. Enlarge it{choices}."
        return wrapped(text, width, "bold")

    async def action_leave(self, for_plain: bool) -> None:
        if not for_plain:
            await self.app.action_quit()
        elif self.shell.may_leave:
            self.shell.leave(for_plain=True)
