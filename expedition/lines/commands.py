"""The words that may be typed at any prompt of plain mode, in place of an answer."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from expedition.content.shipped import rules_text
from expedition.content.text import clean
from expedition.engine.view import View
from expedition.host import reports
from expedition.host.host import Host
from expedition.host.prompts import Prompt
from expedition.host.seating import Refused
from expedition.lines import console
from expedition.lines.leaving import Quit

T = TypeVar("T")
Commands = Mapping[str, Callable[[], list[str]]]

ANY_PROMPT = (
    "At any prompt you may also type status, sheet, map, minutes, hint, rules, help, back or quit."
)
_IN_PLAY = (
    "Type undo to take back a choice, again to hear the last scene, dice for the dice log, or "
    "affairs for your things, the cast and what is unresolved. Type ask, verdicts or reminders "
    "to be asked everything, shown expected scores, or told who holds what."
)
_NUMBERS = (
    "Type a choice's number, or just Enter for the default. For your own words, type them after "
    "the number, as in: 1 I ran for it."
)
_SECRETS = "Type secrets, at your own decision, for your Desire, things and private knowledge."
_NUMBERED = re.compile(r"(\d{1,4})(?:[.:,]?\s+(.*)|[.]?)")


class Back(Exception):
    """The player wants the question before this one."""


def answer(parse: Callable[[str], T], commands: Commands, *, secretly: bool = False) -> T:
    """Read until `parse` accepts a line, obeying commands and explaining refusals on the way."""
    while True:
        try:
            line = clean(console.ask(secretly=secretly))
            word = "help" if line == "?" else line.lower()
            if word == "quit":
                raise Quit
            if word == "back":
                raise Back
            if word == "rules":
                console.write(rules_text())
            elif word in commands:
                console.write("\n".join(commands[word]()))
            else:
                return parse(line)
        except Refused as refusal:
            console.write(str(refusal))


def numbered(line: str, count: int, default: int) -> tuple[int, str]:
    """The index of the choice that a line names, and the words after its number."""
    found = _NUMBERED.fullmatch(line or str(default + 1))
    if not found or not 1 <= int(found[1]) <= count:
        raise Refused(f"Type a number from 1 to {count}, or just Enter for the default, or help.")
    return int(found[1]) - 1, found[2] or ""


def words_in(line: str) -> str:
    """The player's own words in a line, without the number before them."""
    found = _NUMBERED.fullmatch(clean(line))
    return found[2] or "" if found else ""


def in_play(host: Host, prompt: Prompt) -> Commands:
    view, shared = prompt.view, host.shared
    return {
        "status": lambda: reports.status(view),
        "sheet": lambda: _sheets(host, view),
        "map": lambda: reports.route_map(view),
        "minutes": lambda: reports.minutes(view),
        "secrets": lambda: _secrets(host, view.me.short),
        "affairs": lambda: _affairs(host, view),
        "help": lambda: [prompt.explanation, _NUMBERS, ANY_PROMPT, _IN_PLAY, *[_SECRETS] * shared],
    }


def _sheets(host: Host, view: View) -> list[str]:
    pages = host.records.sheets(view)
    mine = pages.pop(view.me.seat)
    lines = [mine.heading, *mine.facts]
    for page in pages:
        lines += ["", page.heading, *page.facts, *page.dossier]
    return lines


def _affairs(host: Host, view: View) -> list[str]:
    sections = host.records.affairs(view)
    lines = [f"{section.heading}: {' '.join(section.lines)}" for section in sections]
    return lines or ["There is nothing to report."]


def _secrets(host: Host, name: str) -> list[str]:
    if host.shared:
        console.write(f"This is for {name} alone. Press Enter when the others look away.")
        console.ask()
    return host.secrets
