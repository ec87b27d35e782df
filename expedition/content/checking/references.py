"""Every id is used once, and everything that is named exists."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import Protocol

from expedition.content.addresses import Address, Fault
from expedition.content.checking import walk
from expedition.content.cues import CUES
from expedition.content.model import REGIONS, Scenario
from expedition.content.problems import Severity, quoted, unknown


class HasId(Protocol):
    @property
    def id(self) -> str: ...


def ids_of(entries: Iterable[HasId]) -> dict[str, None]:
    """A set that keeps its order, so that messages are the same on every run."""
    return dict.fromkeys(entry.id for entry in entries)


def id_faults(scenario: Scenario) -> Iterator[Fault]:
    yield from repeated("hazard", walk.hazards(scenario))
    yield from repeated("set piece", walk.set_pieces(scenario))
    yield from repeated("rival or member", walk.sheets(scenario))
    yield from repeated("legend", walk.each(scenario.legends, "legends"))
    yield from repeated("place", walk.each(scenario.places, "places"))
    yield from repeated("table", walk.each(scenario.tables, "tables"))
    curios, things = walk.each(scenario.curios, "curios"), walk.each(scenario.things, "things")
    yield from repeated("curio or thing", chain[tuple[Address, HasId]](curios, things))


def reference_faults(scenario: Scenario, lender: Scenario) -> Iterator[Fault]:
    legends = ids_of(scenario.legends)
    wheres = ids_of(scenario.places) | dict.fromkeys(REGIONS)
    tables = ids_of(scenario.tables + lender.tables)
    for at, hazard in walk.hazards(scenario):
        yield from exists((*at, "legend"), "legend", hazard.legend, legends)
        for where in hazard.where:
            yield from exists((*at, "where"), "place", where, wheres)
    for at, piece in walk.set_pieces(scenario):
        yield from exists((*at, "legend"), "legend", piece.legend, legends)
    for at, curio in walk.each(scenario.curios, "curios"):
        yield from exists((*at, "legend"), "legend", curio.legend, legends)
    for at, place in walk.each(scenario.places, "places"):
        yield from exists((*at, "table"), "table", place.table, tables)


def rival_faults(own: Scenario, lender: Scenario) -> Iterator[Fault]:
    """A scenario may give lines to the lounge's rivals, and have feelings about them."""
    rivals = sheet_ids(own, lender)
    for at, sheet in walk.sheets(own):
        for rival in sheet.regard:
            yield from exists((*at, "regard", rival), "rival", rival, rivals)
    for at, thing in walk.each(own.things, "things"):
        yield from exists((*at, "owner"), "member", thing.owner or None, rivals)
    for rival, voice in own.voices.items():
        yield from exists(("voices", rival), "rival", rival, rivals)
        for cue in voice:
            if not CUES[cue].voiced:
                message = "is not a cue that a rival speaks: move it to [lines]"
                yield Fault(("voices", rival, cue), message, Severity.WARNING)


def sheet_ids(own: Scenario, lender: Scenario) -> dict[str, None]:
    return ids_of(own.rivals + own.members + lender.rivals + lender.members)


def repeated(kind: str, entries: Iterable[tuple[Address, HasId]]) -> Iterator[Fault]:
    seen: dict[str, Address] = {}
    for at, entry in entries:
        if entry.id and seen.setdefault(entry.id, at) != at:
            message = f"another {kind} has the id {quoted(entry.id)}: give each an id of its own"
            yield Fault((*at, "id"), message, also=seen[entry.id])


def exists(at: Address, kind: str, name: str | None, known: Collection[str]) -> Iterator[Fault]:
    if name is not None and name not in known:
        yield Fault(at, unknown(kind, name, known, f"add a [[{kind}]] of that id"), absence=True)
