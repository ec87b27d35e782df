"""A demo asks only what matters in ten minutes."""

from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase

# The default is taken unasked.
UNASKED = frozenset(
    {
        Phase.DRINK,
        Phase.QUIRK,
        Phase.SITE_NAME,
        Phase.RESEARCH,
        Phase.FIRST_TOAST,
        Phase.DETAIL,
        Phase.EULOGY,
        Phase.ESCAPE,
        Phase.LAST_TOAST,
    }
)


def worth_offering(decision: Decision) -> list[m.Move]:
    return [move for move in decision.moves if not isinstance(move, m.FreeAct)]
