"""A person's decision, put into words for any front end."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from expedition.content.model import Scenario
from expedition.content.sheets import Sheet
from expedition.engine.game import Decision
from expedition.engine.moves import Move, Say
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.host.asking import Choice, Prompt
from expedition.host.asking import Label as Label
from expedition.narration.offers import Offer


@dataclass(frozen=True, kw_only=True)
class TableChoice(Choice):
    move: Move
    offer: Offer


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


@dataclass(frozen=True, kw_only=True)
class TablePrompt(Prompt):
    """A prompt in a game, with the view from its seat."""

    kind: Phase
    choices: Sequence[TableChoice] = field(repr=False)
    decision: Decision
    view: View
    telling_taste: str = ""  # the taste that the hazard's own flourish was written for
    terse: bool = False
    verdicts: bool = False  # its labels give expected scores and best results
    routine: bool = False  # not worth stopping for: see `Table.pass_routine`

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
