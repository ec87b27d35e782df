"""The kiosk: one act after another, each of which can be cut short and cleared away."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from pathlib import Path

from textual import events
from textual.worker import WorkerFailed

from expedition.tui.kiosk import flows
from expedition.tui.kiosk.booth import Booth, Passphrase
from expedition.tui.kiosk.forgetting import forget_typing
from expedition.tui.kiosk.screens import StillThere
from expedition.tui.kiosk.venue import Venue

Act = Callable[[Venue], Coroutine[None, None, None]]
_GLANCE = 0.25  # seconds between looks at whether the visitor is still there
_SETTLING = 1  # seconds for the timers of closed screens to let go of them
_TOUCHES = (events.Key, events.Paste, events.MouseUp, events.MouseScrollUp, events.MouseScrollDown)


class KioskApp(Venue):
    def __init__(self, saves: Path, booth: Booth) -> None:
        super().__init__(saves, booth)
        self.visiting = False
        self._passphrase = Passphrase(booth.passphrase)
        self._last_touch = time.monotonic()
        self._act: asyncio.Task[None] | None = None
        self._question: StillThere | None = None
        self._cleared = False  # the last game was ended for idleness
        # These are for the operator, and a notice of them would wait for a key.
        while self._settings_problems:
            self.logbook.note(self._settings_problems.pop(0))

    # From one visitor to the next

    async def flow(self) -> None:
        self.set_interval(min(_GLANCE, self.booth.ask_after), self._mind_the_visitor)
        while True:
            await self._attract()
            await self._receive()
            self.visiting = False

    async def _attract(self) -> None:
        if self._cleared and not self.visiting:
            await self._perform(flows.say_it_was_cleared, self.booth.explain_for)
        self._cleared = False
        while not self.visiting:
            await self._perform(flows.show_roll, self.booth.roll_for)
            if not self.visiting:
                await self._perform(flows.show_rivals, self.booth.watch_for)
                self.programme.move_on()

    async def _receive(self) -> None:
        await self._perform(flows.visit)
        self.programme.move_on()
        self.set_timer(_SETTLING, lambda: forget_typing(self))

    async def _perform(self, act: Act, seconds: float | None = None) -> None:
        errors = self.logbook.errors
        await self._run_act(act, seconds)
        if self.logbook.errors > errors:
            # The wait also keeps a fault that always recurs from spinning.
            until = time.monotonic() + self.booth.apologise_for
            await self._run_act(flows.apologise, self.booth.apologise_for)
            await asyncio.sleep(0 if self.visiting else until - time.monotonic())

    async def _run_act(self, act: Act, seconds: float | None) -> None:
        """Until it ends, fails, is cut short or runs out of time. It leaves no screen behind."""
        task = self._act = asyncio.create_task(act(self))
        try:
            await asyncio.wait([task], timeout=seconds)
        finally:
            self._act = None
            task.cancel()
        await asyncio.wait([task])
        if not task.cancelled() and (error := task.exception()):
            self.logbook.error(error)
        await self._clear_away()

    async def _clear_away(self) -> None:
        self._question = None
        self.clear_notifications()
        while len(self.screen_stack) > 1:
            try:
                await self.pop_screen()
            except Exception as error:
                self.logbook.error(error)

    def _cut_short(self) -> None:
        if self._act is not None:
            self._act.cancel()

    def _handle_exception(self, error: Exception) -> None:
        """Textual sends every error here, from a handler, a timer or a drawing alike."""
        self.logbook.error(error.error if isinstance(error, WorkerFailed) else error)
        self._cut_short()
        if not self._exit and not any(worker.is_running for worker in self.workers):
            # The only worker is the kiosk's own round, without which it would merely hang.
            self.farewell = self.last_words(error)
            self.exit(return_code=1)

    def last_words(self, error: BaseException) -> str:
        return f"Error: the kiosk has stopped. See {self.logbook.path}."

    # Who is there

    async def on_event(self, event: events.Event) -> None:
        try:
            if not self._intercepts(event):
                await super().on_event(event)
        except Exception as error:
            # Left to Textual, this would stop the app's own queue of messages.
            self._handle_exception(error)

    def _intercepts(self, event: events.Event) -> bool:
        """A touch that wakes the kiosk, or answers its question, does nothing else."""
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            return False
        intercepted = not self.visiting or self._question is not None
        if intercepted:
            self._remember(event)
        typed = event.character if isinstance(event, events.Key) else None
        if typed and self._passphrase.is_completed_by(typed):
            self.leave()
        elif isinstance(event, _TOUCHES):
            self._touched()
        return intercepted

    def _remember(self, event: events.Event) -> None:
        """So that the rest of a held key or a double tap does nothing either."""
        if isinstance(event, events.Key):
            self._presses.judge(event, writing=False)
        elif isinstance(event, events.MouseDown):
            self._clicks.meant(event)

    def _touched(self) -> None:
        self._last_touch = time.monotonic()
        if not self.visiting:
            self.visiting = True
            self._cut_short()
        self._withdraw_the_question()

    def _withdraw_the_question(self) -> None:
        while self._question in self.screen_stack:
            self.pop_screen()
            self.call_later(self._mind_the_size)
        self._question = None

    def _mind_the_visitor(self) -> None:
        if not self.visiting:
            return
        left = self._last_touch + self.booth.ask_after + self.booth.clear_after - time.monotonic()
        if self._question is None:
            if left <= self.booth.clear_after and self._act is not None:
                self._question = StillThere(self.booth.clear_after)
                self.push_screen(self._question)
        elif left > 0:
            self._question.count_down(left)
        else:
            self.visiting, self._cleared = False, self.playing is not None
            self._cut_short()

    def action_suspend_process(self) -> None:
        """A visitor would be left at the operator's shell."""
