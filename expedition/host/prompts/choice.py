"""A person's decision, put into words for any front end."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from expedition.content.model import Scenario
from expedition.engine.game import Decision
from expedition.engine.moves import Move
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.narration.offers import Offer
from expedition.rivals.advice import advise


class Label(NamedTuple):
    text: str
    detail: str = ""  # a few words, beside it
    about: str = ""  # a sentence, where there is room
    group: tuple[str, ...] = ()  # the submenus that it lies within
    key: str = ""  # that chooses it, or opens its outermost submenu


class Choice(NamedTuple):
    move: Move
    label: Label
    offer: Offer
    limit: int  # on the player's own words, in characters; 0 if it takes none
    lead_in: str = ""  # shows what form they should take, and is no part of them


class Context(NamedTuple):
    view: View
    scenario: Scenario
    offer: Offer


@dataclass(frozen=True)
class Prompt:
    decision: Decision
    view: View
    question: str
    choices: list[Choice] = field(repr=False)
    default: int
    telling_taste: str = ""  # the taste that the hazard's own flourish was written for
    terse: bool = False  # for a demo, which has no time for explanations

    @property
    def seat(self) -> int:
        return self.decision.seat

    @property
    def kind(self) -> Phase:
        return self.decision.kind

    @property
    def likeliest_target(self) -> int:
        """For a barb: whoever the member likes least, and of those the furthest ahead."""
        me = self.view.me
        others = [member for member in self.view.members if member.seat != me.seat]
        return min(others, key=lambda o: (not o.is_with(me), me.regard[o.seat], -o.acclaim)).seat

    def index(self, move: Move) -> int:
        return self.decision.moves.index(move.bare())

    @cached_property
    def advice(self) -> tuple[int, str]:
        """What a master would choose, and why."""
        move, because = advise(self.decision, self.view)
        return self.index(move), because
