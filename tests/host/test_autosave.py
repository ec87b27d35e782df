"""A campaign is never lost: stopping, moving, locking, and folders that can't be written."""

import shutil

import pytest

from expedition.content.loading import load_scenario
from expedition.engine.moves import Adjourn
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.host.campaign import Draft
from expedition.host.loading import load
from expedition.host.news import Beat
from expedition.host.opening import Keeping, open_new, open_saved
from expedition.host.seating import Plan, Refused
from expedition.storage.saves import SaveError
from tests.support.hosting import SMALL, at_random, begun, jungle, play, saved, small


def reopened(host):
    folder, path = host.autosave.folder, host.autosave.path
    host.close()
    host = open_saved(folder, path)
    assert host.begin() == []
    return host


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenario", "table"),
    [
        (jungle, {"length": Length.SHORT}),
        (small, {"length": Length.STANDARD, "members": 3}),
        (small, {"length": Length.SHORT, "brisk": True, "humans": 2}),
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
    host.campaign.draft = Draft(seconds=12.5, words="half a \x1b\ud800thought ", choice=1)
    host.save()
    host = reopened(host)
    assert host.campaign.draft == Draft(seconds=12.5, words="half a thought ", choice=1)
    host.answer(0)
    assert reopened(host).campaign.draft == Draft()


def test_a_game_that_has_not_begun_writes_no_save(tmp_path):
    host = open_new(Plan(scenario=small()), Keeping(tmp_path))
    host.save()
    assert not host.autosave.path.exists()


def test_one_file_resumes_elsewhere_with_its_scenario_deleted(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    here.mkdir()
    scenario = load_scenario(shutil.copy(SMALL, here / "own.toml"))
    moved = saved(here, scenario=scenario).rename(tmp_path / "moved.json")
    shutil.rmtree(here)
    host = open_saved(there, moved)
    host.begin()
    assert any(isinstance(item, Beat) for item in play(host))
    assert load(moved).state.phase is Phase.ENDED


def test_an_open_campaign_is_in_use_until_it_is_closed(tmp_path):
    host = begun(tmp_path, "trip")
    with pytest.raises(SaveError, match="in use"):
        open_saved(tmp_path, host.autosave.path)
    reopened(host).close()
    assert sorted(path.name for path in tmp_path.iterdir()) == [".seen.json", "trip.json"]


def test_an_example_is_opened_as_a_copy(tmp_path):
    example = saved(tmp_path / "examples")
    before = example.read_bytes()
    hosts = [open_saved(tmp_path, example) for _ in range(2)]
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
    assert f"could not be saved in {folder}: not a directory. Play goes on" in host.trouble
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
