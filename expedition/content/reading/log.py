"""Collecting a scenario's problems, and tracing each to its file and line."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from expedition.content.addresses import Address, Fault, describe, normal
from expedition.content.model import FORMAT
from expedition.content.problems import ContentError, Problem, Severity
from expedition.content.reading.positions import Positions

MOST_PROBLEMS = 1_000


@dataclass(eq=False)
class Source:
    """One parsed file."""

    path: Path
    text: str
    tree: dict[str, object]

    def line_of(self, address: Address) -> int | None:
        """The line of this address, or of the nearest thing that holds it."""
        steps = normal(address)
        holders = (steps[:length] for length in range(len(steps), 0, -1))
        return next(filter(None, map(self._positions.line_of, holders)), None)

    @cached_property
    def _positions(self) -> Positions:
        return Positions(self.text)  # a file without problems never pays for this


class Spot(NamedTuple):
    source: Source
    address: Address = ()

    def at(self, *steps: str | int) -> "Spot":
        return Spot(self.source, self.address + steps)


class Log:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self.origins: dict[Address, Spot] = {}  # where each part of the scenario was written
        self.format = FORMAT  # the one that it is written in
        self.partial = False  # something could not be read at all
        self._excused: set[Spot] = set()
        self._counts: Counter[Severity] = Counter()

    def add(self, problem: Problem) -> None:
        """Raises ContentError once there are more errors than anybody would read."""
        self._counts[problem.severity] += 1
        if self._counts[problem.severity] <= MOST_PROBLEMS:
            self.problems.append(problem)
        elif problem.severity is Severity.ERROR:
            raise self.stop(f"checking stopped after {MOST_PROBLEMS:,} errors")

    def stop(self, message: str) -> ContentError:
        return ContentError([*self.problems, Problem(str(self.path), None, "", message)])

    def complain(self, spot: Spot, message: str) -> None:
        """Record a value that could not be read."""
        self._record(spot, message, Severity.ERROR)
        self.excuse(spot)
        self.excuse(Spot(spot.source, spot.address[:-1]))

    def warn(self, spot: Spot, message: str) -> None:
        self._record(spot, message, Severity.WARNING)

    def excuse(self, spot: Spot) -> None:
        """Keep one mistake from being told twice: a misspelt theme is not also a missing one."""
        self._excused.add(Spot(spot.source, normal(spot.address)))

    def trace(self, fault: Fault) -> None:
        """Record a fault in the built scenario against the place where it was written."""
        if fault.absence and self.partial:
            return
        spot = self.origin(fault.at)
        if spot is None:
            self.add(Problem(str(self.path), None, "", fault.message, fault.severity))
        elif Spot(spot.source, normal(spot.address)) not in self._excused:
            self._record(spot, fault.message + self._see_also(fault.also), fault.severity)

    def _see_also(self, address: Address) -> str:
        if (spot := self.origin(address)) is None:
            return ""
        return f" (the other is at {spot.source.path}:{spot.source.line_of(spot.address)})"

    def origin(self, address: Address) -> Spot | None:
        for length in range(len(address), 0, -1):
            if origin := self.origins.get(address[:length]):
                return origin.at(*address[length:])
        return None

    def _record(self, spot: Spot, message: str, severity: Severity) -> None:
        source, address = spot
        entry = describe(source.tree, address)
        self.add(Problem(str(source.path), source.line_of(address), entry, message, severity))
