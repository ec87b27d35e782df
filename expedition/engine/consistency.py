"""Whether a State that came from a file can be played.

Decoding has settled the types. Each check here yields its faults lazily and only the first fault
is taken, so a check may rely on all those before it.
"""

from collections.abc import Collection, Iterable, Iterator

from expedition.content.model import Hazard, Scenario
from expedition.content.sheets import STAT_DICE
from expedition.content.terms import STATS, Pool, StageKind
from expedition.engine.member import Member
from expedition.engine.readiness import phase_faults
from expedition.engine.rules import deck, regard, research
from expedition.engine.rules.members import seat_members
from expedition.engine.state import PlannedHazard, Stage, State
from expedition.engine.tale import HOURGLASS, Tale
from expedition.engine.terms import RestAction, Supply

# Far beyond any real game, and still quick to restore and to play
MOST_DRAWS = 2_000_000
MOST_DECISIONS = 10_000_000
MOST_POINTS = 10_000
MOST_DICE = 100


def state_fault(state: State, scenario: Scenario) -> str | None:
    """A plain phrase saying why this cannot be played, or None if it can.

    The scenario is trusted. A playable state waits at a decision, or has ended.
    """
    return next(_faults(state, scenario), None)


def _faults(state: State, scenario: Scenario) -> Iterator[str]:
    yield from _table_faults(state)
    for member in state.members:
        yield from _member_faults(member, len(state.members))
    yield from _seat_faults(state)
    yield from _number_faults(state)
    yield from _name_faults(state, scenario)
    for stage in state.stages:
        yield from _stage_faults(stage, scenario)
    if state.tale is not None:
        yield from _tale_faults(state.tale)
    yield from phase_faults(state, scenario)


def _within(what: str, numbers: Iterable[int | None], least: int, most: int) -> Iterator[str]:
    if any(number is not None and not least <= number <= most for number in numbers):
        yield f"{what} is not between {least} and {most:,}"


def _dice(what: str, faces: tuple[int, ...], sides: int) -> Iterator[str]:
    if len(faces) > MOST_DICE:
        yield f"{what} holds too many dice"
    yield from _within(f"a die in {what}", faces, 1, sides)


def _known(what: str, ids: Iterable[str], known: Collection[str]) -> Iterator[str]:
    if any(id not in known for id in ids):
        yield f"it names a {what} that is not in its scenario"


def _table_faults(state: State) -> Iterator[str]:
    try:
        seats = len(seat_members(state.setup))
    except ValueError:
        yield "its character sheets do not make a legal table"
        return
    if [member.seat for member in state.members] != list(range(seats)):
        yield "its members do not match its seats"
    yield from _within("the number of people", [state.setup.persons], 0, seats)
    if set(state.supplies) != set(Supply):
        yield "the lamp or the filters are missing"


def _member_faults(member: Member, seats: int) -> Iterator[str]:
    by_pool = (member.pools, member.descriptors, member.uses, member.full_uses)
    if any(len(each) != len(Pool) for each in by_pool):
        yield "a member lacks one of the six pools"
    if not len(member.regard) == len(member.causes) == seats:
        yield "a member's Regard does not match the seats"
    yield from _within("a member's Regard", member.regard, -regard.LIMIT, regard.LIMIT)
    yield from _within("the size of a pool", member.pools.values(), 0, STAT_DICE)
    uses = (*member.uses.values(), *member.full_uses.values())
    yield from _within("a descriptor's number of uses", uses, 0, STAT_DICE)
    yield from _within("a member's Acclaim", [member.acclaim], 0, MOST_POINTS)
    counts = (member.tokens, member.tales, member.questions)
    yield from _within("a count of tokens, tales or questions", counts, 0, MOST_POINTS)


def _seat_faults(state: State) -> Iterator[str]:
    seats: list[int | None] = [state.researcher, state.leader, state.claimant, state.mourned]
    seats += [state.boast_caller, *state.queue, *state.worsening, *state.hunters, *state.stakes]
    seats += [*state.backing, *state.backing.values()]
    seats += [seat for entry in state.minutes for seat in (entry.author, entry.about)]
    seats += [rest.seat for rest in state.rests]
    seats += [rest.target for rest in state.rests if rest.action is not RestAction.STUDY]
    for stage in state.stages:
        seats += stage.studied_by
        for plan in stage.hazards:
            seats += [plan.researcher, plan.narrator, *plan.asked_by]
    if tale := state.tale:
        seats += [tale.narrator, tale.teller, tale.interrupter]
        seats += [*tale.givers, *tale.objectors, *(tale.aiders or ())]
    if state.question:
        seats.append(state.question.asker)
    yield from _within("a seat", seats, 0, len(state.members) - 1)


