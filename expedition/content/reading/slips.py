"""Slips of typing that TOML would take in silence, and read as something else."""

import re

from expedition.content.addresses import key_of
from expedition.content.reading.positions import LONG_STRING, STRING

_HEADING = r"^(?P<open>[ \t]*\[\[?)(?P<keys>[\w. \t-]+)(?=\]\]?[ \t]*(?:#|$))"
_HEADINGS = re.compile(_HEADING, re.MULTILINE)
_HEADINGS_AND_TEXT = re.compile(rf"{_HEADING}|{LONG_STRING}|{STRING}|#.*", re.MULTILINE)
_DOUBLE = "“”„«»"
_BETWEEN_ITEMS = re.compile(rf"[{_DOUBLE}]\s*,\s*[{_DOUBLE}]|’\s*,\s*‘")
_BETWEEN_KEYS = re.compile(rf"[{_DOUBLE}’]\s*,\s*[\w-]+\s*=\s*[{_DOUBLE}‘\[]")


def with_like_headings(text: str) -> str:
    """Each heading spelt as it first was, since to TOML `[[Hazard]]` begins a second list."""
    spellings: dict[tuple[str, ...], str] = {}

    def respelt(keys: str) -> str:
        words = [word.strip() for word in keys.split(".")]
        path = tuple(map(key_of, words))
        return ".".join(spellings.setdefault(path[: n + 1], word) for n, word in enumerate(words))

    def mended(found: re.Match[str]) -> str:
        return found["open"] + respelt(found["keys"]) if found["keys"] else found[0]

    written = dict.fromkeys(found["keys"] for found in _HEADINGS.finditer(text))
    if all(respelt(keys) == keys for keys in written):
        return text
    spellings.clear()  # what looked like a heading may have been inside a piece of text
    return _HEADINGS_AND_TEXT.sub(mended, text)


def parted(item: str) -> list[str]:
    """The entries in one item of a list, where an editor has curled the quotes between them."""
    entries, start, seen, is_open = [], 0, 0, False
    for found in _BETWEEN_ITEMS.finditer(item):
        before = item[seen : found.start()]
        if found[0][0] == "’":
            is_open = is_open or "‘" in before
        elif sum(map(before.count, _DOUBLE)) % 2:
            is_open = not is_open
        if not is_open:  # or the mark closes some speech within the entry
            entries.append(item[start : found.start()])
            start = found.end()
        seen = found.end()
    return [*entries, item[start:]]


def swallows_a_key(value: str) -> bool:
    """As in `{ daring = "by force”, genius = “by guile" }`."""
    return bool(_BETWEEN_KEYS.search(value))
