"""Telling changes of Acclaim and Regard, each with its reason."""

from expedition.engine import events as e
from expedition.engine.terms import Reason
from expedition.narration import wording
from expedition.narration.grammar import dice, signed
from expedition.narration.narrator import Narrator
from expedition.narration.scenes.dispatch import tell


@tell.register
def _(event: e.AcclaimChanged, n: Narrator) -> None:
    if event.reason is Reason.HAZARD:
        why = f"for overcoming it on {dice(len(n.tale.told))}"
    else:
        why = wording.REASONS[event.reason]
    change = f"{signed(event.change)} Acclaim" if event.change else "no change in Acclaim"
    n.note(f"{n.name(event.seat)}: {change} {why}, now {event.total}.")


@tell.register
def _(event: e.RegardChanged, n: Narrator) -> None:
    # Only what is felt about a person is spelt out; the rest is on the members' sheets.
    if event.change and n.members[event.toward].person and not n.brief:
        holder, toward = n.name(event.holder), n.name(event.toward)
        turns = "warms to" if event.change > 0 else "cools on"
        n.note(f"{holder} {turns} {toward} ({wording.CAUSES[event.cause]}).")


@tell.register
def _(event: e.DieLost, n: Narrator) -> None:
    n.note(f"{n.name(event.seat)} loses a die of {event.pool.title()} ({event.left} left).")
