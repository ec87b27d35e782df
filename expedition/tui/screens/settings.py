"""The settings, which take effect and are kept as each is changed."""

from typing import ClassVar

from msgspec import structs
from textual.binding import BindingType

from expedition.storage.settings import VALUES, Settings
from expedition.tui.hotkeys import bind
from expedition.tui.screens.ask import Choose
from expedition.tui.widgets.menu import Option

_ABOUT = {
    "clock": (
        "Clock",
        "Real: your time counts, but only a third while you type. Strict: it all counts. "
        "Turns: only the price of each telling counts.",
    ),
    "pause": (
        "Pause before the hourglass turns",
        "Look at your hand at leisure. P pauses at any time.",
    ),
    "text_speed": ("Text speed", "How fast the story appears. Any key hurries it."),
    "talk": ("How much rivals talk", "Brief cuts their tales to the dice."),
    "auto_advance": (
        "Rivals' turns advance by themselves",
        "After time to read, unless you press a key.",
    ),
    "theme": ("Theme", ""),
    "reduced_motion": ("Reduced motion", "Nothing tumbles, slides or is typed out."),
    "ascii": ("ASCII only", "For terminals and fonts without box-drawing characters."),
    "reminders": ("Reminders", "List what the others hold, so that you needn't remember."),
    "verdicts": ("Verdicts", "Show the expected score and the best result of each move."),
    "ask_everything": ("Ask everything", "Stop even for what is obvious, or could do nothing."),
    "lessons": ("Lessons", "Which new games teach the rules as they go."),
}


def _options(settings: Settings) -> list[Option]:
    shown = {True: "yes", False: "no"}
    values = structs.asdict(settings)
    return [
        Option(text, shown.get(values[name], values[name]), about)
        for name, (text, about) in _ABOUT.items()
    ]


class SettingsScreen(Choose):
    BINDINGS: ClassVar[list[BindingType]] = [bind("left", "step(-1)"), bind("right", "step(1)")]

    def __init__(self, settings: Settings) -> None:
        note = "Enter changes the setting under the cursor."
        super().__init__("Settings", _options(settings), note=note)

    def chosen(self, index: int) -> None:
        self.action_step(1)

    def action_step(self, step: int) -> None:
        name, settings = list(_ABOUT)[self.menu.cursor], self.club.settings
        values = VALUES[name]
        value = values[(values.index(getattr(settings, name)) + step) % len(values)]
        self.club.change_settings(structs.replace(settings, **{name: value}))
        self.options = _options(self.club.settings)
        self.redraw()
