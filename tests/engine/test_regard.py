"""What moves Regard, and the free acts.

See "Regard and the Minutes" in docs/draft.md.
"""

import pytest

from expedition.content.terms import (
    KIT,
    Cause,
    Pool,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Supply,
    Tone,
)
from tests.support import worlds
from tests.support.sitting import (
    THRESHOLD,
    Sitting,
    at_claim,
    at_passage,
    framed,
    telling,
)


def moved(s, cause):
    """Who felt it, and toward whom. Each must have felt it by the usual amount."""
    changes = [event for event in s.seen(e.RegardChanged) if event.cause is cause]
    assert all(event.change == tuning.FEELINGS[cause] for event in changes)
    return [(event.holder, event.toward) for event in changes]


def begun():
    return telling(12, (1, 2, 5, 6, 6)).sand(1000)


def test_a_flourish_pleases_those_whose_taste_it_suits():
    s = begun()
    s.do(m.Tell(1, Tone.FLOURISH, s.members[2].taste))
    assert moved(s, Cause.FLOURISH) == [(2, 0)]
    assert s.game.view(1).members[2].causes[0] is Cause.FLOURISH


def test_a_barb_offends_its_target_and_pleases_their_enemies():
    s = begun().edit(3, regard=(0, -1, 0, 0)).do(m.Tell(1, Tone.BARB, target=1))
    assert (moved(s, Cause.BARB), moved(s, Cause.SHARED_DISLIKE)) == ([(1, 0)], [(3, 0)])


@pytest.mark.parametrize(("feeling", "regard"), [(-2, -2), (-9, -3), (9, 3)])
def test_character_sets_the_amount_within_three(feeling, regard):
    s = begun().edit(1, feelings={Cause.BARB: feeling}).do(m.Tell(1, Tone.BARB, target=1))
    assert s.members[1].regard[0] == regard


def test_a_sheet_may_start_with_feelings_about_a_rival():
    sheets = (worlds.sheet(0, regard={"member-2": -2}), worlds.sheet(1), worlds.sheet(2))
    assert Sitting(sheets=sheets).members[0].regard == (0, 0, -2)


def test_an_objection_is_resented():
    s = framed(9).do(m.NameStat(Pool.GENIUS)).do(m.Object())
    assert moved(s, Cause.OBJECTION) == [(0, 1)]


def test_an_interruption_is_resented_and_allows_one_free_retort():
    s = begun().tell(1, 2).do(m.Interrupt(), 1)
    sand = s.tale.sand
    s.do(m.Retort())
    assert (moved(s, Cause.INTERRUPTION), moved(s, Cause.RETORT)) == ([(0, 1)], [(1, 0)])
    assert (s.asked, s.tale.sand, s.offered(m.Retort)) == ((Phase.TELLING, 0), sand, [])


def test_the_moment_for_a_retort_passes():
    assert not begun().tell(1, 2).do(m.Interrupt(), 1).tell(5).offered(m.Retort)


@pytest.mark.parametrize(
    ("regard", "acclaim", "cause"),
    [
        (1, 1, Cause.RESCUE),
        (-1, 9, Cause.STOLEN_GLORY),
        (0, 9, Cause.RESCUE),
        (0, 1, Cause.STOLEN_GLORY),
    ],
)
def test_aid_is_a_rescue_or_a_theft(regard, acclaim, cause):
    s = framed(12).edit(0, dict.fromkeys(KIT, 0), regard=(0, regard, 0, 0), acclaim=acclaim)
    s.roll(1).do(m.Aid()).roll(6, 6).tell(6, 6)
    assert (s.last(e.RegardChanged).cause, s.last(e.RegardChanged).holder) == (cause, 0)


def test_backing_pleases_the_backed():
    assert moved(at_passage().lead(2), Cause.BACKING) == [(2, 1), (2, 3), (2, 0)]


def test_a_sacrifice_pleases_those_whom_it_serves():
    s = at_claim(THRESHOLD).claim(6, 1, dark=True).do(m.Say(0)).do(m.Renew(Supply.LAMP))
    assert moved(s, Cause.SACRIFICE) == [(1, 0), (2, 0), (3, 0)]
    assert moved(begun().edit(1, alive=False).tell(1, 2).do(m.Gift()), Cause.SACRIFICE) == [(0, 1)]


@pytest.mark.parametrize(("approving", "cause"), [(True, Cause.HEAR_HEAR), (False, Cause.HM)])
def test_a_gesture_is_free_once_a_stage(approving, cause):
    s = begun().tell(1, 2).do(m.Gesture(approving))
    assert (moved(s, cause), s.offered(m.Gesture)) == ([(0, 1)], [])
    assert (s.asked, s.acclaim) == ((Phase.INTERRUPTION, 1), [3, 3, 3, 3])
    assert not s.until(Phase.BACKING).who("has_gestured")


@pytest.mark.parametrize(("praise", "cause"), [(True, Cause.PRAISE), (False, Cause.NEEDLING)])
def test_a_colour_scene_comes_between_hazards_once_a_stage(praise, cause):
    s = at_claim().do(m.CallScene(2, praise))
    assert (moved(s, cause), s.asked, s.offered(m.CallScene)) == ([(2, 0)], (Phase.CLAIM, 0), [])
    assert not s.until(Phase.BACKING).who("has_called_scene")
    assert not begun().offered(m.CallScene)


def test_the_chair_may_call_a_scene_between_hazards():
    s = at_passage()
    s.lots.lucky = True
    assert len(s.until(Phase.CAMP).seen(e.ChairScene)) == 3
