"""`play`, `watch`, `resume` and `saves`: their options, refusals and exit codes."""

import json
import shlex

import pytest

import expedition
from expedition.cli import COMMANDS
from expedition.host.loading import load
from tests.support.commands import ENTERS, LAST_PAGE, QUICK, run
from tests.support.hosting import saved


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("EXPEDITION_SAVES", str(tmp_path))
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_version_is_the_packages():
    assert run("--version").out == f"expedition, version {expedition.__version__}\n"


def test_help_lists_every_command_and_each_takes_a_saves_folder():
    listed = run("--help").out
    for command in COMMANDS:
        assert f"  {command} " in listed
        assert "--saves DIR" in run(command, "-h").out


@pytest.mark.parametrize(
    ("command", "code", "mend"),
    [
        ("dance", 2, "The commands are play,"),
        ("play --colour", 2, "No such option"),
        ("play --plain --jsonl", 2, "not both"),
        ("play --save a --no-save", 2, "not both"),
        ("play --members 6", 2, "3<=x<=5"),
        ("play --members 3 --humans 4", 2, "need 4 seats"),
        ("play --humans 5 --rivals coker", 2, "need 6 seats"),
        ("play --length epic", 2, "'short', 'standard', 'long'"),
        ("play --seed 1e3", 2, "integer"),
        ("play --rivals nemo", 2, "The rivals are"),
        ("watch --rivals coker,Coker", 2, "only one seat"),
        ("play --member nemo", 2, "They are"),
        ("play --stats 3/3/3/3", 2, "strictly the highest"),
        ("play --name ' '", 2, "1 to 60 characters"),
        (f"play --name {'n' * 61}", 2, "1 to 60 characters"),
        ("play --save ''", 2, "1 to 60 characters"),
        ("play --scenario jungel", 1, "did you mean 'jungle'?"),
        ("play --scenario no/such.toml", 1, "no/such.toml"),
        ("resume", 1, "Start one with: expedition play"),
        ("resume '\x1b[2Jtrip'", 1, "There is no campaign"),
    ],
)
def test_a_mistake_gets_its_code_and_a_sentence_with_the_mend(folder, command, code, mend):
    name, *options = shlex.split(command)
    table = QUICK if name in ("play", "watch") else []
    result = run(name, *table, *options)
    assert (result.code, result.out, contents(folder)) == (code, "", {})
    assert mend in result.err
    assert all(line.isprintable() for line in result.err.splitlines())
    assert len(result.err.splitlines()) <= 5


def test_the_options_set_the_table(folder):
    options = "--members 5 --humans 2 --name Ada --stats 2/2/2/6 --pronouns she --skill MASTER"
    run("play", *QUICK, *options.split(), "--rivals", "thrale, coker", "--clock", "strict")
    campaign = load(next(folder.glob("ada-*.json")))
    sheets = campaign.state.setup.sheets
    assert [member.person for member in campaign.state.members] == [True] * 2 + [False] * 3
    assert (sheets[0].name, sheets[0].pronouns, sheets[0].stats["charisma"]) == ("Ada", "she", 6)
    assert [sheet.id for sheet in sheets[2:4]] == ["thrale", "coker"]
    assert (campaign.manner.skill, campaign.manner.clock) == ("master", "strict")


@pytest.mark.parametrize("command", [["watch"], ["watch", "--save", "x"], ["play", "--no-save"]])
def test_watching_and_no_save_write_nothing(folder, command):
    result = run(*command, *QUICK, typed=ENTERS)
    assert LAST_PAGE in result.out
    assert (result.code, result.err, contents(folder)) == (0, "", {})


@pytest.mark.parametrize("mode", ["--plain", "--jsonl"])
def test_the_end_of_input_saves_and_succeeds(folder, mode):
    assert run("play", *QUICK, mode, "--save", "trip").code == 0
    assert sorted(contents(folder)) == [".seen.json", "trip.json"]
    assert run("resume", mode).code == 0


