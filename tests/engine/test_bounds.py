"""Loading refuses what is out of bounds or names what does not exist, and nothing else."""

from functools import cache

import pytest
from msgspec.structs import replace

from expedition.engine.bounds import state_fault
from expedition.engine.phases import Phase
from expedition.engine.terms import Length, Rules
from tests.support import plots, worlds
from tests.support.playing import play, started

HARSH, TANGLE = worlds.harsh_world(), plots.tangle(1)


@cache
def telling():
    game, _ = started(HARSH, 1, seats=3, length=Length.SHORT, persons=1)
    for _ in play(game, 1):
        if game.decision.kind is Phase.TELLING:
            return game.snapshot()
    raise AssertionError("nothing was told")


@pytest.mark.parametrize(
    ("fields", "phrase"),
    [
        ({"queue": [7]}, "a seat is not between 0 and 2"),
        ({"queue": []}, "it does not stop at a decision"),
        ({"phase": Phase.WEIGHING}, "it does not stop at a decision"),
        ({"boast_slot": 30}, "a hazard's place in its stage is not between 0 and"),
        ({"legs": ["moon"]}, "it names a leg that is not in its scenario"),
        ({"at": 40}, "the present stage is not between -1 and"),
        ({"threats": -1}, "the number of threats is not between 0 and 100"),
        ({"legend": "yeti"}, "it names a legend that is not in its scenario"),
        (
            {"positions": {"dice": 10**12}},
            "the position of the dice is not between 0 and 2,000,000",
        ),
        ({"members": []}, "its members do not match its seats"),
    ],
)
def test_the_fault_is_a_plain_phrase(fields, phrase):
    assert state_fault(replace(telling(), **fields), HARSH).startswith(phrase)


def test_a_detour_and_a_crowded_stage_are_within_bounds():
    state = telling()
    first = state.stages[0]
    crowded = replace(first, hazards=first.hazards * 3)
    assert state_fault(replace(state, stages=[crowded, first, *state.stages[1:]]), HARSH) is None


@cache
def at_a_dilemma():
    for seed in range(50):
        game, _ = started(TANGLE, seed, persons=1, rules=Rules.HOUSE)
        for _ in play(game, seed):
            assert state_fault(game.state, TANGLE) is None
            story = game.state.story
            if story.dilemma and story.things and story.threads and story.deeds:
                return game.snapshot()
    raise AssertionError("no dilemma was put")


def each_with(filed, **fields):
    return {id: replace(each, **fields) for id, each in filed.items()}


@pytest.mark.parametrize(
    ("damage", "phrase"),
    [
        (lambda s: {"things": each_with(s.things, holder=9)}, "a seat is not"),
        (lambda s: {"things": each_with(s.things, id="other")}, "another's id"),
        (lambda s: {"deeds": each_with(s.deeds, stage=40)}, "the stage of a deed"),
        (lambda s: {"threads": [replace(s.threads[0], told=40)]}, "a thread's beats"),
        (lambda s: {"threads": [replace(s.threads[0], id="yeti")]}, "names a thread"),
        (lambda s: {"threads": [replace(s.threads[0], seat=9)]}, "a seat is not"),
        (lambda s: {"dilemma": replace(s.dilemma, votes={0: "yeti"})}, "names a choice"),
        (lambda s: {"brought_on": ["yeti"]}, "names a hazard"),
        (lambda s: {"ending": "yeti"}, "names a legend's ending"),
    ],
)
def test_the_story_is_held_to_its_scenario(damage, phrase):
    state = at_a_dilemma()
    story = replace(state.story, **damage(state.story))
    assert phrase in state_fault(replace(state, story=story), TANGLE)