def _number_faults(state: State) -> Iterator[str]:
    seats, last_stage = len(state.members), len(state.stages) - 1
    yield from _within("the position of the dice", state.positions.values(), 0, MOST_DRAWS)
    yield from _within("the count of decisions", [state.decisions], 0, MOST_DECISIONS)
    yield from _within("the number of threats", [state.threats], 0, MOST_DICE)
    yield from _within("the present stage", [state.at], -1, last_stage)
    studied = [rest.target for rest in state.rests if rest.action is RestAction.STUDY]
    yield from _within("a stage to be studied", studied, 0, last_stage)
    slots = (state.boast_slot, state.tale.slot if state.tale else None)
    yield from _within("a hazard's place in its stage", slots, 0, seats - 1)
    yield from _within("the number at camp", (len(state.rests), len(state.hunters)), 0, seats)
    for seat, stake in state.stakes.items():
        yield from _within("a stake", [stake], 0, state.members[seat].acclaim)


def _name_faults(state: State, scenario: Scenario) -> Iterator[str]:
    legends = [*state.legends, state.legend] if state.legend else state.legends
    yield from _known("legend", legends, {legend.id for legend in scenario.legends})
    yield from _known("leg", state.legs, {p.id for p in scenario.places if p.kind is StageKind.LEG})
    carried = (curio.id for member in state.members for curio in member.curios)
    yield from _known("curio", carried, {curio.id for curio in scenario.curios})
    dealt = (id for stage in state.stages for id in stage.deck)
    yield from _known("hazard", dealt, {hazard.id for hazard in scenario.hazards})
    hazards = [plan.hazard for stage in state.stages for plan in stage.hazards]
    hazards += [each for each in (state.area, state.tale.hazard if state.tale else None) if each]
    authored = (hazard.id for hazard in hazards if not hazard.id.startswith(research.WRITTEN))
    yield from _known("hazard", authored, {hazard.id for hazard in scenario.every_hazard()})
    for hazard in hazards:
        yield from _hazard_faults(hazard)


def _hazard_faults(hazard: Hazard) -> Iterator[str]:
    if not (hazard.themes and hazard.apt and set(hazard.apt) <= set(STATS)):
        yield "a hazard has no theme or no apt stat"
    yield from _within("a hazard's number of d10s", [hazard.dice], 1, research.MOST_D10S)


def _stage_faults(stage: Stage, scenario: Scenario) -> Iterator[str]:
    if stage.set_piece:
        pieces = scenario.finales if stage.kind is StageKind.FINALE else scenario.cliffhangers
        yield from _known("set piece", [stage.id], {"", *(piece.id for piece in pieces)})
    else:
        places = {place.id: place for place in scenario.places}
        yield from _known("place", [stage.id], places)
        if stage.table != deck.table_at(scenario, places[stage.id]):
            yield "a stage's passage table is not the one in its scenario"
    yield from _within("a fixed difficulty", [stage.difficulty], 1, 20)
    for plan in stage.hazards:
        yield from _plan_faults(plan)


def _plan_faults(plan: PlannedHazard) -> Iterator[str]:
    yield from _within("a hazard's number of d10s", [plan.d10s], 0, research.MOST_D10S)
    yield from _within("an estimate", [plan.estimate], 1, research.MOST_D10S)
    yield from _dice("a hazard's total", plan.rolls, 10)


def _tale_faults(tale: Tale) -> Iterator[str]:
    yield from _within("the sand", (tale.sand, tale.elapsed), 0, HOURGLASS)
    yield from _dice("the total", tale.d10s, 10)
    # The election tale's whole total is one added number.
    yield from _dice("the total", tale.added, 6 if tale.d10s else MOST_DICE)
    yield from _dice("the hand", tale.hand + tale.free_hand + tale.told + tale.free_told, 6)
    if tale.stat not in (None, *STATS) or any(stat in tale.hazard.apt for stat in tale.vetoed):
        yield "the hazard's named or vetoed stat is impossible"
    if tale.may_retort and tale.interrupter is None:
        yield "a retort is due to nobody"
