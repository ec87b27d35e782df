"""The game as other people get it: installed, and run far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

from tests.support.commands import LAST_PAGE

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parent.parent


def output(*command, typed="", **options):
    done = subprocess.run(
        list(map(str, command)),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        **options,
    )
    assert done.returncode == 0, done.stdout[-3_000:] + done.stderr
    return done.stdout


def from_a_wheel(folder):
    output(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("expedition-*.whl"))


def from_git(_):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this copy is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_an_installed_game_reaches_the_final_toast(tmp_path, source):
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    output(*pip, "install", "--no-compile", source(tmp_path))
    env = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "EXPEDITION_SAVES")}
    env |= {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}

    def expedition(*arguments, typed=""):
        return output(programs / "expedition", *arguments, typed=typed, cwd=tmp_path, env=env)

    assert LAST_PAGE in expedition("watch", "--plain")
    rules = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert rules in expedition("play", "--no-save", typed="rules\n")
    scenarios = json.loads(expedition("scenarios", "--json"))
    assert len(scenarios) == len(list(ROOT.glob("scenarios/*/scenario.toml")))
    expedition("new-scenario", "mine")
    expedition("play", "--scenario", "mine")
    (campaign,) = json.loads(expedition("saves", "--json"))
    assert Path(campaign["path"]).is_relative_to(tmp_path)
    assert "</html>" in expedition("export", "--format", "html")
    assert "### Effects" in expedition("manual", "format")
    expedition("report", "mine", "-n", "8", "-o", "report.html")
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")


# Between them these use every dependency.
ON_THE_OLDEST = [
    *(f"tests/storage/test_{name}.py" for name in ("folder", "roll", "saves", "settings")),
    "tests/storage/test_stored_saves.py::test_a_stored_save_opens_whole",
    "tests/career/test_commands.py",
    "tests/content/test_files.py",
    "tests/narration/test_export.py",
    "tests/tui/terminal/test_keyboard.py",
    "tests/tui/test_editor.py",
    "tests/tui/test_keeping.py",
    "tests/tui/test_private_names.py",
    "tests/web",
]


def test_the_oldest_version_allowed_of_each_dependency_will_do(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    bounds = project["dependencies"] + project["optional-dependencies"]["web"]
    oldest = [bound.replace(">=", "==").partition(",")[0] for bound in bounds]
    assert all("==" in each for each in oldest)
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    tools = ["hypothesis", "jsonschema", "pyte", "pytest", "pytest-asyncio"]
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", python]
    output(*install, "--editable", ROOT, *oldest, *tools)
    output(python, "-m", "pytest", "-qx", "-m", "not slow", *ON_THE_OLDEST, cwd=ROOT)
