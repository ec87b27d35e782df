"""Choices that the house rules put between hazards: the thing packed, a pact, and the camp."""

from collections.abc import Sequence
from functools import cache

from expedition.content.terms import Cause, Favour, StageKind, Step
from expedition.engine import tuning
from expedition.engine.moves import Accept, Move, Pack, Pass, Rest
from expedition.engine.terms import RestAction
from expedition.engine.view import View
from expedition.rivals import favour, peril
from expedition.rivals.mind import Mind

# In Acclaim: what a favour is usually worth to whoever gets it, and costs whoever does it
FAVOURS = {
    Favour.THANKS: (2.5, 0.0),
    Favour.PEACE: (0.8, 0.3),
    Favour.BLIND_EYE: (0.5, 0.6),
    Favour.AID: (0.5, 0.2),
    Favour.WAY: (0.0, 0.7),
    Favour.WORK: (0.3, 0.4),
    Favour.MODESTY: (0.0, 0.6),
}
# In Acclaim: breaking one's word, a night given to the Hunt, and being hindered
DISHONOUR, A_NIGHT, HINDRANCE = 2.0, 0.7, 0.4


def pack(_: Mind, moves: Sequence[Pack], __: View) -> Move:
    """The likeliest to be of use is offered first."""
    return moves[0]


def weigh_pact(mind: Mind, _: Sequence[Move], view: View) -> Move:
    bargain = view.pacts[-1]
    # Whatever else it brings, a pact that is kept leaves a friend.
    given = view.ruleset.thanks if bargain.gives is Favour.THANKS else FAVOURS[bargain.gives][0]
    gain = given + 0.3 - FAVOURS[bargain.asks][1]
    return Accept() if mind.reckon(gain) > 0 else Pass()


def dishonour(view: View, move: Move) -> float:
    return DISHONOUR * (move in view.breaches)


def camps_left(view: View) -> int:
    """After this one, if the party is in camp."""
    following = view.stages[view.at + 1 + view.camped :]
    return sum(stage.kind is not StageKind.CLIFFHANGER for stage in following)


@cache
def _quest(finds: int, camps: int, desire: int) -> float:
    """What so many finds are worth, with so many camps to come."""
    if finds >= tuning.FINDS:
        return desire
    if camps == 0:
        return 0.0
    idle = _quest(finds, camps - 1, desire)
    return max(idle, (idle + _quest(finds + 1, camps - 1, desire)) / 2 - A_NIGHT)


def finds_worth(view: View, change: int) -> float:
    finds, camps, desire = view.me.finds, camps_left(view), view.ruleset.desire
    return _quest(finds + change, camps, desire) - _quest(finds, camps, desire)


def rest_worth(mind: Mind, view: View, move: Rest) -> float:
    me, habits = view.me, mind.habits
    match move.action, move.target:
        case RestAction.HUNT, _:
            setback = peril.price_of(mind, view, Step.SETBACK) if view.peril else HINDRANCE
            appetite = mind.sway * mind.lean(habits.greed) / 2
            return (finds_worth(view, 1) - setback) / 2 + appetite
        case RestAction.BOND, int(seat):
            liking = mind.sway**2 * 0.1 * me.regard[seat]
            return favour.worth_of(view, view.members[seat], Cause.BOND) * mind.courtesy + liking
        case RestAction.WORK, _:
            return -peril.price_of(mind, view, Step.WORK)
    return 0.0


def camp(mind: Mind, moves: Sequence[Rest], view: View) -> Move:
    return mind.best(
        moves, lambda move: rest_worth(mind, view, move) + view.fee(move) - dishonour(view, move)
    )
