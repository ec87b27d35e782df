"""What opens over the table: the menu, the help, and whatever is looked up."""

from collections.abc import Callable
from functools import partial

from expedition.engine.view import View
from expedition.host.asking import Label
from expedition.tui.playing import Playing
from expedition.tui.references import REFERENCES, help_screen
from expedition.tui.screens.ask import Choose
from expedition.tui.screens.reader import Reader, paragraphs
from expedition.tui.screens.settings import SettingsScreen

Act = Callable[[], object]


class Pause:
    def __init__(self, playing: Playing) -> None:
        self.playing, self.screen = playing, playing.screen
        self.sitting, self.room = playing.sitting, playing.room

    def show_help(self) -> None:
        deciding = self.playing.in_hand
        rule = deciding.prompt.explanation if deciding else ""
        self.screen.app.push_screen(help_screen(rule, self.playing.ruleset))

    def look_up(self, key: str) -> None:
        if not self.playing.asking:
            self.room.read_up(key)
        elif self.sitting.shared and REFERENCES[key].has_secrets:
            self._look_up_in_private(key)
        else:
            self.room.read_up(key, self.sitting.view)

    def _look_up_in_private(self, key: str) -> None:
        view, read_up = self.sitting.private_view, self.room.read_up
        own = Label(f"With {view.me.short}'s secrets: the others look away")
        rows: dict[Label, Act] = {
            Label("What everyone may see"): partial(read_up, key),
            own: partial(self._show_secrets if key == "y" else read_up, key, view),
        }
        self._offer("Who is looking?", rows)

    def _show_secrets(self, _: str, view: View) -> None:
        page = paragraphs(self.sitting.secrets)
        self.screen.app.push_screen(Reader([(f"For {view.me.short} alone", page)]))

    def show_menu(self, hint: Act, undo: Act) -> None:
        """Every act has a row here, for a keyboard without its letter, or a screen without keys."""
        tap, deciding = self.screen.shell.tap, self.playing.in_hand
        rows: dict[Label, Act] = {Label("Carry on", key="p"): lambda: None}
        if deciding:
            rows |= {label: partial(tap, label.key) for label in deciding.acts()}
            rows[Label("The Secretary's hint", key="h")] = hint
        if self.sitting.can_undo:
            rows[Label("Take back your last choice", key="z")] = undo
        rows[Label("Look something up...", key="l")] = self._look_something_up
        if self.playing.ruleset.interruptions and not (deciding and deciding.has_hotkey("i")):
            rows[Label("Stop when you can interrupt", key="i")] = partial(tap, "i")
        rows[Label("Help", key="?")] = self.show_help
        if self.screen.shell.may_leave:
            rows[Label("Settings", key="v")] = self._change_settings
        rows[Label("Leave the table", key="q")] = self.leave
        self._offer("Paused", rows, self.sitting.records.seed_note * self.screen.shell.may_leave)

    def _look_something_up(self) -> None:
        rows: dict[Label, Act] = {
            Label(reference.title, key=key): partial(self.look_up, key)
            for key, reference in REFERENCES.items()
        }
        self._offer("Look up", rows)

    def _offer(self, heading: str, rows: dict[Label, Act], note: str = "") -> None:
        acts = list(rows.values())

        def chosen(row: int | None) -> None:
            if row is not None:
                self.screen.call_later(acts[row])

        self.screen.app.push_screen(Choose(heading, list(rows), note=note), chosen)

    def _change_settings(self) -> None:
        self.screen.app.push_screen(
            SettingsScreen(self.screen.shell.settings), lambda _: self.playing.reword()
        )

    def leave(self) -> None:
        if self.playing.table.is_kept or self.playing.table.is_over:
            self.playing.leave_table()
        else:
            sure = [Label("No, carry on"), Label("Yes, give up my seat", key="y")]
            asked = Choose("Leave the table?", sure, note="Nothing is saved.")
            self.screen.app.push_screen(asked, self.playing.leave_if)
