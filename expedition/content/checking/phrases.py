"""Phrases may use phrases, but never in a circle, too deeply or at too great a length."""

from collections.abc import Iterator

from expedition.content import limits
from expedition.content.addresses import Fault
from expedition.content.lines import SLOT
from expedition.content.model import Scenario
from expedition.content.problems import quoted


class Phrasebook:
    """A scenario's phrases together with the lounge's, measured without expanding them."""

    def __init__(self, own: Scenario, lender: Scenario) -> None:
        self.lines = {
            name: own.phrases.get(name, ()) + lender.phrases.get(name, ())
            for name in own.phrases | lender.phrases
        }
        self.faults: list[Fault] = []
        self._lengths: dict[str, int] = {}
        self._depths: dict[str, int] = {}
        for name in self.lines:
            if name not in self._depths:
                self._descend(name)

    def longest(self, line: str) -> int:
        """The most characters that a line can come to. Its slots count too, as work to be done."""
        return len(line) + sum(self._lengths.get(name, 0) for name in self._used_in(line))

    def _descend(self, root: str) -> None:
        # A stack of our own, since a chain of phrases may be deeper than Python's.
        trail = {root: self._uses(root)}
        looped = set()
        while trail:
            name = next(reversed(trail))
            used = next(trail[name], None)
            if used is None:
                del trail[name]
                self._measure(name)
            elif used in trail:
                if name not in looped:
                    looped.add(name)
                    self._fault(name, _circle(name, used))
            elif used not in self._depths:
                trail[used] = self._uses(used)

    def _measure(self, name: str) -> None:
        depth = 1 + max((self._depths.get(used, 0) for used in self._uses(name)), default=0)
        length = max(map(self.longest, self.lines[name]), default=0)
        if not self.lines[name]:
            self._fault(name, "is an empty list: give it at least one line")
        if depth == limits.PHRASE_DEPTH + 1:
            self._fault(name, f"is over the limit of phrases nested {limits.PHRASE_DEPTH} deep")
        if length > limits.TELLING_LENGTH:
            self._fault(name, f"can grow past the limit of {limits.TELLING_LENGTH:,} characters")
            length = 0  # or every line that uses it would be blamed as well
        self._depths[name], self._lengths[name] = depth, length

    def _uses(self, name: str) -> Iterator[str]:
        return (used for line in self.lines[name] for used in self._used_in(line))

    def _used_in(self, line: str) -> Iterator[str]:
        return (name for slot in SLOT.findall(line) if (name := slot.strip()) in self.lines)

    def _fault(self, name: str, message: str) -> None:
        self.faults.append(Fault(("phrases", name), message))


def _circle(name: str, used: str) -> str:
    by_way = "" if used == name else f" by way of {quoted(used)}"
    return f"the phrase {quoted(name)} calls itself{by_way}: take {{{used}}} out of it"
