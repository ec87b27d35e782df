"""A scenario's entries, each with its address."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from expedition.content.addresses import Address
from expedition.content.model import Hazard, Scenario, SetPiece, Version
from expedition.content.sheets import Descriptor, Sheet

T = TypeVar("T")


def each(entries: Iterable[T], *at: str | int) -> Iterator[tuple[Address, T]]:
    return (((*at, index), entry) for index, entry in enumerate(entries))


def set_pieces(scenario: Scenario) -> Iterator[tuple[Address, SetPiece]]:
    yield from each(scenario.cliffhangers, "cliffhangers")
    yield from each(scenario.finales, "finales")


def versions(scenario: Scenario) -> Iterator[tuple[Address, Version]]:
    for at, piece in set_pieces(scenario):
        yield from each(piece.versions, *at, "versions")


def hazards(scenario: Scenario) -> Iterator[tuple[Address, Hazard]]:
    yield from each(scenario.hazards, "hazards")
    for at, piece in set_pieces(scenario):
        yield from each(piece.parts, *at, "parts")
    for at, version in versions(scenario):
        yield from each(version.parts, *at, "parts")


def sheets(scenario: Scenario) -> Iterator[tuple[Address, Sheet]]:
    yield from each(scenario.rivals, "rivals")
    yield from each(scenario.members, "members")


def descriptors(scenario: Scenario) -> Iterator[tuple[Address, Descriptor]]:
    yield from each(scenario.descriptors, "descriptors")
    for at, sheet in sheets(scenario):
        for descriptor in sheet.descriptors:
            yield (*at, "descriptors", descriptor.pool), descriptor
