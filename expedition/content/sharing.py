"""Handing a scenario on: packing it as a zip, installing it and taking it away again."""

import os
import tempfile
from contextlib import suppress
from io import BytesIO
from itertools import count
from pathlib import Path, PurePath, PurePosixPath
from unicodedata import normalize
from zipfile import ZipFile, ZipInfo

from expedition.content import limits
from expedition.content.addresses import slug
from expedition.content.catalog import scenario_paths
from expedition.content.loading import check_scenario
from expedition.content.model import Scenario
from expedition.content.problems import ContentError, quoted, unknown, visible
from expedition.content.reading.archive import DAMAGE, is_toml, is_zip, unzipped
from expedition.content.reading.decoding import decoded
from expedition.content.reading.files import folder_within, scenario_files, unportable
from expedition.content.reading.header import MAIN_FILE

Files = dict[PurePosixPath, bytes]

_NOTES = ("readme", "license", "licence", "copying")
_PLAIN = ("", ".txt", ".md")
_UNIX, _READABLE = 3, 0o100644 << 16


class SharingError(Exception):
    """With a sentence that says what would be right. Nothing has changed."""


def packed(source: Path) -> tuple[Scenario, bytes]:
    """A zip of one folder, named by the scenario's id, and the same on every system.

    So it is not compressed, as builds of zlib differ, and its TOML is UTF-8 with plain line ends.
    """
    scenario, stream = _sound(source), BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, data in _files(source, scenario.id).items():
            entry = ZipInfo(f"{scenario.id}/{name}")
            entry.create_system, entry.external_attr = _UNIX, _READABLE
            archive.writestr(entry, decoded(source, data).encode() if is_toml(name) else data)
    return scenario, stream.getvalue()


def check_replaceable(output: Path, source: Path) -> None:
    """An earlier pack may be written over, but no zip that is the only copy of something."""
    if not output.is_file():
        return
    mend = "name another file with -o"
    if output.samefile(source):
        raise SharingError(f"{visible(str(output))} is the zip that is being packed: {mend}.")
    with suppress(OSError, *DAMAGE), ZipFile(output) as archive:
        names = (PurePosixPath(name) for name in archive.namelist() if not name.endswith("/"))
        if other := next((each for each in names if not (is_toml(each) or _is_note(each))), None):
            holds = f"holds {quoted(other.name)}, which would be lost"
            raise SharingError(f"{visible(str(output))} {holds}: {mend}.")


def install(source: Path, home: Path, *, replace: bool = False) -> tuple[Scenario, Path | None]:
    """Copy it to `home/ID`, whole or not at all. Also returns where any older copy has gone."""
    scenario = _sound(source)
    older = _older_copy(scenario.id, source, home, replace=replace)
    target = home / scenario.id
    if target != older and os.path.lexists(target):
        raise SharingError(f"{visible(str(target))} is in the way: move it, or rename it.")
    files = _files(source, scenario.id)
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


def _files(source: Path, id: str) -> Files:
    """What the game reads, and the author's notes to whoever gets it, by name within it."""
    found, _ = scenario_files(source)
    contents = {file.path: file.data() for file in found}
    root = source
    if is_zip(source):
        root = source / folder_within(source, list(contents))
        others = {source / name: data for name, data in unzipped(source).items()}
        contents |= {p: data for p, data in others.items() if _is_note(p) and p.parent == root}
    elif source.is_dir():
        contents |= {path: path.read_bytes() for path in source.iterdir() if _is_plain_note(path)}
    else:
        contents = {root / MAIN_FILE: contents[source]}
    files = {
        PurePosixPath(*(normalize("NFC", part) for part in path.relative_to(root).parts)): data
        for path, data in contents.items()
    }
    if why := unportable(id):
        raise SharingError(f"Give the scenario another `id`: {why}.")
    if why := next(filter(None, (unportable(part) for name in files for part in name.parts)), None):
        raise SharingError(f"Rename a file or folder first: {why}.")
    if len({str(name).casefold() for name in files}) < len(contents):
        raise SharingError("Two of its files have names that differ only in case: rename one.")
    return dict(sorted(files.items()))


def _is_note(path: PurePath) -> bool:
    return path.stem.lower() in _NOTES and path.suffix.lower() in _PLAIN


def _is_plain_note(path: Path) -> bool:
    ordinary = _is_note(path) and path.is_file() and not path.is_symlink()
    return ordinary and path.stat().st_size <= limits.FILE_BYTES
