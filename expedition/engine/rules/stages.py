"""The row of stages, and opening and closing each.

See "The evening" in docs/rules.md.
"""

from expedition.content.terms import Act, StageKind, Step
from expedition.engine.chair import Chair
from expedition.engine.events import CliffhangerLeft, HazardDropped, StageClosed, StageOpened
from expedition.engine.member import Member
from expedition.engine.rules import (
    cast,
    ceremonies,
    consequences,
    deck,
    effects,
    judging,
    regard,
    threads,
    tracks,
)
from expedition.engine.state import PlannedHazard


def none_left(chair: Chair) -> bool:
    return chair.state.at + 1 == len(chair.state.stages)


def cliffhanger_is_next(chair: Chair) -> bool:
    return chair.state.stages[chair.state.at + 1].kind is StageKind.CLIFFHANGER


def finale_is_next(chair: Chair) -> bool:
    return chair.state.stages[chair.state.at + 1].kind is StageKind.FINALE


def open_next(chair: Chair) -> None:
    state = chair.state
    state.at += 1
    state.tale, state.leader, state.area, state.camped = None, None, None, False
    for member in chair.members:
        member.has_led = member.has_narrated = member.out_of_order = False
        member.has_called_scene = member.has_gestured = member.has_asked = False
    stage = chair.stage
    chair.amend()
    if chair.ruleset.story and stage.set_piece:
        consequences.choose_version(chair)
        _bring_in_cast(chair)
        judging.name_cause(chair, stage.cause)
    chair.announce(StageOpened(state.at, stage.kind, stage.id))
    drop_unplayed(chair)
    if chair.ruleset.story:
        _go_on_with_the_story(chair)


def _bring_in_cast(chair: Chair) -> None:
    state = chair.state
    cast.enter(chair, [act for act in Act if threads.stage_of(state, act) <= state.at])


def _go_on_with_the_story(chair: Chair) -> None:
    for member in chair.members:
        member.favourite = regard.favourite_after(member, member.seat, 0)
    if chair.stage.set_piece:
        consequences.weigh_set_piece(chair)
        _cast_parts(chair)
    else:
        _bring_in_cast(chair)
        consequences.make_room_for_beats(chair)
        arriving = deck.place_named(chair, chair.stage.id).effects
        effects.apply(chair, arriving, [chair.first_living(0)], "")
    tracks.review(chair)


def _cast_parts(chair: Chair) -> None:
    """The hindmost tell first, except that the finale's last part is the hindmost person's."""
    stage, living = chair.stage, chair.lots.shuffled(chair.living())
    living.sort(key=lambda member: member.acclaim)
    people = [member for member in living if member.person]
    if stage.kind is StageKind.FINALE:
        chair.state.finale = {member.seat: 0 for member in chair.members}
        if people:
            living = [member for member in living if member is not people[0]] + people[:1]
    if not chair.ruleset.demo:
        for plan, member in zip((p for p in stage.hazards if p.open), living, strict=False):
            plan.claimant = member.seat


def open_finale(chair: Chair) -> None:
    if chair.ruleset.demo:
        # No cliffhanger has closed the journey's session.
        ceremonies.close_session(chair)
        ceremonies.open_session(chair)
        # Whoever leads the visitor's rivals can best afford a fib, and a fall.
        if rivals := [member for member in chair.living() if member.seat]:
            opener = max(rivals, key=lambda member: member.acclaim)
            chair.state.stages[-1].hazards[0].claimant = opener.seat
    open_next(chair)


def leave_cliffhanger(chair: Chair) -> None:
    open_next(chair)
    parts = [plan for plan in chair.stage.hazards if plan.open]
    for part in parts:
        part.rolls = deck.roll_d10s(chair, part.d10s)
    chair.announce(CliffhangerLeft(tuple(part.rolls for part in parts)))
    ceremonies.close_session(chair)


def yet_to_narrate(chair: Chair) -> list[Member]:
    return [member for member in chair.members if member.alive and not member.has_narrated]


def _is_spoken_for(chair: Chair, plan: PlannedHazard) -> bool:
    return plan.claimant is not None and chair.members[plan.claimant].alive


def drop_unplayed(chair: Chair) -> None:
    """Leave one hazard for each living member who has not narrated. The story's own are kept."""
    plans = chair.stage.hazards
    slots = [slot for slot, plan in enumerate(plans) if plan.open]
    surplus = len(slots) - len(yet_to_narrate(chair))
    spare = [
        slot
        for slot in slots
        if not (plans[slot].thread or plans[slot].brought_on)
        and (chair.stage.set_piece or not _is_spoken_for(chair, plans[slot]))
    ]
    for _ in range(min(surplus, len(spare))):
        # Unknown hazards lie last, and go first. A set piece keeps its climax while it can.
        slot = spare.pop(-2 if chair.stage.set_piece and len(spare) > 1 else -1)
        plans[slot].dropped = True
        chair.announce(HazardDropped(slot))


def all_told(chair: Chair) -> bool:
    return not any(plan.open and not plan.thread for plan in chair.stage.hazards)


def close(chair: Chair) -> None:
    for member in chair.members:
        member.separated = member.soaked = member.across = False
    chair.state.hurried, chair.stage.closed = False, True
    chair.announce(StageClosed(chair.state.at))
    tracks.take_step(chair, Step.STAGE, None)
    if chair.peril:
        chair.story.course.append(tracks.value(chair, chair.peril))


def is_closed(chair: Chair) -> bool:
    return chair.stage.closed
