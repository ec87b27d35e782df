"""Batches: what they count, and that the counts depend on nothing but the seed."""

import pytest

from expedition.content.terms import StageKind
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.terms import Handover, Length, Outcome, Reason, Rules
from expedition.rivals.default import spends
from expedition.simulate.bands import BANDS
from expedition.simulate.baselines import BASELINES, make_player
from expedition.simulate.batch import play_batch
from expedition.simulate.seats import draw_table
from expedition.simulate.tally import Tally, tally_game
from tests.support import worlds
from tests.support.rivalry import batch, seated


@pytest.mark.slow
@pytest.mark.parametrize("rules", Rules)
def test_seasoned_rivals_keep_near_their_bands(rules):
    tally = play_batch(batch(games=200, seed=1, rules=rules))
    # So few games can only show that nothing has gone badly wrong.
    for name, band in BANDS[rules].items():
        value, margin = (tally.per_game() | tally.shares())[name]
        assert band.low - margin <= value <= band.high + margin, name
    assert tally.mean("staked").value > 5
    if rules is Rules.DRAFT:
        assert 2.5 < tally.mean("scenes").value < 5.5
        assert 2.5 < tally.mean("gestures").value < 5.5
        assert 0.3 < tally.share("retorts", of="interruptions").value < 0.7


def test_results_do_not_depend_on_the_number_of_jobs():
    short = batch("master,random,novice", games=12, length=Length.SHORT)
    assert play_batch(short, jobs=1).counts == play_batch(short, jobs=3).counts


def test_another_seed_plays_other_games():
    one, two = (play_batch(batch(games=2, seed=seed, length=Length.SHORT)) for seed in (1, 2))
    assert one.counts != two.counts


def test_a_seat_gets_its_rival_or_its_build_and_nobody_is_drawn_twice():
    plan = batch("master:thrale,seasoned:9/1/1/1,novice,random", games=1)
    tables = [draw_table(plan.seats, plan.rivals, seed) for seed in range(100)]
    for table in tables:
        assert table[0].id == "thrale"
        assert list(table[1].stats.values()) == [9, 1, 1, 1]
        assert len({sheet.id for sheet in table}) == 4
    assert len({table[2].id for table in tables}) == len(plan.rivals) - 1


def test_a_game_is_counted_from_its_events():
    def closed(outcome, dice):
        return e.HazardClosed("h", 0, 0, (9,), (), (3,) * dice, (), outcome, None)

    events = [
        closed(Outcome.OVERCOME, 3),
        closed(Outcome.OVERCOME, 4),
        closed(Outcome.NO_CONSEQUENCE, 3),
        closed(Outcome.STYMIED, 3),
        e.AcclaimChanged(2, 3, 4, Reason.HAZARD),
        e.ThingMoved("knife", "a knife", 0, None, Handover.START),
        e.Produced(0, "knife", "a knife", False, ""),
        e.Produced(1, "knife", "a knife", False, ""),
        e.StageOpened(5, StageKind.FINALE, "end"),
        e.AcclaimChanged(0, 6, 7, Reason.WAGER),
        e.AcclaimChanged(1, 6, 7, Reason.WAGER),
        e.Died(0),
        e.Died(1),
        e.Ended((7, 7, 4), (0, 1)),
    ]
    tally = Tally()
    for _ in range(2):
        tally.add(tally_game(events, worlds.setup(3).sheets, decisions=10))
    assert [tally.wins(seat) for seat in range(3)] == [(0.5, 0), (0.5, 0), (0, 0)]
    assert tally.per_game()["timeouts"] == tally.per_game()["stymies"] == (1, 0)
    shares = {name: share.value for name, share in tally.shares().items()}
    assert shares == {
        "three_dice": 0.25,
        "with_death": 1,
        "with_desire": 0,
        "leader_loses": 1,
        "wager_decides": 1,
        "thanks_decide": 0,
        "failed": 0,
        "fibbed": 0.5,
        "fibs_caught": 0,
    }
    assert tally.scores() == {4: 2, 7: 4}


def moves_of(style, games=1):
    for seed in range(games):
        game, _ = seated(seed, scenario=worlds.harsh_world())
        sheets = game.state.setup.sheets
        players = [make_player(style, s.temperament, seed, seat) for seat, s in enumerate(sheets)]
        while decision := game.decision:
            view = game.view(decision.seat)
            move = players[decision.seat](decision, lambda view=view: view)
            yield decision, view, move
            game.apply(move)


@pytest.mark.parametrize("style", BASELINES)
def test_every_baseline_plays_legally_to_the_end(style):
    assert all(move.bare() in decision.moves for decision, _, move in moves_of(style))


def test_greedy_always_tells_its_highest_die():
    told = [(move, view) for _, view, move in moves_of("greedy", 2) if isinstance(move, m.Tell)]
    assert {move.face == max(view.tale.hand) for move, view in told} == {True}


def test_all_in_stakes_everything():
    staked = [(move, view) for _, view, move in moves_of("all-in", 2) if isinstance(move, m.Stake)]
    assert {move.stake == view.me.acclaim for move, view in staked} == {True}


def test_the_miser_never_spends():
    assert {spends(move) for _, _, move in moves_of("miser", 2)} == {False}
