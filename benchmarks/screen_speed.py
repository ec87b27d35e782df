"""The screen's speed, memory and processor use in a real pty, beside a minimal Textual app.

The two take turns at every start and every key, so that a busy moment slows both alike.

Run: python -m benchmarks.screen_speed [STARTS]
"""

import compileall
import os
import platform
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import expedition
from benchmarks import screen_probes as probe
from benchmarks.screen_probes import Reply
from tests.support.terminal import ENTER, Terminal

MINIMAL = [sys.executable, Path(__file__).with_name("minimal_app.py")]
EXPEDITION = [sys.executable, "-m", "expedition"]
LONG_GAME = [*EXPEDITION, "play", "--length", "long", "--members", "5", "--name", "Ada"]
TITLE, TABLE, ENDING = "New expedition", "Lounge", "the morning paper"
STARTS, IDLE_SECONDS = 9, 5
# Between presses. Any later, and the game might wait to see if Enter was being held down.
PACE = 0.28


class Played(NamedTuple):
    ours: list[Reply]
    theirs: list[Reply]
    megabytes: tuple[float, float]
    resizes: tuple[float, float]


def play_long_game(saves: Path, seed: int, clock: str) -> Played:
    """Only keys that make a move are counted. Text is instant, so none is taken for an answer."""
    name, ours, theirs = f"game-{seed}", [], []
    command = [*LONG_GAME, "--seed", seed, "--clock", clock, "--save", name, "--saves", saves]
    with Terminal(command, *probe.SIZES[-1]) as game, Terminal(MINIMAL, *probe.SIZES[-1]) as peer:
        game.wait_for("Enter")
        peer.wait_for("Minimal")
        game.settle(1)
        while not game.display.shows(ENDING):
            assert game.process.poll() is None, game.display.text
            due, saved = time.perf_counter() + PACE, (saves / f"{name}.json").stat().st_mtime_ns
            reply = probe.reply_to(game, partial(game.type, ENTER))
            theirs.append(probe.reply_to(peer, partial(peer.type, ENTER), quiet=0.03))
            game.settle(max(0, due - time.perf_counter()))
            ours += [reply] * ((saves / f"{name}.json").stat().st_mtime_ns != saved)
        sizes = probe.megabytes(game), probe.megabytes(peer)
        return Played(
            ours, theirs, sizes, (max(probe.resizes(game, 1)), max(probe.resizes(peer, 1)))
        )


def hourglass_share(saves: Path) -> float:
    """With the default settings, so that the sand is animated."""
    with Terminal(
        [*LONG_GAME, "--seed", 1, "--no-save", "--saves", saves], *probe.SIZES[-1]
    ) as terminal:
        terminal.wait_for("Enter")
        while not (terminal.display.shows("Sand") and terminal.display.shows("Enter tell")):
            terminal.type(ENTER)
            probe.share_of_a_core(terminal, 0.5)
        before = terminal.display.text
        share = probe.share_of_a_core(terminal, IDLE_SECONDS)
        assert terminal.display.text != before, "The hourglass was not running."
        return share


def starts(saves: Path, count: int) -> list[float]:
    """Medians."""
    runs = [
        (MINIMAL, "Minimal"),
        ([*EXPEDITION, "--saves", saves], TITLE),
        ([*EXPEDITION, "play", "--name", "Ada", "--no-save", "--saves", saves], TABLE),
        ([*EXPEDITION, "resume", "game-1", "--saves", saves], ENDING),
    ]
    rounds = [[probe.seconds_to_show(*run) for run in runs] for _ in range(count)]
    return [median(times) for times in zip(*rounds, strict=True)]


def row(measure: str, ours: float, theirs: float, unit: str, target: str) -> None:
    """A target is a ratio, or is in the row's own unit."""
    scale = {"ms": 1000, "MB": 1}[unit]
    limit, kind = target.split()
    ratio = ours / theirs if theirs else float("inf")
    met = (ratio if kind == "×" else ours * scale) <= float(limit)
    cells = [f"{value * scale:.0f} {unit}" for value in (ours, theirs)]
    cells += [f"{ratio:.2f} ×", target, "met" if met else "missed"]
    print(f"| {measure} | {' | '.join(cells)} |")


def p95(keys: list[Reply], moment: str) -> float:
    return quantiles([getattr(key, moment) for key in keys], n=20, method="inclusive")[-1]


def main(start_count: int) -> None:
    # As pip does on installing.
    compileall.compile_dir(Path(expedition.__file__).parent, quiet=1)
    load = os.getloadavg()[0]
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as folder:
        saves = Path(folder)
        (saves / "settings.toml").write_text('text_speed = "instant"\n', encoding="utf-8")
        still, timed = play_long_game(saves, 1, "turns"), play_long_game(saves, 2, "real")
        least, title, table, resuming = starts(saves, start_count)
        share = hourglass_share(Path(empty))
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"Load average {load:.1f} before and {os.getloadavg()[0]:.1f} after\n")
    print("| Measure | Expedition | Minimal app | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
    row("start to the title", title, least, "ms", "1.5 ×")
    row("`play` to the table", table, least, "ms", "2 ×")
    row("resuming a finished long game", resuming, least, "ms", "2 ×")
    # Falling sand redraws the glass, so only the first output is then sure to answer the key.
    for game, moment, how in ((still, "last", "no sand"), (timed, "first", "sand running")):
        measure = f"key to {moment} output, {how} ({len(game.ours)} moves)"
        row(measure, p95(game.ours, moment), p95(game.theirs, moment), "ms", "4 ×")
        row(
            "  in processor time", p95(game.ours, "worked"), p95(game.theirs, "worked"), "ms", "4 ×"
        )
    row("slowest resize", *still.resizes, "ms", "200 ms")
    row("memory at the end of a long game", *still.megabytes, "MB", "2 ×")
    print(f"\nWith the hourglass running, it takes {share:.1%} of a core.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else STARTS)
