"""Which tales the Chair hears, and how the rest are taken as read.

See "A stage" in docs/rules.md.
"""

from itertools import combinations, takewhile

from expedition.content.terms import STATS, Pool, Rating, StageKind
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import Claimed, HandRolled, Reading, TakenAsRead
from expedition.engine.member import Member
from expedition.engine.moves import GiveUp
from expedition.engine.rules import cast, deck, fees, members, outcomes, tracks, veto
from expedition.engine.state import PlannedHazard
from expedition.engine.tale import Tale, award, without
from expedition.engine.terms import Tone


def _must_be_heard(chair: Chair, plan: PlannedHazard) -> bool:
    stage, hazard = chair.stage, plan.hazard
    if plan.claimant is None or not chair.members[plan.claimant].alive:
        return True
    if stage.kind is StageKind.FINALE or (stage.set_piece and plan is stage.climax):
        return True
    of_the_story = plan.thread or plan.brought_on or hazard.guarded or hazard.always or hazard.first
    return chair.members[plan.claimant].person or bool(of_the_story) or deck.is_written(hazard)


def unheard(chair: Chair) -> list[int]:
    """The slots still to be told that will be taken as read, as things stand."""
    if chair.ruleset.hears_all:
        return []
    room, optional = (1 if chair.state.setup.persons else 2), []
    for slot, plan in enumerate(chair.stage.hazards):
        seat = plan.claimant if plan.open else plan.narrator
        if plan.dropped or seat is None or chair.members[seat].person:
            continue
        if plan.open and not _must_be_heard(chair, plan):
            optional.append((-chair.members[seat].acclaim, slot))
        else:
            room -= plan.heard
    return sorted(slot for _, slot in sorted(optional)[max(0, room) :])


def _next_unheard(chair: Chair) -> list[int]:
    """A set piece keeps its order, and an ordinary stage leaves them until last."""
    stage, slots = chair.stage, unheard(chair)
    waiting = [slot for slot, plan in enumerate(stage.hazards) if plan.open and not plan.thread]
    if stage.set_piece:
        return list(takewhile(slots.__contains__, waiting))
    return slots if slots == waiting else []


def some_are_next(chair: Chair) -> bool:
    return bool(_next_unheard(chair))


def take_as_read(chair: Chair) -> None:
    """As far as the first that is given up, which is left on the table."""
    readings, given_up = [], None
    for slot in _next_unheard(chair):
        plan = chair.stage.hazards[slot]
        assert plan.claimant is not None
        member = chair.members[plan.claimant]
        acclaim, steps = member.acclaim, member.steps
        tale = _roll(chair, slot, member)
        if not tale.told:
            given_up = tale
            break
        plan.heard = False
        outcomes.overcome(chair)
        earned, lost = member.acclaim - acclaim, member.steps - steps
        readings.append(Reading(member.seat, plan.hazard.title, len(tale.told), earned, lost))
    chair.state.tale = None
    if readings:
        chair.announce(TakenAsRead(tuple(readings)))
    tracks.review(chair)
    chair.state.tale = given_up


def _roll(chair: Chair, slot: int, member: Member) -> Tale:
    plan = chair.stage.hazards[slot]
    hazard, seat = plan.hazard, member.seat
    plan.narrator, member.has_narrated = seat, True
    tale = chair.state.tale = Tale(
        hazard=hazard, slot=slot, narrator=seat, teller=seat, heard=False
    )
    veto.roll_total(chair)

    def extra(pool: Pool) -> bool:
        return member.may_use_descriptor(pool, hazard.themes)

    def roll(pool: Pool, dice: int) -> tuple[int, ...]:
        dice += extra(pool)
        members.change_uses(member, pool, -extra(pool))
        return tuple(sorted(chair.dice.rolls(dice)))

    stats = [stat for stat in STATS if hazard.rating(stat) is not Rating.ABSURD]
    tale.stat = max(stats, key=lambda stat: member.hand_size(stat) + extra(stat))
    tale.hand, member.hindered = roll(tale.stat, member.hand_size(tale.stat)), False
    # The highest die that leaves room for two more
    roomy = [
        face for face in tale.hand if face + min(without(tale.hand, face), default=1) < tale.total
    ]
    first = max(roomy, default=tale.hand[0])
    if first < tale.total and member.usable_kit():
        tale.kit = max(member.usable_kit(), key=lambda pool: member.pools[pool] + extra(pool))
        tale.hand = tuple(sorted(tale.hand + roll(tale.kit, member.pools[tale.kit])))
    tale.told = _best_telling(chair, first)
    return tale


def _best_telling(chair: Chair, first: int) -> tuple[int, ...]:
    """Empty if the dice can't reach the total before the sand runs out."""
    tale = chair.tale
    rest = without(tale.hand, first)
    most = min(len(tale.hand), tale.sand // tuning.PRICES[Tone.PLAIN])
    pay = {
        count: award(count) + fees.for_dice(chair.ruleset, count) for count in range(1, most + 1)
    }
    for count in sorted(pay, key=pay.__getitem__, reverse=True):
        for others in combinations(rest, count - 1):
            told = (first, *others)
            if sum(told[:-1]) < tale.total <= sum(told):
                return told
    return ()


def one_was_given_up(chair: Chair) -> bool:
    return chair.state.tale is not None


def hear_after_all(chair: Chair) -> None:
    tale = chair.tale
    assert tale.slot is not None and tale.stat is not None
    tale.heard = True
    cast.meet(chair, tale.hazard.cast)
    chair.announce(Claimed(tale.teller, tale.slot))
    veto.announce_frame(chair)
    chair.announce(HandRolled(tale.teller, tale.stat, tale.hand, descriptor=False))
    outcomes.give_up(chair, chair.teller, GiveUp())
