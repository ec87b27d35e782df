"""The parts of a scenario's plot, and every condition and effect in it, each with its address."""

from collections.abc import Iterator
from contextlib import suppress

from expedition.content.addresses import Address
from expedition.content.checking import walk
from expedition.content.conditions import Condition, parse_when
from expedition.content.effects import StoryEffect, parse_effect
from expedition.content.model import Scenario
from expedition.content.story import Change, Dilemma, Ending, Option, Scene, Thread, ThreadOutcome


def dilemmas(scenario: Scenario) -> Iterator[tuple[Address, Dilemma]]:
    return walk.each(scenario.dilemmas, "dilemmas")


def threads(scenario: Scenario) -> Iterator[tuple[Address, Thread]]:
    return walk.each(scenario.threads, "threads")


def options(scenario: Scenario) -> Iterator[tuple[Address, Option]]:
    for at, dilemma in dilemmas(scenario):
        yield from walk.each(dilemma.options, *at, "options")


def scenes(scenario: Scenario) -> Iterator[tuple[Address, Scene]]:
    for thread_at, thread in threads(scenario):
        for at, beat in walk.each(thread.beats, *thread_at, "beats"):
            yield at, beat
            yield from walk.each(beat.instead, *at, "instead")


def outcomes(scenario: Scenario) -> Iterator[tuple[Address, ThreadOutcome]]:
    for at, thread in threads(scenario):
        yield from walk.each(thread.outcomes, *at, "outcomes")


def endings(scenario: Scenario) -> Iterator[tuple[Address, Ending]]:
    for at, legend in walk.each(scenario.legends, "legends"):
        yield from walk.each(legend.endings, *at, "endings")


def changes(scenario: Scenario) -> Iterator[tuple[Address, Change]]:
    for at, hazard in walk.hazards(scenario):
        if hazard.gain:
            yield (*at, "gain"), hazard.gain
        if hazard.cost:
            yield (*at, "cost"), hazard.cost


def written_whens(scenario: Scenario) -> Iterator[tuple[Address, str]]:
    for entries in (
        walk.hazards(scenario),
        walk.versions(scenario),
        walk.each(scenario.places, "places"),
        dilemmas(scenario),
        options(scenario),
        scenes(scenario),
        outcomes(scenario),
        endings(scenario),
        walk.each(scenario.rules, "rules"),
        walk.each(scenario.terms, "terms"),
    ):
        for at, entry in entries:
            if when := getattr(entry, "when", ""):  # a beat has none, unlike what is told instead
                yield (*at, "when"), when


def written_effects(scenario: Scenario) -> Iterator[tuple[Address, str]]:
    places = walk.each(scenario.places, "places")
    for entries in (
        changes(scenario),
        options(scenario),
        scenes(scenario),
        outcomes(scenario),
        places,
    ):
        for at, entry in entries:
            yield from walk.each(entry.effects, *at, "effects")


def effects(scenario: Scenario) -> Iterator[tuple[Address, StoryEffect]]:
    """Those that can be read."""
    for at, written in written_effects(scenario):
        with suppress(ValueError):
            yield at, parse_effect(written)


def guards(scenario: Scenario) -> Iterator[tuple[Address, tuple[Condition, ...]]]:
    """Each `when` that can be read, and the brackets of each effect that has some."""
    for at, written in written_whens(scenario):
        with suppress(ValueError):
            yield at, parse_when(written)
    yield from ((at, effect.when) for at, effect in effects(scenario) if effect.when)
