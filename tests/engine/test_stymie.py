"""The cost of a stymie, the wager, and death.

See "Stymied" in docs/draft.md.
"""

import pytest

from expedition.content.terms import (
    KIT,
    STATS,
    Pool,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from tests.support.sitting import (
    at_claim,
    framed,
    stymied,
    telling,
)

NO_KIT = dict.fromkeys(KIT, 0)
FRAIL = dict(zip(STATS, (6, 4, 1, 1), strict=True)) | NO_KIT


def wager(stakes, *dice):
    s = stymied().until(Phase.WAGER).hold(4, 4, 4, 4)
    for seat in (1, 2, 3):
        s.do(m.Stake(stakes[seat]))
    return s.do(m.Stake(stakes[0]), *dice)


def after_deaths(*seats):
    s = at_claim()
    for seat in seats:
        s.edit(seat, FRAIL)
    return stymied(s).until(Phase.EULOGY)


def test_each_member_in_turn_gives_up_a_die_of_the_kit_they_choose():
    s = stymied()
    for pool in (*KIT, *KIT):
        s.do(m.LoseDie(pool))
    lost = [(event.seat, event.pool, event.left) for event in s.seen(e.DieLost)]
    assert lost == [(1, "gear", 2), (2, "associations", 1), (3, "gear", 0), (0, "associations", 1)]


@pytest.mark.parametrize(
    ("stats", "choices"), [((5, 3, 2, 2), STATS[2:]), ((5, 3, 3, 1), STATS[1:3])]
)
def test_without_kit_a_die_goes_from_the_second_lowest_stat(stats, choices):
    s = stymied().edit(1, dict(zip(STATS, stats, strict=True)) | NO_KIT)
    assert s.offered(m.LoseDie) == [m.LoseDie(stat) for stat in choices]


def test_repeated_faces_are_struck_and_the_highest_left_wins():
    s = wager((3, 2, 1, 0), 6, 5, 2, 6, 4, 5)
    assert s.last(e.WagerSettled) == e.WagerSettled((3, 2, 1, 0), ((6, 5, 2), (6, 4), (5,), ()), 1)
    assert [held - 4 for held in s.acclaim] == [-3, 4, -1, 0]
    assert s.asked == (Phase.ESCAPE, 1)


def test_a_members_own_pair_is_struck_too():
    assert wager((2, 0, 1, 0), 6, 6, 1).last(e.WagerSettled).winner == 2


@pytest.mark.parametrize(("stakes", "dice"), [((1, 0, 1, 0), (3, 3)), ((0, 0, 0, 0), ())])
def test_with_no_die_left_all_stakes_are_lost(stakes, dice):
    s = wager(stakes, *dice)
    assert (s.last(e.WagerSettled).winner, s.phase) == (None, Phase.CLAIM)
    assert s.acclaim == [4 - stake for stake in stakes]


def test_a_stake_is_any_of_ones_acclaim_and_is_secret():
    s = stymied().until(Phase.WAGER).forget()
    assert [move.stake for move in s.offered(m.Stake)] == [0, 1, 2, 3]
    before = s.game.view(2)
    assert s.do(m.Stake(2)).events == [e.Staked(2, to=1)]
    assert s.game.view(2) == before


def test_a_frail_member_dies_gains_one_is_mourned_and_can_still_interrupt():
    s = after_deaths(1)
    assert (s.who("alive"), s.acclaim, s.seen(e.WagerOpened)) == ([0, 2, 3], [3, 4, 3, 3], [])
    eulogy = s.do(m.Say(0, words="Alas.")).last(e.Spoke)
    assert (eulogy.about, eulogy.words) == (1, "Alas.")
    assert s.state.queue == [2, 3, 0]
    s.until(Phase.CLAIM).claim(10).roll(1, 2, 6, 6).tell(1, 2)
    while s.asked != (Phase.INTERRUPTION, 1):
        s.do(m.Pass())
    assert s.do(m.Interrupt()).acclaim[1] == 3


def test_the_fondest_survivor_gives_the_eulogy():
    s = stymied(at_claim().edit(1, FRAIL).edit(3, regard=(0, 2, 0, 0))).until(Phase.EULOGY)
    assert s.asked == (Phase.EULOGY, 3)


def test_the_dead_lose_their_hazard_and_no_longer_narrate_lead_or_rest():
    s = after_deaths(1)
    assert s.seen(e.HazardDropped) == [e.HazardDropped(3)]
    s.forget().until(Phase.ENDED)
    assert {event.seat for event in s.seen((e.Claimed, e.Backed, e.Rested))} == {0, 2, 3}
    assert len(s.seen(e.HazardClosed)) == 2 + 5 * 3


def test_the_dead_cannot_be_backed():
    s = after_deaths(1).until(Phase.BACKING)
    assert [move.leader for move in s.offered(m.Back)] == [0, 2, 3]


def test_the_last_living_member_is_spared():
    s = after_deaths(0, 1, 2, 3).until(Phase.ENDED)
    assert (s.who("alive"), s.seen(e.Spared)) == ([0], [e.Spared(0)])
    assert s.members[0].pools == FRAIL
    assert [event.about for event in s.seen(e.Spoke) if event.phase is Phase.EULOGY] == [1, 2, 3]


def test_the_dead_may_object_but_not_take_over_a_tale():
    s = framed(40).edit(1, alive=False).edit(0, NO_KIT).do(m.NameStat(Pool.GENIUS))
    assert s.do(m.Object()).last(e.Objected).seat == 1
    assert s.decline().asked == (Phase.AID, 2)


def test_the_dead_may_give_a_free_die_once_a_hazard():
    s = telling(14, (1, 2, 3, 6, 6)).sand(1000).edit(1, alive=False).tell(1, 2).do(m.Gift(), 4)
    assert (s.tale.free_hand, s.acclaim[1]) == ((4,), 2)
    assert (s.asked, s.offered(m.Gift)) == ((Phase.INTERRUPTION, 2), [])
    s.tell(3)
    assert (s.asked, s.offered(m.Gift)) == ((Phase.INTERRUPTION, 1), [])
    assert s.offered(m.Interrupt)


def test_everyone_may_think_about_their_stake_at_once():
    sitting = stymied().until(Phase.WAGER).hold(1, 2, 3, 4)
    waiting = sitting.game.decisions()
    assert waiting[0] == sitting.game.decision
    assert {each.seat: len(each.moves) for each in waiting} == {0: 2, 1: 3, 2: 4, 3: 5}
