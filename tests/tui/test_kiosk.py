import asyncio
import gc
import signal
import sys
import weakref
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date

import pytest
from click.testing import CliRunner
from textual import events

from expedition.cli import expedition
from expedition.engine.phases import Phase
from expedition.flows.booth import Programme, checked_initials
from expedition.host.demo import shipped_scenario
from expedition.host.table import Table
from expedition.storage import log
from expedition.storage.roll import Honour, Roll
from expedition.storage.settings import Settings, save_settings
from expedition.tui.kiosk import afterwards
from expedition.tui.kiosk.app import _SETTLING, KioskApp
from expedition.tui.kiosk.booth import Booth, Passphrase
from expedition.tui.kiosk.honours import RollOfHonour
from expedition.tui.kiosk.screens import Exhibition, Notice, StillThere
from expedition.tui.playing import Playing
from expedition.tui.room import Room
from expedition.tui.screens.ask import Choose, Write
from expedition.tui.screens.cramped import Cramped
from expedition.tui.screens.play import Play
from expedition.tui.screens.reader import Reader
from expedition.tui.widgets.story import Story
from tests.support.hosting import Keyboard
from tests.support.screen import Sitter
from tests.support.terminal import CTRL_C, CTRL_Z, Terminal
from tests.support.waiting import drained, eventually

SCENARIO = shipped_scenario()
BOOTH = Booth(scenario=SCENARIO, seed=3, apologise_for=0, explain_for=0)
INVITATION = "PRESS ANY KEY TO PLAY"
WAYS_OUT = ("ctrl+c", "ctrl+q", "ctrl+z", "ctrl+backslash", "ctrl+p", "ctrl+s", "f1", "v")


class Visitor(Sitter):
    async def settle(self, again=0):
        """Unlike Pilot, this does not wait on a screen that the kiosk has cleared away."""
        await drained(self.app)
        await drained(self.app.screen)
        await eventually(
            lambda: self.app.playing is None or self.app.playing.room.board.view is not None
        )

    async def sees(self, kind):
        await eventually(lambda: isinstance(self.app.screen, kind) and self.app.screen.is_mounted)
        if kind is Choose:
            await eventually(lambda: self.app.screen.menu.option_count)
        await self.settle()

    async def sits_down(self):
        await self.sees(RollOfHonour)
        await self.press("x")
        await self.sees(Choose)
        await self.press("enter")
        await self.sees(Play)

    async def takes(self, option):
        await self.sees(Choose)
        await self.click(option.text)

    async def is_asked(self):
        self.app.booth = replace(self.app.booth, ask_after=0)
        await self.sees(StillThere)
        self.app.booth = replace(self.app.booth, ask_after=60)

    async def walks_off(self):
        booth, self.app.booth = self.app.booth, replace(self.app.booth, ask_after=0, clear_after=0)
        await eventually(lambda: not self.app.visiting)
        self.app.booth = booth


@asynccontextmanager
async def kiosk(saves, *, size=(80, 24), faulty=False, text_speed="instant", **booth):
    save_settings(saves, Settings(text_speed=text_speed))
    app = KioskApp(saves, replace(BOOTH, **booth))
    async with app.run_test(size=size) as pilot:
        yield Visitor(app, pilot)
    assert bool(app.logbook.errors) == faulty, app.logbook.path.read_text()


def anything_holds(words):
    """Search every string that a live object refers to, but for the one that is asked about."""
    found, holders, visited = [], gc.get_objects(), set()
    while holders:
        for held in gc.get_referents(holders.pop()):
            if type(held) is str:
                found += [held] if words in held and held is not words else []
            elif (
                type(held) in (tuple, dict) and not gc.is_tracked(held) and id(held) not in visited
            ):
                visited.add(id(held))
                holders.append(held)
    return found


