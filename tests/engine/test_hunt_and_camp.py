"""The Hunt and camp.

See "Camp" in docs/draft.md.
"""

import pytest

from expedition.content.terms import (
    Pool,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Length,
    Level,
    Reason,
    RestAction,
    Sickness,
    Supply,
)
from tests.support import worlds
from tests.support.sitting import (
    CLIFFHANGER,
    DEPTHS,
    THRESHOLD,
    Sitting,
    at_claim,
    telling,
)


def after_hazard(**hazard):
    return telling(6, (1, 6), at_claim(THRESHOLD), **hazard).tell(6).hold(3, 3, 3, 3).forget()


def camped(move, roll=6, sitting=None):
    """Seat 0 makes this move, and the others recover."""
    s = (sitting or Sitting().until(Phase.CAMP)).forget().do(move)
    idle = m.Rest(RestAction.RECOVER)
    return s.do(idle).do(idle).do(idle, roll)


@pytest.mark.parametrize(
    ("length", "stages"), [(Length.STANDARD, [THRESHOLD] * 4 + [DEPTHS] * 4), (Length.SHORT, [])]
)
def test_the_hunt_follows_each_ordinary_hazard_in_the_site(length, stages):
    s, offered = Sitting(length=length), []
    while s.game.decision:
        if s.phase is Phase.HUNT:
            offered.append(s.state.at)
        s.do(s.mildest())
    assert offered == stages


@pytest.mark.parametrize(
    ("roll", "tokens", "struck", "omen"),
    [(1, 0, 1, False), (3, 0, 1, False), (4, 1, 0, True), (5, 1, 0, True), (6, 1, 0, False)],
)
def test_the_hunt_roll(roll, tokens, struck, omen):
    s = after_hazard().do(m.Hunt(), roll)
    assert (s.members[0].tokens, len(s.seen(e.TroubleStruck))) == (tokens, struck)
    assert (s.state.omen, s.phase) == (omen, Phase.SPOILS if tokens else Phase.CLAIM)


def test_a_suited_descriptor_rolls_two_and_keeps_the_higher():
    s = after_hazard(themes=worlds.SUITED).do(m.Hunt(), 1, 6)
    assert s.last(e.Checked) == e.Checked("hunt", (1, 6), "token", 0)
    assert s.members[0].uses == s.members[0].full_uses


def test_a_hunters_omen_escalates_like_any_other():
    s = after_hazard()
    s.state.omen = True
    s.do(m.Hunt(), 4)
    assert (len(s.seen(e.TroubleStruck)), s.state.omen, s.members[0].tokens) == (1, False, 1)


def test_a_token_buys_a_curio_that_is_worth_one_before_the_press():
    s = after_hazard().do(m.Hunt(), 6).do(m.TakeCurio())
    assert (s.members[0].tokens, len(s.members[0].curios), s.acclaim[0]) == (0, 1, 3)
    shown = s.until(Phase.PRESS).last(e.AcclaimChanged)
    assert (shown.seat, shown.change, shown.reason) == (0, 1, Reason.CURIO)


def test_a_dropped_curio_is_worth_nothing():
    s = after_hazard().do(m.Hunt(), 6).do(m.TakeCurio()).until(Phase.BURDEN).do(m.Drop(0))
    assert Reason.CURIO not in [
        event.reason for event in s.until(Phase.ENDED).seen(e.AcclaimChanged)
    ]


def test_three_tokens_buy_a_desire_once():
    assert not after_hazard().edit(0, tokens=1).do(m.Hunt(), 6).offered(m.TakeDesire)
    s = after_hazard().edit(0, tokens=2).do(m.Hunt(), 6).do(m.TakeDesire())
    assert (s.members[0].tokens, s.acclaim[0]) == (0, 3 + tuning.DESIRE_WORTH)
    assert s.last(e.DesireGained).words == s.state.minutes[-1].words == "<desire 0>"
    again = after_hazard().edit(0, tokens=2, has_desire=True).do(m.Hunt(), 6)
    assert not again.offered(m.TakeDesire)


def test_tokens_are_spent_only_on_gaining_one():
    assert after_hazard().edit(0, tokens=3).do(m.Hunt(), 2).phase is Phase.CLAIM


def test_bonding_warms_both_members():
    changes = camped(m.Rest(RestAction.BOND, 2)).seen(e.RegardChanged)
    assert {(c.holder, c.toward, c.cause) for c in changes} == {(0, 2, "bond"), (2, 0, "bond")}


def test_mending_renews_the_supplies_and_one_use():
    s = Sitting().until(Phase.CAMP)
    s.state.supplies = {Supply.LAMP: Level.OUT, Supply.FILTERS: Level.LOW}
    s.edit(0, uses=s.members[0].uses | {Pool.GEAR: 0})
    mends = [move for move in s.offered(m.Rest) if move.action is RestAction.MEND]
    assert [move.pool for move in mends] == [Pool.GEAR]
    camped(mends[0], sitting=s)
    assert (set(s.state.supplies.values()), s.members[0].uses[Pool.GEAR]) == ({Level.FULL}, 1)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((True, Sickness.NONE), (False, Sickness.NONE)),
        ((False, Sickness.LIGHT), (False, Sickness.NONE)),
        ((True, Sickness.LIGHT), (False, Sickness.LIGHT)),
        ((True, Sickness.SERIOUS), (True, Sickness.LIGHT)),
    ],
)
def test_recovering_clears_tiredness_or_one_step_of_sickness(before, after):
    s = Sitting().until(Phase.CAMP).edit(0, tired=before[0], sickness=before[1])
    member = camped(m.Rest(RestAction.RECOVER), sitting=s).members[0]
    assert (member.tired, member.sickness) == after


def test_study_shows_a_coming_stages_d10s_to_one_member():
    s = camped(m.Rest(RestAction.STUDY, DEPTHS))
    truth = tuple(plan.d10s for plan in s.state.stages[DEPTHS].hazards)
    assert s.last(e.Studied) == e.Studied(DEPTHS, truth, to=0)
    shown = [tuple(h.d10s for h in s.game.view(seat).stages[DEPTHS].hazards) for seat in (0, 1)]
    assert shown == [truth, (None,) * 4]


def test_members_hunt_from_camp_only_in_the_site():
    hunt = m.Rest(RestAction.HUNT)
    assert hunt not in Sitting().until(Phase.CAMP).offered(m.Rest)
    s = camped(hunt, sitting=Sitting().until(Phase.CAMP, CLIFFHANGER))
    assert (s.asked, s.members[0].tokens) == ((Phase.SPOILS, 0), 1)
    assert s.do(m.Pass()).state.at == DEPTHS


@pytest.mark.parametrize(
    ("roll", "rested", "added"), [(1, False, 1), (2, True, 1), (3, True, 1), (4, True, 0)]
)
def test_the_rest_roll(roll, rested, added):
    s = camped(m.Rest(RestAction.RECOVER), roll, Sitting().until(Phase.CAMP).edit(0, tired=True))
    assert s.members[0].tired == s.state.hurried == (not rested)
    assert len(s.until(Phase.STAT).tale.added) == added
