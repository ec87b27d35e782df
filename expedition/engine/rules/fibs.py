"""Producing a thing, truly or not, and the point of order.

See "Things and fibs" in docs/rules.md.
"""

from msgspec import structs

from expedition.content.terms import Cause, Step
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import Challenged, Produced, ThingServed
from expedition.engine.member import Member
from expedition.engine.moves import Challenge, Produce
from expedition.engine.rules import hourglass, regard, things, tracks
from expedition.engine.tale import Production
from expedition.engine.terms import Handover, Reason


def productions(chair: Chair) -> list[Produce]:
    """True ones first. Nobody fibs in a grave scene, or about a knack."""
    tale, ruleset = chair.tale, chair.ruleset
    if not (ruleset.things and tale.sand) or tale.flashback_used:
        return []
    known = list(chair.story.things.values())
    fitting = [thing for thing in known if tale.hazard.admits(thing.theme)]
    true = [Produce(thing.id, True) for thing in fitting if thing.holder == tale.teller]
    if not ruleset.fibs or tale.hazard.grave or chair.teller.acclaim < tuning.FIB_STAKE:
        return true
    # A demo's rivals have too few tales to wait for one that suits.
    claimable = known if ruleset.demo and not chair.teller.person else fitting
    lacked = [thing.id for thing in claimable if thing.holder != tale.teller]
    return true + [Produce(id, False) for id in lacked if not things.is_knack(chair, id)]


def may_draw(chair: Chair) -> bool:
    tale = chair.tale
    unused = chair.ruleset.flashbacks and tale.sand > 0 and not tale.flashback_used
    return unused and tracks.has_room(chair, Step.DRAW)


def a_thing_could_save(chair: Chair) -> bool:
    """Or a step drawn from a track, which takes no sand either."""
    tale = chair.tale
    # Like a flashback, a thing comes only after a first die.
    in_time = bool(tale.told) or hourglass.pays_for_a_telling(tale)
    reaches = tale.pips_within(tale.sand) + hourglass.BEST_FACE >= tale.need
    return in_time and reaches and (may_draw(chair) or bool(productions(chair)))


def produce(chair: Chair, member: Member, move: Produce) -> None:
    tale, name = chair.tale, chair.story.things[move.thing].name
    tell = chair.lots.chance(tuning.TELL_IN_A_TRUTH if move.honest else tuning.TELL_IN_A_FIB)
    tale.produced = Production(move.thing, name, tell)
    tale.flashback_used, tale.may_retort = True, False
    hourglass.pay(tale, 0)
    chair.announce(Produced(member.seat, move.thing, name, tell, move.words))
    if chair.ruleset.fibs:
        listeners = [other for other in chair.others(member.seat) if not other.out_of_order]
        chair.ask(sorted(listeners, key=lambda other: not other.person))


def challenge(chair: Chair, member: Member, move: Challenge) -> None:
    tale, teller = chair.tale, chair.teller
    assert tale.produced is not None
    minute = chair.story.things[tale.produced.thing]
    upheld = minute.holder != teller.seat
    chair.ask([])
    chair.announce(
        Challenged(member.seat, teller.seat, minute.id, upheld, minute, move.why or "grudge")
    )
    payer, payee = (teller, member) if upheld else (member, teller)
    paid = min(tuning.FIB_STAKE, payer.acclaim)
    chair.credit(payer, -paid, Reason.POINT_OF_ORDER)
    chair.credit(payee, paid, Reason.POINT_OF_ORDER)
    regard.shift(chair, teller, member, Cause.CHALLENGE)
    chair.story.things[minute.id] = structs.replace(minute, read_back=True)
    if upheld:
        teller.times_caught += 1
        tale.produced = None
        tracks.take_step(chair, Step.CAUGHT, teller)
    else:
        member.out_of_order = True
        member.false_alarms += 1


def stands(chair: Chair) -> bool:
    return chair.tale.produced is not None


def serve(chair: Chair) -> None:
    tale, roll = chair.tale, chair.dice.roll(6)
    assert tale.produced is not None
    thing, tale.produced = chair.story.things[tale.produced.thing], None
    tale.free_hand += (roll,)
    chair.announce(ThingServed(tale.teller, thing.id, thing.name, roll))
    if thing.holder == tale.teller:
        things.hand_over(chair, thing.id, None, Handover.SPENT)
        tracks.take_step(chair, Step.PRODUCED, chair.teller)
