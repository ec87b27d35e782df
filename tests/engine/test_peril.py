"""Tracks, rules, failure and censure."""

import pytest
from msgspec.structs import replace

from expedition.content.model import Legend
from expedition.content.story import Ending, Rule, Track
from expedition.content.terms import PutTo, Step, Timing
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.rules import effects
from expedition.engine.terms import Length, Reason, RestAction, Rules
from tests.support import plots, worlds
from tests.support.sitting import Sitting, house_claim, house_telling

ENDINGS = Ending(id="dry", failure=True), Ending(id="home")
WORK, HUNT = m.Rest(RestAction.WORK), m.Rest(RestAction.HUNT)


def world(*rules, start=9, limit=0, endings=ENDINGS, more=None, **moves):
    moves = {Step(step): change for step, change in moves.items()}
    return plots.with_things(
        tracks=(Track(id="fuel", name="Fuel", start=start, limit=limit, moves=moves),),
        rules=rules,
        legends=(Legend(id="bell", title="bell", prize="bell", endings=endings),),
        **more or {},
    )


def fuel(sitting):
    return sitting.game.view(None).peril.value


def moved(sitting):
    return [(each.change, each.value, each.seat) for each in sitting.seen(e.TrackMoved)]


def bring(sitting, effect, seat=None):
    chair = sitting.game.chair
    effects.apply(
        chair, (effect,), chair.members, "", None if seat is None else chair.members[seat]
    )
    return sitting.reconsider()


def paid(sitting, reason):
    return [(c.seat, c.change) for c in sitting.seen(e.AcclaimChanged) if c.reason is reason]


@pytest.mark.parametrize(
    ("length", "falling", "climbing"),
    [(Length.SHORT, 5, 5), (Length.STANDARD, 9, 10), (Length.LONG, 14, 15)],
)
def test_the_perils_length_goes_with_the_number_of_stages(length, falling, climbing):
    down, up = (house_claim(w, length=length) for w in (world(), world(start=0, limit=10)))
    assert (fuel(down), down.game.view(None).peril.limit) == (falling, 0)
    assert (fuel(up), up.game.view(None).peril.limit) == (0, climbing)


def test_the_draft_has_no_peril():
    sitting = Sitting(world(stage=-1), rules=Rules.DRAFT).until(Phase.PRESS)
    assert not (moved(sitting) or sitting.game.view(None).tracks)


def test_a_track_stops_at_both_ends_but_blame_goes_on_past_the_limit():
    sitting = house_claim(world(start=2))
    for effect, seat in (("fuel +1", 0), ("fuel -3", 1), ("fuel -1", 1), ("fuel +1", 2)):
        bring(sitting, effect, seat)
    assert [member.steps for member in sitting.members] == [0, 4, -1, 0]
    assert (fuel(sitting), sitting.game.view(None).to_blame) == (1, (1,))


def test_a_passage_is_nobodys_doing_and_a_stymie_is_its_first_narrators():
    sitting = Sitting(world(setback=-1, stymie=-2), rules=Rules.HOUSE, persons=4, recesses=False)
    sitting.until(Phase.FIRST_TOAST).do(m.Say(0), 20).until(Phase.CLAIM).hold(3, 3, 3, 3)
    house_telling(60, [1, 1, 1], sitting).do(m.Aid()).do(sitting.mildest()).until(Phase.WAGER)
    assert moved(sitting) == [(-1, 8, None), (-2, 6, 0)]


def test_with_no_peril_a_setback_hinders():
    sitting = house_claim().until(Phase.CAMP).do(HUNT, 3)
    assert sitting.who("hindered") == [0]


@pytest.mark.parametrize(
    ("step", "total", "dice"), [("swift", 11, (6, 5)), ("cost", 18, (6, 5, 4, 3))]
)
def test_how_a_hazard_is_won_may_move_it(step, total, dice):
    sitting = house_telling(total, [3, 4, 5, 6], house_claim(world(**{step: -1}))).tell(*dice)
    assert moved(sitting) == [(-1, 8, 0)]


def test_a_step_may_be_drawn_for_a_free_die_until_there_are_none_left():
    sitting = house_telling(20, [4, 5, 6], house_claim(world(draw=-1))).tell(6).do(m.Draw(), 5)
    assert (sitting.tale.free_hand, sitting.tale.sand) == ((5,), 150)
    assert moved(sitting) == [(-1, 8, 0)]
    assert not sitting.offered(m.Draw | m.Flashback | m.Produce)
    dry = bring(house_claim(world(draw=-1)), "fuel = 0")
    assert not house_telling(15, [4, 5, 6], dry).tell(6).offered(m.Draw)


