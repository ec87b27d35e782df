"""The balance tables of docs/figures.md. Exits 1 if any figure misses its band.

Run: python -m benchmarks.balance [TABLE ...] [--rules R] [--scenario ID] [--games N] [--jobs N]
"""

import argparse
import os
import sys
from collections.abc import Iterator
from math import inf
from operator import sub
from statistics import mean

from msgspec import structs

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.loading import lounge
from expedition.engine.terms import Rules
from expedition.simulate.bands import BANDS, FAIR_SHARE, Band
from expedition.simulate.batch import Batch, play_batch
from expedition.simulate.report import MEASURES
from expedition.simulate.seats import parse_seats
from expedition.simulate.tally import PER_GAME, Tally

# One seat, the three that it plays against, and the share of games that it should win
Match = tuple[str, str, Band]
NO_GAIN = Band(0, 0.25)
LADDERS: dict[Rules, list[Match]] = {
    Rules.HOUSE: [
        ("master", "seasoned", Band(0.45, 0.65)),
        ("default", "seasoned", Band(0.08, 0.22)),
        ("default", "novice", Band(0.25, 1)),
    ],
    Rules.DRAFT: [
        ("seasoned", "random", Band(0.70, 1)),
        ("seasoned", "novice", Band(0.33, 1)),
        ("master", "seasoned", Band(0.33, 1)),
        *[(s, "seasoned", NO_GAIN) for s in ("greedy", "all-in", "miser", "seasoned:9/1/1/1")],
    ],
}
_HABITS = ("courtier", "boor", "thrower", "staller", "trailer")
HABITS = {
    Rules.HOUSE: (
        *(*_HABITS, "greedy", "all-in", "miser", "gloryhound", "saint", "wrecker"),
        *("modest", "once", "thrice", "fibber", "challenger", "sleeper"),
    ),
    Rules.DRAFT: (*_HABITS, "default"),
}
# How far above a seasoned player one habit may take a seat
ONE_HABIT = 0.10
MASTERS_HABITS = {
    "embellished": "embellishes",
    "flourished": "flourishes",
    "hunt": "hunts",
    "work": "works",
    "on_two": "wins on two dice or fewer",
}

Row = tuple[list[str], bool]  # cells, and whether its figures are on the mark


class Bench:
    def __init__(self, rules: Rules, scenarios: list[str], games: int, jobs: int) -> None:
        self.rules, self.games, self.jobs = rules, games, jobs
        self.scenarios = {id: find_scenario(id) for id in scenarios}
        self._played: dict[tuple[str, str], list[Tally]] = {}

    def each(self, first: str, rest: str = "seasoned") -> list[Tally]:
        """One batch a scenario, each with a seed of its own: 1, 2 and so on."""
        if (first, rest) not in self._played:
            rivals = lounge().rivals
            seats = parse_seats(",".join([first, rest, rest, rest]), rivals)
            table = Batch(
                scenario=lounge(), rivals=rivals, seats=seats, games=self.games, rules=self.rules
            )
            self._played[first, rest] = [
                play_batch(structs.replace(table, scenario=scenario, seed=seed), self.jobs)
                for seed, scenario in enumerate(self.scenarios.values(), 1)
            ]
        return self._played[first, rest]

    def wins(self, first: str, rest: str = "seasoned") -> list[float]:
        return [tally.wins(0).value for tally in self.each(first, rest)]

    def lead(self, first: str, second: str) -> list[float]:
        return list(map(sub, self.wins(first), self.wins(second)))


def row(name: str, band: Band, values: list[float], *, share: bool = True) -> Row:
    limit, figure = (".0%", ".1%") if share else ("g", ".2f")
    low, high = f"{band.low:{limit}}", f"{band.high:{limit}}"
    unbounded = band.high == inf or (share and band.high == 1)
    cells = [
        name,
        f"{low} or more"
        if unbounded
        else f"{high} or less"
        if band.low <= 0
        else f"{low} to {high}",
    ]
    return cells + [f"{value:{figure}}" for value in values], all(map(band.holds, values))


