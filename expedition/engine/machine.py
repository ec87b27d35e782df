"""Runs the chart on a `transitions` machine. Nothing else ever changes the phase."""

from collections.abc import Callable
from functools import cached_property

from transitions import Machine, State

from expedition.engine.chair import Chair
from expedition.engine.chart import ROWS, Guard, Row
from expedition.engine.member import Member
from expedition.engine.moves import FreeAct, Move
from expedition.engine.phases import Phase
from expedition.engine.rules import fees, pacts
from expedition.engine.terms import Reason

ADVANCE = "advance"


class _State(State):
    @cached_property
    def name(self) -> str:
        """The machine asks five times in every step, and an enum is slow to say."""
        return super().name


def _condition(guard: Guard) -> Callable[..., bool]:
    """A trigger's arguments go to every callback, and a guard wants only the first."""
    return lambda chair, *_: guard(chair)


def _leave_queue(chair: Chair, _: Member, move: Move) -> None:
    if not isinstance(move, FreeAct):
        del chair.state.queue[0]


def build(rows: tuple[Row, ...]) -> Machine:
    """One flat machine for every game. It holds no model, so a game's state stays plain data."""
    machine = Machine(
        model=None,
        states=[_State(phase) for phase in Phase],
        initial=Phase.OPENING,
        auto_transitions=False,
        model_attribute="phase",
    )
    for row in rows:
        machine.add_transition(
            trigger=row.move.__name__ if row.move else ADVANCE,
            source=list(row.sources),
            dest=row.dest,
            conditions=_condition(row.when) if row.when else None,
            # Before, since a rule may ask which phase it is answering.
            before=[action for action in (row.move and _leave_queue, row.do) if action],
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
    return (
        moves[:1]
        if chair.state.phase in chair.ruleset.unasked
        else pacts.in_character(chair, moves)
    )


def fire(chair: Chair, move: Move) -> None:
    member, broken = chair.decider, pacts.broken_by(chair, move)
    fee = fees.for_move(chair.ruleset, chair.state.tale, move)
    fired = MACHINE.events[type(move).__name__].trigger(chair.state, chair, member, move)
    assert fired, f"the chart refused {move} in {chair.state.phase}"
    if fee:
        chair.credit(member, fee, Reason.RULE)
    for bargain in broken:
        pacts.break_off(chair, bargain, member.seat)


def advance(chair: Chair) -> None:
    fired = MACHINE.events[ADVANCE].trigger(chair.state, chair)
    assert fired, f"the chart is stuck in {chair.state.phase}"