@pytest.mark.slow
async def test_an_idle_kiosk_alternates_the_roll_and_a_watched_game(tmp_path):
    async with kiosk(tmp_path, roll_for=0.4, watch_for=0.8) as visitor:
        for kind in (RollOfHonour, Exhibition, RollOfHonour):
            await visitor.sees(kind)
        visitor.app.booth = replace(visitor.app.booth, watch_for=60)
        await visitor.sees(Exhibition)
        await eventually(lambda: visitor.app.screen.room.board.view)
        assert visitor.app.screen.room.board.view.tale is not None
        assert INVITATION in await visitor.text()
        place = (None, 9, 9, 0, 0, 1, False, False, False)
        visitor.app.post_message(events.MouseDown(*place))
        visitor.app.post_message(events.MouseUp(*place))
        await visitor.sees(Choose)
        assert "Who are you?" in await visitor.text()


async def test_a_die_is_told_within_four_keys_of_waking_it(tmp_path):
    async with kiosk(tmp_path, text_speed="normal") as visitor:
        await visitor.sits_down()
        await visitor.until(lambda _: getattr(visitor.app.playing.sitting.view.tale, "told", ()))
        assert visitor.keys <= 4


@pytest.mark.slow
async def test_a_finished_game_signs_the_roll_and_writes_nothing_else(tmp_path):
    async with kiosk(tmp_path) as visitor:
        await visitor.sits_down()
        host = visitor.app.playing.sitting
        await visitor.until(lambda _: isinstance(visitor.app.screen, Write))
        await visitor.press("enter", "enter", "escape")  # as if the paper had been hurried past
        await visitor.takes(afterwards.READ)
        await visitor.sees(Reader)
        await visitor.press("enter")
        await visitor.takes(afterwards.SIGN)
        await visitor.sees(Write)
        await visitor.type("é.7 q")
        await visitor.press("enter")
        await visitor.sees(RollOfHonour)
        assert "▸  1.  É 7 Q" in await visitor.text()
        await visitor.press("enter")
        await visitor.sees(Choose)
        text = await visitor.text()
        assert afterwards.THANKS in text and afterwards.SIGN.text not in text
        await visitor.takes(afterwards.AGAIN)
        await visitor.sees(Choose)
        assert "Who are you?" in await visitor.text()
    [honour] = Roll(tmp_path / "kiosk", pytest.fail).of(date.today())
    assert (honour.initials, honour.acclaim) == ("É7Q", host.view.me.acclaim)
    written = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert written - {"roll.lock"} == {"settings.toml", "roll.json"}


@pytest.mark.parametrize(
    ("typed", "signed"), [("j.r.r.", "JRR"), ("e\u0301ø", "ÉØ"), ("жук", "ЖУК"), ("川", "川")]
)
def test_initials_may_be_of_any_alphabet(typed, signed):
    assert checked_initials(typed) == signed


@pytest.mark.parametrize("typed", ["ass", "A.S.S.", "a55", "ÅSŠ", "fvk", "ＫＫＫ"])
def test_rude_initials_are_refused_however_they_are_dressed(typed):
    with pytest.raises(ValueError, match="declines"):
        checked_initials(typed)


@pytest.mark.parametrize("typed", ["", "...", "abcd", "[/]", "\x1b"])
def test_what_are_not_initials_are_refused(typed):
    with pytest.raises(ValueError, match="1 to 3 letters"):
        checked_initials(typed)


async def test_a_game_that_is_cleared_for_idleness_is_said_to_be(tmp_path):
    async with kiosk(tmp_path, explain_for=60) as visitor:
        await visitor.sits_down()
        await visitor.walks_off()
        await visitor.sees(Notice)
        await visitor.press("x")
        await visitor.sees(Choose)


async def test_a_long_roll_fits_the_smallest_window(tmp_path):
    roll, long = Roll(tmp_path / "kiosk", pytest.fail), "[/]\x1b" + "long " * 30
    for n in range(12):
        roll.sign(
            Honour(
                day=date.today(),
                initials=f"N{n}",
                acclaim=n,
                won=True,
                member=long,
                expedition=long,
            )
        )
    async with kiosk(tmp_path) as visitor:
        await visitor.sees(RollOfHonour)
        text = await visitor.text()
    assert all(words in text for words in ("N 1 1", "★ 11", "12 signed today", INVITATION))
    assert "\x1b" not in text


