"""A campaign is never lost: stopping, moving, locking, and folders that can't be written."""

import errno
import json
import os
import shutil

import pytest

from expedition.content.loading import load_scenario
from expedition.engine.moves import Adjourn
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.host.asking import Refused
from expedition.host.campaign import Draft
from expedition.host.loading import load
from expedition.host.news import Beat
from expedition.host.opening import Keeping, open_new, open_saved
from expedition.host.seating import Plan
from expedition.storage import saves
from expedition.storage.saves import DamagedSave, SaveError
from tests.support.commands import ENTERS, run
from tests.support.hosting import SMALL, Keyboard, at_random, begun, jungle, play, saved, small


def reopened(host):
    folder, path = host.autosave.folder, host.autosave.path
    host.close()
    host = Keyboard.at(open_saved(folder, path))
    assert host.begin() == []
    return host


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenario", "table"),
    [
        (jungle, {"length": Length.SHORT}),
        (small, {"length": Length.STANDARD, "members": 3}),
        (small, {"length": Length.SHORT, "demo": True, "humans": 2}),
    ],
)
def test_stopping_at_every_decision_changes_nothing(tmp_path, scenario, table):
    straight, host = (begun(tmp_path, scenario=scenario(), **table) for _ in range(2))
    choose = at_random(1)
    while straight.prompt:
        host = reopened(host)
        assert host.prompt == straight.prompt
        answer = choose(straight.prompt)
        assert host.answer(*answer, seconds=7) == straight.answer(*answer, seconds=7)
    assert reopened(host).campaign == straight.campaign


def test_adjourning_and_asking_advice_change_nothing(tmp_path):
    straight, host = begun(tmp_path), begun(tmp_path)
    play(straight)
    while prompt := host.prompt:
        assert host.hint()
        if prompt.kind is Phase.RECESS:
            host.answer(prompt.index(Adjourn()))
            host = reopened(host)
        host.answer(prompt.default)
    assert host.campaign == straight.campaign


def test_a_refused_answer_changes_nothing(tmp_path):
    host = begun(tmp_path)
    for answer in [(-1,), (99,), (0, "x" * 61)]:
        with pytest.raises(Refused):
            host.answer(*answer)
    assert host.campaign == load(host.autosave.path)


def test_a_draft_and_its_seconds_are_kept_less_any_controls(tmp_path):
    host = begun(tmp_path)
    play(host, until=lambda prompt: any(choice.limit for choice in prompt.choices))
    pick = next(at for at, choice in enumerate(host.prompt.choices) if choice.limit)
    host.campaign.draft = Draft(seconds=12.5, words="half a \x1b\ud800thought ", choice=pick)
    host.save()
    host = reopened(host)
    assert host.campaign.draft == Draft(seconds=12.5, words="half a thought ", choice=pick)
    host.answer(0)
    assert reopened(host).campaign.draft == Draft()


def test_a_game_that_has_not_begun_writes_no_save(tmp_path):
    host = Keyboard.at(open_new(Plan(scenario=small()), Keeping(tmp_path)))
    host.save()
    assert not host.autosave.path.exists()


