"""Rivals who come with one scenario, or by themselves, and sit at another."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from expedition.content.catalog import is_shipped, scenario_paths
from expedition.content.checking.conditions import story_conditions
from expedition.content.checking.settings import Setting
from expedition.content.cues import CUES
from expedition.content.lines import SLOT, parse_line
from expedition.content.loading import check_scenario, load_trusted, lounge
from expedition.content.model import Scenario, Voice
from expedition.content.problems import ContentError
from expedition.content.reading.files import scenario_files
from expedition.content.sheets import Sheet

_RIVAL = re.compile(r"^[ \t\[]*rivals?\s*[\]=]", re.IGNORECASE | re.MULTILINE)


def guests_of(scenario: Scenario, folders: Iterable[Path]) -> dict[str, tuple[Sheet, Scenario]]:
    """Every rival who might be invited to this scenario, by id, and where they come from."""
    here = {sheet.id for each in (scenario, lounge()) for sheet in each.rivals + each.members}
    guests: dict[str, tuple[Sheet, Scenario]] = {}
    for home in _homes(folders):
        for sheet in home.rivals:
            if sheet.id not in here:
                guests.setdefault(sheet.id, (sheet, home))
    return guests


def with_guests(scenario: Scenario, ids: Iterable[str], folders: Iterable[Path]) -> Scenario:
    """The scenario with those of these rivals that it lacks, if they are installed."""
    known = {sheet.id for sheet in scenario.rivals + lounge().rivals}
    wanted = [id for id in dict.fromkeys(ids) if id not in known]
    guests = guests_of(scenario, folders) if wanted else {}
    for id in wanted:
        if id in guests:
            scenario = _joined(scenario, *guests[id])
    return scenario


def _homes(folders: Iterable[Path]) -> Iterator[Scenario]:
    for path in scenario_paths(folders).values():
        with suppress(ContentError):
            if not any(_RIVAL.search(file.text()) for file in scenario_files(path)[0]):
                continue
            if is_shipped(path):
                yield load_trusted(path)
            else:
                report = check_scenario(path)
                yield from filter(None, [report.scenario or report.company])


def _joined(scenario: Scenario, sheet: Sheet, home: Scenario) -> Scenario:
    """The guest's own phrases come too, renamed so that they can't be taken for the host's."""
    names = {name: f"{home.id}:{name}" for name in home.phrases.keys() - lounge().phrases.keys()}

    def renamed(slot: re.Match[str]) -> str:
        name = (slot[1] or "").strip()
        return f"{{{names[name]}}}" if name in names else slot[0]

    def carried(lines: Iterable[str]) -> tuple[str, ...]:
        return tuple(SLOT.sub(renamed, line) for line in lines)

    voice = _fit_to_travel(home.voices.get(sheet.id, {}))
    return replace(
        scenario,
        rivals=(*scenario.rivals, sheet),
        voices=scenario.voices | {sheet.id: {cue: carried(voice[cue]) for cue in voice}},
        phrases=scenario.phrases | {new: carried(home.phrases[old]) for old, new in names.items()},
    )


def _fit_to_travel(voice: Voice) -> Voice:
    """Without the lines that turn on a story which is not being told."""

    def travels(line: str, cue: str) -> bool:
        return not any(story_conditions(parse_line(line), Setting(cases=CUES[cue].cases)))

    kept = {cue: tuple(line for line in voice[cue] if travels(line, cue)) for cue in voice}
    return {cue: lines for cue, lines in kept.items() if lines}
