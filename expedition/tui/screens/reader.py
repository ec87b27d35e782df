"""Screens for reading: any lines, scrolled a line or a page at a time."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content

from expedition.tui.hotkeys import bind
from expedition.tui.screens.base import BaseScreen
from expedition.tui.typesetting import clickable, rule, wrapped
from expedition.tui.widgets.canvas import Canvas
from expedition.tui.widgets.keys import Key, KeyLine
from expedition.tui.widgets.notice import UnsavedNotice
from expedition.tui.widgets.scroll import Page, Scroll

__all__ = ["Page", "Reader", "paragraphs"]


def paragraphs(texts: Iterable[str]) -> Page:
    return lambda width: [line for text in texts for line in (*wrapped(text, width), Content())]


class Heading(Canvas):
    text = count = ""

    def show(self, text: str, count: str) -> None:
        self.text, self.count = text, count
        self.refresh()

    def draw(self, width: int, height: int) -> Iterable[Content]:
        title = Content.assemble((self.text, "bold $primary"), (self.count, "$quiet"))
        return [clickable(rule(width, title, "═"), "tab")]


class Reader(BaseScreen[None]):
    """One or more headed pages; the arrows turn between them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("up", "scroll('scroll_up')"),
        bind("down", "scroll('scroll_down')"),
        bind("pageup", "scroll('page_up')"),
        bind("pagedown,space", "scroll('page_down')"),
        bind("home", "scroll('scroll_home')"),
        bind("end", "scroll('scroll_end')"),
        bind("tab,right", "turn(1)"),
        bind("left", "turn(-1)"),
        bind("enter,escape", "close"),
    ]

    def __init__(self, pages: Sequence[tuple[str, Page]], at: int = 0, start_at: str = "") -> None:
        super().__init__()
        self.pages, self.at = pages, at
        self.heading, self.scroll = Heading(), Scroll(pages[at][1], start_at)
        self.key_line = KeyLine()
        self.trouble = ""  # why play is unsaved, if it is

    def compose(self) -> ComposeResult:
        self._head()
        yield Vertical(self.heading, self.scroll, id="pages")
        yield self.key_line
        yield UnsavedNotice(self.trouble)

    def _head(self) -> None:
        count = f"  {self.at + 1} of {len(self.pages)}" * (len(self.pages) > 1)
        self.heading.show(self.pages[self.at][0], count)
        other = self.pages[self.at - 1][0].lower() if len(self.pages) == 2 else "next page"
        scrolling = [Key("↑↓", "scroll", spare=True), Key("space", "page down", spare=True)]
        turning = [Key("tab", other)] * (len(self.pages) > 1)
        self.key_line.show([*scrolling, *turning, Key("enter", "close")])

    def chooses(self, event: events.Key) -> bool:
        return event.key != "space" and super().chooses(event)

    async def action_scroll(self, how: str) -> None:
        await self.scroll.run_action(how)

    def action_turn(self, step: int) -> None:
        if len(self.pages) > 1:
            self.at = (self.at + step) % len(self.pages)
            self._head()
            self.scroll.turn_to(self.pages[self.at][1])

    def action_close(self) -> None:
        self.dismiss()

    def press(self, key: str) -> None:
        if len(key) == 1:
            self.dismiss()
