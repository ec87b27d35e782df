"""A person's decision, put into words for any front end."""

from dataclasses import dataclass, field
from typing import NamedTuple

from expedition.content.model import Scenario
from expedition.content.sheets import Sheet
from expedition.engine.game import Decision
from expedition.engine.moves import Move, Say
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host.seating import Refused
from expedition.narration.offers import Offer


class Label(NamedTuple):
    text: str
    detail: str = ""  # a few words, beside it
    about: str = ""  # a sentence, where there is room
    group: tuple[str, ...] = ()  # the submenus that it lies within
    key: str = ""  # that chooses it, or opens its outermost submenu
    short: str = ""  # for a line of keys, where the text is too long
    tag: str = ""  # a telling's tone and its price in sand
    idle: bool = False  # it would do nothing
    warning: str = ""  # to be seen before it is chosen, as that it is a fib

    @property
    def brief(self) -> str:
        """What its key does, in a word or two."""
        text = self.short or self.text
        return text[:1].lower() + text[1:]


class Choice(NamedTuple):
    move: Move
    label: Label
    offer: Offer
    limit: int  # on the player's own words, in characters; 0 if it takes none
    lead_in: str = ""  # shows what form they should take, and is no part of them
    asks: str = ""  # the heading under which they are typed
    stops_for_words: bool = False  # so that one stray key can't spend Acclaim

    def worded(self, words: str) -> Offer:
        """The player's own words in place of the ready ones, if there are any."""
        if not words:
            return self.offer
        if not self.limit:
            raise Refused("That move takes no words.")
        # The ready opening takes up none of the player's allowance.
        own = len(words.removeprefix(self.offer.opening).lstrip())
        if own > self.limit:
            raise Refused(f"The limit here is {self.limit:,} characters, and that has {own:,}.")
        return Offer(words, keys=self.offer.keys if self.offer.opening else ())


class Wording(NamedTuple):
    terse: bool  # for a demo, which has no time for explanations
    verdicts: bool  # give expected scores and best results
    shared: bool  # other people are reading too


class Context(NamedTuple):
    view: View
    scenario: Scenario
    sheets: tuple[Sheet, ...]
    offer: Offer
    terse: bool
    verdicts: bool
    shared: bool


@dataclass(frozen=True)
class Prompt:
    decision: Decision
    view: View
    question: str
    choices: list[Choice] = field(repr=False)
    default: int
    telling_taste: str = ""  # the taste that the hazard's own flourish was written for
    terse: bool = False
    explanation: str = ""  # the rule in question, for whoever asks for help
    verdicts: bool = False  # its labels give expected scores and best results
    notice: str = ""  # a warning to show with the question
    routine: bool = False  # not worth stopping for: see `Host.let_pass`
    number: int = 0  # how many decisions came before it

    @property
    def seat(self) -> int:
        return self.decision.seat

    @property
    def kind(self) -> Phase:
        return self.decision.kind

    @property
    def is_listening(self) -> bool:
        """Whether this is only a chance to break into another's tale."""
        return self.kind in (Phase.OBJECTION, Phase.INTERRUPTION, Phase.POINT_OF_ORDER)

    @property
    def is_saying(self) -> bool:
        """Whether the choices differ only in their words, so that one's own are as good."""
        return isinstance(self.choices[0].move, Say)

    @property
    def likeliest_target(self) -> int:
        """For a barb: whoever the member likes least, and of those the furthest ahead."""
        me = self.view.me
        others = [member for member in self.view.members if member.seat != me.seat]
        return min(others, key=lambda o: (not o.is_with(me), me.regard[o.seat], -o.acclaim)).seat

    def index(self, move: Move) -> int:
        return self.decision.moves.index(move.bare())
