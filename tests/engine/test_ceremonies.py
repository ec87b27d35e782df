"""The lounge, from the election tale to the first toast.

See "The evening" in docs/draft.md.
"""

from collections import Counter
from math import ceil

import pytest
from msgspec.structs import replace

from expedition.content.terms import (
    Ability,
    Pool,
    Reach,
    StageKind,
    Theme,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.state import seen_key
from expedition.engine.terms import (
    Length,
)
from tests.support import worlds
from tests.support.sitting import (
    FINALE,
    Sitting,
)


def researched(scenario=None, **setup):
    return Sitting(scenario, **setup).until(Phase.FIRST_TOAST)


def ordinary_plans(state):
    return [(s.kind, plan) for s in state.stages if not s.set_piece for plan in s.hazards]


def test_each_member_names_a_drink_and_bestows_a_quirk_on_another():
    s = Sitting()
    while s.phase in (Phase.DRINK, Phase.QUIRK):
        s.do(m.Say(0, words="{} by {}".format(*s.asked)))
    assert [member.drink for member in s.members] == [f"drink by {n}" for n in range(4)]
    assert [member.quirk for member in s.members] == [f"quirk by {n}" for n in (3, 0, 1, 2)]


def test_the_election_tale_can_be_won_on_three_dice_and_changes_no_score():
    s = Sitting(worlds.harsh_world(), election=True).tell(6, 6, 6)
    assert s.last(e.ElectionClosed) == e.ElectionClosed(0, 3)
    assert (s.phase, s.acclaim) == (Phase.DRINK, [1, 1, 1, 1])


def test_the_election_tale_may_be_skipped_and_needs_a_hazard():
    assert Sitting(worlds.harsh_world(), election=True).do(m.Pass()).phase is Phase.DRINK
    assert Sitting(election=True).phase is Phase.DRINK


def test_research_goes_round_the_table():
    s = Sitting().until(Phase.LEGEND).do(m.ChooseLegend("book", seen=False))
    s.do(m.Say(0, words="Ubar")).until(Phase.FIRST_TOAST)
    turns = s.seen((e.LegendSettled, e.LegChosen, e.HazardResearched))
    assert [event.seat for event in turns] == [n % 4 for n in range(11)]
    assert (s.state.legend, s.state.site) == ("book", "Ubar")


def test_the_route_starts_near_and_ends_far():
    world = worlds.world()
    reaches = [Reach.NEAR] * 2 + [Reach.FAR] * 2 + [Reach.ANY] * 2
    places = tuple(replace(p, reach=r) for p, r in zip(world.places, reaches, strict=True))
    s = Sitting(replace(world, places=places)).until(Phase.ROUTE)
    assert {move.place for move in s.offered(m.ChooseLeg)} == {"leg-0", "leg-1"}
    s.do(s.offered(m.ChooseLeg)[0])
    assert {move.place for move in s.offered(m.ChooseLeg)} == {"leg-2", "leg-3"}


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_half_of_each_ordinary_stage_is_known(seats):
    for stage in researched(seats=seats).state.stages:
        known = [plan for plan in stage.hazards if plan.researcher is not None]
        assert len(stage.hazards) == seats
        assert len(known) == (0 if stage.set_piece else ceil(seats / 2))


def test_a_member_may_write_their_own_hazard_and_it_is_played():
    s = Sitting().until(Phase.RESEARCH).do(m.Invent(Theme.CROWDS, Pool.GENIUS, words="A Fête"))
    hazard = s.until(Phase.STAT).last(e.Framed).hazard
    assert (hazard.title, hazard.themes, hazard.apt) == ("A Fête", (Theme.CROWDS,), (Pool.GENIUS,))


@pytest.mark.parametrize("seed", range(4))
def test_the_chair_shares_out_two_budgets(seed):
    plans = ordinary_plans(researched(seed=seed, length=Length.LONG).state)
    for known, budget in ((True, tuning.KNOWN_D10S), (False, tuning.UNKNOWN_D10S)):
        shares = [(k, p) for k, p in plans if (p.researcher is not None) == known]
        spent = sum(plan.d10s for _, plan in shares)
        assert spent == pytest.approx(sum(budget[kind] for kind, _ in shares), abs=0.51)
    assert {plan.d10s for _, plan in plans} <= {1, 2, 3, 4, 5}


def test_no_budget_takes_a_hazard_past_five(monkeypatch):
    monkeypatch.setattr(tuning, "KNOWN_D10S", dict.fromkeys(StageKind, 9))
    assert max(plan.d10s for _, plan in ordinary_plans(researched().state)) <= 5


@pytest.mark.parametrize(
    ("d10s", "over_int", "too_low", "estimate"),
    [(3, 0, True, 3), (3, 1, True, 2), (3, 1, False, 4), (1, 1, True, 2), (5, 1, False, 4)],
)
def test_an_estimate_is_right_only_on_a_secret_int_test(d10s, over_int, too_low, estimate):
    hazards = tuple(worlds.hazard(f"hazard-{n}", dice=d10s) for n in range(30))
    s = Sitting(worlds.world(hazards=hazards)).until(Phase.RESEARCH)
    s.lots.lucky = too_low
    s.dice.script = [s.game.chair.decider.abilities()[Ability.INT] + over_int]
    s.until(Phase.FIRST_TOAST)
    shown = s.game.view(0).stages[0].hazards[0]
    assert (shown.estimate, shown.d10s, s.seen(e.Checked)) == (estimate, None, [])
    framing = s.until(Phase.STAT).last(e.Framed)
    assert (framing.estimate, len(framing.d10s)) == (estimate, d10s)


def test_unknown_hazards_are_not_the_ones_that_research_passed_over():
    s, shown = Sitting(length=Length.SHORT, seats=4).until(Phase.RESEARCH), set()
    while s.phase is Phase.RESEARCH:
        shown |= {move.hazard for move in s.offered(m.Research)}
        s.do(s.offered(m.Research)[0])
    unknown = {p.hazard.id for _, p in ordinary_plans(s.state) if p.researcher is None}
    assert len(unknown) == 2
    assert not unknown & shown


def test_no_hazard_is_met_twice_while_there_are_enough():
    seen = {seen_key("hazard", f"hazard-{n}"): n for n in range(48)}
    scenario = worlds.world(cliffhangers=(), finales=())
    stages = researched(scenario, seats=5, length=Length.LONG, seen=seen).state.stages
    met = Counter(plan.hazard.id for stage in stages for plan in stage.hazards)
    assert (len(met), met.total()) == (45, 45)


def test_what_earlier_games_met_is_left_for_last():
    seen = {seen_key("hazard", f"hazard-{n}"): 1 for n in range(32)}
    met = {plan.hazard.id for _, plan in ordinary_plans(researched(seen=seen).state)}
    assert met == {f"hazard-{n}" for n in range(32, 48)}


def test_hazards_and_set_pieces_keep_to_their_region_and_legend():
    scenario = worlds.world(
        hazards=(
            worlds.hazard("road", where=("route",)),
            worlds.hazard("hall", where=("site",)),
            worlds.hazard("belfry", legend="bell"),
        ),
        finales=(worlds.set_piece("any"), worlds.set_piece("library", legend="book")),
    )
    s = Sitting(scenario).until(Phase.LEGEND).do(m.ChooseLegend("book", seen=False))
    plans = ordinary_plans(s.until(Phase.FIRST_TOAST).state)
    met = {(kind is StageKind.LEG, plan.hazard.id) for kind, plan in plans}
    assert met == {(True, "road"), (False, "hall")}
    assert s.state.stages[FINALE].id == "library"
