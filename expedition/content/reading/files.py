"""Finding a scenario's files without leaving its folder or passing the limits."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from expedition.content import limits
from expedition.content.problems import Problem, Severity, errors_among

FOLDER_ENTRIES = 20_000  # so that being given a whole disk is refused, not searched
_PLAIN = ("", ".txt", ".text", ".tml", ".tom", ".tmol", ".ini")
_DOCUMENTS = (".rtf", ".doc", ".docx", ".odt", ".pages")
_SNIFFED = 16_000  # bytes
_ENTRY = re.compile(rb"\[\[[a-z.]+\]\]|\[(lines|phrases)\]|format ?= ?\d", re.IGNORECASE)


def is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def is_hidden(name: str) -> bool:
    """Word marks an open file with a `~$` one beside it, and other editors use a dot."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def misnamed(file: Path) -> str | None:
    """What to do with a file that seems meant for a scenario, but is not named as one."""
    suffix = file.suffix.lower()
    meant = is_toml(Path(file.stem)) or file.stem.lower() == "scenario"
    if suffix not in _PLAIN + _DOCUMENTS or file.is_symlink() or not file.is_file():
        return None
    if not meant and not _holds_entries(file):
        return None
    if suffix in _DOCUMENTS:
        return "is not read: save it as plain text, with a name that ends in .toml"
    if is_toml(Path(file.stem)):
        return f"is not read: take {file.suffix} off the end of its name"
    return f"is not read: rename it {file.stem}.toml"


def _holds_entries(file: Path) -> bool:
    with suppress(OSError), file.open("rb") as opened:
        return bool(_ENTRY.search(opened.read(_SNIFFED).replace(b"\0", b"")))
    return False


def scenario_files(path: Path) -> tuple[list[Path], list[Problem]]:
    """The files that are safe to read, in reading order, and what is wrong with any others."""
    try:
        found, problems = _search(path) if path.is_dir() else ([path], [])
        sizes = {file: file.stat().st_size for file in found}
        refusals = {file: why for file in found if (why := _refusal(file, sizes[file]))}
    except FileNotFoundError as error:
        return [], [_problem(error.filename, "there is no such file or folder")]
    except OSError as error:
        return [], [_problem(error.filename or path, f"can't be read: {error.strerror}")]
    problems += [_problem(file, why) for file, why in refusals.items()]
    files = [file for file in found if file not in refusals]
    if sum(sizes[file] for file in files) > limits.SCENARIO_BYTES:
        limit = _megabytes(limits.SCENARIO_BYTES)
        return [], [*problems, _problem(path, f"is over the limit of {limit} for a scenario")]
    if not found and problems and not errors_among(problems):  # each is a misnamed file
        problems = [replace(problem, severity=Severity.ERROR) for problem in problems]
    elif not found and not problems:
        problems.append(_problem(path, "has no .toml file; `expedition new-scenario` writes one"))
    return files, problems


def _search(folder: Path) -> tuple[list[Path], list[Problem]]:
    entries = sorted(islice(_walk(folder), FOLDER_ENTRIES + 1))
    if len(entries) > FOLDER_ENTRIES:
        return [], [_problem(folder, f"is over the limit of {FOLDER_ENTRIES:,} files")]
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


def _refusal(file: Path, size: int) -> str | None:
    if not file.is_file():
        return "is not an ordinary file"  # a pipe or a device may never end
    if size > limits.FILE_BYTES:
        return f"is over the limit of {_megabytes(limits.FILE_BYTES)} for a file: split it up"
    return None


def _megabytes(size: int) -> str:
    return f"{size // 1_000_000} MB"


def _problem(path: Path | str, message: str) -> Problem:
    return Problem(str(path), None, "", message)
