"""Careers in the real app."""

import pytest

from expedition.career import store
from expedition.career.club import Club
from expedition.engine.phases import Phase
from expedition.tui.screens.club import ClubScene
from expedition.tui.screens.play import Play
from expedition.tui.screens.reader import Reader
from expedition.tui.screens.title import Title
from tests.support.careers import expedition, set_out
from tests.support.hosting import begun, play
from tests.support.screen import sitting


def asked(player):
    return isinstance(player.app.screen, ClubScene) and player.app.screen.asking


@pytest.mark.slow
async def test_enter_alone_goes_from_the_title_into_a_career(tmp_path):
    async with sitting(tmp_path) as player:
        await player.press("enter", "enter")
        if not asked(player):  # three long terms leave the question a page of its own
            await player.press("enter")
        await player.press("enter")
        assert isinstance(player.app.screen, Play)
    assert store.stores(tmp_path)[0].campaign(1).exists()


@pytest.mark.parametrize("size", [(80, 24), (40, 24)])
async def test_the_club_is_all_read_before_it_asks_and_esc_lets_the_career_go(folder, size):
    async with sitting(folder, size=size) as player:
        await player.press("e", "enter", "enter")
        pages = [await player.text()]
        while not asked(player):
            await player.press("1", "enter")
            pages.append(await player.text())
        read = {word for page in pages for word in page.split()}
        assert {word for each in player.app.screen.passages for word in each.text.split()} <= read
        assert "Which commission" in pages[-1]
        await player.press("tab")
        assert "Your career" in await player.text()
        await player.press("enter")
        assert asked(player)
        await player.press("escape", "escape")
        assert isinstance(player.app.screen, Title)
        Club.open(folder, "ada").close()


async def test_a_finished_campaign_offers_to_begin_a_career(folder):
    async with sitting(folder) as player:
        await player.press("p", "enter", "c")
        assert isinstance(player.app.screen, ClubScene)
        await player.press("escape")
    assert len(store.find(folder, "ada-1").read().expeditions) == 1


async def test_the_offer_follows_the_paper_of_a_campaign_that_has_just_ended(tmp_path):
    host = begun(tmp_path)
    play(host, until=lambda prompt: prompt.kind is Phase.LAST_TOAST)
    assert host.close().text.startswith("Saved.")
    async with sitting(tmp_path) as player:
        await player.press("c")
        await player.until(lambda each: isinstance(each.app.screen, Reader))
        await player.press("escape")
        assert "A seat on the Committee?" in await player.text()
        await player.press("c")
        assert isinstance(player.app.screen, ClubScene)
        await player.press("escape")
    assert len(store.stores(tmp_path)[0].read().expeditions) == 1


@pytest.mark.slow
async def test_an_ending_leads_through_the_election_and_the_club_to_the_next(club):
    expedition(club, 2)
    host = set_out(club, 3)
    play(host, until=lambda prompt: prompt.kind is Phase.LAST_TOAST)
    host.close()
    club.close()
    async with sitting(club.folder) as player:
        await player.press("c")
        await player.until(asked)
        await player.until(lambda each: isinstance(each.app.screen, Play))
    career = store.find(club.folder, "ada").read()
    assert (len(career.expeditions), career.season) == (3, 2)
    assert store.find(club.folder, "ada").campaign(4).exists()


async def test_a_career_is_renamed_and_deleted(folder):
    async with sitting(folder) as player:
        await player.press("e", "enter", "r", "x", "enter")
        assert [each.id for each in store.stores(folder)] == ["adax"]
        await player.press("enter", "d", "y")
        assert "moved aside" in await player.text()
    assert store.stores(folder) == []
