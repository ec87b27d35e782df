"""Real processes, stopped without warning."""

import json
import random
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from expedition.engine.terms import Length
from expedition.host.loading import load
from expedition.storage.files import backup_of
from tests.support.commands import EXPEDITION, QUICK, defaults, run
from tests.support.hosting import begun, play, saved

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")]

KILLS = 100
SIGNALS = ["SIGTERM", "SIGHUP", "SIGINT"]


def heed_signals():
    # A test run in the background would otherwise hand down its deafness to them.
    for name in SIGNALS:
        signal.signal(signal.Signals[name], signal.SIG_DFL)


@contextmanager
def running(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*EXPEDITION, *map(str, arguments)]
    with subprocess.Popen(command, text=True, preexec_fn=heed_signals, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def next_question(process):
    return next(line for line in map(json.loads, process.stdout) if "decision" in line)


def answer(process, question):
    print(json.dumps(defaults(question)), file=process.stdin, flush=True)


def files(folder):
    return sorted(path.name for path in folder.iterdir() if path.is_file())


def test_a_hundred_kills_lose_at_most_the_decision_in_hand(tmp_path):
    table = {"length": Length.LONG, "humans": 4}
    path, whim = saved(tmp_path, answers=0, **table), random.Random(9)
    straight, stray_at_most = begun(tmp_path, write=False, **table), 0
    # People who share a screen have other defaults than a program.
    straight = straight.for_a_program(straight.table)
    for _ in range(KILLS):
        with running("resume", path, "--jsonl", "--protocol", 2, "--saves", tmp_path) as process:
            question, began = next_question(process), time.monotonic()
            answer(process, question)
            question, lasted = next_question(process), time.monotonic() - began
            confirmed = load(path).state.decisions
            # Anywhere in the time that a decision takes, most of which goes on saving it
            answer(process, question)
            time.sleep(whim.uniform(0, 1.2 * lasted))
        campaign = load(path)
        assert campaign.state.decisions >= confirmed > straight.game.state.decisions
        assert load(backup_of(path))
        reached = campaign.state.decisions
        play(straight, until=lambda _, at=reached: straight.game.state.decisions >= at)
        assert campaign.state == straight.game.snapshot()
        assert campaign.story == straight.campaign.story
        stray_at_most = max(stray_at_most, len(files(tmp_path)) - 3)
    assert stray_at_most <= 3
    assert run("resume", "--saves", tmp_path).code == 0
    assert files(tmp_path) == [".seen.json", "trip.json", "trip.json.bak"]


@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_at_a_question_keeps_everything(tmp_path, name):
    with running("play", *QUICK, "--jsonl", "--save", "trip", "--saves", tmp_path) as process:
        answer(process, next_question(process))
        question = next_question(process)
        process.send_signal(signal.Signals[name])
        assert (process.wait(30), process.stderr.read()) == (0, "")
    assert files(tmp_path) == [".seen.json", "trip.json", "trip.json.bak"]
    assert run("resume", "--jsonl", "--saves", tmp_path).lines[-1] == question


@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_in_full_flow_leaves_a_sound_save_and_says_so(tmp_path, name):
    path = saved(tmp_path, length=Length.LONG)
    with running("resume", "--plain", "--saves", tmp_path) as process:
        print("\n" * 20, file=process.stdin, flush=True)
        process.stdout.read(3_000)
        process.send_signal(signal.Signals[name])
        assert process.wait(30) == 0
        assert process.stderr.read().startswith("Saved. To go on")
    assert load(path).state.queue
    assert files(tmp_path) == [".seen.json", "trip.json", "trip.json.bak"]


@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_while_making_a_member_leaves_quietly(tmp_path, name):
    with running("play", *QUICK, "--saves", tmp_path) as process:
        process.stdout.readline()
        process.send_signal(signal.Signals[name])
        assert (process.wait(30), process.stderr.read(), files(tmp_path)) == (0, "", [])


def test_a_signal_is_heeded_while_nobody_is_reading():
    with running("watch", "--jsonl", "--length", "long", "--members", 5, "--seed", 1) as process:
        for _ in range(2):
            process.stdout.readline()
        time.sleep(0.5)
        process.terminate()
        assert (process.wait(30), process.stderr.read()) == (0, "")
