"""Which tales are heard, how the evening rises, and what a first game holds back."""

from statistics import mean

import pytest
from msgspec.structs import replace

from expedition.content.story import Change
from expedition.content.terms import Pool
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import Length, Reason
from tests.support import playing, plots, worlds
from tests.support.plots import HOUSE
from tests.support.sitting import CLIFFHANGER, FINALE, Sitting, house_claim, house_telling

SEEDS = range(6)


def played(world=None, seed=1, **setup):
    game, events = playing.started(world or worlds.world(), seed, **HOUSE | {"persons": 1} | setup)
    return game, events + playing.play_out(game, seed)


def by_stage(events, kind):
    stages = []
    for event in events:
        stages += [[]] * isinstance(event, e.StageOpened)
        if isinstance(event, kind) and stages:
            stages[-1].append(event)
    return stages


def calm_table(scenario=None, **setup):
    """One person, at the first claim. No die goes wrong unless a test says so."""
    return Sitting(scenario, **HOUSE | {"persons": 1} | setup).until(Phase.CLAIM)


@pytest.mark.parametrize(("persons", "heard"), [(0, 2), (1, 2), (2, 3), (4, 4)])
def test_the_chair_hears_every_person_and_one_rival_and_all_of_the_finale(persons, heard):
    sitting = calm_table(persons=persons).until(Phase.PRESS)
    stages = by_stage(sitting.events, e.HazardClosed)
    assert [len(stage) for stage in stages] == [4] * 6
    assert [sum(each.heard for each in stage) for stage in stages] == [heard] * 5 + [4]
    assert all(each.heard for stage in stages for each in stage if each.narrator < persons)
    assert stages[CLIFFHANGER][-1].heard


def test_the_rival_who_is_heard_is_the_leading_one():
    sitting = calm_table().hold(1, 2, 9, 3).until(Phase.CAMP)
    assert {each.seat for each in sitting.seen(e.Framed)} == {0, 2}
    (summary,) = sitting.seen(e.TakenAsRead)
    earned = {each.seat: each.earned for each in summary.readings}
    assert earned == {1: sitting.acclaim[1] - 2, 3: sitting.acclaim[3] - 3}


def test_a_tale_taken_as_read_changes_facts_and_nothing_else():
    gain = Change(effects=("luck +1", "give permit", "harder next", "acclaim +2"))
    hazards = tuple(replace(hazard, gain=gain) for hazard in worlds.world().hazards)
    sitting = calm_table(plots.with_things(hazards=hazards)).until(Phase.CAMP)
    story = sitting.state.story
    assert story.facts == {"luck": 4}
    assert len(story.deeds) == 2
    assert len([c for c in sitting.seen(e.AcclaimChanged) if c.reason is Reason.STORY]) == 2
    assert [plan.heard for plan in sitting.plans].count(False) == 2


def test_one_that_is_given_up_is_heard_after_all_from_the_offer_of_aid():
    sitting = calm_table().hold(3, 3, 9, 3).do(m.Claim(0))
    sitting.until(Phase.STAT)
    hopeless = next(plan for plan in sitting.plans if plan.claimant == 1)
    hopeless.rolls = (10,) * 9
    sitting.until(Phase.AID)
    assert (sitting.tale.narrator, sitting.tale.heard) == (1, True)
    assert sitting.last(e.Framed).seat == sitting.last(e.GaveUp).seat == 1


def test_every_tale_taken_as_read_is_told_as_the_rules_allow():
    for seed in SEEDS:
        _, events = played(seed=seed)
        unheard = [each for each in events if isinstance(each, e.HazardClosed) and not each.heard]
        assert unheard
        for each in unheard:
            assert sum(each.dice[:-1]) < sum(each.d10s) <= sum(each.dice)
            assert not (each.added or each.free)


def test_totals_rise_and_a_low_one_is_rolled_again():
    games = [by_stage(played(seed=seed)[1], e.HazardClosed) for seed in SEEDS]
    first, last = ([sum(c.d10s) for game in games for c in game[at]] for at in (0, FINALE))
    assert mean(last) > 1.5 * mean(first)
    rolled = [closed.d10s for game in games for stage in game for closed in stage]
    assert all(len(d10s) == 1 or sum(d10s) >= 4 * len(d10s) for d10s in rolled)


