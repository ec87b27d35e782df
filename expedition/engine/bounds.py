"""Whether a State that came from a file keeps within bounds, and refers only to what exists.

No rule is repeated here, so changing a rule or a layout can't make a sound save unsound. A state
that passes may still be one that play could never reach: a move that fails on it is refused.

Decoding has settled the types. Only the first fault is taken, so a check may rely on those before.
"""

from collections.abc import Collection, Iterable, Iterator

from expedition.content.conditions import parse_when
from expedition.content.model import Hazard, Scenario
from expedition.content.terms import Pool
from expedition.engine import tuning
from expedition.engine.chart import ROWS
from expedition.engine.member import Member
from expedition.engine.phases import Phase
from expedition.engine.rules import deck, regard
from expedition.engine.rules.members import seat_members
from expedition.engine.state import Stage, State
from expedition.engine.tale import Tale
from expedition.engine.terms import RestAction, Supply

DECISIONS = frozenset(phase for row in ROWS if row.move for phase in row.sources)
# With nobody to ask, a game has ended or is able to move on by itself.
_PASSING = {Phase.ENDED, *(phase for row in ROWS if not row.move for phase in row.sources)}

# Far beyond any real game, and still quick to restore and to play
MOST_DRAWS = 2_000_000
MOST_DECISIONS = 10_000_000
MOST_POINTS = 10_000
MOST_IN_A_FACT = 10**12
MOST_DICE = 100
MOST_IN_A_POOL = 12

Faults = Iterator[str]


def state_fault(state: State, scenario: Scenario) -> str | None:
    """A plain phrase saying what is out of bounds or missing, if anything is."""
    return next(_faults(state, scenario), None)


def within(what: str, numbers: Iterable[int | None], least: int, most: int) -> Faults:
    if any(number is not None and not least <= number <= most for number in numbers):
        yield f"{what} is not between {least:,} and {most:,}"


def _known(what: str, ids: Iterable[str], known: Collection[str]) -> Faults:
    if any(id not in known for id in ids):
        yield f"it names a {what} that is not in its scenario"


def _dice(what: str, faces: tuple[int, ...], sides: int) -> Faults:
    if len(faces) > MOST_DICE:
        yield f"{what} holds too many dice"
    yield from within(f"a die in {what}", faces, 1, sides)


def _faults(state: State, scenario: Scenario) -> Faults:
    yield from _table_faults(state)
    for member in state.members:
        yield from _member_faults(member, len(state.members))
    yield from within("a seat", _seats_named(state), 0, len(state.members) - 1)
    yield from _number_faults(state)
    yield from _name_faults(state, scenario)
    for stage in state.stages:
        yield from _stage_faults(stage)
    if state.tale is not None:
        yield from _tale_faults(state.tale)
    yield from _story_faults(state, scenario)
    if state.phase not in (DECISIONS if state.queue else _PASSING):
        yield "it does not stop at a decision"


def _table_faults(state: State) -> Faults:
    try:
        seats = len(seat_members(state.setup))
    except ValueError:
        yield "its character sheets do not make a legal table"
        return
    if [member.seat for member in state.members] != list(range(seats)):
        yield "its members do not match its seats"
    yield from within("the number of people", [state.setup.persons], 0, seats)
    if set(state.supplies) != set(Supply):
        yield "the lamp or the filters are missing"


def _member_faults(member: Member, seats: int) -> Faults:
    by_pool = (member.pools, member.descriptors, member.uses, member.full_uses)
    if any(len(each) != len(Pool) for each in by_pool):
        yield "a member lacks one of the six pools"
    if not len(member.regard) == len(member.causes) == seats:
        yield "a member's Regard does not match the seats"
    yield from within("a member's steps", [member.steps], -MOST_IN_A_FACT, MOST_IN_A_FACT)
    yield from within("what is added to a hand", [member.handicap], -MOST_DICE, MOST_DICE)
    yield from within("a member's Regard", member.regard, -regard.LIMIT, regard.LIMIT)
    sizes = (*member.pools.values(), *member.uses.values(), *member.full_uses.values())
    yield from within("the size of a pool", sizes, 0, MOST_IN_A_POOL)
    counts: tuple[int, ...] = (member.acclaim, member.tokens, member.tales, member.questions)
    counts += (member.dilemmas, member.times_caught, member.finds)
    yield from within("a member's Acclaim, or another of their counts,", counts, 0, MOST_POINTS)


