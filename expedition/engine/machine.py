"""Runs the chart on a `transitions` machine. Nothing else ever changes the phase."""

from collections.abc import Callable
from functools import partial

from transitions import Machine

from expedition.engine.chair import Chair
from expedition.engine.chart import ROWS, Row
from expedition.engine.moves import FreeAct, Move
from expedition.engine.phases import Phase

ADVANCE = "advance"


def _holds(row: Row, chair: Chair, _: Move) -> bool:
    return row.when is None or row.when(chair)


def _answer(row: Row, chair: Chair, move: Move) -> None:
    member = chair.decider
    if not isinstance(move, FreeAct):
        del chair.state.queue[0]
    if row.do is not None:
        row.do(chair, member, move)


def build(rows: tuple[Row, ...]) -> Machine:
    """One flat machine with no model of its own, so that a game's state stays plain data."""
    machine = Machine(
        model=None,
        states=Phase,
        initial=Phase.OPENING,
        auto_transitions=False,
        model_attribute="phase",
    )
    for row in rows:
        trigger = ADVANCE if row.move is None else row.move.__name__
        guard: Callable[..., bool] | None = row.when
        action = row.do
        if row.move is not None:
            guard, action = row.when and partial(_holds, row), partial(_answer, row)
        machine.add_transition(
            trigger, list(row.sources), row.dest, conditions=guard, before=action
        )
    return machine


MACHINE = build(ROWS)
_MOVE_ROWS = {phase: [row for row in ROWS if row.move and phase in row.sources] for phase in Phase}


def legal_moves(chair: Chair) -> list[Move]:
    """Free acts come last."""
    moves: list[Move] = []
    for row in _MOVE_ROWS[chair.state.phase]:
        if row.move is not None and (row.when is None or row.when(chair)):
            moves += row.offers(chair) if row.offers else [row.move()]
    return moves


def fire(chair: Chair, move: Move) -> None:
    fired = MACHINE.events[type(move).__name__].trigger(chair.state, chair, move)
    assert fired, f"the chart refused {move} in {chair.state.phase}"


def advance(chair: Chair) -> None:
    fired = MACHINE.events[ADVANCE].trigger(chair.state, chair)
    assert fired, f"the chart is stuck in {chair.state.phase}"
