"""What a stage tells next: a beat, a dilemma or a hazard.

Nothing is stored. Each has a moment in its stage, and the earliest is next, so a death or a
detour leaves no plan out of date.

See "The story" in docs/rules.md.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from expedition.content.story import Beat, Dilemma
from expedition.content.terms import Timing
from expedition.engine.chair import Chair
from expedition.engine.rules import dilemmas, hearing, route, threads
from expedition.engine.state import PlannedHazard


class Step(NamedTuple):
    take: Callable[[], None]
    moment: float = 0
    hazard: bool = False  # it is a beat that needs a narrator


# Moments. Those within a stage are spread from WITHIN to just short of one more.
FIRST, ARRIVING, WITHIN, LEAVING, TAKEN_AS_READ, AFTERWARDS = range(6)
_MOMENTS = {Timing.ARRIVING: ARRIVING, Timing.WITHIN: WITHIN, Timing.LEAVING: LEAVING}
_DILEMMA_MOMENTS = {
    Timing.ARRIVING: ARRIVING,
    Timing.WITHIN: WITHIN + 0.5,
    Timing.LEAVING: AFTERWARDS,
}


def _hazard_moments(chair: Chair) -> dict[int, float]:
    """By slot, for those still to be told. A beat's hazard waits for its beat."""
    plans = [(slot, plan) for slot, plan in enumerate(chair.stage.hazards) if not plan.thread]
    unheard = hearing.unheard(chair)
    return {
        slot: _hazard_moment(chair, plan, heard=slot not in unheard) + place / len(plans)
        for place, (slot, plan) in enumerate(plans)
        if plan.open
    }


def _hazard_moment(chair: Chair, plan: PlannedHazard, *, heard: bool) -> int:
    if chair.stage.set_piece:
        return WITHIN
    if not heard:
        return TAKEN_AS_READ
    if plan.hazard.first:
        return FIRST
    if chair.ruleset.gentle and plan.claimant is not None and chair.members[plan.claimant].person:
        return ARRIVING
    return _MOMENTS[plan.hazard.timing]


def next_slot(chair: Chair) -> int:
    moments = _hazard_moments(chair)
    return min(moments, key=moments.__getitem__)


def _beat_moment(chair: Chair, beat: Beat, turn: int) -> float:
    """It comes before any hazard of the same moment."""
    if threads.stage_of(chair.state, beat.act, turn) < chair.state.at:
        return FIRST
    if beat.timing is Timing.LEAVING or threads.is_squeezed(chair.state, beat.act):
        return AFTERWARDS
    if beat.timing is Timing.ARRIVING or chair.stage.set_piece:
        return ARRIVING
    return WITHIN + (turn + 1) / (len(chair.story.threads) + 1)


def _beat_to_close(chair: Chair) -> Step | None:
    turn = next((turn for turn, each in enumerate(chair.story.threads) if each.open), None)
    return None if turn is None else Step(partial(threads.close_beat, chair, turn))


def _next_beats(chair: Chair) -> list[tuple[int, Beat, int]]:
    """For each thread that has one: its turn, its next beat, and that beat's stage."""
    return [
        (turn, beat, threads.stage_of(chair.state, beat.act, turn))
        for turn, running in enumerate(chair.story.threads)
        for beat in chair.threads[running.id].beats[running.told : running.told + 1]
    ]


def _step_in_stage(chair: Chair) -> Step | None:
    stage = chair.stage
    if closing := _beat_to_close(chair):
        return closing
    # A set piece has its own ending before anything may follow it.
    last = LEAVING if stage.set_piece and not stage.closed else inf
    now = min(_hazard_moments(chair).values(), default=last)
    steps = [
        Step(
            partial(threads.open_beat, chair, turn, between=False),
            _beat_moment(chair, beat, turn),
            bool(beat.hazard),
        )
        for turn, beat, index in _next_beats(chair)
        if index <= chair.state.at
    ]
    if dilemma := _dilemma_wanted(chair):
        put = partial(dilemmas.put, chair, dilemma, between=False)
        steps.append(Step(put, _DILEMMA_MOMENTS[dilemma.timing]))
    due = [step for step in steps if step.moment <= now]
    return min(due, key=lambda step: step.moment, default=None)


def _dilemma_wanted(chair: Chair) -> Dilemma | None:
    """The one about a Desire is always put. Any other only fills a stage that has none."""
    stage = chair.stage
    if stage.set_piece or stage.closed or chair.ruleset.demo:
        return None
    if longing := dilemmas.of_desire(chair):
        return longing
    coming = threads.beats_due_here(chair)
    if stage.dilemma or any(threads.scene_of(chair.state, beat).dilemma for _, beat in coming):
        return None
    return dilemmas.free_standing(chair)


def _step_between(chair: Chair) -> Step | None:
    """The fork comes before the last leg, and a set piece's first beats before it opens."""
    state, coming = chair.state, chair.state.at + 1
    if closing := _beat_to_close(chair):
        return closing
    if coming == route.last_leg(state) and not chair.ruleset.demo:
        fork = dilemmas.fork_in_the_road(chair)
        return Step(partial(dilemmas.put, chair, fork, between=True)) if fork else None
    for turn, beat, index in _next_beats(chair):
        early = beat.timing is not Timing.LEAVING and not threads.is_squeezed(state, beat.act)
        if index == coming and state.stages[index].set_piece and early and not beat.hazard:
            return Step(partial(threads.open_beat, chair, turn, between=True))
    return None


def story_is_next(chair: Chair) -> bool:
    return chair.ruleset.story and _step_in_stage(chair) is not None


def a_scene_is_next(chair: Chair) -> bool:
    step = _step_in_stage(chair) if chair.ruleset.story else None
    return step is not None and not step.hazard


def story_comes_between(chair: Chair) -> bool:
    return chair.ruleset.story and _step_between(chair) is not None


def tell_story(chair: Chair) -> None:
    step = _step_in_stage(chair)
    assert step is not None
    step.take()


def tell_story_between(chair: Chair) -> None:
    step = _step_between(chair)
    assert step is not None
    step.take()
