"""Textual's driver for Linux and macOS, made to outlast bad input and a closed terminal."""

import asyncio
import locale
import os
import select
import signal
import sys
import termios
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from expedition.tui.terminal.driven import Driven
from expedition.tui.terminal.keyboard import PAUSE, Keyboard
from expedition.tui.terminal.output import Output

assert sys.platform != "win32"


class PosixDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app, self.loop = cast(Driven, app), asyncio.get_running_loop()
        assert sys.__stderr__ is not None
        self._file = Output(sys.__stderr__, self._terminal_has_gone)  # type: ignore[assignment]
        # Textual's own handlers stop the process without telling the app, so the sand would run.
        signal.signal(signal.SIGTSTP, lambda *_: self._ask(app.action_suspend_process))
        signal.signal(signal.SIGCONT, signal.SIG_DFL)

    def start_application_mode(self) -> None:
        # After `bg`, a change of nothing stops the whole job until it has the terminal again.
        with suppress(termios.error):
            termios.tcsetattr(self.fileno, termios.TCSANOW, termios.tcgetattr(self.fileno))
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        keyboard = Keyboard(locale.getencoding(), self.app.is_editing)
        try:
            while not self.exit_event.is_set():
                if not select.select([self.fileno], [], [], PAUSE)[0]:
                    messages = keyboard.pause()
                elif data := self._read():
                    messages = keyboard.feed(data)
                else:
                    self._terminal_has_gone()
                    return
                for message in messages:
                    self.process_message(message)
        except Exception as error:
            self._ask(self.app.give_up, error)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _terminal_has_gone(self) -> None:
        """There may be no SIGHUP to say so. Whatever is printed from now on goes nowhere."""
        with Path(os.devnull).open("wb") as nowhere:
            for descriptor in (1, 2):
                os.dup2(nowhere.fileno(), descriptor)
        self._ask(self.app.leave)

    def _ask(self, action: Callable[..., None], *arguments: object) -> None:
        """Have the app do something, from a thread or a signal handler."""
        with suppress(RuntimeError):  # the loop has closed, and the app with it
            self.loop.call_soon_threadsafe(self.app.call_later, action, *arguments)
