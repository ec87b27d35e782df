"""Telling the peril: its tracks and rules, setbacks, and the tales that are taken as read."""

from expedition.engine import events as e
from expedition.narration.grammar import listed, signed
from expedition.narration.narrator import Narrator
from expedition.narration.scenes.dispatch import tell


@tell.register
def _(event: e.TrackMoved, n: Narrator) -> None:
    track = next(track for track in n.scenario.tracks if track.id == event.track)
    whose = "" if event.seat is None else f", minuted to {n.name(event.seat)}"
    n.note(f"{track.name} {signed(event.change)}, now {event.value}{whose}.")


@tell.register
def _(event: e.SetBack, n: Narrator) -> None:
    n.log(f"A setback for {n.name(event.seat)} ({event.source}).")


@tell.register
def _(event: e.RuleChanged, n: Narrator) -> None:
    rule = n.scenario.rules[event.rule]
    n.note(f"{rule.name}: {rule.says}" if event.in_force else f"{rule.name} no longer holds.")


@tell.register
def _(event: e.Drew, n: Narrator) -> None:
    n.note(f"{n.name(event.seat)} draws a free {event.roll}.")


@tell.register
def _(event: e.TakenAsRead, n: Narrator) -> None:
    tales = [f"{n.name(r.seat)} and {r.title} ({signed(r.earned)})" for r in event.readings]
    n.note(f"Taken as read: {listed(tales)}.")


@tell.register
def _(event: e.TurnedBack, n: Narrator) -> None:
    n.note("The party turns for home.")


@tell.register
def _(event: e.Censured, n: Narrator) -> None:
    n.note(f"The Committee censures {listed([n.name(seat) for seat in event.seats])}.")
