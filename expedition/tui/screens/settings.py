"""The settings, which take effect and are kept as each is changed."""

from typing import ClassVar

from textual.binding import BindingType

from expedition.flows.settings import prompt_for, stepped
from expedition.storage.settings import Settings
from expedition.tui.hotkeys import bind
from expedition.tui.screens.ask import Choose


class SettingsScreen(Choose):
    BINDINGS: ClassVar[list[BindingType]] = [bind("left", "step(-1)"), bind("right", "step(1)")]

    def __init__(self, settings: Settings) -> None:
        prompt = prompt_for(settings)
        super().__init__(prompt.question, [c.label for c in prompt.choices], note=prompt.note)

    def chosen(self, index: int) -> None:
        if prompt_for(self.shell.settings).choices[index].id:
            self.action_step(1)
        else:
            self.dismiss(None)

    def action_step(self, step: int) -> None:
        if name := prompt_for(self.shell.settings).choices[self.menu.cursor].id:
            self.shell.change_settings(stepped(self.shell.settings, name, step))
            self.options = [choice.label for choice in prompt_for(self.shell.settings).choices]
            self.redraw()
