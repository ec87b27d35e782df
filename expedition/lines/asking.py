"""Putting one decision to a player in plain text, and reading the answer."""

import getpass
import re
import sys
from collections.abc import Callable

from expedition.content.rulebook import rules_text
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone
from expedition.host import lessons, reports
from expedition.host.host import Host, News
from expedition.host.menus import menu
from expedition.host.prompts import Label, Prompt
from expedition.host.prompts.hazard import die_outlook
from expedition.host.seating import Refused
from expedition.lines import console
from expedition.narration.grammar import faces

_HOW = (
    "Type a choice's number, or just Enter for the default. For your own words, type them after "
    "the number, as in: 1 I ran for it. At any prompt you may also type status, sheet, map, "
    "minutes, hint, rules, help, back or quit."
)
_NUMBERED = re.compile(r"(\d{1,4})(?:[.:,]?\s+(.*)|[.]?)")


class Leaving(Exception):
    """The player typed quit."""


class Asking:
    def __init__(self, host: Host, prompt: Prompt) -> None:
        self.host, self.prompt = host, prompt
        self.menus = [menu(prompt, _labels(prompt))]
        self.shared = len(host.persons) > 1

    def ask(self) -> tuple[News, str]:
        """What came of the answer, and any words that were typed for it."""
        self._show()
        while True:
            line = self._read()
            try:
                if answered := self._take(line):
                    console.write()
                    return answered
            except Refused as refusal:
                console.write(str(refusal))

    def _read(self) -> str:
        if self.shared and self.prompt.kind is Phase.WAGER and sys.stdin.isatty():
            sys.stdout.flush()
            return getpass.getpass("Your choice (it will not be shown): ").strip()
        console.write("> ", end="")
        return console.read()

    def _default(self) -> int:
        items = self.menus[-1]
        return next((i for i, item in enumerate(items) if item.holds(self.prompt.default)), 0)

    def _show(self) -> None:
        prompt = self.prompt
        if len(self.menus) == 1:
            whose = f"{prompt.view.me.short}, it is your decision. " if self.shared else ""
            console.write(f"{whose}{prompt.question}{_on_the_table(prompt)}")
        for choice in (prompt.choices[i.pick] for i in self.menus[-1] if i.pick is not None):
            if isinstance(choice.move, m.Tell):
                face, opening = choice.move.face, choice.offer.opening
                outlook = f"The {face} {die_outlook(prompt.view, face)}."
                console.write(f"{outlook} {opening}..." if opening else outlook)
                break
        for index, item in enumerate(self.menus[-1]):
            console.write(
                f"{index + 1}. {_sentence(item.label)}{' (default)' * (index == self._default())}"
            )

    def _take(self, line: str) -> tuple[News, str] | None:
        items = self.menus[-1]
        if command := self._commands().get(line.lower()):
            for sentence in command():
                console.write(sentence)
            return None
        found = _NUMBERED.fullmatch(line or str(self._default() + 1))
        if not found or not 1 <= int(found[1]) <= len(items):
            raise Refused(
                f"Type a number from 1 to {len(items)}, or just Enter for the default, or help."
            )
        item, words = items[int(found[1]) - 1], found[2] or ""
        if item.pick is None:
            if words:
                raise Refused(
                    "That opens more choices. Type its number alone, then add your words."
                )
            self.menus.append(item.items)
            self._show()
            return None
        choice = self.prompt.choices[item.pick]
        if isinstance(choice.move, m.Invent) and not words:
            console.write(f"What is it called? Enter takes {choice.offer.words}.")
            words = self._read()
        words = words and f"{choice.offer.opening} {words}".strip()
        return self.host.answer(item.pick, words), words

    def _commands(self) -> dict[str, Callable[[], list[str]]]:
        view = self.prompt.view
        return {
            "status": lambda: reports.status(view),
            "sheet": self._sheets,
            "map": lambda: reports.route_map(view),
            "minutes": lambda: reports.minutes(view),
            "hint": self._hint,
            "rules": lambda: [rules_text()],
            "help": lambda: [lessons.explain(self.prompt), _HOW],
            "?": lambda: [lessons.explain(self.prompt), _HOW],
            "back": self._back,
            "quit": self._quit,
        }

    def _sheets(self) -> list[str]:
        view, campaign = self.prompt.view, self.host.campaign
        lines = ["The others should look away."] * self.shared + reports.sheet(view, view.me)
        for member in view.members:
            if member.seat != view.seat:
                sheet = campaign.state.setup.sheets[member.seat]
                lines += [
                    "",
                    *reports.sheet(view, member),
                    *reports.dossier(member, sheet, campaign.memory, view),
                ]
        return lines

    def _hint(self) -> list[str]:
        pick, because = self.prompt.advice
        numbers, items = [], self.menus[0]
        while found := next(
            ((i, item) for i, item in enumerate(items, 1) if item.holds(pick)), None
        ):
            numbers.append(str(found[0]))
            items = found[1].items
        return [f"The Secretary suggests {', then '.join(numbers)}. {because}"]

    def _back(self) -> list[str]:
        del self.menus[max(1, len(self.menus) - 1) :]
        self._show()
        return []

    def _quit(self) -> list[str]:
        raise Leaving


def _on_the_table(prompt: Prompt) -> str:
    tale = prompt.view.tale
    if tale is None or prompt.kind not in (Phase.TELLING, Phase.ELECTION, Phase.INTERRUPTION):
        return ""
    free = f", and a free {faces(tale.free_hand)}" if tale.free_hand else ""
    sand = f" {tale.sand} seconds of sand." if prompt.kind is Phase.TELLING else ""
    return f" In hand: {faces(tale.hand) or 'nothing'}{free}.{sand}"


def _sentence(label: Label) -> str:
    text = f"{label.text} ({label.detail})" if label.detail else label.text
    return f"{text}. {label.about}" if label.about else text


def _labels(prompt: Prompt) -> dict[int, Label]:
    """One die's three tones stand first, and the other dice, tastes and targets are submenus."""
    default, view = prompt.choices[prompt.default].move, prompt.view
    labels = {}
    for pick, choice in enumerate(prompt.choices):
        move, label = choice.move, choice.label
        if isinstance(move, m.Tell):
            group: tuple[str, ...] = ()
            if not isinstance(default, m.Tell) or move.face != default.face:
                group = ("Put forward a die without kit",) * isinstance(default, m.BringKit)
                group += (f"The {move.face}, which {die_outlook(view, move.face)}",)
            first = move.taste == prompt.telling_taste or move.target == prompt.likeliest_target
            if move.tone is not Tone.PLAIN and not first:
                group += ("Another flourish or barb",)
            detail = "" if prompt.kind is Phase.ELECTION else label.detail
            label = Label(choice.offer.ending, detail, group=group)
        labels[pick] = label
    return labels
