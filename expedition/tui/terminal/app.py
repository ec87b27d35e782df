"""An app's dealings with its terminal: signals, suspension and crashes."""

import os
import signal
import sys
from contextlib import suppress
from typing import Any, TypeVar

from textual.app import App, SuspendNotSupported
from textual.driver import Driver
from textual.events import Key
from textual.worker import WorkerFailed

from expedition.host.signals import on_stop_signals
from expedition.storage.log import Log
from expedition.tui.terminal.output import can_draw
from expedition.tui.terminal.windows import on_console_events

T = TypeVar("T")


class TerminalApp(App[T]):
    def __init__(self, logbook: Log) -> None:
        super().__init__()
        self.logbook = logbook
        self.farewell = ""  # for the terminal, once the screen is gone
        self.lacks_unicode = not can_draw(sys.__stderr__)  # which is where Textual draws
        self._crashed = self._asked_to_exit = False

    def leave(self) -> None:
        """Called, perhaps more than once, when told to stop or when the terminal has gone."""
        self.exit()

    def get_driver_class(self) -> type[Driver]:
        stock = super().get_driver_class()
        # They need Textual's parser, which is private. The game can be played without it.
        with suppress(ImportError):
            if sys.platform == "win32" and stock.__name__ == "WindowsDriver":
                from expedition.tui.terminal.console import ConsoleDriver

                return ConsoleDriver
            if sys.platform != "win32" and stock.__name__ == "LinuxDriver":
                from expedition.tui.terminal.posix import PosixDriver

                return PosixDriver
        return stock

    async def run_async(self, **options: Any) -> T | None:
        with on_stop_signals(self.leave), on_console_events(self.leave, self._press_ctrl_c):
            result = await super().run_async(**options)
        if not (self._asked_to_exit or self._crashed):
            self._note_crash(RuntimeError("The app has stopped unasked."))
        return result

    def _press_ctrl_c(self) -> None:
        self.post_message(Key("ctrl+c", None))

    def is_editing(self) -> bool:
        """Safe to ask from the keyboard's thread."""
        return any(hasattr(screen.focused, "cursor_location") for screen in self.screen_stack[-1:])

    def on_exit_app(self) -> None:
        self._asked_to_exit = True

    def action_suspend_process(self) -> None:
        """Stop the whole job, as Ctrl+Z does: under `make`, the shell waits for all of it."""
        if sys.platform == "win32":
            return
        with suppress(SuspendNotSupported), self.suspend():
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            # With no shell to come back from, the system ignores this, and play goes on.
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)

    # Crashes

    @property
    def return_code(self) -> int | None:
        return 1 if self._crashed else super().return_code

    def give_up(self, error: BaseException) -> None:
        """For a fault that leaves no way to play on, such as a dead keyboard."""
        self.leave()
        self._note_crash(error)

    def panic(self, *renderables: Any) -> None:
        # Textual's own drivers end the app this way, and it would exit with 0.
        if not self._crashed:
            self._note_crash(RuntimeError("Textual has given up."))
        super().panic(*renderables if os.environ.get("EXPEDITION_DEBUG") else ())

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public hook for this.
        self._note_crash(error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)
        if not os.environ.get("EXPEDITION_DEBUG"):
            self._exit_renderables.clear()

    def _note_crash(self, error: BaseException) -> None:
        self._crashed = True
        self.logbook.error(error)
        self.farewell = self.last_words(error)

    def last_words(self, error: BaseException) -> str:
        return (
            f"Error: {error!r}. The campaign is saved as of its last decision. "
            f"See {self.logbook.path}."
        )
