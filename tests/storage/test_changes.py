"""A save in play: cheap to write, whole when copied, and sound wherever a write is cut short."""

import errno
import json
import os
import shutil

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from expedition.host.loading import load
from expedition.host.opening import open_saved
from expedition.storage import changes, saves
from expedition.storage.files import backup_of
from expedition.storage.saves import DamagedSave
from expedition.storage.writer import Writer
from tests.storage.test_saves import SUMMARY
from tests.support.commands import ENTERS, run
from tests.support.hosting import begun, play, saved

DATA = st.recursive(
    st.none() | st.integers(2, 4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(DATA, DATA)
def test_the_edits_turn_any_data_into_any_other(old, new):
    for edit in list(changes.edits(old, new)):
        old = changes.apply(old, edit)
    assert old == new


def three_turns(path):
    writer, versions = Writer(path, {"scenario": "long"}), []
    for turn in range(4):
        writer.write(msgspec.structs.replace(SUMMARY, standing=str(turn)), {"turn": turn})
        versions.append(path.read_bytes())
    return writer, versions


def test_a_decision_adds_a_line_and_the_file_is_always_json(tmp_path):
    writer, versions = three_turns(tmp_path / "trip.json")
    assert [len(json.loads(each)["changes"]) for each in versions] == [0, 1, 2, 3]
    assert saves.listings(tmp_path)[0].summary.standing == "3"
    writer.fold()
    assert json.loads(writer.path.read_bytes())["campaign"] == {"turn": 3, "scenario": "long"}
    assert saves.read(backup_of(writer.path), dict)["turn"] == 3


@pytest.mark.parametrize("turn", [1, 3])
def test_a_write_cut_at_any_byte_loses_only_that_decision(tmp_path, turn):
    writer, versions = three_turns(tmp_path / "trip.json")
    old, new = versions[turn - 1 : turn + 1]
    for cut in range(len(old) - len(changes.CLOSING), len(new)):
        for rest in (old[cut:], old[cut:].ljust(len(new) - cut, b"\0")):
            writer.path.write_bytes(new[:cut] + rest)
            assert saves.read(writer.path, dict)["turn"] in (turn - 1, turn)


@pytest.mark.parametrize("damage", [b'["turn"],2]]', b'["no","turn"],2]]}'])
def test_damage_to_an_earlier_change_is_not_passed_over(tmp_path, damage):
    writer, versions = three_turns(tmp_path / "trip.json")
    writer.path.write_bytes(versions[-1].replace(b'["turn"],2]]}', damage))
    with pytest.raises(DamagedSave):
        saves.read(writer.path, dict)


def test_a_file_that_was_meddled_with_is_written_whole(tmp_path):
    writer, versions = three_turns(tmp_path / "trip.json")
    writer.path.write_bytes(versions[1])
    writer.write(SUMMARY, {"turn": 3, "more": 1})
    assert saves.read(writer.path, dict) == {"turn": 3, "more": 1, "scenario": "long"}


def test_the_scenario_is_written_once_a_session_and_a_copy_is_always_whole(tmp_path, monkeypatch):
    whole, write = [], saves.write
    monkeypatch.setattr(saves, "write", lambda *given: (whole.append(given[1]), write(*given)))
    host, answers = begun(tmp_path, "trip"), 0
    while host.prompt:
        host.answer(host.prompt.default)
        answers += 1
        assert load(shutil.copy(tmp_path / "trip.json", tmp_path / "copy")) == host.campaign
    assert len(whole) == len({(each.session, each.finished) for each in whole}) < answers / 5


def test_an_ending_reached_on_a_full_disk_is_saved_on_leaving(tmp_path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    host = begun(tmp_path, "trip")
    before, autosave = load(tmp_path / "trip.json"), host.autosave
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(host)
    assert "no space" in autosave.failure
    assert load(autosave.path) == before
    host.close()
    assert (autosave.failure, load(autosave.path)) == ("", host.campaign)


def test_sorting_the_keys_changes_no_order(tmp_path):
    host = begun(tmp_path, "trip")
    play(host, until=lambda prompt: prompt.view.leader is not None)
    state = host.campaign.state
    state.story.facts.update(zebra=1, ant=2)
    host.save()
    path = tmp_path / "trip.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()), sort_keys=True))
    loaded = load(path).state
    assert list(loaded.supplies) == ["lamp", "filters"]
    assert list(loaded.members[0].pools) == list(state.members[0].pools)
    assert list(loaded.story.facts) == list(state.story.facts)


def test_a_vast_paste_is_cut_down_and_the_save_opens(tmp_path):
    host = begun(tmp_path, "trip")
    host.campaign.draft.words = "x" * 52_000_000
    host.save()
    assert (host.autosave.failure, load(tmp_path / "trip.json").draft.words) == ("", "x" * 20_000)


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_a_save_that_is_a_link_stays_one_and_a_circle_is_named(tmp_path):
    target, link = saved(tmp_path / "cloud"), tmp_path / "linked.json"
    link.symlink_to(target)
    assert run("resume", "linked", "--saves", tmp_path, typed=ENTERS).code == 0
    assert link.is_symlink()
    assert saves.listings(target.parent)[0].summary.finished
    (tmp_path / "circle.json").symlink_to("circle.json")
    with pytest.raises(DamagedSave, match="symbolic links"):
        open_saved(tmp_path, saves.find(tmp_path, "circle"))
    assert "circle: can't be opened" in run("saves", "--saves", tmp_path).out


@pytest.mark.parametrize("name", ["b.json", "b.json.bak", "damaged.json", "../moved.txt"])
def test_an_export_overwrites_no_campaign(tmp_path, name):
    folder = tmp_path / "saves"
    saved(folder, "a")
    shutil.copy(saved(folder, "b"), tmp_path / "moved.txt")
    (folder / "damaged.json").write_text("{")
    before = (folder / name).read_bytes()
    result = run("export", "a", "-o", folder / name, "--saves", folder)
    assert (result.code, (folder / name).read_bytes()) == (1, before)
    assert "holds a saved game" in result.err
