"""Measure the demo on the real screen at 80x24, for a visitor who takes every default.

python -m benchmarks.demo [DEMOS_A_SCENARIO]
"""

import asyncio
import sys
import tempfile
from itertools import chain
from pathlib import Path
from statistics import median
from typing import NamedTuple

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.model import Scenario
from expedition.engine.phases import Phase
from expedition.host.demo import demo_plan
from expedition.tui.screens.play import Play
from tests.support.screen import sitting


class Demo(NamedTuple):
    keys: int
    words: int
    first_die: int  # keys pressed by the time that it is told
    lively: bool  # had an interruption, and aid or a wager
    stopped: bool  # the visitor was offered an interruption of their own


def words_in(text: str) -> int:
    return sum(any(character.isalnum() for character in word) for word in text.split())


def words_in_panel(screen: Play) -> int:
    shown = screen.room.panel.setting
    note = shown.note or (shown.rows.notes or [[]])[shown.cursor]
    return sum(words_in(line.plain) for line in chain(shown.top, *shown.rows.lines, note))


async def one_demo(scenario: Scenario, seed: int, folder: Path) -> Demo:
    """Words are the member list, every paragraph, every decision's panel, and the paper."""
    async with sitting(folder, demo_plan(scenario, seed), write=False) as visitor:
        words, first_die, asked = words_in(await visitor.text()), 0, set()
        await visitor.press("enter")
        screen = visitor.app.screen
        assert isinstance(screen, Play)
        while visitor.app.screen is screen:
            if visitor.prompt is not None:
                words += words_in_panel(screen)
                asked.add(visitor.prompt.kind)
                first_die = first_die or (visitor.keys + 1) * (Phase.ELECTION in asked)
            await visitor.press("enter")
        words += words_in(await visitor.text())
        words += sum(
            words_in(f"{p.text} {p.aside}") + p.is_story for p in screen.room.story.paragraphs
        )
    deeds = {deed.kind for deed in screen.table.campaign.memory.deeds}
    wagered = any(p.aside.startswith("stymied") for p in screen.room.story.paragraphs)
    lively = "interruption" in deeds and ("aid" in deeds or wagered)
    return Demo(visitor.keys, words, first_die, lively, Phase.INTERRUPTION in asked)


async def main(count: int) -> None:
    print("scenario  demos  median keys  median words  keys to first die  lively  may interrupt")
    with tempfile.TemporaryDirectory() as folder:
        for id in scenario_paths():
            scenario = find_scenario(id)
            demos = [await one_demo(scenario, seed, Path(folder)) for seed in range(count)]
            keys, words, first_die, lively, stopped = zip(*demos, strict=True)
            medians = f"{median(keys):12} {median(words):13}"
            shares = f"{sum(lively) / count:7.0%} {sum(stopped) / count:14.0%}"
            print(f"{id:9} {count:5} {medians} {max(first_die):18} {shares}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 40))
