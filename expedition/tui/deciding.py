"""A person making up their mind: the menus of one prompt, and which choice is being worded."""

from expedition.engine import moves as m
from expedition.engine.terms import Tone
from expedition.host.asking import Answer
from expedition.host.menus import Item, menu
from expedition.host.picker import Aim, Picker
from expedition.host.prompts import Label, TableChoice, TablePrompt
from expedition.tui.widgets.keys import Key
from expedition.tui.widgets.menu import keys_for

_OWN_WORDS = Item(Label("Your own words...", key="t"))


class Deciding:
    def __init__(self, prompt: TablePrompt) -> None:
        self.prompt = prompt
        self.picker = Picker.of(prompt)
        self.writing_for: int | None = None
        self.opening = ""  # of the words being written
        self.words = ""  # typed for it, before the editor was closed
        self.advice = ""
        self.cursor = 0
        self._submenus: list[Item] = []
        self.turn_to(prompt.default)

    def turn_to(self, pick: int) -> None:
        """Put the cursor on a choice, opening whatever submenus hold it."""
        if self.picker:
            self.picker.turn_to(self.prompt.choices[pick].move)
        self._submenus = []
        self._lay_out()
        while inner := next((i for i in self._items if i.items and i.holds(pick)), None):
            self._submenus.append(inner)
            self._lay_out()
        self.cursor = next((n for n, item in enumerate(self._rows) if item.pick == pick), 0)

    def _lay_out(self, cursor: int = 0) -> None:
        if self._submenus:
            self._items = tuple(item._replace(free=False) for item in self._submenus[-1].items)
        else:
            self._items = self.picker.items() if self.picker else menu(self.prompt)
        self._rows = [item for item in self._items if not item.free]
        self._rows += [_OWN_WORDS] * self.prompt.is_saying
        labels = [item.label for item in self._rows]
        # Of several rows with one key, it is the first that the key takes.
        self.options = [
            self._option(label, "" if label.key in [e.key for e in labels[:row]] else label.key)
            for row, label in enumerate(labels)
        ]
        self.cursor = min(cursor, len(self._rows) - 1)

    def _option(self, label: Label, key: str) -> Label:
        # Digits pick dice, so no row beside them is numbered.
        tag = (label.tag or key.upper() or " ") if self.picking else ""
        return label._replace(key=key, tag=tag)

    # What there is to show

    @property
    def picking(self) -> Picker | None:
        """The picker, while its dice are what the digits and the arrows choose among."""
        return None if self._submenus else self.picker

    @property
    def pick(self) -> int | None:
        return self._rows[self.cursor].pick if self.writing_for is None else self.writing_for

    @property
    def highlighted(self) -> TableChoice | None:
        return None if self.pick is None else self.prompt.choices[self.pick]

    @property
    def heading(self) -> str:
        if self.writing_for is not None:
            return self.prompt.choices[self.writing_for].asks or self.prompt.question
        if self._submenus:
            return self._submenus[-1].label.text
        return self.picker.heading if self.picker else self.prompt.question

    @property
    def aim(self) -> Aim:
        choice = self.highlighted
        return self.picker.aim(choice.move if choice else None) if self.picker else Aim()

    @property
    def _tone(self) -> Tone | None:
        choice = self.highlighted
        return choice.move.tone if choice and isinstance(choice.move, m.Tell) else None

    def keys(self) -> list[Key]:
        keys = [Key("enter", "choose", spare=True)]
        if self.picking:
            does = "tell" if self._tone else "choose"
            keys = [Key("1-6", "die", spare=True), Key("enter", does, spare=True)]
        return keys + [key for key, _ in self._offers()]

    def acts(self) -> list[Label]:
        """Whatever a key does that no row does, for the menu."""
        return [option for _, option in self._offers()]

    def _offers(self) -> list[tuple[Key, Label]]:
        offers, choice = [], self.highlighted
        if self._tone in (Tone.FLOURISH, Tone.BARB):
            offers.append((Key("tab", "aim", spare=True), Label("Aim it elsewhere", key="tab")))
        if choice and choice.limit and not self.prompt.is_saying:
            offers.append((Key("t", "own words"), Label("Say it in your own words", key="t")))
        for label in (item.label for item in self._items if item.free and item.label.key):
            offers.append((Key(label.key, label.brief, spare=label.key in "adgk"), label))
        return offers

    # What keys do

    def back(self) -> bool:
        """Step back out of a submenu, or a die picked over kit, if in one."""
        if self._submenus:
            self._submenus.pop()
            self._lay_out()
        elif self.picker and self.picker.kit_is_open and not self.picker.weighing_kit:
            self.turn_to(self.prompt.default)
        else:
            return False
        return True

    def next_die(self, step: int) -> None:
        if picker := self.picking:
            cursor = self.cursor if self._tone else 0
            picker.next_die(step)
            self._lay_out(cursor)

    def aim_elsewhere(self) -> None:
        if self.picking and self._tone:
            self.picking.aim_elsewhere(self._tone)
            self._lay_out(self.cursor)

    def has_hotkey(self, key: str) -> bool:
        return self._item_for(key) is not None or self._is_die(key)

    def hotkey(self, key: str) -> Answer | None:
        if self.picking and self._is_die(key):
            cursor = self.cursor if self._tone else 0
            self.picking.pick_die(int(key))
            self._lay_out(cursor)
        elif item := self._item_for(key):
            return self._choose(item)
        return None

    def _is_die(self, key: str) -> bool:
        return self.picking is not None and key in map(str, self.picking.faces)

    def _item_for(self, key: str) -> Item | None:
        if key in (keys := keys_for(self.options)):
            return self._rows[keys.index(key)]
        return next((item for item in self._items if item.label.key == key), None)

    def choose(self) -> Answer | None:
        return self._choose(self._rows[self.cursor])

    def _choose(self, item: Item) -> Answer | None:
        if item.items:
            self._submenus.append(item)
            self._lay_out()
        elif item.pick is None:
            self.write(self.prompt.default)
        elif self.prompt.choices[item.pick].stops_for_words:
            self.write(item.pick)
        else:
            return Answer(item.pick)
        return None

    def write_own_words(self) -> None:
        """For the choice under the cursor, if it takes any."""
        pick = self.prompt.default if self.prompt.is_saying else self._rows[self.cursor].pick
        if pick is not None and self.prompt.choices[pick].limit:
            self.write(pick)

    @property
    def opens_on_t(self) -> bool:
        item = self._item_for("t")
        return item is not None and bool(item.items)

    def write(self, pick: int) -> None:
        self.writing_for, self.opening = pick, self.prompt.choices[pick].opening

    def sentence(self, typed: str) -> str:
        """The whole of it, or nothing if nothing has been typed."""
        return f"{self.opening} {typed.strip()}".strip() if typed.strip() else ""