def test_one_file_resumes_elsewhere_with_its_scenario_deleted(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    here.mkdir()
    scenario = load_scenario(shutil.copy(SMALL, here / "own.toml"))
    moved = saved(here, scenario=scenario).rename(tmp_path / "moved.json")
    shutil.rmtree(here)
    host = Keyboard.at(open_saved(there, moved))
    host.begin()
    assert any(isinstance(item, Beat) for item in play(host))
    assert load(moved).state.phase is Phase.ENDED


def test_an_open_campaign_is_in_use_until_it_is_closed(tmp_path):
    host = begun(tmp_path, "trip")
    with pytest.raises(SaveError, match="in use"):
        open_saved(tmp_path, host.autosave.path)
    reopened(host).close()
    assert not list(tmp_path.glob("*lock"))


def test_an_example_is_opened_as_a_copy(tmp_path):
    example = saved(tmp_path / "examples")
    before = example.read_bytes()
    hosts = [Keyboard.at(open_saved(tmp_path, example)) for _ in range(2)]
    hosts[0].begin()
    hosts[0].answer(0)
    assert [host.autosave.path for host in hosts] == [
        tmp_path / "trip.json",
        tmp_path / "trip-2.json",
    ]
    assert example.read_bytes() == before


def test_a_saves_folder_may_itself_be_called_examples(tmp_path):
    path = saved(tmp_path / "examples")
    assert open_saved(path.parent, path).autosave.path == path


def test_a_folder_out_of_reach_is_told_at_once_and_used_when_it_returns(tmp_path):
    folder = tmp_path / "saves"
    folder.touch()
    host = begun(folder, "trip")
    cause = "no such file or directory" if os.name == "nt" else "not a directory"
    assert f"could not be saved in {folder}: {cause}. Play goes on" in host.trouble
    host.answer(0)
    assert host.trouble
    folder.unlink()
    host.answer(0)
    assert host.trouble == ""
    assert load(folder / "trip.json") == host.campaign
    with pytest.raises(SaveError, match="in use"):
        open_saved(folder, folder / "trip.json")


@pytest.mark.parametrize("still_open", [False, True])
def test_a_folder_that_returns_with_a_campaign_of_the_same_name_keeps_both(tmp_path, still_open):
    folder = tmp_path / "saves"
    folder.touch()
    host = begun(folder, "trip")
    folder.unlink()
    other = begun(folder, "trip", seed=2)
    if not still_open:
        other.close()
    host.answer(0)
    assert load(folder / "trip.json") == other.campaign
    assert load(folder / "trip-2.json") == host.campaign


@pytest.mark.parametrize("decisions", [0, 2])
def test_a_file_replaced_while_it_is_open_is_left_and_both_games_are_kept(tmp_path, decisions):
    path = saved(tmp_path)
    later = saved(tmp_path / "elsewhere", answers=9).read_bytes()
    host = Keyboard.at(open_saved(tmp_path, path))
    host.begin()
    for _ in range(decisions):
        host.answer(host.prompt.default)
    path.write_bytes(later)
    host.save()
    (warning,) = host.autosave.warnings
    assert "trip.json was written by another program" in warning
    assert "now saved as trip-2" in warning
    assert "resume trip-2" in host.close().text
    assert (path.read_bytes(), load(tmp_path / "trip-2.json")) == (later, host.campaign)


def test_a_file_put_back_as_it_was_or_deleted_is_no_conflict(tmp_path):
    host = begun(tmp_path, "trip")
    path = host.autosave.path
    shutil.copy(path, tmp_path / "copy").replace(path)
    host.answer(host.prompt.default)
    path.unlink()
    host.answer(host.prompt.default)
    assert (host.autosave.warnings, load(path)) == ([], host.campaign)


@pytest.mark.parametrize("seed", [1, 2])
def test_sorting_the_keys_changes_nothing_that_follows(tmp_path, seed):
    plan = {"scenario": jungle(), "seed": seed}
    straight, host = begun(tmp_path, write=False, **plan), begun(tmp_path, **plan)
    choose, path = at_random(seed), host.autosave.path
    while straight.prompt:
        if (straight.prompt.id >> 16) % 9 == 0:
            host.close()
            path.write_text(json.dumps(json.loads(path.read_bytes()), sort_keys=True))
            host = Keyboard.at(open_saved(tmp_path, path))
            host.begin()
        assert host.prompt == straight.prompt
        answer = choose(straight.prompt)
        assert host.answer(*answer, seconds=7) == straight.answer(*answer, seconds=7)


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


def test_an_export_on_a_full_disk_leaves_the_one_before(tmp_path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    saved(tmp_path / "saves")
    export = tmp_path / "out" / "memoir.md"
    export.parent.mkdir()
    export.write_text("The one before")
    monkeypatch.setattr(os, "fsync", full)
    result = run("export", "-o", export, "--saves", tmp_path / "saves")
    assert (result.code, "no space" in result.err) == (1, True)
    assert [path.read_text() for path in export.parent.iterdir()] == ["The one before"]


def test_any_name_opens_its_own_campaign(tmp_path):
    names = ["Expedition 2", "Expedition 1", "Career", "careers", "gallery", "settings"]
    paths = [saved(tmp_path, name, answers=1) for name in names]
    for name, path in zip(names, paths, strict=True):
        before = {each: each.read_bytes() for each in paths}
        assert run("resume", name, "--saves", tmp_path, typed="\n").code == 0
        assert [each for each in paths if each.read_bytes() != before[each]] == [path]
