"""Watching a table of rivals play by themselves."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.timer import Timer

from expedition.flows.sitting import Sitting
from expedition.host.asking import Label
from expedition.host.news import Beat
from expedition.tui.hotkeys import bind
from expedition.tui.references import REFERENCES
from expedition.tui.room import AT_ONCE, ROOM_KEYS, Room
from expedition.tui.screens.ask import Choose
from expedition.tui.screens.base import BaseScreen
from expedition.tui.teleprompter import READING_SPEED
from expedition.tui.widgets.keys import Key

PACES = (0.5, 0.75, 1, 1.5, 2, 4, 8)


class Watch(BaseScreen[bool]):
    """Hands back whether the expedition was seen to its end."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *ROOM_KEYS,
        bind("space,p", "pause"),
        bind("enter,right", "step"),
        bind("plus,equals_sign", "pace(1)"),
        bind("minus", "pace(-1)"),
        bind("tab", "menu"),
        bind("escape,q", "leave"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting, self.room = sitting, Room(self, sitting, self._page_is_told)
        self.pace, self.paused = PACES.index(1), False
        self._beats: list[Beat] = []
        self._next: Timer | None = None

    def compose(self) -> ComposeResult:
        return self.room.widgets()

    def on_mount(self) -> None:
        self.room.open(self._begin)

    def on_resize(self) -> None:
        self.room.resize(self.redraw)

    def worth_showing(self, beats: list[Beat]) -> list[Beat]:
        return beats

    def _begin(self) -> None:
        self._beats = self.worth_showing(self.room.beats_in(self.sitting.begin()))[::-1]
        self._step()

    def _step(self) -> None:
        if self.room.prompter.has_more:
            self.room.turn_page()
        elif self._beats:
            self.room.hear([self._beats.pop()])
            self.redraw()
        elif self.is_active and not self.sitting.table.is_new:
            self.dismiss(True)

    def _page_is_told(self) -> None:
        self._wait((0.4 + self.room.prompter.unread_letters / READING_SPEED) / PACES[self.pace])

    def _wait(self, seconds: float) -> None:
        if self._next is not None:
            self._next.stop()
        if not self.paused:
            self._next = self.set_timer(seconds, self._carry_on)

    def _carry_on(self) -> None:
        if self.is_active:
            self._step()
        else:
            self._wait(1)

    def redraw(self) -> None:
        self.room.key_line.show(
            [
                Key("space", "go on" if self.paused else "pause"),
                Key("enter", "step", spare=True),
                Key("-", "slower", spare=True),
                Key("+", f"faster (×{PACES[self.pace]})"),
                Key("m", "map", spare=True),
                Key("tab", "menu"),
                Key("escape", "leave"),
            ]
        )

    def chooses(self, event: events.Key) -> bool:
        return False

    def clicked(self) -> None:
        self.action_step()

    def action_scroll_story(self, pages: int) -> None:
        self.room.scroll_story(pages)

    def action_look_up(self, key: str) -> None:
        self.room.read_up(key)

    def action_step(self) -> None:
        if self.room.prompter.busy:
            self.room.roll_on(AT_ONCE)
        else:
            self._step()

    def action_pause(self) -> None:
        self.paused = not self.paused
        self._wait(0.3)
        self.redraw()

    def action_pace(self, step: int) -> None:
        self.pace = max(0, min(len(PACES) - 1, self.pace + step))
        self.redraw()

    def action_menu(self) -> None:
        options = [Label("Slower", key="-"), Label("Faster", key="+")]
        options += [Label(reference.title, key=key) for key, reference in REFERENCES.items()]
        self.app.push_screen(
            Choose("Paused", options),
            lambda index: None if index is None else self.shell.tap(options[index].key),
        )

    def action_leave(self) -> None:
        self.dismiss(False)