def _seats_named(state: State) -> Iterator[int | None]:
    yield from (state.researcher, state.leader, state.claimant, state.mourned, state.boast_caller)
    yield from (*state.queue, *state.worsening, *state.hunters, *state.stakes)
    yield from (*state.faithless, *state.finale, *(member.favourite for member in state.members))
    for bargain in state.pacts:
        yield from (bargain.rival, bargain.person, bargain.breaker)
    yield from (*state.backing, *state.backing.values())
    for entry in state.minutes:
        yield from (entry.author, entry.about)
    for rest in state.rests:
        yield from (rest.seat, None if rest.action is RestAction.STUDY else rest.target)
    for stage in state.stages:
        yield from stage.studied_by
        for plan in stage.hazards:
            yield from (plan.researcher, plan.narrator, plan.claimant, *plan.asked_by)
    if tale := state.tale:
        yield from (tale.narrator, tale.teller, tale.interrupter)
        yield from (*tale.givers, *tale.objectors, *(tale.aiders or ()))
    if state.question:
        yield state.question.asker
    story = state.story
    for thing in story.things.values():
        yield from (thing.holder, thing.former)
    yield from (deed.seat for deed in story.deeds.values())
    yield from (thread.seat for thread in story.threads)
    if story.dilemma:
        yield from (story.dilemma.seat, *story.dilemma.votes)


def _number_faults(state: State) -> Faults:
    last_stage = len(state.stages) - 1
    yield from within("the position of the dice", state.positions.values(), 0, MOST_DRAWS)
    yield from within("the count of decisions", [state.decisions], 0, MOST_DECISIONS)
    yield from within("the session", [state.session], 0, 3)
    yield from within("the number of threats", [state.threats], 0, MOST_DICE)
    yield from within("a stake", state.stakes.values(), 0, MOST_POINTS)
    yield from within("the present stage", [state.at], -1, last_stage)
    studied = [rest.target for rest in state.rests if rest.action is RestAction.STUDY]
    yield from within("a stage to be studied", studied, 0, last_stage)
    # A tale stays on the table after its stage has closed.
    longest = max((len(stage.hazards) for stage in state.stages), default=0)
    slots = (state.boast_slot, state.tale.slot if state.tale else None)
    yield from within("a hazard's place in its stage", slots, 0, longest - 1)


def _name_faults(state: State, scenario: Scenario) -> Faults:
    legends = [*state.legends, state.legend] if state.legend else state.legends
    yield from _known("legend", legends, {legend.id for legend in scenario.legends})
    places = {place.id for place in scenario.places}
    yield from _known("leg", state.legs, places)
    yield from _known("place", (s.id for s in state.stages if not s.set_piece), places)
    pieces = {"", *(piece.id for piece in scenario.cliffhangers + scenario.finales)}
    yield from _known("set piece", (s.id for s in state.stages if s.set_piece), pieces)
    carried = (curio.id for member in state.members for curio in member.curios)
    yield from _known("curio", carried, {curio.id for curio in scenario.curios})
    hazards = [plan.hazard for stage in state.stages for plan in stage.hazards]
    hazards += [each for each in (state.area, state.tale and state.tale.hazard) if each]
    # A beat's hazard is a stand-in until the beat begins.
    stand_ins = {plan.hazard.id for stage in state.stages for plan in stage.hazards if plan.thread}
    hazards = [hazard for hazard in hazards if hazard.id not in stand_ins]
    named = [hazard.id for hazard in hazards if not hazard.id.startswith(deck.WRITTEN)]
    named += [id for stage in state.stages for id in stage.deck]
    yield from _known("hazard", named, {hazard.id for hazard in scenario.every_hazard()})
    for hazard in hazards:
        yield from _hazard_faults(hazard)


