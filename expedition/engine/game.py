"""The engine's whole interface: a decision, a move, the events that follow, and snapshots."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple, Self

import msgspec

from expedition.content.model import Scenario
from expedition.engine import machine
from expedition.engine.chair import Chair, Witness
from expedition.engine.events import Event
from expedition.engine.moves import FreeAct, Move, RunOut
from expedition.engine.phases import Phase
from expedition.engine.rules import hourglass
from expedition.engine.rules.members import seat_members
from expedition.engine.state import Setup, State
from expedition.engine.terms import Level, Supply
from expedition.engine.view import Viewer

TOGETHER = (Phase.WAGER, Phase.DILEMMA, Phase.OBJECTION, Phase.POINT_OF_ORDER, Phase.INTERRUPTION)


class IllegalMove(ValueError):
    """The move is not one of the decision's. The game is unchanged."""


class Decision(NamedTuple):
    seat: int
    kind: Phase
    moves: list[Move]  # free acts last


class Game:
    """One expedition. It stops only at a real choice: `decision` is None once it has ended."""

    def __init__(self, state: State, scenario: Scenario) -> None:
        self.chair = Chair(state, scenario)
        self.view = Viewer(self.chair).view
        self.decision: Decision | None = None
        # Supplies the words for a move that is taken unasked, since no player will.
        self.prompter: Callable[[Decision], str] | None = None

    @classmethod
    def new(cls, scenario: Scenario, setup: Setup) -> Self:
        """A seated table, waiting for `start`. Raises ValueError for an illegal table or sheet."""
        supplies = dict.fromkeys(Supply, Level.FULL)
        return cls(State(setup=setup, members=seat_members(setup), supplies=supplies), scenario)

    @classmethod
    def restore(cls, scenario: Scenario, snapshot: State) -> Self:
        """If it has not ended and has no `decision`, it is waiting for `start`."""
        game = cls(_copy(snapshot), scenario)
        if snapshot.queue and _is_a_choice(moves := machine.legal_moves(game.chair)):
            game.decision = Decision(snapshot.queue[0], snapshot.phase, moves)
        return game

    @property
    def state(self) -> State:
        """Secrets and all. For the narration and for saves; players get `view`."""
        return self.chair.state

    def start(self, witness: Witness | None = None) -> list[Event]:
        self.chair.events, self.chair.witness = [], witness
        return self._run()

    def apply(self, move: Move, witness: Witness | None = None) -> list[Event]:
        """Make a move and run on to the next decision.

        A witness is shown each event as it happens, while the state is still as it was then.
        """
        decision, chair = self.decision, self.chair
        if decision is None:
            raise IllegalMove("The expedition is over.")
        timed = decision.kind is Phase.TELLING
        late = timed and hourglass.overdue(chair.tale, move.seconds)
        offered = move.bare() in decision.moves or (late and isinstance(move, RunOut))
        if move.seconds < 0 or not offered:
            raise IllegalMove(f"{move.bare()} is not a legal move for this {decision.kind}.")
        if late:
            move = RunOut(seconds=move.seconds)
        if timed:
            chair.tale.elapsed += move.seconds
        chair.events, chair.witness = [], witness
        chair.state.decisions += 1
        machine.fire(chair, move)
        return self._run()

    def decisions(self) -> list[Decision]:
        """`decision`, and those that the seats behind it may make up their minds about at once.

        Their moves are still applied in this order, and an earlier one may end the asking.
        """
        state = self.state
        if self.decision is None or state.phase not in TOGETHER:
            return [self.decision] if self.decision else []
        waiting = []
        for seat in state.queue[1:]:
            chair = copy(self.chair)
            chair.state = msgspec.structs.replace(state, queue=[seat])
            moves = [move for move in machine.legal_moves(chair) if not isinstance(move, FreeAct)]
            if len(moves) > 1:
                waiting.append(Decision(seat, state.phase, moves))
        return [self.decision, *waiting]

    def snapshot(self) -> State:
        self.mark_positions()
        return _copy(self.chair.state)

    def mark_positions(self) -> None:
        """Bring `state` up to date with the streams, for a save that needs no copy of it."""
        chair = self.chair
        chair.state.positions = {"dice": chair.dice.position, "lots": chair.lots.position}

    def _run(self) -> list[Event]:
        chair, state = self.chair, self.chair.state
        self.decision = None
        while state.phase is not Phase.ENDED:
            if not state.queue:
                machine.advance(chair)
                continue
            moves = machine.legal_moves(chair)
            decision, move = Decision(state.queue[0], state.phase, moves), moves[0]
            if _is_a_choice(moves):
                self.decision = decision
                break
            if self.prompter is not None:
                move = msgspec.structs.replace(move, words=self.prompter(decision))
            machine.fire(chair, move)
        return chair.events


def _is_a_choice(moves: list[Move]) -> bool:
    return len(moves) > 1 and not isinstance(moves[1], FreeAct)


def _copy(state: State) -> State:
    return msgspec.json.decode(msgspec.json.encode(state), type=State)
