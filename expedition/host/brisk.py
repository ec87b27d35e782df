"""A demo has only the moves that matter in ten minutes, for the visitor and for the rivals."""

from expedition.content.terms import StageKind
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.terms import Tone
from expedition.engine.view import View
from expedition.rivals.odds import tale_of

MOST_STAKES = 3
_INTERRUPTED = "staged interruption"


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
    `lessons.staged` leaves as their only move.
    """
    due = m.Interrupt() in decision.moves and _INTERRUPTED not in staged
    if due and not _is_the_visitors_first_tale(view):
        staged.append(_INTERRUPTED)
        return decision._replace(moves=[m.Interrupt()])
    moves = [
        move
        for move in decision.moves
        if _in_time(move, view) and not isinstance(move, m.Object | m.Interrupt | m.Produce)
    ]
    return decision._replace(moves=moves or decision.moves)
