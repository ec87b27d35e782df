"""Choices when the table is stymied: which die to give up, and what to stake."""

from collections.abc import Sequence

from expedition.engine.moves import LoseDie, Move, Stake
from expedition.engine.view import View
from expedition.rivals.mind import Mind
from expedition.rivals.odds import USUAL_STAKE
from expedition.rivals.standing import Race

# No stake beyond this is worth weighing: nearly every face would be struck.
WILDEST_STAKE = 24
# How much chance of winning a rival will give up to come one point nearer their habit
PULL_OF_HABIT, HOUSE_PULL = 0.04, 0.06
# Under the house rules: what anybody likes to stake, so that one large stake is no bargain, and
# the share of their Acclaim that the boldest add to it
ANTE, BOLDEST_SHARE = 1.0, 0.08
# In Acclaim a turn. With time on their side, a master has less need to gamble.
MASTERS_EDGE = 0.7


def lose_die(_: Mind, moves: Sequence[LoseDie], view: View) -> Move:
    """Only one kind of kit is ever brought in, so the smaller is the one to spare."""
    me = view.me
    return min(moves, key=lambda move: (me.pools[move.pool], me.uses[move.pool]))


def stake(mind: Mind, moves: Sequence[Stake], view: View) -> Move:
    race = Race(view, MASTERS_EDGE * mind.shrewd)
    habit = USUAL_STAKE * (1 + mind.lean(mind.habits.nerve)) + mind.wobble(1 + 2 * mind.doubt)
    if view.ruleset.rising:
        habit = ANTE + view.me.acclaim * BOLDEST_SHARE * mind.habits.nerve**2
        habit += mind.wobble(0.5 + mind.doubt)
    pull = (HOUSE_PULL if view.ruleset.rising else PULL_OF_HABIT) * mind.sway**4
    return max(
        moves[: WILDEST_STAKE + 1],
        key=lambda move: race.chance_after_wager(move.stake) - pull * abs(move.stake - habit),
    )
