"""Which of a scenario's places, hazards and set pieces a game draws, the freshest first."""

from collections import Counter
from collections.abc import Iterable

from msgspec import structs

from expedition.content import model
from expedition.content.model import Hazard, Place, Scenario, SetPiece, Table
from expedition.content.terms import StageKind
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.state import PlannedHazard, Stage, seen_key

# More than a long game at a full table can use, and few enough to keep a save small.
DECK_SIZE = 48
# Begins the id of a hazard that a member wrote. No scenario's id has a space in it.
WRITTEN = "written "
_REGIONS = {
    StageKind.LEG: (model.ROUTE, model.ANYWHERE),
    StageKind.THRESHOLD: (model.THRESHOLD, model.SITE, model.ANYWHERE),
}
_DEEP_REGIONS = (model.DEPTHS, model.SITE, model.ANYWHERE)


def last_seen(chair: Chair, kind: str, id: str) -> int:
    return chair.state.setup.seen.get(seen_key(kind, id), 0)


def freshest(chair: Chair, kind: str, ids: Iterable[str]) -> list[str]:
    return sorted(chair.lots.shuffled(ids), key=lambda id: last_seen(chair, kind, id))


def without_prose(hazard: Hazard) -> Hazard:
    return structs.replace(
        hazard,
        frame=(),
        ways={},
        feats={},
        complications=(),
        clincher="",
        lacked=(),
        escape="",
        embellishments=(),
        won=(),
        failed=(),
        death="",
        gain=None,
        cost=None,
    )


def hazard_named(chair: Chair, id: str) -> Hazard:
    return chair.hazards[id]


def _regions(id: str, kind: StageKind) -> tuple[str, ...]:
    return (id, *_REGIONS.get(kind, _DEEP_REGIONS))


def fits(where: tuple[str, ...], stage: Stage, also: tuple[str, ...] = ()) -> bool:
    return not set(where).isdisjoint(_regions(stage.id, stage.kind) + also)


def waits_for_a_beat(where: tuple[str, ...]) -> bool:
    return model.THREAD in where


def stage_at(chair: Chair, id: str) -> Stage:
    place = place_named(chair, id)
    deck = _deck(chair, _regions(place.id, place.kind))
    if chair.ruleset.rising and not chair.state.stages:
        # A hazard that its author made a monster waits for a later leg, if it can be spared.
        mild = [
            each for each in deck if (chair.hazards[each].dice or 1) <= len(tuning.FIRST_LEG_D10S)
        ]
        deck = mild if len(mild) >= len(chair.members) else deck
    return Stage(
        kind=place.kind,
        id=place.id,
        name=place.name,
        short=place.short,
        table=table_at(chair.scenario, place),
        difficulty=place.difficulty,
        encounters=place.encounters,
        deck=deck,
    )


def table_at(scenario: Scenario, place: Place) -> Table:
    """Without its prose."""
    table = next(table for table in scenario.tables if table.id == place.table)
    return Table(id=table.id, rows=tuple(structs.replace(row, text=()) for row in table.rows))


def place_named(chair: Chair, id: str) -> Place:
    return next(place for place in chair.scenario.places if place.id == id)


def _deck(chair: Chair, regions: tuple[str, ...]) -> list[str]:
    """The hazards that belong in these regions; among the equally fresh, the most particular."""
    possible = [
        h
        for h in chair.scenario.hazards
        if h.legend in (None, chair.state.legend) and chair.scenario.deals(h)
    ]
    fitting = [h for h in possible if not set(regions).isdisjoint(h.where)] or [
        h for h in possible if not {model.ENCOUNTER, model.ELECTION}.issuperset(h.where)
    ]

    def rank(hazard: Hazard) -> tuple[int, bool, bool]:
        fresh = last_seen(chair, "hazard", hazard.id)
        return fresh, hazard.legend is None, regions[0] not in hazard.where

    deck = sorted(chair.lots.shuffled(fitting), key=rank)
    if chair.ruleset.story and any(last_seen(chair, "hazard", hazard.id) for hazard in deck):
        deck = sorted(deck + _spares(chair, regions), key=lambda hazard: rank(hazard)[0])
    return [hazard.id for hazard in deck[:DECK_SIZE]]


def _spares(chair: Chair, regions: tuple[str, ...]) -> list[Hazard]:
    return [
        h
        for h in chair.scenario.hazards
        if h.spare
        and not h.guarded
        and h.legend in (None, chair.state.legend)
        and not set(regions).isdisjoint(h.where)
    ]


def on_top(chair: Chair, deck: list[str]) -> list[str]:
    """The deck, with whatever this game has already planned moved to the bottom."""
    planned = Counter(plan.hazard.id for stage in chair.state.stages for plan in stage.hazards)
    return sorted(deck, key=lambda id: (id in planned and chair.hazards[id].once, planned[id]))


