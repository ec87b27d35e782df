"""Loading refuses what is out of bounds or names what does not exist, and nothing else."""

from functools import cache

import pytest
from msgspec.structs import replace

from expedition.engine.bounds import state_fault
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from tests.support import worlds
from tests.support.playing import play, started

HARSH = worlds.harsh_world()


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
