"""The game as a real process in a real terminal: leaving it, however abruptly, loses nothing."""

import shlex
import signal
import time

import pytest

from expedition.engine.phases import Phase
from expedition.host.loading import load
from tests.support.commands import EXPEDITION
from tests.support.hosting import begun

pytest.importorskip("termios", reason="This platform has no pseudo-terminals.")
from tests.support.terminal import CTRL_C, CTRL_Z, ENTER, Terminal

pytestmark = pytest.mark.slow

HALF_TYPED = "seized the nearest ostr"
THINKING = 1.0
AWAY = 4.0
LEAVINGS = {
    "ctrl+c": lambda terminal: terminal.type(CTRL_C),
    "SIGINT": lambda terminal: terminal.process.send_signal(signal.SIGINT),
    "SIGTERM": lambda terminal: terminal.process.send_signal(signal.SIGTERM),
    "SIGHUP": lambda terminal: terminal.process.send_signal(signal.SIGHUP),
}


@pytest.fixture
def save(tmp_path):
    """A campaign at the player's first telling, on a clock that counts every second."""
    (tmp_path / "settings.toml").write_text('text_speed = "instant"\nclock = "strict"\n')
    host = begun(tmp_path, "night")
    while host.prompt.kind is not Phase.TELLING or not host.prompt.view.tale.sand:
        host.answer(host.prompt.default)
    host.close()
    return tmp_path / "night.json"


def resume(save):
    return [*EXPEDITION, "resume", save.stem, "--saves", str(save.parent)]


def turn_the_hourglass(terminal):
    terminal.wait_until(
        lambda: terminal.display.shows("read on") or terminal.display.shows("on its side")
    )
    while not terminal.display.shows("on its side"):
        terminal.type(ENTER)
        terminal.settle(1)
    terminal.type(ENTER)


def start_writing(terminal):
    turn_the_hourglass(terminal)
    terminal.wait_for("own words")
    terminal.type("t" + HALF_TYPED)
    terminal.wait_for(HALF_TYPED)


def assert_sound(terminal):
    assert terminal.display.is_sound, terminal.display.private_modes
    assert terminal.settings == terminal.first_settings


def assert_all_kept(save, before):
    campaign = load(save)
    assert campaign.draft.words == HALF_TYPED
    assert campaign.draft.seconds >= THINKING
    assert (campaign.state, campaign.story) == (before.state, before.story)


@pytest.mark.parametrize("leaving", LEAVINGS)
def test_leaving_mid_word_keeps_everything_and_restores_the_terminal(save, leaving):
    before = load(save)
    with Terminal(resume(save)) as terminal:
        start_writing(terminal)
        assert not terminal.display.is_sound
        time.sleep(THINKING)
        LEAVINGS[leaving](terminal)
        assert terminal.wait_for_exit() == 0
        assert_sound(terminal)
        assert terminal.display.shows("expedition resume night")
    assert_all_kept(save, before)


def test_closing_the_window_keeps_everything_and_the_draft_comes_back(save):
    before = load(save)
    with Terminal(resume(save)) as terminal:
        start_writing(terminal)
        time.sleep(THINKING)
        terminal.hang_up()
        terminal.wait_for_exit()
    assert_all_kept(save, before)
    with Terminal(resume(save)) as terminal:
        turn_the_hourglass(terminal)
        terminal.wait_for(HALF_TYPED)


def test_a_terminal_that_goes_without_a_signal_still_ends_the_game(save):
    before = load(save)
    # The shell is the one to be told of the hang-up, and it passes nothing on.
    with Terminal(["sh", "-c", f"trap : HUP; {shlex.join(resume(save))}; exit"]) as terminal:
        start_writing(terminal)
        time.sleep(THINKING)
        terminal.hang_up()
        terminal.wait_for_exit()
    assert_all_kept(save, before)


def test_ctrl_z_gives_the_shell_back_and_stops_the_clock(save):
    with Terminal(["sh", "-i"], env={"PS1": "ready> "}) as terminal:
        terminal.wait_for("ready>")
        terminal.type(shlex.join(resume(save)) + ENTER)
        start_writing(terminal)
        terminal.type(CTRL_Z)
        terminal.wait_for("Stopped")
        assert_sound(terminal)
        spent = load(save).draft.seconds
        time.sleep(AWAY)
        back = time.monotonic()
        terminal.type("fg" + ENTER)
        terminal.wait_until(lambda: not terminal.display.shows("Stopped"))
        terminal.type("ich")
        terminal.wait_for(HALF_TYPED + "ich")
        time.sleep(THINKING)
        terminal.type(CTRL_C)
        terminal.wait_for("expedition resume night")
        assert THINKING <= load(save).draft.seconds - spent <= time.monotonic() - back


def test_a_paste_arrives_as_text_and_chooses_nothing(save):
    before = load(save)
    with Terminal(resume(save)) as terminal:
        start_writing(terminal)
        terminal.paste("ich [/] by the\rneck, 1 é\r")
        terminal.wait_for("ostrich [/] by the neck, 1 é")
        terminal.type(CTRL_C)
        terminal.wait_for_exit()
    after = load(save)
    assert after.draft.words.strip() == f"{HALF_TYPED}ich [/] by the neck, 1 é"
    assert after.state == before.state


def test_a_small_window_pauses_the_clock_and_loses_nothing(save):
    with Terminal(resume(save)) as terminal:
        terminal.wait_until(lambda: terminal.display.text.strip())
        began = time.monotonic()
        start_writing(terminal)
        terminal.resize(60, 20)
        terminal.wait_for("Paused")
        time.sleep(AWAY)
        terminal.resize(80, 24)
        terminal.wait_for(HALF_TYPED)
        terminal.type(CTRL_C)
        terminal.wait_for_exit()
    assert 0 < load(save).draft.seconds <= time.monotonic() - began - AWAY


def test_p_in_a_small_window_carries_the_game_on_in_plain_mode(save):
    before = load(save)
    with Terminal(resume(save)) as terminal:
        start_writing(terminal)
        terminal.resize(60, 20)
        terminal.wait_for("Paused")
        terminal.type("p")
        terminal.wait_for("(default)")
        assert terminal.display.is_sound
        terminal.type(ENTER)
        terminal.wait_until(lambda: len(load(save).story) > len(before.story))
        terminal.type("quit" + ENTER)
        assert terminal.wait_for_exit() == 0
        assert terminal.display.shows("expedition resume night")
        assert_sound(terminal)
