"""The command as a real process, in awkward surroundings."""

import os
import subprocess
import sys

import pytest

from expedition.host.loading import load
from tests.support.commands import ENTERS, EXPEDITION, LAST_PAGE, QUICK, run, run_apart
from tests.support.hosting import begun, saved

pytest.importorskip("termios", reason="This platform has no pseudo-terminals.")
from tests.support.terminal import PATIENCE, Terminal


@pytest.mark.slow
def test_a_seed_gives_one_game_whatever_the_surroundings(tmp_path):
    game = ["play", "--plain", "--seed", 3, "--members", 3, "--name", "Zoë 探险"]
    typed = "\n\n\n1 雪 🦜\n".encode() + ENTERS.encode()
    usual = run(*game, "--saves", tmp_path, typed=typed)
    (tmp_path / "settings.toml").write_text('talk = "brief"\nclock = "strict"\n')
    env = {"PYTHONHASHSEED": "7", "LC_ALL": "C", "PYTHONIOENCODING": "ascii", "COLUMNS": "20"}
    awkward = run_apart(*game, "--saves", tmp_path, typed=typed, env=env)
    assert (awkward.code, awkward.out) == (0, usual.out)
    assert "雪 🦜" in usual.out


@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_closed_stream_is_no_failure(tmp_path, descriptor):
    result = run_apart("play", *QUICK, "--saves", tmp_path, preexec_fn=lambda: os.close(descriptor))
    assert result.code == 0
    assert result.err == "" or result.err.startswith("Saved.")
    assert "Saved." not in result.out
    assert len(list(tmp_path.glob("*.json"))) == 2


@pytest.mark.parametrize("mode", ["--plain", "--jsonl"])
def test_a_reader_that_has_gone_ends_the_game_quietly(mode):
    reading, writing = os.pipe()
    os.close(reading)
    result = run_apart("watch", *QUICK, mode, stdout=writing)
    os.close(writing)
    assert (result.code, result.err) == (0, "")


def limit_files_to(size):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_output_that_cannot_be_written_is_a_failure(tmp_path):
    with (tmp_path / "out").open("wb") as out:
        result = run_apart("watch", *QUICK, stdout=out, preexec_fn=limit_files_to(100))
    assert (result.code, result.err) == (1, "Error: File too large.\n")


@pytest.mark.slow
def test_a_full_disk_is_told_and_harms_no_save_and_play_goes_on(tmp_path):
    path = saved(tmp_path)

    def files():
        return {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    before = files()
    full = limit_files_to(100)
    result = run_apart("resume", path, "--saves", tmp_path, typed=ENTERS.encode(), preexec_fn=full)
    assert result.code == 1
    assert result.err.count("The campaign could not be saved") == 2
    assert LAST_PAGE in result.out
    assert files() == before


def test_a_second_process_is_told_that_the_campaign_is_in_use(tmp_path):
    host = begun(tmp_path, "trip")
    result = run_apart("resume", "--saves", tmp_path)
    host.close()
    assert result == (1, "", "Error: trip is in use: another Expedition has it open.\n")


def up_to_the_prompt(terminal):
    """The output as it was sent, escape codes and all."""
    shown = b""
    while not shown.endswith(b"> "):
        output = terminal.read(PATIENCE)
        assert output, shown
        shown += output
    return shown.decode()


def test_a_dumb_terminal_gets_plain_text_hides_secrets_and_may_hang_up(tmp_path):
    command = [*EXPEDITION, "play", *QUICK, "--humans", "2", "--save", "t", "--saves", tmp_path]
    with Terminal([*command, "--rules", "draft"], env={"TERM": "dumb"}) as terminal:
        shown = up_to_the_prompt(terminal)
        for line in ["6", "Ada", "", "", "7", "a secret parrot", "1"]:
            terminal.type(f"{line}\n")
            shown += up_to_the_prompt(terminal)
        terminal.hang_up()
        assert terminal.wait_for_exit() == 0
    assert "Ada" in shown
    assert "secret parrot" not in shown
    assert "\x1b" not in shown
    assert load(tmp_path / "t.json").state.setup.sheets[0].desire == "a secret parrot"
    assert not list(tmp_path.glob(".*.lock"))


def test_the_line_modes_never_import_the_screen():
    script = (
        "import sys, expedition.cli.play, expedition.cli.resume; sys.exit('textual' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
