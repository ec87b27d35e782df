"""The keys, clicks and words of a person at the table."""

import time
from typing import ClassVar

from textual import events
from textual.binding import BindingType

from expedition.host.seating import Refused
from expedition.tui.deciding import Answer, Deciding
from expedition.tui.hotkeys import MENU_KEYS, bind, key_event
from expedition.tui.references import REFERENCES, help_screen
from expedition.tui.screens.ask import Choose
from expedition.tui.screens.leaving import GiveUpSeat
from expedition.tui.screens.parlour import AT_ONCE
from expedition.tui.screens.settings import SettingsScreen
from expedition.tui.screens.sitting import ANY_ACT, Sitting
from expedition.tui.widgets.editor import Editor, too_long
from expedition.tui.widgets.keys import Key
from expedition.tui.widgets.menu import Menu, Option

_ON_A_DECISION = ("steer", "hotkey", "choose", "next_die", "aim", "hint")
_LOOKING_UP = [
    Key("m", "map", spare=True),
    Key("s", "sheets", spare=True),
    Key("j", "dice log", spare=True),
    Key("n", "Minutes", spare=True),
]
# What can be asked for ahead, since the game does not always stop to offer it
_CHANCES = {
    "o": "object",
    "i": "interrupt",
    "a": "aid",
    "b": "bite back",
    "+": 'say "Hear, hear"',
    "-": 'say "Hm"',
    ANY_ACT: "make the next small choice yourself",
}
_MENU = Key("escape", "menu")


