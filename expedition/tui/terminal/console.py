"""Textual's driver for Windows, with a keyboard that no input can stop."""

import sys
from collections.abc import Iterator
from ctypes import byref, wintypes
from typing import cast

from textual.drivers import win32
from textual.drivers.windows_driver import WindowsDriver
from textual.events import Event
from textual.message import Message

from expedition.tui.terminal.driven import Driven
from expedition.tui.terminal.keyboard import PAUSE, ConsoleKeyboard

assert sys.platform == "win32"

_KEY, _RESIZE = 1, 4  # kinds of record
_MOST_RECORDS = 1024


class ConsoleReader(win32.EventMonitor):
    """Textual's own ends in silence at its first fault, and leaves the app deaf."""

    def run(self) -> None:
        app = cast(Driven, self.app)
        keyboard = ConsoleKeyboard(app.is_editing)
        try:
            while not self.exit_event.is_set():
                for message in self._listen(keyboard):
                    self.process_event(cast(Event, message))
        except Exception as error:
            self.loop.call_soon_threadsafe(app.call_later, app.give_up, error)

    def _listen(self, keyboard: ConsoleKeyboard) -> Iterator[Message]:
        console = win32.GetStdHandle(win32.STD_INPUT_HANDLE)
        if win32.wait_for_handles([console], int(PAUSE * 1000)) is None:
            return keyboard.pause()
        records, count = (win32.INPUT_RECORD * _MOST_RECORDS)(), wintypes.DWORD()
        win32.KERNEL32.ReadConsoleInputW(console, byref(records), _MOST_RECORDS, byref(count))
        units = ""
        for record in records[: count.value]:
            key = record.Event.KeyEvent
            if record.EventType == _RESIZE:
                size = record.Event.WindowBufferSizeEvent.dwSize
                self.on_size_change(size.X, size.Y)
            elif record.EventType == _KEY and key.bKeyDown:
                only_a_modifier = key.dwControlKeyState and not key.wVirtualKeyCode
                units += "" if only_a_modifier else key.uChar.UnicodeChar
        return keyboard.feed_units(units)


class ConsoleDriver(WindowsDriver):
    def start_application_mode(self) -> None:
        # The driver has no hook for its reader, but looks it up by this name.
        win32.EventMonitor = ConsoleReader  # type: ignore[misc]
        super().start_application_mode()