def bands(bench: Bench) -> Iterator[Row]:
    """Four seasoned seats."""
    tallies = bench.each("seasoned")
    yield ["Measure", "Band", *bench.scenarios], True
    for name, band in BANDS[bench.rules].items():
        values = [(t.per_game() | t.shares())[name].value for t in tallies]
        yield row(MEASURES[name], band, values, share=name not in PER_GAME)
    if bench.rules is Rules.HOUSE:
        totals = [_mean_total(t, "finale") / _mean_total(t, "first") for t in tallies]
        paid = [t.counts["paid", "finale"] / t.counts["paid", "first"] for t in tallies]
        yield row("Finale against first stage: mean total", Band(1.7, inf), totals, share=False)
        yield row("The same: Acclaim paid", Band(1.4, inf), paid, share=False)
        blamed = [[t.counts["censured", seat] for seat in range(4)] for t in tallies]
        yield row(
            "Censures that fall on the person", Band(0, 0.35), [b[0] / sum(b) for b in blamed]
        )
    seats = range(bench.rules is Rules.HOUSE, 4)
    for seat in seats:
        yield row(f"Seat {seat} wins", FAIR_SHARE, [t.wins(seat).value for t in tallies])


def _mean_total(tally: Tally, stage: str) -> float:
    return tally.counts["totals", stage] / tally.counts["told", stage]


def ladder(bench: Bench) -> Iterator[Row]:
    yield ["One seat against three", "Band", *bench.scenarios], True
    for first, rest, band in LADDERS[bench.rules]:
        yield row(f"`{first}` against {rest}", band, bench.wins(first, rest))
    if bench.rules is Rules.HOUSE:
        yield row("`master` less `listener`", Band(0.20, 1), bench.lead("master", "listener"))
        yield row("`courtier` less `boor`", Band(0.08, 1), bench.lead("courtier", "boor"))
        catches = [tally.mean(("catches", 0)).value for tally in bench.each("listener")]
        yield row("Fibs that `listener` catches", Band(1, inf), catches, share=False)


def habits(bench: Bench) -> Iterator[Row]:
    """The scenarios are pooled."""
    yield ["Habit", "Band", "Wins, less a seasoned seat's"], True
    for habit in HABITS[bench.rules]:
        yield row(f"`{habit}`", Band(-1, ONE_HABIT), [mean(bench.lead(habit, "seasoned"))])


def mastery(bench: Bench) -> Iterator[Row]:
    """How differently the scenarios are best played."""
    yield ["Times a game that a master", *bench.scenarios], True
    for key, words in MASTERS_HABITS.items():
        means = [tally.mean((key, 0)) for tally in bench.each("master")]
        yield [words, *(f"{each.value:.2f} ± {each.margin:.2f}" for each in means)], True


TABLES = {table.__name__: table for table in (bands, ladder, mastery, habits)}


def show(rows: Iterator[Row]) -> bool:
    """Prints a Markdown table as its rows come in, and says whether all were on the mark."""
    held = True
    for index, (cells, holds) in enumerate(rows):
        print(f"| {' | '.join(cells)} |{'' if holds else ' MISSED'}", flush=True)
        if index == 0:
            print("|" + "---|" * len(cells))
        held &= holds
    print()
    return held


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; all by default")
    parser.add_argument("--rules", type=Rules, choices=list(Rules), default=Rules.HOUSE)
    parser.add_argument("--scenario", action="append", help="all that are shipped by default")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"there is no table {unknown.pop()!r}; the tables are {', '.join(TABLES)}")
    scenarios = options.scenario or list(scenario_paths())
    bench = Bench(options.rules, scenarios, options.games, options.jobs)
    held = [show(TABLES[name](bench)) for name in options.tables or TABLES]
    sys.exit(not all(held))


if __name__ == "__main__":
    main()
