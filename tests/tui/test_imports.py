"""How the screen's modules depend on one another, and on their libraries."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import expedition.tui

ROOT = Path(expedition.tui.__file__).parent


def imports():
    """Each module's imports, wherever in it they stand, as dotted names."""
    for path in ROOT.rglob("*.py"):
        module = ".".join(("expedition.tui", *path.relative_to(ROOT).with_suffix("").parts))
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        names = {a.name for node in nodes if isinstance(node, ast.Import) for a in node.names}
        for node in (node for node in nodes if isinstance(node, ast.ImportFrom)):
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
        yield module.removesuffix(".__init__"), names


def test_there_is_no_circle():
    TopologicalSorter(dict(imports())).prepare()


def test_a_private_name_is_imported_only_by_the_drivers_that_the_game_can_do_without():
    private = {
        module
        for module, names in imports()
        for name in names
        if name.startswith(("textual.", "rich.")) and "._" in name
    }
    assert {
        module for module in private if not module.startswith("expedition.tui.terminal.")
    } == set()
