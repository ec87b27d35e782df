"""What import-linter can't see: a front end reaching through a `Table` to what it holds."""

import ast
from pathlib import Path

import pytest

import expedition

BEHIND_THE_BOUNDARY = {"campaign", "game", "narrator", "manner", "autosave", "running"}


def reaches(source):
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and node.attr in BEHIND_THE_BOUNDARY
        and ast.unparse(node.value).endswith(("table", "records"))
    ]


@pytest.mark.parametrize("front_end", ["tui", "lines", "web"])
def test_a_front_end_reaches_no_campaign_game_or_narrator(front_end):
    files = (Path(expedition.__file__).parent / front_end).rglob("*.py")
    assert [reach for file in files for reach in reaches(file.read_text(encoding="utf-8"))] == []


def test_a_reach_would_be_seen():
    assert reaches("self.table.game.view(tale.narrator)") == ["self.table.game"]
