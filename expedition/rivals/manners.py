"""The free acts: asking the Chair, retorts, gestures and colour scenes, in character and seldom."""

from expedition.engine.game import Decision
from expedition.engine.moves import AskChair, CallScene, FreeAct, Gesture, Move, Retort
from expedition.engine.phases import Phase
from expedition.engine.view import View
from expedition.rivals.mind import Mind
from expedition.rivals.odds import tale_of
from expedition.rivals.standing import others

# The chance of each, at every decision that offers it
SCENE_RATE, GESTURE_RATE, RETORT_RATE = 0.055, 0.055, 0.6


def free_act(mind: Mind, decision: Decision, view: View) -> Move | None:
    moves = decision.moves
    if not isinstance(moves[-1], FreeAct):
        return None
    offered = {type(move) for move in moves}
    if AskChair in offered and decision.kind in (Phase.CLAIM, Phase.BOAST):
        return AskChair()
    if Retort in offered and mind.fancies(RETORT_RATE * (mind.habits.venom + mind.habits.grudge)):
        return Retort()
    if Gesture in offered and mind.fancies(GESTURE_RATE):
        return Gesture(approving=_feels_kindly(mind, view, tale_of(view).teller))
    if CallScene in offered and mind.fancies(SCENE_RATE):
        living = [other.seat for other in others(view) if other.alive]
        if living:
            target = mind.best(living, lambda seat: abs(view.me.regard[seat]) + mind.wobble(1))
            return CallScene(target, praise=_feels_kindly(mind, view, target))
    return None


def _feels_kindly(mind: Mind, view: View, seat: int) -> bool:
    warmth = mind.habits.generosity - mind.habits.venom + view.me.regard[seat] / 2
    return mind.fancies(0.5 + warmth + mind.shrewd / 4)
