"""The chart governs: every row fires, nothing else sets the phase, and the docs show it."""

import re
from pathlib import Path

import pytest

from expedition import engine
from expedition.engine import machine
from expedition.engine import moves as m
from expedition.engine.chart import CHART, ROWS
from expedition.engine.phases import Phase
from expedition.engine.terms import Rules
from tests.support import plots, worlds
from tests.support.playing import play, started
from tools import chart


@pytest.mark.slow
def test_every_row_fires_from_every_one_of_its_phases(monkeypatch):
    unfired = {(index, phase) for index, row in enumerate(ROWS) for phase in row.sources}

    def watched(index, row):
        def do(chair, *move):
            unfired.discard((index, chair.state.phase))
            if row.do is not None:
                row.do(chair, *move)

        return row._replace(do=do)

    rows = tuple(watched(index, row) for index, row in enumerate(ROWS))
    monkeypatch.setattr(machine, "MACHINE", machine.build(rows))
    scenarios = (worlds.harsh_world(), plots.tangle(1), worlds.maze(), worlds.world())
    for seed in range(600):
        table = {"seats": 5, "persons": 1, "election": seed % 3 == 0}
        table["talks"] = {worlds.setup(seats=5).sheets[1].id: (("yes", "Yes"), ("no", "No"))}
        rules = Rules.HOUSE if seed % 4 == 1 else Rules.DRAFT
        game, _ = started(scenarios[seed % 4], seed, rules=rules, **table)
        for member in game.state.members:
            # Random members seldom save up for a Desire.
            member.tokens = seed % 3
        for _ in play(game, seed):
            game.chair.decider.has_asked = False
            game.state.story.turned_back |= seed % 8 == 1 and game.state.decisions > seed // 8
        if not unfired:
            break
    assert not [(phase, ROWS[index]) for index, phase in unfired]


def test_every_phase_but_the_last_can_be_left_and_every_move_can_be_made():
    assert {phase for row in ROWS for phase in row.sources} == set(Phase) - {Phase.ENDED}
    kinds = m.Move, m.Harmless, m.FreeAct
    moves = {each for kind in kinds for each in kind.__subclasses__()} - set(kinds)
    assert {row.move for row in ROWS if row.move} == moves


def test_no_rule_sets_the_phase():
    sources = Path(engine.__file__).parent.rglob("*.py")
    setters = [path.name for path in sources if re.search(r"\.phase = ", path.read_text("utf-8"))]
    assert not setters


def test_the_page_of_diagrams_is_current():
    assert chart.PAGE.read_text("utf-8") == chart.page(), "run python tools/chart.py"


def test_the_diagrams_label_moves_and_guards():
    page = chart.page()
    assert page.count("```mermaid") == len(CHART)
    assert 'TELLING -->|"Flashback [may_flash_back]"| WEIGHING' in page
    assert 'TIME_OUT -.->|"(1) [hand_could_reach]"| AFTERMATH' in page
