"""Tracks, the peril, setbacks, and the scenario's rules that they bring into force.

See "The peril" in docs/rules.md.
"""

from collections.abc import Sequence

from expedition.content.story import Track
from expedition.content.terms import Effect, Step
from expedition.engine.chair import Chair
from expedition.engine.events import Afflicted, RuleChanged, SetBack, TrackMoved
from expedition.engine.member import Member
from expedition.engine.rules import judging


def begin(chair: Chair) -> None:
    if chair.ruleset.story:
        starts = {track.id: track.start for track in chair.tracks.values()}
        chair.story.facts = chair.scenario.facts | starts
        chair.story.fails_at = {chair.peril.id: chair.peril.limit} if chair.peril else {}


def value(chair: Chair, track: Track) -> int:
    return chair.story.facts.get(track.id, track.start)


def steps_lost(track: Track, change: int) -> int:
    """Below 0 for steps won back."""
    return change if track.limit > track.start else -change


def move(
    chair: Chair, track: Track, change: int, member: Member | None, step: Step | None = None
) -> None:
    """The only way that a track moves. It stops at either end, but blame goes on past the limit."""
    was = value(chair, track)
    now = sorted((track.start, was + change, track.limit))[1]
    if steps_lost(track, change) <= 0:
        change = now - was
    if not change:
        return
    chair.story.facts[track.id] = now
    if member is not None and track is chair.peril:
        member.steps += steps_lost(track, change)
    chair.announce(TrackMoved(track.id, change, now, member.seat if member else None, step))
    review(chair)


def take_step(chair: Chair, step: Step, member: Member | None) -> None:
    for track in chair.tracks.values():
        move(chair, track, track.moves.get(step, 0), member, step)


def setback(chair: Chair, victim: Member, source: str, *, blamed: bool) -> None:
    """With no track to take it, it hinders."""
    chair.announce(SetBack(victim.seat, source))
    if any(Step.SETBACK in track.moves for track in chair.tracks.values()):
        take_step(chair, Step.SETBACK, victim if blamed else None)
    else:
        victim.hindered = True
        chair.announce(Afflicted((victim.seat,), Effect.HINDERED))


def has_room(chair: Chair, step: Step) -> bool:
    """Whether some track would really move: the spent can't be drawn on, nor the whole mended."""
    for track in chair.tracks.values():
        lost = steps_lost(track, track.moves.get(step, 0))
        if lost and value(chair, track) != (track.limit if lost > 0 else track.start):
            return True
    return False


def review(chair: Chair) -> None:
    """Bring the rules in force up to date with the story."""
    state, tale = chair.state, chair.state.tale
    if not chair.ruleset.story or (tale is not None and not tale.heard):
        return
    was, rules = state.story.in_force, chair.rules
    now = tuple(index for index, rule in enumerate(rules) if judging.all_hold(state, rule.when))
    state.story.in_force = now
    chair.amend()
    for member in chair.members:
        member.handicap = chair.ruleset.hand
    for index in sorted(set(was) ^ set(now)):
        chair.announce(RuleChanged(index, index in now))


def is_spent(chair: Chair) -> bool:
    return chair.peril is not None and value(chair, chair.peril) == chair.peril.limit


def most_to_blame(members: Sequence[Member]) -> tuple[int, ...]:
    """Nobody, if nobody has lost more steps than they have won back."""
    most = max(member.steps for member in members)
    return tuple(member.seat for member in members if member.steps == most > 0)
