"""Telling changes of Acclaim and Regard, each with its reason."""

from expedition.content.terms import KIT
from expedition.engine import events as e
from expedition.engine.terms import Reason
from expedition.narration import wording
from expedition.narration.detail import Detail
from expedition.narration.grammar import dice, signed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import bad, good
from expedition.narration.scenes.dispatch import tell


@tell.register
def _(event: e.AcclaimChanged, n: Narrator) -> None:
    if event.reason is Reason.HAZARD:
        why = f"on {dice(len(n.tale.told))}"
    else:
        why = wording.REASONS[event.reason]
    name = n.name(event.seat)
    # The price of a flashback is told only where the flashback was.
    unheard = event.reason is Reason.FLASHBACK
    detail = n.detail_for(event.seat) if unheard else Detail.SKETCH
    if not event.change:
        n.note(f"{name}: no Acclaim {why}.", detail=n.detail_for(event.seat))
        return
    change = (good if event.change > 0 else bad)(f"{signed(event.change)} Acclaim")
    n.note(f"{name}: ", change, f" {why}, now {event.total}.", detail=detail)


@tell.register
def _(event: e.RegardChanged, n: Narrator) -> None:
    if event.change:
        holder, toward = n.name(event.holder), n.name(event.toward)
        turns = good("warms to") if event.change > 0 else bad("cools on")
        n.log(f"{holder} ", turns, f" {toward} ({wording.CAUSES[event.cause]}).")


@tell.register
def _(event: e.DieLost, n: Narrator) -> None:
    # A rival's kit is their own affair, but a lost stat is a step towards death.
    detail = n.detail_for(event.seat, others=Detail.LOG if event.pool in KIT else Detail.USUAL)
    lost = f" of {event.pool.title()} ({event.left} left)."
    n.note(f"{n.name(event.seat)} ", bad("loses a die"), lost, detail=detail)
