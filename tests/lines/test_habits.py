"""Plain mode, as a player of text adventures expects it to behave."""

import json
import shlex

import pytest

from tests.support.commands import ENTERS, EXPEDITION, LAST_PAGE, QUICK, run
from tests.support.terminal import Terminal

SEATED = [*QUICK, "--name", "Ada"]


def replies(*lines, options=("--no-save",)):
    """What is said at the start, and then after each line."""
    heard, waiting = [], list(lines)

    def reply(fresh):
        heard.append(fresh)
        return waiting.pop(0) if waiting else None

    assert run("play", "--plain", *SEATED, *options, reply=reply).code == 0
    return heard


@pytest.mark.parametrize(
    ("word", "synonyms"),
    [
        ("again", ["l", "look", "g", "REPEAT"]),
        ("affairs", ["i", "inventory"]),
        ("help", ["h", "?"]),
        ("status", ["score"]),
    ],
)
def test_the_usual_verbs_are_understood(word, synonyms):
    meant, *others = replies(word, *synonyms)[1:]
    assert "Type a number from" not in meant
    assert others == [meant] * len(synonyms)


@pytest.mark.parametrize("word", ["q", "exit", "quit"])
def test_each_way_of_leaving_leaves(word):
    assert len(replies(word, "status")) == 1


def test_again_gives_the_scene_and_its_question():
    first, again = replies("again")
    assert first.endswith(again)
    assert again.count("\n\n") >= 1 and "\n1. " in again


def test_save_says_how_things_are(tmp_path):
    assert "Saved" in replies("save", options=["--saves", tmp_path])[1]
    assert "not being saved" in replies("save")[1]


def test_status_and_saves_give_the_command_that_replays_a_seeded_game(tmp_path):
    options = ["--scenario", "jungle", "--seed", "77", "--length", "short", "--name", "Ada O'Hara"]
    status = run("play", *options, "--saves", tmp_path, typed="status\n").out
    (listed,) = json.loads(run("saves", "--json", "--saves", tmp_path).out)
    note = f"Seed {listed['seed']}. To replay it: {listed['replay']}"
    assert listed["seed"] == 77
    assert note in status
    assert note in run("saves", "--saves", tmp_path).out
    again = run(*shlex.split(listed["replay"])[1:], "--no-save", typed=ENTERS).out
    assert LAST_PAGE in again
    assert again == run("play", *options, "--no-save", typed=ENTERS).out


def test_settings_that_are_not_understood_are_quoted(tmp_path):
    (tmp_path / "settings.toml").write_text('wibble wobble\nclock = "sundial"\ncolour = true\n')
    result = run("play", "--plain", *SEATED, "--no-save", "--saves", tmp_path)
    assert result.err.startswith("Some settings are not understood.")
    assert all(f"'{typed}'" in result.err for typed in ("wibble wobble", "sundial", "colour"))


@pytest.mark.parametrize("columns", [40, 80])
def test_a_terminal_gets_whole_words_and_a_pipe_whole_paragraphs(columns):
    arguments = ["play", "--plain", *SEATED, "--no-save"]
    piped = run(*arguments).out
    with Terminal([*EXPEDITION, *arguments], columns, 400) as terminal:
        terminal.wait_until(lambda: terminal.display.text.rstrip().endswith("\n>"))
        shown = terminal.display.text
    assert max(map(len, piped.splitlines())) > columns
    assert shown.split() == piped.split()
