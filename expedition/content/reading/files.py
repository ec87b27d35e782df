"""Finding a scenario's files without leaving its folder or passing the limits."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from expedition.content import limits
from expedition.content.problems import ContentError, Problem, Severity, errors_among, quoted
from expedition.content.reading.archive import is_hidden, is_toml, is_zip, unzipped
from expedition.content.reading.decoding import decoded, read_bytes

_PLAIN = ("", ".txt", ".text", ".tml", ".tom", ".tmol", ".ini")
_DOCUMENTS = (".rtf", ".doc", ".docx", ".odt", ".pages")
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]|[. ]$')
_LONGEST_NAME = 240  # bytes, which leaves room for ".zip"
_SNIFFED = 16_000  # bytes
_ENTRY = re.compile(rb"\[\[[a-z.]+\]\]|\[(lines|phrases)\]|format ?= ?\d", re.IGNORECASE)


class File(NamedTuple):
    path: Path  # for one in a zip, as if the zip were a folder
    packed: bytes | None = None

    def size(self) -> int:
        return self.path.stat().st_size if self.packed is None else len(self.packed)

    def data(self) -> bytes:
        return read_bytes(self.path) if self.packed is None else self.packed

    def text(self) -> str:
        return decoded(self.path, self.data())


def unportable(name: str) -> str | None:
    """Why some system could have no file or folder of this name, if one couldn't."""
    if _DEVICE.match(name):
        return f"Windows keeps the name {quoted(name)} for a device"
    if _NOT_ON_WINDOWS.search(name):
        return f"Windows allows no such name as {quoted(name)}"
    if len(name.encode(errors="replace")) > _LONGEST_NAME:
        return f"the name {quoted(name)} is too long for a file"
    return None


def misnamed(file: Path, packed: bytes | None = None) -> str | None:
    """What to do with a file that seems meant for a scenario, but is not named as one."""
    suffix = file.suffix.lower()
    meant = is_toml(Path(file.stem)) or file.stem.lower() == "scenario"
    if suffix not in _PLAIN + _DOCUMENTS:
        return None
    if packed is None and (file.is_symlink() or not file.is_file()):
        return None
    if not meant and not _holds_entries(_opening(file) if packed is None else packed):
        return None
    if suffix in _DOCUMENTS:
        return "is not read: save it as plain text, with a name that ends in .toml"
    if is_toml(Path(file.stem)):
        return f"is not read: take {file.suffix} off the end of its name"
    return f"is not read: rename it {file.stem}.toml"


def _opening(file: Path) -> bytes:
    with suppress(OSError), file.open("rb") as opened:
        return opened.read(_SNIFFED)
    return b""


def _holds_entries(data: bytes) -> bool:
    return bool(_ENTRY.search(data[:_SNIFFED].replace(b"\0", b"")))


def scenario_files(path: Path) -> tuple[list[File], list[Problem]]:
    """The files that are safe to read, in reading order, and what is wrong with any others."""
    try:
        found, problems = _find(path)
        sizes = {file.path: file.size() for file in found}
        refusals = {file.path: why for file in found if (why := _refusal(file, path))}
    except ContentError as error:
        return [], list(error.problems)
    except FileNotFoundError as error:
        return [], [_problem(error.filename, "there is no such file or folder")]
    except OSError as error:
        return [], [_problem(error.filename or path, f"can't be read: {error.strerror}")]
    problems += [_problem(file, why) for file, why in refusals.items()]
    files = [file for file in found if file.path not in refusals]
    if sum(sizes[file.path] for file in files) > limits.SCENARIO_BYTES:
        return [], [*problems, _problem(path, limits.over(limits.SCENARIO_BYTES, "a scenario"))]
    if not found and problems and not errors_among(problems):  # each is a misnamed file
        problems = [replace(problem, severity=Severity.ERROR) for problem in problems]
    elif not found and not problems:
        problems.append(_problem(path, "has no .toml file; `expedition new-scenario` writes one"))
    return files, problems


def folder_within(archive: Path, files: list[Path]) -> str:
    """The name of the one folder in a zip that holds all these files, if there is such a one."""
    folders = {file.relative_to(archive).parts[:-1][:1] for file in files}
    return "".join(folders.pop()) if len(folders) == 1 else ""


def _find(path: Path) -> tuple[list[File], list[Problem]]:
    if is_zip(path):
        return _search_archive(path)
    found, problems = _search(path) if path.is_dir() else ([path], [])
    return list(map(File, found)), problems


def _search_archive(archive: Path) -> tuple[list[File], list[Problem]]:
    files, problems = [], []
    for name, data in unzipped(archive).items():
        if mend := misnamed(archive / name, data):
            problems.append(Problem(str(archive / name), None, "", mend, Severity.WARNING))
        elif is_toml(archive / name):
            files.append(File(archive / name, data))
    return files, problems


def _search(folder: Path) -> tuple[list[Path], list[Problem]]:
    # By parts, since Windows would compare whole paths without their case.
    entries = sorted(islice(_walk(folder), limits.FILES + 1), key=lambda entry: entry.parts)
    if len(entries) > limits.FILES:
        return [], [_problem(folder, f"is over the limit of {limits.FILES:,} files")]
    home = folder.resolve()
    files: dict[Path, Path] = {}  # by real path, so that a link to a neighbour is not read twice
    problems = []
    for entry in entries:
        if mend := misnamed(entry):
            problems.append(Problem(str(entry), None, "", mend, Severity.WARNING))
        elif is_toml(entry) or entry.is_dir():
            real = Path(os.path.realpath(entry))  # `resolve` raises on a loop of links
            if not real.is_relative_to(home):
                message = "is a link that leads out of the scenario's folder: copy it in instead"
                problems.append(_problem(entry, message))
            elif not entry.is_dir():
                files.setdefault(real, entry)
    return list(files.values()), problems


def _walk(folder: Path) -> Iterator[Path]:
    waiting = [folder]
    while waiting:
        for entry in waiting.pop().iterdir():
            if not is_hidden(entry.name):
                yield entry
                if entry.is_dir() and not entry.is_symlink():
                    waiting.append(entry)


def _refusal(file: File, home: Path) -> str | None:
    if len(file.path.parts) - len(home.parts) > limits.FOLDER_DEPTH:
        return f"is over the limit of {limits.FOLDER_DEPTH} folders deep: move it up"
    if file.packed is None and not file.path.is_file():
        return "is not an ordinary file"  # a pipe or a device may never end
    if file.size() > limits.FILE_BYTES:
        return f"{limits.over(limits.FILE_BYTES, 'a file')}: split it up"
    return None


def _problem(path: Path | str, message: str) -> Problem:
    return Problem(str(path), None, "", message)
