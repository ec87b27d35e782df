"""Addresses within a scenario, such as `("hazards", 3, "frame", 0)`, and how keys are spelt."""

import re
import unicodedata
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from expedition.content.problems import Severity, quoted

Address = tuple[str | int, ...]

# Files say `[[hazard]]` where the model says `hazards`. Either spelling of these will do.
_COUNTABLE = (
    *("hazard", "cliffhanger", "finale", "part", "legend", "place", "table", "row", "curio"),
    *("rival", "member", "descriptor", "voice", "theme", "effect", "thing", "dilemma", "option"),
    *("thread", "beat", "outcome", "omen", "version", "ending", "fate", "embellishment"),
    *("track", "rule", "term", "pact", "fact", "arrival"),
)
_SINGULARS = {f"{word}s": word for word in _COUNTABLE}
_MOST_KEYS = 50  # more than any entry has, so that naming a monstrous one stays quick


class Fault(NamedTuple):
    """A problem in a built scenario, not yet traced to a file."""

    at: Address
    message: str
    severity: Severity = Severity.ERROR
    absence: bool = False  # something was not found, and a file that can't be read may hold it
    also: Address = ()  # the other party to a clash


def warning(at: Address, message: str) -> Fault:
    return Fault(at, message, Severity.WARNING, absence=True)


def slug(text: str) -> str:
    """An id: lower-case words, in any script, joined by hyphens."""
    return re.sub(r"[\W_]+", "-", re.sub("['’]", "", _folded(text))).strip("-")


@lru_cache(maxsize=1024)
def key_of(written: str) -> str:
    """One spelling for a key or a term, whatever its case, spacing, width or number."""
    key = re.sub(r"[\s_-]+", "_", _folded(written).strip())
    return _SINGULARS.get(key, key)


def normal(address: Address) -> Address:
    return tuple(key_of(step) if isinstance(step, str) else step for step in address)


def describe(tree: object, address: Address) -> str:
    """An address in an author's terms, such as `hazard 'customs-barge', frame 1`."""
    words: list[str] = []
    for step in address:
        parent, tree = tree, _child(tree, step)
        if isinstance(step, str):
            words.append(step[:60])
        elif isinstance(parent, list | tuple) and isinstance(tree, dict):
            words[-1] = f"{key_of(words[-1])} {_name(tree) or step + 1}"
        elif isinstance(parent, list | tuple) and len(parent) > 1:
            words[-1] += f" {step + 1}"
    return ", ".join(words)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _child(tree: object, step: str | int) -> object:
    if isinstance(step, int):
        return tree[step] if isinstance(tree, list | tuple) and step < len(tree) else None
    if not isinstance(tree, dict):
        return None
    if step in tree:
        return tree[step]
    pairs = islice(tree.items(), _MOST_KEYS)
    return next((value for key, value in pairs if key_of(key) == key_of(step)), None)


def _name(entry: object) -> str:
    names = (_child(entry, key) for key in ("id", "title", "name", "label", "ability", "words"))
    return next((quoted(name) for name in names if name and isinstance(name, str)), "")
