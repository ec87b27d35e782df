"""Reading all of a scenario's files as one."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import Any

from msgspec import inspect

from expedition.content import limits
from expedition.content.addresses import Address, key_of
from expedition.content.cues import CUES, RETIRED
from expedition.content.model import Lines, Scenario, Voice
from expedition.content.problems import ContentError, errors_among, quoted, unknown
from expedition.content.reading import values
from expedition.content.reading.cells import Cell, Entry, Reader
from expedition.content.reading.copies import without_copies
from expedition.content.reading.decoding import refusal
from expedition.content.reading.entries import fields_of, read_entry
from expedition.content.reading.files import File, scenario_files
from expedition.content.reading.header import (
    check_format,
    check_id,
    read_header,
    settle_format,
    top_of,
)
from expedition.content.reading.log import Log, Source
from expedition.content.reading.sizes import count_hazards, phrase_too_deep
from expedition.content.reading.slips import with_like_headings
from expedition.content.reading.syntax import parse


def read_scenario(log: Log) -> Scenario:
    """As much of the scenario at `log.path` as can be read, so that the checks can see it all.

    Raises ContentError only where going on would be of no use.
    """
    with ExitStack() as stack:
        tops = [stack.enter_context(top) for top in _open_files(log)]
        check_format(tops, log)
        settle_format(tops, log)
        header = read_header(tops, log)._asdict()
        del header["order"]
        check_id(header["id"], log)
        return Scenario(
            **header,
            **dict(_entries(tops, log)),
            lines=_by_cue([top["lines"] for top in tops], ("lines",)),
            phrases=_pooled([top["phrases"] for top in tops], ("phrases",), values.text),
            voices=_voices(tops),
            facts=_facts(tops, log),
        )


def _open_files(log: Log) -> list[Entry]:
    files, problems = scenario_files(log.path)
    tops: dict[Source, Entry] = {}
    hazards = 0
    for file in files:
        try:
            text = with_like_headings(_text_of(file))
            source = Source(file.path, text, parse(file.path, text))
            top = top_of(source, log)
            _refuse_deep_phrases(source)
        except ContentError as error:
            problems += error.problems
            continue
        tops[source] = top
        hazards += count_hazards(source.tree)
        if hazards > limits.HAZARDS:
            raise log.stop(f"is over the limit of {limits.HAZARDS:,} hazards")
    originals, copies = without_copies(list(tops))
    for problem in problems + copies:
        log.add(problem)
    log.partial = bool(errors_among(problems + copies))
    if not tops:
        raise ContentError(log.problems)
    return [tops[source] for source in originals]


def _text_of(file: File) -> str:
    """Headings are what take longest to parse, so they are counted first."""
    text = file.text()
    if text.count("\n[") > limits.HEADINGS:
        raise refusal(file.path, f"is over the limit of {limits.HEADINGS:,} headings: split it up")
    return text


def _refuse_deep_phrases(source: Source) -> None:
    if (name := phrase_too_deep(source.tree)) is not None:
        limit = f"the limit of phrases nested {limits.PHRASE_DEPTH} deep"
        raise refusal(source.path, f"the phrase {quoted(name)} is over {limit}")


def _entries(tops: list[Entry], log: Log) -> Iterator[tuple[str, Any]]:
    """Each of the model's lists of entries, from all the files."""
    for field in fields_of(Scenario):
        match field.type:
            case inspect.VarTupleType(item_type=inspect.StructType(cls=cls)):
                cells = [cell for top in tops for cell in top[key_of(field.name)].items()]
                log.origins.update({(field.name, n): cell.spot for n, cell in enumerate(cells)})
                yield field.name, tuple(read_entry(cls, cell) for cell in cells)


def _facts(tops: list[Entry], log: Log) -> dict[str, int]:
    facts: dict[str, int] = {}
    for top in tops:
        for name, cell in top["facts"].pairs(values.fact):
            if name in facts:
                cell.complain("has a start in another file too: keep one of them")
            log.origins["facts", name] = cell.spot
            facts[name] = cell.read(values.whole, 0)
    return facts


def _pooled(tables: Iterable[Cell], address: Address, read_key: Reader[str]) -> dict[str, Lines]:
    """Lists of lines by name. Those of one name in several files are joined."""
    pooled: dict[str, list[str]] = {}
    for table in tables:
        for name, cell in table.pairs(read_key):
            lines = pooled.setdefault(name, [])
            cell.log.origins.setdefault((*address, name), cell.spot)
            for item in cell.items():
                cell.log.origins[*address, name, len(lines)] = item.spot
                lines.append(item.read(values.text, ""))
    return {name: tuple(lines) for name, lines in pooled.items()}


def _by_cue(tables: Iterable[Cell], address: Address) -> Voice:
    return {cue: lines for cue, lines in _pooled(tables, address, _cue).items() if cue in CUES}


def _voices(tops: list[Entry]) -> dict[str, Voice]:
    tables: dict[str, list[Cell]] = {}
    for top in tops:
        for rival, cell in top["voice"].pairs(values.identifier):
            tables.setdefault(rival, []).append(cell)
            cell.log.origins.setdefault(("voices", rival), cell.spot)
    return {rival: _by_cue(cells, ("voices", rival)) for rival, cells in tables.items()}


def _cue(written: object) -> str:
    name = values.text(written)
    if key_of(name) not in CUES.keys() | RETIRED:
        raise values.BadValueError(unknown("cue", name, CUES, "see the format's table of cues"))
    return key_of(name)
