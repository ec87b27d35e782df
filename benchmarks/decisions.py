"""What each kind of decision is worth under the house rules, for docs/balance.md.

A master plays the first seat against three seasoned rivals. Then the same seeds are played again
with one kind of decision made at random, or by Enter. Its worth is the margin that the master
loses: their Acclaim less the mean of the others'.

Run: python benchmarks/decisions.py [KIND ...] [--games N] [--jobs N]
"""

import argparse
import os
from collections import Counter
from functools import cache, partial
from math import sqrt
from multiprocessing import Pool
from statistics import mean, stdev
from typing import NamedTuple

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.loading import lounge
from expedition.content.model import Scenario
from expedition.engine.dice import Stream
from expedition.engine.events import (
    Claimed,
    Event,
    ResearchClosed,
    StageClosed,
    StageOpened,
    WagerOpened,
)
from expedition.engine.game import Decision, Game
from expedition.engine.moves import Embellish, FreeAct, Invent, Move, Produce
from expedition.engine.phases import Phase
from expedition.engine.state import Setup
from expedition.engine.terms import Rules
from expedition.engine.view import View
from expedition.rivals.choices import answers
from expedition.rivals.default import default_move
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from expedition.simulate.seats import Seat, draw_table
from expedition.simulate.tally import Z_95

KINDS = (
    *("embellishing", "producing", "telling", "stat", "objection", "interruption", "aid"),
    *("point_of_order", "dilemma", "wager", "research", "backing", "claim", "camp", "hunt"),
)
_PARTS_OF_A_TELLING: dict[str, type[Move]] = {"embellishing": Embellish, "producing": Produce}


def kind_of(decision: Decision) -> str:
    if decision.kind is Phase.TELLING:
        for kind, move in _PARTS_OF_A_TELLING.items():
            if any(isinstance(each, move) for each in decision.moves):
                return kind
    return decision.kind.value


def at_random(kind: str, master: Rival, decision: Decision, view: View, whims: Stream) -> Move:
    """Where only part of a telling is in question, the master does the rest."""
    moves = [move for move in answers(decision) if not isinstance(move, Invent)]
    if part := _PARTS_OF_A_TELLING.get(kind):
        rest = [move for move in moves if not isinstance(move, part)]
        if whims.chance(1 / 2):
            return master.decide(decision._replace(moves=rest), view)
        moves = [move for move in moves if isinstance(move, part)]
    return whims.pick(moves)


def keep_in_step(game: Game, rivals: list[Rival], event: Event) -> None:
    """Each tale has streams of its own, so that one choice does not change every later die."""
    if isinstance(event, StageOpened | StageClosed | Claimed | WagerOpened | ResearchClosed):
        state, seed = game.state, game.state.setup.seed
        moment = f"{state.at} {type(event).__name__} {getattr(event, 'seat', '')}"
        game.chair.dice = Stream(seed, f"dice {moment}")
        game.chair.lots = Stream(seed, f"lots {moment}")
        for seat, rival in enumerate(rivals):
            rival.mind.whims = Stream(seed, f"rival {seat} {moment}")


@cache
def scenarios() -> list[Scenario]:
    return [find_scenario(id) for id in scenario_paths()]


class Played(NamedTuple):
    margin: float
    asked: Counter[str]  # how often each kind of decision came up
    unlike_enter: set[str]  # the kinds in which the master did not always take the default


def play(kind: str, way: str, seed: int) -> Played:
    """The scenarios take turns."""
    seats = (Seat(Skill.MASTER), *[Seat(Skill.SEASONED)] * 3)
    sheets = draw_table(seats, lounge().rivals, seed)
    scenario = scenarios()[seed % len(scenarios())]
    game = Game.new(scenario, Setup(seed=seed, sheets=sheets, rules=Rules.HOUSE))
    rivals = [Rival(s.temperament, Skill(seats[n].style), seed, n) for n, s in enumerate(sheets)]
    whims, witness = Stream(seed, "careless"), partial(keep_in_step, game, rivals)
    asked, unlike_enter = Counter[str](), set[str]()
    game.start()
    while decision := game.decision:
        view = game.view(decision.seat)
        # Always asked, so that the master's own whims are drawn alike in both games.
        move = rivals[decision.seat].decide(decision, view)
        if decision.seat == 0 and not isinstance(move, FreeAct):
            this = kind_of(decision)
            asked[this] += 1
            if not kind and move.bare() != default_move(decision, view):
                unlike_enter.add(this)
            if this == kind and way == "enter":
                move = default_move(decision, view)
            elif this == kind:
                move = at_random(kind, rivals[0], decision, view, whims)
        game.apply(move, witness)
    mine, *others = (member.acclaim for member in game.state.members)
    return Played(mine - mean(others), asked, unlike_enter)


def margin_lost(kind: str, way: str, seed: int, best: Played) -> float:
    """A game that would go the same way is not played again."""
    differs = kind in (best.unlike_enter if way == "enter" else best.asked)
    return best.margin - play(kind, way, seed).margin if differs else 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs="*", default=KINDS, help=", ".join(KINDS))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    print("| Decision | A game | Lost at random | Lost by Enter |\n|---|---|---|---|")
    with Pool(options.jobs) as pool:
        best = pool.map(partial(play, "", ""), range(options.games), 10)
        for kind in options.kinds:
            cells = [f"{mean(game.asked[kind] for game in best):.1f}"]
            for way in ("random", "enter"):
                lost = pool.starmap(partial(margin_lost, kind, way), enumerate(best), 10)
                cells.append(f"{mean(lost):.2f} ± {Z_95 * stdev(lost) / sqrt(len(lost)):.2f}")
            print(f"| {kind} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
