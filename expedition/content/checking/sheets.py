"""Rivals and ready-made members must be as legal as a member built by hand."""

from collections.abc import Iterator

from msgspec.structs import asdict

from expedition.content import limits
from expedition.content.addresses import Address, Fault
from expedition.content.checking import walk
from expedition.content.checking.entries import named, within
from expedition.content.checking.references import repeated
from expedition.content.model import Scenario
from expedition.content.sheets import DESCRIPTOR_THEMES, PACT_LINES, Descriptor, Sheet, stats_fault
from expedition.content.terms import Favour, Pool

_MOST_REGARD = 3


def sheet_faults(scenario: Scenario) -> Iterator[Fault]:
    for at, sheet in walk.sheets(scenario):
        yield from _sheet(at, sheet)
        yield from _character(at, sheet)
        yield from _pacts(at, sheet)
    for at, descriptor in walk.descriptors(scenario):
        yield from _descriptor(at, descriptor)


def name_faults(at: Address, name: str) -> Iterator[Fault]:
    if len(name) > limits.NAME_LENGTH:
        yield Fault(at, f"is over the limit of {limits.NAME_LENGTH} characters for a name")


def _sheet(at: Address, sheet: Sheet) -> Iterator[Fault]:
    yield from named(at, "name", sheet.name, sheet.id)
    yield from name_faults((*at, "name"), sheet.name)
    yield from name_faults((*at, "short"), sheet.short)
    if fault := stats_fault(sheet.stats):
        yield Fault((*at, "stats"), fault)
    if sorted(descriptor.pool for descriptor in sheet.descriptors) != sorted(Pool):
        yield Fault((*at, "descriptors"), f"needs one descriptor for each of {', '.join(Pool)}")


def _character(at: Address, sheet: Sheet) -> Iterator[Fault]:
    for habit, level in asdict(sheet.temperament).items():
        yield from within((*at, "temperament", habit), level, 0, 1)
    for cause, move in sheet.feelings.items():
        yield from within((*at, "feelings", cause), move, -_MOST_REGARD, _MOST_REGARD)
    for rival, regard in sheet.regard.items():
        yield from within((*at, "regard", rival), regard, -_MOST_REGARD, _MOST_REGARD)


def _descriptor(at: Address, descriptor: Descriptor) -> Iterator[Fault]:
    if not descriptor.words.strip():
        yield Fault((*at, "words"), 'needs its words: add words = "..."')
    if not len(descriptor.themes) == len(set(descriptor.themes)) == DESCRIPTOR_THEMES:
        yield Fault((*at, "themes"), f"needs exactly {DESCRIPTOR_THEMES} different themes")


def _pacts(at: Address, sheet: Sheet) -> Iterator[Fault]:
    pacts = list(walk.each(sheet.pacts, *at, "pacts"))
    yield from repeated("pact", pacts)
    for pact_at, pact in pacts:
        if pact.asks is Favour.THANKS:
            yield Fault((*pact_at, "asks"), "a person has no vote of thanks: ask something else")
        if pact.gives in (Favour.WAY, Favour.MODESTY):
            yield Fault((*pact_at, "gives"), f"only a person can undertake {pact.gives}: ask it")
        if unsaid := [key for key in PACT_LINES if not getattr(pact, key)]:
            yield Fault(pact_at, f"needs the rival's words: add {', '.join(unsaid)}")
