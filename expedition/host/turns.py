"""Going round the table: the rivals move, and each person is asked in their turn."""

from dataclasses import replace

from msgspec import structs

from expedition.engine import moves as m
from expedition.engine.game import Decision, Game
from expedition.host import lessons, staging
from expedition.host.campaign import Draft
from expedition.host.clock import Clock
from expedition.host.news import Beat, News
from expedition.host.prompts import KINDS
from expedition.host.running import RunningGame
from expedition.host.seat import Question, Seat
from expedition.narration.offers import Offer
from expedition.narration.paragraph import Paragraph, Style


class Turns:
    """Its `Table` saves what it does, or puts it back."""

    def __init__(self, running: RunningGame, seats: list[Seat]) -> None:
        self.running, self.seats = running, seats
        self.campaign, self.manner = running.campaign, running.campaign.manner
        self.has_begun = False
        self._is_demo = self.campaign.state.setup.demo

    @property
    def game(self) -> Game:
        return self.running.game

    @property
    def seat(self) -> Seat | None:
        decision = self.game.decision
        return self.seats[decision.seat] if decision and self.has_begun else None

    def make(self, decision: Decision, move: m.Move, words: str = "", seconds: float = 0) -> None:
        offer = self.running.offers(decision).of(move)
        if words:
            offer = Offer(words, keys=offer.keys if offer.opening else ())
        if seconds or words:
            move = structs.replace(move, seconds=int(seconds), typed=bool(words))
        occasion = self._occasion()
        self.running.make(move, offer)
        # A seat's question, and any answer to it, stands only while it waits on the same matter.
        waiting = self.game.state.queue if self._occasion() == occasion else ()
        for seat in self.seats:
            if seat.number == decision.seat or seat.number not in waiting:
                seat.question = seat.held = None

    def _occasion(self) -> object:
        state = self.game.state
        tale, dilemma = state.tale, state.story.dilemma
        told = tale and (tale.slot, tale.teller, tale.stat, tale.told, tale.free_told)
        return state.phase, state.at, told, dilemma and dilemma.id

    def play_on(self, clock: Clock) -> tuple[News, bool]:
        """Up to the next person's decision; and whether any person's was settled on the way."""
        campaign, answered_for = self.campaign, False
        campaign.draft, campaign.unread = Draft(), 0
        while decision := self.game.decision:
            if decision.seat >= len(self.seats):
                self.make(decision, self._rivals_move(decision))
                continue
            seat = self.seats[decision.seat]
            held, seat.held = seat.held, None
            if held and held.move in decision.moves:
                answered_for = True
                self.make(decision, *held)
            elif move := self._taken_unasked(seat, decision):
                answered_for |= seat.by_secretary
                self.make(decision, move)
            else:
                self._teach(decision, clock)
                break
        news = self.running.reporter.take()
        campaign.story += [item.paragraph for item in news if isinstance(item, Beat)]
        self.ask_again()
        return news, answered_for

    def _rivals_move(self, decision: Decision) -> m.Move:
        manner, view = self.manner, self.game.view(decision.seat)
        if manner.teach:
            decision = staging.first_fib(decision, view, manner.taught)
        if self._is_demo:
            decision = staging.for_a_rival(decision, view, manner.taught)
        return self.running.rivals[decision.seat].decide(decision, view)

    def _taken_unasked(self, seat: Seat, decision: Decision) -> m.Move | None:
        """The default, if the Secretary has the seat or a demo has no time to ask."""
        if seat.by_secretary or (self._is_demo and not KINDS[decision.kind].in_demo):
            return Question.of(self.running, decision, overlooked=seat.overlooked).default
        return None

    def _teach(self, decision: Decision, clock: Clock) -> None:
        if not self.manner.teach:
            return
        # Lessons are told to the whole table.
        company = len(self.seats) > 1
        asked = Question.of(self.running, decision, overlooked=company)
        if not asked.routine and (
            lesson := lessons.next_lesson(
                asked.prompt,
                self.manner.taught,
                shared=company,
                timed=clock is not Clock.TURNS,
            )
        ):
            self.running.reporter.add(Paragraph(Style.LESSON, lesson))

    def ask_again(self) -> None:
        """Put each waiting seat's question as things now stand. One that stands keeps its id."""
        if (turn := self.seat) is None:
            return
        together = any(seat.apart for seat in self.seats)
        decisions = self.game.decisions() if together else filter(None, [self.game.decision])
        for decision in decisions:
            seat = self.seats[decision.seat] if decision.seat < len(self.seats) else None
            if seat is turn or (seat and seat.apart and not self._taken_unasked(seat, decision)):
                self._ask(self.seats[decision.seat], decision)

    def _ask(self, seat: Seat, decision: Decision) -> None:
        question = Question.of(self.running, decision, overlooked=seat.overlooked)
        if earlier := seat.question:
            routine = question.routine and earlier.routine
            question = replace(question, id=earlier.id, routine=routine)
        if not question.routine:
            question.prompt  # noqa: B018  A fault in the wording must undo the move that led to it.
        seat.question = question

    def ask_afresh(self) -> None:
        for seat in self.seats:
            seat.question = seat.held = None
        self.ask_again()
