"""The Secretary's advice: what a master would do, and why."""

from typing import NamedTuple

from msgspec import structs

from expedition.content.sheets import Temperament
from expedition.engine.game import Decision
from expedition.engine.moves import Move, Pass
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.rivals.choices import answers, choose
from expedition.rivals.hands import PLAIN
from expedition.rivals.mind import Mind
from expedition.rivals.odds import tale_of
from expedition.rivals.reasons import explain, form_of_the_teller
from expedition.rivals.skill import JUDGEMENTS, Skill

_MASTER = Mind(Temperament(), JUDGEMENTS[Skill.MASTER])


class Advice(NamedTuple):
    move: Move  # one of the decision's, bare
    because: str


def advise(decision: Decision, view: View, seconds: int = 0) -> Advice:
    """`seconds` have been spent on this decision. Never a free act, and never Adjourn."""
    if decision.kind is Phase.POINT_OF_ORDER:
        # A master would know, and so would give the game away.
        return Advice(Pass(), form_of_the_teller(view))
    if decision.kind is Phase.TELLING:
        view = _after(view, seconds)
    move = choose(_MASTER, decision.kind, answers(decision), view).bare()
    return Advice(move, explain(_MASTER, move, view))


def _after(view: View, seconds: int) -> View:
    """Thought that outlasts a plain telling's price is sand already gone."""
    tale = tale_of(view)
    gone = max(0, tale.elapsed + seconds - PLAIN)
    return structs.replace(view, tale=structs.replace(tale, sand=max(0, tale.sand - gone)))
