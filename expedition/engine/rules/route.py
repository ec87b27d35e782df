"""A route that changes on the way.

See "The story" in docs/rules.md.
"""

from expedition.content.model import THREAD
from expedition.content.terms import Reach, StageKind
from expedition.engine.chair import Chair
from expedition.engine.events import RouteChanged
from expedition.engine.rules import deck
from expedition.engine.state import Stage, State
from expedition.engine.terms import Turning

MOST_LEGS = 5


def last_leg(state: State) -> int:
    return sum(stage.kind is StageKind.LEG for stage in state.stages) - 1


def detour(chair: Chair, place: str, cause: str) -> None:
    """Warnings that hold for any road, and those that members wrote, come along."""
    state, index = chair.state, chair.state.at + 1
    if index > last_leg(state):
        add_leg(chair, place, cause)
    elif place != state.stages[index].id and (leg := _new_leg(chair, place, cause)):
        old = state.stages[index]
        leg.hazards = [
            plan
            for plan in old.hazards
            if plan.researcher is not None and deck.fits(plan.hazard.where, leg, (THREAD,))
        ]
        leg.not_taken, state.stages[index] = old.short, leg
        deck.fill(chair, leg)
        chair.announce(RouteChanged(Turning.DETOUR, index, leg.name, old.name))


def add_leg(chair: Chair, place: str, cause: str) -> None:
    state, index = chair.state, chair.state.at + 1
    on_the_road = state.at <= last_leg(state) < MOST_LEGS - 1
    if on_the_road and (leg := _new_leg(chair, place, cause)):
        state.stages.insert(index, leg)
        deck.fill(chair, leg)
        chair.announce(RouteChanged(Turning.ADDED, index, leg.name, ""))


def skip_leg(chair: Chair) -> None:
    """A journey keeps at least one leg."""
    state, index = chair.state, chair.state.at + 1
    if 0 < index <= last_leg(state):
        chair.announce(RouteChanged(Turning.SKIPPED, index, "", state.stages.pop(index).name))


def _new_leg(chair: Chair, place: str, cause: str) -> Stage | None:
    """The one named or, if that is on the route already, a fresh one."""
    planned = {stage.id for stage in chair.state.stages}
    if not place or place in planned:
        free = [id for id in chair.state.legs if id not in planned]
        far = [id for id in free if deck.place_named(chair, id).reach is not Reach.NEAR]
        place = next(iter(far or free), "")
    if not place:
        return None
    leg = deck.stage_at(chair, place)
    leg.cause = cause
    return leg
