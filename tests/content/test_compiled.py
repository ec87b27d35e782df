"""What is kept of the game's own content is always what would be read."""

import shutil

import pytest

from expedition.content import compiled as keeping
from expedition.content.catalog import scenario_paths
from expedition.content.compiled import compiled
from expedition.content.defaults import LOUNGE, read_unchecked
from tests.support.hosting import SMALL


@pytest.fixture(autouse=True)
def _kept_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(keeping, "FOLDER", tmp_path)


def unread(_):
    raise AssertionError("it was read again")


@pytest.mark.parametrize("folder", [LOUNGE, *scenario_paths().values()], ids=lambda p: p.name)
def test_it_comes_back_the_same_in_every_order_and_type(folder):
    assert repr(compiled(folder, read_unchecked)) == repr(compiled(folder, unread))


def test_an_edit_or_a_damaged_copy_has_it_read_again(tmp_path):
    (folder := tmp_path / "own").mkdir()
    source = shutil.copy(SMALL, folder / "scenario.toml")
    title = compiled(folder, read_unchecked).title
    source.write_text(source.read_text("utf-8").replace(title, "Elsewhere"), "utf-8")
    assert compiled(folder, read_unchecked).title == "Elsewhere"
    (tmp_path / "own.msgpack").write_bytes(b"\x92\x90")
    assert compiled(folder, read_unchecked).title == "Elsewhere"
