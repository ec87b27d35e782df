"""What holds of every game, tried on seeded games of random legal moves."""

from itertools import product
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from expedition.engine import events as e
from expedition.engine import machine
from expedition.engine import moves as m
from expedition.engine.bounds import state_fault
from expedition.engine.game import Game, IllegalMove
from expedition.engine.terms import (
    Length,
    Outcome,
)
from tests.support import worlds
from tests.support.playing import play, play_out, random_move, started

HARSH = worlds.harsh_world()
TABLES = list(product((3, 4, 5), Length))
every_table = pytest.mark.parametrize(("seats", "length"), TABLES)
TINY = {
    "one hazard": worlds.world(hazards=(worlds.hazard("only"),), place={"encounters": True}),
    "no set pieces": worlds.world(hazards=(worlds.hazard("only"),), cliffhangers=(), finales=()),
    "one part": worlds.world(
        cliffhangers=(worlds.set_piece("brink", 1),), finales=(worlds.set_piece("end", 1),)
    ),
    "one of each": worlds.world(
        legends=worlds.world().legends[:1], places=worlds.world().places[-3:]
    ),
}


def begin(seats, length, seed=0, scenario=HARSH):
    seed += 100 * TABLES.index((seats, length))
    setup = {"seats": seats, "length": length, "persons": seed % 3, "election": seed % 2 == 1}
    return *started(scenario, seed, **setup), seed


def fingerprint(game):
    return msgspec.json.encode(game.snapshot())


@every_table
def test_every_game_ends_with_the_acclaim_that_its_events_add_up_to(seats, length):
    for n in range(6):
        game, events, seed = begin(seats, length, n)
        events += play_out(game, seed)
        held = [1] * seats
        for event in events:
            if isinstance(event, e.AcclaimChanged):
                held[event.seat] += event.change
                assert held[event.seat] == event.total >= 0
        winners = tuple(seat for seat in range(seats) if held[seat] == max(held))
        assert events[-1] == e.Ended(tuple(held), winners)
        assert held == [member.acclaim for member in game.state.members]
        assert any(member.alive for member in game.state.members)


@every_table
def test_every_hazard_closes_as_its_dice_say(seats, length):
    game, _, seed = begin(seats, length, 7)
    closings = [event for event in play_out(game, seed) if isinstance(event, e.HazardClosed)]
    assert closings
    for closed in closings:
        reached = sum(closed.dice + closed.free) >= sum(closed.d10s + closed.added)
        award = [None, 1, 2, 3, 1, 0, -1][min(len(closed.dice), 6)] if reached else None
        assert (closed.outcome is Outcome.OVERCOME, closed.award) == (reached, award)


@every_table
def test_every_decision_is_a_real_choice_in_a_consistent_state(seats, length):
    game, _, seed = begin(seats, length, 1)
    for _ in play(game, seed):
        moves = game.decision.moves
        free = [isinstance(move, m.FreeAct) for move in moves]
        assert free == sorted(free)
        assert free.count(False) > 1
        assert len(set(moves)) == len(moves)
        assert state_fault(game.state, HARSH) is None
    assert state_fault(game.state, HARSH) is None


@every_table
def test_illegal_moves_guards_offers_and_views_change_nothing(seats, length):
    game, _, seed = begin(seats, length, 2)
    random, made = Random(seed), [m.Tell(7), m.Stake(-1), m.Claim(9), m.Back(9), m.RunOut()]
    for move, _ in play(game, seed):
        before, decision = fingerprint(game), game.decision
        made.append(move.bare())
        for wrong in random.sample(made, 5):
            if wrong not in decision.moves:
                with pytest.raises(IllegalMove):
                    game.apply(wrong)
        game.view(decision.seat)
        assert machine.legal_moves(game.chair) == decision.moves
        assert (fingerprint(game), game.decision) == (before, decision)


@every_table
def test_a_game_restored_at_every_decision_plays_on_identically(seats, length):
    game, _, seed = begin(seats, length, 4)
    twin, random = game, Random(seed)
    while game.decision:
        twin = Game.restore(HARSH, twin.snapshot())
        assert twin.decision == game.decision
        move = random_move(game.decision, random)
        assert twin.apply(move) == game.apply(move)
    assert fingerprint(twin) == fingerprint(game)
    assert Game.restore(HARSH, twin.snapshot()).decision is None


@every_table
def test_words_change_no_dice_and_no_score(seats, length):
    (silent, _, seed), (wordy, *_) = begin(seats, length, 5), begin(seats, length, 5)
    for turn, (move, _) in enumerate(play(silent, seed)):
        assert wordy.decision == silent.decision
        assert [x.acclaim for x in wordy.state.members] == [x.acclaim for x in silent.state.members]
        wordy.apply(replace(move, words=f"word {turn}", typed=turn % 2 == 0, why="spite"))
    assert wordy.snapshot().positions == silent.snapshot().positions


def test_a_view_and_a_snapshot_stay_as_they_were_taken():
    game, _, seed = begin(4, Length.STANDARD)
    taken = [(game.view(0), game.snapshot()) for n, _ in enumerate(play(game, seed)) if n % 20 == 0]
    game, _, seed = begin(4, Length.STANDARD)
    for n, _ in enumerate(play(game, seed)):
        assert n % 20 or taken[n // 20] == (game.view(0), game.snapshot())


def test_a_witness_sees_each_event_while_the_state_is_as_it_was():
    (game, *_), random, seen = begin(3, Length.SHORT), Random(0), []

    def witness(event):
        seen.append(event)
        if isinstance(event, e.AcclaimChanged):
            assert game.state.members[event.seat].acclaim == event.total

    events = []
    while game.decision:
        events += game.apply(random_move(game.decision, random), witness)
    assert seen == events


@every_table
def test_a_party_in_which_every_leader_gets_lost_still_gets_home(seats, length):
    game, _, seed = begin(seats, length, scenario=worlds.maze())
    kinds = [type(event) for event in play_out(game, seed)]
    assert kinds.count(e.Stumbled) == sum(not stage.set_piece for stage in game.state.stages)
    assert kinds[-1] is e.Ended


@every_table
@pytest.mark.parametrize("name", TINY)
def test_a_tiny_scenario_plays_at_any_length(name, seats, length):
    game, _, seed = begin(seats, length, 1, TINY[name])
    assert isinstance(play_out(game, seed)[-1], e.Ended)
    plans = [plan for stage in game.state.stages for plan in stage.hazards]
    assert all(plan.outcome or plan.dropped for plan in plans)
    assert state_fault(game.state, TINY[name]) is None
