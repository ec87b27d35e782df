"""Which folder is used, and its record of what has been seen."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from platformdirs import user_data_path

from expedition.storage import files, folder
from expedition.storage.seen import GALLERY, Seen, load_found, load_seen, record_seen
from expedition.storage.settings import Settings, save_settings
from tests.support.hosting import begun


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
    record_seen(tmp_path, ["ford"], [])
    assert (tmp_path / ".seen.json.damaged-1").read_bytes() == data


def test_the_gallery_of_an_earlier_release_moves_to_its_own_file(tmp_path):
    old = {"sittings": 3, "content": {"ford": 2}, "lines": {}, "found": ["tell/coker"]}
    (tmp_path / ".seen.json").write_text(json.dumps(old))
    assert load_found(tmp_path) == {"tell/coker"}
    assert record_seen(tmp_path, [], [], ["tell/thrale"]) == []
    assert load_seen(tmp_path) == Seen(4, {"ford": 2})
    (tmp_path / ".seen.json").unlink()
    assert load_found(tmp_path) == {"tell/coker", "tell/thrale"}


def test_a_damaged_gallery_is_kept_and_named_and_nothing_in_it_is_lost(tmp_path):
    record_seen(tmp_path, [], [], ["a"])
    (tmp_path / GALLERY).write_text("{")
    (warning,) = record_seen(tmp_path, [], [], ["b"])
    assert "found.json can't be opened" in warning
    assert load_found(tmp_path) == {"a", "b"}
    assert (tmp_path / f"{GALLERY}.damaged-1").read_text() == "{"


def test_the_gallery_of_a_newer_release_is_left_alone(tmp_path):
    record_seen(tmp_path, [], [], ["a"])
    newer = (tmp_path / GALLERY).read_bytes().replace(b'"format":1', b'"format":9')
    (tmp_path / GALLERY).write_bytes(newer)
    assert "newer Expedition" in record_seen(tmp_path, [], [], ["b"])[0]
    assert (tmp_path / GALLERY).read_bytes() == newer


def test_games_that_end_together_are_all_recorded(tmp_path):
    with ThreadPoolExecutor() as games:
        list(games.map(lambda key: record_seen(tmp_path, [key], [], [key]), "abcdef"))
    assert set(load_seen(tmp_path).content) == load_found(tmp_path) == set("abcdef")


@pytest.mark.parametrize("name", [".seen.json", GALLERY])
def test_what_is_synced_in_during_a_write_is_added_to(tmp_path, monkeypatch, name):
    here, there, flush = tmp_path / "here", tmp_path / "there", files._flush_to_the_drive
    record_seen(there, ["theirs"], [], ["theirs"])
    arriving = [(there / name).read_bytes()]

    def sync_in(handle):
        if arriving and list((here / name).parent.glob("*.expedition-tmp")):
            (here / name).write_bytes(arriving.pop())
        flush(handle)

    monkeypatch.setattr(files, "_flush_to_the_drive", sync_in)
    record_seen(here, ["ours"], [], ["ours"])
    kept = load_found(here) if name == GALLERY else set(load_seen(here).content)
    assert kept == {"ours", "theirs"}


@pytest.mark.parametrize(
    ("lessons", "taught"),
    [("first-game", [True, False]), ("always", [True, True]), ("never", [False, False])],
)
def test_lessons_have_their_own_switch(tmp_path, lessons, taught):
    save_settings(tmp_path, Settings(lessons=lessons))
    for wanted in taught:
        host = begun(tmp_path, seed=None)
        host.close()
        assert host.campaign.manner.teach == wanted
