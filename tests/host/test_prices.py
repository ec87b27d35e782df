"""What a choice says that it will do is what it does, and nothing moves without a reason."""

import re
import secrets
from itertools import pairwise

import pytest
from msgspec.structs import replace

from benchmarks.prose_games import play_out
from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.terms import Pool
from expedition.engine import events as e
from expedition.engine.moves import BringKit, Tell
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.host.prompts import is_routine
from expedition.host.prompts.hazard import die_outlook
from expedition.host.seating import Plan, new_campaign
from tests.support.hosting import Keyboard, begun, jungle, play

SOMETHING_ELSE = e.Framed | e.SetBack | e.HazardClosed | e.BeatOpened | e.BeatTold | e.StageClosed


def standard(folder, scenario, seed):
    return begun(folder, write=False, scenario=scenario, seed=seed, length=Length.STANDARD)


def is_a_last_die(prompt):
    move = prompt.choices[prompt.default].move
    return isinstance(move, Tell) and move.face >= prompt.view.tale.need


def test_a_last_die_moves_the_peril_by_what_it_said(tmp_path):
    said = []
    for seed in range(3):
        host = standard(tmp_path, jungle(), seed)
        while play(host, until=is_a_last_die) is not None and (prompt := host.prompt):
            outlook = die_outlook(prompt.view, prompt.choices[prompt.default].move.face)
            promised = sum(map(int, re.findall(r"Baron's lead ([+-]\d+)", outlook)))
            news = [item for item in host.answer(prompt.default) if isinstance(item, e.Event)]
            ended = next(at for at, item in enumerate(news) if isinstance(item, e.HazardEnded))
            moved = 0
            for item in news[ended + 1 :]:
                if isinstance(item, SOMETHING_ELSE):
                    break
                moved += item.change if isinstance(item, e.TrackMoved) else 0
            assert moved == promised, outlook
            said.append(promised)
    assert any(said)


@pytest.mark.parametrize("id", scenario_paths())
def test_the_peril_is_announced_before_the_route_and_never_moves_without_a_reason(tmp_path, id):
    host = standard(tmp_path, find_scenario(id), 1)
    play(host, until=lambda prompt: prompt.kind is Phase.ROUTE)
    peril = host.view.peril
    lately = " ".join(paragraph.text for paragraph in host.campaign.story[-4:])
    assert f"End on {peril.limit}, and the expedition fails." in lately
    play(host)
    story = " ".join(paragraph.text for paragraph in host.campaign.story)
    moves = re.findall(rf"{peril.name} \d+ \(([^)]*)\)", story)
    assert moves
    assert all(re.match(r"[+-]\d+: \w", move) for move in moves)


def test_enter_tells_a_newcomers_first_tale_on_three_dice(monkeypatch):
    for seed in range(12):
        monkeypatch.setattr(secrets, "randbits", lambda _, seed=seed: seed)
        host = Keyboard.at(new_campaign(Plan(scenario=jungle()), lessons="always"))
        host.begin()
        play(host, until=is_a_last_die)
        assert len(host.prompt.view.tale.told) == 2


def test_a_newcomers_first_claim_is_the_hazard_that_they_were_warned_of(monkeypatch):
    for seed in range(8):
        monkeypatch.setattr(secrets, "randbits", lambda _, seed=seed: seed)
        host = Keyboard.at(new_campaign(Plan(scenario=jungle()), lessons="always"))
        host.begin()
        play(host, until=lambda prompt: prompt.view.at > 0)
        [warned] = [plan for plan in host.game.state.stages[0].hazards if plan.researcher == 0]
        assert warned.narrator == 0


def test_the_price_of_a_slow_win_is_taught_before_the_die_that_pays_it(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 3)
    host = Keyboard.at(new_campaign(Plan(scenario=jungle()), lessons="always"))
    host.begin()
    play(host, until=lambda prompt: is_a_last_die(prompt) and len(prompt.view.tale.told) >= 3)
    story = [paragraph.text for paragraph in host.campaign.story]
    assert host.prompt
    lesson = "More than three dice cost Baron's lead +1, and you take the blame."
    assert sum(lesson in text for text in story) == 1


