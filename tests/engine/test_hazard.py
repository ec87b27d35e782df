"""Framing, the veto, the dice put forward, kit, flashbacks and interruptions.

See "Telling a hazard" in docs/draft.md.
"""

import pytest

from expedition.content.terms import (
    KIT,
    STATS,
    Pool,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Outcome,
)
from tests.support import worlds
from tests.support.sitting import (
    at_claim,
    framed,
    telling,
)

PLENTY = 1000  # of sand, where it is not the point


def test_the_total_is_the_sum_of_the_d10s_and_lies_open_with_the_hand():
    s = at_claim().claim(7, 2, 4, d10s=3).roll(5, 1, 3)
    tale = s.game.view(2).tale
    assert (tale.d10s, tale.total, tale.hand, tale.sand) == ((7, 2, 4), 13, (1, 3, 5), 180)


def test_nobody_may_object_to_an_apt_stat():
    assert framed(9).do(m.NameStat(Pool.DARING)).asked == (Phase.TELLING, 0)


@pytest.mark.parametrize("absurd", [(), (Pool.GENIUS,)])
def test_two_objections_veto_a_stat_that_is_not_apt(absurd):
    s = framed(9, absurd=absurd).do(m.NameStat(Pool.GENIUS))
    s.do(m.Object()).do(m.Pass()).do(m.Object())
    assert s.last(e.Vetoed) == e.Vetoed(0, Pool.GENIUS, (1, 3))
    assert [move.stat for move in s.offered(m.NameStat)] == [STATS[0], *STATS[2:]]


def test_one_objection_does_not():
    s = framed(9).do(m.NameStat(Pool.GENIUS)).do(m.Object()).do(m.Pass()).do(m.Pass(), 2, 3, 4)
    assert (s.tale.stat, s.tale.hand, s.seen(e.Vetoed)) == (Pool.GENIUS, (2, 3, 4), [])


def test_nobody_is_asked_to_object_in_vain():
    assert framed(9).do(m.NameStat(Pool.GENIUS)).do(m.Pass()).do(m.Pass()).phase is Phase.TELLING


def test_three_vetoes_leave_the_apt_stat():
    s = framed(9)
    for stat in STATS[1:]:
        s.do(m.NameStat(stat)).do(m.Object()).do(m.Object())
    assert (s.phase, s.tale.stat) == (Phase.TELLING, Pool.DARING)


@pytest.mark.parametrize(("order", "award"), [((4, 4, 6), 3), ((1, 3, 4, 4), 1), ((6, 4, 1, 3), 1)])
def test_the_order_of_the_dice_decides_the_award(order, award):
    s = telling(12, (1, 3, 4, 4, 6)).sand(PLENTY).tell(*order)
    closed = s.last(e.HazardClosed)
    assert (closed.dice, closed.outcome, closed.award) == (order, Outcome.OVERCOME, award)
    assert s.acclaim == [3 + award, 3, 3, 3]


@pytest.mark.parametrize(("dice", "award"), enumerate([1, 2, 3, 1, 0, -1, -1], start=1))
def test_acclaim_goes_by_the_dice_and_no_die_follows_the_total(dice, award):
    s = telling(dice, (1,) * 8).sand(PLENTY).tell(*[1] * dice)
    assert (s.acclaim[0], s.phase) == (3 + award, Phase.CLAIM)


def test_kit_comes_only_at_the_first_complication():
    s = telling(12, (1, 3, 4, 4, 6))
    assert not s.offered(m.BringKit)
    assert s.tell(1).offered(m.BringKit) == [m.BringKit(pool) for pool in KIT]
    assert not s.tell(3).decline().offered(m.BringKit)


@pytest.mark.parametrize("pool", KIT)
def test_one_pool_of_kit_is_rolled_into_the_hand(pool):
    s = telling(12, (1, 3)).tell(3).do(m.BringKit(pool), 5, 6)
    assert (s.tale.hand, s.offered(m.BringKit)) == ((1, 5, 6), [])
    assert s.members[0].pools[pool] == 2


def test_kit_has_its_own_descriptor_die():
    s = telling(12, (1, 3), themes=worlds.SUITED).tell(3).do(m.BringKit(Pool.GEAR, True), 2, 5, 6)
    assert (s.tale.hand, s.members[0].uses[Pool.GEAR]) == ((1, 2, 5, 6), 1)


def test_an_empty_pool_cannot_be_brought_in():
    s = telling(4, (1, 3)).edit(0, {Pool.GEAR: 0}).tell(3)
    assert s.offered(m.BringKit) == [m.BringKit(Pool.ASSOCIATIONS)]


def test_a_free_die_adds_pips_but_is_not_counted():
    s = telling(17, (6, 5, 2, 1)).sand(PLENTY).tell(6, 5).decline().do(m.Flashback(), 4)
    assert (s.tale.pips, s.acclaim[0]) == (11, 2)
    closed = s.do(m.TellFree(4)).tell(2).last(e.HazardClosed)
    assert (closed.dice, closed.free, closed.award) == ((6, 5, 2), (4,), 3)
    assert s.acclaim[0] == 3 + 3 - 1


def test_a_flashback_needs_a_first_die_and_acclaim_and_comes_once():
    s = telling(17, (6, 5, 4, 3))
    assert not s.offered(m.Flashback)
    assert not s.tell(3).hold(0, 3, 3, 3).offered(m.Flashback)
    assert not s.hold(3, 3, 3, 3).do(m.Flashback(), 1).offered(m.Flashback)


def test_a_free_die_neither_closes_the_kit_nor_invites_an_interruption():
    s = telling(17, (6, 5, 4, 3)).tell(3).do(m.Flashback(), 1).do(m.TellFree(1))
    assert s.offered(m.BringKit)


def test_each_other_member_in_turn_may_interrupt_after_the_second_die_and_later():
    s = telling(18, (6, 5, 4, 3)).sand(PLENTY).tell(3)
    assert s.phase is Phase.TELLING
    for face in (4, 5):
        s.tell(face)
        for seat in (1, 2, 3):
            assert s.asked == (Phase.INTERRUPTION, seat)
            s.do(m.Pass())
    assert s.tell(6).phase is Phase.CLAIM


def test_an_interruption_costs_one_adds_a_d6_and_spills_sand():
    s = telling(12, (6, 5, 4, 3)).sand(PLENTY).tell(3, 4)
    sand = s.tale.sand
    s.do(m.Pass()).do(m.Interrupt(), 5)
    assert (s.tale.total, s.tale.sand) == (17, sand - tuning.INTERRUPTION_PRICE)
    assert (s.acclaim, s.asked) == ([3, 3, 2, 3], (Phase.TELLING, 0))
    assert s.tell(5).phase is Phase.TELLING


def test_the_penniless_cannot_interrupt():
    s = telling(12, (6, 5, 4, 3)).hold(3, 0, 0, 1).tell(3, 4)
    assert s.asked == (Phase.INTERRUPTION, 3)