def test_tall_tales_fibs_and_true_things_may_move_it():
    doubt = world(start=0, limit=9, embellish=1, caught=2, produced=-1)
    sitting = house_telling(8, [4, 5, 6], house_claim(doubt))
    sitting.do(m.Embellish(), 1).do(m.Embellish(), 1).tell(4)
    assert moved(sitting.do(m.Produce("knife", True)).decline()) == [(1, 1, 0), (-1, 0, 0)]
    sitting = house_telling(14, [4, 5, 6], house_claim(doubt)).tell(4)
    assert moved(sitting.do(m.Produce("map", False)).do(m.Challenge())) == [(2, 2, 0)]


def test_one_member_a_camp_may_work_and_only_if_there_is_something_to_win_back():
    assert WORK not in house_claim(world(work=1)).until(Phase.CAMP).game.decision.moves
    sitting = house_claim(world(stage=-2, work=1)).until(Phase.CAMP).do(WORK)
    assert moved(sitting) == [(-2, 7, None), (1, 8, 0)]
    assert WORK not in sitting.game.decision.moves


def test_a_rule_changes_its_numbers_for_as_long_as_it_holds():
    low = Rule(
        name="Fumes", when="fuel <= 3", says="", hand=-1, sand=-30, total=2, kitty=1, purse=2
    )
    sitting = bring(house_claim(world(low)), "fuel = 3")
    assert [rule.name for rule in sitting.game.view(0).rules] == ["Fumes"]
    sitting.plans[0].rolls = (7,)
    tale = sitting.do(m.Claim(0)).until(Phase.STAT).do(sitting.mildest()).do(m.Embellish(), 1).tale
    assert (len(tale.hand), tale.sand, tale.total, tale.kitty, tale.purse) == (4, 140, 10, 2, 2)
    assert not bring(sitting, "fuel +1").game.view(0).rules


def test_a_failed_expedition_is_not_paid_again_and_those_most_to_blame_share_the_censure():
    sitting = house_claim(world())
    for seat, effect in enumerate(("fuel -1", "fuel -5", "fuel -5")):
        bring(sitting, effect, seat)
    sitting.until(Phase.ENDED)
    assert (sitting.last(e.Ended).failed, sitting.last(e.Ended).ending) == (True, "dry")
    assert paid(sitting, Reason.CENSURE) == [(1, -4), (2, -4)]
    assert not paid(sitting, Reason.FINALE)


@pytest.mark.parametrize(("effect", "endings"), [("fuel = 1", ENDINGS), ("fuel = 0", ENDINGS[1:])])
def test_it_fails_only_at_the_limit_and_only_with_an_ending_for_it(effect, endings):
    sitting = bring(house_claim(world(endings=endings)), effect, 0).until(Phase.ENDED)
    assert (sitting.last(e.Ended).failed, sitting.last(e.Ended).ending) == (False, "home")
    assert paid(sitting, Reason.FINALE)
    assert not paid(sitting, Reason.CENSURE)


@pytest.mark.parametrize(("put_to", "seat"), [(PutTo.MEMBER, 0), (PutTo.VOTE, None)])
def test_an_option_shows_its_steps_and_a_vote_is_nobodys_doing(put_to, seat):
    effects = ("fuel -2", "[!fuel] fuel -5", "find +1")
    ferry = plots.dilemma("ferry", effects, (), put_to=put_to, timing=Timing.ARRIVING)
    sitting = Sitting(world(more={"dilemmas": (ferry,)}), **plots.HOUSE, persons=1)
    first = sitting.until(Phase.DILEMMA).game.decision.moves[0]
    assert (first.steps, first.finds) == (2, 1)
    assert moved(sitting.until(Phase.CLAIM)) == [(-2, 7, seat)]


def test_a_place_has_its_effects_and_an_effect_can_end_the_journey():
    places = tuple(
        replace(p, effects=("fuel -4", "[fuel < 2] turn back")) for p in worlds.world().places
    )
    sitting = house_claim(world(more={"places": places})).until(Phase.ENDED)
    assert (sitting.state.at, sitting.last(e.Ended).failed) == (1, True)
