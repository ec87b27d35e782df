import pytest
from msgspec.structs import replace

from expedition.content.conditions import parse_when
from expedition.content.model import Version
from expedition.content.story import Beat, Change, Instead, ThreadOutcome
from expedition.content.terms import Act, PutTo, Timing
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.bounds import state_fault
from expedition.engine.game import Game
from expedition.engine.phases import Phase
from expedition.engine.rules import effects, judging
from expedition.engine.state import seen_key
from expedition.engine.story import Deed
from expedition.engine.terms import Bearing, Length, Rules, Upshot
from tests.support import playing, plots, worlds
from tests.support.plots import HOUSE, dilemma, thread
from tests.support.sitting import FINALE, SECOND_LEG, Sitting, house_claim, house_telling

STAKES = {"gain": Change(effects=("luck +1",)), "cost": Change(effects=("luck -1",))}


def vote(sitting, options):
    for option in options:
        sitting.do(next(move for move in sitting.offered(m.Choose) if move.option == option))
    return sitting


def at_dilemma(*follows, hazards=(), **fields):
    put = dilemma("ferry", follows, (), **{"timing": Timing.ARRIVING} | fields)
    world = plots.with_hazards(*hazards, dilemmas=(put,), cast=plots.CAST)
    return Sitting(world, **HOUSE, persons=4).until(Phase.DILEMMA).hold(3, 3, 3, 3).forget()


def played(world, seed=1, **setup):
    game, events = playing.started(world, seed, **HOUSE | setup)
    return game, events + playing.play_out(game, seed)


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("total", "upshot", "luck"),
    [(15, Upshot.GAIN, 1), (18, Upshot.COST, -1), (40, Upshot.FAILED, -1)],
)
def test_a_hazard_gives_its_gain_or_its_cost(total, upshot, luck):
    hazards = tuple(replace(hazard, **STAKES) for hazard in worlds.world().hazards)
    sitting = house_telling(total, [3, 4, 5, 6], house_claim(worlds.world(hazards=hazards)))
    if total < 40:
        sitting.tell(*(6, 5, 4, 3)[: 3 + (total > 15)])
    assert sitting.decline().last(e.HazardEnded).upshot is upshot
    assert sitting.state.story.facts == {"luck": luck}


def test_the_leader_has_the_casting_vote_and_acclaim_goes_to_the_winning_side():
    sitting = at_dilemma("acclaim +2")
    voters = list(sitting.state.queue)
    vote(sitting, "abba")
    settled = sitting.last(e.DilemmaSettled)
    assert (settled.option, settled.seat, settled.casting) == ("a", None, sitting.state.leader)
    assert [sitting.acclaim[seat] for seat in voters] == [5, 3, 3, 5]


def test_a_dilemma_put_to_one_member_asks_only_them():
    sitting = at_dilemma("regard -1", put_to=PutTo.MEMBER)
    (seat,) = sitting.state.queue
    assert vote(sitting, "a").last(e.DilemmaSettled).seat == seat
    assert {(c.toward, c.change) for c in sitting.seen(e.RegardChanged)} == {(seat, -1)}


@pytest.mark.parametrize(("options", "met"), [("aaaa", True), ("bbbb", False)])
@pytest.mark.parametrize(
    ("effect", "guard"), [("bring on yeti", {"where": ("thread",)}), ("cub +1", {"when": "cub"})]
)
def test_a_hazard_that_follows_from_a_choice_names_it(effect, guard, options, met):
    yeti = worlds.hazard("yeti", cast=("baron",), **guard)
    sitting = vote(at_dilemma(effect, hazards=(yeti,)), options).until(Phase.CLAIM, SECOND_LEG)
    framed = [each for each in sitting.seen(e.Framed) if each.hazard.id == "yeti"]
    assert len(framed) == met and len(sitting.seen(e.Framed)) == 4
    if met:
        before = sitting.events[: sitting.events.index(framed[0])]
        assert [each.cause.because for each in of(e.Consequence, before)] == ["<ferry a>"]
        assert of(e.CastMet, before) == [e.CastMet("baron")]


@pytest.mark.parametrize(
    ("when", "cause"), [("lead <= 1", "won"), ("lead > -5", "lost"), ("!lead", "won")]
)
def test_the_cause_of_a_fact_is_what_moved_it_the_right_way(when, cause):
    chair = house_claim().game.chair
    for id, effect in (("won", "lead -2"), ("lost", "lead +1")):
        effects.record(chair, Deed(id=id, title=id, stage=0))
        effects.apply(chair, (effect,), chair.members, id)
    assert judging.cause_of(chair.state, parse_when(when)) == cause


