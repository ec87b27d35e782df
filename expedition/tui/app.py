"""The Textual app: its settings, and making sure that leaving loses nothing."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from expedition.storage.files import explain
from expedition.storage.settings import Settings, load_settings, save_settings
from expedition.tui.look import THEMES, AsciiOnly, themes_for
from expedition.tui.screens.ask import Choose
from expedition.tui.screens.cramped import Cramped, is_cramped
from expedition.tui.terminal.app import TerminalApp
from expedition.tui.terminal.log import Log
from expedition.tui.widgets.menu import Option

if TYPE_CHECKING:
    from expedition.host.host import Host
    from expedition.host.opening import Keeping
    from expedition.host.seating import Plan
    from expedition.tui.screens.parlour import Parlour

T = TypeVar("T")


class ExpeditionApp(TerminalApp["Host | None"]):
    """Opens on a saved game's `host`, on a new game's `plan`, or else on the title screen.

    It returns a host only if the player asked to carry that game on in plain text.
    """

    TITLE = "Expedition"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]
    may_leave = True  # whether the player may quit, or reach the settings

    def __init__(
        self,
        saves: Path,
        host: "Host | None" = None,
        plan: "Plan | None" = None,
        keeping: "Keeping | None" = None,
    ) -> None:
        self.settings, self._settings_problems = load_settings(saves)
        super().__init__(Log(saves / "crash.log"))
        self.saves, self._opening = saves, (host, plan, keeping)
        self.room: Parlour | None = None
        self.wants_plain = self.suspended = False
        self._ascii = AsciiOnly()
        for theme in themes_for(self.console.color_system):
            self.register_theme(theme)
        self.theme = self.settings.theme

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return THEMES["dark"].variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        plainly = self.settings.ascii or self.lacks_unicode
        return [*super().get_line_filters(), *[self._ascii] * plainly]

    def on_mount(self) -> None:
        self.app_suspend_signal.subscribe(self, lambda _: self._set_suspended(True), immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self._set_suspended(False))
        self.run_worker(self._run_flow())

    async def _run_flow(self) -> None:
        if self._settings_problems:
            await self.tell("Some settings are not understood", " ".join(self._settings_problems))
        await self.flow()
        self.leave()

    async def flow(self) -> None:
        host, plan, keeping = self._opening
        if host is None and plan is None:
            from expedition.tui.flows.title import title

            await title(self)
            return
        from expedition.tui.flows import game

        if host is not None:
            await game.sit(self, host)
        elif plan is not None and keeping is not None:
            await game.start(self, plan, keeping)

    async def show(self, screen: Screen[T]) -> T:
        """Show a screen until it hands back its result."""
        self.call_later(self._mind_the_size)
        return await self.push_screen_wait(screen)

    async def tell(self, heading: str, note: str) -> None:
        await self.show(Choose(heading, [Option("Very well")], note=note))

    def change_settings(self, settings: Settings) -> None:
        self.settings, self.theme = settings, settings.theme
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                widget.refresh()
        try:
            save_settings(self.saves, settings)
        except OSError as error:
            self.notify(f"The settings could not be kept: {explain(error)}.", markup=False)

    def on_resize(self, _: events.Resize) -> None:
        self.call_later(self._mind_the_size)

    def _mind_the_size(self) -> None:
        if is_cramped(self.size) and not isinstance(self.screen, Cramped):
            self.push_screen(Cramped())
        elif not is_cramped(self.size) and isinstance(self.screen, Cramped):
            self.pop_screen()

    def _set_suspended(self, suspended: bool) -> None:
        self.suspended = suspended
        if self.room is not None:
            self.room.keep()
            self.room.redraw()

    def close_room(self) -> None:
        """Save the game in hand, if there is one, and let go of it."""
        room, self.room = self.room, None
        if room is not None:
            room.keep()
            self.farewell = room.host.close().text

    def leave(self, *, for_plain: bool = False) -> None:
        self.wants_plain = for_plain
        if for_plain and self.room is not None:
            room, self.room = self.room, None
            room.keep()
            self.exit(room.host)
            return
        self.close_room()
        self.exit()

    async def action_quit(self) -> None:
        if self.may_leave:
            self.leave()