def _story_faults(state: State, scenario: Scenario) -> Faults:
    story = state.story
    hours = (story.hour, *(thing.hour for thing in story.things.values()))
    yield from within("the story's hour", hours, 0, MOST_POINTS)
    yield from within("a fact", story.facts.values(), -MOST_IN_A_FACT, MOST_IN_A_FACT)
    yield from within("a change of d10s", story.shifts.values(), -MOST_POINTS, MOST_POINTS)
    stages = (deed.stage for deed in story.deeds.values())
    yield from within("the stage of a deed", stages, -1, len(state.stages))
    for filed in (story.things, story.cast, story.deeds):
        if any(id != each.id for id, each in filed.items()):
            yield "its story has something filed under another's id"
    yield from _known("character", story.cast, {each.id for each in scenario.cast})
    yield from _known("hazard", story.brought_on, {each.id for each in scenario.every_hazard()})
    versions = {each.id for p in scenario.cliffhangers + scenario.finales for each in p.versions}
    yield from _known("version", (stage.version for stage in state.stages), {"", *versions})
    endings = {ending.id for legend in scenario.legends for ending in legend.endings}
    yield from _known("legend's ending", [story.ending], {"", *endings})
    rules = len(scenario.rules) + len(state.setup.terms)
    yield from within("a rule in force", story.in_force, 0, rules - 1)
    for term in state.setup.terms:
        try:
            parse_when(term.when)
        except ValueError:
            yield "a term has conditions that can't be read"
    yield from _known("thing", state.packable, {thing.id for thing in scenario.things})
    produced = state.tale.produced if state.tale else None
    if produced and produced.thing not in story.things:
        yield "a thing is produced that has not been in the story"
    yield from _thread_faults(state, scenario)
    yield from _dilemma_faults(state, scenario)


def _thread_faults(state: State, scenario: Scenario) -> Faults:
    threads = {thread.id: thread for thread in scenario.threads}
    yield from _known("thread", (running.id for running in state.story.threads), threads)
    planned = (plan.thread for stage in state.stages for plan in stage.hazards if plan.thread)
    yield from _known("thread", planned, threads)
    for running in state.story.threads:
        thread = threads[running.id]
        yield from within("the count of a thread's beats", [running.told], 0, len(thread.beats))
        outcomes = {"", *(outcome.id for outcome in thread.outcomes)}
        yield from _known("thread's outcome", [running.outcome], outcomes)


def _dilemma_faults(state: State, scenario: Scenario) -> Faults:
    options = {each.id: {option.id for option in each.options} for each in scenario.dilemmas}
    if put := state.story.dilemma:
        yield from _known("dilemma", [put.id], options)
        yield from _known("choice", (*put.options, *put.votes.values()), options[put.id])


def _hazard_faults(hazard: Hazard) -> Faults:
    if not (hazard.themes and hazard.apt):
        yield "a hazard has no theme or no apt stat"
    yield from within("a hazard's number of d10s", [hazard.dice], 1, MOST_IN_A_POOL)


def _stage_faults(stage: Stage) -> Faults:
    yield from within("a fixed difficulty", [stage.difficulty], 1, 20)
    for plan in stage.hazards:
        yield from within(
            "a hazard's number of d10s", (plan.d10s, plan.estimate), 0, MOST_IN_A_POOL
        )
        yield from _dice("a hazard's total", plan.rolls, 10)


def _tale_faults(tale: Tale) -> Faults:
    yield from within("the sand", (tale.sand, tale.elapsed), -MOST_POINTS, MOST_POINTS)
    yield from _dice("the total", tale.d10s, 10)
    yield from within("what is added to the total", tale.added, -MOST_POINTS, MOST_POINTS)
    yield from within("the purse or the kitty", (tale.purse, tale.bonus), -MOST_POINTS, MOST_POINTS)
    yield from within("the number of embellishments", [tale.embellished], 0, len(tuning.KITTY) - 1)
    yield from _dice("the embellishments", tale.embellishments, 6)
    yield from _dice("the hand", tale.hand + tale.free_hand + tale.told + tale.free_told, 6)
