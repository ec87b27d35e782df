"""Checks on a built scenario. One that passes them can't fail in play."""

from collections.abc import Iterator
from itertools import chain, islice

import msgspec

from expedition.content.addresses import Fault, describe
from expedition.content.checking.choices import choice_faults
from expedition.content.checking.entries import entry_faults
from expedition.content.checking.names import Names, name_faults
from expedition.content.checking.phrases import Phrases
from expedition.content.checking.plot import plot_faults
from expedition.content.checking.prose import prose_faults
from expedition.content.checking.references import id_faults, reference_faults, rival_faults
from expedition.content.checking.sheets import sheet_faults
from expedition.content.checking.story import story_faults
from expedition.content.checking.supply import missing_essentials, shortages
from expedition.content.checking.tracks import fact_name_faults, track_faults
from expedition.content.defaults import lounge
from expedition.content.model import Scenario
from expedition.content.problems import Problem, Severity
from expedition.content.reading.log import MOST_PROBLEMS

_NOTHING = Scenario(id="", title="")


def model_problems(scenario: Scenario) -> list[Problem]:
    """The errors in a scenario that came from no file of its own, such as the copy in a save.

    Slots and conditions are let be: they may have been right in the release that saved them.
    """
    tree = msgspec.to_builtins(scenario)
    faults = chain(
        _structure_faults(scenario, _NOTHING, Phrases(scenario, lounge())),
        missing_essentials(scenario),
    )
    errors = (fault for fault in faults if fault.severity is Severity.ERROR)
    return [
        Problem("", None, describe(tree, error.at), error.message)
        for error in islice(errors, MOST_PROBLEMS)
    ]


def scenario_faults(
    own: Scenario, filled: Scenario, lender: Scenario, format: int
) -> Iterator[Fault]:
    """Everything wrong with what an author wrote, given what the lounge has filled in."""
    phrases = Phrases(filled, lender)
    yield from _structure_faults(filled, lender, phrases)
    yield from rival_faults(own, lender)
    yield from prose_faults(own, filled, lender, phrases)
    yield from plot_faults(own, filled)
    yield from choice_faults(own)
    yield from fact_name_faults(own, phrases.lines, lender.phrases, format)
    if not is_company(own):
        yield from list(missing_essentials(filled)) or shortages(filled)


def is_company(own: Scenario) -> bool:
    """Whether it is only some rivals, to sit at other scenarios."""
    return bool(own.rivals) and not (own.every_hazard() or own.legends or own.places or own.threads)


def lounge_faults(own: Scenario) -> Iterator[Fault]:
    """The lounge is never played by itself, so it needs no stock of hazards."""
    phrases = Phrases(own, _NOTHING)
    yield from _structure_faults(own, _NOTHING, phrases)
    yield from rival_faults(own, _NOTHING)
    yield from prose_faults(own, own, _NOTHING, phrases)


def _structure_faults(scenario: Scenario, lender: Scenario, phrases: Phrases) -> Iterator[Fault]:
    yield from entry_faults(scenario)
    yield from sheet_faults(scenario)
    yield from id_faults(scenario)
    yield from reference_faults(scenario, lender)
    yield from story_faults(scenario)
    yield from track_faults(scenario)
    yield from name_faults(scenario, Names(scenario))
    yield from phrases.faults
