"""What a choice says that it will do is what it does, and nothing moves without a reason."""

import re
import secrets

import pytest

from expedition.content.catalog import find_scenario, scenario_paths
from expedition.engine import events as e
from expedition.engine.moves import Tell
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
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
