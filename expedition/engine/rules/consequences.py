"""How the story changes the hazards that were planned: which are met, and how hard they are.

See "The story" in docs/rules.md.
"""

from expedition.content.conditions import Ask, Condition, parse_when
from expedition.content.effects import NEXT, Verb
from expedition.content.model import THREAD, Hazard
from expedition.content.terms import Timing
from expedition.engine.chair import Chair
from expedition.engine.rules import deck, judging, threads
from expedition.engine.state import PlannedHazard
from expedition.engine.terms import Bearing

MOST_D10S = 4


def _guards(hazard: Hazard) -> tuple[Condition, ...]:
    after = (Condition(Ask.FACED, hazard.after),) if hazard.after else ()
    return parse_when(hazard.when) + after


def _may_be_met(chair: Chair, hazard: Hazard) -> bool:
    allowed = all(judging.holds(chair.state, guard) for guard in _guards(hazard))
    return allowed and hazard.id not in chair.story.cancelled


def _giving_way(chair: Chair) -> list[PlannedHazard]:
    """The unknown hazards here that the story has no use for."""
    return [
        plan
        for plan in chair.stage.hazards
        if plan.open
        and plan.researcher is None
        and not (plan.thread or plan.brought_on or plan.hazard.guarded or plan.hazard.always)
    ]


def make_room_for_beats(chair: Chair) -> None:
    for running, beat in threads.beats_due_here(chair):
        if beat.hazard and (spare := _giving_way(chair)):
            hazard = threads.scene_of(chair.state, beat).hazard or beat.hazard
            deck.replace(spare[-1], chair.hazards[hazard])
            spare[-1].thread = running.id


def choose_version(chair: Chair) -> None:
    stage, scenario = chair.stage, chair.scenario
    pieces = scenario.cliffhangers + scenario.finales
    versions = next((piece.versions for piece in pieces if piece.id == stage.id), ())
    if version := judging.first_that_holds(chair.state, versions):
        stage.version, stage.name = version.id, version.title or stage.name
        stage.cause = judging.cause_of(chair.state, parse_when(version.when))
        for plan, part in zip(reversed(stage.hazards), reversed(version.parts), strict=False):
            deck.replace(plan, part)


def redeal(chair: Chair) -> None:
    """Bring an ordinary stage's untold hazards up to date with the story."""
    if chair.ruleset.story and not (chair.stage.set_piece or chair.stage.closed):
        _release_beats(chair)
        _withdraw(chair)
        _bring_on(chair)
        _deal_what_follows(chair)


def _release_beats(chair: Chair) -> None:
    """A leg that is added takes the journey's last beats with it."""
    due = {running.id for running, beat in threads.beats_due_here(chair) if beat.hazard}
    for plan in chair.stage.hazards:
        if plan.thread and plan.open and plan.thread not in due:
            plan.thread = ""
            deck.redraw(chair, plan)


def _withdraw(chair: Chair) -> None:
    for plan in chair.stage.hazards:
        if plan.open and not (plan.thread or plan.brought_on or _may_be_met(chair, plan.hazard)):
            if plan.researcher is not None:
                cause = chair.story.causes.get(f"hazard:{plan.hazard.id}", "")
                judging.name_cause(chair, cause, Bearing.SPARED, plan.hazard.title)
            deck.redraw(chair, plan)


def _is_planned(chair: Chair, hazard: Hazard) -> bool:
    plans = (plan for stage in chair.state.stages for plan in stage.hazards)
    return any(plan.hazard.id == hazard.id and not plan.dropped for plan in plans)


def _bring_on(chair: Chair) -> None:
    """One that finds no room at its last chance is told over and above the rest."""
    state, story = chair.state, chair.story
    later = [stage for stage in state.stages[state.at + 1 :] if not stage.set_piece]
    for hazard in [chair.hazards[id] for id in story.brought_on]:
        spare = _giving_way(chair)
        can_wait = any(deck.fits(hazard.where, stage, (THREAD,)) for stage in later)
        if hazard.id in story.cancelled or _is_planned(chair, hazard):
            story.brought_on.remove(hazard.id)
        elif deck.fits(hazard.where, chair.stage, (THREAD,)) and (spare or not can_wait):
            plan = spare[0] if spare else chair.stage.hazards[deck.add(chair, hazard)]
            deck.replace(plan, hazard)
            plan.brought_on, plan.cause = True, story.causes.get(f"hazard:{hazard.id}", "")
            story.brought_on.remove(hazard.id)


def _deal_what_follows(chair: Chair) -> None:
    """An area that the Chair has described stays as it was described."""
    stage = chair.stage
    arrived = any(plan.narrator is not None for plan in stage.hazards)
    for hazard in chair.waiting:
        late = arrived and (hazard.first or hazard.timing is Timing.ARRIVING)
        here = hazard.legend in (None, chair.state.legend) and deck.fits(hazard.where, stage)
        if late or not here or not _may_be_met(chair, hazard) or _is_planned(chair, hazard):
            continue
        seen = deck.last_seen(chair, "hazard", hazard.id)
        for plan in _giving_way(chair):
            fresher = seen <= deck.last_seen(chair, "hazard", plan.hazard.id)
            if hazard.always or (fresher and not plan.asked_by):
                deck.replace(plan, hazard)
                plan.cause = judging.cause_of(chair.state, _guards(hazard))
                break


def _take_shift(chair: Chair, key: str) -> int:
    shift = chair.story.shifts.pop(key, 0)
    if shift:
        verb, bearing = (
            (Verb.HARDER, Bearing.HARDER) if shift > 0 else (Verb.EASIER, Bearing.EASIER)
        )
        judging.name_cause(chair, chair.story.causes.get(f"{verb}:{key}", ""), bearing)
    return shift


def _shift(plan: PlannedHazard, d10s: int) -> None:
    plan.d10s = max(1, min(max(MOST_D10S, plan.d10s), plan.d10s + d10s))


def weigh_set_piece(chair: Chair) -> None:
    """A d10 a part, from the climax backwards."""
    parts = [plan for plan in chair.stage.hazards if plan.open]
    shift = _take_shift(chair, chair.stage.kind)
    for plan in parts[::-1][: abs(shift)]:
        _shift(plan, 1 if shift > 0 else -1)
    for plan in parts:
        _shift(plan, _take_shift(chair, plan.hazard.id))


def weigh(chair: Chair, plan: PlannedHazard) -> None:
    """Just before it is framed."""
    judging.name_cause(chair, plan.cause)
    if not plan.rolls:
        _shift(plan, _take_shift(chair, plan.hazard.id) + _take_shift(chair, NEXT))