async def test_the_hourglass_waits_behind_the_question_and_its_answer_makes_no_move(tmp_path):
    async with kiosk(tmp_path) as visitor:
        await visitor.sits_down()
        await visitor.until_asked(Phase.TELLING, lambda prompt: prompt.view.tale.sand)
        screen, prompt = visitor.app.playing, visitor.prompt
        assert screen.sitting.hourglass.stopwatch.rate
        await visitor.is_asked()
        assert not screen.sitting.hourglass.stopwatch.rate
        await visitor.press("enter")
        assert visitor.prompt is prompt
        assert screen.sitting.hourglass.stopwatch.rate


async def test_a_double_tap_on_the_question_chooses_nothing_behind_it(tmp_path):
    async with kiosk(tmp_path) as visitor:
        await visitor.sees(RollOfHonour)
        await visitor.press("x")
        await visitor.sees(Choose)
        members = visitor.app.screen
        row = next(n for n, line in enumerate((await visitor.text()).splitlines()) if "▸" in line)
        await visitor.is_asked()
        place = (None, 20, row, 0, 0, 1, False, False, False)
        taps = [(events.MouseDown(*place), events.MouseUp(*place)) for _ in range(2)]
        for tap in taps:
            for event in tap:
                visitor.app.post_message(event)
            await visitor.settle()
            await visitor.text()
        assert visitor.app.screen is members and visitor.app.playing is None


@pytest.mark.slow
async def test_garbage_from_before_a_game_goes_with_its_visitor(tmp_path):
    class Remains:
        pass

    async with kiosk(tmp_path) as visitor:
        remains = Remains()
        remains.itself = remains
        left = weakref.ref(remains)
        gc.collect()  # makes it old, as a finished game is
        del remains
        await visitor.sits_down()
        await visitor.walks_off()
        await visitor.sees(RollOfHonour)
        await eventually(lambda: left() is None)


@pytest.mark.slow
async def test_nothing_typed_outlives_a_visitor_who_walks_off(tmp_path):
    words = "".join(reversed("zyxxuq"))
    async with kiosk(tmp_path) as visitor:
        await visitor.sits_down()
        await visitor.until(lambda _: visitor.prompt)
        for ending in ("enter", "left"):
            await visitor.press("t")
            await visitor.type(f"é {words} end")
            await visitor.press(ending)
            assert words in await visitor.text()
        await visitor.pilot.click(offset=(20, 8))
        assert anything_holds(words)
        await visitor.walks_off()
        await visitor.sees(RollOfHonour)
        await asyncio.sleep(_SETTLING)
        await eventually(lambda: not anything_holds(words))


@pytest.mark.slow
async def test_no_key_leaves_from_any_screen(tmp_path, monkeypatch):
    monkeypatch.setattr(KioskApp, "_suspend_signal", lambda _: pytest.fail("suspended"))
    async with kiosk(tmp_path) as visitor:
        await visitor.sits_down()
        app, screen = visitor.app, visitor.app.screen
        await visitor.press(*WAYS_OUT)
        assert app.screen is screen
        await visitor.press("escape", *WAYS_OUT)
        assert "Paused" in await visitor.text()
        assert "Settings" not in await visitor.text()
        await visitor.press("escape")
        await visitor.pilot.resize_terminal(40, 10)
        await visitor.press(*WAYS_OUT, "q", "p", "escape")
        assert isinstance(app.screen, Cramped)
        await visitor.is_asked()
        await visitor.pilot.resize_terminal(80, 24)
        await visitor.press("x")
        await visitor.sees(Play)
        await visitor.press("q", "enter")
        assert app.screen is screen
        await visitor.press("q", "y")
        await visitor.sees(RollOfHonour)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (Table, "__init__"),
        (Table, "answer"),
        (Play, "compose"),
        (Playing, "begin"),
        (Room, "_frame"),
        (Playing, "keep"),
        (Story, "draw"),
    ],
)
async def test_an_error_is_logged_without_its_words_and_the_next_game_begins(
    tmp_path, monkeypatch, owner, name
):
    def fail(*_):
        monkeypatch.undo()
        raise KeyError(name.upper())

    speed = "normal" if name == "_frame" else "instant"
    async with kiosk(tmp_path, faulty=True, text_speed=speed) as visitor:
        app = visitor.app
        await visitor.sees(RollOfHonour)
        monkeypatch.setattr(owner, name, fail)
        await visitor.press("x")
        await visitor.sees(Choose)
        await visitor.press("enter")
        if name == "answer":
            await visitor.sees(Play)
            await visitor.until(lambda _: app.logbook.errors)
        elif name == "keep":
            await visitor.walks_off()
        await eventually(lambda: app.logbook.errors and not app.visiting)
        await visitor.sits_down()
        await visitor.until(lambda _: visitor.prompt)
    logged = app.logbook.path.read_text()
    assert "KeyError" in logged
    assert name.upper() not in logged


