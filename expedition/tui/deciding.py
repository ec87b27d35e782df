"""A person making up their mind: the menus of one prompt, and the words being typed for it."""

from typing import NamedTuple

from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone
from expedition.host.draft import Draft
from expedition.host.menus import Item, menu
from expedition.host.prompts import Choice, Label, Prompt
from expedition.tui.picker import Picker
from expedition.tui.widgets.board import Aim
from expedition.tui.widgets.editor import Editor
from expedition.tui.widgets.keys import Key
from expedition.tui.widgets.menu import Menu, Option

# These always stop for words, which also keeps one stray key from spending Acclaim.
_WRITTEN: dict[type[m.Move], str] = {
    m.Flashback: "Which earlier adventure do you recall? It costs 1 Acclaim.",
    m.Interrupt: "What did the narrator lack? It costs 1 Acclaim.",
    m.Invent: "What is the hazard called?",
}
_OWN_WORDS = Item(Label("Your own words...", key="t"))


class Answer(NamedTuple):
    pick: int
    words: str = ""


class Deciding:
    def __init__(self, prompt: Prompt, draft: Draft) -> None:
        self.prompt = prompt
        self.picker = Picker(prompt) if Picker.suits(prompt) else None
        self.editor: Editor | None = None
        self.writing_for = prompt.default
        self.complaint = self.advice = ""
        self._kept = draft.words  # what was typed before the editor was last closed
        self._submenus: list[Item] = []
        self.turn_to(prompt.default)
        if draft.choice is not None and 0 <= draft.choice < len(prompt.choices):
            self.turn_to(draft.choice)
            self._write(draft.choice)

    def draft(self, seconds: float) -> Draft:
        if self.editor is None:
            return Draft(seconds=seconds, words=self._kept)
        return Draft(seconds=seconds, words=self.editor.text, choice=self.writing_for)

    def turn_to(self, pick: int) -> None:
        """Put the cursor on a choice, opening whatever submenus hold it."""
        if self.picker:
            self.picker.turn_to(self.prompt.choices[pick].move)
        self._submenus = []
        self._lay_out()
        while inner := next((i for i in self._items if i.items and i.holds(pick)), None):
            self._submenus.append(inner)
            self._lay_out()
        self.menu.cursor = next((n for n, item in enumerate(self._rows) if item.pick == pick), 0)

    def _lay_out(self, cursor: int = 0) -> None:
        if self._submenus:
            self._items = tuple(item._replace(free=False) for item in self._submenus[-1].items)
        else:
            self._items = self.picker.items() if self.picker else menu(self.prompt)
        self._rows = [item for item in self._items if not item.free]
        if isinstance(self.prompt.choices[0].move, m.Say):
            self._rows.append(_OWN_WORDS)
        self.menu = Menu(
            [self._option(item) for item in self._rows], min(cursor, len(self._rows) - 1)
        )

    def _option(self, item: Item) -> Option:
        text, detail, about, _, key = item.label[:5]
        if self.picker is None or self._submenus:
            return Option(text, detail, about, key)
        # Digits pick dice here, so no row is numbered.
        tag = self.picker.tag(self.prompt.choices[item.pick].move) if item.pick is not None else ""
        return Option(text, detail, about, key, tag or key.upper() or " ")

    @property
    def highlighted(self) -> Choice | None:
        pick = self.writing_for if self.editor else self._rows[self.menu.cursor].pick
        return None if pick is None else self.prompt.choices[pick]

    @property
    def heading(self) -> str:
        if self.editor:
            return self._asking_for_words(self.prompt.choices[self.writing_for])
        if self._submenus:
            return self._submenus[-1].label.text
        if self.picker and self.picker.weighing_kit:
            return f"{self.prompt.question} Bring in kit now, or pick a die to go without."
        return (
            f"{self.picker.opening}..."
            if self.picker and self.picker.opening
            else self.prompt.question
        )

    def _asking_for_words(self, choice: Choice) -> str:
        if isinstance(choice.move, m.CallScene | m.Retort | m.Stress):
            return f"{choice.label.text}, in your own words."
        if isinstance(choice.move, m.Tell | m.TellFree):
            return "Finish it in your own words."
        return _WRITTEN.get(type(choice.move), self.prompt.question)

    @property
    def aim(self) -> Aim:
        return self.picker.aim(self.highlighted and self.highlighted.move) if self.picker else Aim()

    def keys(self) -> list[Key]:
        if self.editor:
            return [Key("enter", "say it"), Key("escape", "back, keeping the words")]
        choice = self.highlighted
        keys = [Key("enter", "choose", spare=True)]
        if self.picker and not self._submenus:
            keys = [
                Key("1-6", "die"),
                Key("enter", "go on" if self.picker.weighing_kit else "tell"),
            ]
        if choice and isinstance(choice.move, m.Tell) and choice.move.tone is not Tone.PLAIN:
            keys.append(Key("tab", "aim", spare=True))
        if choice and choice.limit and not isinstance(choice.move, m.Say):
            keys.append(Key("t", "own words"))
        for label in (item.label for item in self._items if item.free and item.label.key):
            does = label.text.removeprefix("Bring in ").partition(":")[0].rstrip(".")
            keys.append(Key(label.key, does[0].lower() + does[1:], spare=label.key in "gadk"))
        return keys

    def back(self) -> bool:
        """Step back out of the editor, a submenu or a die picked over kit, if in one."""
        if self.editor:
            self._kept, self.editor, self.complaint = self.editor.text, None, ""
        elif self._submenus:
            self._submenus.pop()
            self._lay_out()
        elif self.picker and not self.picker.weighing_kit and self._kit_is_open:
            self.turn_to(self.prompt.default)
        else:
            return False
        return True

    @property
    def _kit_is_open(self) -> bool:
        return isinstance(self.prompt.choices[self.prompt.default].move, m.BringKit)

    def press(self, key: str) -> Answer | bool:
        """An answer, or else whether the key meant anything here."""
        choice, self.advice = self.highlighted, ""
        if self.menu.steer(key):
            return True
        if self.picker and not self._submenus:
            was_kit = self.picker.weighing_kit
            if self.picker.steer(key, choice and choice.move):
                self._lay_out(
                    self.menu.cursor
                    if choice and isinstance(choice.move, m.Tell) and not was_kit
                    else 0
                )
                return True
        if (row := self.menu.chosen_by(key)) is not None:
            return self._choose(self._rows[row])
        if item := next((item for item in self._items if item.label.key == key), None):
            return self._choose(item)
        if key == "t" and choice and choice.limit:
            self._write(self.prompt.choices.index(choice))
            return True
        return False

    def _choose(self, item: Item) -> Answer | bool:
        if item.items:
            self._submenus.append(item)
            self._lay_out()
        elif item.pick is None:
            self._write(self.prompt.default)
        elif type(self.prompt.choices[item.pick].move) in _WRITTEN:
            self._write(item.pick)
        else:
            return Answer(item.pick)
        return True

    def _write(self, pick: int) -> None:
        _, _, offer, _, lead_in = self.prompt.choices[pick][:5]
        self.writing_for = pick
        self.editor = Editor(self._kept, offer.opening, offer.ending, lead_in)

    @property
    def is_listening(self) -> bool:
        """Whether this is only a chance to break into another's tale."""
        return self.prompt.kind in (Phase.OBJECTION, Phase.INTERRUPTION)
