"""Telling changes of Acclaim and Regard, each with its reason."""

from collections.abc import Iterator

from expedition.content.terms import KIT
from expedition.engine import events as e
from expedition.engine.terms import Reason
from expedition.narration import wording
from expedition.narration.detail import Detail
from expedition.narration.grammar import dice, signed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Piece, bad, good
from expedition.narration.scenes.dispatch import tell

SCORE = "score"
# These prices are shown in the aside of the line that was paid for.
_BESIDE_THE_LINE = (Reason.FLASHBACK, Reason.INTERRUPTION, Reason.AID)


@tell.register
def _(event: e.AcclaimChanged, n: Narrator) -> None:
    if event.reason is Reason.HAZARD:
        why = f"on {dice(len(n.tale.told))}"
    else:
        why = wording.REASONS[event.reason]
    if event.reason in _BESIDE_THE_LINE or not (event.change or event.reason is Reason.HAZARD):
        n.log(*_score([(event, why)], n))
        return
    first = all(gain.reason is not event.reason for gain in n.memory.ledger)
    if event.reason is Reason.FINALE and first and not n.unsung:
        n.cue("paid_again", n.scene(), Detail.BRIEF)
    n.tally = [*(n.tally if n.retract(SCORE) else []), (event, why)]
    n.note(*_score(n.tally, n), topic=SCORE)


def _score(tally: list[tuple[e.AcclaimChanged, str]], n: Narrator) -> Iterator[Piece]:
    """One sentence for each member, or one for all if they have the one reason."""
    seats = list(dict.fromkeys(event.seat for event, _ in tally))
    why = tally[0][1]
    if len(seats) == len(tally) > 1 and all(each == why for _, each in tally):
        yield f"Acclaim {why}:"
        for place, (event, _) in enumerate(tally):
            yield from (f"{',' * bool(place)} {n.name(event.seat)} ", _change(event.change, ""))
        yield "."
        return
    for seat in seats:
        yield f"{' ' * (seat != seats[0])}{n.name(seat)}:"
        own = [(event, why) for event, why in tally if event.seat == seat]
        for place, (event, why) in enumerate(own):
            unit = " Acclaim" * (seat == seats[0] and not place)
            yield from (", " if place else " ", _change(event.change, unit), f" {why}")
        # The table shows every total, and the story keeps count only of a person's.
        counting = n.members[seat].person or n.tells(Detail.FULL)
        yield f", now {own[-1][0].total}." if counting else "."


def _change(change: int, unit: str) -> Piece:
    if not change:
        return "no Acclaim"
    return (good if change > 0 else bad)(f"{signed(change)}{unit}")


@tell.register
def _(event: e.RegardChanged, n: Narrator) -> None:
    if event.change:
        holder, toward = n.name(event.holder), n.name(event.toward)
        turns = good("warms to") if event.change > 0 else bad("cools on")
        n.log(f"{holder} ", turns, f" {toward} ({wording.CAUSES[event.cause]}).")


@tell.register
def _(event: e.DieLost, n: Narrator) -> None:
    name, pool = n.name(event.seat), event.pool.title()
    if n.members[event.seat].person or event.pool not in KIT:
        n.note(f"{name} ", bad("loses a die"), f" of {pool} ({event.left} left).")
    else:
        # What a stymie costs everybody has been said once. Which kit it was is their own affair.
        n.log(f"{name} loses a die of {pool} ({event.left} left).")
