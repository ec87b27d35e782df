"""Real saves of every format so far still open and play. `tools/make_saves.py` makes them."""

import gzip
import json
from pathlib import Path

import msgspec
import pytest

from expedition.engine.phases import Phase
from expedition.host.loading import load
from expedition.narration.paragraph import Die, Mark
from expedition.storage import saves
from expedition.storage.files import backup_of
from expedition.storage.saves import FORMAT
from tests.support.commands import ENTERS, LAST_PAGE, run

ROOT = Path(__file__).parents[2]
STORED = sorted(ROOT.glob("tests/saves/format-*/*.json.gz"))
PHASES = {
    "research": Phase.RESEARCH,
    "mid-hazard": Phase.TELLING,
    "wager": Phase.WAGER,
    "cliffhanger": Phase.RECESS,
    "camp": Phase.CAMP,
    "finished": Phase.ENDED,
}


def test_every_format_has_its_stored_saves():
    assert {f"{path.parent.name}/{path.name}" for path in STORED} == {
        f"format-{number}/{name}.json.gz" for number in range(1, FORMAT + 1) for name in PHASES
    }


@pytest.mark.parametrize("stored", STORED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stored_save_plays_to_the_final_toast(tmp_path, stored):
    path = tmp_path / stored.stem
    path.write_bytes(gzip.decompress(stored.read_bytes()))
    assert load(path).state.phase is PHASES[path.stem]
    result = run("resume", "--saves", tmp_path, typed=ENTERS)
    assert (result.code, result.err) == (0, "")
    assert LAST_PAGE in result.out
    assert ("You had begun to write" in result.out) == (path.stem == "mid-hazard")
    assert load(path).state.phase is Phase.ENDED


def released(folder, name):
    path = folder / f"{name}.json"
    path.write_bytes(gzip.decompress((ROOT / f"tests/saves/format-1/{name}.json.gz").read_bytes()))
    return path


def unread(stored, read, at=""):
    """The places in the stored data that were passed over or changed as it was read."""
    if isinstance(stored, dict) and isinstance(read, dict):
        gone = {f"{at}.{key}" for key in stored if key not in read}
        return gone.union(*(unread(stored[k], read[k], f"{at}.{k}") for k in stored if k in read))
    if isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        return set().union(*(unread(*pair, at) for pair in zip(stored, read, strict=True)))
    return set() if stored == read else {at}


@pytest.mark.parametrize("stored", STORED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stored_save_opens_whole(tmp_path, stored):
    """Whatever the migrations leave in it is read, and what was told and scored is as it was."""
    path = tmp_path / stored.stem
    path.write_bytes(gzip.decompress(stored.read_bytes()))
    old, migrated = json.loads(path.read_bytes())["campaign"], saves.read(path, dict)
    campaign = load(path)
    lost = unread(migrated, json.loads(msgspec.json.encode(campaign)))
    assert not lost, f"A migration must rename or drop {sorted(lost)}"
    assert [each.text for each in campaign.story] == [each["text"] for each in old["story"]]
    state, was = campaign.state, old["state"]
    assert [each.acclaim for each in state.members] == [each["acclaim"] for each in was["members"]]
    assert [each.words for each in state.minutes] == [each["words"] for each in was["minutes"]]
    assert was["positions"].items() <= state.positions.items()
    things = was.get("story", {}).get("things", {})
    order = old.get("order", {}).get("things") or sorted(things, key=lambda t: things[t]["number"])
    assert list(state.story.things) == order


def journalled(folder, name="journalled"):
    path = folder / "trip.json"
    path.write_bytes(gzip.decompress((ROOT / f"tests/saves/{name}-2.json.gz").read_bytes()))
    return path


def test_a_save_that_ends_in_changes_opens_as_the_release_folded_it(tmp_path):
    """The two files are one game: copied in play, and then as it was left."""
    wanted = load(journalled(tmp_path, "folded"))
    path = journalled(tmp_path)
    changes = json.loads(path.read_bytes())["changes"]
    assert len(changes) > 10
    assert load(path) == wanted
    assert saves.listing(path, "").summary.standing == changes[-1]["summary"]["standing"]


@pytest.mark.parametrize("lost", [1, 3, 400, 4_000])
def test_one_cut_off_among_its_changes_says_so_and_offers_the_backup(tmp_path, lost):
    path = journalled(tmp_path)
    whole = path.read_bytes()
    backup_of(path).write_bytes(whole)
    path.write_bytes(whole.rstrip()[:-lost])
    result = run("resume", "trip", "--saves", tmp_path)
    assert result.code == 1
    assert "it is cut off" in result.err
    assert "Its backup is sound" in result.err
    assert path.read_bytes() == whole.rstrip()[:-lost]


def test_what_format_1_kept_as_english_becomes_fields(tmp_path):
    story = load(released(tmp_path, "cliffhanger")).story
    assert story[0].marked(Mark.TITLE) == "The Lounge"
    assert {p.die for p in story} >= {Die(6, 6, 9, free=False), Die(3, 14, 17, free=True)}


def test_the_format_1_file_is_kept_for_good_and_opens_as_a_copy(tmp_path):
    path = released(tmp_path, "camp")
    before = path.read_bytes()
    for typed in ("\n", ENTERS):
        assert run("resume", "camp", "--saves", tmp_path, typed=typed).code == 0
    assert json.loads(path.read_bytes())["format"] == FORMAT
    saves.delete(saves.rename(path, "tour"))
    (kept,) = tmp_path.glob("tour*")
    assert run("resume", kept, "--saves", tmp_path).code == 0
    assert (kept.name, kept.read_bytes()) == ("tour.json.format-1", before)
    assert load(tmp_path / "tour-recovered.json").state.phase is Phase.CAMP


def test_another_format_1_file_of_the_same_name_is_kept_too(tmp_path):
    olds = []
    for name in ("camp", "wager"):
        olds.append(released(tmp_path, name).replace(tmp_path / "trip.json").read_bytes())
        run("resume", "trip", "--saves", tmp_path, typed="\n")
    assert [path.read_bytes() for path in sorted(tmp_path.glob("*.format-*"))] == olds


def test_the_example_waits_at_its_cliffhanger_and_plays_on_as_a_copy(tmp_path):
    example = ROOT / "saves" / "examples" / "at-the-cliffhanger.json"
    before, campaign = example.read_bytes(), load(example)
    assert (campaign.scenario.id, campaign.state.setup.length) == ("jungle", "standard")
    assert (campaign.state.phase, campaign.state.session) == (Phase.RECESS, 2)
    assert LAST_PAGE in run("resume", example, "--saves", tmp_path, typed=ENTERS).out
    assert load(tmp_path / example.name).state.phase is Phase.ENDED
    assert example.read_bytes() == before
