"""Nothing that a listener is shown gives a fib away, and the fibber is warned."""

from functools import cache

import msgspec
import pytest
from msgspec import structs

from expedition.engine import moves as m
from expedition.engine.events import Challenged
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.flows.lookups import LOOKUPS
from expedition.flows.protocol import question_line
from expedition.host import reports
from expedition.host.autosave import Autosave
from expedition.host.campaign import Campaign
from expedition.host.news import Beat
from expedition.host.seating import Plan, new_campaign
from expedition.storage.settings import Settings
from tests.support.commands import run
from tests.support.hosting import Keyboard, jungle, play


def hosting(campaign, **settings):
    changing = msgspec.json.encode(structs.replace(campaign, scenario=None))
    fields = msgspec.json.decode(changing) | {"scenario": campaign.scenario}
    host = Keyboard.at(msgspec.convert(fields, Campaign, str_keys=True))
    host.prefer(Settings(**settings))
    host.begin()
    return host


@cache
def reaching(wanted, humans):
    for seed in range(30):
        host = Keyboard.at(new_campaign(Plan(scenario=jungle(), seed=seed, humans=humans)))
        host.begin()
        play(host, until=wanted)
        if host.prompt:
            host.game.mark_positions()
            return host.campaign
    raise AssertionError("no game gets there")


def a_point_of_order(prompt):
    return prompt.kind is Phase.POINT_OF_ORDER


def a_thing_to_produce(prompt):
    produces = [move for move in prompt.decision.moves if isinstance(move, m.Produce)]
    return produces and prompt.view.me.acclaim >= 2 and not prompt.routine


def with_holder(campaign, id, seat, **settings):
    """The same moment in a game whose story had left one thing in other hands."""
    moved = hosting(campaign).campaign
    things = moved.state.story.things
    things[id] = structs.replace(things[id], holder=seat)
    return hosting(moved, **settings)


def truth_and_fib(wanted, humans=1, **settings):
    campaign = reaching(wanted, humans)
    tale, moves = campaign.state.tale, hosting(campaign).prompt.decision.moves
    id = (
        tale.produced.thing
        if tale.produced
        else next(x.thing for x in moves if isinstance(x, m.Produce))
    )
    return id, [with_holder(campaign, id, seat, **settings) for seat in (tale.teller, None)]


def everything_shown(host):
    prompt, records = host.prompt, host.records
    return [
        (prompt.question, prompt.notice, prompt.explanation, prompt.default, prompt.routine),
        [(choice.label, choice.offer, choice.asks) for choice in prompt.choices],
        (host.curtain, records.affairs(prompt.view), records.sheets(prompt.view)),
        host.hint(),
        {name: look_up(host) for name, look_up in LOOKUPS.items() if name != "story"},
        (reports.status(prompt.view), reports.route_map(prompt.view), reports.minutes(prompt.view)),
    ]


def test_a_listener_is_shown_the_same_for_a_fib_as_for_the_truth():
    _, hosts = truth_and_fib(a_point_of_order)
    questions = [question_line(h.prompt, h.hint()) for h in hosts]
    assert everything_shown(hosts[0]) == everything_shown(hosts[1])
    assert questions[0] == questions[1]
    verdicts = [h.answer(h.prompt.index(m.Challenge())) for h in hosts]
    upheld = [x.upheld for news in verdicts for x in news if isinstance(x, Challenged)]
    assert upheld == [False, True]


def test_reminders_say_who_holds_what_and_the_hint_uses_them():
    _, hosts = truth_and_fib(a_point_of_order, reminders=True)
    assert [h.prompt.choices[h.hint()[0]].move for h in hosts] == [m.Pass(), m.Challenge()]
    assert hosts[0].records.affairs(hosts[0].view) != hosts[1].records.affairs(hosts[1].view)


@pytest.mark.parametrize("humans", [1, 2])
def test_no_look_up_recap_or_export_settles_an_open_point_of_order(tmp_path, humans):
    _, hosts = truth_and_fib(a_point_of_order, humans)
    shown, typed = [], "".join(f"{word}\n" for word in (*LOOKUPS, "hint", "again"))
    for host in hosts:
        host.table.autosave = Autosave.create(tmp_path, host.campaign)
        path = host.autosave.path
        host.save()
        host.close()
        exports = (run("export", path, *how) for how in ([], ["--edited"], ["--format=html"]))
        shown.append([each.out for each in (run("resume", path, typed=typed), *exports)])
    assert all(shown[0])
    assert shown[0] == shown[1]


def test_a_hint_in_company_is_as_secret_as_what_it_knows():
    """Wherever a master would produce a thing, only the private hint says so."""
    kept = 0
    for seed in range(6):
        host = Keyboard.at(new_campaign(Plan(scenario=jungle(), seed=seed, humans=4)))
        host.begin()
        while prompt := host.prompt:
            pick, because = host.hint()
            if any(isinstance(move, m.Produce) for move in prompt.decision.moves):
                assert not isinstance(prompt.choices[pick].move, m.Produce)
                assert "fib" not in because
                kept += "hint: Produce" in host.secrets[-1]
            host.answer(pick)
        if kept:
            return
    raise AssertionError("no master would have produced anything")


def test_a_player_about_to_fib_is_told_so_and_who_is_listening():
    id, (true, false) = truth_and_fib(a_thing_to_produce)
    assert not true.prompt.choices[true.prompt.index(m.Produce(id, True))].label.warning
    warning = false.prompt.choices[false.prompt.index(m.Produce(id, False))].label.warning
    assert warning.startswith("A fib")
    assert warning.endswith("listening closely.")


def test_people_at_one_keyboard_cannot_tell_each_others_fibs_from_the_screen():
    id, hosts = truth_and_fib(a_thing_to_produce, humans=2)
    assert everything_shown(hosts[0]) == everything_shown(hosts[1])
    warnings = [" ".join(host.secrets).count("A fib") for host in hosts]
    assert warnings[1] == warnings[0] + 1
    told = []
    for host, honest in zip(hosts, (True, False), strict=True):
        news = host.answer(host.prompt.index(m.Produce(id, honest)))
        told.append([item.paragraph for item in news if isinstance(item, Beat)])
        assert host.prompt.kind is Phase.POINT_OF_ORDER
    if hosts[0].view.tale.produced.tell == hosts[1].view.tale.produced.tell:
        assert told[0] == told[1]
    assert len(told[0]) == len(told[1])
    assert everything_shown(hosts[0]) == everything_shown(hosts[1])


@pytest.mark.parametrize("times", [1, 2])
def test_a_tell_goes_into_the_dossier_of_a_rival_caught_twice(times):
    host = Keyboard.at(new_campaign(Plan(scenario=jungle(), seed=1, length=Length.SHORT)))
    host.game.state.members[1].times_caught = times
    before = host.campaign.memory.copy()
    dossier = host.records.sheets(host.view)[1].dossier
    assert dossier[-1].startswith("Tell: ") == (times == 2)
    assert host.campaign.memory == before
