"""Screens for reading: any lines, scrolled a line or a page at a time."""

from collections.abc import Callable, Iterable, Sequence

from textual.app import ComposeResult
from textual.content import Content

from expedition.tui.screens.base import ClubScreen
from expedition.tui.widgets.canvas import Canvas, rule, wrapped
from expedition.tui.widgets.keys import Key, KeyLine

Page = Callable[[int], list[Content]]  # its lines, at a width


def paragraphs(texts: Iterable[str]) -> Page:
    return lambda width: [line for text in texts for line in (*wrapped(text, width), Content())]


def scrolled_by(key: str, page: int) -> int:
    lines = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "space": page}
    return (lines | {"home": -(10**9), "end": 10**9}).get(key, 0)


class Scroll(Canvas):
    DEFAULT_CSS = "Scroll { width: 100%; max-width: 110; height: 100%; padding: 0 1; }"

    def __init__(self, heading: Content, page: Page) -> None:
        super().__init__()
        self.heading, self.page, self.top = heading, page, 0
        self.start_at = ""  # scroll to the first line that has this
        self._laid: tuple[int, list[Content]] = (0, [])

    def turn_to(self, heading: Content, page: Page) -> None:
        self.heading, self.page, self.top, self._laid = heading, page, 0, (0, [])
        self.refresh()

    def scroll_lines(self, lines: int) -> None:
        self.top = max(0, self.top + lines)
        self.refresh()

    def draw(self, width: int, height: int) -> Iterable[Content]:
        if self._laid[0] != width:
            self._laid = (width, self.page(width))
        lines, room = self._laid[1], height - 2
        if self.start_at:
            found = next((n for n, line in enumerate(lines) if self.start_at in line.plain), 0)
            self.top, self.start_at = max(0, found - room // 3), ""
        self.top = min(self.top, max(0, len(lines) - room))
        shown = lines[self.top : self.top + room]
        counts = (("↑", self.top), ("↓", len(lines) - self.top - len(shown)))
        more = "  ".join(f"{arrow} {count} more lines" for arrow, count in counts if count)
        foot = [rule(width, Content.styled(more, "$quiet"))] if more else []
        return [rule(width, self.heading, "═"), *shown, *foot]


class Reader(ClubScreen[None]):
    """One or more headed pages; the arrows turn between them."""

    DEFAULT_CSS = "Reader { align-horizontal: center; }"

    def __init__(self, pages: Sequence[tuple[str, Page]], at: int = 0, start_at: str = "") -> None:
        super().__init__()
        self.pages, self.at = pages, at
        self.scroll = Scroll(self._heading(), pages[at][1])
        self.scroll.start_at = start_at

    def compose(self) -> ComposeResult:
        turning = [Key("tab", "next page")] * (len(self.pages) > 1)
        yield self.scroll
        yield KeyLine(
            [Key("↑↓", "scroll"), Key("space", "page down"), *turning, Key("enter", "close")]
        )

    def _heading(self) -> Content:
        count = f"  {self.at + 1} of {len(self.pages)}" * (len(self.pages) > 1)
        return Content.assemble((self.pages[self.at][0], "bold $primary"), (count, "$quiet"))

    def press(self, key: str) -> None:
        if lines := scrolled_by(key, self.scroll.size.height - 3):
            self.scroll.scroll_lines(lines)
        elif key in ("tab", "left", "right"):
            self.at = (self.at + (-1 if key == "left" else 1)) % len(self.pages)
            self.scroll.turn_to(self._heading(), self.pages[self.at][1])
        elif key in ("enter", "escape") or len(key) == 1:
            self.dismiss()
