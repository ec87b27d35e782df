"""Telling a copy of a file, left in the scenario's folder, from the file that it copies."""

from collections import Counter
from collections.abc import Iterator

from expedition.content.addresses import key_of
from expedition.content.problems import Problem, Severity
from expedition.content.reading.log import Source


def without_copies(sources: list[Source]) -> tuple[list[Source], list[Problem]]:
    """A copy's name is the longer: `scenario - Copy`, `scenario (1)`, `old/scenario`."""
    if len(sources) == 1:
        return sources, []
    owners: dict[tuple[str, str], Source] = {}
    sizes: dict[Source, int] = {}
    texts: dict[str, Source] = {}
    problems: dict[Source, Problem] = {}
    for source in sorted(sources, key=lambda source: len(str(source.path))):
        names = set(_entry_names(source))
        shared = Counter(owners[name] for name in names if name in owners)
        for first, count in shared.most_common(1):
            named_after = first.path.stem.lower() in source.path.stem.lower()
            if 2 * count > len(names) and (named_after or 2 * count > sizes[first]):
                problems[source] = _suspected(source, first, Severity.ERROR)
        if source in problems:
            continue
        if any(isinstance(value, dict) for value in source.tree.values()):
            first = texts.setdefault(source.text, source)
            if first is not source:  # only lines and phrases, which would all come round twice
                problems[source] = _suspected(source, first, Severity.WARNING)
        sizes[source] = len(names)
        owners.update(dict.fromkeys(names - owners.keys(), source))
    return [source for source in sources if source not in problems], list(problems.values())


def _entry_names(source: Source) -> Iterator[tuple[str, str]]:
    for kind, entries in source.tree.items():
        for entry in entries if isinstance(entries, list) else ():
            if isinstance(entry, dict):
                name = entry.get("id") or entry.get("title") or entry.get("name")
                if isinstance(name, str):
                    yield key_of(kind), name


def _suspected(copy: Source, original: Source, severity: Severity) -> Problem:
    message = (
        f"looks like a copy of {original.path}, and every .toml file in the folder is read: "
        "move the one that you don't want out of the folder"
    )
    return Problem(str(copy.path), None, "", message, severity)
