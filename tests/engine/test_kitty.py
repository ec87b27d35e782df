from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Reason
from tests.support.sitting import house_telling, telling


def changes(sitting, *reasons):
    return [(c.seat, c.change) for c in sitting.seen(e.AcclaimChanged) if c.reason in reasons]


def paid(sitting):
    return changes(sitting, Reason.KITTY, Reason.OVERREACH)


def test_the_draft_has_no_embellishing():
    assert not telling(10, [4, 5, 6]).offered(m.Embellish)


def test_each_embellishment_adds_a_die_costs_ten_seconds_and_raises_the_kitty():
    sitting = house_telling(5, [4, 5, 6])
    for roll in (1, 2, 3):
        sitting.do(m.Embellish(), roll)
    assert [(each.roll, each.kitty) for each in sitting.seen(e.Embellished)] == [
        (1, 1),
        (2, 3),
        (3, 6),
    ]
    assert (sitting.tale.total, sitting.tale.sand) == (11, 150)
    assert not sitting.offered(m.Embellish)


def test_nobody_embellishes_without_pips_to_spare_on_three_dice():
    assert not house_telling(15, [3, 4, 5, 6]).offered(m.Embellish)


def test_nobody_embellishes_once_a_die_is_told():
    assert not house_telling(12, [4, 5, 6]).tell(4).offered(m.Embellish)


def test_three_dice_take_the_kitty_from_under_an_interrupter():
    sitting = house_telling(9, [4, 5, 6]).do(m.Embellish(), 1).do(m.Embellish(), 2).tell(4, 5)
    sitting.do(m.Interrupt(), 1).tell(6)
    assert paid(sitting) == [(0, 3)]
    assert sitting.last(e.HazardClosed).added == (1, 2, 1)


def test_four_dice_leave_it_to_the_interrupter_with_no_overreach():
    sitting = house_telling(13, [3, 4, 5, 6]).do(m.Embellish(), 1).tell(4, 5)
    sitting.do(m.Interrupt(), 3).tell(6, 3)
    assert paid(sitting) == [(1, 1)]


def test_with_no_interrupter_it_goes_to_nobody():
    sitting = house_telling(14, [3, 4, 5, 6]).do(m.Embellish(), 3).tell(4, 5, 6, 3)
    assert paid(sitting) == []


def test_a_dead_interrupter_gets_nothing():
    sitting = house_telling(13, [3, 4, 5, 6]).edit(1, alive=False).do(m.Embellish(), 1).tell(4, 5)
    sitting.do(m.Interrupt(), 3).tell(6, 3)
    assert paid(sitting) == []


def test_an_aider_faces_the_plain_total_adds_nothing_and_takes_the_kitty():
    sitting = house_telling(8, [3, 3, 3]).hold(0, 3, 3, 3)
    sitting.do(m.Embellish(), 6).do(m.Aid()).roll(4, 4, 6)
    assert sitting.last(e.Aided).removed == (6,)
    assert sitting.tale.total == 8 and not sitting.offered(m.Embellish)
    sitting.hold(3, 3, 3, 3).tell(4, 4)
    assert paid(sitting) == [(1, 1), (0, -1)]
    assert sitting.last(e.HazardClosed).added == ()


def test_a_stymied_embellisher_pays_before_the_wager():
    sitting = house_telling(8, [1, 2, 6]).do(m.Embellish(), 6).do(m.GiveUp()).decline()
    assert sitting.phase is Phase.LOSS
    assert paid(sitting) == [(0, -1)]


def test_whoever_is_furthest_behind_may_interrupt_first():
    sitting = house_telling(15, [4, 5, 6]).hold(3, 9, 5, 2).tell(4, 5)
    assert sitting.state.queue == [3, 2, 1]
