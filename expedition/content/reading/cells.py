"""One TOML table, read key by key. A bad value is logged and reading goes on."""

from collections.abc import Callable, Iterator
from typing import Self, TypeVar

from expedition.content.addresses import key_of
from expedition.content.problems import nearest, quoted, unknown
from expedition.content.reading import values
from expedition.content.reading.decoding import refusal
from expedition.content.reading.log import Log, Spot
from expedition.content.reading.slips import parted, swallows_a_key
from expedition.content.reading.syntax import CURLY_QUOTES

T = TypeVar("T")
D = TypeVar("D")
Reader = Callable[[object], T]

_MOST_KEYS = 2_000


class Cell:
    """A value of any shape, and where it was written."""

    def __init__(self, value: object, spot: Spot, log: Log) -> None:
        self.value = value
        self.spot = spot
        self.log = log

    def complain(self, message: str) -> None:
        self.log.complain(self.spot, message)

    def read(self, reader: Reader[T], default: D) -> T | D:
        if self.value is None:  # TOML has no null, so this is a key that was left out
            return default
        try:
            return reader(self.value)
        except values.BadValueError as error:
            self.complain(str(error))
            return default

    def items(self) -> list["Cell"]:
        """The items of a list. One value will do for a list of one."""
        if not isinstance(self.value, list):
            return [] if self.value is None else [self]
        return [
            Cell(entry, self.spot.at(index), self.log)
            for index, item in enumerate(self.value)
            for entry in (parted(item) if isinstance(item, str) else [item])
        ]

    def lines(self) -> tuple[str, ...]:
        return tuple(item.read(values.text, "") for item in self.items())

    def terms(self, reader: Reader[T]) -> tuple[T, ...]:
        """A list of single words, each kept once. Commas may part them within one string."""
        found = (
            Cell(word, item.spot, self.log).read(reader, None)
            for item in self.items()
            for word in item.read(values.text, "").split(",")
            if word.strip()
        )
        return tuple(dict.fromkeys(term for term in found if term is not None))

    def pairs(self, read_key: Reader[T]) -> Iterator[tuple[T, "Cell"]]:
        """The keys and values of a table."""
        if not isinstance(self.value, dict):
            if self.value is not None:
                self.complain(f"should be a table of keys, not {values.kind_of(self.value)}")
            return
        seen: dict[T, str] = {}
        for written, value in self.value.items():
            cell = Cell(value, self.spot.at(written), self.log)
            key = Cell(written, cell.spot, self.log).read(read_key, None)
            if key is None:
                continue
            if isinstance(value, str) and swallows_a_key(value):
                cell.complain(CURLY_QUOTES)
            if seen.setdefault(key, written) == written:
                yield key, cell
            else:
                cell.complain(f"is also given as {quoted(seen[key])}: keep one of them")


class Entry:
    """A table with fixed keys. On leaving its `with` block, any never asked for are reported."""

    def __init__(self, cell: Cell) -> None:
        if isinstance(cell.value, dict) and len(cell.value) > _MOST_KEYS:
            source, address = cell.spot
            message = f"has {len(cell.value):,} keys under one heading: is it really a scenario?"
            raise refusal(source.path, message, source.line_of(address))
        self._cell = cell
        self._cells = dict(cell.pairs(lambda key: key_of(str(key))))
        self._asked: dict[str, str] = {}
        self._missing: dict[str, str] = {}
        self._absent = Cell(None, cell.spot, cell.log)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None:
            self._report_strays()

    def __getitem__(self, key: str) -> Cell:
        self._asked[key_of(key)] = key
        return self._cells.get(key_of(key), self._absent)

    def stand_in(self, key: str, reader: Reader[object]) -> object:
        """For a fixed word or a number that is required, and is missing or could not be read."""
        term = reader if isinstance(reader, values.Term) else None
        if self[key].value is None:
            shape = f'"...": one of {", ".join(term.names)}' if term else "a number"
            self._missing[key] = f"needs {key} = {shape}"
        return term.terms[0] if term else 0

    def pairs(self, key: str, read_key: Reader[T]) -> Iterator[tuple[T, Cell]]:
        """A table within this one. Ask for it last, so that keys fallen into it are recognised."""

        def read_own_key(written: object) -> T:
            if key_of(str(written)) in self._asked:
                self.excuse(str(written))
                raise values.BadValueError(f"has fallen into {key}: move it above that heading")
            return read_key(written)

        return self[key].pairs(read_own_key)

    def _report_strays(self) -> None:
        known = list(self._asked.values())
        for key, cell in self._cells.items():
            if key not in self._asked:
                cell.complain(unknown("key", key, known, f"use one of {', '.join(known)}"))
                if meant := nearest(key, known):
                    self.excuse(meant)
                    self._missing.pop(meant, None)
        if not isinstance(self._cell.value, dict):
            for key in known:
                self.excuse(key)
            return
        for key, message in self._missing.items():
            self._cell.log.complain(self._cell.spot.at(key), message)

    def excuse(self, key: str) -> None:
        self._cell.log.excuse(self._cell.spot.at(key))
