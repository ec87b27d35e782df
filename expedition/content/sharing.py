"""Handing a scenario on: packing it as a zip, installing it and taking it away again."""

import os
import tempfile
from io import BytesIO
from itertools import count
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from expedition.content import limits
from expedition.content.addresses import slug
from expedition.content.catalog import scenario_paths
from expedition.content.loading import check_scenario
from expedition.content.model import Scenario
from expedition.content.problems import ContentError, quoted, unknown, visible
from expedition.content.reading.archive import is_zip, unzipped
from expedition.content.reading.files import folder_within, scenario_files
from expedition.content.reading.header import MAIN_FILE

Files = dict[PurePosixPath, bytes]

_NOTES = ("readme", "license", "licence", "copying")
_PLAIN = ("", ".txt", ".md")
_READABLE = 0o100644 << 16


class SharingError(Exception):
    """With a sentence that says what would be right. Nothing has changed."""


def packed(source: Path) -> tuple[Scenario, bytes]:
    """The same files always make the same zip. Its one folder is named by the scenario's id."""
    scenario, stream = _sound(source), BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, data in _files(source).items():
            entry = ZipInfo(f"{scenario.id}/{name}")
            entry.external_attr = _READABLE
            archive.writestr(entry, data, ZIP_DEFLATED)
    return scenario, stream.getvalue()


def install(source: Path, home: Path, *, replace: bool = False) -> tuple[Scenario, Path | None]:
    """Copy it to `home/ID`, whole or not at all. Also returns where any older copy has gone."""
    scenario = _sound(source)
    older = _older_copy(scenario.id, source, home, replace=replace)
    target = home / scenario.id
    if target != older and os.path.lexists(target):
        raise SharingError(f"{visible(str(target))} is in the way: move it, or rename it.")
    files = _files(source)
    home.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".installing-", dir=home) as hidden:
        staged = Path(hidden, scenario.id)
        for name, data in files.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(data)
        kept = _set_aside(older, home) if older else None
        staged.rename(target)
    return scenario, kept


def uninstall(id: str, home: Path) -> Path:
    """It may be its author's only copy, so it is moved and not deleted. Returns where to."""
    shipped = scenario_paths()
    own = {name: path for name, path in scenario_paths([home]).items() if name not in shipped}
    if slug(id) in shipped:
        raise SharingError(f"{quoted(id)} comes with the game, and can't be uninstalled.")
    if slug(id) not in own:
        raise SharingError(unknown("scenario", id, own, "none of your own is installed"))
    return _set_aside(own[slug(id)], home)


def _sound(source: Path) -> Scenario:
    report = check_scenario(source)
    if (scenario := report.scenario or report.company) is None:
        raise ContentError(report.problems)
    return scenario


def _older_copy(id: str, source: Path, home: Path, *, replace: bool) -> Path | None:
    if id in scenario_paths():
        raise SharingError(
            f"The game comes with a scenario {quoted(id)}: give this one another `id`."
        )
    older = scenario_paths([home]).get(id)
    if older is not None and older.resolve() == source.resolve():
        raise SharingError(f"That is the installed copy of {quoted(id)}, and is ready to play.")
    if older is not None and not replace:
        raise SharingError(f"{quoted(id)} is installed already: add --replace to take its place.")
    return older


def _set_aside(path: Path, home: Path) -> Path:
    shelf = home.with_name("uninstalled")
    shelf.mkdir(exist_ok=True)
    names = (f"{path.stem}-{n}{path.suffix}" if n > 1 else path.name for n in count(1))
    return path.rename(next(shelf / name for name in names if not os.path.lexists(shelf / name)))


def _files(source: Path) -> Files:
    """What the game reads, and the author's notes to whoever gets it, by name within it."""
    found, _ = scenario_files(source)
    if is_zip(source):
        root = source / folder_within(source, [file.path for file in found])
        everything = {source / name: data for name, data in unzipped(source).items()}
        notes = {path: data for path, data in everything.items() if _is_note(path, root)}
    elif source.is_dir():
        root = source
        notes = {path: path.read_bytes() for path in source.iterdir() if _is_plain_note(path)}
    else:
        return {PurePosixPath(MAIN_FILE): found[0].data()}
    contents = {file.path: file.data() for file in found} | notes
    return {PurePosixPath(*p.relative_to(root).parts): contents[p] for p in sorted(contents)}


def _is_note(path: Path, root: Path) -> bool:
    named = path.stem.lower() in _NOTES and path.suffix.lower() in _PLAIN
    return named and path.parent == root


def _is_plain_note(path: Path) -> bool:
    ordinary = _is_note(path, path.parent) and path.is_file() and not path.is_symlink()
    return ordinary and path.stat().st_size <= limits.FILE_BYTES
