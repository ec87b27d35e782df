from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.host.demo import demo_plan
from expedition.host.host import Host
from expedition.host.seating import new_campaign
from expedition.rivals import odds
from tests.support.hosting import jungle, play, small


def demo(scenario, seed):
    host, prompts = Host(new_campaign(demo_plan(scenario, seed))), []
    host.begin()
    play(host, lambda prompt: prompts.append(prompt) or (prompt.default, None))
    return host, prompts


def test_a_demo_opens_with_the_election_tale_and_asks_only_what_matters():
    host, prompts = demo(jungle(), 1)
    kinds = [prompt.kind for prompt in prompts]
    assert kinds[0] is Phase.ELECTION
    assert host.game.state.session == 3
    assert Phase.RECESS not in kinds
    assert 1 <= sum(kind in (Phase.LEGEND, Phase.ROUTE, Phase.RESEARCH) for kind in kinds) <= 2
    assert all(len(prompt.choices) > 1 for prompt in prompts)
    assert not any(isinstance(c.move, m.FreeAct) for prompt in prompts for c in prompt.choices)


def test_a_demo_never_stops_to_offer_hopeless_aid():
    offers = [p for seed in range(12) for p in demo(jungle(), seed)[1] if p.kind is Phase.AID]
    assert offers
    assert all(odds.aid_prospect(offer.view)[0] > 0 for offer in offers)


def test_a_failed_roll_is_always_followed_by_what_it_cost():
    stories = [demo(jungle(), seed)[0].campaign.story for seed in range(24)]
    failures = [p.text for story in stories for p in story if ": failed." in p.text]
    assert any("An accident costs" in text for text in failures)
    assert not [text for text in failures if text.endswith(": failed.")]


def test_each_rule_is_taught_once():
    lessons = [p.text for p in demo(jungle(), 1)[0].campaign.story if p.style == "lesson"]
    assert len(lessons) == len(set(lessons)) >= 4


def test_most_demos_show_an_interruption_and_a_rescue_or_wager():
    stories = [demo(jungle(), seed)[0].campaign for seed in range(12)]
    deeds = [{d.kind for d in c.memory.deeds} | {p.aside for p in c.story} for c in stories]
    assert sum("interruption" in seen and bool(seen & {"aid", "stymied"}) for seen in deeds) >= 8


def test_a_small_scenario_makes_a_demo_too():
    assert demo(small(), 1)[0].game.state.phase is Phase.ENDED