def bury_passed_over(chair: Chair, stage: Stage) -> None:
    """Or the unknown hazards would be the very ones that research had just shown and left."""
    shown = set(chair.state.passed_over)
    deck = [id for id in stage.deck if id not in shown]
    deck += chair.lots.shuffled(id for id in stage.deck if id in shown)
    stage.deck = sorted(deck, key=lambda id: last_seen(chair, "hazard", id))


def draw(chair: Chair, stage: Stage) -> PlannedHazard:
    return PlannedHazard(hazard=without_prose(hazard_named(chair, on_top(chair, stage.deck)[0])))


def is_written(hazard: Hazard) -> bool:
    return hazard.id.startswith(WRITTEN)


def size_up(chair: Chair, stage: Stage, plan: PlannedHazard) -> None:
    """Its d10s rise with its stage. Only an unknown one can be misjudged."""
    first = stage is chair.state.stages[0]
    chances = tuning.FIRST_LEG_D10S if first else tuning.RISING_D10S.get(stage.kind, (0, 1))
    plan.d10s = plan.hazard.dice or 1 + chair.lots.weighted(chances)
    if (
        plan.researcher is None
        and not chair.ruleset.gentle
        and chair.lots.chance(tuning.ESTIMATE_WRONG)
    ):
        plan.estimate = max(1, plan.d10s + chair.lots.pick((-1, 1)))


def fill(chair: Chair, stage: Stage) -> None:
    """Make up a leg that nobody researched with unknown hazards."""
    while len(stage.hazards) < len(chair.members):
        plan = draw(chair, stage)
        size_up(chair, stage, plan)
        stage.hazards.append(plan)
    stage.deck = []


def add(chair: Chair, hazard: Hazard) -> int:
    """One more for the present stage. Returns its slot."""
    plan = PlannedHazard(hazard=without_prose(hazard))
    size_up(chair, chair.stage, plan)
    chair.stage.hazards.append(plan)
    return len(chair.stage.hazards) - 1


def replace(plan: PlannedHazard, hazard: Hazard) -> None:
    """Its claimant and its d10s stay. Whatever was known of the old hazard goes with it."""
    if plan.hazard.id != hazard.id:
        plan.hazard, plan.d10s = without_prose(hazard), hazard.dice or plan.d10s
        plan.researcher, plan.estimate, plan.asked_by = None, None, ()
        plan.boasted, plan.cause = False, ""


def redraw(chair: Chair, plan: PlannedHazard) -> None:
    deck = on_top(chair, _deck(chair, _regions(chair.stage.id, chair.stage.kind)))
    replace(plan, chair.hazards[min(deck, key=chair.story.cancelled.__contains__)])


def draw_encounter(chair: Chair) -> Hazard:
    deck = on_top(chair, _deck(chair, (model.ENCOUNTER,)))
    id = min(deck, key=chair.state.encountered.count)
    return without_prose(hazard_named(chair, id))


def set_piece_stage(chair: Chair, kind: StageKind, pieces: tuple[SetPiece, ...]) -> Stage:
    """Without a written set piece the stage has only a deck, and is dealt ordinary hazards."""
    legend = chair.state.legend
    fitting = [p for p in pieces if p.legend == legend] or [p for p in pieces if p.legend is None]
    if not fitting:
        deck = _deck(chair, _DEEP_REGIONS)
        return Stage(kind=kind, id="", name=f"the {kind}", short=kind.title(), deck=deck)
    id = freshest(chair, kind, [piece.id for piece in fitting])[0]
    piece = next(piece for piece in fitting if piece.id == id)
    # The last part is the climax, so a small table cuts from just before it.
    last = len(piece.parts) - 1
    order = [min(index, max(last - 1, 0)) for index in range(len(chair.members) - 1)] + [last]
    parts = [PlannedHazard(hazard=without_prose(piece.parts[index])) for index in order]
    return Stage(kind=kind, id=id, name=piece.title, short=kind.title(), hazards=parts)


def grow(chair: Chair, stage: Stage) -> None:
    table = tuning.RISING_SET_PIECE_D10S if chair.ruleset.rising else tuning.SET_PIECE_D10S
    sizes = table[stage.kind][-len(stage.hazards) :]
    for plan, d10s in zip(stage.hazards, sizes, strict=True):
        plan.d10s = plan.hazard.dice or d10s


def roll_d10s(chair: Chair, count: int) -> tuple[int, ...]:
    least = tuning.LEAST_A_D10 * count if chair.ruleset.rising and count > 1 else 0
    while sum(rolls := chair.dice.rolls(count, 10)) < least:
        pass
    return rolls
