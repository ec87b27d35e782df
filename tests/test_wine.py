"""Python for Windows, under Wine. Its console says nothing of how the screen looks."""

import os
import platform
import shutil
import subprocess
import sys

import pytest

from tests.support.commands import LAST_PAGE, QUICK, run
from tests.test_install import ROOT, output

pytestmark = pytest.mark.slow

UNDER_WINE = [
    "tests/test_windows.py",
    *(f"tests/storage/test_{name}.py" for name in ("folder", "roll", "saves", "settings")),
    "tests/storage/test_stored_saves.py::test_a_stored_save_opens_whole",
    "tests/host/test_autosave.py",
    "tests/career/test_syncing.py",
]


@pytest.fixture
def python(tmp_path):
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        pytest.skip("Wine is run only on Linux for x86-64")
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{missing[0]} is not installed")
    home = tmp_path / "python"
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", home]
    output(*create, "--channel", "conda-forge", "--platform", "win-64", "python=3.11")
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    install += ["--python-platform", "windows", "--python-version", "3.11"]
    install += ["--target", home / "Lib" / "site-packages", "--extra", "web"]
    tools = ["hypothesis", "pyte", "pytest", "pytest-asyncio"]
    output(*install, "--requirements", ROOT / "pyproject.toml", *tools)
    env = os.environ | {"WINEPREFIX": str(tmp_path / "wine"), "WINEDEBUG": "-all"}
    env = {name: value for name, value in env.items() if not name.startswith("PYTEST_")}

    def python(*arguments, typed=""):
        return output("wine", home / "python.exe", *arguments, typed=typed, cwd=ROOT, env=env)

    yield python
    subprocess.run(["wineserver", "--kill"], env=env, check=False)


def test_on_windows_a_game_is_played_saved_and_resumed_and_the_tests_of_files_pass(
    python, tmp_path
):
    sittings = [(["play", *QUICK, "--save", "trip"], "\n" * 9), (["resume", "trip"], "\n" * 999)]
    for arguments, typed in sittings:
        there = python("-m", "expedition", *arguments, "--saves", tmp_path / "there", typed=typed)
        assert there == run(*arguments, "--saves", tmp_path / "here", typed=typed).out
    assert LAST_PAGE in there
    pytest_there = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "-m", "not slow"]
    python(*pytest_there, "--tb=short", "-k", "not sorting", *UNDER_WINE)
    python(*pytest_there, "-q", "--collect-only", "--assert=plain", "--disable-warnings")
