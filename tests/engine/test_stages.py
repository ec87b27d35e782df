"""The sessions, the row of stages, claims, and coming home.

See "The evening" in docs/draft.md.
"""

import pytest

from expedition.content.terms import (
    StageKind,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.game import IllegalMove
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Angle,
    Length,
)
from tests.support.sitting import (
    CLIFFHANGER,
    DEPTHS,
    THRESHOLD,
    Sitting,
    at_claim,
    at_passage,
)


@pytest.mark.parametrize(
    ("length", "row", "camps"),
    [
        (Length.SHORT, "leg cliffhanger finale", 0),
        (Length.STANDARD, "leg leg threshold cliffhanger depths finale", 4),
        (Length.LONG, "leg leg leg threshold cliffhanger depths depths depths finale", 7),
    ],
)
def test_every_stage_and_hazard_is_played(length, row, camps):
    s = Sitting(length=length).until(Phase.ENDED)
    assert [event.kind for event in s.seen(e.StageOpened)] == row.split()
    planned = [plan.hazard.id for stage in s.state.stages for plan in stage.hazards]
    assert [event.hazard for event in s.seen(e.HazardClosed)] == planned
    assert len(s.seen(e.PassageRolled)) == len(row.split()) - 2
    assert sum(event.kind == "rest" for event in s.seen(e.Checked)) == camps


def test_the_three_sessions_open_and_close_in_order():
    s = Sitting().until(Phase.ENDED)
    marks = (e.SessionOpened, e.SessionClosed, e.Toasted, e.CliffhangerLeft, e.PressMet, e.Ended)
    assert [type(event).__name__ for event in s.seen(marks)] == [
        *("SessionOpened", "Toasted", "SessionClosed"),
        *("SessionOpened", "CliffhangerLeft", "SessionClosed"),
        *("SessionOpened", "PressMet", "Toasted", "Ended"),
    ]


def test_the_cliffhanger_is_rolled_a_session_before_it_is_answered():
    s = Sitting(persons=1).until(Phase.HUNT, THRESHOLD)
    while any(plan.open for plan in s.plans):
        s.do(m.Pass()).until(Phase.HUNT)
    faces = [n % 5 + 2 for n in range(sum(p.d10s for p in s.state.stages[CLIFFHANGER].hazards))]
    s.forget().do(m.Pass(), *faces)
    rolls = s.last(e.CliffhangerLeft).rolls
    assert [face for part in rolls for face in part] == faces
    assert tuple(hazard.rolls for hazard in s.game.view(1).stage.hazards) == rolls
    assert (s.phase, s.seen(e.Claimed)) == (Phase.RECESS, [])
    s.until(Phase.CAMP)
    assert tuple(event.d10s for event in s.seen(e.Framed)) == rolls


def test_adjourning_leaves_the_same_decision_waiting():
    s = Sitting(persons=1).until(Phase.RECESS).do(m.Adjourn())
    assert s.seen(e.Adjourned)
    assert s.asked == (Phase.RECESS, 0)
    assert s.do(m.GoOn()).state.session == 2


def test_the_least_acclaimed_who_has_not_narrated_claims():
    s = at_passage().hold(20, 5, 2, 9).lead(0).until(Phase.CAMP)
    assert [event.seat for event in s.seen(e.Claimed)] == [2, 1, 3, 0]


def test_a_tie_for_the_claim_goes_by_lot():
    s = at_passage().hold(9, 2, 2, 2)
    s.lots.favourite = s.members[2]
    assert s.lead(0).asked == (Phase.CLAIM, 2)


def test_a_claim_is_among_those_left_and_shows_only_the_known():
    s = at_claim()
    assert [bool(h.title) for h in s.game.view(0).stage.hazards] == [True, True, False, False]
    s.do(m.Claim(2)).until(Phase.CLAIM)
    assert [move.slot for move in s.offered(m.Claim)] == [0, 1, 3]


def test_a_set_piece_grows_and_the_front_runner_faces_the_worst():
    s = Sitting().until(Phase.CAMP, DEPTHS).hold(30, 50, 10, 20).forget().until(Phase.PRESS)
    framings = s.seen(e.Framed)
    assert [event.seat for event in framings] == [2, 3, 0, 1]
    assert [event.hazard.id for event in framings] == [f"finale-{n}" for n in (0, 1, 2, 4)]
    sizes = [len(event.d10s) for event in framings]
    assert sizes == sorted(sizes) == list(tuning.SET_PIECE_D10S[StageKind.FINALE][-4:])


def test_a_set_piece_has_a_part_for_each_living_member():
    s = Sitting().until(Phase.CAMP, DEPTHS).edit(0, alive=False).forget().until(Phase.PRESS)
    assert [event.hazard.id for event in s.seen(e.Framed)] == [f"finale-{n}" for n in (0, 1, 4)]


def test_the_press_may_be_told_whom_to_blame_at_no_cost():
    s = Sitting().until(Phase.PRESS).hold(2, 2, 2, 2).do(m.Stress(Angle.BLAME, 3, words="Him."))
    assert s.last(e.Stressed) == e.Stressed(1, Angle.BLAME, 3, "Him.")
    assert s.acclaim == [2, 2, 2, 2]


@pytest.mark.parametrize(("acclaim", "winners"), [((9, 3, 8, 0), (0,)), ((2, 7, 7, 1), (1, 2))])
def test_most_acclaim_wins_alive_or_dead_and_a_tie_is_shared(acclaim, winners):
    s = Sitting().until(Phase.PRESS).edit(0, alive=False).hold(*acclaim).until(Phase.ENDED)
    assert s.last(e.Ended) == e.Ended(acclaim, winners)
    with pytest.raises(IllegalMove, match="over"):
        s.do(m.Pass())
