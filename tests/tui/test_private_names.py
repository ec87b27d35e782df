"""Each of Textual's private names that the game uses. Setting one that had gone would be silent."""

import ast
import re
from pathlib import Path

import pytest
import textual
from textual.app import App
from textual.screen import Screen

import expedition.tui

# With the file of Textual's that has each
PRIVATE = {
    "_callbacks": "screen.py",
    "_clipboard": "app.py",
    "_exit": "app.py",
    "_exit_renderables": "app.py",
    "_file": "drivers/linux_driver.py",
    "_handle_exception": "app.py",
    "_mouse_down_widget": "app.py",
    "_xterm_parser": "drivers/linux_driver.py",
}


def names_in(path):
    """Its methods, the attributes and modules that it names, and any that it names in a string."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Attribute(attr=name) | ast.FunctionDef(name=name):
                yield name
            case ast.AsyncFunctionDef(name=name) | ast.Constant(value=str(name)):
                yield name
            case ast.ImportFrom(module=str(module)):
                yield from module.split(".")


def private(*paths):
    return {name for path in paths for name in names_in(path) if re.fullmatch(r"_[a-z]\w+", name)}


TEXTUAL = Path(textual.__file__).parent
NAMED_TUPLES = ("_asdict", "_fields", "_replace")


@pytest.mark.parametrize("name", PRIVATE)
def test_textual_still_has_it(name):
    assert name in private(TEXTUAL / PRIVATE[name])


def test_no_other_is_read():
    sources = list(Path(expedition.tui.__file__).parent.rglob("*.py"))
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    own = re.findall(r"def (_\w+)|(_\w+)\b(?=[\w., ]*(?::[^=\n]+)? = )", text)
    assert private(*sources) - {"".join(name) for name in own} <= {*PRIVATE, *NAMED_TUPLES}


async def test_they_hold_what_the_game_takes_them_to():
    async with App().run_test() as pilot:
        app = pilot.app
        app.copy_to_clipboard("words")
        assert (app._clipboard, app._exit, app._exit_renderables) == ("words", False, [])
        assert (app._mouse_down_widget, Screen()._callbacks) == (None, [])
        app.exit(message="Goodbye")
        assert (app._exit, app._exit_renderables) == (True, ["Goodbye"])


def test_the_driver_for_windows_still_looks_its_reader_up_by_name():
    driver = (TEXTUAL / "drivers" / "windows_driver.py").read_text(encoding="utf-8")
    assert "= win32.EventMonitor(" in driver
