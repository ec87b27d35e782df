"""What a rival's Regard is worth to one member, in Acclaim: their vote, and their forbearance."""

from math import exp

from expedition.content.terms import Cause, Favour, Taste
from expedition.engine.member import Member
from expedition.engine.rules import regard
from expedition.engine.terms import PactState
from expedition.engine.view import View

# In Acclaim a stage: not being interrupted by one rival
FORBEARANCE = 0.12


def _hold_on(view: View, rival: Member, change: int) -> float:
    """The chance of being their favourite at the last toast."""
    seat, to_come = view.me.seat, (len(view.stages) - view.at) / len(view.stages)
    mine = max(-regard.LIMIT, min(regard.LIMIT, rival.regard[seat] + change))
    best = max(each for other, each in enumerate(rival.regard) if other not in (seat, rival.seat))
    lead = mine - max(best, 0) + (0.5 if rival.favourite == seat and best > 0 else -0.5)
    return 1 / (1 + exp(-lead / (0.15 + 0.6 * to_come)))


def worth(view: View, rival: Member, change: int) -> float:
    """Of moving their Regard for the viewing seat by so much."""
    if rival.person or not change:
        return 0.0
    promised = any(
        (each.rival, each.gives, each.state) == (rival.seat, Favour.THANKS, PactState.MADE)
        for each in view.pacts
    )
    # A vote won is also a vote that somebody else has lost.
    prize = view.ruleset.thanks * 4 / 3 * (not promised)
    prize += FORBEARANCE * (len(view.stages) - view.at)
    return prize * (_hold_on(view, rival, change) - _hold_on(view, rival, 0))


def worth_of(view: View, rival: Member, cause: Cause) -> float:
    return worth(view, rival, regard.feeling(rival, view.me.seat, cause, scarce=True))


def flourish_worth(view: View, taste: Taste) -> float:
    listeners = (m for m in view.members if m.seat != view.seat and m.taste is taste)
    return sum(worth_of(view, member, Cause.FLOURISH) for member in listeners)


def barb_worth(view: View, target: int) -> float:
    others = (m for m in view.members if m.seat not in (view.seat, target))
    amused = sum(worth_of(view, m, Cause.SHARED_DISLIKE) for m in others if m.regard[target] < 0)
    return amused + worth_of(view, view.members[target], Cause.BARB)
