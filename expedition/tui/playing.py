"""A person at the table: the story rolls on to their decision, and the sand runs while they think.

The keys that work it are in `screens.play`.
"""

import gc
import time
from collections.abc import Callable

from textual.timer import Timer

from expedition.engine.events import Adjourned
from expedition.engine.ruleset import Ruleset
from expedition.flows.sitting import Sitting
from expedition.host.asking import Answer, Label, Refused
from expedition.host.news import Beat, News
from expedition.host.picker import Aim
from expedition.tui.deciding import Deciding
from expedition.tui.room import Room
from expedition.tui.screens.ask import Choose, LeaveUnsaved
from expedition.tui.screens.base import BaseScreen
from expedition.tui.teleprompter import READING_SPEED
from expedition.tui.widgets.keys import Key
from expedition.tui.widgets.panel import Setting

# Keys already on their way when the sand ran out were not meant for what follows.
DEAF_SECONDS = 0.7
FLUSH_SECONDS = 0.05  # for a frame to be drawn, and for another thread to send it
_TOO_LATE = "The sand has run out. Finish your sentence, and press Enter."


class Playing:
    def __init__(
        self, screen: BaseScreen[bool], sitting: Sitting, keys: Callable[[], list[Key]]
    ) -> None:
        self.screen, self.sitting, self.table, self._keys = screen, sitting, sitting.table, keys
        self.room = Room(screen, sitting, self._page_is_told, self._fetch_more, keys)
        self.editor = self.room.panel.editor
        self.deciding: Deciding | None = None
        self.asking = False  # the decision is on the screen
        self.curtain = ""  # a notice that a key must dismiss before the decision shows
        self.kept = ""  # words for the next time that the editor opens
        self.aside = False  # the editor is open for them, and for no choice
        self.complaint = ""
        self.deaf_until = 0.0
        self._save_is_due = False
        self._by_itself: Timer | None = None

    @property
    def trouble(self) -> str:
        return self.table.trouble

    @property
    def ruleset(self) -> Ruleset:
        return (self.room.board.view or self.sitting.view).ruleset

    @property
    def in_hand(self) -> Deciding | None:
        """The decision, if it can be answered now."""
        return self.deciding if self.asking and not self.curtain else None

    @property
    def writing(self) -> bool:
        return self.aside or (self.in_hand is not None and self.in_hand.writing_for is not None)

    @property
    def is_over(self) -> bool:
        return (
            self.table.is_over and not self.room.prompter.has_more and not self.room.prompter.busy
        )

    def begin(self) -> None:
        self._ticks = self.screen.set_interval(0.5, self._tick, pause=True)
        sitting, resumed = self.sitting, not self.table.is_new
        self.table.saves_each_move = False
        self.room.show_view(sitting.view)
        news = sitting.begin()
        if not resumed:
            self.take(news)
            self._save_soon()
            return
        story, view = sitting.records.story(), sitting.view
        read = max(0, len(story) - sitting.records.unread)
        self.room.story.paragraphs = story[:read]
        self.take([Beat(paragraph, view) for paragraph in story[read:] + sitting.records.recap()])

    def keep(self) -> None:
        """Save everything, down to the half-typed word and the running sand."""
        if self.room.board.view is not None:
            choice = self.deciding.writing_for if self.deciding else None
            self.sitting.keep(
                self._unsaid + self.editor.text, choice, self.room.prompter.paragraphs_unread
            )
            self.room.unsaved.show(self.table.trouble)

    def _save_soon(self) -> None:
        """The answer is drawn first, so that the player never waits on the disk."""
        if not self._save_is_due:
            self._save_is_due = True
            self.screen.call_after_refresh(self.screen.set_timer, FLUSH_SECONDS, self._tidy)

    def _tidy(self) -> None:
        self._save()
        # Left to itself, Python would do this in the middle of every tenth answer.
        gc.collect(1)

    def _save(self) -> None:
        if self._save_is_due:
            self._save_is_due, before = False, self.table.trouble
            self.table.save()
            for warning in self.table.take_warnings():
                self.screen.app.push_screen(
                    Choose("About your files", [Label("Very well")], note=warning)
                )
            if self.table.trouble != before:
                self.room.unsaved.show(self.table.trouble)
                self.redraw()

    def leave_table(self) -> None:
        self.keep()
        if self.table.trouble:
            self.screen.app.push_screen(LeaveUnsaved(self.table.trouble), self.leave_if)
        else:
            self.screen.dismiss(False)

    def leave_if(self, sure: int | None) -> None:
        if sure and self.screen.is_active:
            self.screen.dismiss(False)

    # From one decision to the next

    def take(self, news: News) -> None:
        if any(isinstance(item, Adjourned) for item in news):
            self.leave_table()
            return
        self._meet_prompt()
        self.room.hear(self.room.beats_in(news))
        if self.room.prompter.busy:
            self.redraw()

    def _meet_prompt(self) -> None:
        prompt, draft = None if self.sitting.is_routine else self.sitting.prompt, self.sitting.draft
        self.deciding = Deciding(prompt) if prompt else None
        if self.deciding and draft.choice is not None:
            self.deciding.turn_to(draft.choice)
            self.deciding.write(draft.choice)
        self.kept = draft.words or self.kept
        self.asking, self.curtain, self.complaint = False, self.sitting.curtain, ""
        self.room.unsaved.show(self.table.trouble)

    def _fetch_more(self) -> bool:
        """What is routine passes only now, so that the player can ask to be stopped for it."""
        if not self.table.pass_routine(only_one=True):
            if self.deciding is None and (prompt := self.sitting.prompt):
                self.deciding = Deciding(prompt)
            return False
        news = self.sitting.take_news()
        self._save_soon()
        self._meet_prompt()
        self.room.prompter.add(self.room.beats_in(news))
        return True

    def _page_is_told(self) -> None:
        prompter, deciding = self.room.prompter, self.deciding
        if deciding and not prompter.has_more:
            room = self.room.lines_left(deciding.prompt.view) - self._menu(deciding).height
            self.asking = prompter.unread <= max(0, room)
        if deciding and self.asking:
            self.room.you = deciding.prompt.seat
            self.room.show_view(self.sitting.view)
        self.redraw()
        unhurried = self.in_hand and not self.in_hand.prompt.is_listening
        if self.screen.shell.settings.auto_advance and not (
            unhurried or self.curtain or self.is_over
        ):
            pause = 2 + prompter.unread_letters / READING_SPEED
            self._by_itself = self.screen.set_timer(pause, self._advance)

    def _advance(self) -> None:
        if self.screen.is_active and not self.writing:
            self.screen.shell.tap("enter")

    def stay(self) -> None:
        """A key has been pressed, so nothing goes on by itself."""
        if self._by_itself is not None:
            self._by_itself.stop()

    def answer(self, answer: Answer | None) -> bool:
        """False if there was none, or it was refused."""
        try:
            if answer is not None:
                self._save()
                news = self.sitting.answer(answer.pick, answer.words)
                self._save_soon()
                self.take(news)
                return True
        except Refused as refusal:
            self.complaint = str(refusal)
        self.redraw()
        return False

    # Drawing

    def redraw(self) -> None:
        if self.room.board.view is None:
            return
        deciding = self.in_hand
        self.room.panel.show(self._setting())
        self._mind_the_editor()
        self.room.board.take_aim(deciding.aim if deciding else Aim())
        self.room.key_line.show(self._keys())
        self.set_clock()

    def _setting(self) -> Setting:
        if self.aside:
            return self.room.panel.set_aside(self.complaint, self.room.column)
        if self.deciding is None or not self.asking:
            return Setting()
        if self.curtain:
            return self.room.panel.set_notice(self.curtain, self.room.column)
        if self.writing:
            return self.room.panel.set_writing(self.deciding, self.complaint, self.room.column)
        return self._menu(self.deciding)

    def _menu(self, deciding: Deciding) -> Setting:
        return self.room.panel.set_menu(
            deciding, self.room.column, self.room.lines_left(deciding.prompt.view)
        )

    def _mind_the_editor(self) -> None:
        if not self.writing:
            self.editor.close()
        elif not self.editor.display:
            choice = self.deciding.highlighted if self.deciding and not self.aside else None
            self.editor.open(self._unsaid, choice.ready if choice else "")
            self.kept = ""
            if self.deciding:
                self.deciding.words = ""

    @property
    def _unsaid(self) -> str:
        return " ".join(filter(None, [self.deciding.words if self.deciding else "", self.kept]))

    # The hourglass

    def set_clock(self) -> None:
        """Real time counts only while the narrator can act."""
        glass = self.sitting.hourglass
        able = self.in_hand is not None and self.screen.is_active and self.screen.shell.attended
        glass.run(able=able, writing=self.writing)
        self.room.board.run_sand(glass.spent if self.asking and glass.spent else None)
        if glass.is_running:
            self._ticks.resume()
        else:
            self._ticks.pause()

    def _tick(self) -> None:
        self.room.board.run_sand(self.sitting.hourglass.spent)
        if not self.sitting.hourglass.is_out or self.deciding is None:
            return
        if not self.writing:
            self.deaf_until = time.monotonic() + DEAF_SECONDS
            self.take(self.sitting.run_out())
            self._save_soon()
        elif self.complaint != _TOO_LATE:
            self.complaint = _TOO_LATE
            self.redraw()

    def reword(self) -> None:
        """The settings have changed, and with them the labels."""
        self.table.prefer(self.screen.shell.settings)
        if self.deciding and (prompt := self.sitting.prompt):
            words, self.deciding = self.deciding.words, Deciding(prompt)
            self.deciding.words = words
        self.redraw()
