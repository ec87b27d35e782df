"""What must always be on the screen: the peril, every price, and text that has not been read."""

import pytest

from expedition.content.catalog import find_scenario
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Length, Rules
from expedition.flows.lookups import LOOKUPS
from expedition.host import affairs
from expedition.host.news import Beat
from expedition.narration.paragraph import Paragraph, Style
from tests.support.hosting import begun, play
from tests.support.screen import deciding, offering, plan, sitting


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("size", [(40, 24), (80, 24), (120, 30), (180, 50)])
async def test_the_peril_and_whom_it_would_censure_are_always_shown(tmp_path, size):
    host, blamed = begun(tmp_path, write=False, length=Length.STANDARD), 0
    play(host, until=lambda prompt: prompt.view.at >= 4)
    async with sitting(tmp_path, host=host, size=size) as player:
        screen = player.app.screen
        for _ in range(12):
            view, top = screen.room.board.view, await player.text()
            assert affairs.gauge(view.peril).replace(" of ", "/") in top
            assert view.peril.name[:3] in top
            assert ("censure: " in top) == bool(view.to_blame)
            blamed += bool(view.to_blame)
            await player.press("enter")
    assert blamed


def test_the_peril_is_in_the_status_and_the_map(tmp_path):
    host = begun(tmp_path, write=False)
    play(host, until=lambda prompt: prompt.kind is Phase.TELLING)
    for word in ("status", "map", "affairs"):
        assert f"{host.view.peril.name}: {affairs.gauge(host.view.peril)}." in " ".join(
            LOOKUPS[word](host)
        )


@pytest.mark.parametrize(
    "id", ["desert", *(pytest.param(id, marks=pytest.mark.slow) for id in ("jungle", "voyage"))]
)
async def test_every_option_shows_its_whole_price_at_80_by_24(tmp_path, id):
    priced, game = 0, plan(scenario=find_scenario(id), length=Length.STANDARD)
    async with sitting(tmp_path, game, write=False) as player:
        screen = player.app.screen
        while not screen.playing.is_over:
            if asked := screen.playing.in_hand:
                shown = await player.text()
                for option in asked.options:
                    assert squeezed(option.detail) in squeezed(shown), shown
                    priced += bool(option.detail)
            await player.press("enter")
    assert priced > 30


async def test_a_paragraph_taller_than_the_window_is_shown_a_page_at_a_time(tmp_path):
    words, read = [f"word{n}." for n in range(500)], set()
    async with deciding(tmp_path, offering(m.Tell)) as player:
        playing = player.app.screen.playing
        playing.take([Beat(Paragraph(Style.CHAIR, " ".join(words)), playing.sitting.view)])
        while True:
            read.update((await player.text()).split())
            if playing.asking:
                break
            await player.press("enter")
    assert set(words) <= read


async def test_t_opens_the_way_to_write_a_hazard(tmp_path):
    async with deciding(tmp_path, offering(m.Invent)) as player:
        await player.press("t", "enter", "enter")
        assert "What is the hazard called?" in await player.text()


@pytest.mark.parametrize("rules", Rules)
async def test_the_menu_is_short_and_small_talk_is_only_the_drafts(tmp_path, rules):
    async with sitting(tmp_path, plan(rules=rules), write=False) as player:
        await player.until(lambda each: each.prompt is not None)
        await player.press("+")
        assert player.app.screen.sitting.awaits("+") == (rules is Rules.DRAFT)
        await player.press("escape")
        assert len(player.app.screen.options) <= 9
        await player.press("l", "m")
        assert "The map" in await player.text()
