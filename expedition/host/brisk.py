"""A demo asks only what matters in ten minutes."""

from expedition.content.terms import KIT
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.rivals import odds
from expedition.rivals.default import default_move

_ASKED = frozenset(
    {
        *(Phase.ELECTION, Phase.LEGEND, Phase.ROUTE, Phase.CLAIM, Phase.STAT, Phase.TELLING),
        *(Phase.OBJECTION, Phase.INTERRUPTION, Phase.WAGER, Phase.PRESS),
    }
)
# The Acclaim that an interruption must stand to cost its victim, to be worth stopping for
WORTH_INTERRUPTING = 1.0
MOST_STAKES = 5


def taken_unasked(decision: Decision, view: View) -> m.Move | None:
    default = default_move(decision, view)
    # Kit costs nothing and can only help.
    return None if _matters(decision, view) and not isinstance(default, m.BringKit) else default


def _matters(decision: Decision, view: View) -> bool:
    match decision.kind:
        case Phase.INTERRUPTION if view.me.alive:
            before, after, _ = odds.interruption_prospect(view)
            return before - after >= WORTH_INTERRUPTING
        case Phase.AID:
            return odds.aid_prospect(view)[0] > 0
        case Phase.BACKING:
            return view.leader is None
        case Phase.LOSS:
            return not any(view.me.pools[pool] for pool in KIT)
    return decision.kind in _ASKED


def worth_offering(decision: Decision, view: View) -> list[m.Move]:
    """Regard has no time to tell, and a saved descriptor has few hazards to be saved for."""
    default = default_move(decision, view).bare()

    def worth(move: m.Move) -> bool:
        if isinstance(move, m.NameStat) and not move.descriptor:
            return m.NameStat(move.stat, descriptor=True) not in decision.moves
        return not isinstance(move, m.FreeAct) and getattr(move, "stake", 0) <= MOST_STAKES

    return [move for move in decision.moves if move == default or worth(move)]
