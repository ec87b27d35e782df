"""What each effect does, and what ends it.

See "Passage" in docs/draft.md.
"""

import pytest

from expedition.content.terms import (
    KIT,
    Pool,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from tests.support.sitting import (
    DEPTHS,
    LEG,
    SECOND_LEG,
    THRESHOLD,
    at_claim,
    framed,
    telling,
)

NO_KIT = dict.fromkeys(KIT, 0)


def hand_of(dice, **conditions):
    s = framed(6).edit(0, {Pool.DARING: dice}, **conditions).do(m.NameStat(Pool.DARING))
    return len(s.tale.hand)


def aiders(s):
    s.edit(0, NO_KIT).roll(1)
    return s.state.queue if s.phase is Phase.AID else []


def test_the_tired_and_the_hindered_roll_a_die_fewer_but_never_none():
    assert hand_of(5, tired=True) == hand_of(5, hindered=True) == 4
    assert hand_of(5, tired=True, hindered=True) == 3
    assert hand_of(2, tired=True, hindered=True) == 1


def test_a_hindrance_ends_with_the_hand_and_tiredness_does_not():
    s = framed(6).edit(0, tired=True, hindered=True).do(m.NameStat(Pool.DARING))
    assert (s.who("hindered"), s.until(Phase.CAMP).who("tired")) == ([], [0])


@pytest.mark.parametrize(
    ("condition", "left"), [("soaked", Pool.ASSOCIATIONS), ("separated", Pool.GEAR)]
)
def test_a_condition_bars_one_kind_of_kit(condition, left):
    s = telling(9, (4, 5)).edit(0, **{condition: True}).tell(4)
    assert s.offered(m.BringKit) == [m.BringKit(left)]


def test_the_separated_neither_aid_nor_are_aided():
    assert aiders(framed(20).edit(2, separated=True)) == [1, 3]
    assert aiders(framed(20).edit(0, separated=True)) == []


def test_no_aid_crosses_a_split():
    assert aiders(framed(20).edit(0, across=True).edit(3, across=True)) == [3]
    assert aiders(framed(20).edit(3, across=True)) == [1, 2]


def test_separation_splits_and_soakings_end_with_the_stage():
    s = at_claim().edit(1, separated=True, soaked=True, across=True).until(Phase.CAMP)
    assert s.who("separated") == s.who("soaked") == s.who("across") == []


@pytest.mark.parametrize(("stage", "next_camp"), [(LEG, SECOND_LEG), (THRESHOLD, DEPTHS)])
def test_no_way_back_loses_the_next_camp_and_hurries_one_stage(stage, next_camp):
    s = at_claim(stage)
    s.state.no_way_back = True
    assert s.until(Phase.BACKING).state.hurried
    s.until(Phase.CAMP)
    assert (s.state.at, len(s.seen(e.CampLost)), s.state.hurried) == (next_camp, 1, False)
