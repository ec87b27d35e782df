"""The screen, as a player of other terminal games expects it to behave."""

import pytest

from expedition.tui.hotkeys import key_event
from expedition.tui.screens.play import Play
from tests.support.screen import plan, sitting, telling


async def test_j_and_k_move_in_a_menu_and_at_the_table(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        await telling(player)
        for opening in ([], ["p"]):
            await player.press(*opening, "home")
            screen = player.app.screen
            menu, places = (screen.menu if opening else screen.room.panel.menu), []
            for key in "jjk":
                await player.press(key)
                places.append(menu.cursor)
            assert places == [1, 2, 1]


@pytest.mark.parametrize(
    "sentence", ["I ran for it", "we ran", "quick, the map", "Suddenly it ate me", "The end", "up"]
)
async def test_a_sentence_typed_without_t_is_taken_as_words(tmp_path, sentence):
    async with sitting(tmp_path, plan()) as player:
        await telling(player)
        asked = player.prompt
        await player.type(sentence)
        await player.settle(again=4)
        assert isinstance(player.app.screen, Play)
        assert (player.prompt, player.app.screen.playing.editor.text) == (asked, sentence)


async def test_a_letter_that_does_nothing_shows_the_way_to_type(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        await telling(player)
        await player.press("é")
        assert ["press T" in each.message for each in player.app._notifications] == [True]


async def test_the_menu_gives_the_seed_and_its_command(tmp_path):
    planned = plan()
    async with sitting(tmp_path, planned) as player:
        await telling(player)
        await player.press("p")
        seed = planned.seed
        wanted = f"Seed {seed}. To replay it: expedition play --scenario jungle --seed {seed} "
        assert wanted in await player.words()


async def test_a_key_at_the_heels_of_esc_is_not_typed_into_the_editor(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        await telling(player)
        await player.press("t")
        await player.type("we ran")
        player.send(key_event("escape"))
        player.send(key_event("p"), after=0)
        await player.settle(again=8)
        assert "Paused" in await player.words()
        await player.press("escape", "t")
        assert player.app.screen.playing.editor.text == "we ran"
