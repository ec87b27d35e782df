"""The row of stages, and claiming the hazards in each.

See "The evening" in docs/rules.md.
"""

from msgspec import structs

from expedition.content.terms import StageKind
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import (
    ChairScene,
    Claimed,
    CliffhangerLeft,
    HazardDropped,
    StageClosed,
    StageOpened,
)
from expedition.engine.member import Member
from expedition.engine.moves import Claim
from expedition.engine.rules import lounge, minutes
from expedition.engine.tale import Tale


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
        member.has_led = member.has_narrated = False
        member.has_called_scene = member.has_gestured = member.has_asked = False
    chair.announce(StageOpened(state.at, chair.stage.kind, chair.stage.id))
    drop_unplayed(chair)


def leave_cliffhanger(chair: Chair) -> None:
    open_next(chair)
    parts = [plan for plan in chair.stage.hazards if plan.open]
    for part in parts:
        part.rolls = chair.dice.rolls(part.d10s, 10)
    chair.announce(CliffhangerLeft(tuple(part.rolls for part in parts)))
    lounge.close_session(chair)


def _open_slots(chair: Chair) -> list[int]:
    return [slot for slot, plan in enumerate(chair.stage.hazards) if plan.open]


def _yet_to_narrate(chair: Chair) -> list[Member]:
    return [member for member in chair.members if member.alive and not member.has_narrated]


def drop_unplayed(chair: Chair) -> None:
    """Leave one hazard for each living member who has not narrated."""
    slots = _open_slots(chair)
    while len(slots) > len(_yet_to_narrate(chair)):
        # Unknown hazards lie last, and go first. A set piece keeps its climax while it can.
        slot = slots.pop(-2 if chair.stage.set_piece and len(slots) > 1 else -1)
        chair.stage.hazards[slot].dropped = True
        chair.announce(HazardDropped(slot))


def all_told(chair: Chair) -> bool:
    return not _open_slots(chair)


def in_set_piece(chair: Chair) -> bool:
    return chair.stage.set_piece


def take_next_part(chair: Chair) -> None:
    for member in chair.members:
        member.has_asked = False
    take(chair, chair.hindmost(_yet_to_narrate(chair)), _open_slots(chair)[0])


def find_claimant(chair: Chair) -> None:
    if chair.state.tale is not None and chair.lots.chance(tuning.CHAIR_SCENE):
        chair.announce(ChairScene())
    claimant = chair.hindmost(_yet_to_narrate(chair))
    chair.state.claimant = claimant.seat
    minutes.call_boast(chair, claimant)


def call_claimant(chair: Chair) -> None:
    chair.ask([chair.members[chair.state.claimant]])


def claims(chair: Chair) -> list[Claim]:
    return [Claim(slot) for slot in _open_slots(chair) if slot != chair.state.boast_slot]


def claim(chair: Chair, member: Member, move: Claim) -> None:
    take(chair, member, move.slot)


def may_duck(chair: Chair) -> bool:
    return len(_open_slots(chair)) > 1


def take_boast(chair: Chair, member: Member, _: object) -> None:
    take(chair, member, minutes.answer_boast(chair, member, taken=True))
    chair.tale.boasted = True


def take(chair: Chair, member: Member, slot: int) -> None:
    plan = chair.stage.hazards[slot]
    plan.narrator, member.has_narrated = member.seat, True
    chair.state.boast_slot = None
    # The tale is public at once, but a fixed count of d10s is secret until the framing.
    hazard = structs.replace(plan.hazard, dice=None)
    chair.state.tale = Tale(hazard=hazard, slot=slot, narrator=member.seat, teller=member.seat)
    chair.announce(Claimed(member.seat, slot))


def close(chair: Chair) -> None:
    for member in chair.members:
        member.separated = member.soaked = member.across = False
    chair.state.hurried = False
    chair.announce(StageClosed(chair.state.at))
