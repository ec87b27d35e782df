"""The lounge's own content, and what it lends to a scenario that leaves things out."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from expedition.content.compiled import compiled
from expedition.content.lines import slots_in
from expedition.content.model import Curio, Legend, Lines, Place, Scenario
from expedition.content.problems import ContentError, errors_among
from expedition.content.reading.log import Log
from expedition.content.reading.scenario import read_scenario
from expedition.content.story import Dilemma, Thing

LOUNGE = Path(__file__).resolve().parent / "lounge"
_MOST_MEMBERS = 5


@cache
def lounge() -> Scenario:
    """Read but not checked, since every game waits for it. The tests check it in full."""
    return compiled(LOUNGE, read_unchecked)


def read_unchecked(path: Path) -> Scenario:
    """Raises ContentError only for what can't be read."""
    log = Log(path)
    scenario = read_scenario(log)
    if errors_among(log.problems):
        raise ContentError(log.problems)
    return scenario


def filled_in(own: Scenario, lender: Scenario) -> Scenario:
    """What is lent goes after the author's own entries, whose addresses therefore still hold."""
    legends = own.legends or lender.legends
    places = own.places + tuple(_lent_places(own, lender))
    wanted = {place.table for place in places} - {table.id for table in own.tables}
    curios = own.curios + tuple(_lent_curios(own, lender, legends))
    return replace(
        own,
        phrases=own.phrases | dict(_respelt_phrases(own, lender)),
        legends=legends,
        places=places,
        tables=own.tables + tuple(table for table in lender.tables if table.id in wanted),
        curios=curios,
        things=own.things + tuple(_lent_things(own, lender, curios)),
        dilemmas=own.dilemmas + tuple(_lent_dilemmas(own, lender)),
    )


def _respelt_phrases(own: Scenario, lender: Scenario) -> Iterator[tuple[str, Lines]]:
    """An author's `Guide` replaces the lounge's `guide`, unless it is built upon it."""
    for name, lines in own.phrases.items():
        lent = name.lower()
        built_on = any(lent in slots_in(line) for line in lines)
        if lent in lender.phrases and lent not in own.phrases and not built_on:
            yield lent, lines


def _lent_places(own: Scenario, lender: Scenario) -> Iterator[Place]:
    kinds = {place.kind for place in own.places if not place.when}
    taken = {place.id for place in own.places}
    for place in lender.places:
        if place.kind not in kinds:
            yield replace(place, id=_unused(place.id, taken))


def _lent_curios(own: Scenario, lender: Scenario, legends: tuple[Legend, ...]) -> Iterator[Curio]:
    """Whichever legend is true, the Hunt must have something to find."""
    served = {curio.legend for curio in own.curios}
    legend_ids = {legend.id for legend in legends}
    if None in served or legend_ids <= served:
        return
    taken = {curio.id for curio in own.curios} | {thing.id for thing in own.things}
    for curio in lender.curios:
        if curio.legend is None or not own.legends:
            yield replace(curio, id=_unused(curio.id, taken))


def _lent_things(own: Scenario, lender: Scenario, curios: tuple[Curio, ...]) -> Iterator[Thing]:
    """Every member must have something to begin with."""
    if sum(thing.start and not thing.owner for thing in own.things) >= _MOST_MEMBERS:
        return
    taken = {curio.id for curio in curios} | {thing.id for thing in own.things}
    yield from (thing for thing in lender.things if thing.start and thing.id not in taken)


def _lent_dilemmas(own: Scenario, lender: Scenario) -> Iterator[Dilemma]:
    """Every game sets the player's Desire against somebody's need."""
    if not any(dilemma.desire for dilemma in own.dilemmas):
        taken = {dilemma.id for dilemma in own.dilemmas}
        yield from (each for each in lender.dilemmas if each.desire and each.id not in taken)


def _unused(wanted: str, taken: set[str]) -> str:
    while wanted in taken:
        wanted = f"another-{wanted}"
    return wanted
