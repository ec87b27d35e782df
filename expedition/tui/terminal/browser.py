"""The driver for a game in a browser, whose page can come and go, and has a keyboard to raise."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.drivers.web_driver import WebDriver
from textual.widgets import Input, TextArea

from expedition.tui.terminal.app import PageLeft, PageReturned, TerminalApp
from expedition.tui.terminal.keyboard import Keyboard

_HEADER = 5  # bytes before a packet: its kind, then its length
# The alternate screen, no cursor, every move of the mouse, and pastes in brackets.
_MODES = "\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h"


class BrowserDriver(WebDriver):
    def __init__(self, app: TerminalApp[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app, self.loop = app, asyncio.get_running_loop()
        self._shown: dict[str, object] = {}
        app.page = self

    def start_application_mode(self) -> None:
        super().start_application_mode()
        # Textual has just assumed that the page is not in front.
        self.app.call_later(self.app.post_message, events.AppFocus())

    # To the page

    def tell(self, name: str, value: object = None) -> None:
        self.write_meta({"type": "page", "name": name, "value": value})

    def show(self, name: str, value: object) -> None:
        if self._shown.get(name) != value:
            self._shown[name] = value
            self.tell(name, value)

    def flush(self) -> None:
        """Called after each frame, which is when words may have come to be wanted."""
        if (field := self._field()) is not None:
            text = field.value if isinstance(field, Input) else field.text
            self.show("words", {"field": id(field), "text": text})
        elif self.app.app_focus:  # otherwise no widget has the focus, whatever is wanted
            self.show("words", None)

    def _field(self) -> Input | TextArea | None:
        focused = self.app.focused if self.app.screen_stack else None
        return focused if isinstance(focused, Input | TextArea) else None

    # From the page

    def run_input_thread(self) -> None:
        """Textual's own is left deaf by an empty packet, and plays on when the server has died."""
        keyboard, unread = Keyboard("utf-8"), b""
        try:
            for data in self._input_reader:
                unread += data
                while len(unread) >= (end := _HEADER + int.from_bytes(unread[1:_HEADER])):
                    kind, packet, unread = unread[:1], unread[_HEADER:end], unread[end:]
                    if kind == b"M":
                        self._on_meta("M", packet)
                        continue
                    for message in keyboard.feed(packet):
                        self.process_message(message)
                for message in () if data else keyboard.pause():
                    self.process_message(message)
        except Exception as error:
            self._ask(self.app.give_up, error)
        else:
            if not self.exit_event.is_set():
                self._ask(self.app.leave)

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        match packet_type:
            case "paste":
                self.process_message(events.Paste(str(payload["text"])))
            case "words":
                self._ask(self._replace_words, str(payload["text"]))
            case "left":
                self.app.post_message(PageLeft())
            case "returned":
                self._ask(self._show_everything)
            case _:
                super().on_meta(packet_type, payload)

    def _replace_words(self, text: str) -> None:
        """A phone corrects and rewrites as it goes, so its page sends the whole text each time."""
        text = "".join(each if each.isprintable() else " " for each in text)
        if (field := self._field()) is None:
            return
        field.clear()
        if isinstance(field, Input):
            field.insert_text_at_cursor(text)
        else:
            field.insert(text)

    def _show_everything(self) -> None:
        self.write(_MODES)
        for name, value in self._shown.items():
            self.tell(name, value)
        self.app.post_message(events.AppFocus())
        self.app.post_message(PageReturned())
        self.app.refresh(layout=True)

    def write(self, data: str) -> None:
        with suppress(BrokenPipeError):  # the server has died, and the game is about to leave
            super().write(data)

    def write_meta(self, data: dict[str, object]) -> None:
        with suppress(BrokenPipeError):
            super().write_meta(data)

    def _ask(self, action: Callable[..., None], *arguments: object) -> None:
        """Have the app do something, in its turn among the keys."""
        with suppress(RuntimeError):  # the loop has closed, and the app with it
            self.loop.call_soon_threadsafe(self.app.call_later, action, *arguments)
