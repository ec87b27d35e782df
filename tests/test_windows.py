"""What only Windows does. `test_wine.py` runs these elsewhere."""

import json
import subprocess
import sys
import threading

import pytest

from expedition.host.loading import load
from expedition.storage import saves
from expedition.storage.files import backup_of
from tests.support.careers import founded
from tests.support.commands import QUICK, run_apart
from tests.support.hosting import begun

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only Windows does this")


def held_for_a_moment(path):
    """As a sync tool or a virus scanner holds it."""
    threading.Timer(0.3, path.open("rb").close).start()


@pytest.mark.parametrize("held", ["trip.json", "trip.json.bak"])
def test_a_save_or_backup_held_open_for_a_moment_is_waited_for(tmp_path, held):
    host = begun(tmp_path, "trip")
    host.save()
    host.answer(host.prompt.default)
    held_for_a_moment(tmp_path / held)
    host.answer(host.prompt.default)
    host.save()
    assert (host.autosave.failure, load(tmp_path / "trip.json")) == ("", host.campaign)
    host.close()
    held_for_a_moment(tmp_path / held)
    saves.delete(tmp_path / "trip.json")
    assert not list(tmp_path.glob("trip*"))


def test_a_save_held_for_long_is_written_once_it_is_let_go(tmp_path):
    host = begun(tmp_path, "trip")
    with (tmp_path / "trip.json").open("rb"):
        host.answer(host.prompt.default)
        assert "could not be saved" in host.autosave.failure
    host.close()
    assert load(tmp_path / "trip.json") == host.campaign
    assert not list(tmp_path.glob("*.expedition-tmp"))


@pytest.mark.parametrize("which", [lambda path: path, backup_of])
def test_a_career_held_open_for_a_moment_is_waited_for(tmp_path, which):
    club = founded(tmp_path)
    file = tmp_path / "careers" / "ada" / "career.json"
    before = file.read_bytes()
    held_for_a_moment(which(file))
    club.enter()
    club.close()
    assert file.read_bytes() != before


@pytest.mark.parametrize("name", ["Ca$$h", "%OS%", "*"])
def test_a_name_is_not_expanded(tmp_path, name):
    assert run_apart("play", *QUICK, "--name", name, "--saves", tmp_path).code == 0
    (listed,) = json.loads(run_apart("saves", "--json", "--saves", tmp_path).out)
    assert listed["member"] == name


def test_nul_is_no_terminal():
    script = "from expedition import cli; cli._prepare_streams(); "
    script += "from sys import *; exit(stdin.isatty() or stdout.isatty() or stdin.read() or 7)"
    nul = subprocess.DEVNULL
    assert subprocess.run([sys.executable, "-c", script], stdin=nul, stdout=nul).returncode == 7


def test_piped_errors_keep_their_script(tmp_path):
    assert "'ёж'" in run_apart("resume", "ёж", "--saves", tmp_path).err


TYPIST = r"""
import ctypes, msvcrt, os, sys, threading, time
from pathlib import Path

kernel32 = ctypes.windll.kernel32
sys.__stdin__ = open(os.open("CONIN$", os.O_RDWR))
sys.__stdout__ = open(os.open("CONOUT$", os.O_RDWR), "w", encoding="utf-8")
kernel32.SetStdHandle(-10, ctypes.c_void_p(msvcrt.get_osfhandle(sys.__stdin__.fileno())))

from textual.drivers import win32
from expedition.tui.terminal.app import TerminalApp
from expedition.storage.log import Log

def type_it():
    for units in ("a\ud83d", "\udc4d", "\x1b[1114112u", "\x1b2", "."):
        for unit in units:
            record = win32.INPUT_RECORD(EventType=1)
            key = record.Event.KeyEvent
            key.bKeyDown, key.wRepeatCount, key.uChar.UnicodeChar = True, 1, unit
            handle, count = win32.GetStdHandle(win32.STD_INPUT_HANDLE), ctypes.c_ulong()
            kernel32.WriteConsoleInputW(handle, ctypes.byref(record), 1, ctypes.byref(count))
        time.sleep(0.3)

class Listener(TerminalApp):
    heard = ""

    def on_mount(self):
        threading.Thread(target=type_it).start()
        self.set_timer(20, self.exit)

    def on_key(self, event):
        self.heard += "<esc>" if event.key == "escape" else event.character
        if event.character == ".":
            self.exit()

app = Listener(Log(Path(sys.argv[1] + ".log")))
app.run()
Path(sys.argv[1]).write_text(app.heard, encoding="utf-8")
"""


def test_the_keyboard_outlasts_half_an_emoji_and_an_impossible_key(tmp_path):
    command = [sys.executable, "-c", TYPIST, tmp_path / "heard"]
    # Which gives it a console of its own
    subprocess.run(command, creationflags=subprocess.CREATE_NO_WINDOW, check=True, timeout=90)
    assert (tmp_path / "heard").read_text(encoding="utf-8") == "a👍<esc>2."
