"""The Secretary's advice, and what Enter does."""

from random import Random

import pytest

from expedition.content.terms import Pool
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone
from expedition.rivals.advice import advise
from expedition.rivals.default import default_move
from tests.support import worlds
from tests.support.playing import random_move
from tests.support.rivalry import seated
from tests.support.sitting import stymied, telling

NO_KIT = {Pool.GEAR: 0, Pool.ASSOCIATIONS: 0}
IMMODEST = m.Flashback | m.Interrupt | m.Aid | m.Gift | m.Object | m.FreeAct | m.Adjourn


def asked(sitting):
    decision = sitting.game.decision
    return decision, sitting.game.view(decision.seat)


@pytest.mark.parametrize("seed", range(8))
def test_wherever_random_play_leads_there_is_advice_and_a_modest_default(seed):
    world = worlds.harsh_world() if seed % 2 else None
    game, _ = seated(seed, seats=3 + seed % 3, scenario=world, persons=1, election=True)
    random = Random(seed)
    while decision := game.decision:
        view = game.view(decision.seat)
        advice, default = advise(decision, view), default_move(decision, view)
        assert advice.move in decision.moves
        assert not isinstance(advice.move, m.FreeAct | m.Adjourn)
        assert advice.because[0].isupper() and advice.because.endswith(".")
        assert default in decision.moves
        assert not isinstance(default, IMMODEST)
        assert getattr(default, "stake", 0) == 0
        assert getattr(default, "tone", Tone.PLAIN) is Tone.PLAIN
        game.apply(random.choice([advice.move, random_move(decision, random)]))


@pytest.mark.parametrize("seed", range(12))
def test_the_default_wins_the_election_on_three_dice(seed):
    game, _ = seated(seed, scenario=worlds.harsh_world(), persons=1, election=True)
    told = 0
    while game.decision.kind is Phase.ELECTION:
        game.apply(default_move(game.decision, game.view(0)))
        told += 1
    assert told == 3


def test_a_high_die_is_held_back_from_a_low_total():
    question = asked(telling(6, (1, 2, 6)).edit(0, NO_KIT))
    assert default_move(*question).face == advise(*question).move.face == 2


def test_the_default_brings_in_the_larger_kit_with_its_descriptor():
    sitting = telling(20, (3, 4, 5), themes=worlds.SUITED).edit(0, {Pool.ASSOCIATIONS: 3}).tell(5)
    assert default_move(*asked(sitting)) == m.BringKit(Pool.ASSOCIATIONS, descriptor=True)


def test_a_flashback_is_advised_when_it_saves_a_fourth_die_and_not_when_it_cannot():
    near = telling(13, (2, 4, 4, 4)).edit(0, NO_KIT).tell(4, 4).decline()
    assert advise(*asked(near)) == (
        m.Flashback(),
        "A free die is not counted. After paying for it you can expect 2.0 Acclaim, "
        "against 1 without.",
    )
    far = telling(23, (5, 6, 6, 6)).edit(0, NO_KIT).tell(6, 6).decline()
    assert isinstance(advise(*asked(far)).move, m.Tell)


def test_the_front_runner_is_told_to_sit_a_wager_out_and_the_hindmost_to_plunge():
    sitting = stymied().hold(20, 5, 20, 20).until(Phase.WAGER)
    assert sitting.asked == (Phase.WAGER, 1)
    assert advise(*asked(sitting)).move == m.Stake(5)
    assert advise(*asked(sitting.hold(5, 25, 5, 5))).move == m.Stake(0)
