"""How a hazard ends. It is overcome, handed to an aider, or runs out of time.

See "A tale" in docs/rules.md.
"""

from msgspec import structs

from expedition.content.terms import Cause
from expedition.engine.chair import Chair
from expedition.engine.events import Aided, GaveUp, HazardClosed, Rescued
from expedition.engine.member import Member
from expedition.engine.moves import Aid, GiveUp, RunOut
from expedition.engine.rules import effects, fees, hourglass, kitty, regard, veto
from expedition.engine.tale import award
from expedition.engine.terms import Outcome, Reason


def close(chair: Chair, outcome: Outcome) -> None:
    tale = chair.tale
    tale.outcome = outcome
    if tale.slot is not None:
        chair.stage.hazards[tale.slot].outcome = outcome
    chair.announce(
        HazardClosed(
            hazard=tale.hazard.id,
            narrator=tale.narrator,
            teller=tale.teller,
            d10s=tale.d10s,
            added=tale.added,
            dice=tale.told,
            free=tale.free_told,
            outcome=outcome,
            award=award(len(tale.told)) if outcome is Outcome.OVERCOME else None,
            heard=tale.heard,
        )
    )


def is_overcome(chair: Chair) -> bool:
    return chair.tale.need <= 0


def is_welcome(narrator: Member, aider: Member, paid: int = 0) -> bool:
    """A friend's help is welcome, an enemy's is theft, and otherwise it depends who needed it."""
    feeling = narrator.regard[aider.seat]
    return feeling > 0 or (feeling == 0 and narrator.acclaim > aider.acclaim - paid)


def overcome(chair: Chair) -> None:
    teller, narrator = chair.teller, chair.members[chair.tale.narrator]
    welcome = is_welcome(narrator, teller)
    close(chair, Outcome.OVERCOME)
    chair.credit(teller, award(len(chair.tale.told)), Reason.HAZARD)
    if chair.tale.purse:
        chair.credit(teller, chair.tale.purse, Reason.PURSE)
    if fee := fees.for_dice(chair.ruleset, len(chair.tale.told)):
        chair.credit(teller, fee, Reason.RULE)
    if teller is not narrator:
        chair.announce(Rescued(teller.seat, narrator.seat, welcome))
        regard.shift(chair, narrator, teller, Cause.RESCUE if welcome else Cause.STOLEN_GLORY)
    settle_up(chair)


def settle_up(chair: Chair) -> None:
    """However a hazard has closed."""
    kitty.pay_out(chair)
    effects.end_hazard(chair)


def give_up(chair: Chair, member: Member, _: GiveUp) -> None:
    tale = chair.tale
    chair.announce(GaveUp(member.seat))
    # Time spent making up one's mind is gone for the aiders too.
    hourglass.pay(tale, 0)
    if tale.aiders is None:
        tale.aiders = tuple(
            other.seat
            for other in chair.others(member.seat)
            if other.alive and other.is_with(member)
        )
    if hourglass.pays_for_a_telling(tale):
        chair.ask(chair.members[seat] for seat in tale.aiders if chair.members[seat].acclaim > 0)


def aid(chair: Chair, member: Member, move: Aid) -> None:
    tale = chair.tale
    assert tale.aiders is not None
    chair.state.tale = structs.replace(
        tale,
        teller=member.seat,
        added=kitty.unembellished(tale),
        embellishments=(),
        aiders=tale.aiders[tale.aiders.index(member.seat) + 1 :],
        stat=None,
        vetoed=(),
        objectors=(),
        hand=(),
        free_hand=(),
        told=(),
        free_told=(),
        kit=None,
        open_to_interruption=False,
        may_retort=False,
    )
    chair.announce(Aided(member.seat, tale.narrator, move.why or "friend", tale.embellishments))
    chair.credit(member, -1, Reason.AID)
    veto.call_teller(chair)


def run_out(chair: Chair, _: Member, __: RunOut) -> None:
    chair.tale.sand = chair.tale.elapsed = 0


def hand_could_reach(chair: Chair) -> bool:
    return chair.tale.hand_can_reach


def no_consequence(chair: Chair) -> None:
    tale = chair.tale
    close(chair, Outcome.NO_CONSEQUENCE)
    chair.credit(chair.teller, -1, Reason.OUT_OF_TIME)
    if tale.teller != tale.narrator:
        chair.credit(chair.members[tale.narrator], -1, Reason.OUT_OF_TIME)
    settle_up(chair)


def was_encounter(chair: Chair) -> bool:
    return chair.tale.slot is None
