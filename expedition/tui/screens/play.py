"""Playing: the story rolls on to a person's decision, and the hourglass runs while they make it."""

import time

from textual.timer import Timer

from expedition.engine.events import Adjourned
from expedition.engine.phases import Phase
from expedition.host.clock import Clock, Stopwatch
from expedition.host.host import Host
from expedition.host.news import Beat, News
from expedition.host.seating import Refused
from expedition.narration.detail import Detail
from expedition.tui.deciding import Answer, Deciding
from expedition.tui.flows import lookups
from expedition.tui.screens.parlour import AT_ONCE, Parlour
from expedition.tui.teleprompter import READING_SPEED
from expedition.tui.widgets.board import Aim
from expedition.tui.widgets.editor import Editor
from expedition.tui.widgets.keys import Key

# Keys already on their way when the sand ran out were not meant for what follows.
DEAF_SECONDS = 0.7
# Lines that have been on the screen a while may go to make room for a decision.
FORGIVEN_LINES = 3
_ONWARD = ("enter", "space", "click", "down")
_ALWAYS = [
    Key("h", "hint", spare=True),
    Key("m", "map", spare=True),
    Key("s", "sheets", spare=True),
    Key("n", "Minutes", spare=True),
    Key("?", "help"),
    Key("escape", "menu"),
]


