import pytest

from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Handover
from tests.support import plots
from tests.support.sitting import house_claim, house_telling

TRUTH, FIB = m.Produce("knife", True), m.Produce("map", False)


def one_die_told(**setup):
    return house_telling(14, [3, 4, 5], house_claim(plots.with_things(), **setup)).tell(5)


def holder(sitting, thing):
    return sitting.state.story.things[thing].holder


def test_only_what_has_been_in_the_story_and_suits_the_hazard_is_offered():
    assert one_die_told().offered(m.Produce) == [TRUTH, FIB]
    unsuited = house_telling(14, [4, 5, 6], house_claim(plots.with_things()), themes=("water",))
    assert not unsuited.tell(5).offered(m.Produce)


def test_a_fib_needs_two_acclaim_in_hand():
    assert one_die_told().hold(1, 3, 3, 3).offered(m.Produce) == [TRUTH]


def test_a_true_thing_is_spent_only_after_the_chance_to_challenge():
    sitting = one_die_told().do(TRUTH)
    assert sitting.phase is Phase.POINT_OF_ORDER and holder(sitting, "knife") == 0
    sitting.do(m.Pass()).do(m.Pass()).do(m.Pass(), 6)
    assert holder(sitting, "knife") is None
    assert sitting.last(e.ThingMoved).how is Handover.SPENT
    assert (sitting.tale.free_hand, sitting.tale.sand, sitting.acclaim[0]) == ((6,), 150, 3)
    assert not sitting.offered(m.Flashback | m.Produce)


def test_an_unchallenged_fib_works_and_moves_nothing():
    sitting = one_die_told().do(FIB).decline()
    assert len(sitting.tale.free_hand) == 1 and holder(sitting, "map") == 1


def test_a_fib_that_is_caught_gives_no_die_and_pays_the_challenger():
    sitting = one_die_told().do(FIB).do(m.Pass()).do(m.Challenge())
    challenged = sitting.last(e.Challenged)
    assert (challenged.seat, challenged.upheld, challenged.minute.holder) == (2, True, 1)
    assert sitting.acclaim == [1, 3, 5, 3]
    assert not sitting.seen(e.ThingServed) and sitting.members[0].times_caught == 1


@pytest.mark.parametrize(("held", "paid"), [(3, 2), (1, 1), (0, 0)])
def test_challenging_the_truth_costs_two_or_all_and_the_right_to_challenge(held, paid):
    sitting = one_die_told().hold(3, held, 3, 3).do(TRUTH).do(m.Challenge(), 4)
    assert sitting.acclaim[:2] == [3 + paid, held - paid]
    assert sitting.tale.free_hand == (4,) and sitting.who("out_of_order") == [1]
    sitting.until(Phase.BACKING)
    assert sitting.who("out_of_order") == []


def test_people_are_asked_before_rivals():
    assert one_die_told().edit(3, person=True).do(FIB).state.queue == [3, 1, 2]


def test_a_first_game_has_no_things_until_the_second_stage_and_no_fibs_until_the_third():
    assert not one_die_told(gradual=True).state.story.things
    sitting = house_telling(14, [3, 4, 5], house_claim(plots.with_things(), 1, gradual=True))
    assert sitting.tell(5).offered(m.Produce) == [TRUTH]
    assert sitting.do(TRUTH).phase is Phase.TELLING


def test_what_is_named_under_cross_examination_becomes_a_thing():
    sitting = house_claim(persons=1).edit(0, questions=0, tales=0)
    house_telling(14, [4, 5, 6], sitting).tell(4).do(m.Say(0, words="a folding bishop"))
    assert [thing.name for thing in sitting.game.view(0).things_of(0)] == ["a folding bishop"]
    assert len(sitting.offered(m.Produce)) == 1
