"""One screen's place at a table: the seats that it plays, and no more than it may know."""

from collections.abc import Callable, Iterable
from typing import Self

from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host import secrecy
from expedition.host.asking import Refused
from expedition.host.campaign import Draft
from expedition.host.clock import Clock, Hourglass
from expedition.host.news import News
from expedition.host.prompts import TablePrompt
from expedition.host.records import Records
from expedition.host.seat import Question, Seat
from expedition.host.table import Table
from expedition.narration.paragraph import Paragraph
from expedition.storage.settings import Settings


class Sitting:
    """Whatever it hands out may be shown on its screen, `private_view` and `secrets` apart.

    Each move returns the news that this screen has not yet had. News of other screens' moves waits
    in `take_news`, and `on_change` is called when there may be some.
    """

    def __init__(self, table: Table, seats: Iterable[int], readers: secrecy.Readers) -> None:
        self.table, self.readers = table, readers
        self.seats = [table.seats[number] for number in seats]
        self.records = Records(table.running, readers)
        self.shared = any(seat.number not in readers for seat in self.seats)
        self.on_change: Callable[[], object] = lambda: None
        self._news: News = []
        for seat in self.seats:
            seat.overlooked, seat.apart = self.shared, len(self.seats) < len(table.seats)
        table.listeners.append(self._hear)
        table.ask_again()

    @classmethod
    def at_one_keyboard(cls, table: Table) -> Self:
        """Every person plays here, so there are no secrets on it unless there is only one."""
        seats = range(len(table.seats))
        return cls(table, seats, seats if len(seats) == 1 else ())

    @classmethod
    def apart(cls, table: Table, seat: int) -> Self:
        """One person, with a screen of their own."""
        return cls(table, [seat], [seat])

    @classmethod
    def looking_on(cls, table: Table) -> Self:
        return cls(table, (), ())

    @classmethod
    def for_a_program(cls, table: Table) -> Self:
        """It keeps its seats' secrets apart for itself, and is asked everything."""
        table.prefer(Settings(verdicts=True, ask_everything=True))
        seats = range(len(table.seats))
        return cls(table, seats, seats)

    def get_up(self) -> None:
        """Hear no more of this table. Its seats wait for whoever sits down next."""
        self.table.listeners.remove(self._hear)

    def _hear(self, news: News) -> None:
        self._news += secrecy.news_for(self.readers, news, self.table.names)
        self.on_change()

    def take_news(self) -> News:
        news, self._news = self._news, []
        return news

    # What there is to show

    @property
    def _question(self) -> Question | None:
        return next((seat.question for seat in self.seats if seat.is_asked), None)

    @property
    def _turn(self) -> Seat | None:
        return self.table.turn if self.table.turn in self.seats else None

    @property
    def prompt(self) -> TablePrompt | None:
        """None once the expedition has ended, or while only other screens are asked."""
        return self._question.prompt if self._question else None

    @property
    def is_routine(self) -> bool:
        """Whether the question in hand would pass unasked. It saves wording the `prompt`."""
        return self._question is not None and self._question.routine

    @property
    def view(self) -> View:
        question = self._question
        return question.view if question and not self.shared else self.records.view()

    @property
    def private_view(self) -> View:
        """The deciding person's, secrets and all."""
        question = self._question
        return self.table.game.view(question.decision.seat) if question else self.view

    @property
    def secrets(self) -> list[str]:
        """What the deciding person knows, and is advised, that a shared screen does not show."""
        question = self._question
        moves = question.decision.moves if question else []
        lines = secrecy.secrets(self.private_view, self.table.campaign, moves)
        if question is not None:
            pick, because = question.advice(self.hourglass.spent, aloud=False)
            label = question.prompt.choices[pick].label
            lines.append(f"The Secretary's private hint: {label.text.rstrip('.')}. {because}")
        return lines

    def hint(self) -> tuple[int, str]:
        """What a master would pick, and why."""
        return self._asked().advice(self.hourglass.spent, aloud=self.shared)

    @property
    def curtain(self) -> str:
        """A notice that a key must dismiss before the decision is shown and the sand runs."""
        if self.is_routine or (prompt := self.prompt) is None:
            return ""
        table, name, tale = self.table, prompt.view.me.short, prompt.view.tale
        if prompt.secret:
            return f"{name} stakes in secret. Everyone else, look away. Then press Enter."
        if prompt.kind is not Phase.TELLING or table.clock is Clock.TURNS:
            return ""
        if table.is_resuming:
            return "The hourglass is on its side. Press Enter when you are ready."
        turning = tale is not None and not tale.told and not tale.embellished
        waits = turning and (self.shared or table.settings.pause)
        return f"{name}'s hand is on the table. Enter turns the hourglass." if waits else ""

    @property
    def hourglass(self) -> Hourglass:
        """It holds sand only while a seat of this screen is telling."""
        return self.table.hourglass if self._turn else Hourglass(None, Clock.TURNS)

    @property
    def draft(self) -> Draft:
        return self.table.campaign.draft if self._turn else Draft()

    def catch_up(self) -> list[Paragraph]:
        """For somebody who has been away."""
        return self.records.recap() + self.records.last_scene()

    # Moves

    def begin(self) -> News:
        if not self.table.has_begun:
            self.table.begin()
        return self.take_news()

    def answer(
        self,
        pick: int,
        words: str | None = None,
        *,
        id: int | None = None,
        seconds: float | None = None,
    ) -> News:
        self.table.answer(self._asked().decision.seat, id, pick, words, seconds)
        return self.take_news()

    def let_pass(self) -> News:
        self.table.let_pass(self._asked().decision.seat)
        return self.take_news()

    def pass_routine(self) -> News:
        """Play on to a question that somebody would want to be asked."""
        self.table.pass_routine()
        return self.take_news()

    def run_out(self, seconds: float | None = None, words: str = "") -> News:
        if self._turn is None:
            raise Refused("It is not your tale.")
        self.table.run_out(seconds, words)
        return self.take_news()

    def await_chance(self, key: str) -> None:
        """Stop at the next move that has this key, even if it is routine."""
        for seat in self.seats:
            seat.awaited.add(key)

    def awaits(self, key: str) -> bool:
        return any(key in seat.awaited for seat in self.seats)

    @property
    def can_undo(self) -> bool:
        """At a party nothing can be taken back, for others have read it."""
        return self.table.trail.last is not None and len(self.seats) == len(self.table.seats)

    def undo(self) -> int:
        """Returns how many paragraphs have left the end of the story."""
        if len(self.seats) < len(self.table.seats):
            raise Refused("The others have heard it, so it stands.")
        return self.table.undo()

    def keep(self, words: str = "", choice: int | None = None, unread: int = 0) -> None:
        """Save everything, down to the half-typed word, the running sand and the reading place."""
        if self._turn is not None:
            self.table.keep(words, choice, unread)
        else:
            self.table.save()

    def _asked(self) -> Question:
        if (question := self._question) is None:
            over = self.table.is_over
            raise Refused(
                "The expedition is over." if over else "You are not being asked just now."
            )
        return question