def test_with_no_command_and_no_terminal_a_plain_game_begins(folder):
    result = run("--saves", folder / "other")
    assert (result.code, result.out[:12]) == (0, "Who are you?")
    assert len(json.loads(run("--saves", folder / "other", "saves", "--json").out)) == 1


def test_a_name_that_is_taken_is_refused_before_any_question(folder):
    saved(folder, "trip")
    before = contents(folder)
    result = run("play", *QUICK, "--save", "Trip")
    assert (result.code, result.out, contents(folder)) == (1, "", before)
    assert "already a campaign named trip" in result.err


def test_a_finished_campaign_shows_its_ending_again():
    played = run("play", *QUICK, typed=ENTERS).out
    again = run("resume")
    assert again.code == 0
    assert again.out.split(LAST_PAGE)[1] == played.split(LAST_PAGE)[1]
    assert "finished, won by" in run("saves").out


@pytest.mark.parametrize(
    ("cause", "damage"),
    [
        ("it is empty", lambda data: b""),
        ("it is cut off", lambda data: data[: len(data) // 2]),
        ("it is inconsistent", lambda data: data.replace(b'"acclaim":1', b'"acclaim":-1')),
        ("not an Expedition save", lambda data: b"Dear Maud,"),
        ("newer Expedition", lambda data: data.replace(b'"format":3', b'"format":99')),
    ],
)
def test_a_damaged_save_is_left_alone_and_its_backup_offered(tmp_path, cause, damage):
    folder = tmp_path / "my saves"
    path = saved(folder, "trip")
    path.write_bytes(damage(path.read_bytes()))
    before = contents(folder)
    refused = run("resume", "--saves", folder)
    assert (refused.code, refused.out, contents(folder)) == (1, "", before)
    assert "trip.json" in refused.err
    assert cause in refused.err
    _, *offered = shlex.split(refused.err.splitlines()[-1])
    assert LAST_PAGE in run(*offered, typed=ENTERS).out
    assert "trip-recovered.json" in contents(folder)
    assert all(contents(folder)[name] == before[name] for name in ("trip.json", "trip.json.bak"))


def test_a_backup_is_offered_for_a_vanished_save_but_not_if_it_is_damaged_too(folder):
    saved(folder, "trip").unlink()
    assert "trip.json.bak" in run("resume", "trip").err
    (folder / "trip.json.bak").write_text("{")
    assert "backup" not in run("resume", "trip").err


def test_saves_lists_the_sound_and_the_damaged(folder):
    assert json.loads(run("saves", "--json").out) == []
    path = saved(folder, "trip")
    (folder / "torn\x1b.json").write_text("{")
    listed = {each["id"]: each for each in json.loads(run("saves", "--json").out)}
    assert (listed["trip"]["path"], listed["trip"]["session"]) == (
        str(path),
        load(path).state.session,
    )
    assert listed["torn\x1b"]["problem"] == "it is cut off"
    assert "torn: can't be opened: it is cut off" in run("saves").out


@pytest.mark.parametrize("mode", ["--plain", "--jsonl"])
def test_a_folder_that_cannot_be_written_is_told_once_and_again_on_leaving(folder, mode):
    (folder / "file").touch()
    typed = "\n" * 4 if mode == "--plain" else '{"pick": 0}\n' * 3
    result = run("play", *QUICK, mode, "--saves", folder / "file" / "saves", typed=typed)
    first, *reminders, last = result.err.splitlines()
    assert result.code == 1
    assert reminders == ["Still not saved."] * (3 if mode == "--plain" else 0)
    assert first.startswith(f"{last} Play goes on")
    assert "could not be saved" in last
    if mode == "--jsonl":
        kinds = [line.get("event", "question") for line in result.lines]
        assert [k for k in kinds if k in ("warning", "question")] == ["warning", *["question"] * 4]
