"""How loading grows with a scenario's size, and what it costs beside parsing the TOML alone.

Run: python benchmarks/loading.py
"""

import re
import shutil
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path

import tomli

from expedition.content.catalog import scenario_paths
from expedition.content.lines import parse_line
from expedition.content.loading import load_scenario, lounge

TIMES_LARGER = 10
REPEATS = 7


def enlarge(original: Path, folder: Path) -> None:
    """Copy a scenario, with its files of hazards repeated under new ids."""
    shutil.copytree(original, folder)
    for number, file in enumerate(sorted(original.rglob("*.toml"))):
        text = file.read_text(encoding="utf-8")
        if "[[legend]]" in text or "[[table]]" in text:
            continue
        for copy in range(1, TIMES_LARGER + 1):
            renamed = re.sub(r'(?m)^id = "', f'id = "copy-{copy}-', text)
            # Reworded too, so that no cache of parsed lines flatters the result.
            reworded = renamed.replace(" the ", f" the{copy} ").replace(" I ", f" I{copy} ")
            (folder / f"copy-{copy}-{number}.toml").write_text(reworded, encoding="utf-8")


def seconds(work: Callable[[], object]) -> float:
    runs = timeit.repeat(work, parse_line.cache_clear, time.process_time, REPEATS, number=1)
    return min(runs)


def measure(folder: Path) -> tuple[int, float]:
    files = list(folder.rglob("*.toml"))
    size = sum(file.stat().st_size for file in files)
    load = seconds(lambda: load_scenario(folder))
    parse = seconds(lambda: [tomli.loads(file.read_text(encoding="utf-8")) for file in files])
    print(f"{size // 1000:>6} KB  {load * 1000:6.0f} ms  {load / parse:4.1f} x tomli alone")
    return size, load


def main() -> None:
    lounge()
    original = next(iter(scenario_paths().values()))
    with tempfile.TemporaryDirectory() as scratch:
        enlarge(original, Path(scratch, "larger"))
        small_size, small_time = measure(original)
        large_size, large_time = measure(Path(scratch, "larger"))
    print(f"{large_size / small_size:.1f} x the size takes {large_time / small_time:.1f} x as long")


if __name__ == "__main__":
    main()
