"""Watching a table of rivals play by themselves."""

from textual.timer import Timer

from expedition.host.host import Host
from expedition.host.news import Beat
from expedition.tui.flows import lookups
from expedition.tui.screens.parlour import AT_ONCE, Parlour
from expedition.tui.teleprompter import READING_SPEED
from expedition.tui.widgets.keys import Key

PACES = (0.5, 0.75, 1, 1.5, 2, 4, 8)


class Watch(Parlour):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.pace, self.paused = PACES.index(1), False
        self._beats: list[Beat] = []
        self._next: Timer | None = None

    def begin(self) -> None:
        self._beats = self.beats_in(self.host.begin())[::-1]
        self._step()

    def _step(self) -> None:
        if self._beats:
            self.hear([self._beats.pop()])
            self.redraw()
        elif self.is_active and not self.host.is_new:
            self.dismiss(True)

    def page_is_told(self) -> None:
        self._wait((0.4 + self.prompter.unread_letters / READING_SPEED) / PACES[self.pace])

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
        keys = [Key("space", "go on" if self.paused else "pause"), Key("enter", "step")]
        keys += [Key("-", "slower"), Key("+", f"faster (×{PACES[self.pace]})")]
        self.key_line.show(
            [
                *keys,
                Key("m", "map", spare=True),
                Key("s", "sheets", spare=True),
                Key("escape", "leave"),
            ]
        )

    def press(self, key: str) -> None:
        if key in ("space", "p"):
            self.paused = not self.paused
            self._wait(0.3)
        elif key in ("enter", "click", "right"):
            self.roll_on(AT_ONCE) if self.prompter.busy else self._step()
        elif key in ("+", "=", "-"):
            self.pace = max(0, min(len(PACES) - 1, self.pace + (-1 if key == "-" else 1)))
        elif key in ("escape", "q"):
            self.dismiss(False)
        elif not self.scroll_story(key):
            lookups.read_up(self, key)
        self.redraw()
