"""Telling the peril, the tales that are taken as read, and the table's own plot."""

import re
from collections import Counter
from copy import deepcopy
from functools import cache

import pytest
from msgspec.structs import replace

from benchmarks import prose_games as games
from expedition.content.catalog import find_scenario
from expedition.content.loading import lounge
from expedition.content.sheets import Pact
from expedition.content.story import Ending, Rule, Track
from expedition.content.terms import Cause, Favour, Step
from expedition.engine import events as e
from expedition.engine.state import Bargain
from expedition.engine.tale import Tale
from expedition.engine.terms import Length, Outcome, PactState, Rules
from expedition.host.seating import Plan
from expedition.narration.grammar import signed
from expedition.narration.memory import Memory
from expedition.narration.narrator import Narrator
from expedition.narration.paper import front_page
from expedition.narration.paper.html import as_html
from expedition.narration.paper.memoir import memoir
from tests.support.narrating import facing, narrator, told


@cache
def expedition(fuel):
    """The jungle, with this much of a peril that every stage uses up."""
    jungle = find_scenario("jungle")
    moves = {Step.STAGE: -1, Step.SETBACK: -1, Step.STYMIE: -2, Step.COST: -1}
    track = Track(id="fuel", name="Fuel", start=fuel, limit=0, moves=moves)
    track = replace(track, about=("We had a tin.",), spent=("The tin was dry.",))
    rule = Rule(name="Fumes", when="fuel <= 1", says="Less sand.", bites=("It coughed.",), sand=-10)
    failure = Ending(id="stranded", text=("We walked home.",), failure=True)
    scenario = replace(
        jungle,
        tracks=(track, *jungle.tracks),
        rules=(rule,),
        legends=tuple(replace(each, endings=(failure, *each.endings)) for each in jungle.legends),
        finales=tuple(
            replace(each, ending="Hurrah.", stymied="", out_of_time="", versions=())
            for each in jungle.finales
        ),
    )
    host = games.seated(Plan(scenario=scenario, seed=1))
    events = games.play_out(host)
    return host, events, " ".join(p.text for p in host.records.story())


def test_the_peril_and_its_rule_are_announced_and_then_told_as_they_bite():
    _, _, text = expedition(3)
    moments = [
        "We had a tin.",
        "At 1 or less: Less sand.",
        "Session Two",
        "It coughed.",
        "was dry.",
    ]
    assert [text.count(each) for each in moments] == [1] * len(moments)
    assert sorted(moments, key=text.index) == moments


def test_every_step_is_minuted_even_in_a_tale_that_is_taken_as_read():
    _, events, text = expedition(40)
    moved = [each for each in events if isinstance(each, e.TrackMoved) and each.track == "fuel"]
    for change, times in Counter(each.change for each in moved).items():
        assert len(re.findall(rf"Fuel \d+ \({re.escape(signed(change))}", text)) == times
    readings = [r for each in events if isinstance(each, e.TakenAsRead) for r in each.readings]
    assert readings
    assert all(reading.title in text for reading in readings)


def test_everything_agrees_with_a_failure():
    host, _, text = expedition(3)
    page = front_page(host.narrator)
    assert "We walked home." in text
    assert "Hurrah." not in text
    assert (page.peril.values[0], page.peril.values[-1], page.peril.failed) == (3, 0, True)
    assert page.peril.described in as_html(memoir(host.narrator, host.campaign.story))
    assert "Hurrah." in expedition(40)[2]


def test_what_each_member_wants_is_said_before_the_journey_and_answered_after_it():
    host, _, text = expedition(40)
    before, _, after = text.partition("Session Two")
    for member, sheet in zip(host.game.state.members, host.game.state.setup.sheets, strict=True):
        assert sheet.desire.lower() in before.lower()
        assert member.person or not member.alive or sheet.desire.lower() in after.lower()


