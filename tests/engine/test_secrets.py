"""No view, move or event gives away what a seat may not know."""

from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from expedition.content.terms import (
    STATS,
    Theme,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.game import Game
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Length,
)
from tests.support import worlds
from tests.support.playing import play, started
from tests.support.sitting import (
    THRESHOLD,
    Sitting,
    at_claim,
)

HARSH = worlds.harsh_world()
SEED = 918_273_645
every_table = pytest.mark.parametrize(("seats", "length"), list(product((3, 4, 5), Length)))


def unmet(state):
    plans = [(stage, plan) for stage in state.stages for plan in stage.hazards]
    return [(stage, plan) for stage, plan in plans if plan.narrator is None]


def with_other_secrets(game, seat):
    """A copy of the game in which all that this seat may not know is different."""
    state = game.snapshot()
    sheets = [s if n == seat else replace(s, desire="?") for n, s in enumerate(state.setup.sheets)]
    state.setup = replace(state.setup, seed=0, sheets=tuple(sheets))
    state.positions = {}
    state.stakes = {who: stake + (who != seat) for who, stake in state.stakes.items()}
    for stage in state.stages:
        for plan in stage.hazards:
            if not plan.rolls and seat not in stage.studied_by:
                plan.d10s = plan.d10s % 5 + 1
    for _, plan in unmet(state):
        if plan.researcher is None and state.phase is not Phase.RESEARCH:
            plan.hazard = replace(plan.hazard, id="?", title="?", apt=STATS, dice=1)
            if seat not in plan.asked_by:
                plan.hazard = replace(plan.hazard, themes=tuple(Theme), look="?", dark=True)
    return Game.restore(HARSH, state)


@every_table
def test_a_seats_view_and_moves_are_the_same_whatever_the_secrets(seats, length):
    game, _ = started(HARSH, SEED + seats, seats=seats, length=length)
    for turn, _ in enumerate(play(game, seats)):
        seat = game.decision.seat if turn % 4 else None
        other = with_other_secrets(game, seat)
        assert other.view(seat) == game.view(seat)
        assert seat is None or other.decision == game.decision


@every_table
def test_no_public_event_or_view_names_a_secret(seats, length):
    game, events = started(HARSH, SEED, seats=seats, length=length)
    for _, coming in play(game, seats):
        state = game.state
        public = [event for event in events if event.to is None]
        shown = msgspec.json.encode([public, game.view(None)]).decode()
        secrets = [str(SEED)] + [f"<desire {x.seat}>" for x in state.members if not x.has_desire]
        hidden = {plan.hazard.title for _, plan in unmet(state) if plan.researcher is None}
        assert not [secret for secret in (*secrets, *hidden) if secret in shown]
        assert not any(
            isinstance(event, e.Staked | e.Studied | e.ChairAnswered) for event in public
        )
        events = coming


def test_a_fixed_count_of_d10s_is_secret_until_the_framing():
    s = at_claim(THRESHOLD).claim(d10s=4, dice=4)
    view = s.game.view(0)
    assert (s.phase, view.tale.hazard.dice, view.stage.hazards[0].d10s) == (
        Phase.DETAIL,
        None,
        None,
    )
    assert s.do(m.Say(0)).game.view(0).stage.hazards[0].d10s == 4


def test_a_member_sees_their_own_desire():
    assert [Sitting().game.view(seat).desire for seat in (2, None)] == ["<desire 2>", ""]
