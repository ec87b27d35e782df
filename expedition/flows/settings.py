"""The settings, which take effect and are kept as each is changed."""

from pathlib import Path

from msgspec import structs

from expedition.flows.dialogue import Flow, Notice, option
from expedition.host.asking import Prompt
from expedition.storage.files import explain
from expedition.storage.settings import VALUES, Settings, load_settings, save_settings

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


def prompt_for(settings: Settings) -> Prompt:
    shown = {True: "yes", False: "no"}
    values = structs.asdict(settings)
    choices = [
        option(name, text, shown.get(values[name], values[name]), about)
        for name, (text, about) in _ABOUT.items()
    ]
    choices.append(option("", "Done", key="d"))
    return Prompt("settings", "Settings", choices, len(_ABOUT), "Choose a setting to change it.")


def stepped(settings: Settings, name: str, step: int = 1) -> Settings:
    values = VALUES[name]
    value = values[(values.index(getattr(settings, name)) + step) % len(values)]
    return structs.replace(settings, **{name: value})


def keep(folder: Path, settings: Settings) -> str:
    """Why they could not be kept, if they could not."""
    try:
        save_settings(folder, settings)
    except OSError as error:
        return f"The settings could not be kept: {explain(error)}."
    return ""


def change(folder: Path) -> Flow[Settings]:
    settings, _ = load_settings(folder)
    while (answer := (yield (prompt := prompt_for(settings)))) and prompt.choices[answer.pick].id:
        settings = stepped(settings, prompt.choices[answer.pick].id)
        if trouble := keep(folder, settings):
            yield Notice("Settings", trouble, trouble=True)
    return settings
