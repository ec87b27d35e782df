"""Plain mode at a real terminal."""

import sys

import pytest

from expedition.engine.phases import Phase
from expedition.host.loading import load
from tests.support.commands import EXPEDITION
from tests.support.hosting import begun, play

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from tests.support.terminal import CTRL_C, ENTER, Terminal

pytestmark = pytest.mark.slow
LEFT = "\x1b[D"


@pytest.fixture
def at_a_telling(tmp_path):
    host = begun(tmp_path, "trip")
    play(host, until=lambda prompt: prompt.kind is Phase.TELLING)
    host.close()
    return [*EXPEDITION, "resume", "--plain", "--saves", tmp_path]


def wait_for_the_prompt(terminal):
    terminal.wait_until(lambda: terminal.display.text.rstrip().endswith("\n>"))


def told(tmp_path):
    return " ".join(paragraph.text for paragraph in load(tmp_path / "trip.json").story)


@pytest.mark.parametrize(
    ("keys", "words"),
    [(f"I rn for it{LEFT * 8}a", "I ran for it"), ("川" * 1_900, "川" * 1_900)],
    ids=["an arrow key", "more than a terminal's line"],
)
def test_a_line_is_edited_and_arrives_whole(at_a_telling, tmp_path, keys, words):
    with Terminal(at_a_telling, env={"LC_ALL": "C.UTF-8"}) as terminal:
        wait_for_the_prompt(terminal)
        typed = f"1 {keys}{ENTER}"
        for start in range(0, len(typed), 100):
            terminal.type(typed[start : start + 100])
            terminal.settle(0.01)
        terminal.wait_for("says so")
        terminal.type(f"quit{ENTER}")
        assert terminal.wait_for_exit() == 0
    assert words in told(tmp_path)


@pytest.mark.parametrize(("how", "draft"), [("closed", ""), ("interrupted", "and then the ro")])
def test_half_a_line_is_never_told(at_a_telling, tmp_path, how, draft):
    with Terminal(at_a_telling) as terminal:
        wait_for_the_prompt(terminal)
        terminal.type("1 and then the ro")
        terminal.wait_for("and then the ro")
        terminal.hang_up() if how == "closed" else terminal.type(CTRL_C)
        assert terminal.wait_for_exit() == 0
    assert load(tmp_path / "trip.json").draft.words == draft
    assert "and then the ro" not in told(tmp_path)


def test_a_terminal_is_written_to_in_its_own_encoding_with_no_escape_codes(tmp_path):
    command = [
        *EXPEDITION,
        "play",
        "--plain",
        "--no-save",
        "--seed",
        1,
        "--name",
        "Zoë “Dvořák” 川",
    ]
    with Terminal([*command, "--saves", tmp_path], env={"PYTHONIOENCODING": "latin-1"}) as terminal:
        terminal.type(ENTER)
        output = b""
        while output.count(b"> ") < 2:
            output += (more := terminal.read(30))
            assert more
    assert 'Zoë "Dvorák" ?'.encode("latin-1") in output
    assert b"\x1b" not in output
