"""The editor takes a character to be what is seen as one."""

import pytest
from textual.app import App

from expedition.tui.widgets.editor import Editor


class Desk(App):
    def compose(self):
        yield Editor(100)


@pytest.mark.parametrize("seen", ["👍🏽", "🇫🇷", "❤️", "👩‍🔬", "q̇", "कि"])
async def test_one_key_passes_or_rubs_out_the_whole_of_a_character(seen):
    async with Desk().run_test() as pilot:
        editor = pilot.app.query_one(Editor)
        editor.open(f"a{seen * 3}")
        await pilot.press("backspace", "left", "left", "x", "delete", "right", "y", "right")
        assert editor.text == f"ax{seen}y"
