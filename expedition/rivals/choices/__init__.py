"""One chooser for each kind of decision. Each weighs the moves it is given, in Acclaim."""

from collections.abc import Callable, Sequence
from typing import Any

from expedition.engine.game import Decision
from expedition.engine.moves import Adjourn, FreeAct, Move
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.rivals.choices import (
    journey,
    listening,
    preliminaries,
    site,
    story,
    stymie,
    table,
    telling,
)
from expedition.rivals.mind import Mind

CHOOSERS: dict[Phase, Callable[[Mind, Sequence[Any], View], Move]] = {
    Phase.ELECTION: preliminaries.stand_for_election,
    Phase.DRINK: preliminaries.say,
    Phase.QUIRK: preliminaries.say,
    Phase.SITE_NAME: preliminaries.say,
    Phase.FIRST_TOAST: preliminaries.say,
    Phase.RECESS: preliminaries.say,
    Phase.DETAIL: preliminaries.say,
    Phase.EULOGY: preliminaries.say,
    Phase.ESCAPE: preliminaries.say,
    Phase.LAST_TOAST: preliminaries.say,
    Phase.LEGEND: preliminaries.settle,
    Phase.ROUTE: preliminaries.settle,
    Phase.RESEARCH: preliminaries.research,
    Phase.PACKING: table.pack,
    Phase.PACT: table.weigh_pact,
    Phase.QUESTION: preliminaries.answer,
    Phase.PRESS: preliminaries.meet_press,
    Phase.BACKING: journey.back,
    Phase.BURDEN: journey.carry,
    Phase.BOAST: journey.answer_boast,
    Phase.CLAIM: journey.claim,
    Phase.DILEMMA: story.choose_option,
    Phase.POINT_OF_ORDER: story.weigh_production,
    Phase.TALK: story.keep_counsel,
    Phase.CAMP: site.rest,
    Phase.RENEWAL: site.renew,
    Phase.HUNT: site.hunt,
    Phase.SPOILS: site.spend_tokens,
    Phase.STAT: telling.name_stat,
    Phase.TELLING: telling.go_on,
    Phase.OBJECTION: listening.weigh_stat,
    Phase.INTERRUPTION: listening.weigh_interruption,
    Phase.AID: listening.weigh_aid,
    Phase.LOSS: stymie.lose_die,
    Phase.SICKNESS: stymie.lose_die,
    Phase.WAGER: stymie.stake,
}


def answers(decision: Decision) -> list[Move]:
    """The moves that settle the decision, rather than leave it open."""
    return [move for move in decision.moves if not isinstance(move, FreeAct | Adjourn)]


def choose(mind: Mind, kind: Phase, moves: Sequence[Move], view: View) -> Move:
    chooser = CHOOSERS[kind]
    return moves[0] if len(moves) == 1 else chooser(mind, moves, view)
