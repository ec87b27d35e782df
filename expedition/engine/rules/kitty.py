"""Making a tale taller, and who is paid for it.

See "A tale" in docs/rules.md.
"""

from expedition.content.terms import Step
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import Embellished
from expedition.engine.member import Member
from expedition.engine.moves import Embellish
from expedition.engine.rules import hourglass, tracks
from expedition.engine.tale import IDEAL_DICE, Tale
from expedition.engine.terms import Outcome, Reason, Tone


def may_embellish(chair: Chair) -> bool:
    """Only with pips to spare on the best three dice."""
    tale = chair.tale
    return (
        tale.teller == tale.narrator
        and not tale.told
        and tale.embellished < chair.ruleset.embellishments
        and tale.sand >= tuning.EMBELLISHMENT_PRICE + tuning.PRICES[Tone.PLAIN]
        and sum(tale.hand[-IDEAL_DICE:]) > tale.need
    )


def embellish(chair: Chair, member: Member, move: Embellish) -> None:
    tale, roll = chair.tale, chair.dice.roll(6)
    tale.embellished += 1
    tale.embellishments += (roll,)
    tale.added += (roll,)
    hourglass.pay(tale, tuning.EMBELLISHMENT_PRICE)
    chair.announce(Embellished(member.seat, roll, tale.kitty, tale.embellished, move.words))
    if tale.embellished > 1:
        tracks.take_step(chair, Step.EMBELLISH, member)


def unembellished(tale: Tale) -> tuple[int, ...]:
    """The added dice that an aider faces."""
    added = list(tale.added)
    for roll in tale.embellishments:
        added.remove(roll)
    return tuple(added)


def pay_out(chair: Chair) -> None:
    tale = chair.tale
    if not tale.embellished:
        return
    overcome = tale.outcome is Outcome.OVERCOME
    if overcome and len(tale.told) <= IDEAL_DICE:
        chair.credit(chair.teller, tale.kitty, Reason.KITTY)
    elif tale.interrupter is not None and chair.members[tale.interrupter].alive:
        chair.credit(chair.members[tale.interrupter], tale.kitty, Reason.KITTY)
    if not overcome or tale.teller != tale.narrator:
        chair.credit(chair.members[tale.narrator], -tuning.OVERREACH, Reason.OVERREACH)
