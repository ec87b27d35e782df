"""Framing, naming a stat, the veto, and rolling the hand.

See "A tale" in docs/rules.md.
"""

from itertools import combinations

from expedition.content.terms import STATS, Cause, Pool, Rating, StageKind
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import Framed, HandRolled, Objected, StatNamed, Vetoed
from expedition.engine.member import Member
from expedition.engine.moves import NameStat, Object, Pass
from expedition.engine.rules import deck, members, regard, site, tracks
from expedition.engine.ruleset import Ruleset
from expedition.engine.tale import IDEAL_DICE
from expedition.engine.terms import Tone

OBJECTIONS_TO_VETO = 2


def purse_for(ruleset: Ruleset, d10s: int, kind: StageKind) -> int:
    if not ruleset.rising:
        return 0
    place = -1 if kind is StageKind.FINALE else min(d10s, len(tuning.PURSES)) - 1
    return max(0, tuning.PURSES[place] + ruleset.purse)


def _is_gentle(chair: Chair) -> bool:
    """A newcomer's first hazard can be won on three dice."""
    return chair.ruleset.gentle and chair.teller.person and chair.state.at == 0


def _is_roomy(chair: Chair) -> bool:
    """Their second leaves pips to spare, or a third of first games would never teach the kitty."""
    second = chair.state.setup.gradual and chair.state.at == 1
    return second and chair.teller.person and chair.ruleset.embellishments > 0


def _roll_kindly(chair: Chair, d10s: int) -> tuple[int, ...]:
    rolls = deck.roll_d10s(chair, d10s)
    while _is_gentle(chair) and sum(rolls) not in tuning.GENTLE_TOTALS:
        rolls = deck.roll_d10s(chair, d10s)
    while _is_roomy(chair) and d10s <= 2 and sum(rolls) > tuning.GENTLE_TOTALS[-1]:
        rolls = deck.roll_d10s(chair, d10s)
    return rolls


def roll_total(chair: Chair) -> None:
    """The rules in force as a hazard is framed hold for the whole of it."""
    tale, state, ruleset = chair.tale, chair.state, chair.ruleset
    if tale.slot is None:
        tale.d10s = deck.roll_d10s(chair, tale.hazard.dice or tuning.ENCOUNTER_D10S)
    else:
        plan = chair.stage.hazards[tale.slot]
        if not plan.rolls:  # a cliffhanger's have been read out already, and stand
            plan.d10s = min(plan.d10s, 2) if _is_gentle(chair) else plan.d10s
            plan.rolls = _roll_kindly(chair, plan.d10s)
        tale.d10s = plan.rolls
    tale.added, state.threats = chair.dice.rolls(state.threats), 0
    tale.imposed = max(ruleset.total, 1 - tale.total)
    tale.added += (tale.imposed,) if tale.imposed else ()
    tale.sand, tale.bonus = max(ruleset.sand, tuning.PRICES[Tone.PLAIN]), ruleset.kitty
    tale.purse = purse_for(ruleset, len(tale.d10s), chair.stage.kind)
    tale.flashback_used = not ruleset.flashbacks


def announce_frame(chair: Chair) -> None:
    tale, researcher, estimate = chair.tale, None, None
    if tale.slot is not None and (plan := chair.stage.hazards[tale.slot]).researcher is not None:
        researcher, estimate = plan.researcher, plan.estimate
    chair.announce(Framed(tale.teller, tale.hazard, tale.d10s, tale.added, researcher, estimate))


def frame(chair: Chair) -> None:
    tracks.review(chair)
    roll_total(chair)
    announce_frame(chair)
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
        if chair.ruleset.veto or chair.tale.hazard.rating(stat) is not Rating.ABSURD
        for descriptor in descriptor_choices(chair, stat)
    ]


def name_stat(chair: Chair, member: Member, move: NameStat) -> None:
    tale = chair.tale
    tale.stat, tale.descriptor, tale.objectors = move.stat, move.descriptor, ()
    chair.announce(StatNamed(member.seat, move.stat, move.words))
    if chair.ruleset.veto and tale.hazard.rating(move.stat) is not Rating.APT:
        chair.ask(chair.others(member.seat))


def object_to(chair: Chair, member: Member, move: Object) -> None:
    chair.tale.objectors += (member.seat,)
    chair.announce(Objected(member.seat, chair.tale.teller, move.why or "grudge"))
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


def _three_will_do(hand: tuple[int, ...], total: int) -> bool:
    return any(a + b < total <= a + b + c for a, b, c in combinations(sorted(hand), IDEAL_DICE))


def _lets_a_newcomer_down(chair: Chair, hand: tuple[int, ...]) -> bool:
    total = chair.tale.total
    if _is_gentle(chair) and total in tuning.GENTLE_TOTALS:
        return not _three_will_do(hand, total)
    if _is_roomy(chair) and total <= tuning.GENTLE_TOTALS[-1]:
        return sum(sorted(hand)[-IDEAL_DICE:]) < total + tuning.ROOM_TO_EMBELLISH
    return False


def roll_into_hand(chair: Chair, pool: Pool, dice: int, *, descriptor: bool) -> None:
    tale, teller = chair.tale, chair.teller
    descriptor = descriptor and site.dares_use_descriptor(chair, teller)
    if descriptor:
        members.change_uses(teller, pool, -1)
    rolls = chair.dice.rolls(dice + descriptor)
    while pool in STATS and len(rolls) >= IDEAL_DICE and _lets_a_newcomer_down(chair, rolls):
        rolls = chair.dice.rolls(len(rolls))
    tale.hand = tuple(sorted(tale.hand + rolls))
    chair.announce(HandRolled(teller.seat, pool, rolls, descriptor))
