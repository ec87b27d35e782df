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
NEWLY_SCORED = 6  # changes, after which nobody needs telling what is being counted
# These prices are shown in the aside of the line that was paid for.
_BESIDE_THE_LINE = (Reason.FLASHBACK, Reason.INTERRUPTION, Reason.AID)


@tell.register
def _(event: e.AcclaimChanged, n: Narrator) -> None:
    why = wording.REASONS.get(event.reason) or dice(len(n.tale.told))
    if event.reason is Reason.THANKS:
        n.thanks.append((event, why))  # summed up once the speeches are over
        return
    if event.reason in _BESIDE_THE_LINE or not (event.change or event.reason is Reason.HAZARD):
        n.log(*_score([(event, why)], n))
        return
    first = all(gain.reason is not event.reason for gain in n.memory.ledger)
    if event.reason is Reason.FINALE and first and not n.unsung:
        n.cue("paid_again", n.scene(), Detail.BRIEF)
    n.tally = [*(n.tally if n.retract(SCORE) else []), (event, why)]
    n.note(*_score(n.tally, n), topic=SCORE)


def sum_up_thanks(n: Narrator) -> None:
    if n.thanks:
        n.note(*_score(n.thanks, n), topic="")
    n.thanks = []


def _score(tally: list[tuple[e.AcclaimChanged, str]], n: Narrator) -> Iterator[Piece]:
    """One sentence for each member, or one for all if they have the one reason."""
    seats = list(dict.fromkeys(event.seat for event, _ in tally))
    why = tally[0][1]
    alike = all((event.change, each) == (tally[0][0].change, why) for event, each in tally)
    if alike and len(seats) == len(tally) == len(n.members):
        yield from ("All ", _change(tally[0][0].change), f" ({why}).")
        return
    if len(tally) > 1 and all(each == why for _, each in tally):
        yield f"Acclaim ({why}):"
        for seat in seats:
            change = sum(event.change for event, _ in tally if event.seat == seat)
            yield from (f"{',' * (seat != seats[0])} {n.name(seat)} ", _change(change))
        yield "."
        return
    for seat in seats:
        own = [(event, why) for event, why in tally if event.seat == seat]
        yield f"{' ' * (seat != seats[0])}{n.name(seat)} "
        if len({event.change < 0 for event, _ in own}) == 1 and not n.tells(Detail.FULL):
            yield _change(sum(event.change for event, _ in own))
            yield " Acclaim" * (len(n.memory.ledger) < NEWLY_SCORED)
            yield f" ({', '.join(why for _, why in own)})"
        else:
            for place, (event, why) in enumerate(own):
                yield from (", " * bool(place), _change(event.change), f" ({why})")
        yield f", now {own[-1][0].total}." if n.members[seat].person else "."


def _change(change: int) -> Piece:
    if not change:
        return "+0"
    return (good if change > 0 else bad)(signed(change))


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
