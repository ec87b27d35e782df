"""The scenarios that can be played: those shipped, then those in the player's own folders."""

import os
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from expedition.content.addresses import slug
from expedition.content.loading import Report, check_scenario, load_scenario, load_trusted
from expedition.content.model import Scenario
from expedition.content.problems import ContentError, Problem, errors_among, nearest, quoted
from expedition.content.reading.archive import is_hidden, is_toml, is_zip
from expedition.content.reading.header import MAIN_FILE, Header, skim_header
from expedition.content.shipped import shipped


class Listing(Struct, frozen=True):
    id: str
    path: Path
    title: str
    blurb: str = ""
    problem: str = ""  # why it can't be played; callers name such a one, and skip it
    author: str = ""
    version: str = ""
    scenario: Scenario | None = None  # a player's own, which has been read to be checked


def scenario_paths(extra_folders: Iterable[Path] = ()) -> dict[str, Path]:
    """Paths by id, in listing order, broken scenarios included. Only headers are parsed."""
    paths: dict[str, Path] = {}
    for header, path in _found(extra_folders):
        paths.setdefault(header.id, path)
    return paths


def list_scenarios(extra_folders: Iterable[Path] = ()) -> list[Listing]:
    """Every scenario, with the player's own checked in full. A company of rivals is not one."""
    owners: dict[str, Path] = {}
    listings = []
    for header, path in _found(extra_folders):
        owner = owners.setdefault(header.id, path)
        report = Report(None, (), {}) if is_shipped(path) else check_scenario(path)
        problem = _first_error(report) if owner == path else _id_taken(header.id, path, owner)
        if problem or report.company is None:
            rest = header.author, header.version, report.scenario
            listings.append(Listing(header.id, path, header.title, header.blurb, problem, *rest))
    return listings


def find_scenario(id_or_path: str | Path, extra_folders: Iterable[Path] = ()) -> Scenario:
    """A bare word is an id if there is such a one, and otherwise a path. Raises ContentError."""
    wanted = str(id_or_path)
    if isinstance(id_or_path, Path) and is_shipped(id_or_path):
        return load_trusted(id_or_path)
    if isinstance(id_or_path, Path) or _looks_like_path(wanted):
        return load_scenario(os.path.expanduser(wanted))  # noqa: PTH111 (Path's may raise)
    if path := scenario_paths().get(slug(wanted)):
        return load_trusted(path)
    paths = scenario_paths(extra_folders)
    if path := paths.get(slug(wanted)):
        return load_scenario(path)
    if os.path.lexists(wanted):
        return load_scenario(wanted)
    meant = nearest(wanted, paths)
    mend = f": did you mean {quoted(meant)}?" if meant else "."
    message = f"unknown scenario {quoted(wanted)}{mend} The scenarios are {', '.join(paths)}."
    raise ContentError([Problem("", None, "", message)])


def is_shipped(path: Path) -> bool:
    return os.path.realpath(path.parent) == os.path.realpath(shipped("scenarios"))


def _looks_like_path(wanted: str) -> bool:
    return "/" in wanted or os.sep in wanted or _is_file(Path(wanted))


def _found(extra_folders: Iterable[Path]) -> list[tuple[Header, Path]]:
    # A checkout's own scenarios/ may also be given as an extra folder.
    folders = {
        os.path.realpath(folder): folder for folder in (shipped("scenarios"), *extra_folders)
    }
    found: list[tuple[Header, Path]] = []
    for folder in folders.values():
        found += sorted(((_header(path), path) for path in _candidates(folder)), key=_rank)
    return found


def _header(path: Path) -> Header:
    """The game's own keep theirs in one file, so no player waits while the rest are searched."""
    main = path / MAIN_FILE
    return skim_header(main if is_shipped(path) and main.is_file() else path)


def _candidates(folder: Path) -> list[Path]:
    try:
        entries = [entry for entry in folder.iterdir() if not is_hidden(entry.name)]
        return [entry for entry in entries if _is_file(entry) or entry.is_dir()]
    except OSError:  # most players have no folder of their own
        return []


def _is_file(path: Path) -> bool:
    return is_toml(path) or is_zip(path)


def _rank(found: tuple[Header, Path]) -> tuple[bool, int, str]:
    header, path = found
    return header.order is None, header.order or 0, path.stem  # so a copy follows its original


def _first_error(report: Report) -> str:
    errors = errors_among(report.problems)
    if len(errors) > 1:
        return f"{errors[0]} (and {len(errors) - 1} more)"
    return str(errors[0]) if errors else ""


def _id_taken(scenario_id: str, path: Path, owner: Path) -> str:
    message = f"the id {quoted(scenario_id)} is taken by {owner}: give this one another name or id"
    return str(Problem(str(path), None, "", message))
