"""House campaigns that format 2 left at each kind of decision go on under today's house rules."""

import json
import tarfile
from pathlib import Path

import pytest

from expedition.engine.bounds import DECISIONS
from expedition.engine.phases import Phase
from expedition.host.loading import load
from expedition.storage import migrations
from tests.support import hosting
from tests.support.commands import run

ARCHIVE = Path(__file__).parents[1] / "saves" / "house-decisions-2.tar.xz"
# A talk is a career's, and the other two are new.
KINDS = sorted(DECISIONS - {Phase.TALK, Phase.PACKING, Phase.PACT})
DROPPED = {"election", "drink", "quirk", "site_name", "backing", "burden", "boast", "detail"}
DROPPED |= {"renewal", "sickness", "hunt", "spoils", "question"}
NOTICE = "The house rules have changed"


@pytest.fixture(scope="module")
def stored():
    with tarfile.open(ARCHIVE) as archive:
        return {Path(each.name).stem: archive.extractfile(each).read() for each in archive}


def as_left(content):
    save = json.loads(content)
    migrations._fold_in_the_changes(save)
    return save["campaign"]["state"]


def left_at(kind, stored, folder):
    path = folder / "trip.json"
    path.write_bytes(stored[kind])
    return path


@pytest.mark.parametrize("kind", KINDS)
def test_it_opens_whole_and_stops_at_nothing_that_has_left_the_rules(kind, stored, tmp_path):
    path = left_at(kind, stored, tmp_path)
    was, now = as_left(stored[kind]), load(path).state
    assert now.phase == kind or kind in DROPPED
    assert set(was["story"]["things"]) <= set(now.story.things)
    assert [stage.id for stage in now.stages] == [stage["id"] for stage in was["stages"]]
    assert not any(
        each.tired or each.soaked or each.sickness or each.tokens for each in now.members
    )
    host = hosting.reopened(tmp_path, path)
    host.begin()
    assert host.prompt.kind not in DROPPED
    assert not host.view.tracks
    host.close()


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_it_plays_to_the_end(kind, stored, tmp_path):
    host = hosting.reopened(tmp_path, left_at(kind, stored, tmp_path))
    host.table.saves_each_move = False
    host.begin()
    hosting.play(host, until=lambda prompt: prompt.kind in DROPPED)
    assert host.game.state.phase is Phase.ENDED
    host.close()


@pytest.mark.parametrize("kind", ["telling", "backing"])
@pytest.mark.parametrize("front_end", ["--plain", "--jsonl"])
def test_the_player_is_told_once(kind, front_end, stored, tmp_path):
    path = left_at(kind, stored, tmp_path)
    answer = "\n" if front_end == "--plain" else '{"pick": 0}\n'
    first, second = (
        run("resume", path, front_end, "--saves", tmp_path, typed=answer) for _ in "12"
    )
    assert (first.out.count(NOTICE), second.out.count(NOTICE)) == (1, 0)


def test_conditions_hinder_and_tokens_are_finds(stored, tmp_path):
    for kind in ("spoils", "sickness"):
        was = as_left(stored[kind])["members"]
        now = load(left_at(kind, stored, tmp_path)).state.members
        assert [each.finds for each in now] == [min(2, each["tokens"]) for each in was]
        assert all(new.hindered for new, old in zip(now, was, strict=True) if old["sickness"])