def test_a_harder_finale_falls_on_its_climax_and_names_the_cause():
    sitting = at_dilemma("harder finale")
    planned = [plan.d10s for plan in sitting.state.stages[FINALE].hazards]
    vote(sitting, "aaaa").until(Phase.STAT, FINALE)
    assert [plan.d10s for plan in sitting.plans] == [*planned[:-1], planned[-1] + 1]
    assert sitting.last(e.Consequence).bearing is Bearing.HARDER


def test_the_fork_comes_before_the_last_leg_and_keeps_the_road_not_taken():
    sitting = at_dilemma("detour", fork=True)
    was = sitting.state.stages[SECOND_LEG]
    assert sitting.plans[0].outcome and sitting.state.at == 0
    now = vote(sitting, "aaaa").state.stages[SECOND_LEG]
    assert now.id != was.id and now.not_taken == was.short and len(now.hazards) == 4
    assert now.hazards[:2] == was.hazards[:2], "warnings that hold for any road come along"


def test_hazards_are_told_in_their_places_whoever_claims_first():
    timings = list(Timing)
    hazards = tuple(worlds.hazard(f"hazard-{n}", timing=timings[n % 3]) for n in range(48))
    for seed in range(3):
        _, events = played(worlds.world(hazards=hazards), seed, persons=4)
        first = events[: events.index(e.StageClosed(0))]
        order = [timings.index(each.hazard.timing) for each in of(e.Framed, first)]
        assert order == sorted(order) and len(order) == 4


def test_the_story_chooses_a_beat_its_outcome_and_the_finale():
    beats = (
        Beat(act=Act.OUTSET, dilemma="press", unresolved="<who?>"),
        Beat(act=Act.DEPTHS, instead=(Instead(when="chose:press=a", effects=("villain +1",)),)),
    )
    outcomes = ThreadOutcome(id="his", when="villain"), ThreadOutcome(id="ours")
    version = Version(id="late", when="villain", parts=(worlds.hazard("duel"),))
    world = worlds.world(
        dilemmas=(dilemma("press", where=("thread",)),),
        threads=(thread("race", *beats, outcomes=outcomes),),
        finales=(worlds.set_piece("finale", versions=(version,)),),
    )
    for option, outcome, climax in (("a", "his", "duel"), ("b", "ours", "finale-4")):
        sitting = Sitting(world, **HOUSE).until(Phase.DILEMMA)
        assert sitting.game.view(0).threads[0].unresolved == "<who?>"
        vote(sitting, option * 4).until(Phase.PRESS)
        assert [beat.outcome for beat in sitting.seen(e.BeatTold)] == [None, outcome]
        assert sitting.last(e.Framed).hazard.id == climax


@pytest.mark.parametrize("seats", [3, 4, 5])
@pytest.mark.parametrize("length", list(Length))
def test_nothing_planted_goes_unpaid_in_any_tangle(seats, length):
    for seed in range(seats * 100, seats * 100 + 4):
        world = plots.tangle(seed)
        game, events = played(world, seed, seats=seats, length=length, persons=seed % 2)
        running = game.state.story.threads
        assert len(running) == (3 if length is Length.LONG else 2)
        for each in running:
            told = [beat.number for beat in of(e.BeatTold, events) if beat.thread == each.id]
            assert told == [1, 2, 3, 4] and each.outcome
        assert events[-1].ending in ("his", "ours")
        assert all(not plan.open for stage in game.state.stages for plan in stage.hazards)


def test_a_tangle_is_within_bounds_and_resumes_the_same_at_every_tenth_decision():
    world = plots.tangle(7)
    game, _ = playing.started(world, 7, **HOUSE)
    twin = expected = None
    for number, (move, events) in enumerate(playing.play(game, 7)):
        assert twin is None or expected == twin
        twin = expected = None
        if number % 10 == 0:
            snapshot = game.snapshot()
            assert state_fault(snapshot, world) is None
            twin, expected = Game.restore(world, snapshot).apply(move), events


def test_the_draft_has_none_of_the_story():
    game, events = playing.started(plots.tangle(1), 1)
    events += playing.play_out(game, 1)
    assert not of(e.BeatOpened | e.DilemmaPut | e.ThingMoved | e.Embellished | e.CastMet, events)
    assert not [each for each in of(e.Framed, events) if each.hazard.guarded]


@pytest.mark.parametrize(
    ("rules", "met_before", "dealt"),
    [(Rules.HOUSE, True, True), (Rules.HOUSE, False, False), (Rules.DRAFT, True, False)],
)
def test_a_spare_hazard_stands_in_only_for_one_that_was_met_before(rules, met_before, dealt):
    ordinary = worlds.world().hazards
    world = plots.with_hazards(replace(ordinary[0], id="spare", spare=True))
    seen = {seen_key("hazard", hazard.id): 1 for hazard in ordinary if met_before}
    game, _ = played(world, rules=rules, seen=seen)
    planned = [plan.hazard.id for stage in game.state.stages for plan in stage.hazards]
    assert ("spare" in planned) == dealt
