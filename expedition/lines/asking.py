"""Putting one prompt to a player in plain text, and reading the answer or a command."""

import re
from collections.abc import Callable, Mapping

from expedition.content.shipped import rules_text
from expedition.content.text import clean
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.host import reports
from expedition.host.asking import Answer, Label, Prompt, Refused
from expedition.host.menus import menu
from expedition.host.picker import Picker
from expedition.host.prompts import TableChoice, TablePrompt
from expedition.lines import console
from expedition.lines.leaving import Quit
from expedition.narration.grammar import faces, trailing_off

# Words that may be typed in place of an answer. One that returns None has changed the question.
Commands = Mapping[str, Callable[[], list[str] | None]]
# What a player of text adventures will try
_SYNONYMS = {
    "quit": ("q", "exit"),
    "again": ("l", "look", "g", "repeat"),
    "affairs": ("i", "inv", "inventory"),
    "help": ("h", "?"),
    "status": ("score",),
}
_MEANINGS = {typed: word for word, synonyms in _SYNONYMS.items() for typed in synonyms}
_NUMBERED = re.compile(r"(\d{1,4})(?:[.:,]?\s+(.*)|[.]?)")


class Back(Exception):
    """The player wants the question before this one."""


class Changed(Exception):
    """A command has changed the question, which must be put afresh."""


class Asking:
    def __init__(self, prompt: Prompt, commands: Commands, *, whose: str = "") -> None:
        self.prompt, self.commands, self.whose = prompt, commands, whose
        self.picker = Picker.of(prompt)
        self.menus = [self.picker.nested() if self.picker else menu(prompt)]
        self._shown = False

    def answer(self) -> Answer:
        """Call it again if the answer is refused. Raises Back, Changed, Quit or EOFError."""
        while True:
            if not self._shown:
                self._show()
            self._shown = True
            try:
                if answer := self._take(self._read()):
                    return answer
            except Refused as refusal:
                console.write(str(refusal))
            except Back:
                if len(self.menus) == 1:
                    raise
                self.menus.pop()
                self._shown = False

    def way_to(self, pick: int) -> str:
        """What to type to make a choice."""
        steps, items = ["back"] * (len(self.menus) - 1), self.menus[0]
        while found := next(
            ((n, item) for n, item in enumerate(items, 1) if item.holds(pick)), None
        ):
            steps.append(str(found[0]))
            items = found[1].items
        return ", then ".join(steps)

    def half_typed(self) -> Answer | None:
        """The words on the line when a signal came, if they were for a choice that takes any."""
        line = clean(console.half_typed())
        try:
            index, words = (0, line) if self.prompt.is_writing else self._numbered(line)
        except Refused:
            return None
        pick = self.menus[-1][index].pick
        return Answer(pick, words) if words and pick is not None else None

    @property
    def _default(self) -> int:
        items = self.menus[-1]
        return next((i for i, item in enumerate(items) if item.holds(self.prompt.default)), 0)

    def _show(self, *, whole: bool = False) -> None:
        prompt, usual = self.prompt, self.prompt.choices[self.prompt.default]
        if whole or len(self.menus) == 1:
            said = (self.whose, _asked(prompt), prompt.note, *_on_the_table(prompt), prompt.notice)
            console.write(" ".join(filter(None, said)))
            if prompt.draft and prompt.draft.words:
                console.write(f"You had begun to write: {prompt.draft.words}")
        if prompt.is_writing:
            if usual.ready:
                console.write(f"Enter takes {usual.ready}.")
            return
        shown = [prompt.choices[item.pick] for item in self.menus[-1] if item.pick is not None]
        for choice in shown:
            if self.picker and isinstance(choice, TableChoice) and isinstance(choice.move, m.Tell):
                outlook = self.picker.outlook(choice.move.face)
                opening = choice.opening and trailing_off(choice.opening)
                console.write(f"{outlook} {opening}".rstrip())
                break
        if usual.lead_in and isinstance(prompt, TablePrompt) and prompt.is_saying:
            console.write(f"{usual.lead_in}...")
        for index, item in enumerate(self.menus[-1]):
            mark = " (default)" * (index == self._default)
            console.write(f"{index + 1}. {_sentence(item.label)}{mark}")
        if usual.asks and usual.limit and not isinstance(prompt, TablePrompt):
            console.write(f"{usual.asks.rstrip('.')} may be typed after the number.")

    def _read(self) -> str:
        """The next line that is not a command."""
        while True:
            line = clean(console.ask(secretly=self.prompt.secret))
            if self.prompt.is_writing and len(line) == 1 and line.isalpha():
                return line  # a name, perhaps
            word = _MEANINGS.get(line.lower(), line.lower())
            if word == "quit":
                raise Quit
            if word == "back":
                raise Back
            if word == "rules":
                view = self.prompt.view if isinstance(self.prompt, TablePrompt) else None
                console.write(rules_text(view.ruleset.name) if view else rules_text())
            elif word not in self.commands:
                return line
            elif (said := self.commands[word]()) is None:
                raise Changed
            elif word == "again":
                console.write("".join(f"{each}\n\n" for each in said), end="")
                self._show(whole=True)
            else:
                console.write("\n".join(said))

    def _numbered(self, line: str) -> tuple[int, str]:
        """The row that a line names, and the words after its number."""
        found, count = _NUMBERED.fullmatch(line or str(self._default + 1)), len(self.menus[-1])
        if not found or not 1 <= int(found[1]) <= count:
            raise Refused(
                f"Type a number from 1 to {count}, or just Enter for the default, or help."
            )
        return int(found[1]) - 1, found[2] or ""

    def _take(self, line: str) -> Answer | None:
        """None if the line opens a submenu."""
        if self.prompt.is_writing:
            return Answer(0, line)
        index, words = self._numbered(line)
        item = self.menus[-1][index]
        if item.pick is None:
            if words:
                raise Refused(
                    "That opens more choices. Type its number alone, then add your words."
                )
            self.menus.append(item.items)
            self._shown = False
            return None
        choice = self.prompt.choices[item.pick]
        if isinstance(choice, TableChoice) and isinstance(choice.move, m.Invent) and not words:
            console.write(f"{choice.asks} Enter takes {choice.ready}.")
            words = self._read()
        return Answer(item.pick, choice.sentence(words))


def _asked(prompt: Prompt) -> str:
    """A heading is read out as a sentence."""
    return prompt.question + "." * prompt.question[-1:].isalnum()


def _on_the_table(prompt: Prompt) -> list[str]:
    if not isinstance(prompt, TablePrompt) or (tale := prompt.view.tale) is None:
        return []
    if prompt.kind not in (Phase.TELLING, Phase.ELECTION, Phase.INTERRUPTION):
        return []
    free = f", and a free {faces(tale.free_hand)}" if tale.free_hand else ""
    sand = f"Sand: {tale.sand}s." * (prompt.kind is Phase.TELLING)
    # The kitty is said as it is raised, and again only if it may go to somebody else.
    kitty = reports.kitty_note(prompt.view) * (not tale.told or tale.interrupter is not None)
    return [f"Hand: {faces(tale.hand) or 'nothing'}{free}.", sand, kitty]


def _sentence(label: Label) -> str:
    text = f"{label.text} ({label.detail})" if label.detail else label.text
    more = " ".join(filter(None, (label.warning, label.about)))
    return f"{text}. {more}" if more else text