@pytest.mark.parametrize(("total", "purse"), [(10, []), (20, [1]), (21, [3])])
def test_overcoming_a_hazard_on_any_number_of_dice_pays_its_purse(total, purse):
    sitting = house_telling(total, [6] * 4).tell(*[6] * -(-total // 6))
    assert [c.change for c in sitting.seen(e.AcclaimChanged) if c.reason is Reason.PURSE] == purse


def test_the_finale_is_paid_again_and_its_last_part_goes_to_the_hindmost_person():
    sitting = calm_table(persons=2).until(Phase.CAMP, FINALE - 1).hold(90, 80, 1, 2)
    sitting.forget().until(Phase.PRESS)
    assert [each.seat for each in sitting.seen(e.Framed)] == [2, 3, 0, 1]
    for seat in range(4):
        paid = {c.reason: c.change for c in sitting.seen(e.AcclaimChanged) if c.seat == seat}
        assert paid[Reason.PURSE] == 3
        assert paid[Reason.FINALE] == paid[Reason.HAZARD] + 3


def test_people_claim_first_from_three_hazards_with_the_plots_among_them():
    beat = plots.Beat(act=plots.Act.OUTSET, hazard="duel")
    world = plots.with_hazards(
        worlds.hazard("duel", where=("thread",)), threads=(plots.thread("race", beat, plot=True),)
    )
    sitting = calm_table(world, seats=5)
    hazards = [sitting.game.view(0).stage.hazards[move.slot] for move in sitting.offered(m.Claim)]
    assert sitting.asked == (Phase.CLAIM, 0)
    assert len(hazards) == 3
    assert (hazards[0].thread, hazards[0].title) == ("race", "")
    assert all(hazard.themes and hazard.estimate for hazard in hazards)


def test_a_person_is_asked_four_things_before_the_journey_and_nothing_that_has_left_the_rules():
    dropped = {Phase.DRINK, Phase.QUIRK, Phase.BACKING, Phase.BURDEN, Phase.BOAST, Phase.DETAIL}
    dropped |= {Phase.RENEWAL, Phase.SICKNESS, Phase.HUNT, Phase.SPOILS, Phase.QUESTION}
    for seed in SEEDS:
        setup = HOUSE | {"persons": 1, "recesses": False, "election": True}
        game, _ = playing.started(plots.tangle(seed), seed, **setup)
        lounge = []
        for _ in playing.play(game, seed):
            assert game.decision.kind not in dropped
            assert not any(isinstance(move, m.FreeAct) for move in game.decision.moves)
            assert not any(
                each.tired or each.soaked or each.separated for each in game.state.members
            )
            lounge += [game.decision.kind] * (game.state.at < 0 and game.decision.seat == 0)
        assert lounge == [Phase.ROUTE, Phase.RESEARCH, Phase.PACKING]  # it has only one legend


def test_a_short_game_has_no_camp_desire_or_pact():
    _, events = played(length=Length.SHORT)
    assert not [x for x in events if isinstance(x, e.Rested | e.DesiresDeclared | e.PactChanged)]


def test_a_first_game_begins_with_a_hazard_that_three_dice_can_win_and_nothing_else():
    for seed in range(20):
        game, _ = playing.started(plots.with_things(), seed, **HOUSE, persons=1, gradual=True)
        while game.decision.kind is not Phase.TELLING:
            stat = m.NameStat(Pool.DARING)
            game.apply(stat if stat in game.decision.moves else game.decision.moves[0])
        tale = game.state.tale
        assert tale.teller == 0
        assert sum(sorted(tale.hand)[:2]) < tale.total <= sum(sorted(tale.hand)[-3:])
        assert all(isinstance(move, m.Tell) and move.free for move in game.decision.moves)
        assert not game.view(0).ruleset.real_sand


def test_a_first_games_second_tale_has_room_to_embellish():
    for seed in range(20):
        game, _ = playing.started(plots.with_things(), seed, **HOUSE, persons=1, gradual=True)
        while (game.state.at, game.decision.seat, game.decision.kind) != (1, 0, Phase.TELLING):
            stat = m.NameStat(Pool.DARING)
            game.apply(stat if stat in game.decision.moves else game.decision.moves[0])
        assert m.Embellish() in game.decision.moves or len(game.state.tale.d10s) > 2


def test_a_total_that_was_read_out_at_the_cliffhanger_stands_in_a_first_game():
    short = {**HOUSE, "length": Length.SHORT}
    for seed in range(20):
        game, _ = playing.started(plots.with_things(), seed, **short, persons=1, gradual=True)
        while game.decision.kind is not Phase.RECESS or game.state.at < 1:
            game.apply(game.decision.moves[0])
        parts = [(part, part.rolls) for part in game.state.stages[1].hazards]
        while game.decision and game.state.at == 1:
            game.apply(game.decision.moves[0])
        assert all(rolls and part.rolls == rolls for part, rolls in parts)


def test_a_first_game_has_every_rule_by_its_finale():
    game, _ = played(gradual=True)
    assert game.chair.ruleset == game.state.setup.ruleset


def test_no_more_than_eight_things_come_into_a_game_by_chance():
    things = tuple(plots.thing(f"thing-{n}", start=n < 6) for n in range(54))
    hazards = tuple(
        worlds.hazard(f"hazard-{n}", gain=Change(effects=(f"give thing-{n + 6}",)))
        for n in range(48)
    )
    sitting = house_claim(worlds.world(things=things, hazards=hazards)).until(Phase.PRESS)
    assert 4 < len(sitting.state.story.things) <= tuning.MOST_THINGS
