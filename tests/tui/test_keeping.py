"""Taking a choice back, copying the story, and not leaving while play is unsaved."""

import errno

import pytest
from textual import events

from expedition.engine.phases import Phase
from expedition.engine.terms import Rules
from expedition.host.loading import load
from expedition.storage import saves
from expedition.tui.screens.ask import LeaveUnsaved
from expedition.tui.screens.reader import Reader
from tests.support.hosting import begun, play
from tests.support.screen import plan, sitting, telling
from tests.support.waiting import eventually


@pytest.fixture
def fill_the_disk(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(saves, "write", full)


async def test_z_takes_back_a_choice_with_its_words(tmp_path):
    async with sitting(tmp_path, plan(rules=Rules.DRAFT)) as player:
        await player.until_asked(Phase.DRINK)
        await player.press("t")
        await player.type("warm gni")
        await player.press("enter", "z")
        assert player.prompt.kind is Phase.DRINK
        assert "warm gni" not in await player.text()
        await player.press("t", "backspace", "backspace", "i", "n", "enter")
        assert player.app.playing.sitting.view.members[0].drink == "warm gin"


async def test_z_says_why_a_roll_cannot_be_taken_back(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        await telling(player)
        prompt = player.prompt
        await player.press("z")
        assert player.prompt is prompt
        assert len(player.app._notifications) == 1


async def test_a_move_is_saved_with_no_other_key_pressed(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        await player.until_asked(Phase.LEGEND)
        await player.press("enter")
        path, decisions = saves.find(tmp_path, None), player.app.playing.table.game.state.decisions
        await eventually(lambda: load(path).state.decisions == decisions)


async def test_unsaved_play_is_said_to_be_and_leaving_asks(tmp_path, fill_the_disk, monkeypatch):
    async with sitting(tmp_path, plan()) as player:
        await player.until_asked(Phase.LEGEND)
        fill_the_disk()
        await player.press("enter")
        await eventually(lambda: player.app.playing.table.trouble)
        await player.press("enter")
        assert "NOT SAVED" in await player.text()
        for key in ("q", "ctrl+c"):
            await player.press(key)
            assert isinstance(player.app.screen, LeaveUnsaved)
            await player.press("enter")
        decisions = player.app.playing.table.game.state.decisions
        monkeypatch.undo()
        await player.press("q")
    assert load(saves.find(tmp_path, None)).state.decisions == decisions
    assert not player.app.return_code


async def test_leaving_unsaved_play_all_the_same_is_a_failure(tmp_path, fill_the_disk):
    async with sitting(tmp_path, plan()) as player:
        fill_the_disk()
        await player.press("ctrl+c", "ctrl+c")
    assert player.app.dialogue.exit_code == 1
    assert "could not be saved" in player.app.dialogue.farewell


@pytest.mark.slow
async def test_an_ending_is_saved_once_there_is_room(tmp_path, fill_the_disk, monkeypatch):
    host = begun(tmp_path, "night")
    fill_the_disk()
    play(host)
    async with sitting(tmp_path, host=host) as player:
        await player.until(lambda s: isinstance(s.app.screen, Reader))
        assert "NOT SAVED" in await player.text()
        await player.press("enter")
        assert isinstance(player.app.screen, LeaveUnsaved)
        await player.press("enter")
        monkeypatch.undo()
        await player.press("enter")
    assert saves.listings(tmp_path)[0].summary.finished


async def test_dragging_over_the_story_copies_it_and_turns_no_page(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        rows = (await player.text()).splitlines()
        y = next(y for y, row in enumerate(rows) if "The Chair" in row and rows[y + 1][3] == " ")
        shown = list(player.app.playing.room.story.paragraphs)
        await player.mouse(events.MouseDown, 14, y, after=2)
        await player.mouse(events.MouseMove, 20, y + 1)
        await player.mouse(events.MouseUp, 20, y + 1)
        assert player.app.clipboard == f"{rows[y][14:]} {rows[y + 1][14:21]}".strip()
        await player.press("ctrl+c")
        assert player.app.playing.room.story.paragraphs == shown
