"""The tables of docs/balance.md. Exits 1 if any figure misses its mark.

Run: python benchmarks/balance.py [bands] [ladder] [probes] [builds] [--games N] [--jobs N]
"""

import argparse
import os
import sys
from collections.abc import Iterator

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.loading import lounge
from expedition.simulate.bands import BANDS, FAIR_SHARE, Band
from expedition.simulate.batch import Batch, play_batch
from expedition.simulate.seats import parse_seats
from expedition.simulate.tally import COLOUR, Tally

# One seat, the three that it plays against, and the share of games that it should win
Match = tuple[str, str, Band]
NO_GAIN = Band(0, 0.25)
LADDER: list[Match] = [
    ("seasoned", "random", Band(0.70, 1)),
    ("seasoned", "novice", Band(0.33, 1)),
    ("master", "seasoned", Band(0.33, 1)),
    *[(seat, "seasoned", NO_GAIN) for seat in ("greedy", "all-in", "miser", "seasoned:9/1/1/1")],
]
PROBES = ("courtier", "boor", "thrower", "staller", "trailer", "default")
BUILDS = ("4/3/3/2", "2/2/2/6", "1/7/3/1")
# A courtier should suffer at most this share of what a boor does.
COURTESY = Band(0, 0.75)

Row = tuple[list[str], bool]  # cells, and whether its figures are on the mark


class Bench:
    def __init__(self, games: int, jobs: int) -> None:
        self.games, self.jobs = games, jobs
        self.scenarios = {id: find_scenario(id) for id in scenario_paths()}

    def each(self, first: str, rest: str, games: int) -> list[Tally]:
        """One batch a scenario, each with a seed of its own: 1, 2 and so on."""
        rivals = lounge().rivals
        seats = parse_seats(",".join([first, rest, rest, rest]), rivals)
        return [
            play_batch(
                Batch(scenario=scenario, rivals=rivals, seats=seats, games=games, seed=seed),
                self.jobs,
            )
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
    for name in tallies[0].per_game():
        yield row(name, BANDS[name], [t.per_game()[name].value for t in tallies], share=False)
    for name in tallies[0].shares():
        yield row(name, BANDS[name], [t.shares()[name].value for t in tallies])
    for seat in range(4):
        yield row(f"seat {seat} wins", FAIR_SHARE, [t.wins(seat).value for t in tallies])
    for id in tallies[0].rival_wins():
        yield row(f"{id} wins", FAIR_SHARE, [t.rival_wins()[id].value for t in tallies])
    for name in COLOUR:
        yield [name, "", *[f"{t.mean(name).value:.2f}" for t in tallies]], True


def ladder(bench: Bench) -> Iterator[Row]:
    yield ["One seat against three", "Should win", *bench.scenarios], True
    for first, rest, band in LADDER:
        tallies = bench.each(first, rest, bench.games)
        yield row(f"{first} against {rest}", band, [tally.wins(0).value for tally in tallies])


def probes(bench: Bench) -> Iterator[Row]:
    yield ["Strategy", "Wins", "Acclaim", "Interrupted", "Vetoed"], True
    suffered = {}
    for probe in PROBES:
        tally = bench.dealt(probe)
        wins = tally.wins(0).value
        means = [tally.mean((name, 0)).value for name in ("acclaim", "interrupted", "vetoed")]
        suffered[probe] = means[1:]
        yield [probe, f"{wins:.1%}", *[f"{mean:.2f}" for mean in means]], wins <= FAIR_SHARE.high
    ratios = [
        kind / rude for kind, rude in zip(suffered["courtier"], suffered["boor"], strict=True)
    ]
    yield (
        ["courtier / boor", "", "", *[f"{r:.2f}" for r in ratios]],
        all(map(COURTESY.holds, ratios)),
    )


def builds(bench: Bench) -> Iterator[Row]:
    yield ["Build", "Band", "Wins"], True
    for build in BUILDS:
        yield row(build, FAIR_SHARE, [bench.dealt(f"seasoned:{build}").wins(0).value])


TABLES = {table.__name__: table for table in (bands, ladder, probes, builds)}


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
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"there is no table {unknown.pop()!r}; the tables are {', '.join(TABLES)}")
    bench = Bench(options.games, options.jobs)
    held = [show(TABLES[name](bench)) for name in options.tables or TABLES]
    sys.exit(not all(held))


if __name__ == "__main__":
    main()
