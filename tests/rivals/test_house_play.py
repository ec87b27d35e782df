"""Rivals, advice and Enter under the house rules."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from expedition.content.sheets import Temperament
from expedition.content.terms import Pool
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone
from expedition.rivals import suspicion
from expedition.rivals.advice import advise
from expedition.rivals.default import default_move
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from tests.support import plots
from tests.support.playing import random_move
from tests.support.rivalry import seated
from tests.support.sitting import framed, house_claim, house_telling, telling

NO_KIT = {Pool.GEAR: 0, Pool.ASSOCIATIONS: 0}


def asked(sitting):
    decision = sitting.game.decision
    return decision, sitting.game.view(decision.seat)


def choices(sitting, **habits):
    """What forty rivals of one temperament would do here."""
    rivals = [Rival(Temperament(**habits), Skill.SEASONED, seed, 0) for seed in range(40)]
    return [rival.decide(*asked(sitting)) for rival in rivals]


def kinds(sitting, **habits):
    return Counter(map(type, choices(sitting, **habits)))


def holding_a_knife(total, hand):
    return house_telling(total, hand, house_claim(plots.with_things()))


@pytest.mark.parametrize("seed", range(4))
def test_wherever_random_play_leads_there_is_advice_and_enter_is_free(seed):
    game, _ = seated(
        seed, seats=3 + seed % 3, scenario=plots.tangle(seed), persons=1, **plots.HOUSE
    )
    random = Random(seed)
    while decision := game.decision:
        view = game.view(decision.seat)
        advice, default = advise(decision, view), default_move(decision, view)
        assert advice.move in decision.moves and advice.because.endswith(".")
        assert default in decision.moves
        assert default.free or not any(move.free for move in decision.moves)
        game.apply(random.choice([advice.move, random_move(decision, random)]))


@pytest.mark.parametrize(("total", "embellishes"), [(9, True), (10, False)])
def test_enter_embellishes_only_when_three_dice_are_all_but_sure_to_be_enough(total, embellishes):
    move = default_move(*asked(house_telling(total, [4, 5, 6])))
    assert isinstance(move, m.Embellish) == embellishes


def test_a_master_embellishes_a_strong_hand_and_not_a_weak_one():
    assert advise(*asked(house_telling(5, [5, 6, 6]))).move == m.Embellish()
    assert advise(*asked(house_telling(14, [4, 5, 5]))).move != m.Embellish()


def test_enter_produces_what_is_true_and_never_fibs():
    sitting = holding_a_knife(15, [2, 4, 5, 5]).tell(5, 5).decline()
    assert default_move(*asked(sitting)) == m.Produce("knife", True)
    things = sitting.state.story.things
    things["knife"] = replace(things["knife"], holder=None)
    assert sitting.reconsider().offered(m.Produce)
    assert default_move(*asked(sitting)) == m.Tell(4)


def test_neither_the_hint_nor_enter_gives_a_fib_away():
    true, false = (
        asked(holding_a_knife(14, [3, 4, 5]).tell(5).do(move))
        for move in (m.Produce("knife", True), m.Produce("map", False))
    )
    assert advise(*true) == advise(*false)
    assert default_move(*true) == default_move(*false) == m.Pass()


def test_the_vain_embellish_more_than_the_modest():
    sitting = house_telling(12, [4, 5, 6])
    vain, modest = (kinds(sitting, vanity=each, nerve=each)[m.Embellish] for each in (0.9, 0.1))
    assert vain > modest + 10


def test_a_kitty_at_risk_is_pounced_on():
    plain = house_telling(15, [1, 4, 5, 6]).tell(6, 5)
    tall = house_telling(12, [1, 4, 5, 6])
    for _ in range(3):
        tall.do(m.Embellish(), 1)
    assert kinds(plain)[m.Interrupt] < 10 < 35 < kinds(tall.tell(6, 5))[m.Interrupt]


def test_the_bold_stake_more_as_they_grow_richer():
    sitting = house_telling(40, [1, 2, 3]).until(Phase.WAGER)
    poor, rich = (
        sum(move.stake for move in choices(sitting.hold(*[purse] * 4), nerve=0.9)) / 40
        for purse in (8, 32)
    )
    assert rich > poor + 1


def test_a_fib_is_noticed_by_character_freshness_and_regard():
    _, view = asked(holding_a_knife(14, [3, 4, 5]))
    thing, listener = suspicion.thing_named(view, "map"), view.members[2]

    def chance(habits=None, listener=listener, view=view):
        return suspicion.notice_chance(habits or Temperament(), listener, view, thing)

    assert chance(Temperament(pedantry=0.9)) > chance() > chance(view=replace(view, hour=12))
    assert chance(listener=view.members[1]) > chance(), "it is in their own pocket"
    assert chance(listener=replace(listener, regard=(3, 0, 0, 0))) < chance() / 5


def test_the_hint_counts_the_time_spent_thinking():
    question = asked(telling(5, [1, 2, 2, 6]).edit(0, NO_KIT).tell(1, 2).decline())
    assert advise(*question).move.tone is Tone.FLOURISH
    late = advise(*question, seconds=115)
    assert late.move.tone is Tone.PLAIN and "sand to spare" not in late.because


def test_the_hint_mentions_a_flashback_that_would_do_better():
    question = asked(telling(14, [2, 4, 4, 5]).edit(0, NO_KIT).tell(5))
    assert "A flashback afterwards would do better" in advise(*question).because


def test_the_hint_does_not_promise_a_stat_that_may_be_vetoed():
    sitting = framed(12, apt=(Pool.GENIUS,), absurd=(Pool.DARING,)).edit(0, {Pool.DARING: 9})
    advice = advise(*asked(sitting))
    assert advice.move.stat is Pool.DARING and "likely to be vetoed" in advice.because
