"""Real saves of every format so far still open and play. `tools/make_saves.py` makes them."""

import gzip
from pathlib import Path

import pytest

from expedition.engine.phases import Phase
from expedition.host.loading import load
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


def test_the_example_waits_at_its_cliffhanger_and_plays_on_as_a_copy(tmp_path):
    example = ROOT / "saves" / "examples" / "at-the-cliffhanger.json"
    before, campaign = example.read_bytes(), load(example)
    assert (campaign.scenario.id, campaign.state.setup.length) == ("jungle", "standard")
    assert (campaign.state.phase, campaign.state.session) == (Phase.RECESS, 2)
    assert LAST_PAGE in run("resume", example, "--saves", tmp_path, typed=ENTERS).out
    assert load(tmp_path / example.name).state.phase is Phase.ENDED
    assert example.read_bytes() == before