def test_the_last_camp_warns_that_a_first_find_comes_too_late(tmp_path):
    lasts = []
    for seed in range(3):
        host, camps = standard(tmp_path, jungle(), seed), []
        while play(host, until=lambda prompt: prompt.kind is Phase.CAMP) and host.prompt:
            warned = any(choice.label.warning for choice in host.prompt.choices)
            camps.append((host.prompt.view.me.finds, warned))
            host.answer(0)  # never a Hunt, which comes last
        assert not any(warned for _, warned in camps[:-1])
        lasts.append(camps[-1])
    assert (0, True) in lasts
    assert all(warned == (finds == 0) for finds, warned in lasts)


def test_an_option_says_if_it_changes_the_route(tmp_path):
    said = []
    for seed in range(4):
        host = standard(tmp_path, find_scenario("polar"), seed)
        while play(host, until=lambda prompt: prompt.kind is Phase.DILEMMA) and host.prompt:
            prompt = host.prompt
            news = host.answer(len(prompt.choices) - 1)
            if any(isinstance(item, e.RouteChanged) for item in news):
                taken = next(item.option for item in news if isinstance(item, e.DilemmaSettled))
                [choice] = [each for each in prompt.choices if each.move.option == taken]
                said.append("a change of route" in choice.label.detail)
    assert said
    assert all(said)


def test_an_approach_that_draws_an_objection_is_minuted_once(tmp_path):
    tried = []
    for seed in range(3):
        host = standard(tmp_path, jungle(), seed)
        play(host)
        story = [paragraph.text for paragraph in host.campaign.story]
        tried += [pair for pair in pairwise(story) if re.match(r"\w+ tries \w+.*\)\.$", pair[0])]
    assert tried
    assert all(first != second for first, second in tried)


def test_the_minutes_have_the_approach_of_every_hand_that_is_rolled(tmp_path):
    host = standard(tmp_path, jungle(), 1)
    play(host)
    story = " ".join(paragraph.text for paragraph in host.campaign.story)
    steps = re.findall(r"(\w+) (tries|rolls) (Daring|Genius|Instinct|Charisma)", story)
    rolls = [(before, step) for before, step in pairwise(steps) if step[1] == "rolls"]
    assert rolls
    assert all(before == (who, "tries", stat) for before, (who, _, stat) in rolls)


def test_no_setback_parts_a_hazard_from_its_claim():
    delves = 0
    for seed in range(3):
        host = Keyboard.at(new_campaign(Plan(scenario=jungle(), seed=seed)))
        kinds = [type(event) for event in play_out(host)]
        kinds = [kind for kind in kinds if kind in (e.Claimed, e.Delved, e.Framed)]
        assert (e.Claimed, e.Delved) not in pairwise(kinds)
        delves += kinds.count(e.Delved)
    assert delves


def test_no_pact_is_broken_by_a_question_that_passes_unasked(tmp_path):
    host = standard(tmp_path, jungle(), 1)
    play(host, until=lambda prompt: prompt.kind is Phase.TELLING)
    decision, view = host.prompt.decision, host.view
    kit = BringKit(Pool.GEAR)
    assert is_routine(decision, view, kit)
    assert not is_routine(decision, replace(view, breaches=(kit,)), kit)


def test_an_option_says_if_the_blame_for_it_will_be_yours(tmp_path):
    blamed = []
    for seed in range(4):
        host = standard(tmp_path, find_scenario("desert"), seed)
        while play(host, until=lambda prompt: prompt.kind is Phase.DILEMMA) and host.prompt:
            choices = host.prompt.choices
            pick = max(range(len(choices)), key=lambda at: choices[at].move.steps)
            moves = [item for item in host.answer(pick) if isinstance(item, e.TrackMoved)]
            if choices[pick].move.steps > 0 and moves:
                blamed.append(moves[0].seat == 0)
                assert blamed[-1] == ("the blame" in choices[pick].label.detail)
    assert set(blamed) == {True, False}
