"""The Textual app: its settings, and making sure that leaving loses nothing."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.filter import ANSIToTruecolor, LineFilter
from textual.screen import Screen

from expedition.flows.dialogue import Dialogue
from expedition.flows.settings import keep as keep_settings
from expedition.storage.log import Log
from expedition.storage.settings import Settings, load_settings
from expedition.tui.hotkeys import as_hotkey, key_event
from expedition.tui.look import THEMES, AsciiOnly, themes_for
from expedition.tui.screens.ask import LeaveUnsaved
from expedition.tui.screens.base import BaseScreen, InPlay
from expedition.tui.screens.cramped import Cramped, is_cramped
from expedition.tui.slips import ONE_WORD, REPEAT, Clicks, Press, Presses, begin_a_sentence
from expedition.tui.steps import Steps, tell
from expedition.tui.terminal.app import TerminalApp

T = TypeVar("T")


class ExpeditionApp(TerminalApp[None]):
    """Runs a dialogue, and leaves it open for plain text to take up or for its owner to close."""

    TITLE = "Expedition"
    ENABLE_COMMAND_PALETTE = False
    CSS_PATH = Path(__file__).with_name("club.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]
    may_leave = True  # whether the player may quit, or reach the settings

    def __init__(self, saves: Path, dialogue: Dialogue[Any] | None = None) -> None:
        self.settings, self._settings_problems = load_settings(saves)
        super().__init__(Log(saves / "crash.log"))
        self.saves, self.dialogue = saves, dialogue
        self.playing: InPlay | None = None
        self.wants_plain = self.suspended = False
        self._ascii = AsciiOnly()
        self._presses, self._clicks = Presses(), Clicks()
        self._doubted: events.Key | None = None
        self._first_letter: tuple[events.Key, BaseScreen[Any]] | None = None
        self.animation_level = "none"
        for theme in themes_for(self.console.color_system):
            self.register_theme(theme)
        self.theme = self.settings.theme

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return THEMES["dark"].variables

    @property
    def plainly(self) -> bool:
        return self.settings.ascii or self.lacks_unicode

    @property
    def attended(self) -> bool:
        return self.app_focus and not self.suspended

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Every colour here is given in full, so there are no ANSI colours to convert.
        filters = [f for f in super().get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        return filters + [self._ascii] * self.plainly

    def post_display_hook(self) -> None:
        # The thread that writes the frame would otherwise wait for this one to fall idle.
        time.sleep(0.0002)

    def on_mount(self) -> None:
        self.app_suspend_signal.subscribe(self, lambda _: self._set_suspended(True), immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self._set_suspended(False))
        self.watch(self, "app_focus", self._mind_the_sand, init=False)
        self.run_worker(self._run_flow())

    async def _run_flow(self) -> None:
        if self._settings_problems:
            await tell(self, "Some settings are not understood", " ".join(self._settings_problems))
        await self.flow()
        self.leave()

    async def flow(self) -> None:
        if self.dialogue is not None:
            await Steps(self, self.dialogue).run()

    async def show(self, screen: Screen[T]) -> T:
        """Show a screen until it hands back its result."""
        self.call_later(self._mind_the_size)
        return await self.push_screen_wait(screen)

    def change_settings(self, settings: Settings) -> None:
        self.settings, self.theme = settings, settings.theme
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                widget.refresh()
        if trouble := keep_settings(self.saves, settings):
            self.notify(trouble, markup=False)

    def on_resize(self, _: events.Resize) -> None:
        self.call_later(self._mind_the_size)

    def _mind_the_size(self) -> None:
        if is_cramped(self.size) and not isinstance(self.screen, Cramped):
            self.push_screen(Cramped())
        elif not is_cramped(self.size) and isinstance(self.screen, Cramped):
            self.pop_screen()

    def _set_suspended(self, suspended: bool) -> None:
        self.suspended = suspended
        self._mind_the_sand()  # first, or the wait for the disk would cost sand
        self.keep()

    def _mind_the_sand(self) -> None:
        if self.playing is not None:
            self.playing.redraw()

    # Keys and clicks

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Key):
            await self._take_key(event)
        elif not isinstance(event, events.MouseDown | events.MouseUp) or self._clicks.meant(event):
            await super().on_event(event)

    async def _take_key(self, event: events.Key) -> None:
        """A held key chooses once, and a sentence that runs on past Enter chooses nothing."""
        if self._begins_a_sentence(event):
            return
        screen = self.screen
        if not isinstance(screen, BaseScreen):
            await super().on_event(event)
            return
        press = self._presses.judge(event, writing=screen.writing)
        doubted, self._doubted = self._doubted, None
        if doubted is not None and press is not Press.REPEATED:
            await self._pass_on(doubted)
        is_a_letter = press is Press.MEANT and (event.character or "").isalpha()
        if is_a_letter and screen.takes_words and not screen.writing:
            self._first_letter = event, screen
            if screen.is_final(as_hotkey(event).key):
                self._doubt(event, ONE_WORD)
                return
        if press is Press.TYPED_ON:
            if screen.overhear():
                await super().on_event(event)
        elif press is Press.MEANT or not screen.chooses(event):
            await self._pass_on(event)
        elif press is Press.DOUBTFUL:
            self._doubt(event, REPEAT)

    def _begins_a_sentence(self, event: events.Key) -> bool:
        """If it does, whatever its first letter opened is closed, and both are taken as words."""
        begun, self._first_letter = self._first_letter, None
        if begun is None:
            return False
        first, screen = begun
        if screen not in self.screen_stack or not begin_a_sentence(first, event):
            return False
        self._doubted = None
        while self.screen is not screen:
            self.pop_screen()
        screen.take_words(f"{first.character}{event.character}")
        return True

    def _doubt(self, event: events.Key, seconds: float) -> None:
        self._doubted = event
        self.set_timer(seconds, partial(self._believe, event))

    async def _believe(self, event: events.Key) -> None:
        if self._doubted is event:
            self._doubted = None
            await self._pass_on(event)

    async def _pass_on(self, event: events.Key) -> None:
        screen = self.screen
        as_typed = not isinstance(screen, BaseScreen) or screen.writing or screen.reads_letters
        await super().on_event(event if as_typed else as_hotkey(event))
        if event.key == "escape" and self.is_editing():
            await self._let_the_editor_close()

    async def _let_the_editor_close(self) -> None:
        """Its message climbs to the screen queue by queue. The next key must not overtake it."""
        editor = self.screen.focused
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                for node in editor.ancestors_with_self[:-1] if editor else ():
                    reached = asyncio.Event()
                    if node.call_later(reached.set):
                        await reached.wait()

    def tap(self, key: str) -> None:
        """Do what a key would, for a click or a row of a menu."""
        self._presses.forget()
        self.call_later(self._pass_on, key_event(key))

    def on_text_selected(self) -> None:
        if text := self.screen.get_selected_text():
            self.copy_to_clipboard(text)
            self.notify("Copied.", timeout=1.5)

    # Leaving

    def keep(self) -> None:
        """Save everything, down to a half-typed word."""
        if self.playing is not None:
            self.playing.keep()
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen):
                screen.keep()

    def leave(self, *, for_plain: bool = False) -> None:
        self.wants_plain = for_plain
        self.keep()
        self.playing = None
        self.exit()

    async def action_quit(self) -> None:
        if self.screen.get_selected_text():
            # Whoever presses Ctrl+C over a selection means to copy it, which is done already.
            self.screen.clear_selection()
        elif self.may_leave and not self._asks_before_leaving():
            self.leave()

    def _asks_before_leaving(self) -> bool:
        """Once: a second Ctrl+C leaves."""
        if self.playing is None or isinstance(self.screen, LeaveUnsaved | Cramped):
            return False
        self.playing.keep()
        if trouble := self.playing.trouble:
            self.push_screen(LeaveUnsaved(trouble), lambda sure: self.leave() if sure else None)
        return bool(trouble)
