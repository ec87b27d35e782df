"""What Enter does: a sound, plain move that risks no Acclaim and gives no offence."""

from expedition.content.sheets import Temperament
from expedition.engine.game import Decision
from expedition.engine.moves import Aid, Flashback, Gift, Interrupt, Move, Object, Stake, Tell
from expedition.engine.terms import Tone
from expedition.engine.view import View
from expedition.rivals.choices import answers, choose
from expedition.rivals.mind import Mind
from expedition.rivals.skill import Judgement

_STEADY = Mind(Temperament(), Judgement(doubt=0, sway=0, shrewd=False), thrifty=True)


def spends(move: Move) -> bool:
    if isinstance(move, Stake):
        return move.stake > 0
    return isinstance(move, Flashback | Interrupt | Aid | Gift)


def _is_modest(move: Move) -> bool:
    if isinstance(move, Tell):
        return move.tone is Tone.PLAIN
    return not (spends(move) or isinstance(move, Object))


def default_move(decision: Decision, view: View) -> Move:
    """One of the decision's moves, bare. Never a free act, and never Adjourn."""
    moves = answers(decision)
    return choose(_STEADY, decision.kind, list(filter(_is_modest, moves)) or moves, view).bare()
