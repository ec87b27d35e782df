"""The odds that the screen shows, in positions simple enough to work out by hand."""

import pytest

from expedition.content.terms import Pool
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.rivals import odds
from expedition.rivals.hands import PLAIN
from tests.support.sitting import framed, stymied, telling

NO_KIT = {Pool.GEAR: 0, Pool.ASSOCIATIONS: 0}


def view(sitting):
    return sitting.game.view(sitting.game.decision.seat)


def test_a_die_that_finishes_says_so():
    assert odds.die_prospect(view(telling(5, (1, 2, 6))), 6) == (True, 1, 1, 1)


def test_without_kit_a_die_has_a_sure_prospect():
    seen = view(telling(7, (1, 2, 6)).edit(0, NO_KIT))
    assert odds.die_prospect(seen, 1) == (False, 3, 1, 3)
    assert odds.die_prospect(seen, 6) == (False, 2, 1, 2)


def test_a_total_out_of_reach_has_no_best():
    assert odds.die_prospect(view(telling(30, (1, 2, 6))), 6) == (False, None, 0, 0)


def test_kit_still_to_be_rolled_makes_the_best_a_chance():
    seen = view(telling(16, (1, 5, 6)).edit(0, NO_KIT | {Pool.GEAR: 1}))
    # A 5 or a 6 makes it on three dice, and a 4 on all four.
    assert odds.die_prospect(seen, 6) == pytest.approx((False, 3, 2 / 6, (3 + 3 + 1) / 6))


def test_sand_limits_the_prospect():
    seen = view(telling(9, (3, 3, 3)).edit(0, NO_KIT).sand(2 * PLAIN))
    assert odds.die_prospect(seen, 3).best is None


def test_a_stat_of_one_die_has_that_dies_odds():
    seen = view(framed(5).edit(0, NO_KIT | {Pool.GENIUS: 1}))
    assert odds.stat_prospect(seen, m.NameStat(Pool.GENIUS)) == pytest.approx((2 / 6, 2 / 6))
    assert odds.stat_prospect(seen, m.NameStat(Pool.GENIUS, True))[0] == pytest.approx(30 / 36)


def test_an_interruption_is_weighed_by_each_face_of_its_die():
    sitting = telling(12, (4, 5, 5)).edit(0, NO_KIT, acclaim=0).tell(5, 5)
    assert sitting.phase is Phase.INTERRUPTION
    # The 4 has two pips to spare.
    assert odds.interruption_prospect(view(sitting)) == pytest.approx((3, 3 * 2 / 6, 4 / 6))


def test_an_aider_faces_the_whole_total_with_the_sand_that_is_left():
    sitting = framed(12).edit(0, NO_KIT | {Pool.DARING: 1}, acclaim=0).sand(2 * PLAIN)
    sitting.edit(1, NO_KIT | dict.fromkeys((Pool.GENIUS, Pool.INSTINCT), 2))
    sitting.do(m.NameStat(Pool.DARING))
    assert sitting.asked == (Phase.AID, 1)
    assert odds.aid_prospect(view(sitting)) == pytest.approx((1 / 36, 2 / 36))


def test_a_wager_assumes_that_the_others_stake_what_they_can():
    sitting = stymied().hold(1, 2, 0, 0).until(Phase.WAGER)
    seen = sitting.game.view(1)
    assert odds.wager_chance(seen, 0) == 0
    # Two dice differ five times in six, and either may be the higher.
    assert odds.wager_chance(seen, 1) == pytest.approx(5 / 12)
