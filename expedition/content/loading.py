"""Loading a scenario: read it, fill it in from the lounge, and check it."""

import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from msgspec import Struct

from expedition.content.addresses import Address
from expedition.content.checking import is_company, lounge_faults, scenario_faults
from expedition.content.compiled import compiled
from expedition.content.defaults import LOUNGE, filled_in, lounge, read_unchecked
from expedition.content.model import Scenario
from expedition.content.problems import ContentError, Problem, errors_among
from expedition.content.reading.log import MOST_PROBLEMS, Log
from expedition.content.reading.scenario import read_scenario

__all__ = ["Report", "check_scenario", "load_scenario", "lounge"]


class Report(Struct, frozen=True):
    scenario: Scenario | None  # None if any problem is an error
    problems: tuple[Problem, ...]
    summary: dict[str, int]  # counts of what the author wrote
    company: Scenario | None = None  # in place of a scenario: rivals with nowhere of their own

    @property
    def sound(self) -> bool:
        return not errors_among(self.problems)


def load_scenario(path: Path | str) -> Scenario:
    """The playable scenario in a folder or a file. Raises ContentError."""
    report = check_scenario(path)
    if report.company is not None:
        ids = ",".join(rival.id for rival in report.company.rivals)
        message = f"holds only rivals: install it, and play any scenario with --rivals {ids}"
        raise ContentError([Problem(str(path), None, "", message)])
    if report.scenario is None:
        raise ContentError(report.problems)
    return report.scenario


def load_trusted(path: Path) -> Scenario:
    """A scenario that comes with the game. The tests have checked it, so no player waits."""
    return filled_in(compiled(path, read_unchecked), lounge())


def check_scenario(path: Path | str) -> Report:
    """Every problem that can be found in one run, in the order of the files."""
    log = Log(Path(path))
    try:
        own = read_scenario(log)
        scenario = _checked(own, log)
    except ContentError as error:
        return Report(None, error.problems, _summary(Scenario(id="", title="")))
    problems = sorted(log.problems, key=lambda found: (not found.line, found.file, found.line))
    sound = None if errors_among(problems) else scenario
    if is_company(own):
        return Report(None, tuple(problems), _summary(own), company=sound)
    return Report(sound, tuple(problems), _summary(own))


def places_of(path: Path, addresses: Iterable[Address]) -> list[tuple[str, int | None]]:
    """The file and line at which each of these parts of the scenario is written."""
    log = Log(path)
    read_scenario(log)
    spots = map(log.origin, addresses)
    return [(str(s.source.path), s.source.line_of(s.address)) if s else ("", None) for s in spots]


def _checked(own: Scenario, log: Log) -> Scenario:
    if os.path.realpath(log.path) == str(LOUNGE):
        scenario, faults = own, lounge_faults(own)
    else:
        scenario = filled_in(own, lounge())
        faults = scenario_faults(own, scenario, lounge(), log.format)
    # With a file unread most faults may be dropped unseen, and so would never stop the check.
    for fault in islice(faults, 2 * MOST_PROBLEMS if log.partial else None):
        log.trace(fault)
    return scenario


def _summary(own: Scenario) -> dict[str, int]:
    voices = (own.lines, *own.voices.values())
    return {
        "hazards": len(own.hazards),
        "cliffhangers": len(own.cliffhangers),
        "finales": len(own.finales),
        "legends": len(own.legends),
        "places": len(own.places),
        "tables": len(own.tables),
        "curios": len(own.curios),
        "things": len(own.things),
        "characters": len(own.cast),
        "dilemmas": len(own.dilemmas),
        "threads": len(own.threads),
        "omens": len(own.omens),
        "tracks": len(own.tracks),
        "rules": len(own.rules),
        "rivals": len(own.rivals),
        "members": len(own.members),
        "descriptors": len(own.descriptors),
        "lines": sum(len(lines) for voice in voices for lines in voice.values()),
        "phrases": len(own.phrases),
    }
