"""The whole game in 40 columns by 30 rows."""

import pytest
from textual.content import Content

from expedition.tui.screens.reader import Reader
from expedition.tui.typesetting import wrapped
from tests.support.hosting import jungle
from tests.support.screen import plan, sitting, telling

PHONE = (40, 30)


@pytest.mark.slow
async def test_a_game_is_played_by_touch_with_every_question_whole_and_nothing_unread(tmp_path):
    async with sitting(tmp_path, plan(members=5), size=PHONE, write=False) as player:
        screen, pages = player.app.screen, []
        while player.app.screen is screen:
            pages.append("".join((await player.text()).split()))
            if player.prompt:
                chosen = screen.playing.deciding.options[screen.playing.deciding.cursor]
                wanted = (screen.playing.deciding.heading, chosen.text, chosen.detail, "menu")
                assert [w for w in wanted if "".join(w.split()) not in pages[-1]] == []
                assert screen.room.story.size.height >= 3
            await player.click("▸" if player.prompt else "Enter")
        assert isinstance(player.app.screen, Reader)
    told = ["".join(p.text.split()) for p in screen.sitting.records.story() if p.is_story]
    assert [text for text in told if not any(text in page for page in pages)] == []


@pytest.mark.slow
async def test_no_page_is_wider_than_the_window(tmp_path):
    async with sitting(tmp_path, plan(), size=PHONE) as player:
        await telling(player)
        for key in "ymslnr?":
            await player.press(key)
            await player.text()
            scroll = player.app.screen.scroll
            assert max(line.rstrip().cell_length for line in scroll.lines) <= scroll.size.width, key
            await player.press("escape")


@pytest.mark.parametrize("width", [4, 17, 37, 65])
def test_the_quick_wrapping_loses_no_letter_and_fills_its_lines(width):
    for text in (jungle().blurb, "x" * 100 + " and a bit", "a  b " * 30):
        lines = [line.plain for line in wrapped(Content(text), width)]
        assert "".join("".join(lines).split()) == "".join(text.split())
        assert max(map(len, lines)) <= width
        assert len(lines) <= len(Content(text).wrap(width))
