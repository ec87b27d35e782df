"""One game in play: it takes each answer whole or not at all, and saves."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from expedition.content import limits
from expedition.content.text import clean
from expedition.engine import moves as m
from expedition.engine.events import Adjourned, Event
from expedition.engine.game import Game
from expedition.engine.phases import Phase
from expedition.host.asking import Refused
from expedition.host.autosave import Autosave, career_command, content_met, resume_command
from expedition.host.campaign import Campaign, Draft
from expedition.host.clock import Clock, Hourglass
from expedition.host.news import News
from expedition.host.running import RunningGame
from expedition.host.seat import Held, Question, Seat
from expedition.host.turns import Turns
from expedition.host.undoing import Earlier, Trail, why_final
from expedition.narration.detail import Detail
from expedition.narration.offers import Offer
from expedition.narration.paragraph import Paragraph, Style
from expedition.storage.saves import career_of
from expedition.storage.seen import Seen
from expedition.storage.settings import Settings


class Farewell(NamedTuple):
    text: str  # how to come back, or what went wrong
    exit_code: int  # 1 if play has been lost
    warnings: Sequence[str] = ()  # not yet given


class Table:
    """Front ends see it through a `flows.sitting.Sitting`, which keeps each seat's secrets.

    Each move completes, or leaves the game and the save as they were. `campaign`, `running`,
    `game` and `autosave` hold everybody's secrets, and no front end reaches them.
    """

    def __init__(self, campaign: Campaign, autosave: Autosave | None = None) -> None:
        self.campaign, self.autosave, self.manner = campaign, autosave, campaign.manner
        self.running = RunningGame(campaign)
        self.title, self.seed = campaign.scenario.title, campaign.state.setup.seed
        self.names = [member.short for member in campaign.state.members]
        self.seats = [Seat(n, self.names[n]) for n in range(campaign.state.setup.persons)]
        self._turns = Turns(self.running, self.seats)
        self.listeners: list[Callable[[News], None]] = []  # told of every change
        self.hourglass = Hourglass(None, Clock.TURNS)
        self.is_resuming = False
        self.trail = Trail()
        self.first_chapter: Path | None = None  # its closed save, if that could begin a career
        # A front end that turns this off shows a move first, and must `save` before the next.
        self.saves_each_move = True

    @property
    def game(self) -> Game:
        return self.running.game

    @property
    def turn(self) -> Seat | None:
        """Whom the game is waiting for. Seats that sit apart may be asked along with them."""
        return self._turns.seat

    @property
    def has_begun(self) -> bool:
        return self._turns.has_begun

    @property
    def is_new(self) -> bool:
        return self.game.state.phase is Phase.OPENING

    @property
    def is_over(self) -> bool:
        return self.game.state.phase is Phase.ENDED

    @property
    def is_demo(self) -> bool:
        return self.campaign.state.setup.demo

    @property
    def is_seeded(self) -> bool:
        return self.manner.seeded

    @property
    def settings(self) -> Settings:
        return self.running.settings

    @property
    def clock(self) -> Clock:
        return self.manner.clock or Clock(self.settings.clock)

    def prefer(self, settings: Settings) -> None:
        """Call this before `begin`, and again whenever the settings change."""
        before, self.running.settings = self.settings, settings
        # A change made in the middle of a campaign overrides what it was started with.
        if self.has_begun and settings.clock != before.clock:
            self.manner.clock = None
        talk_counts = settings.talk != before.talk if self.has_begun else not self.manner.seeded
        if talk_counts and not self.is_demo:
            self.running.narrator.detail = Detail.named(settings.talk)
        self.hourglass.clock = self.clock
        self.ask_again()

    def add_to(self, seen: Seen) -> None:
        """Note what this game has met, so that the next can differ."""
        seen.add(content_met(self.game.state), self.campaign.memory.used)

    # Moves

    def begin(self) -> None:
        """Start, or take up where the save left off."""
        self._turns.has_begun = True
        # A campaign may have been saved at a decision that its rules no longer have.
        if self.game.decision is None and self.game.state.phase is not Phase.ENDED:
            self._transact(self.running.start)
            return
        self._turns.ask_afresh()
        self._mend_bookmarks()
        self._turn_hourglass()
        self.is_resuming = True

    def answer(
        self,
        seat: int,
        id: int | None,
        pick: int,
        words: str | None = None,
        seconds: float | None = None,
    ) -> None:
        """Take a choice of the question with this id, in its ready words or the player's own.

        The time taken is read from `hourglass`, unless it is given.
        """
        prompt = self._question(seat).prompt
        pick, words = prompt.checked(pick, words, id)
        choice, self.campaign.notice = prompt.choices[pick], ""
        if self.seats[seat] is not self.turn:
            self.seats[seat].held = Held(choice.move, words)
            self._tell([])
        elif seconds is None and self.hourglass.is_out:
            self.run_out(words=words)
        elif isinstance(choice.move, m.Adjourn):
            # Not made as a move, so that a night's break changes no word of what follows.
            self._transact(lambda: self.running.reporter.witness(Adjourned()))
        else:
            spent = self.hourglass.spent if seconds is None else seconds
            draft = Draft(seconds=spent, words=words.removeprefix(choice.opening).strip())
            self._transact(
                lambda: self._turns.make(prompt.decision, choice.move, words, spent), draft
            )

    def let_pass(self, seat: int) -> None:
        """Take the default on a seat's behalf."""
        question = self._question(seat)
        if self.seats[seat] is self.turn:
            decision, move = question.decision, question.default
            self._transact(lambda: self._turns.make(decision, move), Draft(), chosen=False)
        else:
            self.seats[seat].held = Held(question.default, "")
            self._tell([])

    def pass_routine(self, *, only_one: bool = False) -> bool:
        """Let pass what is not worth stopping for. False if there was nothing of the kind."""
        passed = False
        while not (passed and only_one) and (seat := self.turn) and seat.lets_pass():
            self.let_pass(seat.number)
            passed = True
        return passed

    def leave_to_secretary(self, seat: int, *, leave: bool = True) -> None:
        """The Secretary takes a seat's defaults, until it is taken back."""
        self.seats[seat].by_secretary = leave
        if leave and self.seats[seat] is self.turn:
            self._transact(lambda: None)
        else:
            self.ask_again()
            self._tell([])

    def run_out(self, seconds: float | None = None, words: str = "") -> None:
        """The sand has ended in real time. Words being written are heard, but too late."""
        if (seat := self.turn) is None:
            raise Refused("The expedition is over.")
        spent = self.hourglass.spent + 1 if seconds is None else seconds

        def too_late() -> None:
            if heard := clean(words)[: limits.TELLING_LENGTH]:
                self.running.reporter.add(Paragraph(Style.MEMBER, heard, seat.number, "too late"))
            self.running.make(m.RunOut(seconds=int(spent)), Offer())

        self._transact(too_late)

    def undo(self) -> int:
        """Take back the last choice. Returns how many paragraphs have left the end of the story."""
        _, checkpoint, draft = self.trail.step_back()
        unsaid = sum(not p.logged for p in self.campaign.story[checkpoint.paragraphs :])
        self.running.go_back(checkpoint)
        # Time spent in thought stays spent, or undoing would stop the clock.
        draft.seconds += self.hourglass.spent
        self.campaign.draft, self.campaign.unread = draft, 0
        self._turns.ask_afresh()
        if (seat := self.turn) and seat.question:
            seat.question = replace(seat.question, routine=False)
        self._turn_hourglass()
        self.save()
        self._tell([])
        return unsaid

    def ask_again(self) -> None:
        """Call this when anything changes that a question's wording depends on."""
        self._turns.ask_again()

    def _question(self, number: int) -> Question:
        if self.is_over:
            raise Refused("The expedition is over.")
        seat = self.seats[number] if 0 <= number < len(self.seats) else None
        if seat is None or seat.question is None or not seat.is_asked:
            raise Refused("You are not being asked anything just now.")
        return seat.question

    def _transact(
        self, act: Callable[[], None], draft: Draft | None = None, *, chosen: bool = True
    ) -> None:
        """With the `draft` that it was made from, the act is a choice that might be undone."""
        running, asked = self.running, self.turn.question if self.turn else None
        checkpoint, dice = running.checkpoint(), self.game.chair.dice.position
        before, saving = [(seat.question, seat.held) for seat in self.seats], False
        try:
            act()
            news, answered_for = self._turns.play_on(self.clock)
            # What passes unasked would pass the same way again, so it is not worth a write.
            passes = self.turn and self.turn.question and self.turn.question.routine
            if saving := self.saves_each_move and (chosen or answered_for or not passes):
                self.save()
        except BaseException:
            running.go_back(checkpoint)
            for seat, was in zip(self.seats, before, strict=True):
                seat.question, seat.held = was
            if saving:
                # The fault may have come after the write.
                with suppress(Exception):
                    self.save()
            raise
        if asked and draft and not answered_for:
            number, events = asked.decision.seat, [x for x in news if isinstance(x, Event)]
            final = why_final(events, number, rolled=self.game.chair.dice.position != dice)
            # What passed unasked is returned to only if the player made no choice of their own.
            returnable = chosen or (asked.routine and self.trail.last is None)
            self.trail.step_on(Earlier(number, checkpoint, draft) if returnable else None, final)
        else:
            self.trail = Trail()
        self._turn_hourglass()
        self._tell(news)

    def _tell(self, news: News) -> None:
        for listener in list(self.listeners):
            listener(news)

    def _turn_hourglass(self) -> None:
        view = self.turn.question.view if self.turn and self.turn.question else None
        self.hourglass = Hourglass(view, self.clock, self.campaign.draft.seconds)
        self.is_resuming = False

    def _mend_bookmarks(self) -> None:
        """A draft or a reading place that is out of range is no reason to refuse a campaign."""
        campaign, draft = self.campaign, self.campaign.draft
        campaign.unread = min(max(0, campaign.unread), sum(not p.logged for p in campaign.story))
        draft.mend()
        choices = self.turn.question.prompt.choices if self.turn and self.turn.question else []
        if draft.choice not in [pick for pick, choice in enumerate(choices) if choice.limit]:
            draft.choice = None

    # Saving

    @property
    def is_kept(self) -> bool:
        """False for a demo, a watched game and `--no-save`."""
        return self.autosave is not None

    @property
    def trouble(self) -> str:
        """Why play is unsaved, for as long as it is."""
        return self.autosave.trouble if self.autosave else ""

    def take_warnings(self) -> list[str]:
        """What must be said once about the save, though play is saved."""
        warnings = self.autosave.warnings if self.autosave else []
        taken, warnings[:] = list(warnings), []
        return taken

    def keep(self, words: str = "", choice: int | None = None, unread: int = 0) -> None:
        """Save everything, down to the half-typed word, the running sand and the reading place."""
        if self.turn is not None:
            self.campaign.draft = Draft(seconds=self.hourglass.spent, words=words, choice=choice)
            self.campaign.unread = unread
        self.save()

    def save(self) -> None:
        if self.autosave is not None and not self.is_new:
            self.campaign.draft.mend()
            self.running.mark_positions()
            self.autosave.write(self.campaign)

    def close(self) -> Farewell:
        """Try once more if play is unsaved, and let go of the file."""
        autosave, self.autosave = self.autosave, None
        if autosave is None:
            return Farewell("", 0)
        autosave.close(self.campaign)
        text = autosave.failure
        if not text and not self.is_over:
            command = autosave.command or resume_command(autosave.folder, autosave.path)
            text = f"Saved. To go on: {command}" * (not self.is_new)
        elif not text and len(self.seats) == 1 and not career_of(autosave.path):
            self.first_chapter = autosave.path
            command = career_command(autosave.folder, autosave.path)
            text = f"To make this the first chapter of a career: {command}"
        return Farewell(text, int(bool(autosave.failure)), autosave.warnings)
