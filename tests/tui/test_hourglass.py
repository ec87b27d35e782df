"""Real time on the screen. The tests turn the stopwatch's hands themselves, and never wait."""

import pytest
from textual import events

from expedition.engine import tuning
from expedition.host.clock import Stopwatch
from expedition.storage import saves
from tests.support.hosting import reopened
from tests.support.screen import plan, sitting, telling


class Hands:
    now = 0.0

    def __call__(self):
        return self.now


async def at_the_glass(player):
    await telling(player)
    screen, hands = player.app.screen, Hands()
    screen.sitting.hourglass.stopwatch = Stopwatch(now=hands)
    screen.playing.redraw()
    return screen, hands


@pytest.mark.parametrize(
    ("clock", "thinking", "writing", "cost"),
    [
        ("turns", 100, 0, 30),
        ("real", 10, 0, 30),
        ("real", 50, 0, 50),
        ("real", 20, 90, 20 + round(90 * tuning.WRITING_RATE)),
        ("strict", 20, 90, 110),
    ],
)
async def test_a_piece_costs_its_price_or_its_time(tmp_path, clock, thinking, writing, cost):
    async with sitting(tmp_path, plan(), clock=clock) as player:
        screen, hands = await at_the_glass(player)
        hands.now += thinking
        await player.press("t")
        hands.now += writing
        await player.press("enter")
        assert screen.table.game.state.tale.sand == 180 - cost


@pytest.mark.parametrize("key", ["?", "p", "m", "escape"])
async def test_the_clock_stops_behind_help_and_menus(tmp_path, key):
    async with sitting(tmp_path, plan(), clock="strict") as player:
        screen, hands = await at_the_glass(player)
        await player.press(key)
        hands.now += 500
        await player.press("escape")
        hands.now += 5
        assert screen.sitting.hourglass.stopwatch.seconds == 5


async def test_a_small_window_pauses_and_loses_nothing(tmp_path):
    async with sitting(tmp_path, plan(), clock="strict") as player:
        screen, hands = await at_the_glass(player)
        await player.press("t")
        await player.type("half a thou")
        await player.pilot.resize_terminal(60, 20)
        assert "plain text" in " ".join((await player.text()).split())
        hands.now += 500
        await player.pilot.resize_terminal(130, 45)
        assert "half a thou" in await player.text()
        assert screen.sitting.hourglass.stopwatch.seconds == 0


async def test_the_sand_runs_out_by_itself(tmp_path):
    async with sitting(tmp_path, plan(), clock="real") as player:
        screen, hands = await at_the_glass(player)
        hands.now += 181
        screen.playing._tick()
        decisions = screen.table.game.state.decisions
        assert {"out of time", "stymied"} & {p.aside for p in screen.table.campaign.story[-40:]}
        screen.playing.deaf_until = float("inf")
        await player.press("enter", "enter", "enter")
        assert screen.table.game.state.decisions == decisions


async def test_the_end_of_the_sand_does_not_eat_a_draft(tmp_path):
    async with sitting(tmp_path, plan(), clock="strict") as player:
        screen, hands = await at_the_glass(player)
        await player.press("t")
        await player.type("I had just")
        hands.now += 200
        screen.playing._tick()
        await player.type(" 1 idea left")
        assert "The sand has run out" in await player.text()
        await player.press("enter")
    (late,) = (p for p in screen.table.campaign.story if p.aside == "too late")
    assert late.text.endswith("I had just 1 idea left")


async def test_quitting_keeps_the_draft_and_the_sand(tmp_path):
    async with sitting(tmp_path, plan(), clock="strict") as player:
        _, hands = await at_the_glass(player)
        hand = player.prompt.view.tale.hand
        await player.press("down", "t")
        player.app.post_message(events.Paste("two\nlines\x1b[31m"))
        await player.settle()
        hands.now += 42
        await player.pilot.press("ctrl+c")

    host = reopened(tmp_path, saves.find(tmp_path, None))
    async with sitting(tmp_path, host=host, clock="strict") as player:
        await player.until(lambda s: s.app.screen.writing)
        screen = player.app.screen
        assert screen.playing.editor.text == "two lines[31m"
        assert screen.playing.deciding.highlighted.move.tone == "flourish"
        assert player.prompt.view.tale.hand == hand
        assert screen.sitting.hourglass.stopwatch.seconds >= 42


async def test_the_pause_setting_holds_the_hourglass_until_a_key(tmp_path):
    async with sitting(tmp_path, plan(), clock="real", pause=True) as player:
        await telling(player)
        assert player.app.screen.sitting.hourglass.stopwatch.rate == 0
        await player.press("enter")
        assert player.app.screen.sitting.hourglass.stopwatch.rate == 1
        assert not player.prompt.view.tale.told
