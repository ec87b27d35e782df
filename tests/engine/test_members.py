"""Sheets, kit and descriptors.

See "Your member" in docs/draft.md.
"""

import pytest

from expedition.content.terms import (
    STATS,
    Pool,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.game import Game
from expedition.engine.rules.members import pools_for
from expedition.engine.terms import (
    Reason,
)
from tests.support import worlds
from tests.support.sitting import (
    framed,
    telling,
)


def seated(*sheets):
    others = tuple(worlds.sheet(seat) for seat in range(len(sheets), 3))
    return Game.new(worlds.world(), worlds.setup(sheets=sheets + others)).state.members


@pytest.mark.parametrize(
    ("stats", "kit"),
    [
        ((6, 2, 2, 2), (2, 2)),
        ((2, 6, 2, 2), (3, 1)),
        ((2, 2, 6, 2), (2, 2)),
        ((2, 2, 2, 6), (1, 3)),
    ],
)
def test_the_highest_stat_sets_the_kit(stats, kit):
    pools = pools_for(dict(zip(STATS, stats, strict=True)))
    assert (pools[Pool.GEAR], pools[Pool.ASSOCIATIONS]) == kit


@pytest.mark.parametrize(
    ("stats", "complaint"),
    [((5, 3, 2, 1), "exactly 12"), ((4, 4, 2, 2), "strictly"), ((6, 4, 2, 0), "at least 1")],
)
def test_an_illegal_sheet_is_refused(stats, complaint):
    with pytest.raises(ValueError, match=complaint):
        seated(worlds.sheet(0, stats))


def test_every_pool_needs_a_descriptor():
    with pytest.raises(ValueError, match="six pools"):
        seated(worlds.sheet(0, descriptors=worlds.sheet(0).descriptors[1:]))


@pytest.mark.parametrize("seats", [2, 6])
def test_a_table_has_three_to_five(seats):
    with pytest.raises(ValueError, match="3 to 5"):
        Game.new(worlds.world(), worlds.setup(sheets=(worlds.sheet(0),) * seats))


def test_a_member_starts_with_one_acclaim_and_a_use_for_each_die():
    member = seated(worlds.sheet(0, (2, 5, 3, 2)))[0]
    assert member.acclaim == 1
    assert [member.uses[pool] for pool in Pool] == [2, 5, 3, 2, 3, 1]


def test_a_descriptor_that_shares_a_theme_adds_a_die_and_is_used_up():
    s = framed(30, themes=worlds.SUITED)
    s.do(m.NameStat(Pool.DARING, descriptor=True), 1, 2, 3, 4, 5, 6)
    assert s.tale.hand == (1, 2, 3, 4, 5, 6)
    assert s.members[0].uses[Pool.DARING] == 4


def test_a_descriptor_may_be_saved_for_later():
    s = framed(30, themes=worlds.SUITED).do(m.NameStat(Pool.DARING))
    assert (len(s.tale.hand), s.members[0].uses[Pool.DARING]) == (5, 5)


def test_a_descriptor_needs_a_shared_theme_and_a_use():
    assert not any(move.descriptor for move in framed(9).offered(m.NameStat))
    s = framed(9, themes=worlds.SUITED)
    s.edit(0, uses=s.members[0].uses | {Pool.DARING: 0})
    assert [move.stat for move in s.offered(m.NameStat) if move.descriptor] == list(STATS[1:])


def test_acclaim_stops_at_nothing():
    s = telling(9, (4, 5)).hold(0, 3, 3, 3).do(m.RunOut(seconds=180))
    assert s.last(e.AcclaimChanged) == e.AcclaimChanged(0, 0, 0, Reason.OUT_OF_TIME)
