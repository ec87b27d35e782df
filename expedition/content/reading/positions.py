"""The line on which each key and item of a TOML file stands, which tomli does not keep."""

import re
from collections import Counter

import tomli

from expedition.content.addresses import Address, key_of

STRING = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
LONG_STRING = r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}' + r"|'''[\s\S]*?'{3,5}"
_NAME = re.compile(rf"[\w-]++|{STRING}")
_KEY = re.compile(rf"(?:{_NAME.pattern}|[ \t.])++")
_SCALAR = re.compile(rf"{LONG_STRING}|{STRING}|[^,\]}}\n#]++")
_GAP = re.compile(r"(?:[\s,=]|#[^\n]*+)*+")


def _unquoted(name: str) -> str:
    return next(iter(tomli.loads(f"{name} = 0"))) if name[0] in "\"'" else name


class Positions:
    """An index of text that is known to be valid TOML, made only as far as it is asked about."""

    def __init__(self, text: str) -> None:
        self._table: Address = ()
        self._lines: dict[Address, int] = {}
        self._text = text
        self._offset = 0
        self._line = 1
        self._counts: Counter[Address] = Counter()  # of each [[heading]] so far

    def line_of(self, address: Address) -> int | None:
        """The address must be in its normal spelling."""
        try:
            while address not in self._lines and (char := self._peek()):
                if char == "[":
                    self._table = self._heading()
                else:
                    self._pair(self._table)
        except RecursionError:  # absurd nesting costs line numbers, and nothing else
            self._offset = len(self._text)
        return self._lines.get(address)

    def _heading(self) -> Address:
        brackets = 2 if self._text.startswith("[[", self._offset) else 1
        self._offset += brackets
        keys = self._keys()
        self._offset += brackets
        address: Address = ()
        for depth, key in enumerate(keys, 1):
            address = self._mark((*address, key))
            if brackets == 2 and depth == len(keys):
                self._counts[address] += 1
            if count := self._counts[address]:
                address = self._mark((*address, count - 1))
        return address

    def _pair(self, address: Address) -> None:
        for key in self._keys():
            address = self._mark((*address, key))
        self._value(address)

    def _value(self, address: Address) -> None:
        opener = self._peek()
        if opener not in ("[", "{"):
            self._take(_SCALAR)
            return
        self._offset += 1
        index = 0
        while self._peek() not in ("]", "}", ""):
            if opener == "{":
                self._pair(address)
            else:
                self._value(self._mark((*address, index)))
                index += 1
        self._offset += 1

    def _keys(self) -> list[str]:
        return [key_of(_unquoted(name)) for name in _NAME.findall(self._take(_KEY))]

    def _mark(self, address: Address) -> Address:
        self._lines.setdefault(address, self._line)
        return address

    def _peek(self) -> str:
        self._take(_GAP)
        return self._text[self._offset : self._offset + 1]

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._offset)
        taken = found[0] if found else self._text[self._offset :]  # the unforeseen ends the scan
        self._offset += len(taken)
        self._line += taken.count("\n")
        return taken
