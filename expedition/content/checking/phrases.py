"""Phrases may use phrases, but never in a circle, too deeply or at too great a length."""

from collections.abc import Iterator

from expedition.content import limits
from expedition.content.addresses import Fault
from expedition.content.lines import SLOT
from expedition.content.model import Scenario
from expedition.content.problems import quoted


class Phrases:
    """A scenario's phrases together with the lounge's, measured without expanding them."""

    def __init__(self, own: Scenario, lender: Scenario) -> None:
        self.lines = lender.phrases | own.phrases
        self.faults: list[Fault] = []
        self._lengths: dict[str, int] = {}
        self._depths: dict[str, int] = {}
        for name in self.lines:
            if self._depth(name, ()) > limits.PHRASE_DEPTH:
                self._fault(name, f"is over the limit of phrases nested {limits.PHRASE_DEPTH} deep")
                break  # the rest of a long chain would only say the same

    def longest(self, line: str) -> int:
        """The most characters that a line can come to. Its slots count too, as work to be done."""
        return len(line) + sum(self._lengths.get(name, 0) for name in self._used_in(line))

    def _depth(self, name: str, callers: tuple[str, ...]) -> int:
        if name in self._depths:
            return self._depths[name]
        if len(callers) >= limits.PHRASE_DEPTH:
            return 1  # enough to put the first caller over the limit
        trail = (*callers, name)
        deepest = 0
        for used in dict.fromkeys(use for line in self.lines[name] for use in self._used_in(line)):
            if used in trail:
                self._fault(name, _circle(name, used))
            else:
                deepest = max(deepest, self._depth(used, trail))
        self._measure(name)
        self._depths[name] = deepest + 1
        return deepest + 1

    def _measure(self, name: str) -> None:
        length = max(map(self.longest, self.lines[name]), default=0)
        if not self.lines[name]:
            self._fault(name, "is an empty list: give it at least one line")
        if length > limits.TELLING_LENGTH:
            self._fault(name, f"can grow past the limit of {limits.TELLING_LENGTH:,} characters")
        else:  # or every line that uses it would be blamed as well
            self._lengths[name] = length

    def _used_in(self, line: str) -> Iterator[str]:
        return (name for slot in SLOT.findall(line) if (name := slot.strip()) in self.lines)

    def _fault(self, name: str, message: str) -> None:
        self.faults.append(Fault(("phrases", name), message))


def _circle(name: str, used: str) -> str:
    by_way = "" if used == name else f" by way of {quoted(used)}"
    return f"the phrase {quoted(name)} calls itself{by_way}: take {{{used}}} out of it"
