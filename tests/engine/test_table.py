"""Favourites, the vote of thanks, pacts and Desires."""

import pytest
from msgspec.structs import replace

from expedition.content.sheets import Pact
from expedition.content.terms import Cause, Favour, Timing
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.rules import regard
from expedition.engine.terms import PactState, Reason, RestAction
from tests.support import plots, worlds
from tests.support.sitting import CLIFFHANGER, FINALE, SECOND_LEG, house_claim, house_telling

HUNT = m.Rest(RestAction.HUNT)


def table(scenario=None, **setup):
    return house_claim(scenario, persons=1, **setup)


def warm(sitting, holder, toward, change):
    members = sitting.members
    regard.move(sitting.game.chair, members[holder], members[toward], change, Cause.CONDUCT)
    return members[holder].favourite


def offered(asks=Favour.PEACE, gives=Favour.THANKS):
    """Seat 1 has put this pact to seat 0. Nobody will sit up with anybody."""
    pacts = (Pact(id="own", asks=asks, gives=gives),)
    sheets = tuple(worlds.sheet(seat, pacts=pacts) for seat in range(4))
    seen = {f"pact:member-{seat}/own": 1 for seat in (2, 3)}
    return table(plots.with_things(), sheets=sheets, seen=seen).until(Phase.PACT)


def states(sitting):
    return [each.bargain.state for each in sitting.seen(e.PactChanged)]


def until_asked(sitting, phase, seat, teller):
    while (*sitting.asked, sitting.tale and sitting.tale.teller) != (phase, seat, teller):
        sitting.do(sitting.mildest())
    return sitting


def test_a_favourite_is_whoever_is_regarded_most_and_a_tie_keeps_the_incumbent():
    sitting = table()
    steps = ((2, 1), (0, 1), (0, 1), (2, 1), (0, -2), (2, -2))
    assert [warm(sitting, 1, toward, by) for toward, by in steps] == [2, 2, 0, 0, 2, None]
    assert warm(sitting, 0, 1, 3) is None, "people don't vote"


def test_a_rival_never_interrupts_their_favourite():
    sitting = table()
    warm(sitting, 1, 0, 1)
    sitting = house_telling(15, [4, 5, 6], sitting).tell(4, 5)
    assert sitting.asked == (Phase.INTERRUPTION, 2)


def test_what_costs_nothing_pleases_once_a_session_and_never_past_two():
    sitting = table()
    me, rival = sitting.members[:2]
    for cause in (Cause.FLOURISH, Cause.FLOURISH, Cause.SHARED_DISLIKE):
        regard.shift(sitting.game.chair, rival, me, cause)
    assert rival.regard[0] == 2
    rival.pleased = ()
    regard.shift(sitting.game.chair, rival, me, Cause.FLOURISH)
    assert rival.regard[0] == 2


def test_each_rival_thanks_their_favourite_and_the_dead_give_and_receive():
    sitting = table().until(Phase.PRESS).edit(1, alive=False, favourite=2).edit(2, favourite=1)
    sitting.edit(3, favourite=None).forget().until(Phase.LAST_TOAST)
    thanks = [(c.seat, c.change, c.reason) for c in sitting.seen(e.AcclaimChanged)]
    assert thanks == [(2, 3, Reason.THANKS), (1, 3, Reason.THANKS)]


def test_a_pact_that_is_refused_is_not_offered_again():
    sitting = offered().do(m.Pass()).until(Phase.ENDED)
    assert states(sitting) == [PactState.OFFERED, PactState.REFUSED]


def test_a_pact_that_is_kept_brings_the_vote_that_was_promised():
    sitting = offered().do(m.Accept())
    warm(sitting, 1, 2, 3)
    sitting.until(Phase.ENDED)
    assert states(sitting) == [PactState.OFFERED, PactState.MADE, PactState.KEPT]
    assert [each.sign for each in sitting.seen(e.PactTested)] == [False]
    assert e.Thanked(1, 0, Cause.PACT) in sitting.events


def test_a_move_that_breaks_a_pact_is_known_beforehand_and_costs_regard():
    sitting = offered(Favour.MODESTY).do(m.Accept()).until(Phase.STAT, CLIFFHANGER)
    until_asked(sitting, Phase.TELLING, 0, 0)
    assert sitting.game.view(0).breaches == (m.Embellish(),)
    was = sitting.members[1].regard[0]
    sitting.do(m.Embellish())
    assert sitting.last(e.PactChanged).bargain.breaker == 0
    assert sitting.members[1].regard[0] == was - 3


@pytest.mark.parametrize("faithless", [False, True])
def test_a_rival_keeps_their_word_unless_they_have_given_the_sign(faithless):
    sitting = offered(gives=Favour.BLIND_EYE).do(m.Accept()).until(Phase.STAT, FINALE)
    sitting.state.faithless = [1] * faithless
    until_asked(sitting, Phase.TELLING, 0, 0).tale.d10s = (10, 10)
    sitting.tell(6).do(m.Produce("map", False))
    assert [each.seat for each in sitting.seen(e.Challenged)] == [1] * faithless
    assert (states(sitting)[-1] is PactState.BROKEN) == faithless


@pytest.mark.parametrize(("company", "state"), [(1, PactState.KEPT), (2, PactState.BROKEN)])
def test_sitting_up_with_a_rival_who_has_given_the_sign_wins_them_back(company, state):
    sitting = offered().do(m.Accept())
    sitting.lots.lucky = True
    for stage in (CLIFFHANGER, FINALE - 1):
        sitting.until(Phase.CAMP, stage).do(m.Rest(RestAction.BOND, company))
    assert sitting.until(Phase.ENDED).last(e.PactTested).sign
    assert states(sitting)[-1] is state
    assert (sitting.members[1].favourite == 0) == (state is PactState.KEPT)


def test_two_finds_gain_a_desire_and_end_the_hunting():
    sitting = house_claim().until(Phase.CAMP).do(HUNT, 4).until(Phase.CAMP, SECOND_LEG)
    sitting.forget().do(HUNT, 6)
    assert [(c.change, c.reason) for c in sitting.seen(e.AcclaimChanged)] == [(5, Reason.DESIRE)]
    assert HUNT not in sitting.until(Phase.CAMP, CLIFFHANGER).game.decision.moves
    assert sitting.game.view(1).desires[0] == "<desire 0>"


def test_one_dilemma_a_game_is_put_to_the_person_about_their_desire():
    longing = plots.dilemma("a", ("find +1",), (), desire=True, timing=Timing.WITHIN)
    sitting = table(worlds.world(dilemmas=(longing, replace(longing, id="b")))).until(Phase.PRESS)
    assert [(each.seat, each.concerned) for each in sitting.seen(e.DilemmaPut)] == [(0, 0)]
    assert sitting.members[0].finds == 1
