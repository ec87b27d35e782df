"""The keys at the top of a scenario, which name it and place it in the list."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from expedition.content.addresses import Fault, slug
from expedition.content.model import FORMAT
from expedition.content.problems import ContentError, Problem, Severity
from expedition.content.reading import values
from expedition.content.reading.archive import is_toml, is_zip
from expedition.content.reading.cells import Cell, Entry, Reader
from expedition.content.reading.files import File, folder_within, scenario_files, unportable
from expedition.content.reading.log import Log, Source, Spot
from expedition.content.reading.syntax import parse

T = TypeVar("T")

MAIN_FILE = "scenario.toml"
_HEADINGS_SINCE = {
    3: ("track", "rule", "term", "fact"),
    2: ("thing", "cast", "dilemma", "thread", "omen"),
}
_FIRST_HEADING = re.compile(r"^[ \t]*\[", re.MULTILINE)


class Header(NamedTuple):
    id: str
    title: str
    blurb: str
    order: int | None
    author: str = ""
    version: str = ""


def top_of(source: Source, log: Log) -> Entry:
    return Entry(Cell(source.tree, Spot(source), log))


def read_header(tops: list[Entry], log: Log) -> Header:
    """Any of a scenario's files may give these keys, so long as they agree."""
    scenario_id = _agreed(tops, "id", values.identifier) or _id_from(log.path, tops)
    return Header(
        id=scenario_id,
        title=_agreed(tops, "title", values.text) or scenario_id.replace("-", " ").title(),
        blurb=_agreed(tops, "blurb", values.text) or "",
        order=_agreed(tops, "order", values.whole),
        author=_agreed(tops, "author", values.text) or "",
        version=_agreed(tops, "version", values.version) or "",
    )


def check_format(tops: list[Entry], log: Log) -> None:
    """Raises ContentError for another format, whose every novelty would look like a mistake."""
    given = [cell for top in tops if (cell := top["format"]).value is not None]
    for cell in given:
        if not 1 <= (written := cell.read(values.whole, FORMAT)) <= FORMAT:
            mend = "it needs a newer Expedition" if written > FORMAT else f"write {FORMAT}"
            cell.complain(f"this release reads formats 1 to {FORMAT}, not {written}: {mend}")
            raise ContentError(log.problems)
    if not given and not log.partial:
        message = f"has no format: put `format = {FORMAT}` on the first line"
        log.add(Problem(str(log.path), None, "", message, Severity.WARNING))


def settle_format(tops: list[Entry], log: Log) -> None:
    """Under the wrong number, an older Expedition would call each new key a mistake."""
    given = {top["format"]: top["format"].read(values.whole, 0) for top in tops}
    log.format = max(given.values()) or 2  # one that gives none may be older than format 3
    for needed, headings in _HEADINGS_SINCE.items():
        if used := next((key for key in headings for top in tops if top[key].value), None):
            for cell, written in given.items():
                if 0 < written < needed:
                    log.warn(cell.spot, f"format {written} had no {used}: write format = {needed}")
            log.format = max(log.format, needed)
            return


def check_id(scenario_id: str, log: Log) -> None:
    """It names the installed folder. Before format 3 this was let pass, so those still play."""
    if why := unportable(scenario_id):
        severity = Severity.ERROR if log.format >= 3 else Severity.WARNING
        log.trace(Fault(("id",), f'{why}: give the scenario another id = "..."', severity))


def skim_header(path: Path) -> Header:
    """The header, without parsing the entries below it or minding any problem."""
    log = Log(path)
    tops = []
    for file in scenario_files(path)[0]:
        with suppress(ContentError):
            tops.append(top_of(_skim(file), log))
    with suppress(ContentError):
        return read_header(tops, log)
    return read_header([], log)


def _skim(found: File) -> Source:
    file, text = found.path, found.text()
    top = _FIRST_HEADING.split(text, maxsplit=1)[0]
    try:
        return Source(file, top, parse(file, top))
    except ContentError:  # the bracket may have been inside a string or a list
        return Source(file, text, parse(file, text))


def _agreed(tops: list[Entry], key: str, reader: Reader[T]) -> T | None:
    given = [
        (top[key], value) for top in tops if (value := top[key].read(reader, None)) is not None
    ]
    if not given:
        return None
    first, agreed = given[0]
    first.log.origins[key,] = first.spot
    for cell, value in given:
        if value != agreed:
            other = first.spot.source.path
            cell.complain(f"differs from the {key} in {other}: a folder holds one scenario")
    return agreed


def _id_from(path: Path, tops: list[Entry]) -> str:
    if is_zip(path):  # a download is often renamed, and the folder in it is not
        files = [top["id"].spot.source.path for top in tops]
        return slug(folder_within(path, files)) or slug(path.stem) or "scenario"
    path = Path(os.path.normpath(path.absolute()))
    if path.name.lower() == MAIN_FILE:
        path = path.parent
    return slug(path.stem if is_toml(path) else path.name) or "scenario"
