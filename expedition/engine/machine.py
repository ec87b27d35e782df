"""Runs the chart on a `transitions` machine. Nothing else ever changes the phase."""

from typing import Any

from transitions import Event, EventData, Machine, Transition

from expedition.engine.chair import Chair
from expedition.engine.chart import ROWS, Row
from expedition.engine.moves import FreeAct, Move
from expedition.engine.phases import Phase

ADVANCE = "advance"


class RowTransition(Transition):
    """A row has one guard and one action, and a phase does nothing on being entered or left.

    The library's own `execute` looks for every other kind of callback, and logs that it has,
    which takes longer than the rules do.
    """

    def __init__(self, source: Phase, row: Row) -> None:
        super().__init__(source.name, (row.dest or source).name)
        self.row = row

    def execute(self, event_data: EventData) -> bool:
        row, (chair, *made) = self.row, event_data.args
        if row.when is not None and not row.when(chair):
            return False
        if made:
            made.insert(0, chair.decider)
            if not isinstance(made[1], FreeAct):
                del chair.state.queue[0]
        if row.do is not None:
            row.do(chair, *made)
        if row.dest is not None:
            chair.state.phase = row.dest
        return True


class RowEvent(Event):
    """Likewise: the first of the phase's transitions that will fire, and nothing else."""

    def trigger(self, model: Any, *args: Any, **kwargs: Any) -> bool:
        data = EventData(None, self, self.machine, model, args, kwargs)
        return any(each.execute(data) for each in self.transitions[model.phase.name])


def build(rows: tuple[Row, ...]) -> Machine:
    """One flat machine with no model of its own, so that a game's state stays plain data."""
    machine = Machine(
        model=None,
        states=[phase.name for phase in Phase],
        initial=Phase.OPENING.name,
        auto_transitions=False,
        model_attribute="phase",
    )
    for row in rows:
        trigger = ADVANCE if row.move is None else row.move.__name__
        event = machine.events.setdefault(trigger, RowEvent(trigger, machine))
        for source in row.sources:
            event.add_transition(RowTransition(source, row))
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
