"""A person at the table: the story rolls on to their decision, and the sand runs while they think.

The keys that work it are in `play`.
"""

import time

from textual.timer import Timer

from expedition.engine.events import Adjourned
from expedition.engine.view import View
from expedition.host.host import Host
from expedition.host.news import Beat, News
from expedition.host.picker import Aim
from expedition.host.seating import Refused
from expedition.tui.deciding import Answer, Deciding
from expedition.tui.screens.leaving import LeaveUnsaved
from expedition.tui.screens.parlour import Parlour
from expedition.tui.teleprompter import READING_SPEED
from expedition.tui.widgets.keys import Key
from expedition.tui.widgets.panel import Setting

# Keys already on their way when the sand ran out were not meant for what follows.
DEAF_SECONDS = 0.7
# Lines that have been on the screen a while may go to make room for a decision.
FORGIVEN_LINES = 3
FLUSH_SECONDS = 0.01  # for a frame to reach the terminal, which another thread sees to
ANY_ACT = "!"
_TOO_LATE = "The sand has run out. Finish your sentence, and press Enter."


class Sitting(Parlour):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.editor = self.panel.editor
        self.deciding: Deciding | None = None
        self.asking = False  # the decision is on the screen
        self.curtain = ""  # a notice that a key must dismiss before the decision shows
        self.kept = ""  # words for the next time that the editor opens
        self.aside = False  # the editor is open for them, and for no choice
        self.complaint = ""
        self.awaited: set[str] = set()  # the keys of acts to stop for, even where they are routine
        self.deaf_until = 0.0
        self._save_is_due = False
        self._by_itself: Timer | None = None

    def keys(self) -> list[Key]:
        raise NotImplementedError

    @property
    def in_hand(self) -> Deciding | None:
        """The decision, if it can be answered now."""
        return self.deciding if self.asking and not self.curtain else None

    @property
    def writing(self) -> bool:
        return self.aside or (self.in_hand is not None and self.in_hand.writing_for is not None)

    @property
    def is_over(self) -> bool:
        return self.host.prompt is None and not self.prompter.waiting and not self.prompter.busy

    def begin(self) -> None:
        self._ticks = self.set_interval(0.5, self._tick, pause=True)
        host = self.host
        host.prefer(self.club.settings)
        host.saves_each_move = False
        self.show_view(host.view)
        if host.is_new:
            self.take(host.begin())
            self._save_soon()
            return
        host.begin()
        story, view = host.records.story(), host.view
        read = max(0, len(story) - host.records.unread)
        self.story.paragraphs = story[:read]
        self.take([Beat(paragraph, view) for paragraph in story[read:] + host.records.recap()])

    def keep(self) -> None:
        """Save everything, down to the half-typed word and the running sand."""
        if self.board.view is not None:
            choice = self.deciding.writing_for if self.deciding else None
            self.host.keep(self._unsaid + self.editor.text, choice, len(self.prompter.waiting))
            self.unsaved.show(self.host.trouble)

    def _save_soon(self) -> None:
        """The answer is drawn first, so that the player never waits on the disk."""
        if not self._save_is_due:
            self._save_is_due = True
            self.call_after_refresh(self.set_timer, FLUSH_SECONDS, self._save)

    def _save(self) -> None:
        if self._save_is_due:
            self._save_is_due, before = False, self.host.trouble
            self.host.save()
            if self.host.trouble != before:
                self.unsaved.show(self.host.trouble)
                self.redraw()

    def leave_table(self) -> None:
        self.keep()
        if self.host.trouble:
            self.app.push_screen(LeaveUnsaved(self.host.trouble), self._leave_if)
        else:
            self.dismiss(False)

    def _leave_if(self, sure: int | None) -> None:
        if sure and self.is_active:
            self.dismiss(False)

    # From one decision to the next

    def take(self, news: News) -> None:
        if any(isinstance(item, Adjourned) for item in news):
            self.leave_table()
            return
        self._meet_prompt()
        self.hear(self.beats_in(news))
        if self.prompter.busy:
            self.redraw()

    def _meet_prompt(self) -> None:
        prompt, draft = self.host.prompt, self.host.draft
        self.deciding = Deciding(prompt) if prompt and not prompt.routine else None
        if self.deciding and draft.choice is not None:
            self.deciding.turn_to(draft.choice)
            self.deciding.write(draft.choice)
        self.kept = draft.words or self.kept
        self.asking, self.curtain, self.complaint = False, self.host.curtain, ""
        self.unsaved.show(self.host.trouble)

    def fetch_more(self) -> bool:
        """What is routine passes unasked, unless the player has asked to be stopped for it."""
        if (prompt := self.host.prompt) is None:
            return False
        if met := self.awaited & {ANY_ACT * prompt.routine, *(c.label.key for c in prompt.choices)}:
            self.awaited -= met
            self.deciding = self.deciding or Deciding(prompt)
        if self.deciding is not None:
            return False
        news = self.host.let_pass()
        self._save_soon()
        self._meet_prompt()
        self.prompter.add(self.beats_in(news))
        return True

    def page_is_told(self) -> None:
        prompter, deciding = self.prompter, self.deciding
        if deciding and not prompter.waiting:
            room = self.room(deciding.prompt.view) - self._menu(deciding).height
            self.asking = prompter.unread <= max(0, room + FORGIVEN_LINES * self.moving)
        if deciding and self.asking:
            self.you = deciding.prompt.seat
            self.show_view(self.host.view)
        self.redraw()
        prompt = self.host.prompt
        if self.club.settings.auto_advance and prompt and (not self.asking or prompt.is_listening):
            pause = 2 + prompter.unread_letters / READING_SPEED
            self._by_itself = self.set_timer(pause, self._advance)

    def _advance(self) -> None:
        if self.is_active and not self.writing:
            self.club.tap("enter")

    def stay(self) -> None:
        """A key has been pressed, so nothing goes on by itself."""
        if self._by_itself is not None:
            self._by_itself.stop()

    def answer(self, answer: Answer | None) -> bool:
        """False if there was none, or it was refused."""
        try:
            if answer is not None:
                self._save()
                news = self.host.answer(answer.pick, answer.words)
                self._save_soon()
                self.take(news)
                return True
        except Refused as refusal:
            self.complaint = str(refusal)
        self.redraw()
        return False

    # Drawing

    def show_view(self, view: View, *, animate: bool = False) -> None:
        super().show_view(view, animate=animate)
        if animate:
            self.key_line.show(self.keys())

    def redraw(self) -> None:
        deciding = self.in_hand
        self.panel.show(self._setting())
        self._mind_the_editor()
        self.board.take_aim(deciding.aim if deciding else Aim())
        self.key_line.show(self.keys())
        self.set_clock()

    def _setting(self) -> Setting:
        if self.aside:
            return self.panel.set_aside(self.complaint, self.column)
        if self.deciding is None or not self.asking:
            return Setting()
        if self.curtain:
            return self.panel.set_notice(self.curtain, self.column)
        if self.writing:
            return self.panel.set_writing(self.deciding, self.complaint, self.column)
        return self._menu(self.deciding)

    def _menu(self, deciding: Deciding) -> Setting:
        return self.panel.set_menu(deciding, self.column, self.room(deciding.prompt.view))

    def _mind_the_editor(self) -> None:
        if not self.writing:
            self.editor.close()
        elif not self.editor.display:
            choice = self.deciding.highlighted if self.deciding and not self.aside else None
            self.editor.open(self._unsaid, choice.offer.ending if choice else "")
            self.kept = ""
            if self.deciding:
                self.deciding.words = ""

    @property
    def _unsaid(self) -> str:
        return " ".join(filter(None, [self.deciding.words if self.deciding else "", self.kept]))

    # The hourglass

    def set_clock(self) -> None:
        """Real time counts only while the narrator can act."""
        glass = self.host.hourglass
        able = self.in_hand is not None and self.is_active and self.club.attended
        glass.run(able=able, writing=self.writing)
        self.board.run_sand(glass.spent if self.asking and glass.spent else None)
        if glass.is_running:
            self._ticks.resume()
        else:
            self._ticks.pause()

    def _tick(self) -> None:
        self.board.run_sand(self.host.hourglass.spent)
        if not self.host.hourglass.is_out or self.deciding is None:
            return
        if not self.writing:
            self.deaf_until = time.monotonic() + DEAF_SECONDS
            self.take(self.host.run_out())
            self._save_soon()
        elif self.complaint != _TOO_LATE:
            self.complaint = _TOO_LATE
            self.redraw()

    def on_screen_suspend(self) -> None:
        self.host.hourglass.run(able=False)

    def on_screen_resume(self) -> None:
        if self.board.view is not None:
            self.redraw()
