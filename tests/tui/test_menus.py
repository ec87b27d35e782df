"""The title screen's ways on: making a member, past expeditions, and settings."""

from expedition.content.terms import Pool, Pronouns, Theme
from expedition.engine.phases import Phase
from expedition.storage import saves
from expedition.storage.settings import load_settings
from expedition.tui.screens.title import Title
from tests.support.hosting import saved
from tests.support.screen import plan, sitting, telling


async def test_a_member_is_built_in_four_screens_with_esc_stepping_back(tmp_path):
    async with sitting(tmp_path, plan(sheets=())) as player:
        await player.press("b", "enter")
        assert "from 1 to 60 characters" in await player.text()
        await player.type("Zoë")
        await player.press("enter", "escape")
        assert "Zoë" in await player.text()
        await player.press("enter")
        for typed, complaint in [("4/4/2/2", "tied"), ("9/1/1/0", "at least 1"), ("5/3/2/3", "12")]:
            await player.type(typed)
            await player.press("enter")
            assert complaint in await player.text()
            await player.press("ctrl+u")
        await player.type("2 6 2 2")
        await player.press("enter", "2", "4", "t")
        await player.type("Bites")
        await player.press("enter", "4", "escape", "1", "1", "1")
        assert "Bites" in await player.text()
        await player.press("1", "enter")
        member = player.app.screen.sitting.view.members[0]
    assert (member.name, member.pronouns) == ("Zoë", Pronouns.SHE)
    assert list(member.pools.values()) == [2, 6, 2, 2, 3, 1]
    assert member.descriptors[Pool.DARING].words == "Bites"
    assert set(member.descriptors[Pool.DARING].themes) == {
        Theme.HEIGHTS,
        Theme.WATER,
        Theme.DARKNESS,
    }


async def test_the_table_is_chosen_from_the_title_screen(tmp_path):
    async with sitting(tmp_path) as player:
        await player.press("n", "4", "5", "5", "2", "6", "3", "8", "d", "7", "3")
        await player.press("8", "2", "1", "1", "1")
        host = player.app.screen.sitting
    assert [member.person for member in host.view.members] == [True, True, False, False, False]
    assert [member.id for member in host.view.members[2:4]] == ["coker", "daruwalla"]
    assert (host.table.manner.skill, host.view.ruleset.name) == ("master", "draft")


async def test_a_first_draft_game_opens_with_an_election_tale_that_can_be_skipped(tmp_path):
    for kind in (Phase.ELECTION, Phase.DRINK):
        async with sitting(tmp_path) as player:
            await player.press("n", "8", "2", "1", "1")
            await player.until(lambda s: s.prompt is not None)
            assert player.prompt.kind is kind
            await player.press("x")
            await player.until_asked(Phase.DRINK)
            await player.pilot.press("ctrl+q")


async def test_a_campaign_is_renamed_and_deleted_only_when_confirmed(tmp_path):
    saved(tmp_path, "trip")
    async with sitting(tmp_path) as player:
        await player.press("p")
        assert "Saved as trip" in await player.text()
        await player.press("1", "r", "ctrl+u")
        await player.type("../Grand Tour")
        await player.press("enter")
        assert [listing.id for listing in saves.listings(tmp_path)] == ["grand-tour"]
        await player.press("1", "d", "enter")
        assert len(saves.listings(tmp_path)) == 1
        await player.press("1", "d", "y", "enter")
        assert saves.listings(tmp_path) == []
        assert isinstance(player.app.screen, Title)


async def test_a_damaged_campaign_is_named_and_its_backup_offered(tmp_path):
    path = saved(tmp_path, "trip")
    damaged = path.read_bytes()[:500]
    path.unlink()
    path.write_bytes(damaged)
    async with sitting(tmp_path) as player:
        await player.press("p", "1", "1")
        assert "cut off" in await player.text()
        await player.press("1")
        assert player.app.screen.table.autosave.path.name == "trip-recovered.json"
    assert path.read_bytes() == damaged


async def test_settings_change_mid_campaign_and_are_kept(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        await telling(player)
        await player.press("escape", "v", "1", "4", "6", "escape")
        assert player.app.screen.sitting.hourglass.stopwatch.rate == 1
        assert player.app.screen.table.running.narrator.detail.name == "FULL"
        assert player.app.theme == "light"
    settings, problems = load_settings(tmp_path)
    assert (settings.clock, settings.talk, settings.theme, problems) == (
        "real",
        "full",
        "light",
        [],
    )


async def test_ascii_only_draws_nothing_else(tmp_path):
    async with sitting(tmp_path, ascii=True, size=(120, 40)) as player:
        pages = [await player.text()]
        await player.press("g", "1")
        while not isinstance(player.app.screen, Title):
            pages.append(await player.text())
            await player.press("enter")
    assert len(pages) > 15
    assert {character for page in pages for character in page if not character.isascii()} == set()
