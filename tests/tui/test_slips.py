"""Slips of the hand in a real terminal: none of them chooses anything, or loses any words."""

import time

import pytest

from expedition.host.loading import load
from tests.support.commands import EXPEDITION
from tests.support.screen import a_long_tale, stopped_at

pytest.importorskip("termios", reason="This platform has no pseudo-terminals.")
from tests.support.terminal import CTRL_C, ENTER, ESCAPE, Terminal

pytestmark = pytest.mark.slow

FOCUS_IN, FOCUS_OUT = "\x1b[I", "\x1b[O"
LEFT, RIGHT, DRAGGING = 0, 2, 32
A_BREATH = 1.2  # seconds, after which a key is not part of what went before


class Table(Terminal):
    """A game resumed at a first die, which can't end the tale."""

    def __init__(self, folder, speed="instant", clock="turns"):
        (folder / "settings.toml").write_text(f'text_speed = "{speed}"\nclock = "{clock}"\n')
        host = stopped_at(folder, a_long_tale, write=True)
        self.save, self._minutes = host.autosave.path, len(host.view.minutes)
        host.close()
        super().__init__([*EXPEDITION, "resume", self.save.stem, "--saves", folder])
        self.wait_for("Esc menu")
        while not self.display.shows("own words"):
            self.type(ENTER)
            self.pause()
        self.pause()

    def pause(self, seconds=A_BREATH):
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            self.read(left)

    def place_of(self, words):
        self.wait_for(words)
        rows = self.display.text.splitlines()
        y = max(y for y, row in enumerate(rows) if words in row)
        return rows[y].index(words), y

    def mouse(self, button, x, y, *, up=False):
        self.type(f"\x1b[<{button};{x + 1};{y + 1}{'m' if up else 'M'}")

    def click(self, x, y, button=LEFT):
        self.mouse(button, x, y)
        self.mouse(button, x, y, up=True)

    def leave(self):
        """The campaign as it was saved, and what the player has said since it was resumed."""
        self.pause()
        self.type(CTRL_C)
        assert self.wait_for_exit() == 0
        campaign = load(self.save)
        return campaign, [e.words for e in campaign.state.minutes[self._minutes :] if e.author == 0]


def test_a_double_click_chooses_once(tmp_path):
    with Table(tmp_path) as table:
        place = table.place_of("Plain")
        table.click(*place)
        table.pause(0.2)
        table.click(*place)
        assert len(table.leave()[1]) == 1


def test_a_drag_or_a_right_click_chooses_nothing(tmp_path):
    with Table(tmp_path) as table:
        x, y = table.place_of("Plain")
        table.click(x, y, RIGHT)
        table.pause()
        table.mouse(LEFT, x, y)
        table.mouse(DRAGGING, x + 20, y)
        table.mouse(LEFT, x + 20, y, up=True)
        assert table.leave()[1] == []


@pytest.mark.parametrize("gap", [0, 0.08])
def test_a_sentence_typed_on_past_enter_chooses_nothing_and_is_kept(tmp_path, gap):
    with Table(tmp_path) as table:
        for key in f"tI ran.{ENTER}quite far, 1 mile{ENTER}":
            table.type(key)
            table.pause(gap)
        campaign, said = table.leave()
    assert len(said) == 1 and said[0].endswith("I ran.")
    assert campaign.draft.words == "quite far, 1 mile"


def test_t_while_text_is_appearing_takes_what_follows_as_words(tmp_path):
    with Table(tmp_path, speed="slow") as table:
        table.type(f"{ENTER}tquit fussing")
        table.wait_for("quit fussing")
        campaign, said = table.leave()
    assert (len(said), campaign.draft.words) == (1, "quit fussing")


def test_a_huge_paste_is_refused_and_the_words_before_it_stay(tmp_path):
    with Table(tmp_path) as table:
        table.type("tI ran")
        table.wait_for("I ran")
        table.paste("x" * 10_000)
        table.wait_for("that has 10,005")
        table.type(" off")
        assert table.leave()[0].draft.words == "I ran off"


def test_an_input_method_writes_at_the_caret(tmp_path):
    words = "川を渡った"
    with Table(tmp_path) as table:
        table.type("tab\x1b[D")
        table.pause()
        cursor = table.display.cursor
        assert table.display.text.splitlines()[cursor.y][cursor.x - 1 : cursor.x + 1] == "ab"
        table.type(f"\x1b[0;;{':'.join(str(ord(letter)) for letter in words)}u")
        assert table.leave()[0].draft.words == f"a{words}b"


def test_a_cyrillic_layout_has_the_hotkeys_and_the_menu(tmp_path):
    with Table(tmp_path) as table:
        table.type("ь")  # where M is
        table.wait_for("the party is here")
        for words in ("own words", "Paused"):
            table.type(ESCAPE)
            table.wait_for(words)
        table.click(*table.place_of("Say it in your own words"))
        table.wait_for("say it")
        table.type("привет")
        assert table.leave()[0].draft.words == "привет"


def test_the_sand_stops_while_the_window_has_lost_the_focus(tmp_path):
    with Table(tmp_path, clock="strict") as table:
        table.type(FOCUS_OUT)
        table.pause()
        stopped = table.display.text
        table.pause(3)
        assert table.display.text == stopped
        table.type(FOCUS_IN)
        table.wait_until(lambda: table.display.text != stopped)
