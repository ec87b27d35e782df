"""Which folder is used, and its record of what has been seen."""

from pathlib import Path

import pytest
from platformdirs import user_data_path

from expedition.storage import folder
from expedition.storage.seen import Seen, load_seen, record_seen


def test_the_folder_is_the_first_of_four(tmp_path, monkeypatch):
    monkeypatch.setenv("EXPEDITION_SAVES", "~/named")
    assert folder.saves_folder(tmp_path) == tmp_path
    assert folder.saves_folder() == Path.home() / "named"
    monkeypatch.delenv("EXPEDITION_SAVES")
    assert folder.saves_folder() == Path(__file__).resolve().parents[2] / "saves"
    monkeypatch.setattr(folder, "_ROOT", tmp_path)
    assert folder.saves_folder() == user_data_path("expedition", appauthor=False)


def test_what_was_seen_later_counts_higher(tmp_path):
    record_seen(tmp_path, ["bridge", "ford"], ["a"])
    record_seen(tmp_path, ["ford"], ["b"])
    assert load_seen(tmp_path) == Seen(2, {"bridge": 1, "ford": 2}, {"a": 1, "b": 2})


@pytest.mark.parametrize("data", [b"", b"\xff", b"[]", b'{"sittings": 1, "lines": {"\\u001b": 1}}'])
def test_a_damaged_record_counts_as_a_blank_one(tmp_path, data):
    (tmp_path / ".seen.json").write_bytes(data)
    assert load_seen(tmp_path) == Seen()
