"""What Enter does: a sound, plain move that risks no Acclaim and gives no offence."""

from expedition.content.sheets import Temperament
from expedition.engine.game import Decision
from expedition.engine.moves import Aid, Flashback, Gift, Interrupt, Move, Stake
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.rivals.choices import answers, choose
from expedition.rivals.mind import Mind
from expedition.rivals.skill import Judgement

_STEADY = Mind(Temperament(), Judgement(doubt=0, sway=0, shrewd=False), thrifty=True)


def spends(move: Move) -> bool:
    if isinstance(move, Stake):
        return move.stake > 0
    return isinstance(move, Flashback | Interrupt | Aid | Gift)


def default_move(decision: Decision, view: View) -> Move:
    """One of the decision's moves, bare: one that is declared free, if there is any."""
    moves = answers(decision)
    moves = [move for move in moves if move.free] or moves
    moves = [move for move in moves if move not in view.breaches] or moves
    if decision.kind is Phase.DILEMMA:
        return moves[0]  # conscience is not the Secretary's business
    return choose(_STEADY, decision.kind, moves, view).bare()
