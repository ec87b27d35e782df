"""The speed and memory of the engine and the rivals, with Catanatron's random players as the peer.

Catanatron is no dependency of the game, so it gets an environment of its own:

    python -m venv .venv-peer && .venv-peer/bin/pip install catanatron==3.2.1
    python benchmarks/engine_speed.py --peer .venv-peer/bin/python

Times are process time, on one core.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import time
from functools import partial

from expedition.content.catalog import find_scenario
from expedition.content.loading import lounge
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.engine.terms import Rules
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from expedition.simulate.batch import Batch, play_batch, play_games
from expedition.simulate.seats import Seat, draw_table
from expedition.simulate.tally import Tally

ROUNDS, RANDOM_GAMES, MASTER_GAMES = 5, 100, 100
FEW_GAMES, MANY_GAMES = 200, 2000
PEER = """
import time
from catanatron import Color, Game, RandomPlayer

began, decisions = time.process_time(), 0
for seed in range(1, 26):
    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    game.play()
    decisions += len(game.state.actions)
print(decisions / (time.process_time() - began))
"""


def table_of(style: str, games: int, rules: Rules = Rules.HOUSE) -> Batch:
    seats, jungle = (Seat(style),) * 4, find_scenario("jungle")
    return Batch(scenario=jungle, rivals=lounge().rivals, seats=seats, games=games, rules=rules)


def own_rate(batch: Batch) -> float:
    began = time.process_time()
    return play_batch(batch).counts["decisions"] / (time.process_time() - began)


def peers_rate(python: str) -> float:
    return float(subprocess.check_output([python, "-c", PEER]))


def random_play(peer: str | None) -> None:
    """The two take turns, so that a busy machine slows both alike."""
    contenders = [partial(own_rate, table_of("random", RANDOM_GAMES, rules)) for rules in Rules]
    contenders += [partial(peers_rate, peer)] if peer else []
    rounds = [[rate() for rate in contenders] for _ in range(ROUNDS)]
    rates = list(map(statistics.median, zip(*rounds, strict=True)))
    for rules, rate in zip(Rules, rates, strict=False):
        ratio = f"; {rate / rates[-1]:.2f} times Catanatron's {rates[-1]:,.0f}" if peer else ""
        print(f"Random seats, {rules} rules: {rate:,.0f} decisions a second{ratio}")


def masters_thinking() -> None:
    """Run first, so that the caches start cold, as they do for a player."""
    batch, times = table_of(Skill.MASTER, MASTER_GAMES), []
    for seed in range(batch.games):
        sheets = draw_table(batch.seats, batch.rivals, seed)
        game = Game.new(batch.scenario, Setup(seed=seed, sheets=sheets, rules=batch.rules))
        rivals = [Rival(s.temperament, Skill.MASTER, seed, seat) for seat, s in enumerate(sheets)]
        game.start()
        while decision := game.decision:
            began = time.process_time()
            move = rivals[decision.seat].decide(decision, game.view(decision.seat))
            times.append(1000 * (time.process_time() - began))
            game.apply(move)
    percentiles = statistics.quantiles(times, n=100)
    print(
        f"A master, over {len(times):,} decisions: median {percentiles[49]:.2f} ms, "
        f"99th percentile {percentiles[98]:.1f} ms, worst {max(times):.0f} ms"
    )


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def seasoned_play() -> None:
    batch, total = table_of(Skill.SEASONED, MANY_GAMES), Tally()
    began = time.process_time()
    for tally in play_games(batch):
        total.add(tally)
        if total.games in (FEW_GAMES, MANY_GAMES):
            rate = total.games / (time.process_time() - began)
            print(
                f"Seasoned rivals, after {total.games:,} games: {rate:.1f} games a second, "
                f"peak memory {peak_megabytes():.1f} MB"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", metavar="PYTHON", help="an interpreter that has Catanatron")
    peer = parser.parse_args().peer
    masters_thinking()
    random_play(peer)
    seasoned_play()


if __name__ == "__main__":
    main()
