"""Dark, foul and radiant areas.

See "In the site" in docs/draft.md.
"""

import pytest
from msgspec.structs import replace

from expedition.content.terms import (
    KIT,
    Ability,
    Pool,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Level,
    Sickness,
    Supply,
)
from tests.support import worlds
from tests.support.sitting import (
    CLIFFHANGER,
    THRESHOLD,
    Sitting,
    at_claim,
    framed,
)

QUIET = 6
NONE, LIGHT, SERIOUS = Sickness


def entered(roll, sitting=None, **area):
    s = sitting or at_claim(THRESHOLD)
    return s.until(Phase.CLAIM).claim(QUIET, roll, **area).do(m.Say(0))


@pytest.mark.parametrize(("area", "supply"), [("dark", Supply.LAMP), ("foul", Supply.FILTERS)])
@pytest.mark.parametrize(
    ("rolls", "level"),
    [((1,), Level.OUT), ((3,), Level.LOW), ((4,), Level.FULL), ((2, 5, 3), Level.OUT)],
)
def test_supplies_run_down(area, supply, rolls, level):
    s = at_claim(THRESHOLD)
    for roll in rolls:
        entered(roll, s, **{area: True})
    assert s.state.supplies == dict.fromkeys(Supply, Level.FULL) | {supply: level}


def test_an_area_is_checked_for_each_thing_that_it_is():
    s = at_claim(THRESHOLD).claim(QUIET, 2, 1, 3, dark=True, foul=True, radiant=True)
    checks = [(event.kind, event.result) for event in s.seen(e.Checked)]
    assert checks == [("light", "dim"), ("air", "failed"), ("radiation", "light")]


def test_any_member_with_gear_may_renew():
    s = entered(1, at_claim(THRESHOLD).edit(1, {Pool.GEAR: 0}), dark=True).do(m.Pass())
    s.do(m.Renew(Supply.LAMP))
    assert s.last(e.DieLost) == e.DieLost(2, Pool.GEAR, 1)
    assert (s.state.supplies[Supply.LAMP], s.who("hindered")) == (Level.FULL, [])
    assert s.phase is Phase.STAT


def test_each_supply_costs_its_own_die():
    s = at_claim(THRESHOLD).claim(QUIET, 1, 1, dark=True, foul=True).do(m.Say(0))
    s.do(m.Renew(Supply.FILTERS)).do(m.Renew(Supply.LAMP))
    assert (s.members[0].pools[Pool.GEAR], s.phase) == (0, Phase.STAT)


@pytest.mark.parametrize(("over", "dice", "uses"), [(0, 5, 4), (1, 4, 5)])
def test_in_the_dark_the_narrator_is_hindered_and_a_descriptor_takes_nerve(over, dice, uses):
    s = entered(1, dark=True, themes=worlds.SUITED).decline()
    s.do(m.NameStat(Pool.DARING, True), s.members[0].abilities()[Ability.WIS] + over)
    assert (len(s.tale.hand), s.members[0].uses[Pool.DARING]) == (dice, uses)


def test_foul_air_tires_whoever_narrates():
    s = entered(1, foul=True).decline()
    assert s.who("tired") == [0]
    s.tale.d10s = (10,) * 5
    s.edit(0, dict.fromkeys(KIT, 0)).do(m.NameStat(Pool.DARING)).do(m.Aid())
    assert s.who("tired") == [0, 1]


def test_the_last_stages_darkness_does_not_follow_the_party():
    s = Sitting().until(Phase.CAMP, CLIFFHANGER)
    s.state.area = replace(s.state.area, dark=True)
    s.state.supplies[Supply.LAMP] = Level.OUT
    assert s.game.view(0).lacking == (Supply.LAMP,)
    assert s.until(Phase.BACKING).game.view(0).lacking == ()


@pytest.mark.parametrize(
    ("roll", "after", "losses"),
    [
        (1, [SERIOUS, SERIOUS, SERIOUS], 1),
        (2, [LIGHT, SERIOUS, SERIOUS], 1),
        (3, [LIGHT, SERIOUS, SERIOUS], 1),
        (4, [NONE, LIGHT, SERIOUS], 0),
    ],
)
def test_radiation_sickens_every_member(roll, after, losses):
    s = at_claim(THRESHOLD).edit(1, sickness=LIGHT).edit(2, sickness=SERIOUS)
    entered(roll, s, radiant=True).until(Phase.STAT)
    assert [member.sickness for member in s.members[:3]] == after
    assert s.seen(e.DieLost) == [e.DieLost(2, Pool.DARING, 1)] * losses


@pytest.mark.parametrize(("sickness", "dice"), [(LIGHT, 5), (SERIOUS, 4)])
def test_sickness_lowers_con_and_when_serious_tires(sickness, dice):
    s = framed(9)
    con = s.members[0].abilities()[Ability.CON]
    s.edit(0, sickness=sickness).do(m.NameStat(Pool.DARING))
    assert s.members[0].abilities()[Ability.CON] == con - tuning.SICKNESS_CON
    assert len(s.tale.hand) == dice


def test_sickness_can_kill_the_narrator_on_the_doorstep():
    s = at_claim(THRESHOLD).edit(0, {Pool.INSTINCT: 1, Pool.CHARISMA: 1}, sickness=SERIOUS)
    entered(2, s, radiant=True).until(Phase.CLAIM)
    assert s.seen((e.Died, e.HazardDropped, e.Framed)) == [e.Died(0), e.HazardDropped(0)]
    assert [move.slot for move in s.offered(m.Claim)] == [1, 2, 3]


def test_a_radiant_area_shows_a_sign_before_it_is_claimed():
    s = at_claim(THRESHOLD)
    s.plans[3].hazard = replace(s.plans[3].hazard, radiant=True, sign="dead moths")
    assert [hazard.sign for hazard in s.game.view(1).stage.hazards] == ["", "", "", "dead moths"]
