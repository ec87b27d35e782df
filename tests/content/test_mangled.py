"""However a scenario is damaged, it is clearly refused or it plays to the end."""

import random
import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from expedition.content.checking import model_problems
from expedition.content.loading import check_scenario, lounge
from expedition.content.model import Scenario
from expedition.content.problems import errors_among
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.engine.terms import Length
from tests.support.authoring import RIVAL, SMALLEST, TEMPLATE, Author

WHOLE = f"""{TEMPLATE}{RIVAL}
regard = {{ coker = -1 }}
[voice.okoro]
vetoed = "[likes] Really, {{other}}."
[[table]]
id = "overland"
[[table.row]]
ability = "CON"
[[table.row]]
ability = "DEX"
effects = ["split", "lost"]
who = "failing"
[[curio]]
name = "a wick"
row = "DEX"
[[finale]]
title = "the Tide"
[[finale.part]]
title = "the First Wave"
theme = "water"
apt = "daring"
dice = 5
"""
LINES = [line for line in WHOLE.splitlines() if line and not line.lstrip().startswith("#")]
VALUES = [
    "0",
    "-1",
    "inf",
    "true",
    '""',
    '"???"',
    '"{"',
    '"[x]"',
    '"|"',
    "[]",
    "[[]]",
    "{}",
    "[{}]",
]
VALUES += ['"\\e"', "1930-01-01", "{ a = 1 }", '"election"', '"{keeper}"', "0x" + "f" * 5000]


@st.composite
def mangled_lines(draw):
    lines = list(LINES)
    for _ in range(draw(st.integers(1, 3))):
        here, there = (draw(st.sampled_from(range(len(lines)))) for _ in range(2))
        revalued = re.sub("=.*", "= ", lines[here]) + draw(st.sampled_from(VALUES))
        lines[here] = draw(st.sampled_from(["", revalued, f"{lines[here]}\n{lines[there]}"]))
    return "\n".join(lines).encode()


@st.composite
def mangled_bytes(draw):
    data = "\n".join(LINES).encode()
    start = draw(st.sampled_from(range(len(data))))
    return data[:start] + draw(st.binary(max_size=3)) + data[start + draw(st.integers(0, 40)) :]


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    return Author(tmp_path_factory.mktemp("mangled"))


def plays_to_the_end(scenario, length, members, seed):
    sheets = (scenario.rivals + lounge().rivals)[:members]
    game = Game.new(scenario, Setup(seed=seed, sheets=sheets, length=length))
    game.start()
    whim = random.Random(seed)
    while game.decision and game.state.decisions < 10_000:
        game.apply(whim.choice(game.decision.moves))
    return game.decision is None


@pytest.mark.parametrize("members", [3, 5])
@pytest.mark.parametrize("length", Length)
@pytest.mark.parametrize("content", [SMALLEST, "\n".join(LINES)], ids=["smallest", "whole"])
def test_an_undamaged_scenario_plays_at_any_size(author, content, length, members):
    assert plays_to_the_end(author.load(content), length, members, seed=1)


@pytest.mark.slow
@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(content=mangled_lines() | mangled_bytes(), seed=st.integers(0, 99))
def test_a_mangled_scenario_is_refused_or_plays(author, content, seed):
    report = check_scenario(author.write(content))
    assert all(problem.file and str(problem).isprintable() for problem in report.problems)
    assert (report.scenario is None) == bool(errors_among(report.problems))
    if report.scenario is not None:
        saved = msgspec.json.decode(msgspec.json.encode(report.scenario), type=Scenario)
        assert saved == report.scenario
        assert model_problems(saved) == []
        assert plays_to_the_end(saved, Length.STANDARD, members=4, seed=seed)