class Play(Parlour):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.deciding: Deciding | None = None
        self.asking = False  # the decision is on the screen
        self.curtain = ""  # a notice that a key must dismiss before the decision shows
        self.stopwatch = Stopwatch()
        self._deaf_until = 0.0
        self._trouble = ""
        self._by_itself: Timer | None = None

    @property
    def editor(self) -> Editor | None:
        return self.deciding.editor if self.deciding and self.asking and not self.curtain else None

    def begin(self) -> None:
        self._ticks = self.set_interval(0.5, self._tick, pause=True)
        host, campaign = self.host, self.host.campaign
        if not host.manner.seeded:
            host.set_talk(Detail.named(self.club.settings.talk))
        self.show_view(host.view)
        if host.is_new:
            self._take(host.begin())
            return
        host.begin()
        story = host.records.story()
        read = max(0, len(story) - campaign.unread)
        self.story.paragraphs = story[:read]
        recap = story[read:] + host.records.recap()
        self._take([Beat(paragraph, host.view) for paragraph in recap])
        if self.clock is not Clock.TURNS and host.prompt and host.prompt.kind is Phase.TELLING:
            self.curtain = "The hourglass is on its side. Press Enter when you are ready."
            self.redraw()

    def keep(self) -> None:
        """Save everything, down to the half-typed word and the running sand."""
        campaign = self.host.campaign
        if self.deciding is not None:
            campaign.draft = self.deciding.draft(self.stopwatch.seconds)
            campaign.unread = len(self.prompter.waiting)
            self.host.save()

    # From one decision to the next

    def _take(self, news: News) -> None:
        prompt, draft = self.host.prompt, self.host.campaign.draft
        if any(isinstance(item, Adjourned) for item in news):
            self.dismiss(False)
            return
        self.deciding = Deciding(prompt, draft) if prompt else None
        self.stopwatch, self.asking, self.curtain = Stopwatch(draft.seconds), False, self._curtain()
        if self.host.trouble != self._trouble and self.host.trouble:
            self.notify(self.host.trouble, severity="error", timeout=15, markup=False)
        self._trouble = self.host.trouble
        self.redraw()
        self.hear(self.beats_in(news))

    def _curtain(self) -> str:
        prompt = self.host.prompt
        if prompt is None:
            return ""
        name, tale = prompt.view.me.short, prompt.view.tale
        if self.shared and prompt.kind is Phase.WAGER:
            return f"{name} stakes in secret. Everyone else, look away. Then press Enter."
        turning = prompt.kind is Phase.TELLING and tale is not None and not tale.told
        waits = (self.club.settings.pause or self.shared) and self.clock is not Clock.TURNS
        return (
            f"{name}'s hand is on the table. Enter turns the hourglass."
            if turning and waits
            else ""
        )

    def page_is_told(self) -> None:
        prompter, deciding = self.prompter, self.deciding
        if deciding and not prompter.waiting:
            room = self.room(deciding.prompt.view) - len(self.panel.lines(deciding))
            self.asking = prompter.unread <= room + FORGIVEN_LINES * self.moving
        if deciding and self.asking:
            self.you = deciding.prompt.seat
            self.show_view(self.host.game.view(None) if self.shared else self.host.view)
        self.redraw()
        if (
            self.club.settings.auto_advance
            and deciding
            and (not self.asking or deciding.is_listening)
        ):
            self._by_itself = self.set_timer(
                2 + prompter.unread_letters / READING_SPEED, self._advance
            )

    def _advance(self) -> None:
        if self.is_active:
            self.press("enter")

    def _answer(self, answer: Answer) -> None:
        assert self.deciding is not None
        if self._sand_is_out():
            self._run_out(answer.words)
            return
        try:
            self._take(self.host.answer(answer.pick, answer.words, self.stopwatch.seconds))
        except Refused as refusal:
            self.deciding.complaint = str(refusal)
            self.redraw()

    def redraw(self) -> None:
        deciding = self.deciding if self.asking else None
        self.panel.show(deciding, self.curtain if deciding else "")
        self.board.aim = deciding.aim if deciding else Aim()
        self.key_line.show(self._keys())
        self.set_clock()

    def _keys(self) -> list[Key]:
        if self.deciding is None and not self.prompter.waiting and not self.prompter.busy:
            return [Key("enter", "the morning paper"), *_ALWAYS[1:4], _ALWAYS[5]]
        if self.deciding is None or not self.asking or self.curtain:
            return [Key("enter", "read on ▼"), *_ALWAYS[1:4], _ALWAYS[5]]
        return self.deciding.keys() + ([] if self.editor else _ALWAYS)

    # Keys

    def press(self, key: str) -> None:
        if self.board.view is None:
            # Before the story has begun, Enter would be taken for its end.
            return
        hovering = key.startswith(("over:", "wheel:"))
        if time.monotonic() < self._deaf_until or (hovering and not self.asking):
            return
        if self._by_itself is not None:
            self._by_itself.stop()
        if self.prompter.busy:
            self.roll_on(AT_ONCE)
        elif self.scroll_story(key):
            pass
        elif self.deciding and self.asking and not self.curtain:
            self._decide(self.deciding, key)
        elif key not in _ONWARD:
            lookups.look_up(self, key)
        elif self.asking:
            self.curtain = ""
            self.redraw()
        elif self.deciding or self.prompter.waiting:
            self.turn_page()
        else:
            self.dismiss(True)

    def _decide(self, deciding: Deciding, key: str) -> None:
        if deciding.editor and (key == "enter" or self._sand_is_out()):
            self._answer(Answer(deciding.writing_for, deciding.editor.words))
            return
        meant = deciding.back() if key == "escape" else deciding.press(key)
        if isinstance(meant, Answer):
            self._answer(meant)
        elif meant:
            self.redraw()
        else:
            lookups.look_up(self, key)

    # The hourglass

    @property
    def clock(self) -> Clock:
        return self.host.manner.clock or Clock(self.club.settings.clock)

    def _sand_left(self) -> float | None:
        """None when no time is being kept."""
        prompt = self.host.prompt
        tale = prompt.view.tale if prompt and prompt.kind is Phase.TELLING else None
        return tale.sand - tale.elapsed - self.stopwatch.seconds if tale and tale.sand else None

    def _sand_is_out(self) -> bool:
        left = self._sand_left()
        return left is not None and left <= 0 < self.stopwatch.seconds

    def set_clock(self) -> None:
        """Real time counts only while the narrator can act."""
        able = self.asking and not self.curtain and self.is_active and not self.club.suspended
        counting = able and self._sand_left() is not None
        self.stopwatch.run_at(self.clock.rate(writing=self.editor is not None) if counting else 0)
        self.board.spent = (
            self.stopwatch.seconds if self.asking and self.stopwatch.seconds else None
        )
        self.board.refresh()
        if self.stopwatch.rate:
            self._ticks.resume()
        else:
            self._ticks.pause()

    def _tick(self) -> None:
        self.board.spent = self.stopwatch.seconds
        self.board.refresh()
        if not self._sand_is_out() or self.deciding is None:
            return
        if self.editor is None:
            self._deaf_until = time.monotonic() + DEAF_SECONDS
            self._run_out("")
        elif not self.deciding.complaint.startswith("The sand"):
            self.deciding.complaint = "The sand has run out. Finish your sentence, and press Enter."
            self.redraw()

    def _run_out(self, words: str) -> None:
        self._take(self.host.run_out(self.stopwatch.seconds + 1, words))

    def on_screen_suspend(self) -> None:
        self.stopwatch.run_at(0)

    def on_screen_resume(self) -> None:
        if self.board.view is not None:
            self.redraw()
