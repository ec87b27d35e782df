"""The narration of whole games."""

import re

import pytest
from msgspec.structs import replace

from benchmarks import prose_games as games
from benchmarks import prose_lines
from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.lines import parse_line
from expedition.content.loading import lounge
from expedition.content.terms import STATS, StageKind, Theme
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.game import Game
from expedition.engine.phases import Phase
from expedition.engine.terms import Level, Rules, Supply
from expedition.host.opening import Keeping, open_new
from expedition.host.seating import Plan, new_campaign
from expedition.narration.detail import Detail
from expedition.narration.offers import LOST_FOR_WORDS
from tests.support.hosting import Keyboard
from tests.support.narrating import narrator

SHIPPED = list(scenario_paths())


@pytest.mark.parametrize("id", SHIPPED)
def test_a_standard_game_meets_the_targets(id):
    host = Keyboard.at(new_campaign(Plan(scenario=find_scenario(id), seed=1)))
    games.play_out(host, games.typist())
    assert games.repeats(host) == []
    assert len(games.returned(host)) >= 3


@pytest.mark.parametrize("id", [*SHIPPED, "lounge"])
def test_every_line_renders_with_each_set_of_pronouns(id):
    scenario = lounge() if id == "lounge" else find_scenario(id)
    assert [*prose_lines.flaws(scenario), *prose_lines.misplaced(scenario)] == []


@pytest.mark.parametrize(
    "line", ["I met the {hazard}.", "{who.they} is here.", "{who.they} runs.", "A {nonsense}."]
)
def test_a_bad_line_would_be_noticed(jungle, line):
    assert list(prose_lines.flaws(replace(lounge(), lines={"give_up": (line,)}, voices={})))


def test_the_dice_and_scores_are_the_same_without_narration(jungle, monkeypatch):
    host = Keyboard.at(new_campaign(Plan(scenario=jungle, seed=5)))
    bare, moves, apply = Game.new(jungle, host.game.state.setup), [], host.game.apply
    monkeypatch.setattr(host.game, "apply", lambda move, by: (moves.append(move), apply(move, by)))
    host.narrator.detail = Detail.FULL
    narrated = games.play_out(host, games.typist())
    silent = bare.start() + [event for move in moves for event in bare.apply(move.bare())]

    def rolls(events):
        kinds = (e.HazardClosed, e.HandRolled, e.PassageRolled, e.AcclaimChanged, e.Ended)
        return [event for event in events if isinstance(event, kinds)]

    assert rolls(narrated) == rolls(silent)
    assert isinstance(rolls(silent)[-1], e.Ended)


@pytest.mark.slow
def test_the_third_game_in_a_saves_folder_is_fresh(jungle, tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 7)
    met, told = [], []
    for _ in range(3):
        host = Keyboard.at(open_new(Plan(scenario=jungle, rules=Rules.DRAFT), Keeping(tmp_path)))
        met += games.hazards_met(games.play_out(host))
        told.append(games.sentences(games.story(host)))
        host.close()
    assert len(set(met)) == len(met)
    seen = {*told[0], *told[1]}
    assert sum(sentence in seen for sentence in told[2]) < 0.15 * len(told[2])


def test_a_hazard_written_by_the_player_is_framed_and_told(jungle):
    titles = []

    def inventor(prompt):
        invention = m.Invent(Theme.MACHINES, STATS[0])
        if invention not in prompt.decision.moves:
            return games.by_default(prompt)
        titles.append(f"the {{Mangle}} No. {len(titles)}")
        return prompt.index(invention), titles[-1]

    host = games.played(Plan(scenario=jungle, seed=2), inventor)
    chair = [p.text for p in host.campaign.story if p.is_story and p.speaker is None]
    assert titles
    assert all(any(title in text for text in chair) for title in titles)
    assert LOST_FOR_WORDS not in games.story(host)
    assert games.repeats(host) == []


@pytest.mark.parametrize("theme", Theme)
def test_every_theme_has_all_that_a_written_hazard_needs_even_in_the_dark(theme):
    def has(cue, *cases):
        lines = map(parse_line, lounge().lines[cue])
        return any(line.needs == {f"theme:{theme}", *cases} and not line.forbids for line in lines)

    assert all(has(cue) for cue in ("frame", "complication", "ready_hazard", "ready_boast"))
    assert all(has(cue, stat) for cue in ("way", "feat") for stat in STATS)


@pytest.fixture
def unlit(finished):
    """In a dark area of the depths, with the lamp out."""
    n = narrator(**lounge().lines)
    n.state.stages = finished.game.state.stages
    n.state.at = [stage.kind for stage in n.state.stages].index(StageKind.DEPTHS)
    n.state.area, n.state.phase = replace(n.scenario.hazards[0], dark=True), Phase.DETAIL
    n.state.supplies[Supply.LAMP] = Level.OUT
    return n


# Looking that is done in the lounge, or in a manner of speaking, is let be.
SIGHT = re.compile(
    r"(?<!to )\b(?:saw (?!\{words|the Chair|that|no reason)|looked (?:at|like)|glint|gleam|glimps"
    r"|watched|stared|peered|spotted|observer|scarlet|footprints)"
)
TOLD_IN_THE_DARK = "omen quiet find threat accident hunt kit give_up wager_won ready_detail"


@pytest.mark.parametrize("id", [*SHIPPED, "lounge"])
def test_nothing_is_told_by_sight_with_the_lamp_out(unlit, id):
    scenario = lounge() if id == "lounge" else find_scenario(id)
    facts = unlit.scene(0).facts
    lines = [
        line.text
        for cue, line, _ in prose_lines.cued_lines(scenario)
        if cue in TOLD_IN_THE_DARK.split() and line.forbids.isdisjoint(facts)
    ]
    assert {"dark", "site"} <= facts
    assert [text for text in lines if SIGHT.search(text)] == []


def test_the_dark_is_left_behind_between_areas_and_in_camp(unlit):
    unlit.state.phase = Phase.CLAIM
    assert "dark" not in unlit.scene().facts
    unlit.state.phase, unlit.state.camped = Phase.SPOILS, True
    assert "dark" not in unlit.scene().facts
    assert "site" in unlit.scene().facts


def test_the_site_is_left_behind_at_home(finished):
    assert finished.narrator.scene(0).facts.isdisjoint({"route", "site", "finale", "dark", "tired"})
