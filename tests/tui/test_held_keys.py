"""A held key is known by the times of its repeats, so these are dated and not waited for."""

import pytest

from expedition.tui.hotkeys import key_event
from tests.support.screen import UNHURRIED, a_long_tale, deciding

REPEATS = [0.03] * 15


@pytest.mark.parametrize(
    "gaps",
    [REPEATS, [0.5, *REPEATS], [0.5, *REPEATS, 0.2, *REPEATS]],
    ids=["at once", "after a delay", "with a hole"],
)
async def test_a_held_enter_stops_at_the_next_decision(tmp_path, gaps):
    async with deciding(tmp_path, a_long_tale) as player:
        state = player.app.screen.table.game.state
        before = len(state.minutes)
        for gap in (UNHURRIED, *gaps):
            player.send(key_event("enter"), after=gap)
        await player.settle(again=4)
        said = [entry for entry in state.minutes[before:] if entry.author == 0]
        assert len(state.tale.told) == len(said) == 1
        assert player.prompt is not None
