"""Facts in lines: asked about with "or", printed as numbers, and choosing a phrase's wording."""

import pytest
from msgspec.structs import replace

from expedition.content.conditions import parse_when
from expedition.engine.rules import judging
from expedition.narration.narrator import Narrator
from tests.support.narrating import narrator

FLOCK = ("{geese.words} geese", "[geese = 1] one goose")


def having(**facts):
    n = narrator()
    scenario = replace(n.scenario, facts={"geese": 4}, phrases={"flock": FLOCK})
    n.state.story.facts = facts
    return Narrator(scenario, n.book.lounge, n.state, n.memory)


@pytest.mark.parametrize("a", [0, 1])
@pytest.mark.parametrize("b", [0, 1])
@pytest.mark.parametrize("c", [0, 1])
def test_or_binds_closer_than_a_comma_in_a_when_and_in_a_line(a, b, c):
    n, when, expected = having(a=a, b=b, c=c), "!a OR b >= 1, c", bool((not a or b) and c)
    assert judging.all_hold(n.state, when) is expected
    assert n.book.passage([f"[{when}] Told."], n.scene(0)) == ["Told."] * expected


def test_a_line_may_set_the_scene_against_the_story():
    n = having()
    assert n.book.passage(["[leading or a] Told."], n.scene(0)) == []
    n.members[0].acclaim = 5
    assert n.book.passage(["[leading or a] Told."], n.scene(0)) == ["Told."]


def test_the_cause_of_an_or_is_the_side_that_holds():
    state = having(a=1).state
    state.story.deeds = dict.fromkeys(("raised-a", "raised-b"))
    state.story.causes = {"rise:a": "raised-a", "rise:b": "raised-b"}
    assert judging.cause_of(state, parse_when("a or b > 5")) == "raised-a"


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ({}, "Four geese: 4."),
        ({"geese": 1}, "One goose: 1."),
        ({"geese": 0}, "No geese: 0."),
        ({"geese": 40}, "40 geese: 40."),
    ],
)
def test_a_fact_prints_as_it_stands_and_picks_a_phrases_wording(facts, text):
    n = having(**facts)
    assert n.book.passage(["{flock}: {geese}."], n.scene()) == [text]
