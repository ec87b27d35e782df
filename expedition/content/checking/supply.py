"""Whether there is enough of everything: to play at all, and to play without repeats."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from expedition.content import limits
from expedition.content.addresses import Address, Fault
from expedition.content.checking import walk
from expedition.content.model import ANYWHERE, ELECTION, ENCOUNTER, ROUTE, SITE, Hazard, Scenario
from expedition.content.problems import Severity
from expedition.content.terms import PLACE_KINDS, StageKind


class Length(NamedTuple):
    """A length of expedition at its usual table."""

    name: str
    members: int
    legs: int
    site_stages: int  # besides the two set pieces


LENGTHS = (Length("short", 3, 1, 0), Length("standard", 4, 2, 2), Length("long", 4, 3, 4))
# What a hazard's `where` may say to be met at any place of a kind.
_REGIONS: dict[StageKind, set[str]] = {
    StageKind.LEG: {ROUTE},
    StageKind.THRESHOLD: {StageKind.THRESHOLD, SITE},
    StageKind.DEPTHS: {StageKind.DEPTHS, SITE},
}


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
    dealt = tuple(hazard for hazard in scenario.hazards if scenario.deals(hazard))
    scenario = replace(scenario, hazards=dealt)
    named: set[Address] = set()
    for length in LENGTHS:
        if lack := _lack(scenario, length):
            message = (
                f"too few hazards for a {length.name} expedition of {length.members} members, "
                f"so some will be met twice: add {lack}"
            )
            yield Fault((), message, Severity.WARNING, absence=True)
            continue
        for fault in _short_places(scenario, length):
            if fault.at not in named:
                named.add(fault.at)
                yield fault
    if not any(ENCOUNTER in hazard.where for hazard in scenario.hazards):
        for at, place in walk.each(scenario.places, "places"):
            if place.encounters:
                message = 'has no encounter to bring: add a hazard with where = "encounter"'
                yield Fault((*at, "encounters"), message, Severity.WARNING, absence=True)


def _lack(scenario: Scenario, length: Length) -> str:
    route_words = {ROUTE} | {place.id for place in scenario.places if place.kind is StageKind.LEG}
    site_words = {word for hazard in scenario.hazards for word in hazard.where} - route_words
    site_words -= {ANYWHERE, ENCOUNTER, ELECTION}
    unwritten = sum(
        not _fewest(scenario, (piece.legend for piece in pieces))
        for pieces in (scenario.cliffhangers, scenario.finales)
    )
    needs = (
        (" for the route", length.legs, route_words),
        (" for the site", length.site_stages, site_words),
        ("", length.legs + length.site_stages + unwritten, route_words | site_words),
    )
    lacks = {
        region: stages * length.members - _stock(scenario, words) for region, stages, words in needs
    }
    region = max(lacks, key=lacks.__getitem__)
    return f"{lacks[region]} more{region}" if lacks[region] > 0 else ""


def _short_places(scenario: Scenario, length: Length) -> Iterator[Fault]:
    """There may be plenty in all, and too few that can be met at some one place."""
    ties: dict[str, list[str | None]] = {}
    for hazard in scenario.hazards:
        for word in hazard.where:
            ties.setdefault(word, []).append(hazard.legend)
    for kind, regions in _REGIONS.items():
        visits = length.legs if kind is StageKind.LEG else min(length.site_stages, 1)
        shared = _stock(scenario, regions)
        tied = {
            at: (place, _fewest(scenario, ties.get(place.id, ())))
            for at, place in walk.each(scenario.places, "places")
            if place.kind is kind and place.id not in regions and not place.when
        }
        wants = {at: max(0, length.members - own) for at, (_, own) in tied.items()}
        worst = sorted(wants, key=wants.__getitem__, reverse=True)[:visits]
        for at, (place, own) in tied.items():
            companions = [other for other in worst if other != at][: max(visits - 1, 0)]
            lack = min(wants[at], sum(wants[each] for each in (at, *companions)) - shared)
            if visits and lack > 0 and own + shared:  # with none at all, any hazard is dealt
                message = (
                    f"has too few hazards for a {length.name} expedition of "
                    f"{length.members} members, so some will be met twice: "
                    f'add {lack} more with where = "{place.id}"'
                )
                yield Fault(at, message, Severity.WARNING, absence=True)


def _stock(scenario: Scenario, words: set[str]) -> int:
    fitting = words | {ANYWHERE}
    met = (hazard for hazard in scenario.hazards if fitting.intersection(hazard.where))
    return _fewest(scenario, (hazard.legend for hazard in met))


def _fewest(scenario: Scenario, ties: Iterable[str | None]) -> int:
    """How many things, each tied to a legend or to none, the worst served legend has."""
    counts = Counter(ties)
    return counts[None] + min(counts[legend.id] for legend in scenario.legends)


def _ordinary(scenario: Scenario) -> Iterator[Hazard]:
    return (
        hazard
        for hazard in scenario.hazards
        if scenario.deals(hazard) and {*hazard.where} - {ENCOUNTER, ELECTION}
    )
