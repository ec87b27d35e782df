"""Giving up, aid, and running out of time.

See "Telling a hazard" in docs/draft.md.
"""

from expedition.content.terms import (
    KIT,
    Pool,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Outcome,
    Tone,
)
from tests.support.sitting import (
    framed,
    telling,
)

NO_KIT = dict.fromkeys(KIT, 0)


def without_kit(total):
    s = framed(total)
    for seat in range(4):
        s.edit(seat, NO_KIT)
    return s


def in_need():
    """Seat 0 could not reach 12, even with a flashback, and had to give up."""
    return without_kit(12).roll(1, 2)


def test_nobody_gives_up_while_the_hand_can_reach_or_kit_is_to_come():
    assert not without_kit(7).roll(3, 4).offered(m.GiveUp)
    s = telling(30, (1, 2))
    assert not s.offered(m.GiveUp)
    assert not s.tell(1).offered(m.GiveUp)
    assert s.do(m.BringKit(Pool.GEAR), 1, 1).phase is Phase.AID


def test_giving_up_is_a_choice_only_while_a_flashback_could_save():
    assert without_kit(12).roll(3, 3).offered(m.GiveUp)
    assert without_kit(12).roll(2, 3).phase is Phase.AID
    assert without_kit(12).hold(0, 3, 3, 3).roll(3, 3).phase is Phase.AID


def test_an_aider_starts_afresh_on_the_same_sand_and_takes_the_award():
    s = without_kit(12).roll(3, 3).tell(3).do(m.GiveUp()).do(m.Pass()).do(m.Aid())
    assert s.asked == (Phase.STAT, 2)
    assert (s.tale.need, s.tale.sand) == (12, 180 - tuning.PRICES[Tone.PLAIN])
    closed = s.roll(4, 4, 4).tell(4, 4, 4).last(e.HazardClosed)
    assert (closed.narrator, closed.teller, closed.dice) == (0, 2, (4, 4, 4))
    assert s.acclaim == [3, 3, 3 - 1 + 3, 3]


def test_an_aider_may_be_vetoed_and_has_their_own_kit():
    s = in_need().edit(1, {Pool.GEAR: 1}).do(m.Aid())
    s.do(m.NameStat(Pool.GENIUS)).do(m.Object()).do(m.Object())
    assert s.last(e.Vetoed).objectors == (2, 3)
    assert s.roll(1, 2).tell(1).offered(m.BringKit) == [m.BringKit(Pool.GEAR)]


def test_an_aider_still_has_a_hazard_of_their_own():
    s = in_need().do(m.Aid()).roll(6, 6).tell(6, 6).until(Phase.CAMP)
    assert sorted(event.seat for event in s.seen(e.Claimed)) == [0, 1, 2, 3]


def test_the_offer_moves_on_until_the_table_is_stymied():
    s = in_need().do(m.Pass()).do(m.Aid()).roll(1, 1)
    assert s.asked == (Phase.AID, 3)
    closed = s.do(m.Aid()).roll(1, 1).last(e.HazardClosed)
    assert (closed.teller, closed.outcome, closed.award) == (3, Outcome.STYMIED, None)
    assert s.acclaim == [3, 3, 2, 2]


def test_aid_needs_acclaim():
    assert without_kit(12).hold(3, 0, 0, 1).roll(1, 2).asked == (Phase.AID, 3)


def test_aid_needs_sand_for_a_telling():
    spent = 180 - tuning.PRICES[Tone.PLAIN]
    assert without_kit(12).roll(3, 3).do(m.GiveUp(seconds=spent)).phase is Phase.AID
    s = without_kit(12).roll(3, 3).do(m.GiveUp(seconds=spent + 1))
    assert s.last(e.HazardClosed).outcome is Outcome.STYMIED


def test_one_flashback_and_one_interruption_whoever_narrates():
    s = without_kit(9).roll(1, 2, 3).sand(1000).tell(1).do(m.Flashback(), 3).tell(2)
    s.do(m.Interrupt(), 6).do(m.Aid()).roll(5, 5, 5, 1).tell(5, 5)
    assert (s.asked, s.tale.need, s.tale.free_hand) == ((Phase.TELLING, 1), 5, ())
    assert not s.offered(m.Flashback)


def test_out_of_time_with_enough_in_hand_is_of_no_consequence():
    s = telling(9, (4, 5)).do(m.RunOut(seconds=180))
    assert s.last(e.HazardClosed).outcome is Outcome.NO_CONSEQUENCE
    assert (s.acclaim, s.phase) == ([2, 3, 3, 3], Phase.CLAIM)


def test_an_aider_out_of_time_costs_the_first_narrator_too():
    s = in_need().do(m.Aid()).roll(6, 6).do(m.RunOut(seconds=180))
    assert s.acclaim == [2, 1, 3, 3]


def test_out_of_time_without_enough_in_hand_is_a_stymie():
    s = telling(12, (4, 5)).do(m.RunOut(seconds=180))
    assert s.last(e.HazardClosed).outcome is Outcome.STYMIED
    assert s.acclaim == [3, 3, 3, 3]
