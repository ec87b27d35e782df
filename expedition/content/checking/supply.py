"""Whether there is enough of everything: to play at all, and to play without repeats."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from expedition.content import limits
from expedition.content.addresses import Fault, warning
from expedition.content.checking import walk
from expedition.content.model import (
    ANYWHERE,
    DEPTHS,
    ELECTION,
    ENCOUNTER,
    REGIONS,
    ROUTE,
    SITE,
    THRESHOLD,
    Hazard,
    Scenario,
)
from expedition.content.terms import PLACE_KINDS, StageKind


class Length(NamedTuple):
    """A length of expedition at its usual table."""

    name: str
    members: int
    visits: tuple[int, int, int]  # to each of PLACE_KINDS


class Demand(NamedTuple):
    """What the stages of one kind take from the hazards that several places share."""

    regions: frozenset[str]  # what a hazard's `where` may say to be met at any of them
    hazards: int


Stock = Counter[frozenset[str]]  # hazards, by their `where`

LENGTHS = (
    Length("short", 3, (1, 0, 0)),
    Length("standard", 4, (2, 1, 1)),
    Length("long", 4, (3, 1, 3)),
)
_REGIONS = {
    StageKind.LEG: frozenset({ROUTE, ANYWHERE}),
    StageKind.THRESHOLD: frozenset({THRESHOLD, SITE, ANYWHERE}),
    StageKind.DEPTHS: frozenset({DEPTHS, SITE, ANYWHERE}),
}
_FOR = {ANYWHERE: "", ROUTE: " for the route", SITE: " for the site"}
_MOST_LEGENDS = 20  # that are worked out, since each means counting every hazard


def missing_essentials(scenario: Scenario) -> Iterator[Fault]:
    kinds = {place.kind for place in scenario.places if not place.when}
    essentials = {
        "a [[hazard]] that is not an encounter, guarded or tied to a legend": any(
            hazard.legend is None for hazard in _ordinary(scenario)
        ),
        "a [[legend]]": bool(scenario.legends),
        "a [[curio]]": bool(scenario.curios),
        **{f'a [[place]] of kind = "{kind}"': kind in kinds for kind in PLACE_KINDS},
    }
    for what, present in essentials.items():
        if not present:
            yield Fault((), f"needs {what}", absence=True)
    if len(scenario.every_hazard()) > limits.HAZARDS:
        yield Fault((), f"is over the limit of {limits.HAZARDS:,} hazards")


def shortages(scenario: Scenario) -> Iterator[Fault]:
    """Warnings only: play meets the least recently met hazard again.

    What waits on the story is not counted, since the draft rules never deal it.
    """
    for length in LENGTHS:
        lacks = [_lack(scenario, legend.id, length) for legend in scenario.legends[:_MOST_LEGENDS]]
        if lack := max(lacks, key=Counter.total):
            more = " and ".join(f"{count} more{_FOR[where]}" for where, count in lack.items())
            message = (
                f"too few hazards for a {length.name} expedition of {length.members} members, "
                f"so some will be met twice: add {more}"
            )
            yield warning((), message + _thinnest(scenario, lack))
    if not any(ENCOUNTER in hazard.where for hazard in scenario.hazards):
        for at, place in walk.each(scenario.places, "places"):
            if place.encounters:
                message = 'has no encounter to bring: add a hazard with where = "encounter"'
                yield warning((*at, "encounters"), message)


def runs_short(scenario: Scenario) -> bool:
    """Whether some game may meet a hazard twice."""
    return any(missing_essentials(scenario)) or any(
        _lack(scenario, legend.id, LENGTHS[-1]) for legend in scenario.legends[:_MOST_LEGENDS]
    )


def _lack(scenario: Scenario, legend: str, length: Length) -> Counter[str]:
    """The fewest hazards to add, by their `where`, so that no deal can repeat one."""
    stock = Counter(
        frozenset(hazard.where) for hazard in _ordinary(scenario) if hazard.legend in (None, legend)
    )
    demands = _demands(scenario, legend, length, stock)

    def fewest(where: str, wanting: list[Demand]) -> int:
        more = 0
        while any(
            _is_short(each, demands, stock + Counter({frozenset({where}): more}))
            for each in wanting
        ):
            more += 1
        return more

    apart = {w: fewest(w, [each for each in demands if w in each.regions]) for w in (ROUTE, SITE)}
    anywhere = {ANYWHERE: fewest(ANYWHERE, demands)}
    placed = any(ANYWHERE not in where for where in stock)
    return +min(map(Counter, (apart, anywhere) if placed else (anywhere,)), key=Counter.total)


def _demands(scenario: Scenario, legend: str, length: Length, stock: Stock) -> list[Demand]:
    """At the places with fewest hazards of their own. A missing set piece is dealt as depths."""
    unwritten = sum(
        not any(piece.legend in (None, legend) for piece in pieces)
        for pieces in (scenario.cliffhangers, scenario.finales)
    )
    tied: Counter[str] = Counter()
    for where, count in stock.items():
        if ANYWHERE not in where:
            tied.update(dict.fromkeys(where - {*REGIONS}, count))
    demands = []
    for (kind, regions), visits in zip(_REGIONS.items(), length.visits, strict=True):
        own = sorted(tied[p.id] for p in scenario.places if p.kind is kind and not p.when)
        times = Counter(visit % len(own) for visit in range(visits))
        wanted = sum(max(0, count * length.members - own[place]) for place, count in times.items())
        demands.append(Demand(regions, wanted + unwritten * length.members * (DEPTHS in regions)))
    return demands


def _is_short(demand: Demand, demands: list[Demand], stock: Stock) -> bool:
    """Whether the other stages might take so many of its hazards as to leave too few."""
    fitting = {where: count for where, count in stock.items() if where & demand.regions}

    def shared_with(*others: Demand) -> int:
        return sum(n for where, n in fitting.items() if any(where & o.regions for o in others))

    others = [each for each in demands if each is not demand and each.hazards]
    taken = min(shared_with(*others), sum(min(each.hazards, shared_with(each)) for each in others))
    return sum(fitting.values()) - taken < demand.hazards


def _thinnest(scenario: Scenario, lack: Counter[str]) -> str:
    """Where places have hazards of their own, the one that has fewest is the one to add to."""
    own = Counter(word for hazard in _ordinary(scenario) for word in hazard.where)
    ids = [
        place.id
        for place in scenario.places
        if not place.when and (ROUTE if place.kind is StageKind.LEG else SITE) in lack
    ]
    fewest = min(ids, key=own.__getitem__, default="")
    uneven = any(own[id] > own[fewest] for id in ids)
    return f' (fewest have where = "{fewest}")' if uneven else ""


def _ordinary(scenario: Scenario) -> Iterator[Hazard]:
    return (
        hazard
        for hazard in scenario.hazards
        if scenario.deals(hazard) and {*hazard.where} - {ENCOUNTER, ELECTION}
    )
