"""What the sand pays for, and how real seconds count.

See "The hourglass" in docs/draft.md.
"""

import pytest

from expedition.content.terms import (
    KIT,
    Pool,
    Taste,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.game import IllegalMove
from expedition.engine.terms import (
    Outcome,
    Tone,
)
from tests.support.sitting import (
    framed,
    telling,
)

PLAIN = tuning.PRICES[Tone.PLAIN]
TONES = [m.Tell(1), m.Tell(1, Tone.FLOURISH, Taste.LUXURY), m.Tell(1, Tone.BARB, target=2)]


def begun():
    return telling(12, (1, 2, 5, 6))


@pytest.mark.parametrize("move", TONES)
def test_each_tone_has_its_price(move):
    assert begun().do(move).tale.sand == 180 - tuning.PRICES[move.tone]


@pytest.mark.parametrize("move", TONES)
def test_only_what_the_sand_can_pay_for_is_offered(move):
    s, price = begun(), tuning.PRICES[move.tone]
    assert move in s.sand(price).offered(m.Tell)
    assert move not in s.sand(price - 1).offered(m.Tell)


def test_a_flashback_has_a_price_and_its_die_has_none():
    s = begun().tell(1)
    assert not s.sand(tuning.FLASHBACK_PRICE - 1).offered(m.Flashback)
    s.sand(180).do(m.Flashback(), 3).do(m.TellFree(3))
    assert s.tale.sand == 180 - tuning.FLASHBACK_PRICE


@pytest.mark.parametrize(("seconds", "cost"), [(PLAIN - 1, PLAIN), (PLAIN + 9, PLAIN + 9)])
def test_a_piece_costs_its_price_or_its_seconds_whichever_is_more(seconds, cost):
    assert begun().do(m.Tell(1, seconds=seconds)).tale.sand == 180 - cost


def test_seconds_are_counted_from_the_last_piece():
    s = begun().tell(1).sand(180).do(m.BringKit(Pool.GEAR, seconds=PLAIN))
    assert s.do(m.Tell(2, seconds=5)).tale.sand == 180 - PLAIN - 5


def test_time_is_out_when_the_seconds_reach_the_sand():
    assert telling(6, (1, 6)).do(m.Tell(6, seconds=179)).last(e.HazardClosed).award == 1
    s = telling(6, (1, 6)).do(m.Tell(6, seconds=180))
    assert (s.last(e.HazardClosed).outcome, s.seen(e.Told)) == (Outcome.NO_CONSEQUENCE, [])


def test_only_the_tellers_own_seconds_count():
    s = framed(12).do(m.NameStat(Pool.DARING, seconds=999), 1, 2, 5, 6, 6).tell(1, 2)
    assert s.do(m.Pass(seconds=999)).tale.sand == 180 - 2 * PLAIN


@pytest.mark.parametrize(
    "move", [m.RunOut(), m.RunOut(seconds=179), m.Tell(1, seconds=-1), m.Tell(3, seconds=999)]
)
def test_seconds_do_not_make_an_illegal_move_legal(move):
    with pytest.raises(IllegalMove):
        begun().do(move)


def test_time_is_out_when_the_sand_pays_for_nothing():
    s = begun().hold(0, 0, 0, 0).sand(2 * PLAIN - 1).tell(6)
    assert s.last(e.HazardClosed).outcome is Outcome.NO_CONSEQUENCE


def test_an_interruption_can_empty_the_hourglass():
    s = begun().sand(2 * PLAIN + tuning.INTERRUPTION_PRICE - 1).tell(5, 6).do(m.Interrupt(), 1)
    assert s.last(e.HazardClosed).outcome is Outcome.NO_CONSEQUENCE


def test_the_teller_may_let_the_sand_go_once_it_pays_for_no_way_through():
    s = begun().hold(0, 0, 0, 0).edit(0, dict.fromkeys(KIT, 0))
    assert not s.sand(3 * PLAIN).offered(m.RunOut)
    assert s.sand(3 * PLAIN - 1).do(m.RunOut()).last(e.HazardClosed).award is None


def test_lucky_kit_or_a_lucky_flashback_is_a_way_through():
    assert not begun().hold(0, 0, 0, 0).sand(2 * PLAIN).offered(m.RunOut)
    s = begun().edit(0, dict.fromkeys(KIT, 0)).sand(PLAIN + tuning.FLASHBACK_PRICE)
    assert not s.offered(m.RunOut)


def test_a_flashback_on_the_last_of_the_sand_still_counts():
    s = begun().tell(6).sand(tuning.FLASHBACK_PRICE).do(m.Flashback(), 6)
    assert s.last(e.HazardClosed).outcome is Outcome.OVERCOME


def test_two_free_dice_are_put_forward_unasked_when_the_sand_is_gone():
    s = begun().edit(1, alive=False).tell(1, 2).do(m.Gift(), 4).decline()
    closed = s.sand(tuning.FLASHBACK_PRICE).do(m.Flashback(), 5).last(e.HazardClosed)
    assert (closed.free, closed.outcome) == ((5, 4), Outcome.OVERCOME)


def test_a_flashback_is_never_forced(monkeypatch):
    monkeypatch.setattr(tuning, "FLASHBACK_PRICE", 1)
    s = begun().sand(PLAIN + 1).tell(6)
    assert s.game.decision.moves == [m.Flashback(), m.RunOut()]
