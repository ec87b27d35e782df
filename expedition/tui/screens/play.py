"""The keys, clicks and words of a person at the table."""

import time
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType

from expedition.flows.sitting import Sitting
from expedition.host.asking import Answer, Refused, too_long
from expedition.host.seat import ANY_CHANCE
from expedition.tui.hotkeys import MENU_KEYS, bind, key_event
from expedition.tui.pause import Pause
from expedition.tui.playing import Playing
from expedition.tui.room import AT_ONCE, ROOM_KEYS
from expedition.tui.screens.base import BaseScreen
from expedition.tui.widgets.editor import Editor
from expedition.tui.widgets.keys import Key
from expedition.tui.widgets.menu import Menu

_ON_A_DECISION = ("steer", "hotkey", "choose", "next_die", "aim", "hint")
_LOOKING_UP = [
    Key("m", "map", spare=True),
    Key("s", "sheets", spare=True),
]
# What can be asked for ahead, since the game does not always stop to offer it
_CHANCES = {
    "o": "object",
    "i": "interrupt",
    "a": "aid",
    "b": "bite back",
    "+": 'say "Hear, hear"',
    "-": 'say "Hm"',
    ANY_CHANCE: "make the next small choice yourself",
}
_MENU = Key("escape", "menu")


class Play(BaseScreen[bool]):
    """Hands back whether the expedition was seen to its end."""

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
        bind("q", "leave"),
        *ROOM_KEYS,
    ]
    takes_words = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting, self.table = sitting, sitting.table
        self.playing = Playing(self, sitting, self.keys)
        self.room, self._pause = self.playing.room, Pause(self.playing)

    def compose(self) -> ComposeResult:
        return self.room.widgets()

    def on_mount(self) -> None:
        self.room.open(self.playing.begin)

    def on_resize(self) -> None:
        self.room.resize(self.playing.redraw)

    def on_screen_suspend(self) -> None:
        self.sitting.hourglass.run(able=False)

    def on_screen_resume(self) -> None:
        self.playing.redraw()

    @property
    def writing(self) -> bool:
        return self.playing.writing

    def keys(self) -> list[Key]:
        if self.playing.aside:
            return [Key("enter", "keep the words, and carry on")]
        if self.writing:
            return [Key("enter", "say it"), Key("escape", "back, keeping the words")]
        undo = [Key("z", "undo", spare=True)] * self.sitting.can_undo
        things = [Key("y", "affairs", spare=True)] * self.playing.ruleset.story
        if self.playing.in_hand is None:
            onward = Key("enter", "the morning paper" if self.playing.is_over else "read on ▼")
            return [onward, *undo, *self._breaking_in(), *things, *_LOOKING_UP, _MENU]
        always = [Key("h", "hint", spare=True), *things, *_LOOKING_UP, Key("?", "help"), _MENU]
        return [*self.playing.in_hand.keys(), *undo, *always]

    def _breaking_in(self) -> list[Key]:
        tale = self.room.board.view.tale if self.room.board.view else None
        if tale is None or tale.outcome is not None or tale.teller < len(self.table.seats):
            return []
        return [
            Key(key, _CHANCES[key], spare=True)
            for key in "i"
            if self._may_await(key) and not self.sitting.awaits(key)
        ]

    def _may_await(self, key: str) -> bool:
        ruleset = self.playing.ruleset
        in_play = {"o": ruleset.veto, "i": ruleset.interruptions}
        return in_play.get(key, ruleset.small_talk or key not in "b+-")

    # Which keys count

    @property
    def _is_deaf(self) -> bool:
        # Before the story has begun, Enter would be taken for its end.
        return self.room.board.view is None or time.monotonic() < self.playing.deaf_until

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        self.playing.stay()
        if self._is_deaf:
            return False
        if self.writing or self.room.prompter.busy:
            return action in (("scroll_story",) if self.writing else ("write", "await_chance"))
        deciding = self.playing.in_hand
        if action == "hotkey":
            return deciding is not None and deciding.has_hotkey(str(parameters[0]))
        if action == "write":
            return deciding is None or not deciding.opens_on_t
        if action == "await_chance":
            return not self.playing.is_over and self._may_await(str(parameters[0]))
        if action == "read_on":
            return deciding is None
        return deciding is not None or action not in _ON_A_DECISION

    def chooses(self, event: events.Key) -> bool:
        return (
            self.writing or self.playing.is_over or bool(self.playing.in_hand)
        ) and super().chooses(event)

    def press(self, key: str) -> None:
        """Any key hurries the story, and does nothing else."""
        if self.room.prompter.busy and not self._is_deaf:
            self.room.roll_on(AT_ONCE)
        elif self.writing:
            self.set_focus(self.playing.editor)
        elif len(key) == 1 and key.isalpha() and self.playing.in_hand:
            self.app.clear_notifications()
            self.notify("To use your own words, press T and then type.")

    def is_final(self, letter: str) -> bool:
        if self.room.prompter.busy:
            return False
        deciding = self.playing.in_hand
        return letter in "qz" or (deciding is not None and deciding.has_hotkey(letter))

    def clicked(self) -> None:
        self.shell.tap("space")

    # Reading on, and choosing

    def action_read_on(self) -> None:
        if self.playing.asking:
            self.playing.curtain = ""
            self.playing.redraw()
        elif self.playing.is_over:
            self.dismiss(True)
        else:
            self.room.turn_page()

    async def action_steer(self, how: str) -> None:
        await self.room.panel.menu.run_action(how)
        self._follow_cursor()

    def on_option_list_option_highlighted(self) -> None:
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        deciding, cursor = self.playing.in_hand, self.room.panel.menu.cursor
        if deciding and not self.writing and deciding.cursor != cursor:
            deciding.cursor, deciding.advice = cursor, ""
            self.playing.redraw()

    def on_option_list_option_selected(self, _: Menu.OptionSelected) -> None:
        self._follow_cursor()
        if self.is_active and self.check_action("choose", ()):
            self.action_choose()

    def action_choose(self) -> None:
        if deciding := self.playing.in_hand:
            self.playing.answer(deciding.choose())

    def action_hotkey(self, key: str) -> None:
        if deciding := self.playing.in_hand:
            deciding.advice = ""
            self.playing.answer(deciding.hotkey(key))

    def action_next_die(self, step: int) -> None:
        if deciding := self.playing.in_hand:
            deciding.next_die(step)
            self.playing.redraw()

    def action_aim(self) -> None:
        if deciding := self.playing.in_hand:
            deciding.aim_elsewhere()
            self.playing.redraw()

    def action_await_chance(self, key: str) -> None:
        self.sitting.await_chance(key)
        self.notify(f"You will be stopped when you can {_CHANCES[key]}.", markup=False)
        self.playing.redraw()

    def action_back(self) -> None:
        if self.playing.in_hand and self.playing.in_hand.back():
            self.playing.redraw()
        else:
            self.action_menu()

    def action_undo(self) -> None:
        try:
            self.sitting.undo()
        except Refused as refusal:
            self.notify(str(refusal), markup=False)
            return
        self.room.prompter.clear()
        self.room.story.paragraphs = self.sitting.records.story()
        self.playing.take([])

    # Words

    def action_write(self) -> None:
        """Whatever is typed next is words, even if nothing can be said just now."""
        if self.room.prompter.busy:
            self.room.roll_on(AT_ONCE)
        if deciding := self.playing.in_hand:
            deciding.write_own_words()
        self.playing.aside = not self.writing
        self.playing.redraw()

    def overhear(self) -> bool:
        self.playing.aside = True
        self.room.roll_on(AT_ONCE)
        return True

    def take_words(self, words: str) -> None:
        self.app.clear_notifications()
        if not self._is_deaf:
            if not self.writing:
                self.action_write()
            self.playing.editor.take(words)

    def on_paste(self, event: events.Paste) -> None:
        if self.is_active:
            self.take_words(event.text)

    def on_editor_finished(self, message: Editor.Finished) -> None:
        deciding, self.playing.complaint = self.playing.in_hand, ""
        if self.playing.aside or deciding is None or deciding.writing_for is None:
            self.playing.kept, self.playing.aside = (
                f"{self.playing.kept} {message.text}".strip(),
                False,
            )
        elif not message.entered and not self.sitting.hourglass.is_out:
            deciding.words, deciding.writing_for = message.text, None
        elif not self.playing.answer(Answer(deciding.writing_for, deciding.sentence(message.text))):
            self.playing.editor.prepend(message.text)
        if self.playing.editor.text and not self.playing.complaint:
            self.overhear()
        self.playing.redraw()

    def on_editor_backed_out(self) -> None:
        """Backing past the start takes over the set-up too."""
        if self.playing.in_hand and self.playing.in_hand.opening and not self.playing.aside:
            self.playing.editor.prepend(self.playing.in_hand.opening)
            self.playing.in_hand.opening = ""
            self.playing.redraw()

    def on_editor_overfilled(self, message: Editor.Overfilled) -> None:
        choice = (
            self.playing.in_hand.highlighted
            if self.playing.in_hand and not self.playing.aside
            else None
        )
        self.playing.complaint = too_long(
            message.length, choice.limit if choice else self.playing.editor.limit
        )
        self.playing.redraw()

    # Everything else that is a key away

    def action_hint(self) -> None:
        if deciding := self.playing.in_hand:
            pick, because = self.sitting.hint()
            deciding.turn_to(pick)
            deciding.advice = f"The Secretary murmurs: {because}"
            self.playing.redraw()

    def action_scroll_story(self, pages: int) -> None:
        self.room.scroll_story(pages)

    def action_help(self) -> None:
        self._pause.show_help()

    def action_look_up(self, key: str) -> None:
        self._pause.look_up(key)

    def action_menu(self) -> None:
        self._pause.show_menu(self.action_hint, self.action_undo)

    def action_leave(self) -> None:
        self._pause.leave()
