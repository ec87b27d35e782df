from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from expedition.content.terms import StageKind
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.host.demo import demo_plan
from expedition.host.prompts import TablePrompt
from expedition.host.seating import Plan, new_campaign
from expedition.host.staging import JUST_HEARD
from expedition.narration.scene import Scene
from expedition.rivals.suspicion import thing_named
from tests.support.hosting import Keyboard, jungle, play, small

DEMOS = 8


class Demo(NamedTuple):
    host: Keyboard
    prompts: list[TablePrompt]
    news: list


def played(campaign):
    host, prompts = Keyboard.at(campaign), []

    def noting(prompt):
        prompts.extend([prompt] * (not prompt.routine))
        return prompt.default, None

    news = host.begin()
    news += play(host, noting)
    return Demo(host, prompts, news)


@cache
def demo(seed):
    return played(new_campaign(demo_plan(jungle(), seed)))


@cache
def doomed():
    """A demo in which no dice could get anybody through the passage or the finale."""
    scenario = jungle()

    def hopeless(piece):
        parts = tuple(replace(part, dice=100) for part in piece.parts)
        return replace(piece, parts=parts, versions=(), stymied="The day was lost.")

    scenario = replace(
        scenario,
        places=tuple(replace(place, difficulty=100) for place in scenario.places),
        finales=tuple(map(hopeless, scenario.finales)),
    )
    return played(new_campaign(demo_plan(scenario, 0)))


def shown(demo):
    return " ".join(p.text for p in demo.host.campaign.story if not p.logged)


def fibs(prompts):
    """The thing, and the view, at each point of order on a fib."""
    views = [prompt.view for prompt in prompts if prompt.kind is Phase.POINT_OF_ORDER]
    produced = [(thing_named(view, view.tale.produced.thing), view) for view in views]
    return [(thing, view) for thing, view in produced if thing.holder != view.tale.teller]


def test_a_demo_opens_with_the_election_tale_and_asks_only_what_matters():
    host, prompts, _ = demo(1)
    kinds = [prompt.kind for prompt in prompts]
    assert kinds[0] is Phase.ELECTION
    assert host.game.state.session == 3
    assert not {Phase.RECESS, Phase.RESEARCH, Phase.BACKING, Phase.STAT, Phase.PRESS} & set(kinds)
    assert all(len(prompt.choices) > 1 for prompt in prompts)
    assert not any(isinstance(c.move, m.FreeAct) for prompt in prompts for c in prompt.choices)


def test_a_demo_never_stops_for_what_is_routine():
    assert not [p for seed in range(DEMOS) for p in demo(seed).prompts if p.routine]


def test_a_failed_roll_is_followed_by_what_it_cost():
    story = shown(doomed())
    assert "(+1: setback)" in story
    _, *stymies = story.split("uncertain how to proceed.")
    assert len(stymies) >= 2
    visitor = doomed().host.view.members[0].short
    assert all(f"{visitor} loses a die" in aftermath for aftermath in stymies)


def test_a_stymied_finale_has_its_own_ending():
    assert "The day was lost." in shown(doomed())


def test_the_homecoming_is_not_told_as_if_in_the_finale():
    campaign = demo(0).host.campaign
    facts = Scene(campaign.scenario, campaign.state, campaign.memory).facts
    assert not facts & {"finale", "site"}


def test_a_demo_is_a_leg_and_a_finale_whose_climax_is_the_visitors():
    for seed in range(DEMOS):
        leg, finale = demo(seed).host.game.state.stages
        assert (leg.kind, finale.kind) == (StageKind.LEG, StageKind.FINALE)
        assert [plan.narrator == 0 for plan in finale.hazards] == [False, True]


def test_each_rule_is_taught_once():
    lessons = [p.text for p in demo(1).host.campaign.story if p.style == "lesson"]
    assert len(lessons) == len(set(lessons)) >= 4
    assert any("Interrupt" in lesson for lesson in lessons)


def test_most_demos_show_an_interruption_a_rescue_or_wager_and_a_fib():
    seen = [{type(item) for item in demo(seed).news} for seed in range(DEMOS)]
    assert sum(e.Interrupted in kinds for kinds in seen) > DEMOS / 2
    assert sum(bool(kinds & {e.Aided, e.WagerSettled}) for kinds in seen) > DEMOS / 2
    assert sum(bool(fibs(demo(seed).prompts)) for seed in range(DEMOS)) > DEMOS / 2


def test_in_most_demos_the_visitor_is_stopped_to_interrupt():
    asked = [{prompt.kind for prompt in demo(seed).prompts} for seed in range(DEMOS)]
    assert sum(Phase.INTERRUPTION in kinds for kinds in asked) > DEMOS / 2


def test_a_demo_has_one_thread_with_one_dilemma():
    for seed in range(DEMOS):
        host, prompts, news = demo(seed)
        assert sum(prompt.kind is Phase.DILEMMA for prompt in prompts) == 1
        assert [bool(thread.outcome) for thread in host.view.threads] == [True]
        assert sum(isinstance(item, e.DilemmaSettled) for item in news) == 1


def test_the_first_fib_of_a_first_game_is_of_a_thing_just_heard_of_or_held():
    firsts = []
    for seed in range(2):
        campaign = new_campaign(Plan(scenario=jungle(), seed=seed))
        campaign.manner.teach = True
        firsts += fibs(played(campaign).prompts)[:1]
    assert firsts
    assert all(thing.holder == 0 or view.hour - thing.hour <= JUST_HEARD for thing, view in firsts)


def test_a_small_scenario_makes_a_demo_too():
    assert played(new_campaign(demo_plan(small(), 1))).host.prompt is None
