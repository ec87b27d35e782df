"""Framing, naming a stat, the veto, and rolling the hand.

See "Telling a hazard" in docs/rules.md.
"""

from expedition.content.terms import STATS, Cause, Pool, Rating
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import Framed, HandRolled, Objected, StatNamed, Vetoed
from expedition.engine.member import Member
from expedition.engine.moves import NameStat, Object, Pass
from expedition.engine.rules import members, regard, site

OBJECTIONS_TO_VETO = 2


def frame(chair: Chair) -> None:
    tale, state = chair.tale, chair.state
    researcher = estimate = None
    if tale.slot is None:
        tale.d10s = chair.dice.rolls(tale.hazard.dice or tuning.ENCOUNTER_D10S, 10)
    else:
        plan = chair.stage.hazards[tale.slot]
        tale.d10s = plan.rolls = plan.rolls or chair.dice.rolls(plan.d10s, 10)
        researcher, estimate = plan.researcher, plan.estimate
    tale.added, state.threats = chair.dice.rolls(state.threats), 0
    chair.announce(Framed(tale.teller, tale.hazard, tale.d10s, tale.added, researcher, estimate))
    call_teller(chair)


def call_teller(chair: Chair) -> None:
    chair.teller.tales += 1
    site.suffer_area(chair, chair.teller)
    chair.ask([chair.teller])


def descriptor_choices(chair: Chair, pool: Pool) -> tuple[bool, ...]:
    usable = chair.teller.may_use_descriptor(pool, chair.tale.hazard.themes)
    return (True, False) if usable else (False,)


def stats(chair: Chair) -> list[NameStat]:
    return [
        NameStat(stat, descriptor)
        for stat in STATS
        if stat not in chair.tale.vetoed
        for descriptor in descriptor_choices(chair, stat)
    ]


def name_stat(chair: Chair, member: Member, move: NameStat) -> None:
    tale = chair.tale
    tale.stat, tale.descriptor, tale.objectors = move.stat, move.descriptor, ()
    chair.announce(StatNamed(member.seat, move.stat, move.words))
    if tale.hazard.rating(move.stat) is not Rating.APT:
        chair.ask(chair.others(member.seat))


def object_to(chair: Chair, member: Member, move: Object) -> None:
    chair.tale.objectors += (member.seat,)
    chair.announce(Objected(member.seat, chair.tale.teller, move.why))
    regard.shift(chair, chair.teller, member, Cause.OBJECTION)
    let_stand(chair, member, move)


def let_stand(chair: Chair, _: Member, __: Object | Pass) -> None:
    """Nobody is asked once the matter is decided either way."""
    wanted = OBJECTIONS_TO_VETO - len(chair.tale.objectors)
    if wanted == 0 or wanted > len(chair.state.queue):
        chair.ask([])


def is_vetoed(chair: Chair) -> bool:
    return len(chair.tale.objectors) >= OBJECTIONS_TO_VETO


def veto(chair: Chair) -> None:
    tale = chair.tale
    assert tale.stat is not None
    tale.vetoed += (tale.stat,)
    chair.announce(Vetoed(tale.teller, tale.stat, tale.objectors))
    tale.stat, tale.objectors = None, ()
    chair.ask([chair.teller])


def roll_hand(chair: Chair) -> None:
    tale, teller = chair.tale, chair.teller
    assert tale.stat is not None
    dice = teller.hand_size(tale.stat) + (tale.boasted and tale.teller == tale.narrator)
    teller.hindered = False
    roll_into_hand(chair, tale.stat, dice, descriptor=tale.descriptor)


def roll_into_hand(chair: Chair, pool: Pool, dice: int, *, descriptor: bool) -> None:
    tale, teller = chair.tale, chair.teller
    descriptor = descriptor and site.dares_use_descriptor(chair, teller)
    if descriptor:
        members.change_uses(teller, pool, -1)
    rolls = chair.dice.rolls(dice + descriptor)
    tale.hand = tuple(sorted(tale.hand + rolls))
    chair.announce(HandRolled(teller.seat, pool, rolls, descriptor))
