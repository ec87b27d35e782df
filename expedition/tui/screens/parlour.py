"""The room itself: the story, the table and the company, shared by playing and watching."""

import time
from itertools import pairwise
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from expedition.engine.events import Event
from expedition.engine.view import View
from expedition.host.host import Host
from expedition.host.news import Beat, News
from expedition.narration.paragraph import Paragraph, Style
from expedition.tui.screens.base import ClubScreen
from expedition.tui.teleprompter import LETTERS_A_SECOND, Teleprompter
from expedition.tui.widgets.board import Board
from expedition.tui.widgets.keys import KeyLine
from expedition.tui.widgets.panel import Panel
from expedition.tui.widgets.reveal import Reveal
from expedition.tui.widgets.story import Story
from expedition.tui.widgets.table import Company, Divider, Itinerary, Masthead, Onlooking, Seats

FRAME = 1 / 25
AT_ONCE = float("inf")


class Parlour(ClubScreen[bool]):
    """Hands back whether the expedition was seen to its end."""

    HORIZONTAL_BREAKPOINTS: ClassVar = [(0, "-small"), (116, "-wide"), (176, "-grand")]  # type: ignore[misc]
    DEFAULT_CSS = """
    Parlour {
        Company, Itinerary, Divider { display: none; }
        &.-wide, &.-grand { Company, #right { display: block; } Seats { display: none; } }
        &.-grand { Itinerary, #left { display: block; } }
    }
    """

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host, self.shared = host, len(host.persons) > 1
        self.you: int | None = 0 if host.persons else None
        self.story = Story([member.short for member in host.view.members])
        self.board, self.panel, self.key_line = Board(), Panel(shared=self.shared), KeyLine()
        self.reveal = Reveal(self.story.names)
        self._rolls: dict[Paragraph, Event] = {}  # behind the dice lines that are shown slowly
        self.masthead, self.seats = Masthead(), Seats()
        self.company, self.itinerary = Company(), Itinerary()
        self.prompter = Teleprompter(lambda p: len(self.story.lines_of(p)), self._show_beat)
        self._last_frame = 0.0

    def compose(self) -> ComposeResult:
        yield self.masthead
        with Horizontal():
            yield self.itinerary
            yield Divider(id="left")
            yield Vertical(self.seats, self.story, self.reveal, self.board, self.panel)
            yield Divider(id="right")
            yield self.company
        yield self.key_line

    def on_mount(self) -> None:
        self._frames = self.set_interval(FRAME, self._frame, pause=True)
        self.call_after_refresh(self.begin)

    def begin(self) -> None:
        """Called once the room has its size."""

    def keep(self) -> None:
        """Save whatever is not saved yet."""

    def page_is_told(self) -> None:
        """Nothing more is appearing: the page is full, or the news is all told."""

    def on_resize(self, _: events.Resize) -> None:
        if self.board.view is not None:
            self.show_view(self.board.view)
            self.call_after_refresh(self.redraw)

    @property
    def moving(self) -> bool:
        settings = self.club.settings
        return not settings.reduced_motion and settings.text_speed != "instant"

    def readable(self, paragraph: Paragraph) -> Paragraph:
        """What is private to one of several people is not put on the screen that they share."""
        if paragraph.to is None or not self.shared:
            return paragraph
        name = self.story.names[paragraph.to]
        return Paragraph(Style.DICE, f"{name} learns something in private. It is on their map.")

    def show_view(self, view: View, *, animate: bool = False) -> None:
        self.board.show(view, animate=animate)
        onlookers: tuple[Onlooking, ...] = (self.masthead, self.seats, self.company, self.itinerary)
        for widget in onlookers:
            widget.show(view, self.you)

    def room(self, view: View) -> int:
        """The lines that the story would have under this view, with no decision showing."""
        chrome = 2 + (3 if self.seats.display else 0)
        return self.size.height - chrome - (self.board.rows if Board.shows(view) else 0)

    def beats_in(self, news: News) -> list[Beat]:
        for event, beat in pairwise(news):
            if (
                isinstance(event, Event)
                and isinstance(beat, Beat)
                and beat.paragraph.style is Style.COUNT
            ):
                self._rolls[beat.paragraph] = event
        beats = (item for item in news if isinstance(item, Beat))
        return [Beat(self.readable(paragraph), view) for paragraph, view in beats]

    def hear(self, beats: list[Beat]) -> None:
        self.prompter.add(beats)
        self.turn_page()

    def turn_page(self) -> None:
        self.prompter.acknowledge()
        self.story.back = 0
        self.roll_on(0)

    def roll_on(self, seconds: float) -> None:
        self.prompter.speed = LETTERS_A_SECOND[
            self.club.settings.text_speed if self.moving else "instant"
        ]
        self.prompter.run(seconds, lambda beat: self.room(beat.view))
        self.story.letters = self.prompter.letters
        self.story.refresh()
        if self.board.frames:
            self.board.frames = (self.board.frames - 1) * self.prompter.busy
            self.board.refresh()
        self.reveal.advance(min(seconds, 1))
        self._last_frame = time.monotonic()
        if self.prompter.busy:
            self._frames.resume()
        else:
            self._frames.pause()
            self.reveal.begin(None)
            self.page_is_told()

    def _frame(self) -> None:
        if self.prompter.busy and self.is_active:
            self.roll_on(min(time.monotonic() - self._last_frame, 4 * FRAME))

    def _show_beat(self, beat: Beat) -> float:
        self.story.paragraphs.append(beat.paragraph)
        self.show_view(beat.view, animate=self.moving)
        roll = self._rolls.pop(beat.paragraph, None)
        return self.reveal.begin(roll if self.moving else None) or self.board.frames * FRAME

    def scroll_story(self, key: str) -> bool:
        if key not in ("pageup", "pagedown"):
            return False
        page = max(1, self.story.size.height - 2)
        self.story.scroll_lines(page if key == "pagedown" else -page)
        return True
