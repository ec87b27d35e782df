"""The whole story so far, filling the window."""

from textual.app import ComposeResult

from expedition.tui.screens.base import ClubScreen
from expedition.tui.screens.reader import scrolled_by
from expedition.tui.widgets.keys import Key, KeyLine
from expedition.tui.widgets.story import Story


class Memoir(ClubScreen[None]):
    DEFAULT_CSS = "Memoir { align-horizontal: center; Story { max-width: 110; } }"

    def __init__(self, story: Story) -> None:
        super().__init__()
        self.story = Story(story.names, story.paragraphs)

    def compose(self) -> ComposeResult:
        yield self.story
        yield KeyLine(
            [
                Key("↑↓", "scroll"),
                Key("pageup", "back"),
                Key("home", "the start"),
                Key("enter", "close"),
            ]
        )

    def press(self, key: str) -> None:
        if lines := scrolled_by(key, self.story.size.height - 2):
            self.story.scroll_lines(lines)
        elif key in ("enter", "escape") or len(key) == 1:
            self.dismiss()
