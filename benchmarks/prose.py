"""How fresh and how sound the prose is, in whole games of every scenario.

Run: python -m benchmarks.prose [--games N] [--show] [SCENARIO...]
"""

import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple
from unittest.mock import patch

import click
from msgspec import structs

from benchmarks import prose_games as games
from benchmarks import prose_lines as lines
from expedition.content.catalog import scenario_paths
from expedition.content.checking import lounge_faults
from expedition.content.loading import check_scenario, load_scenario, lounge
from expedition.content.model import Scenario
from expedition.content.terms import STATS
from expedition.engine.terms import Length, Rules
from expedition.host.opening import Keeping, open_new
from expedition.host.seating import Plan, new_campaign, ready_made
from expedition.narration.detail import Detail
from expedition.narration.paper import front_page
from expedition.rivals.skill import Skill
from expedition.storage.seen import Seen
from tests.support.hosting import Keyboard

RIVAL_WORDS = 20
GAMES_TO_A_RUN = 5  # one run of three expeditions is played for every so many games


class Row(NamedTuple):
    measure: str
    figure: str
    culprits: list[str] = []  # noqa: RUF012


def single_games(scenario: Scenario, count: int) -> Iterator[Row]:
    hosts = [games.seated(Plan(scenario=scenario, seed=seed)) for seed in range(count)]
    tellings = [
        telling for host in hosts for telling in games.rivals_tellings(games.play_out(host))
    ]
    repeats = [games.repeats(host) for host in hosts]
    clean = sum(not each for each in repeats)
    yield Row("games with no long sentence twice", f"{clean} of {count}", sum(repeats, []))  # noqa: RUF017
    wordy = [telling for telling in tellings if len(telling.split()) > RIVAL_WORDS]
    yield Row(
        f"rivals' tellings over {RIVAL_WORDS} words", f"{len(wordy)} of {len(tellings)}", wordy
    )
    words = mean(len(" ".join(games.story(host)).split()) for host in hosts)
    yield Row("words of story in a game", f"{words:,.0f}")


def typed_games(scenario: Scenario, count: int) -> Iterator[Row]:
    plans = (Plan(scenario=scenario, seed=seed) for seed in range(count))
    returns = [len(games.returned(games.played(plan, games.typist()))) for plan in plans]
    yield Row("typed entries that return", f"least {min(returns)}, mean {mean(returns):.1f}")


def three_running(scenario: Scenario, run: int) -> tuple[list[str], list[list[str]]]:
    """The hazards met, and each game's sentences, in three unseeded games in one saves folder."""
    met, told = [], []
    # The games are unseeded as far as they know, but the figures can be had again.
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("secrets.randbits", Random(run).getrandbits),
    ):
        for _ in range(3):
            host = Keyboard.at(open_new(Plan(scenario=scenario), Keeping(Path(folder))))
            met += games.hazards_met(games.play_out(host))
            told.append(games.sentences(games.story(host)))
            host.table.close()
    return met, told


def runs_of_three(scenario: Scenario, count: int) -> Iterator[Row]:
    twice: list[str] = []
    thirds: list[list[tuple[str, bool]]] = []
    for run in range(count):
        met, (first, second, third) = three_running(scenario, run)
        twice += [hazard for hazard, times in Counter(met).items() if times > 1]
        seen = {*first, *second}
        thirds.append([(sentence, sentence in seen) for sentence in third])
    yield Row("dealt hazards met twice in three games", f"{len(twice)} in {count} runs", twice)
    yield _stale("third game's sentences seen before", thirds)
    long = [[each for each in third if games.is_long(each[0])] for third in thirds]
    yield _stale(f"the same, of {games.LONG_SENTENCE} words or more", long)


def _stale(measure: str, thirds: list[list[tuple[str, bool]]]) -> Row:
    shares = [mean(seen for _, seen in third) for third in thirds]
    stale = [sentence for third in thirds for sentence, seen in third if seen]
    return Row(measure, f"mean {mean(shares):.1%}, worst {max(shares):.1%}", stale)


def wild_games(scenario: Scenario, count: int) -> None:
    """Every kind of table and player, some with fatally weak stats, so that rare things happen."""
    frail = dict(zip(STATS, (9, 1, 1, 1), strict=True))
    sheets = [structs.replace(s, stats=frail, desire="") for s in ready_made(scenario).values()]
    for seed in range(count):
        lots = Random(seed)
        humans = lots.choice((1, 1, 2, 2, 3))
        plan = Plan(
            scenario=scenario,
            length=lots.choice((Length.STANDARD, Length.LONG, Length.LONG)),
            members=lots.randint(3, 5),
            rules=lots.choice(list(Rules)),
            humans=humans,
            sheets=tuple(sheets[: lots.randint(0, humans)]),
            skill=lots.choice(list(Skill)),
        )
        # An unseeded game in an empty folder opens with the election.
        with patch("secrets.randbits", lots.getrandbits):
            host = Keyboard.at(new_campaign(plan, Seen()))
        host.table.running.narrator.detail = lots.choice((Detail.USUAL, Detail.FULL))
        games.play_out(host, games.at_random(seed, whim=lots.choice((0.1, 0.3, 1))))
        front_page(host.table.running.narrator)


def each_line(scenario: Scenario, problems: list[str], moments: lines.Moments) -> Iterator[Row]:
    flaws = list(dict.fromkeys(lines.flaws(scenario)))
    yield Row("flaws, with each set of pronouns", str(len(flaws)), flaws)
    never = [*problems, *lines.misplaced(scenario)]
    yield Row("lines that can never hold, by reading", str(len(never)), never)
    cued = len(list(lines.cued_lines(scenario)))
    for measure, whole in (("want what their cue never had", False), ("never fitted whole", True)):
        unreached = list(moments.unreached(scenario, whole=whole))
        yield Row(f"lines that {measure}", f"{len(unreached)} of {cued}", unreached)
    yield Row("words written", f"{lines.word_count(scenario):,}")
    yield Row("hazards and set-piece parts", str(len(scenario.every_hazard())))


def report(title: str, *parts: Iterator[Row], show: bool) -> None:
    print(title)
    for row in (row for part in parts for row in part):
        print(f"  {row.measure:<42}{row.figure}", flush=True)
        for culprit, times in Counter(row.culprits).most_common() if show else ():
            print(f"      {times} x {culprit}")


@click.command(help=__doc__)
@click.option("--games", "count", type=click.IntRange(GAMES_TO_A_RUN), default=100)
@click.option("--show", is_flag=True, help="List the lines behind each figure.")
@click.argument("ids", nargs=-1, type=click.Choice(list(scenario_paths())))
def main(count: int, show: bool, ids: tuple[str, ...]) -> None:
    paths = scenario_paths()
    scenarios = {paths[id]: load_scenario(paths[id]) for id in ids or paths}
    moments = lines.Moments([lounge(), *scenarios.values()])
    with moments.recording():
        for scenario in scenarios.values():
            wild_games(scenario, count)
    for path, scenario in scenarios.items():
        report(
            scenario.id,
            single_games(scenario, count),
            typed_games(scenario, count),
            runs_of_three(scenario, count // GAMES_TO_A_RUN),
            each_line(scenario, [str(p) for p in check_scenario(path).problems], moments),
            show=show,
        )
    faults = [fault.message for fault in lounge_faults(lounge())]
    report("lounge", each_line(lounge(), faults, moments), show=show)


if __name__ == "__main__":
    main()
