"""A scripted member."""

from expedition.content.sheets import Temperament
from expedition.engine.dice import Stream
from expedition.engine.game import Decision
from expedition.engine.moves import Move
from expedition.engine.view import View
from expedition.rivals.choices import answers, choose
from expedition.rivals.manners import free_act
from expedition.rivals.mind import Mind
from expedition.rivals.skill import JUDGEMENTS, Skill


class Rival:
    """Its stream is all its memory, so one made again at the same `position` plays on the same."""

    def __init__(
        self, temperament: Temperament, skill: Skill, seed: int, seat: int, position: int = 0
    ) -> None:
        self.whims = Stream(seed, f"rival {seat}", position)
        self.mind = Mind(temperament, JUDGEMENTS[skill], self.whims)

    @property
    def position(self) -> int:
        return self.whims.position

    def decide(self, decision: Decision, view: View) -> Move:
        """One of the decision's moves, with its `why` if it is spiteful or generous."""
        aside = free_act(self.mind, decision, view)
        return aside or choose(self.mind, decision.kind, answers(decision), view)
