"""Who leads, every row of the caves and rivers, and the options of a stage.

See "Passage" in docs/draft.md.
"""

import pytest
from msgspec.structs import replace

from expedition.content.model import Curio, Row
from expedition.content.terms import (
    KIT,
    Ability,
    Effect,
    Pool,
    Victim,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.member import Member
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Reason,
    Trigger,
)
from tests.support import worlds
from tests.support.sitting import (
    LEG,
    THRESHOLD,
    at_passage,
    give_up,
)

IDOL = Curio(id="idol", name="an idol", row=Ability.STR)
CONDITIONS = ("tired", "hindered", "separated", "soaked", "across", "disgraced")


@pytest.fixture
def scores(monkeypatch):
    """By seat: set directly, so that a test can fail just the rows that it means to."""
    scores = [dict.fromkeys(Ability, 19) for _ in range(4)]
    monkeypatch.setattr(Member, "abilities", lambda member: scores[member.seat])
    return scores


def passage(table, roll, stage=LEG):
    return at_passage(stage, worlds.world(worlds.lounge_table(table))).lead(0, roll)


def befell(s):
    party = {flag: True for flag in ("no_way_back",) if getattr(s.state, flag)}
    if s.phase is Phase.BACKING:
        party["lost"] = True
    return {name: s.who(name) for name in CONDITIONS if s.who(name)} | party


def argued(*backing, acclaim=(3, 3, 3, 3), favourite=0):
    s = at_passage().hold(*acclaim)
    s.lots.favourite = s.members[favourite]
    while s.phase is Phase.BACKING:
        s.do(m.Back(backing[s.asked[1]]))
    return s.last(e.LeaderChosen).leader


def test_most_backing_leads_then_least_acclaim_then_the_lot():
    assert argued(0, 2, 2, 3, acclaim=(1, 1, 9, 1)) == 2
    assert argued(1, 1, 3, 3, acclaim=(0, 5, 0, 4)) == 3
    assert argued(0, 1, 2, 3, favourite=2) == 2


def test_the_separated_and_the_disgraced_back_others_but_may_not_lead():
    s = at_passage().edit(1, separated=True).edit(2, disgraced=True)
    assert [move.leader for move in s.offered(m.Back)] == [0, 3]
    assert len(s.lead(0).seen(e.Backed)) == 4


def test_a_roll_at_the_ability_passes_and_a_clean_passage_is_acclaimed(scores):
    s = passage("caves", 19)
    assert (befell(s), s.acclaim) == ({}, [3 + tuning.CLEAN_PASSAGE, 3, 3, 3])


def test_con_does_no_harm_itself(scores):
    scores[0][Ability.CON] = 1
    assert passage("caves", 10).last(e.AcclaimChanged).reason is Reason.PASSAGE


@pytest.mark.parametrize(
    ("table", "row", "result"),
    [
        ("caves", Ability.STR, {"tired": [0]}),
        ("caves", Ability.DEX, {"across": [1, 3]}),
        ("caves", Ability.INT, {"lost": True}),
        ("caves", Ability.WIS, {"no_way_back": True}),
        ("caves", Ability.CHA, {"separated": [2]}),
        ("rivers", Ability.CHA, {"separated": [2]}),
        ("rivers", Ability.WIS, {"across": [1, 3]}),
        ("rivers", Ability.INT, {"hindered": [0, 2]}),
        ("rivers", Ability.DEX, {"soaked": [0]}),
        ("rivers", Ability.STR, {"separated": [0], "tired": [0]}),
    ],
)
def test_each_row_by_itself(scores, table, row, result):
    scores[0][row], scores[2][row] = 9, 8
    s = passage(table, 10)
    assert (befell(s), s.acclaim) == (result, [3, 3, 3, 3])


@pytest.mark.parametrize(
    ("roll", "manner", "result"),
    [
        (9, [], {}),
        (10, [], {"no_way_back": True}),
        (11, ["pitch"], {"across": [1, 2, 3]}),
        (14, ["traverse"], {"across": [1, 2, 3], "no_way_back": True, "separated": [3]}),
    ],
)
def test_one_leader_in_the_caves(scores, roll, manner, result):
    scores[0] = dict(zip(Ability, (12, 15, 10, 17, 9, 13), strict=True))
    scores[3][Ability.CHA] = 11
    s = passage("caves", roll)
    assert [each.manner for each in s.last(e.PassageRolled).mishaps if each.manner] == manner
    assert befell(s) == result


def test_the_whole_river_ignores_the_separated_and_soaks_the_tangled(scores):
    scores[0] = dict.fromkeys(Ability, 9)
    scores[1] = dict.fromkeys(Ability, 8)
    scores[2][Ability.INT] = 9
    assert befell(passage("rivers", 10)) == {
        "separated": [0, 1],
        "across": [2, 3],
        "hindered": [0, 2],
        "soaked": [0, 2],
        "tired": [0],
    }


