"""Putting one decision to a player in plain text, and reading the answer."""

from functools import partial

from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.host import reports
from expedition.host.menus import menu
from expedition.host.news import News
from expedition.host.picker import Picker
from expedition.host.prompts import Label, Prompt
from expedition.host.seating import Refused
from expedition.lines import commands, console
from expedition.lines.listener import SWITCHES, Listener
from expedition.narration.grammar import faces

# What came of an answer, and any words that were typed for it
Answered = tuple[News, str]


class _Changed(Exception):
    """A command has changed the question, which must be put afresh."""


class Asking:
    def __init__(self, listener: Listener, prompt: Prompt) -> None:
        self.listener, self.host, self.prompt = listener, listener.host, prompt
        self.picker = Picker(prompt) if Picker.suits(prompt) else None
        self.menus = [self.picker.nested() if self.picker else menu(prompt)]
        self.commands: commands.Commands = {
            **commands.in_play(self.host, prompt),
            **{word: partial(self._switch, word) for word in SWITCHES},
            "hint": self._hint,
            "again": listener.again,
            "dice": listener.dice_log,
            "undo": self._undo,
        }

    def ask(self) -> Answered:
        secretly = self.host.is_secret
        while True:
            self._show()
            try:
                if answered := commands.answer(self._take, self.commands, secretly=secretly):
                    console.write()
                    return answered
            except commands.Back:
                del self.menus[max(1, len(self.menus) - 1) :]
            except _Changed:
                return [], ""

    def _default(self) -> int:
        items = self.menus[-1]
        return next((i for i, item in enumerate(items) if item.holds(self.prompt.default)), 0)

    def _show(self) -> None:
        prompt, default = self.prompt, self._default()
        if len(self.menus) == 1:
            whose = f"{prompt.view.me.short}, it is your decision. " if self.host.shared else ""
            said = (prompt.question, *_on_the_table(prompt), prompt.notice)
            console.write(whose + " ".join(filter(None, said)))
        shown = [prompt.choices[item.pick] for item in self.menus[-1] if item.pick is not None]
        for choice in shown:
            if self.picker and isinstance(choice.move, m.Tell):
                outlook, opening = self.picker.outlook(choice.move.face), choice.offer.opening
                console.write(f"{outlook} {opening}..." if opening else outlook)
                break
        lead_in = prompt.choices[prompt.default].lead_in
        if lead_in and prompt.is_saying:
            console.write(f"{lead_in}...")
        for index, item in enumerate(self.menus[-1]):
            console.write(
                f"{index + 1}. {_sentence(item.label)}{' (default)' * (index == default)}"
            )

    def _take(self, line: str) -> Answered | None:
        """None if the line opens a submenu."""
        index, words = commands.numbered(line, len(self.menus[-1]), self._default())
        item = self.menus[-1][index]
        if (pick := item.pick) is None:
            if words:
                raise Refused(
                    "That opens more choices. Type its number alone, then add your words."
                )
            self.menus.append(item.items)
            return None
        choice = self.prompt.choices[pick]
        if isinstance(choice.move, m.Invent) and not words:
            console.write(f"What is it called? Enter takes {choice.offer.words}.")
            return commands.answer(lambda title: self._answer(pick, title), self.commands)
        return self._answer(pick, words)

    def _answer(self, pick: int, words: str) -> Answered:
        if words:
            words = f"{self.prompt.choices[pick].offer.opening} {words}".strip()
        return self.host.answer(pick, words), words

    def _undo(self) -> list[str]:
        self.listener.undo()
        console.write("Your last choice is taken back.\n")
        raise _Changed

    def _switch(self, word: str) -> list[str]:
        console.write(f"{self.listener.switch(word)}\n")
        raise _Changed

    def _hint(self) -> list[str]:
        pick, because = self.host.hint()
        if self.prompt.kind is Phase.POINT_OF_ORDER and pick == self.prompt.default:
            return [because]
        numbers, items = ["back"] * (len(self.menus) - 1), self.menus[0]
        while found := next(
            ((i, item) for i, item in enumerate(items, 1) if item.holds(pick)), None
        ):
            numbers.append(str(found[0]))
            items = found[1].items
        return [f"The Secretary suggests {', then '.join(numbers)}. {because}"]


def _on_the_table(prompt: Prompt) -> list[str]:
    tale = prompt.view.tale
    if tale is None or prompt.kind not in (Phase.TELLING, Phase.ELECTION, Phase.INTERRUPTION):
        return []
    free = f", and a free {faces(tale.free_hand)}" if tale.free_hand else ""
    sand = f"{tale.sand} seconds of sand." if prompt.kind is Phase.TELLING else ""
    return [
        f"In hand: {faces(tale.hand) or 'nothing'}{free}.",
        sand,
        reports.kitty_note(prompt.view),
    ]


def _sentence(label: Label) -> str:
    text = f"{label.text} ({label.detail})" if label.detail else label.text
    more = " ".join(filter(None, (label.warning, label.about)))
    return f"{text}. {more}" if more else text