class Play(Sitting):
    # Of the bindings for one key, the first that `check_action` allows is taken.
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("t", "write"),
        bind("enter", "choose"),
        *MENU_KEYS,
        bind("enter,space,down", "read_on"),
        *(bind(key_event(key).key, f"await_chance('{key}')") for key in _CHANCES),
        bind("left", "next_die(-1)"),
        bind("right", "next_die(1)"),
        bind("tab", "aim"),
        bind("escape", "back"),
        bind("p", "menu"),
        bind("z", "undo"),
        bind("h", "hint"),
        bind("question_mark", "help"),
        bind("v", "settings"),
        bind("q", "leave"),
        *(bind(key, f"look_up('{key}')") for key in REFERENCES),
    ]

    def keys(self) -> list[Key]:
        if self.aside:
            return [Key("enter", "keep the words, and carry on")]
        if self.writing:
            return [Key("enter", "say it"), Key("escape", "back, keeping the words")]
        undo = [Key("z", "undo", spare=True)] * self.host.can_undo
        things = [Key("y", "your things", spare=True)] * self._holds_anything
        if self.in_hand is None:
            onward = Key("enter", "the morning paper" if self.is_over else "read on ▼")
            return [onward, *undo, *self._breaking_in(), *things, *_LOOKING_UP, _MENU]
        always = [Key("h", "hint", spare=True), *things, *_LOOKING_UP, Key("?", "help"), _MENU]
        return [*self.in_hand.keys(), *undo, *always]

    def _breaking_in(self) -> list[Key]:
        tale = self.board.view.tale if self.board.view else None
        if tale is None or tale.outcome is not None or tale.teller in self.host.persons:
            return []
        return [Key(key, _CHANCES[key], spare=True) for key in "i" if key not in self.awaited]

    @property
    def _holds_anything(self) -> bool:
        view = self.board.view
        return view is not None and self.you is not None and bool(view.things_of(self.you))

    # Which keys count

    @property
    def _is_deaf(self) -> bool:
        # Before the story has begun, Enter would be taken for its end.
        return self.board.view is None or time.monotonic() < self.deaf_until

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        self.stay()
        if self._is_deaf:
            return False
        if self.writing or self.prompter.busy:
            return action in (("scroll_story",) if self.writing else ("write", "await_chance"))
        deciding = self.in_hand
        if action == "hotkey":
            return deciding is not None and deciding.has_hotkey(str(parameters[0]))
        if action == "await_chance":
            return not self.is_over
        if action == "read_on":
            return deciding is None
        return deciding is not None or action not in _ON_A_DECISION

    def chooses(self, event: events.Key) -> bool:
        return (self.writing or self.is_over or bool(self.in_hand)) and super().chooses(event)

    def press(self, key: str) -> None:
        """Any key hurries the story, and does nothing else."""
        if self.prompter.busy and not self._is_deaf:
            self.roll_on(AT_ONCE)
        elif self.writing:
            self.set_focus(self.editor)

    def clicked(self) -> None:
        self.club.tap("space")

    # Reading on, and choosing

    def action_read_on(self) -> None:
        if self.asking:
            self.curtain = ""
            self.redraw()
        elif self.is_over:
            self.dismiss(True)
        else:
            self.turn_page()

    async def action_steer(self, how: str) -> None:
        await self.panel.menu.run_action(how)
        self._follow_cursor()

    def on_option_list_option_highlighted(self) -> None:
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        deciding, cursor = self.in_hand, self.panel.menu.cursor
        if deciding and not self.writing and deciding.cursor != cursor:
            deciding.cursor, deciding.advice = cursor, ""
            self.redraw()

    def on_option_list_option_selected(self, _: Menu.OptionSelected) -> None:
        self._follow_cursor()
        if self.is_active and self.check_action("choose", ()):
            self.action_choose()

    def action_choose(self) -> None:
        if deciding := self.in_hand:
            self.answer(deciding.choose())

    def action_hotkey(self, key: str) -> None:
        if deciding := self.in_hand:
            deciding.advice = ""
            self.answer(deciding.hotkey(key))

    def action_next_die(self, step: int) -> None:
        if deciding := self.in_hand:
            deciding.next_die(step)
            self.redraw()

    def action_aim(self) -> None:
        if deciding := self.in_hand:
            deciding.aim_elsewhere()
            self.redraw()

    def action_await_chance(self, key: str) -> None:
        self.awaited.add(key)
        self.notify(f"You will be stopped when you can {_CHANCES[key]}.", markup=False)
        self.redraw()

    def action_back(self) -> None:
        if self.in_hand and self.in_hand.back():
            self.redraw()
        else:
            self.action_menu()

    def action_undo(self) -> None:
        try:
            self.host.undo()
        except Refused as refusal:
            self.notify(str(refusal), markup=False)
            return
        self.prompter.waiting.clear()
        self.story.paragraphs = self.host.records.story()
        self.take([])

    # Words

    def action_write(self) -> None:
        """Whatever is typed next is words, even if nothing can be said just now."""
        if self.prompter.busy:
            self.roll_on(AT_ONCE)
        if deciding := self.in_hand:
            deciding.write_own_words()
        self.aside = not self.writing
        self.redraw()

    def overhear(self) -> bool:
        self.aside = True
        self.roll_on(AT_ONCE)
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.is_active and not self._is_deaf:
            if not self.writing:
                self.action_write()
            self.editor.take(event.text)

    def on_editor_finished(self, message: Editor.Finished) -> None:
        deciding, self.complaint = self.in_hand, ""
        if self.aside or deciding is None or deciding.writing_for is None:
            self.kept, self.aside = f"{self.kept} {message.text}".strip(), False
        elif not message.entered and not self.host.hourglass.is_out:
            deciding.words, deciding.writing_for = message.text, None
        elif not self.answer(Answer(deciding.writing_for, deciding.sentence(message.text))):
            self.editor.prepend(message.text)
        if self.editor.text and not self.complaint:
            self.overhear()
        self.redraw()

    def on_editor_backed_out(self) -> None:
        """Backing past the start takes over the set-up too."""
        if self.in_hand and self.in_hand.opening and not self.aside:
            self.editor.prepend(self.in_hand.opening)
            self.in_hand.opening = ""
            self.redraw()

    def on_editor_overfilled(self, message: Editor.Overfilled) -> None:
        choice = self.in_hand.highlighted if self.in_hand and not self.aside else None
        self.complaint = too_long(message.length, choice.limit if choice else self.editor.limit)
        self.redraw()

    # Everything else that is a key away

    def action_hint(self) -> None:
        if deciding := self.in_hand:
            pick, because = self.host.hint()
            deciding.turn_to(pick)
            deciding.advice = f"The Secretary murmurs: {because}"
            self.redraw()

    def action_help(self) -> None:
        self.app.push_screen(help_screen(self.in_hand.prompt.explanation if self.in_hand else ""))

    def action_look_up(self, key: str) -> None:
        if not self.asking:
            self.read_up(key)
        elif self.shared and REFERENCES[key].has_secrets:
            self._look_up_in_private(key)
        else:
            self.read_up(key, self.host.view)

    def _look_up_in_private(self, key: str) -> None:
        view = self.host.private_view
        options = [
            Option("What everyone may see"),
            Option(f"With {view.me.short}'s secrets: the others look away"),
        ]
        self.app.push_screen(
            Choose("Who is looking?", options),
            lambda index: None if index is None else self.read_up(key, view if index else None),
        )

    def action_menu(self) -> None:
        """Every act has a row here, for a keyboard without its letter, or a screen without keys."""
        options = [Option("Carry on", key="p" * (not self._means_more("p")))]
        if deciding := self.in_hand:
            options += [*deciding.acts(), Option("The Secretary's hint", key="h")]
        options += [Option("Take back your last choice", key="z")] * self.host.can_undo
        options += [Option(reference.title, key=key) for key, reference in REFERENCES.items()]
        waits = (key for key in ("i", ANY_ACT) if not self._means_more(key))
        options += [Option(f"Stop when you can {_CHANCES[key]}", key=key) for key in waits]
        options += [Option("Help", key="?"), *[Option("Settings", key="v")] * self.club.may_leave]
        options += [Option("Leave the table", key="q")]
        self.app.push_screen(
            Choose("Paused", options),
            lambda index: self.club.tap(options[index].key) if index else None,
        )

    def _means_more(self, key: str) -> bool:
        return self.in_hand is not None and self.in_hand.has_hotkey(key)

    def action_settings(self) -> None:
        if self.club.may_leave:
            self.app.push_screen(SettingsScreen(self.club.settings), self._settings_changed)

    def _settings_changed(self, _: object) -> None:
        self.host.prefer(self.club.settings)
        if self.deciding and self.host.prompt:
            self.deciding = Deciding(self.host.prompt)
        self.redraw()

    def action_leave(self) -> None:
        if self.host.is_kept or self.host.prompt is None:
            self.leave_table()
        else:
            self.app.push_screen(GiveUpSeat(), self._leave_if)
