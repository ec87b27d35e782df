"""Finding a scenario's files without leaving its folder or passing the limits."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from expedition.content import limits
from expedition.content.problems import Problem, Severity, errors_among

FOLDER_ENTRIES = 20_000  # so that being given a whole disk is refused, not searched


def is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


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
    if not found and not errors_among(problems):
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
        if entry.name.lower().endswith(".toml.txt"):
            message = "is not read: take .txt off the end of its name"
            problems.append(Problem(str(entry), None, "", message, Severity.WARNING))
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
