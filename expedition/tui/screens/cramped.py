"""What shows, with the game paused behind it, while the window is too small."""

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size

from expedition.tui.screens.ask import Card
from expedition.tui.screens.base import ClubScreen
from expedition.tui.widgets.canvas import wrapped

SMALLEST = Size(80, 24)


def is_cramped(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class Cramped(ClubScreen[None]):
    def compose(self) -> ComposeResult:
        yield Card(self._draw)

    def _draw(self, width: int, height: int) -> list[Content]:
        size = self.app.size
        text = f"Paused. The lounge needs 80 by 24, not {size.width} by {size.height}. Enlarge it"
        choices = (
            ", or press P to play in plain text, or Q to leave." if self.club.may_leave else "."
        )
        return wrapped(text + choices, width, "bold")

    def press(self, key: str) -> None:
        if key in ("p", "q") and self.club.may_leave:
            self.club.leave(for_plain=key == "p")
