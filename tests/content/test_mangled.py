"""However a scenario is damaged, it is clearly refused or it plays to the end."""

import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from expedition.content.checking import model_problems
from expedition.content.loading import check_scenario
from expedition.content.model import Scenario
from expedition.content.problems import errors_among
from tests.support.authoring import RIVAL, TEMPLATE, Author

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


def test_the_undamaged_scenario_is_sound(author):
    assert author.errors("\n".join(LINES)) == []


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(content=mangled_lines() | mangled_bytes())
def test_a_mangled_scenario_is_refused_or_valid(author, content):
    report = check_scenario(author.write(content))
    assert all(problem.file and str(problem).isprintable() for problem in report.problems)
    assert (report.scenario is None) == bool(errors_among(report.problems))
    if report.scenario is not None:
        saved = msgspec.json.decode(msgspec.json.encode(report.scenario), type=Scenario)
        assert saved == report.scenario
        assert model_problems(saved) == []
