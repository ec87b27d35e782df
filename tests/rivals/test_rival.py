"""What holds of every rival: legal moves, stated reasons, no secrets and no hidden memory."""

from random import Random

import pytest
from msgspec.structs import replace

from expedition.engine import moves as m
from expedition.engine.game import Game
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.rivals.advice import advise
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from tests.support import worlds
from tests.support.rivalry import jungle, seated, turns

REASONS = {
    m.Object: {"absurd", "pedantry", "grudge", "envy"},
    m.Interrupt: {"grudge", "envy", "sport"},
    m.Aid: {"friend", "steal", "fear"},
}


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize(("seats", "length"), zip((3, 4, 5), Length, strict=True))
def test_every_move_is_legal_and_every_kindness_or_spite_has_its_reason(skill, seats, length):
    game, rivals = seated(seats, skill, seats, worlds.harsh_world(), length=length)
    for decision, _, move in turns(game, rivals):
        assert move.bare() in decision.moves
        assert not isinstance(move, m.Invent)
        if isinstance(move, m.Back) and move.leader != decision.seat:
            assert move.why in {"friend", "odds"}
        else:
            assert move.why in REASONS.get(type(move), {""})
    assert game.state.phase is Phase.ENDED


def test_a_rival_made_again_from_its_position_plays_on_the_same():
    game, rivals = seated(1)
    sheets, positions = game.state.setup.sheets, [0] * 4
    for decision, view, move in turns(game, rivals):
        seat = decision.seat
        again = Rival(sheets[seat].temperament, Skill.SEASONED, 1, seat, positions[seat])
        assert again.decide(decision, view) == move
        positions[seat] = rivals[seat].position
    assert all(positions)


def with_other_secrets(game, seat, random):
    state = game.snapshot()
    sheets = [
        sheet if index == seat else replace(sheet, desire="something else")
        for index, sheet in enumerate(state.setup.sheets)
    ]
    state.setup = replace(state.setup, seed=random.randrange(10**6), sheets=tuple(sheets))
    state.stakes = {other: random.randrange(9) for other in state.stakes}
    for index, stage in enumerate(state.stages):
        for plan in stage.hazards:
            if not plan.rolls and seat not in stage.studied_by:
                plan.d10s = random.randint(1, 5)
            if index > state.at and plan.researcher is None:
                plan.hazard = replace(plan.hazard, themes=(), apt=(), dark=True, radiant=True)
    return Game.restore(jungle(), state)


@pytest.mark.parametrize("skill", Skill)
def test_hidden_state_changes_no_move(skill):
    game, rivals = seated(3, skill)
    sheets, positions, random = game.state.setup.sheets, [0] * 4, Random(0)
    for decision, view, move in turns(game, rivals):
        seat = decision.seat
        other = with_other_secrets(game, seat, random)
        twin = Rival(sheets[seat].temperament, skill, 3, seat, positions[seat])
        assert twin.decide(other.decision, other.view(seat)) == move
        assert advise(other.decision, other.view(seat)) == advise(decision, view)
        positions[seat] = rivals[seat].position


def test_a_person_is_treated_like_anybody_else():
    game, rivals = seated(4)
    sheets, positions = game.state.setup.sheets, [0] * 4
    for decision, view, move in turns(game, rivals):
        seat = decision.seat
        people = tuple(replace(member, person=member.seat != seat) for member in view.members)
        twin = Rival(sheets[seat].temperament, Skill.SEASONED, 4, seat, positions[seat])
        assert twin.decide(decision, replace(view, members=people)) == move
        positions[seat] = rivals[seat].position


@pytest.mark.parametrize("skill", Skill)
def test_research_takes_what_has_not_been_seen(skill):
    game, rivals = seated(5, skill)
    asked = set()
    for decision, view, _ in turns(game, rivals):
        offers = [move for move in decision.moves if hasattr(move, "seen")]
        if offers:
            stale = [replace(offer, seen=True) for offer in offers[:-1]]
            fresh = decision._replace(moves=stale + offers[-1:])
            assert rivals[decision.seat].decide(fresh, view) == offers[-1]
            asked.add(decision.kind)
    assert asked == {Phase.LEGEND, Phase.ROUTE, Phase.RESEARCH}


def test_the_chair_is_asked_before_a_claim_in_the_site():
    claims = [
        view.stage.hazards[move.slot]
        for _, view, move in turns(*seated(6))
        if isinstance(move, m.Claim) and view.in_site
    ]
    assert claims
    assert all(hazard.area for hazard in claims)
