"""Choices of the lounge: the election, research, boasts and the press."""

from collections.abc import Sequence
from typing import TypeVar

from expedition.engine.moves import Boast, ChooseLeg, ChooseLegend, Move, Research, Stress, Tell
from expedition.engine.rules.ceremonies import winners
from expedition.engine.terms import Angle
from expedition.engine.view import View
from expedition.rivals.mind import Mind
from expedition.rivals.odds import die_prospect
from expedition.rivals.standing import others

Offer = TypeVar("Offer", bound=ChooseLegend | ChooseLeg | Research)


def say(_: Mind, moves: Sequence[Move], __: View) -> Move:
    """These moves differ only in their words."""
    return moves[0]


def stand_for_election(_: Mind, moves: Sequence[Move], view: View) -> Move:
    tellings = [move for move in moves if isinstance(move, Tell)]
    return max(tellings, key=lambda move: (die_prospect(view, move.face).expected, move.face))


def _freshest(offers: Sequence[Offer]) -> Sequence[Offer]:
    unseen = [offer for offer in offers if not offer.seen]
    # They are offered freshest first.
    return unseen or offers[:1]


def settle(mind: Mind, moves: Sequence[ChooseLegend | ChooseLeg], _: View) -> Move:
    return mind.any_of(_freshest(moves))


def research(mind: Mind, moves: Sequence[Move], view: View) -> Move:
    def dice(offer: Research) -> float:
        me = view.me
        return max(me.pools[stat] + me.descriptor_suits(stat, offer.themes) for stat in offer.apt)

    return mind.best(_freshest([move for move in moves if isinstance(move, Research)]), dice)


def answer(_: Mind, moves: Sequence[Move], view: View) -> Move:
    strengths = view.me.descriptors[view.me.highest_stat].themes
    return max(moves, key=lambda move: isinstance(move, Boast) and move.theme in strengths)


def meet_press(mind: Mind, moves: Sequence[Stress], view: View) -> Move:
    me, habits = view.me, mind.habits
    culprits = view.to_blame if view.failed and mind.sway else ()
    enemy = min(others(view), key=lambda other: (other.seat not in culprits, me.regard[other.seat]))
    appeal = {
        Stress(Angle.TRIUMPH): habits.vanity + (me.seat in winners(view.members)),
        Stress(Angle.PARTY): habits.generosity,
        Stress(Angle.PRIZE): habits.greed + me.has_desire / 2,
        Stress(Angle.BLAME, enemy.seat): (4 * (enemy.seat in culprits) - me.regard[enemy.seat])
        * habits.venom
        / 2,
    }
    return mind.best([move for move in appeal if move in moves], appeal.__getitem__)
