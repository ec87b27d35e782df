"""The speed of `simulate` and `report` beside another checkout's, and a master's time to think.

The other checkout needs a `.venv` of its own. The two take turns, so that a busy machine slows both
alike. Times are processor time, with the start of Python and any worker processes included.

Run: python -m benchmarks.engine_speed OTHER_CHECKOUT
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from expedition.content.catalog import find_scenario
from expedition.content.loading import lounge
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from expedition.simulate.seats import Seat, draw_table

HERE = Path(__file__).parent.parent
MASTER_GAMES = 20
COMMANDS = (
    "simulate --rules house --games 60 --jobs 1",
    "simulate --rules draft --games 60 --jobs 1",
    "report jungle --games 48",
)


def seconds(python: Path | str, checkout: Path, command: str) -> float:
    with tempfile.TemporaryDirectory() as saves:
        words = [python, "-m", "expedition", *command.split(), "--saves", saves]
        before = os.times()
        subprocess.run(words, cwd=checkout, stdout=subprocess.DEVNULL, check=True)
        after = os.times()
    return sum(after[2:4]) - sum(before[2:4])  # the children's, in user and in system time


def compare(other: Path, rounds: int) -> None:
    """The least of the rounds, since the first may have had to compile."""
    checkouts = ((sys.executable, HERE), (other / ".venv" / "bin" / "python", other))
    print("| Command | This checkout | The other | Ratio |\n|---|--:|--:|--:|")
    for command in COMMANDS:
        times = [[seconds(*checkout, command) for checkout in checkouts] for _ in range(rounds)]
        ours, theirs = map(min, zip(*times, strict=True))
        print(
            f"| `{command}` | {ours:.1f} s | {theirs:.1f} s | {ours / theirs:.2f} × |", flush=True
        )


def masters_thinking() -> None:
    """The caches start cold, as they do for a player."""
    jungle, times = find_scenario("jungle"), []
    for seed in range(MASTER_GAMES):
        sheets = draw_table((Seat(Skill.MASTER),) * 4, lounge().rivals, seed)
        game = Game.new(jungle, Setup(seed=seed, sheets=sheets))
        rivals = [Rival(s.temperament, Skill.MASTER, seed, seat) for seat, s in enumerate(sheets)]
        game.start()
        while decision := game.decision:
            began = time.process_time()
            move = rivals[decision.seat].decide(decision, game.view(decision.seat))
            times.append(1000 * (time.process_time() - began))
            game.apply(move)
    percentiles = statistics.quantiles(times, n=100)
    print(
        f"\nA master, over {len(times):,} decisions: median {percentiles[49]:.2f} ms, "
        f"99th percentile {percentiles[98]:.1f} ms, worst {max(times):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, metavar="OTHER_CHECKOUT")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    compare(options.other.resolve(), options.rounds)
    masters_thinking()


if __name__ == "__main__":
    main()