def test_the_recap_has_the_peril_and_the_pact():
    host, recaps = games.seated(Plan(scenario=expedition(40)[0].narrator.scenario, seed=1)), []

    def player(prompt):
        pacts = [each for each in prompt.view.pacts if each.state is PactState.MADE]
        recaps.extend(" ".join(p.text for p in host.records.recap()) for _ in pacts)
        shakes = [at for at, c in enumerate(prompt.choices) if type(c.move).__name__ == "Accept"]
        return (shakes[0], None) if shakes else games.by_default(prompt)

    games.play_out(host, player)
    assert "Fuel stands at" in recaps[0]
    assert recaps[0].count("has promised") == 2


@pytest.mark.parametrize(("breaker", "words"), [(0, "You cad."), (1, "Sorry.")])
def test_a_broken_pact_is_told_in_the_rivals_own_words(breaker, words):
    n = narrator()
    pact = Pact(id="p", asks=Favour.PEACE, gives=Favour.AID, broken="You cad.", betrayed="Sorry.")
    person, rival, other = n.state.setup.sheets
    n.state.setup = replace(n.state.setup, sheets=(person, replace(rival, pacts=(pact,)), other))
    bargain = Bargain(1, 0, "p", pact.asks, pact.gives, PactState.BROKEN, breaker=breaker)
    n.state.at = 0
    assert told(n, e.PactChanged(bargain)) == [words, f"{n.name(breaker)} has broken the pact."]


@pytest.mark.parametrize("cause", [*Cause, None])
def test_a_vote_of_thanks_always_has_a_reason(cause):
    n = narrator(**lounge().lines)
    _, reason = told(n, e.Thanked(1, 0, cause))
    assert n.name(0) in reason


def test_a_pact_is_recalled_as_it_is_settled_and_its_vote_has_one_speech():
    n = narrator(pact=["[kept] As promised."], thanks=["I like you."])
    n.state.pacts = [Bargain(1, 0, "p", Favour.PEACE, Favour.THANKS, PactState.KEPT)]
    n.state.at, n.memory.home = 0, True
    [settled] = told(n, e.PactChanged(n.state.pacts[0]))
    assert "had promised to hear Coker in peace" in settled
    assert told(n, e.Thanked(1, 0, Cause.PACT)) == ["As promised."]


def test_a_short_game_announces_the_peril_that_it_really_has():
    scenario = expedition(40)[0].narrator.scenario
    host = games.played(Plan(scenario=scenario, seed=1, length=Length.SHORT))
    start = host.view.peril.start
    assert start < 40
    assert any(f"Fuel starts at {start}" in p.text for p in host.records.story())
    assert front_page(host.narrator).peril.values[0] == start


def test_the_step_that_reaches_the_limit_again_is_told_and_one_past_it_is_not():
    n = narrator(rules=Rules.HOUSE)
    steps = [(14, 14), (-1, 13), (1, 14), (1, 14)]
    heard = [told(n, e.TrackMoved("lead", change, value, None, None)) for change, value in steps]
    assert heard[2:] == [["Baron's lead 14 (+1: the story)."], []]


@pytest.mark.parametrize(("fuel", "paragraphs"), [(3, 2), (40, 1)])
def test_the_chair_closes_a_climax_that_runs_out_of_time_if_the_finale_will_not(fuel, paragraphs):
    ended = expedition(fuel)[0].narrator
    finales = tuple(replace(each, out_of_time="Never mind.") for each in ended.scenario.finales)
    state = deepcopy(ended.state)
    n = Narrator(replace(ended.scenario, finales=finales), lounge(), state, Memory())
    state.at = len(state.stages) - 1
    last = len(n.stage.hazards) - 1
    state.tale = Tale(hazard=n.stage.hazards[last].hazard, slot=last, narrator=0, teller=0)
    closed = e.HazardClosed("", 0, 0, (9,), (), (), (), Outcome.NO_CONSEQUENCE, None)
    assert len(told(n, closed)) == paragraphs


def test_a_rule_that_has_lapsed_is_mentioned_only_as_a_tale_begins():
    n = facing(narrator(rules=Rules.HOUSE))
    n.memory.rules_told = [0]
    lapsed = f'"{n.scenario.rules[0].name}" is over.'
    assert lapsed not in " ".join(told(n, e.TakenAsRead(())))
    assert lapsed in told(n, e.Framed(0, n.tale.hazard, (5,), (), None, None))