def test_a_separated_leader_still_suffers_the_leaders_rows(scores):
    scores[0] |= {Ability.CON: 9, Ability.CHA: 9, Ability.DEX: 9}
    assert befell(passage("rivers", 10)) == {"separated": [0], "soaked": [0]}


def test_if_all_would_be_on_one_side_the_leader_is_alone(scores):
    for each in scores:
        each[Ability.DEX] = 9
    assert befell(passage("caves", 10)) == {"across": [0]}


def test_the_lost_pick_a_new_leader_and_roll_again(scores):
    scores[0][Ability.INT] = 9
    s = passage("caves", 10)
    assert [move.leader for move in s.offered(m.Back)] == [1, 2, 3]
    assert s.lead(2, 10).acclaim == [3, 3, 3 + tuning.CLEAN_PASSAGE, 3]
    assert not s.seen(e.Delved)


def test_when_every_leader_gets_lost_they_stumble_through(scores):
    for each in scores:
        each[Ability.INT] = 9
    s = passage("caves", 10).lead(1, 10).lead(2, 10, 10)
    assert [event.leader for event in s.seen(e.PassageRolled)] == [0, 1, 2, 3]
    assert (len(s.seen(e.Stumbled)), s.phase) == (1, Phase.CLAIM)


def test_being_lost_in_the_site_is_lingering(scores):
    scores[0][Ability.INT] = 9
    delved = passage("caves", 10, THRESHOLD).last(e.Delved)
    assert (delved.seat, delved.trigger) == (0, Trigger.LINGERING)


def disgraced(who):
    row = Row(ability=Ability.STR, effects=(Effect.DISGRACED,), who=who)
    return at_passage(LEG, worlds.world(worlds.table_of(row))).lead(0, 20)


def test_disgrace_lasts_for_one_roll():
    s = disgraced(Victim.LEADER).until(Phase.BACKING)
    assert m.Back(0) not in s.offered(m.Back)
    assert not s.lead(1).who("disgraced")


def test_a_party_all_in_disgrace_stumbles_through_one_stage():
    s = disgraced(Victim.FAILING).until(Phase.BACKING)
    assert (s.state.at, len(s.seen(e.Stumbled)), len(s.offered(m.Back))) == (THRESHOLD, 1, 4)


def test_a_fixed_difficulty_stands_in_for_the_d20():
    rolled = at_passage(LEG, worlds.world(place={"difficulty": 14})).lead(0).last(e.PassageRolled)
    assert (rolled.roll, rolled.fixed) == (14, True)


def encounter(d100, stage=LEG):
    hazards = (*worlds.world().hazards, worlds.hazard("bear", where=("encounter",)))
    s = at_passage(stage, worlds.world(place={"encounters": True}, hazards=hazards))
    return s.lead(2, 9, d100)


def test_an_encounter_needs_a_d100_lower_than_the_d20():
    assert encounter(9).phase is Phase.CLAIM
    framing = encounter(8).last(e.Framed)
    assert (framing.seat, framing.hazard.id) == (2, "bear")
    assert len(framing.d10s) == tuning.ENCOUNTER_D10S


def test_an_encounter_is_an_extra_hazard():
    s = encounter(8).until(Phase.CAMP)
    assert sorted(event.narrator for event in s.seen(e.HazardClosed)) == [0, 1, 2, 2, 3]


def test_a_leader_killed_by_an_encounter_is_past_all_trouble():
    s = encounter(8, THRESHOLD)
    s.tale.d10s, s.state.lost = (10,) * 5, True
    s.edit(2, dict.fromkeys(KIT, 0) | {Pool.DARING: 1, Pool.GENIUS: 1})
    give_up(s).until(Phase.BACKING)
    assert [event.seat for event in s.seen(e.Died)] == [2]
    assert [event.seat for event in s.seen(e.Delved)] == [3, 3]


def test_a_curio_that_names_str_tires_its_bearer_on_a_three():
    s = at_passage().edit(0, curios=(IDOL,)).lead(0).do(m.Pass(), 3)
    assert befell(s) == {"tired": [0]}
    assert [row.ability for row in s.last(e.PassageRolled).rows if row.encumbered] == ["STR"]


def test_curios_may_be_dropped_before_the_roll():
    s = at_passage().edit(0, curios=(IDOL, IDOL)).lead(0).do(m.Drop(1)).do(m.Drop(0), 3)
    assert (befell(s), s.members[0].curios) == ({}, ())


def test_a_followers_curio_fails_the_rows_that_test_them():
    s = at_passage().edit(2, curios=(replace(IDOL, row=Ability.DEX),))
    s.edit(0, curios=s.members[2].curios).lead(0).do(m.Pass()).do(m.Pass(), 3)
    assert befell(s) == {"across": [1, 3]}
