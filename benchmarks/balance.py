"""The tables of docs/balance.md. Exits 1 if any figure misses its mark.

Run: python benchmarks/balance.py [TABLE ...] [--rules R] [--scenario ID] [--games N] [--jobs N]
"""

import argparse
import os
import sys
from collections.abc import Iterator
from math import inf
from operator import sub

from msgspec import structs

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.loading import lounge
from expedition.engine.terms import Rules
from expedition.simulate.bands import BANDS, FAIR_SHARE, Band
from expedition.simulate.batch import Batch, play_batch
from expedition.simulate.seats import parse_seats
from expedition.simulate.tally import PER_GAME, Tally

# One seat, the three that it plays against, and the share of games that it should win
Match = tuple[str, str, Band]
NO_GAIN, ONE_HABIT = Band(0, 0.25), Band(0, 0.28)
LADDERS: dict[Rules, list[Match]] = {
    Rules.HOUSE: [
        ("master", "seasoned", Band(0.40, 1)),
        ("default", "seasoned", Band(0.08, 0.22)),
        ("default", "novice", Band(0.25, 1)),
        *[
            (s, "seasoned", Band(0, 0.20))
            for s in ("modest", "once", "thrice", "fibber", "challenger")
        ],
        ("sleeper", "seasoned", Band(0, 0.19)),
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
    Rules.HOUSE: (*_HABITS, "greedy", "all-in", "miser", "gloryhound", "saint"),
    Rules.DRAFT: (*_HABITS, "default"),
}
BUILDS = ("4/3/3/2", "2/2/2/6", "1/7/3/1")
COURTIERS_REGARD = Band(-3, 1.5)
# Under the draft, a courtier should suffer at most this share of what a boor does.
COURTESY = Band(0, 0.75)

Row = tuple[list[str], bool]  # cells, and whether its figures are on the mark


class Bench:
    def __init__(self, rules: Rules, scenarios: list[str], games: int, jobs: int) -> None:
        self.rules, self.games, self.jobs = rules, games, jobs
        self.scenarios = {id: find_scenario(id) for id in scenarios}

    def each(self, first: str, rest: str, games: int) -> list[Tally]:
        """One batch a scenario, each with a seed of its own: 1, 2 and so on."""
        rivals = lounge().rivals
        table = Batch(
            scenario=lounge(),
            rivals=rivals,
            seats=parse_seats(",".join([first, rest, rest, rest]), rivals),
            games=games,
            rules=self.rules,
        )
        return [
            play_batch(structs.replace(table, scenario=scenario, seed=seed), self.jobs)
            for seed, scenario in enumerate(self.scenarios.values(), 1)
        ]

    def dealt(self, first: str) -> Tally:
        """Against three seasoned rivals, with the games shared equally among the scenarios."""
        total = Tally()
        for tally in self.each(first, "seasoned", -(-self.games // len(self.scenarios))):
            total.add(tally)
        return total


def row(name: str, band: Band, values: list[float], *, share: bool = True) -> Row:
    limit, figure = (".0%", ".1%") if share else ("g", ".2f")
    cells = [name, f"{band.low:{limit}} to {band.high:{limit}}"]
    return cells + [f"{value:{figure}}" for value in values], all(map(band.holds, values))


def bands(bench: Bench) -> Iterator[Row]:
    tallies = bench.each("seasoned", "seasoned", bench.games)
    yield ["Measure", "Band", *bench.scenarios], True
    for name, band in BANDS[bench.rules].items():
        values = [(t.per_game() | t.shares())[name].value for t in tallies]
        yield row(name, band, values, share=name not in PER_GAME)
    for seat in range(4):
        yield row(f"seat {seat} wins", FAIR_SHARE, [t.wins(seat).value for t in tallies])
    for id in tallies[0].rival_wins():
        yield row(f"{id} wins", FAIR_SHARE, [t.rival_wins()[id].value for t in tallies])


def ladder(bench: Bench) -> Iterator[Row]:
    yield ["One seat against three", "Should win", *bench.scenarios], True
    for first, rest, band in LADDERS[bench.rules]:
        tallies = bench.each(first, rest, bench.games)
        yield row(f"{first} against {rest}", band, [tally.wins(0).value for tally in tallies])


def habits(bench: Bench) -> Iterator[Row]:
    yield ["Strategy", "Wins", "Acclaim", "Interrupted", "Vetoed", "Regard at the finale"], True
    house, suffered = bench.rules is Rules.HOUSE, {}
    for habit in HABITS[bench.rules]:
        tally = bench.dealt(habit)
        wins, regard = tally.wins(0).value, tally.mean(("regard", 0), unit=3).value
        means = [tally.mean((name, 0)).value for name in ("acclaim", "interrupted", "vetoed")]
        suffered[habit] = means[1:]
        held = ONE_HABIT.holds(wins) and COURTIERS_REGARD.holds(regard)
        cells = [habit, f"{wins:.1%}", *[f"{mean:.2f}" for mean in means], f"{regard:+.2f}"]
        yield cells, held if house else wins <= FAIR_SHARE.high
    ratios = [a / b for a, b in zip(suffered["courtier"], suffered["boor"], strict=True)]
    cells = ["courtier / boor", "", "", *[f"{ratio:.2f}" for ratio in ratios], ""]
    yield cells, house or all(map(COURTESY.holds, ratios))


def builds(bench: Bench) -> Iterator[Row]:
    yield ["Build", "Band", "Wins"], True
    for build in BUILDS:
        yield row(build, FAIR_SHARE, [bench.dealt(f"seasoned:{build}").wins(0).value])


def listening(bench: Bench) -> Iterator[Row]:
    """A seat that keeps track of who holds what, against one that never challenges."""
    yield ["Measure", "Band", *bench.scenarios], True
    if bench.rules is Rules.HOUSE:
        alert, idle = (bench.each(s, "seasoned", bench.games) for s in ("tracker", "trusting"))
        catches = [tally.mean(("catches", 0)).value for tally in alert]
        margins = [[tally.mean(("margin", 0)).value for tally in each] for each in (alert, idle)]
        yield row("fibs caught", Band(1, inf), catches, share=False)
        yield row("margin gained", Band(1.5, inf), list(map(sub, *margins)), share=False)


TABLES = {table.__name__: table for table in (bands, ladder, habits, builds, listening)}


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
    parser.add_argument("--games", type=int, default=2000)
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
