"""The game in a real terminal that misbehaves."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from itertools import product

import psutil
import pytest

from expedition.host.loading import load
from tests.support.commands import EXPEDITION
from tests.tui.terminal.test_keyboard import COMMIT, RIVER
from tests.tui.test_terminal import AWAY, HALF_TYPED, assert_sound, resume, start_writing
from tests.tui.test_terminal import save as save

pytest.importorskip("termios", reason="This platform has no pseudo-terminals.")
from tests.support.terminal import CTRL_C, CTRL_Z, ENTER, Terminal

pytestmark = pytest.mark.slow

PASSPHRASE = "time, gentlemen"
OLD_MOUSE_AT_COLUMN_101 = b"\x1b[MC\x85\x22"


def kiosk(saves):
    return ["demo", "--kiosk", "--passphrase", PASSPHRASE, "--saves", saves]


def test_stray_bytes_old_mice_and_input_methods_all_leave_the_right_words(save):
    with Terminal(resume(save), columns=120) as terminal:
        start_writing(terminal)
        terminal.type(b"\xe9")
        terminal.wait_for(HALF_TYPED + "é")
        terminal.type(OLD_MOUSE_AT_COLUMN_101 + b"\x1b[0;;9999999u" + COMMIT + b"!?")
        terminal.wait_for("!?")
        terminal.type(CTRL_C)
        assert terminal.wait_for_exit() == 0
    assert load(save).draft.words == f"{HALF_TYPED}é{RIVER}!?"


def test_no_stray_byte_closes_a_kiosk(tmp_path):
    with Terminal([*EXPEDITION, *kiosk(tmp_path)], columns=120) as terminal:
        terminal.wait_for("TO PLAY")
        terminal.type(OLD_MOUSE_AT_COLUMN_101 + bytes(range(128, 256)))
        terminal.wait_until(lambda: not terminal.display.shows("H O N O U R"))
        assert terminal.process.poll() is None
        terminal.type(PASSPHRASE)
        assert terminal.wait_for_exit() == 0
    assert not (tmp_path / "kiosk/kiosk.log").exists()


@pytest.mark.parametrize(
    ("broken", "log"),
    [
        ("app.TerminalApp.on_mount", "crash.log"),  # which a kiosk would log and outlive
        *product(
            ["keyboard.Keyboard.feed", "posix.PosixDriver.run_input_thread"],
            ["crash.log", "kiosk/kiosk.log"],
        ),
    ],
)
def test_a_crash_is_logged_and_exits_with_1(tmp_path, broken, log):
    program = (
        "from expedition.cli import main;"
        "from expedition.tui.terminal import app, keyboard, posix;"
        f"{broken} = lambda *_: 1 / 0; main()"
    )
    words = kiosk(tmp_path) if "kiosk" in log else ["--saves", tmp_path]
    with Terminal(
        [sys.executable, "-c", program, *words], env={"EXPEDITION_DEBUG": ""}
    ) as terminal:
        terminal.type(ENTER)
        assert terminal.wait_for_exit() == 1
        assert terminal.display.shows("Error:") and not terminal.display.shows("Traceback")
        assert_sound(terminal)
    assert "ERROR" in (tmp_path / log).read_text()


def test_an_app_that_stops_without_a_word_has_crashed_too(tmp_path):
    program = (
        "import asyncio; from expedition.cli import main; from expedition.tui.terminal import app;"
        "stop = lambda *_: asyncio.current_task().cancel();"
        "app.TerminalApp.on_mount = lambda self: self.call_later(stop); main()"
    )
    with Terminal([sys.executable, "-c", program, "--saves", tmp_path]) as terminal:
        assert terminal.wait_for_exit() == 1
    assert "RuntimeError" in (tmp_path / "crash.log").read_text()


@pytest.mark.parametrize("signalled", [True, False])
@pytest.mark.parametrize("reads", [1, 5, 20])
def test_closing_the_terminal_while_text_is_appearing_saves_and_exits(tmp_path, reads, signalled):
    game = [*EXPEDITION, "play", "--save", "night", "--saves", str(tmp_path)]
    # The shell is the one to be told of the hang-up, and it passes nothing on.
    deaf = ["sh", "-c", f"trap '' HUP; {shlex.join(game)}; exit $?"]
    with Terminal(game if signalled else deaf, columns=200, rows=60) as terminal:
        terminal.wait_for("Who are you?")
        terminal.type(ENTER)
        terminal.wait_until((tmp_path / "night.json").exists)
        for _ in range(reads):
            terminal.read(1)
        terminal.hang_up()
        assert terminal.wait_for_exit() == 0
    assert load(tmp_path / "night.json").story
    assert not (tmp_path / "crash.log").exists()


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1", "ascii"])
def test_a_terminal_without_unicode_is_drawn_on_in_ascii(save, encoding):
    with Terminal(resume(save), env={"PYTHONIOENCODING": encoding}) as terminal:
        start_writing(terminal)
        terminal.type("川!")
        terminal.wait_for(HALF_TYPED + "??!")
        assert terminal.display.text.isascii() and "\\u" not in terminal.display.text
        assert terminal.display.shows("-----")
        terminal.type(CTRL_C)
        assert terminal.wait_for_exit() == 0
    assert load(save).draft.words == HALF_TYPED + "川!"


def test_a_latin_1_locale_is_drawn_on_in_ascii_and_read_in_latin_1(save, tmp_path):
    compiling = ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / "latin"]
    if not shutil.which("localedef") or subprocess.run(compiling, capture_output=True).returncode:
        pytest.skip("A Latin-1 locale can't be built here.")
    with Terminal(resume(save), env={"LOCPATH": str(tmp_path), "LC_ALL": "latin"}) as terminal:
        start_writing(terminal)
        assert terminal.display.shows("-----") and "\\u" not in terminal.display.text
        terminal.type("Ã©!?".encode("latin-1"))  # which would also do as UTF-8
        terminal.wait_for("!?")
        terminal.type(CTRL_C)
        assert terminal.wait_for_exit() == 0
    assert load(save).draft.words == HALF_TYPED + "Ã©!?"


@pytest.mark.parametrize("stop", ["ctrl+z", "SIGTSTP"])
def test_stopping_it_under_make_gives_a_prompt_and_costs_no_sand(save, stop):
    makefile = save.with_name("Makefile")
    makefile.write_text(f"play:\n\t@{shlex.join(resume(save))}\n")
    with Terminal(["sh", "-i"], env={"PS1": "ready> "}) as terminal:
        terminal.wait_for("ready>")
        terminal.type(f"make -f {makefile} play{ENTER}")
        start_writing(terminal)
        game = psutil.Process(terminal.process.pid).children(recursive=True)[-1]
        if stop == "ctrl+z":
            terminal.type(CTRL_Z)
        else:
            os.kill(game.pid, signal.SIGTSTP)
        terminal.wait_for("Stopped")
        assert_sound(terminal)
        spent = load(save).draft.seconds
        terminal.type(f"bg; echo $((6 * 7))nd{ENTER}")
        terminal.wait_for("42nd")
        time.sleep(AWAY)
        back = time.monotonic()
        terminal.type("fg" + ENTER)
        terminal.wait_until(lambda: not terminal.display.shows("42nd"))
        terminal.type("ich")
        terminal.wait_for(HALF_TYPED + "ich")
        terminal.type(CTRL_C)
        terminal.wait_for("expedition resume night")
        assert load(save).draft.seconds - spent <= time.monotonic() - back


def test_ctrl_z_with_no_shell_to_go_to_does_not_freeze_the_game(save):
    with Terminal(resume(save)) as terminal:
        start_writing(terminal)
        terminal.type(CTRL_Z)
        terminal.wait_until(lambda: load(save).draft.words == HALF_TYPED)
        terminal.settle(0.3)
        terminal.wait_until(lambda: not terminal.display.is_sound)
        terminal.type("ich")
        terminal.wait_for(HALF_TYPED + "ich")
