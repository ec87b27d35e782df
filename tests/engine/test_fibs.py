import pytest

from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.rules import effects
from expedition.engine.terms import Handover
from tests.support import plots, worlds
from tests.support.sitting import Sitting, house_claim, house_telling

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
    sitting.until(Phase.CLAIM, 1)
    assert sitting.who("out_of_order") == []


def test_people_are_asked_before_rivals():
    assert one_die_told(persons=1).edit(3, person=True).do(FIB).state.queue == [3, 1, 2]


def test_what_a_person_names_in_the_lounge_becomes_their_thing():
    things = plots.thing("knife", start=True), plots.thing("rope", "heights", start=True)
    sitting = Sitting(worlds.world(things=things), **plots.HOUSE, persons=1).until(Phase.PACKING)
    sitting.do(m.Pack("rope", "heights", words="a folding bishop", typed=True))
    (thing,) = sitting.game.view(0).things_of(0)
    assert (thing.name, thing.theme) == ("a folding bishop", "heights")


def test_nobody_fibs_in_a_grave_scene():
    sitting = house_telling(14, [3, 4, 5], house_claim(plots.with_things()), grave=True)
    assert sitting.tell(5).offered(m.Produce) == [TRUTH]


@pytest.mark.parametrize("effect", ["take map", "pass map", "take anything", "give map"])
def test_a_knack_never_changes_hands_and_cannot_be_fibbed_about(effect):
    things = (
        plots.thing("knife", owner="member-0"),
        plots.thing("map", owner="member-1", knack=True),
    )
    sitting = house_claim(worlds.world(things=things))
    concerned = sitting.members[effect != "give map"]
    effects.apply(sitting.game.chair, (effect,), [concerned], "")
    assert holder(sitting, "map") == 1
    assert house_telling(14, [3, 4, 5], sitting).tell(5).offered(m.Produce) == [TRUTH]
