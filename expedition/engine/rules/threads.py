"""Threads: which run, where their beats fall, and how each is paid off.

See "The story" in docs/rules.md.
"""

from collections.abc import Iterator

from msgspec import structs

from expedition.content.conditions import parse_when
from expedition.content.story import Beat, Scene, Thread
from expedition.content.terms import Act, StageKind
from expedition.engine.chair import Chair
from expedition.engine.events import BeatOpened, BeatTold
from expedition.engine.member import Member
from expedition.engine.rules import cast, deck, dilemmas, effects, judging, route
from expedition.engine.state import PlannedHazard, State
from expedition.engine.story import RunningThread


def choose(chair: Chair) -> None:
    ruleset = chair.ruleset
    possible = {t.id: t for t in chair.scenario.threads if t.legend in (None, chair.state.legend)}
    freshest = [possible[id] for id in deck.freshest(chair, "thread", possible)]
    if ruleset.demo:
        running = [thread for thread in freshest if thread.demo][:1]
    else:
        running = [thread for thread in freshest if thread.plot][:1]
        drawn = [thread.id for thread in freshest if not thread.plot][: ruleset.threads]
        # In written order, so that an author can say which of two endings comes first.
        running += [thread for thread in possible.values() if thread.id in drawn]
    seat = 0 if ruleset.demo else None  # a demo's one dilemma is the visitor's
    chair.story.threads = [
        RunningThread(id=t.id, title=t.title, plot=t.plot, seat=seat) for t in running
    ]


def stage_of(state: State, act: Act, turn: int = 0) -> int:
    """Where an act falls. One that a short game lacks is squeezed into the stage before it."""
    if act is Act.OUTSET:
        return 0
    if act is Act.JOURNEY:
        return route.last_leg(state)
    indexes = [index for index, stage in enumerate(state.stages) if stage.kind.value == act.value]
    if indexes:
        return indexes[turn % len(indexes)]
    return stage_of(state, Act.CLIFFHANGER if act is Act.DEPTHS else Act.JOURNEY)


def is_squeezed(state: State, act: Act) -> bool:
    kind = state.stages[stage_of(state, act)].kind
    return act in (Act.THRESHOLD, Act.CLIFFHANGER, Act.DEPTHS) and kind is not StageKind(act)


def beats_due_here(chair: Chair) -> Iterator[tuple[RunningThread, Beat]]:
    """All that this stage has still to tell."""
    for turn, running in enumerate(chair.story.threads):
        for beat in chair.threads[running.id].beats[running.told :]:
            if stage_of(chair.state, beat.act, turn) > chair.state.at:
                break
            yield running, beat


def scene_of(state: State, beat: Beat, seat: int | None = None) -> Scene:
    return judging.first_that_holds(state, beat.instead, seat) or beat


def slot_of(chair: Chair, running: RunningThread) -> int | None:
    """Where the thread's next hazard waits in this stage."""
    plans = enumerate(chair.stage.hazards)
    return next((slot for slot, plan in plans if plan.open and plan.thread == running.id), None)


def _concerned(chair: Chair, running: RunningThread) -> Member:
    """A thread stays with one member, for as long as they live."""
    if running.seat is not None and chair.members[running.seat].alive:
        return chair.members[running.seat]
    return dilemmas.next_in_the_limelight(chair)


def open_beat(chair: Chair, turn: int, *, between: bool) -> None:
    state, running = chair.state, chair.story.threads[turn]
    beat = chair.threads[running.id].beats[running.told]
    owner = member = _concerned(chair, running)
    plan = _plan_for(chair, running) if beat.hazard else None
    if plan is not None and plan.claimant is not None:
        member = chair.members[plan.claimant]
    instead = judging.first_that_holds(state, beat.instead, member.seat)
    scene = instead or beat
    cause = judging.cause_of(state, parse_when(instead.when)) if instead else ""
    judging.name_cause(chair, cause)
    cast.meet(chair, (*beat.cast, *scene.cast))
    chair.story.threads[turn] = structs.replace(
        running, open=True, seat=owner.seat, unresolved=scene.unresolved or beat.unresolved
    )
    index = beat.instead.index(instead) if instead else None
    chair.announce(BeatOpened(running.id, running.told + 1, index, member.seat))
    effects.apply(chair, scene.effects, [member], cause)
    if plan is not None:
        deck.replace(plan, chair.hazards[scene.hazard or beat.hazard])
        plan.due = True
    elif scene.dilemma:
        dilemmas.put(chair, chair.dilemmas[scene.dilemma], between=between, member=member)


def _plan_for(chair: Chair, running: RunningThread) -> PlannedHazard:
    """Its place in the stage or, if there was no room for it, a tale over and above."""
    slot = slot_of(chair, running)
    if slot is None:
        hazard = chair.hazards[chair.threads[running.id].beats[running.told].hazard]
        slot = deck.add(chair, hazard)
    plan = chair.stage.hazards[slot]
    plan.thread = running.id
    if plan.claimant is None or not chair.members[plan.claimant].alive:
        plan.claimant = chair.hindmost(chair.living()).seat
    return plan


def close_beat(chair: Chair, turn: int) -> None:
    running = chair.story.threads[turn]
    thread, member = chair.threads[running.id], _concerned(chair, running)
    running = structs.replace(running, open=False, told=running.told + 1, seat=member.seat)
    chair.story.threads[turn] = running
    if running.told < len(thread.beats):
        chair.announce(BeatTold(running.id, running.told, None, member.seat))
    else:
        _pay_off(chair, turn, thread, member)


def _pay_off(chair: Chair, turn: int, thread: Thread, member: Member) -> None:
    state, running = chair.state, chair.story.threads[turn]
    outcome = judging.first_that_holds(state, thread.outcomes, member.seat) or thread.outcomes[-1]
    cause = judging.cause_of(state, parse_when(outcome.when))
    judging.name_cause(chair, cause)
    judging.file_cause(state, "thread", thread.id, cause)
    chair.story.threads[turn] = structs.replace(
        running, unresolved="", outcome=outcome.id, summary=outcome.summary
    )
    chair.announce(BeatTold(thread.id, running.told, outcome.id, member.seat))
    effects.apply(chair, outcome.effects, [member], cause)
