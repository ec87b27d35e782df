"""The screen's speed, memory and processor use in a real pty, beside a minimal Textual app.

Run: python -m benchmarks.screen_speed [GAMES]
"""

import compileall
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import islice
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
# With nothing animated and no sand falling, all output is an answer to the last key.
STILL = 'text_speed = "instant"\nclock = "turns"\n'
TITLE, ENDING = "New expedition", "the morning paper"
GAMES, STARTS, IDLE_SECONDS, MINIMAL_KEYS = 3, 15, 20, 100
Player = Callable[[Terminal], Iterator[Reply]]


class Sitting(NamedTuple):
    keys: list[Reply]
    megabytes: float
    resizes: list[float]


def sit_at_minimal() -> tuple[Sitting, float]:
    with Terminal(MINIMAL, *probe.SIZES[-1]) as terminal:
        terminal.wait_for("Minimal")
        terminal.settle()
        keys = list(islice(probe.presses_of_enter(terminal), MINIMAL_KEYS))
        sitting = Sitting(keys, probe.megabytes(terminal), probe.resizes(terminal, 3))
        return sitting, probe.share_of_a_core(terminal, IDLE_SECONDS)


def play_long_game(saves: Path, seed: int, player: Player = probe.presses_of_enter) -> Sitting:
    """Only keys that make a move are counted: those wait on the rivals."""
    command = [*LONG_GAME, "--seed", seed, "--save", f"game-{seed}", "--saves", saves]
    save, keys = saves / f"game-{seed}.json", []
    with Terminal(command, *probe.SIZES[-1]) as terminal:
        terminal.wait_for("Enter")
        terminal.settle(1)
        presses = player(terminal)
        while not terminal.display.shows(ENDING):
            assert terminal.process.poll() is None, terminal.display.text
            saved = save.stat().st_mtime_ns
            reply = next(presses)
            keys += [reply] * (save.stat().st_mtime_ns != saved)
        return Sitting(keys, probe.megabytes(terminal), probe.resizes(terminal, 3))


def hourglass_share(saves: Path) -> float:
    """With the default settings, so that the sand is animated."""
    with Terminal([*LONG_GAME, "--seed", 1, "--saves", saves], *probe.SIZES[-1]) as terminal:
        terminal.wait_for("Enter")
        while not (terminal.display.shows("Sand") and terminal.display.shows("Enter tell")):
            terminal.type(ENTER)
            probe.share_of_a_core(terminal, 0.5)
        before = terminal.display.text
        share = probe.share_of_a_core(terminal, IDLE_SECONDS)
        assert terminal.display.text != before, "The hourglass was not running."
        return share


def starts(empty: Path, saves: Path) -> list[float]:
    """Medians. The programs take turns, so that a busy moment slows each alike."""
    runs = [
        (MINIMAL, "Minimal"),
        ([*EXPEDITION, "--saves", empty], TITLE),
        ([*EXPEDITION, "--saves", saves], TITLE),
        ([*EXPEDITION, "resume", "game-1", "--saves", saves], ENDING),
    ]
    rounds = [[probe.seconds_to_show(*run) for run in runs] for _ in range(STARTS)]
    return [median(times) for times in zip(*rounds, strict=True)]


def row(measure: str, ours: float, theirs: float, unit: str, target: str) -> None:
    """A target is a ratio, or is in the row's own unit."""
    scale = {"ms": 1000, "%": 100, "MB": 1}[unit]
    limit, kind = target.split()
    ratio = ours / theirs if theirs else float("inf")
    met = (ratio if kind == "×" else ours * scale) <= float(limit)
    cells = [f"{value * scale:.{int(unit == '%')}f} {unit}" for value in (ours, theirs)]
    cells += [f"{ratio:.2f} ×" if unit != "%" else "", target, "met" if met else "missed"]
    print(f"| {measure} | {' | '.join(cells)} |")


def key_rows(games: list[Sitting], unforeseen: Sitting, minimal: Sitting) -> None:
    def p95(keys: list[Reply], moment: str) -> float:
        return quantiles([getattr(key, moment) for key in keys], n=20, method="inclusive")[-1]

    early = [key for game in games for key in game.keys[: len(game.keys) // 3]]
    late = [key for game in games for key in game.keys[-(len(game.keys) // 3) :]]
    for moment in Reply._fields:
        for third, keys in (("first", early), ("last", late)):
            measure = f"key to {moment} output, {third} third ({len(keys)} moves)"
            row(measure, p95(keys, moment), p95(minimal.keys, moment), "ms", "4 ×")
    measure = f"key to last output, a choice not foreseen ({len(unforeseen.keys)} moves)"
    row(measure, p95(unforeseen.keys, "last"), p95(minimal.keys, "last"), "ms", "4 ×")


def main(game_count: int) -> None:
    # As pip does on installing.
    compileall.compile_dir(Path(expedition.__file__).parent, quiet=1)
    load = os.getloadavg()[0]
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as saves:
        Path(saves, "settings.toml").write_text(STILL, encoding="utf-8")
        minimal, idle = sit_at_minimal()
        games = [play_long_game(Path(saves), seed + 1) for seed in range(game_count)]
        unforeseen = play_long_game(Path(saves), game_count + 1, probe.changes_of_mind)
        least, first_start, later_start, resuming = starts(Path(empty), Path(saves))
        share = hourglass_share(Path(empty))
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"Load average {load:.1f} before and {os.getloadavg()[0]:.1f} after\n")
    print("| Measure | Expedition | Minimal app | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
    row("start to the title, first time", first_start, least, "ms", "1.5 ×")
    row("start to the title, with saves and settings", later_start, least, "ms", "1.5 ×")
    key_rows(games, unforeseen, minimal)
    row("resuming a finished long game", resuming, least, "ms", "2.5 ×")
    slowest = max(max(game.resizes) for game in games)
    row("slowest resize", slowest, max(minimal.resizes), "ms", "200 ms")
    memory = max(game.megabytes for game in games)
    row("memory at the end of a long game", memory, minimal.megabytes, "MB", "2 ×")
    row("processor with the hourglass running", share, idle, "%", "5 %")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
