"""What each kind of decision is worth under the house rules, for docs/balance.md.

A master plays the first seat against three seasoned rivals. Then the same seeds are played again
with one kind of decision made at random, or by Enter. Its worth is the margin that the master
loses: their Acclaim less the best of the others'.

Run: python benchmarks/decisions.py [KIND ...] [--games N] [--jobs N]
"""

import argparse
import os
from collections import Counter
from functools import cache, partial
from math import sqrt
from multiprocessing import Pool
from statistics import mean, stdev

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.loading import lounge
from expedition.engine.dice import Stream
from expedition.engine.game import Decision
from expedition.engine.moves import Embellish, Invent, Move, Produce
from expedition.engine.phases import Phase
from expedition.rivals.choices import answers
from expedition.rivals.default import default_move
from expedition.simulate.baselines import Look, Player
from expedition.simulate.batch import Batch, play_game
from expedition.simulate.seats import Seat
from expedition.simulate.tally import Z_95

KINDS = (
    *("embellishing", "producing", "telling", "stat", "objection", "interruption", "aid"),
    *("point_of_order", "dilemma", "wager", "research", "backing", "claim", "camp", "hunt"),
)
_PARTS_OF_A_TELLING: dict[str, type[Move]] = {"embellishing": Embellish, "producing": Produce}
_made: Counter[str] = Counter()


def kind_of(decision: Decision) -> str:
    if decision.kind is Phase.TELLING:
        for kind, move in _PARTS_OF_A_TELLING.items():
            if any(isinstance(each, move) for each in decision.moves):
                return kind
    return decision.kind.value


def careless(kind: str, way: str, master: Player, seed: int) -> Player:
    whims = Stream(seed, "careless")

    def at_random(decision: Decision, look: Look) -> Move:
        """Where only part of a telling is in question, the master does the rest."""
        moves = [move for move in answers(decision) if not isinstance(move, Invent)]
        if part := _PARTS_OF_A_TELLING.get(kind):
            rest = [move for move in moves if not isinstance(move, part)]
            if whims.chance(1 / 2):
                return master(decision._replace(moves=rest), look)
            moves = [move for move in moves if isinstance(move, part)]
        return whims.pick(moves)

    def play(decision: Decision, look: Look) -> Move:
        _made[kind_of(decision)] += 1
        if kind_of(decision) != kind:
            return master(decision, look)
        return at_random(decision, look) if way == "random" else default_move(decision, look())

    return play


@cache
def batches() -> list[Batch]:
    seats = (Seat("master"), *[Seat("seasoned")] * 3)
    return [
        Batch(scenario=find_scenario(id), rivals=lounge().rivals, seats=seats, games=0)
        for id in scenario_paths()
    ]


def margin(kind: str, way: str, number: int) -> tuple[int, int]:
    """And how often the decision came up. The scenarios take turns."""
    _made.clear()
    batch = batches()[number % len(batches())]
    return play_game(batch, number, partial(careless, kind, way)).counts["margin", 0], _made[kind]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs="*", default=KINDS, help=", ".join(KINDS))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    print("| Decision | A game | Lost at random | Lost by Enter |\n|---|---|---|---|")
    with Pool(options.jobs) as pool:
        best = pool.map(partial(margin, "", ""), range(options.games), 10)
        for kind in options.kinds:
            cells = []
            for way in ("random", "enter"):
                worse = pool.map(partial(margin, kind, way), range(options.games), 10)
                lost = [a - b for (a, _), (b, _) in zip(best, worse, strict=True)]
                cells.append(f"{mean(lost):.1f} ± {Z_95 * stdev(lost) / sqrt(len(lost)):.1f}")
            asked = mean(times for _, times in worse)
            print(f"| {kind} | {asked:.1f} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
