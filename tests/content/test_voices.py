"""What every rival's own voice must have."""

import re
from pathlib import Path

import pytest

from expedition.content.cues import RETIRED
from expedition.content.lines import parse_line
from expedition.content.loading import load_scenario, lounge
from tests.support.hosting import SMALL

RIVALS = [rival.id for rival in lounge().rivals]
TELLS = {
    "thrale": r"word (?:of|as) an officer|officer's word",
    "verebes": r"\bfrank",
    "coker": r"approximate|more or less|broadly|roughly|round terms",
    "quiroga": r"\bbrief",
    "larrabee": r"cross(?:es)? (?:my|her) heart",
    "morimoto": r"tuesday",
    "lindqvist": r"funny",
    "daruwalla": r"between ourselves",
}


def conditions(rival, cue):
    return {parse_line(written).needs for written in lounge().voices[rival][cue]}


@pytest.mark.parametrize("rival", RIVALS)
def test_a_tell_is_one_mannerism_and_is_heard_in_no_other_line(rival):
    voice, tell = lounge().voices[rival], re.compile(TELLS[rival], re.IGNORECASE)
    assert all(map(tell.search, voice["tell"]))
    assert {cue for cue in voice if any(map(tell.search, voice[cue]))} <= {"tell", "tell_known"}


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_has_a_wriggle_for_every_kind_of_fib(rival):
    kinds = {frozenset([kind]) for kind in ("spent", "gone", "elsewhere")}
    assert kinds <= conditions(rival, "caught")


@pytest.mark.parametrize("cue", sorted(RETIRED))
def test_a_scenario_with_lines_for_a_retired_cue_still_loads(tmp_path, cue):
    extra = f'[lines]\n{cue} = ["Old."]\n[voice.coker]\n{cue} = ["Old."]\n'
    (tmp_path / "scenario.toml").write_text(Path(SMALL).read_text("utf-8"), "utf-8")
    (tmp_path / "old.toml").write_text(extra, "utf-8")
    scenario = load_scenario(tmp_path)
    assert cue not in {*scenario.lines, *scenario.voices["coker"]}


@pytest.mark.parametrize("rival", lounge().rivals, ids=RIVALS)
def test_a_rival_has_two_pacts_and_their_tell_is_the_sign_that_they_will_break_one(rival):
    tell = re.compile(TELLS[rival.id], re.IGNORECASE)
    assert len({(pact.asks, pact.gives) for pact in rival.pacts}) == 2
    for pact in rival.pacts:
        assert tell.search(pact.sign)
        assert not any(map(tell.search, (pact.offer, pact.made, pact.test, pact.kept)))


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_has_a_reason_of_their_own_for_every_vote_of_thanks(rival):
    grounds = "rescue bond flourish pact conduct ally liking"
    assert {frozenset([each]) for each in grounds.split()} <= conditions(rival, "thanks")
