"""What the record of a game shows to have mattered in it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from expedition.engine.state import State
from expedition.engine.terms import Reason
from expedition.narration.memory import LARGE_STAKE, SLIGHTS, Gain, Memory
from expedition.narration.paper.page import Milestone

FEUD = 3  # slights by one member on another
_TURNS = {Reason.HAZARD: "hazard", Reason.WAGER: "wager", Reason.DESIRE: "desire"}
_AT_HOME = (Reason.CURIO, Reason.FINALE, Reason.CENSURE, Reason.THANKS)


class Item(NamedTuple):
    """Something to report, as the case of a cue."""

    case: str
    seat: int
    other: int | None = None
    title: str = ""


def course(memory: Memory, seat: int) -> list[int]:
    gains = [gain for gain in memory.ledger if gain.seat == seat]
    points = [_opening_acclaim(memory, seat)] * (memory.hazards + 2)
    for gain in gains:
        start = len(points) - 1 if gain.reason in _AT_HOME else max(1, gain.hazards)
        points[start:] = [gain.total] * (len(points) - start)
    return points


def _opening_acclaim(memory: Memory, seat: int) -> int:
    return next((gain.total - gain.change for gain in memory.ledger if gain.seat == seat), 1)


def milestones(state: State, memory: Memory) -> tuple[Milestone, ...]:
    pairs = zip(state.stages, memory.stage_starts, strict=False)
    return tuple(Milestone(stage.short, stage.name, start) for stage, start in pairs)


def turning_point(state: State, memory: Memory, winner: int) -> Item | None:
    """The gain that put the winner ahead for good, or failing that their largest."""
    totals = [_opening_acclaim(memory, member.seat) for member in state.members]
    plans = (plan for stage in state.stages for plan in stage.hazards)
    unheard = {plan.hazard.title for plan in plans if plan.narrator is not None and not plan.heard}
    gains: list[Gain] = []
    decisive = None
    for gain in memory.ledger:
        totals[gain.seat] = gain.total
        counts = gain.seat == winner and gain.change > 0 and gain.reason in _TURNS
        counts = counts and gain.title not in unheard
        gains += [gain] * counts
        if any(total >= totals[winner] for seat, total in enumerate(totals) if seat != winner):
            decisive = None
        elif counts and decisive is None:
            decisive = gain
    turn = decisive or max(gains, key=lambda gain: gain.change, default=None)
    if turn is None:
        return None
    case = "aid" if turn.aiding and turn.reason is Reason.HAZARD else _TURNS[turn.reason]
    return Item(case, winner, title=turn.title)


def news(state: State, memory: Memory) -> list[Item]:
    """One item of each kind. Readers want to hear about the people at the table."""

    def concerns_a_person(item: Item) -> bool:
        return any(m.person and m.seat in (item.seat, item.other) for m in state.members)

    chosen: dict[str, Item] = {}
    for item in sorted(_items(state, memory), key=concerns_a_person, reverse=True):
        chosen.setdefault(item.case, item)
    return list(chosen.values())


def _items(state: State, memory: Memory) -> Iterator[Item]:
    slights = [deed for deed in memory.deeds if deed.kind in SLIGHTS and deed.heard]
    for pair, count in Counter((deed.seat, deed.other) for deed in slights).most_common():
        if count >= FEUD:
            first = next(deed for deed in slights if (deed.seat, deed.other) == pair)
            yield Item("feud", *pair, first.title)
    for deed in sorted(memory.deeds, key=lambda deed: -deed.amount):
        lost = deed.kind == "stake" and deed.other not in (None, deed.seat)
        if deed.kind in ("rescue", "theft") or (lost and deed.amount >= LARGE_STAKE):
            yield Item(deed.kind, deed.seat, deed.other, deed.title)
    catches = (deed for deed in reversed(memory.deeds) if deed.kind == "catch")
    yield from (Item("fib", deed.seat, deed.other, deed.title) for deed in catches)
    yield from (Item("curio", member.seat) for member in state.members if member.curios)
