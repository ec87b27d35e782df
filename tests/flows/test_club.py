"""Nothing in a career is decided unasked, and nothing typed there is lost."""

import pytest

from expedition.career import store
from expedition.tui.screens.ask import Write
from tests.support.careers import expedition, founded, settle
from tests.support.commands import run
from tests.support.screen import sitting


@pytest.fixture
def at_the_hustings(tmp_path):
    club = founded(tmp_path)
    while not (club.question and club.question.kind == "ballot"):
        expedition(club, len(club.career.expeditions) + 1)
        settle(club, until="ballot")
    club.close()
    return tmp_path


@pytest.mark.parametrize("mode", ["--jsonl", "--plain"])
def test_with_no_input_no_election_is_held(at_the_hustings, mode):
    before = store.find(at_the_hustings, "ada").read()
    result = run("play", "--career", "ada", mode, "--saves", at_the_hustings)
    assert (result.code, "stand for" in result.out) == (0, True)
    assert store.find(at_the_hustings, "ada").read() == before


async def test_an_address_outlives_esc_and_ctrl_c(at_the_hustings):
    async def rising_to_speak(player):
        await player.press("e", "enter", "enter")
        await player.until(lambda each: isinstance(each.app.screen, Write))

    async with sitting(at_the_hustings) as player:
        await rising_to_speak(player)
        await player.type("Friends")
        await player.press("escape", "enter")
        await player.type(", members")
        await player.pilot.press("ctrl+c")
    async with sitting(at_the_hustings) as player:
        await rising_to_speak(player)
        assert player.app.screen.editor.text == "Friends, members"
        await player.press("enter")
    career = store.find(at_the_hustings, "ada").read()
    assert career.draft is None
    assert any("Friends, members" in passage.text for passage in career.told)