async def test_a_fault_in_the_kiosk_itself_is_a_failure_and_not_a_hang(tmp_path, monkeypatch):
    monkeypatch.setattr(KioskApp, "_attract", None)
    async with kiosk(tmp_path, faulty=True) as visitor:
        await eventually(lambda: visitor.app.return_code == 1)
    assert "kiosk.log" in visitor.app.farewell


async def test_bad_settings_and_an_unwritable_folder_do_not_hold_it_up(tmp_path):
    (tmp_path / "kiosk").write_text("a file in the folder's way")
    (tmp_path / "settings.toml").write_text("theme = 'light'\nclock = 3")
    app = KioskApp(tmp_path, Booth(scenario=SCENARIO))
    async with app.run_test() as pilot:
        await Visitor(app, pilot).sits_down()
        assert app.theme == "light"


def test_the_next_visitor_is_told_what_the_last_has_met():
    programme = Programme(SCENARIO)
    first = Keyboard.at(programme.table(programme.demo()))
    first.begin()
    while first.prompt:
        first.answer(first.prompt.default)
    first.add_to(programme.seen)
    second = programme.table(programme.demo())
    assert second.campaign.memory.earlier.keys() == first.campaign.memory.used.keys() != set()


def test_a_passphrase_is_heard_among_other_keys_and_an_empty_one_never():
    passphrase, none = Passphrase("aab"), Passphrase("")
    assert [passphrase.is_completed_by(key) for key in "abaaab"] == [False] * 5 + [True]
    assert not any(none.is_completed_by(key) for key in ("a", ""))


def test_the_log_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(log, "MOST_BYTES", 200)
    logbook = log.Log(tmp_path / "kiosk.log")
    for number in range(100):
        logbook.note(f"entry {number}")
    assert "entry 99" in logbook.path.read_text()
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 500


def test_a_kiosk_needs_a_terminal(tmp_path):
    result = CliRunner().invoke(expedition, ["demo", "--kiosk", "--saves", str(tmp_path)])
    assert result.exit_code == 2
    assert "needs a terminal" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("way_out", ["passphrase", "signal"])
def test_in_a_terminal_only_the_operator_can_close_it(tmp_path, way_out):
    command = [sys.executable, "-m", "expedition", "demo", "--kiosk", "--saves", tmp_path]
    env = {"EXPEDITION_PASSPHRASE": "Time, please", "TEXTUAL_ALLOW_SIGNALS": "1"}
    with Terminal(command, env=env) as terminal:
        terminal.wait_for(INVITATION)
        terminal.type(CTRL_C)
        terminal.wait_for("Who are you?")
        terminal.type(f"{CTRL_C}{CTRL_Z}\x1c\x11\x13\x10\r")
        terminal.wait_for("Esc menu")
        if way_out == "passphrase":
            terminal.type("Time, please")
        else:
            terminal.process.send_signal(signal.SIGTERM)
        assert terminal.wait_for_exit() == 0
        assert terminal.display.is_sound
