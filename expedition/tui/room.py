"""What playing and watching both show: the story, the dice and the company."""

import time
from collections.abc import Callable
from itertools import pairwise

from textual.app import ComposeResult

from expedition.engine.events import Event, PassageRolled
from expedition.engine.view import View
from expedition.flows.sitting import Sitting
from expedition.host.news import Beat, News
from expedition.narration.paragraph import Paragraph, Style
from expedition.tui.hotkeys import bind
from expedition.tui.references import REFERENCES, Sources
from expedition.tui.screens.base import BaseScreen
from expedition.tui.teleprompter import LETTERS_A_SECOND, Teleprompter
from expedition.tui.widgets.board import Board
from expedition.tui.widgets.keys import Key, KeyLine
from expedition.tui.widgets.notice import UnsavedNotice
from expedition.tui.widgets.panel import Panel
from expedition.tui.widgets.reveal import Reveal
from expedition.tui.widgets.story import Story
from expedition.tui.widgets.table import Company, Divider, Itinerary, Masthead, Onlooking, Seats

FRAME = 1 / 25
AT_ONCE = float("inf")


# For a screen with a room in it
ROOM_KEYS = [
    bind("pageup", "scroll_story(-1)"),
    bind("pagedown", "scroll_story(1)"),
    *(bind(key, f"look_up('{key}')") for key in REFERENCES),
]


class Room:
    """Its screen composes its `widgets`.

    Once all the news is told it calls `fetch_more`, which says whether the game has gone on.
    When nothing more is appearing, for that reason or for want of room, it calls `page_is_told`.
    """

    def __init__(
        self,
        screen: BaseScreen[bool],
        sitting: Sitting,
        page_is_told: Callable[[], None],
        fetch_more: Callable[[], bool] = lambda: False,
        keys: Callable[[], list[Key]] | None = None,
    ) -> None:
        self.screen, self.sitting, names = screen, sitting, sitting.table.names
        self._page_is_told, self._fetch_more = page_is_told, fetch_more
        screen.add_class("room")
        self._keys = keys  # if they change as the story is told
        self.you = sitting.seats[0].number if sitting.seats else None
        self.story, self.reveal = Story(names), Reveal(names)
        self.board, self.panel = Board(), Panel(shared=sitting.shared)
        self.unsaved, self.key_line = UnsavedNotice(), KeyLine()
        self._rolls: dict[Paragraph, Event] = {}  # behind the dice lines that are shown slowly
        self.masthead, self.seats = Masthead(), Seats()
        self.company, self.itinerary = Company(), Itinerary()
        self.prompter = Teleprompter(self._measure, self._show_beat)
        self._last_frame = 0.0

    def widgets(self) -> ComposeResult:
        # No containers: each would be laid out and painted again at every move.
        yield from (self.masthead, self.key_line, self.unsaved)
        yield from (self.itinerary, Divider(id="left"), self.company, Divider(id="right"))
        yield from (self.seats, self.story, self.reveal, self.board, *self.panel.widgets)

    def open(self, begin: Callable[[], None]) -> None:
        """Call this on mounting. It calls `begin` once the room has been laid out."""
        self._frames = self.screen.set_interval(FRAME, self._frame, pause=True)
        self.sitting.table.prefer(self.screen.shell.settings)
        self.screen.call_later(begin)

    def resize(self, redraw: Callable[[], None]) -> None:
        if self.board.view is not None:
            self.show_view(self.board.view)
            self.screen.call_after_refresh(redraw)

    @property
    def moving(self) -> bool:
        settings = self.screen.shell.settings
        return not settings.reduced_motion and settings.text_speed != "instant"

    @property
    def column(self) -> int:
        """The width of the story, and of what stands under it."""
        return (
            self.story.outer_size.width or self.screen.app.size.width
        ) - self.story.styles.padding.width

    def show_view(self, view: View, *, animate: bool = False) -> None:
        self.board.show(view, animate=animate)
        onlookers: tuple[Onlooking, ...] = (self.masthead, self.seats, self.company, self.itinerary)
        for widget in onlookers:
            widget.show(view, self.you)

    def lines_left(self, view: View) -> int:
        """The lines that the story would have under this view, with no decision showing."""
        chrome = 2 + self.screen.narrow + self.seats.rows + self.unsaved.rows
        return self.screen.app.size.height - chrome - self.board.rows_for(view)

    # Telling the news

    def beats_in(self, news: News) -> list[Beat]:
        for event, beat in pairwise(news):
            if (
                isinstance(event, Event)
                and isinstance(beat, Beat)
                and beat.paragraph.style is Style.COUNT
                and (beat.view.ruleset.backing or not isinstance(event, PassageRolled))
            ):
                self._rolls[beat.paragraph] = event
        return [item for item in news if isinstance(item, Beat)]

    def hear(self, beats: list[Beat]) -> None:
        self.prompter.add(beats)
        self.turn_page()

    def turn_page(self) -> None:
        self.prompter.acknowledge()
        self.story.back = 0
        if self.screen.selections:
            self.screen.clear_selection()
        self.roll_on(0)

    def roll_on(self, seconds: float) -> None:
        speed = self.screen.shell.settings.text_speed if self.moving else "instant"
        self.prompter.speed = LETTERS_A_SECOND[speed]
        if latest := self._tell(seconds):
            self.show_view(latest.view, animate=self.moving)
            if self._keys and self.moving:
                self.key_line.show(self._keys())
            self.prompter.dwell(self.board.frames * FRAME)
        self.story.letters, self.story.held_back = self.prompter.letters, self.prompter.held_back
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
            self._page_is_told()

    def _tell(self, seconds: float) -> Beat | None:
        prompter, latest = self.prompter, None
        while True:
            latest = prompter.run(seconds, self._lines_for) or latest
            if prompter.busy or prompter.has_more or not self._fetch_more():
                return latest

    def _lines_for(self, beat: Beat) -> int:
        slowly = self.moving and beat.paragraph in self._rolls
        return self.lines_left(beat.view) - (len(beat.view.members) + 1) * slowly

    def _frame(self) -> None:
        if self.prompter.busy and self.screen.is_active:
            self.roll_on(min(time.monotonic() - self._last_frame, 4 * FRAME))

    def _measure(self, paragraph: Paragraph) -> int:
        return len(self.story.lines_of(paragraph, self.column))

    def _show_beat(self, beat: Beat) -> float:
        self.story.paragraphs.append(beat.paragraph)
        roll = self._rolls.pop(beat.paragraph, None)
        return self.reveal.begin(roll if self.moving else None)

    # Keys

    def scroll_story(self, pages: int) -> None:
        self.story.scroll_lines(pages * max(1, self.story.size.height - 2))

    def read_up(self, key: str, view: View | None = None) -> None:
        """Unless told otherwise, from the view on the screen, which gives away nothing unread."""
        if view := view or self.board.view:
            sources = Sources(self.sitting, view, list(self.story.paragraphs), self.you)
            self.screen.app.push_screen(REFERENCES[key].open(sources))
