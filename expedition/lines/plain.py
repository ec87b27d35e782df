"""The plain front end: sentences, numbered choices, and nothing that a screen reader trips on."""

from pathlib import Path
from typing import Any

from expedition.flows import settings
from expedition.flows.dialogue import AtTable, Dialogue, Notice, Page, Scene
from expedition.flows.lookups import as_sentences, passage_line
from expedition.host.asking import Prompt, Refused
from expedition.host.table import Table
from expedition.lines import console
from expedition.lines.asking import Asking, Back, Commands
from expedition.lines.leaving import Leaving
from expedition.lines.playing import Playing
from expedition.narration.paragraph import Style
from expedition.storage.settings import Settings, load_settings

_HELP = (
    "Type a choice's number, or just Enter for the default. You may also type status, rules, back "
    "or quit."
)
_SAVING = "There is no need: a campaign or a career is saved after every decision."


def run(dialogue: Dialogue[Any], folder: Path) -> None:
    """Raises EOFError or Leaving if the player leaves before it ends."""
    while (step := dialogue.step) is not None:
        match step:
            case Prompt():
                _ask(dialogue, step)
                continue
            case AtTable(table):
                if not _play(table, folder):
                    dialogue.back()
                    continue
            case Scene(passages):
                for passage in passages:
                    console.write(
                        f"{passage_line(passage)}{'.' * (passage.style is Style.STAGE)}\n"
                    )
            case Page(title, sections, markdown):
                console.write("\n".join([markdown or f"{title}.", *as_sentences(sections), ""]))
            case Notice(heading, text, trouble):
                (console.warn if trouble else console.write)(f"{heading}. {text}")
        dialogue.go_on()


def warn_of_settings(folder: Path) -> None:
    if problems := load_settings(folder)[1]:
        console.warn(" ".join(["Some settings are not understood.", *problems]))


def _play(table: Table, folder: Path) -> bool:
    def change_settings() -> Settings:
        changing = Dialogue(settings.change(folder))
        run(changing, folder)
        return changing.result or table.settings

    # A seeded game in plain text reads the same whatever the settings.
    table.prefer(Settings() if table.is_seeded else load_settings(folder)[0])
    table.saves_each_move = True
    return Playing(table, change_settings).play()


def _ask(dialogue: Dialogue[Any], prompt: Prompt) -> None:
    asking = Asking(prompt, _commands(prompt))
    try:
        # A refusal leaves the question standing, unless it has changed the choices.
        while isinstance(dialogue.step, Prompt) and dialogue.step.id == prompt.id:
            try:
                dialogue.answer(*asking.answer())
            except Refused as refusal:
                console.write(str(refusal))
    except Back:
        dialogue.back()
    except (EOFError, Leaving) as ending:
        if begun := asking.half_typed():
            dialogue.keep(*begun)
        if not (prompt.assumed and isinstance(ending, EOFError)):
            raise
        dialogue.answer(prompt.default)
    console.write()


def _commands(prompt: Prompt) -> Commands:
    def background() -> list[str]:
        found = as_sentences(prompt.background()) if prompt.background else []
        return found or ["There is nothing to look up until the expedition has begun."]

    looking = dict.fromkeys(("status", "sheet", "map", "minutes", "affairs"), background)
    helping = dict.fromkeys(("help", "hint"), lambda: [_HELP])
    return {**looking, **helping, "again": list, "save": lambda: [_SAVING]}
