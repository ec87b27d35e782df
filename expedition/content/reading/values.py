"""Single values, read as people write them. Each reader raises BadValueError with the mend."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Self

from expedition.content.addresses import key_of, slug
from expedition.content.problems import quoted, unknown
from expedition.content.text import clean

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_NUMBER = re.compile(r"[-+]?\d{1,9}(\.\d{1,20})?")
_LARGEST = 10**9
_SYNONYMS = {"the_uncanny": "uncanny", "she_her": "she", "he_him": "he", "they_them": "they"}


class BadValueError(Exception):
    pass


def text(value: object) -> str:
    """Text on one line, since the game wraps it to fit the screen."""
    if not isinstance(value, str):
        raise BadValueError(f'should be one piece of text in "quotes", not {kind_of(value)}')
    if value.isprintable():
        return value.strip()
    joined = " ".join(filter(None, (part.strip(" ") for part in re.split("[\t\r\n]", value))))
    if found := control_character(joined):
        raise BadValueError(found)
    return clean(joined)


def control_character(written: str) -> str | None:
    """A message about the first character that would be an order to a terminal, if any is."""
    for char in "" if written.isprintable() else written:
        if not char.isprintable() and clean(f"<{char}>") == "<>":
            return f"holds a control character or escape code (U+{ord(char):04X}): remove it"
    return None


def identifier(value: object) -> str:
    written = str(whole(value)) if type(value) is int else text(value)
    if not (made := slug(written)):
        raise BadValueError(f"{quoted(written)} is no id: use words joined by hyphens")
    return made


def fact(value: object) -> str:
    """Like an id, but with any underscores kept, since conditions and effects keep them."""
    return "_".join(map(slug, text(value).split("_")))


def version(value: object) -> str:
    return str(value) if type(value) in (int, float) else text(value)


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and key_of(value) in _FLAGS:
        return _FLAGS[key_of(value)]
    raise BadValueError(f"should be true or false, not {kind_of(value)}")


def number(value: object) -> float:
    if isinstance(value, str) and _NUMBER.fullmatch(written := value.strip().replace("−", "-")):
        return float(written)
    if isinstance(value, bool):
        raise BadValueError(f"should be a number, such as {value:d}, not {str(value).lower()}")
    if not isinstance(value, int | float):
        raise BadValueError(f"should be a number, not {kind_of(value)}")
    if not abs(value) < _LARGEST:  # written so that it catches nan too
        raise BadValueError("should be a small number")
    return float(value)


def whole(value: object) -> int:
    if not (read := number(value)).is_integer():
        raise BadValueError(f"should be a whole number, not {read}")
    return int(read)


def dice(value: object) -> int:
    """`2`, `"2"` or `"2d10"`."""
    if not isinstance(value, str):
        return whole(value)
    if found := re.fullmatch(r"(\d{1,9})\s*(d\s*10s?)?", value.strip().lower()):
        return int(found[1])
    raise BadValueError(f'should be a number of d10s, such as 2 or "2d10", not {quoted(value)}')


def kind_of(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    kinds = {bool: "true or false", int: "a number", float: "a number", list: "a list"}
    return "a table" if isinstance(value, dict) else kinds.get(type(value), "a date or a time")


class Term:
    """A reader of one of the game's fixed words."""

    def __init__(self, kind: str, terms: Sequence[StrEnum]) -> None:
        self.kind, self.terms = kind, terms
        self.names = [term.replace("_", " ") for term in terms]
        self._spellings = {key_of(term): term for term in terms}

    @classmethod
    def of(cls, terms: type[StrEnum]) -> Self:
        return cls(re.sub(r"\B(?=[A-Z])", "_", terms.__name__).lower(), list(terms))

    def __call__(self, value: object) -> StrEnum:
        written = text(value)
        key = key_of(written.replace("/", " "))
        if found := self._spellings.get(_SYNONYMS.get(key, key)):
            return found
        raise BadValueError(unknown(self.kind, written, self.names))
