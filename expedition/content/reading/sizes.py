"""Measuring a file as it was parsed, so that one over a limit is refused before it is read."""

from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from expedition.content import limits
from expedition.content.addresses import key_of
from expedition.content.lines import SLOT


def count_hazards(tree: dict[str, object]) -> int:
    pieces = _listed(tree, "cliffhanger") + _listed(tree, "finale")
    pieces += [version for piece in pieces for version in _listed(piece, "version")]
    return len(_listed(tree, "hazard")) + sum(len(_listed(piece, "part")) for piece in pieces)


def phrase_too_deep(tree: dict[str, object]) -> str | None:
    """Circles, and chains that cross files, are left to the full check."""
    tables = (table for table in _listed(tree, key_of("phrases")) if isinstance(table, dict))
    phrases = {name: lines for table in tables for name, lines in table.items()}
    layers = TopologicalSorter(
        {name: _slots(lines) & phrases.keys() for name, lines in phrases.items()}
    )
    with suppress(CycleError):
        layers.prepare()
    for _ in range(limits.PHRASE_DEPTH):
        layers.done(*layers.get_ready())
    return min(layers.get_ready(), default=None)


def _slots(lines: object) -> set[str]:
    texts = (line for line in _as_list(lines) if isinstance(line, str))
    return {slot.strip() for text in texts for slot in SLOT.findall(text) if slot}


def _listed(table: object, kind: str) -> list[object]:
    pairs = table.items() if isinstance(table, dict) else ()
    return [item for key, value in pairs if key_of(key) == kind for item in _as_list(value)]


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
