"""`expedition simulate`, as it is used."""

import json
import os
import re
import select
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from expedition.cli import expedition
from expedition.simulate import batch


@pytest.fixture
def simulate(tmp_path):
    def run(*arguments):
        arguments = ["simulate", "--jobs", "1", "--saves", str(tmp_path), *arguments]
        return CliRunner().invoke(expedition, arguments, catch_exceptions=False)

    return run


def test_json_keeps_to_the_contract(simulate):
    result = simulate("-n", "3", "--json", "--seats", "master,miser:thrale,seasoned:9/1/1/1,random")
    data = json.loads(result.stdout)
    assert (result.exit_code, result.stderr, data["games"]) == (0, "", 3)
    assert data["seconds"] > 0 and data["decisions"] > 300
    assert len(data["wins"]) == 4 and sum(data["wins"]) == pytest.approx(1)
    assert " ".join(data["per_game"]) == (
        "interruptions aids stymies flashbacks timeouts vetoes embellishments produced fibs heard"
    )
    assert " ".join(data["shares"]) == (
        "three_dice with_death with_desire leader_loses wager_decides thanks_decide failed "
        "fibbed fibs_caught"
    )
    assert data["rules"] == "house"
    assert all(0 <= share <= 1 for share in data["shares"].values())


def test_the_report_has_intervals_bands_and_a_histogram(simulate):
    report = simulate("-n", "2", "--rules", "draft").stdout
    for part in ("2 standard games", "0 seasoned", "+/-", "45% to 68%", "Final score", "█"):
        assert part in report
    assert "\x1b" not in report
    assert max(map(float, re.findall(r"% \+/- +([\d.]+)", report)), default=0) <= 25


def test_a_short_game_seats_three_and_has_no_bands(simulate):
    report = simulate("-n", "1", "--length", "short").stdout
    assert "2 seasoned" in report and "3 seasoned" not in report and "Band" not in report


def test_a_home_made_scenario_is_found_by_its_id(simulate, tmp_path):
    CliRunner().invoke(expedition, ["new-scenario", str(tmp_path / "scenarios" / "mine")])
    data = json.loads(simulate("-n", "1", "--scenario", "mine", "--json").stdout)
    assert (data["scenario"], data["games"]) == ("mine", 1)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--seats", "wizard,novice,novice"], 2, "novice, seasoned, master. The baselines are"),
        (["--seats", "novice,,novice"], 2, "random, greedy, all-in, miser"),
        (["--seats", "master:bob,novice,novice"], 2, "The rivals are thrale, verebes"),
        (["--seats", "master:\x1b[2J,novice,novice"], 2, r"no rival '\x1b[2j'"),
        (["--seats", "master:9/1/1,novice,novice"], 2, "A build is four numbers"),
        (["--seats", "master:9/1/1/x,novice,novice"], 2, "A build is four numbers"),
        (["--seats", "master:9/9/1/1,novice,novice"], 2, "exactly 12 dice"),
        (["--seats", "master:3/3/3/3,novice,novice"], 2, "strictly the highest"),
        (["--seats", "master,novice"], 2, "3 to 5 seats, not 2"),
        (["-n", "0"], 2, "not in the range"),
        (["--jobs", "0"], 2, "not in the range"),
        (["--length", "epic"], 2, "'short', 'standard', 'long'"),
        (["--scenario", "jungel"], 1, "did you mean 'jungle'"),
    ],
)
def test_bad_input_is_refused_with_what_would_do(simulate, arguments, status, message):
    result = simulate(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.parametrize("played", [0, 2])
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_ctrl_c_prints_the_results_so_far(simulate, monkeypatch, played, form):
    play_game = batch.play_game

    def until_interrupted(plan, number):
        if number == played:
            signal.raise_signal(signal.SIGINT)
        return play_game(plan, number)

    monkeypatch.setattr(batch, "play_game", until_interrupted)
    result = simulate("-n", "50", "--length", "short", *form)
    assert result.exit_code == 130
    assert result.stderr == f"Stopped after {played} of 50 games.\n"
    assert (f'"games": {played}' if form else f"{played} short games") in result.stdout


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs a terminal and process groups")
def test_ctrl_c_at_a_terminal_stops_every_worker(tmp_path):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "expedition", "simulate", "-n", "9999", "--jobs", "2"]
    process = subprocess.Popen(
        [*command, "--json", "--saves", str(tmp_path)],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "100"},
        start_new_session=True,
    )
    shown = b""
    try:
        while b"10/9999" not in shown:
            assert select.select([screen], [], [], 60)[0], "no progress was shown"
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        data = json.loads(process.communicate(timeout=30)[0])
    finally:
        process.kill()
    shown += os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 130 and b"Traceback" not in shown
    assert 10 <= data["games"] < 9999 and not data["complete"]
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
