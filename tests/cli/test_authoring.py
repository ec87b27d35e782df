"""The commands that an author uses: new-scenario, check and scenarios."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from expedition.cli import expedition
from tests.support.authoring import SMALLEST, TEMPLATE, Author


@pytest.fixture
def run(tmp_path):
    def run(*arguments):
        arguments = [*map(str, arguments), "--saves", str(tmp_path)]
        return CliRunner().invoke(expedition, arguments, catch_exceptions=False)

    return run


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path / "scenarios" / "my tale")


def test_a_new_scenario_passes_the_check_by_path_and_by_id(run, author):
    assert run("new-scenario", author.folder).exit_code == 0
    assert [file.name for file in author.folder.iterdir()] == ["scenario.toml"]
    checked = run("check", author.folder, "my-tale")
    assert checked.exit_code == 0
    assert checked.stdout.count("Read 5 hazards, 1 legend") == 2


def test_a_new_scenario_overwrites_nothing(run, author):
    file = author.write("my work")
    refused = run("new-scenario", author.folder)
    assert (refused.exit_code, file.read_text()) == (1, "my work")
    assert "already exists" in refused.stderr
    assert "Can't write" in run("new-scenario", file).stderr


def test_a_real_process_tells_the_mend_and_exits_1(author):
    file = author.write(SMALLEST.replace("heights", "hieghts"))
    command = [sys.executable, "-m", "expedition", "check", file]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert checked.returncode == 1
    assert f"{file}:4: error: hazard 'the Bridge', theme: unknown theme" in checked.stdout
    assert checked.stderr == f"Error: {file} can't be played until mended.\n"


def test_check_as_json(run, author):
    sound = author.write(SMALLEST, "sound.toml")
    broken = author.write(SMALLEST + "dice = 9", "broken.toml")
    checked = run("check", sound, broken, "--json")
    data = json.loads(checked.stdout)
    assert (checked.exit_code, data["ok"]) == (1, False)
    assert [(each["id"], each["summary"]["hazards"]) for each in data["scenarios"]] == [
        ("sound", 1),
        (None, 1),
    ]
    assert [problem for problem in data["problems"] if problem["severity"] == "error"] == [
        {
            "file": str(broken),
            "line": 6,
            "entry": "hazard 'the Bridge', dice",
            "message": "should be from 1 to 5, not 9",
            "severity": "error",
        }
    ]


def test_a_preview_fills_in_the_slots(run, author):
    previewed = run("check", author.write(TEMPLATE), "--preview", "toll-gate")
    assert previewed.exit_code == 0
    assert "A gate stood alone in the heather." in previewed.stdout
    assert "as ballast" in previewed.stdout
    assert "{other}" not in previewed.stdout


def test_previewing_an_unknown_hazard_suggests_one(run, author):
    previewed = run("check", author.write(TEMPLATE), "--preview", "tollgate")
    assert previewed.exit_code == 1
    assert "did you mean 'toll-gate'?" in previewed.stderr


def test_the_list_names_and_skips_a_broken_scenario(run, author):
    author.write(TEMPLATE)
    author.write("not toml", "../broken.toml")
    listed = run("scenarios", "--json")
    paths = {each["id"]: each["path"] for each in json.loads(listed.stdout)}
    assert listed.exit_code == 0
    assert paths["my-tale"] == str(author.folder)
    assert "broken" not in paths
    assert "Skipped broken" in listed.stderr
    assert "The Lighthouse Inland" in run("scenarios").stdout


def test_the_manual_shows_its_pages_and_the_stock_lines(run):
    assert run("manual").stdout.startswith("# Writing a scenario")
    assert {line.split(":")[0] for line in run("manual", "lines", "Camp").stdout.splitlines()} == {
        "camp"
    }
    assert "did you mean 'camp'?" in run("manual", "lines", "campp").stderr


def test_a_new_scenario_takes_no_name_that_windows_keeps(run, tmp_path):
    result = run("new-scenario", tmp_path / "nul")
    assert result.exit_code == 1
    assert "for a device" in result.stderr
    assert not list(tmp_path.iterdir())
