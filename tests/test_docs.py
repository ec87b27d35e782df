"""Every `expedition` command that the manual shows is run, and every option is in the manual."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import click
import pytest

from expedition.cli import COMMANDS, expedition
from tests.support.commands import run

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", ROOT / "saves" / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# The first needs a terminal, and the others wait for browsers.
SKIPPED = {"--kiosk", "--party", "serve"}
FEW_GAMES = {"simulate": ["-n", "2", "--jobs", "1"], "report": ["-n", "8"]}

_BLOCK = re.compile(r"^ *```(sh|console|toml)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
_COMMAND = re.compile(r"(?:^|[|;&]|python3? -m)\s*(?:\$ )?(?:\S*/bin/)?expedition(?=\s|$)(.*)")


def commands_in(text):
    """The arguments of each, up to any pipe or redirection, and the TOML shown before it."""
    toml = ""
    for language, block in _BLOCK.findall(text):
        if language == "toml":
            toml += block
            continue
        for line in block.replace("\\\n", " ").splitlines():
            if found := _COMMAND.search(line):
                words = shlex.split(found[1], comments=True)
                yield list(takewhile(lambda word: word[:1] not in "|<>&;", words)), toml


def test_commands_are_found_however_they_are_shown():
    text = """
    ```sh
    expedition  # the title
    yes "" | .venv/bin/expedition play \\
      --name "A B" > story.txt
    pipx install expedition
    python -m expedition saves | head
    ```
    expedition watch
    """
    found = [arguments for arguments, _ in commands_in(text)]
    assert found == [[], ["play", "--name", "A B"], ["saves"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if list(commands_in(page.read_text(encoding="utf-8")))],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_the_commands_on_a_page_succeed_in_order(page, tmp_path, monkeypatch):
    for folder in ("scenarios", "saves/examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("EXPEDITION_SAVES", str(tmp_path / "saves"))
    for arguments, toml in commands_in(page.read_text(encoding="utf-8")):
        if toml and page.name == "writing-a-scenario.md":
            # Its reader adds each example to the scenario on the way.
            Path("my-tale/scenario.toml").write_text(toml, encoding="utf-8")
        if SKIPPED.isdisjoint(arguments):
            # Of an option given twice, the last counts.
            result = run(*arguments, *FEW_GAMES.get("".join(arguments[:1]), []))
            assert result.code == 0, f"expedition {shlex.join(arguments)}\n{result.err}"


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_in_the_manual(name):
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    command = expedition.get_command(click.Context(expedition), name)
    options = [each for each in command.params if isinstance(each, click.Option)]
    for word in (name, *(flag for each in options if not each.hidden for flag in each.opts)):
        assert re.search(rf"[` ]{word}[` ]", manual), word


@pytest.mark.slow
def test_the_program_on_the_json_lines_page_plays_a_game(tmp_path):
    page = (ROOT / "docs" / "json-lines.md").read_text(encoding="utf-8")
    program = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    env = os.environ | {"PATH": str(Path(sys.executable).parent), "EXPEDITION_SAVES": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=env, text=True)
    assert re.fullmatch(r"Acclaim: \[\d+, \d+, \d+\]\n", printed)
