"""Cues for the players: a demo has only the moves that matter in ten minutes, and a newcomer's
first fib is easy to spot.
"""

from expedition.content.terms import StageKind
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone
from expedition.engine.view import View
from expedition.rivals.odds import tale_of
from expedition.rivals.suspicion import thing_named

MOST_STAKES = 3
JUST_HEARD = 2  # hazards ago
_INTERRUPTED, _FIRST_FIB = "staged interruption", "first fib"


def _in_time(move: m.Move, view: View) -> bool:
    match move:
        case m.Stake(stake):
            return stake <= MOST_STAKES
        case m.Embellish():
            # Once a tale, and one rival will do to show the way of it.
            return view.seat in (0, 1) and not tale_of(view).embellished
    return True


def for_the_visitor(decision: Decision, view: View) -> Decision:
    """Regard has no time to tell, and flourishes and free acts are made to win it."""

    def worth(move: m.Move) -> bool:
        flourish = isinstance(move, m.Tell) and move.tone is Tone.FLOURISH
        return _in_time(move, view) and not (flourish or isinstance(move, m.FreeAct))

    return decision._replace(moves=list(filter(worth, decision.moves)) or decision.moves)


def _is_the_visitors_first_tale(view: View) -> bool:
    return view.members[tale_of(view).teller].person and view.stage.kind is StageKind.LEG


def for_a_rival(decision: Decision, view: View, staged: list[str]) -> Decision:
    """The rivals interrupt once, at the first chance, which is noted in `staged`.

    They never object, for the visitor names no stat. They produce nothing but the fib that
    `first_fib` leaves as their only move.
    """
    due = m.Interrupt() in decision.moves and _INTERRUPTED not in staged
    # Where there is a kitty to pounce on, the visitor is taught it and has the first chance.
    due &= not view.ruleset.embellishments or Phase.INTERRUPTION in staged
    if due and not _is_the_visitors_first_tale(view):
        staged.append(_INTERRUPTED)
        return decision._replace(moves=[m.Interrupt()])
    moves = [
        move
        for move in decision.moves
        if _in_time(move, view) and not isinstance(move, m.Object | m.Interrupt | m.Produce)
    ]
    return decision._replace(moves=moves or decision.moves)


def first_fib(decision: Decision, view: View, staged: list[str]) -> Decision:
    """A rival's moves, cut down so that the first fib that a newcomer hears is easy to spot.

    It comes at the first chance, and is about a thing that the newcomer holds or has just heard
    of. A demo has so few things that any will do.
    """
    fibs = [move for move in decision.moves if isinstance(move, m.Produce) and not move.honest]
    if not fibs or _FIRST_FIB in staged:
        return decision

    def obscurity(move: m.Produce) -> int:
        thing = thing_named(view, move.thing)
        return -1 if thing.holder == 0 else view.hour - thing.hour

    plainest = min(fibs, key=obscurity)
    if not view.members[0].out_of_order and (
        view.ruleset.demo or obscurity(plainest) <= JUST_HEARD
    ):
        staged.append(_FIRST_FIB)
        return decision._replace(moves=[plainest])
    return decision._replace(moves=[move for move in decision.moves if move not in fibs])
