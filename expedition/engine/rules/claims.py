"""Who tells which hazard. The draft tells each as it is claimed. The house rules have them all
spoken for first, and then tell them in their order.

See "A stage" in docs/rules.md.
"""

from msgspec import structs

from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import ChairScene, Claimed, SpokenFor
from expedition.engine.member import Member
from expedition.engine.moves import Claim
from expedition.engine.rules import agenda, cast, consequences, minutes, stages
from expedition.engine.state import PlannedHazard
from expedition.engine.tale import Tale


def _unclaimed(chair: Chair) -> list[int]:
    plans = enumerate(chair.stage.hazards)
    return [slot for slot, plan in plans if plan.open and plan.claimant is None]


def _without_a_claim(chair: Chair) -> list[Member]:
    claimants = {plan.claimant for plan in chair.stage.hazards if not plan.dropped}
    return [member for member in stages.yet_to_narrate(chair) if member.seat not in claimants]


def are_wanted(chair: Chair) -> bool:
    if chair.stage.set_piece or not (_unclaimed(chair) and _without_a_claim(chair)):
        return False
    return not agenda.a_scene_is_next(chair)


def find_claimant(chair: Chair) -> None:
    if chair.ruleset.small_talk:
        _perhaps_a_scene(chair)
    waiting = _without_a_claim(chair)
    people = [member for member in waiting if member.person and chair.ruleset.claims_first]
    claimant = chair.hindmost(people or waiting)
    chair.state.claimant = claimant.seat
    if chair.ruleset.questions:
        minutes.call_boast(chair, claimant, _unclaimed(chair))


def _perhaps_a_scene(chair: Chair) -> None:
    if chair.state.tale is not None and chair.lots.chance(tuning.CHAIR_SCENE):
        chair.announce(ChairScene())


def call_claimant(chair: Chair) -> None:
    chair.ask([chair.members[chair.state.claimant]])


def claims(chair: Chair) -> list[Claim]:
    state, plans = chair.state, chair.stage.hazards
    slots = [slot for slot in _unclaimed(chair) if slot != state.boast_slot]
    if not chair.ruleset.claims_first:
        return [Claim(slot) for slot in slots]
    plot = [thread.id for thread in chair.story.threads if thread.plot]

    def interest(slot: int) -> tuple[bool, ...]:
        plan = plans[slot]
        own, known = plan.researcher == state.claimant, plan.researcher is not None
        return plan.thread in plot, own, bool(plan.thread), plan.brought_on, known

    own = [slot for slot in slots if plans[slot].researcher == state.claimant]
    if own and chair.ruleset.gentle and chair.members[state.claimant].person:
        return [Claim(own[0])]  # a newcomer is not asked, and expects the one that they named
    slots.sort(key=interest, reverse=True)
    return [Claim(slot) for slot in slots[: tuning.CLAIMS_OFFERED]]


def claim(chair: Chair, member: Member, move: Claim) -> None:
    _speak_for(chair, member, move.slot)


def may_duck(chair: Chair) -> bool:
    return bool(claims(chair))


def take_boast(chair: Chair, member: Member, _: object) -> None:
    slot = minutes.answer_boast(chair, member, taken=True)
    chair.stage.hazards[slot].boasted = True
    _speak_for(chair, member, slot)


def _speak_for(chair: Chair, member: Member, slot: int) -> None:
    plan = chair.stage.hazards[slot]
    plan.claimant, chair.state.boast_slot = member.seat, None
    if chair.ruleset.claims_first:
        chair.announce(SpokenFor(member.seat, slot))
    else:
        plan.due = True


def _due(chair: Chair) -> int | None:
    plans = enumerate(chair.stage.hazards)
    return next((slot for slot, plan in plans if plan.due and plan.open), None)


def one_is_due(chair: Chair) -> bool:
    return _due(chair) is not None


def choose_next(chair: Chair) -> None:
    if chair.stage.set_piece:
        for member in chair.members:
            member.has_asked = False
    chair.stage.hazards[agenda.next_slot(chair)].due = True


def _narrator_of(chair: Chair, plan: PlannedHazard) -> Member:
    if plan.claimant is not None and chair.members[plan.claimant].alive:
        return chair.members[plan.claimant]
    return chair.hindmost(_without_a_claim(chair) or chair.living())


def take_up(chair: Chair) -> None:
    slot = _due(chair)
    assert slot is not None
    plan = chair.stage.hazards[slot]
    member = _narrator_of(chair, plan)
    if chair.ruleset.story:
        consequences.weigh(chair, plan)
        cast.meet(chair, plan.hazard.cast)
    plan.narrator, member.has_narrated = member.seat, True
    # The tale is public at once, but a fixed count of d10s is secret until the framing.
    hazard = structs.replace(plan.hazard, dice=None)
    chair.state.tale = Tale(
        hazard=hazard, slot=slot, narrator=member.seat, teller=member.seat, boasted=plan.boasted
    )
    chair.announce(Claimed(member.seat, slot))
