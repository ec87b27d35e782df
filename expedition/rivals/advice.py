"""The Secretary's advice: what a master would do, and why."""

from typing import NamedTuple

from expedition.content.sheets import Temperament
from expedition.engine.game import Decision
from expedition.engine.moves import Move
from expedition.engine.view import View
from expedition.rivals.choices import answers, choose
from expedition.rivals.mind import Mind
from expedition.rivals.reasons import explain
from expedition.rivals.skill import JUDGEMENTS, Skill

_MASTER = Mind(Temperament(), JUDGEMENTS[Skill.MASTER])


class Advice(NamedTuple):
    move: Move  # one of the decision's, bare
    because: str


def advise(decision: Decision, view: View) -> Advice:
    """Draws on no stream. Never a free act, and never Adjourn."""
    move = choose(_MASTER, decision.kind, answers(decision), view).bare()
    return Advice(move, explain(move, view))
