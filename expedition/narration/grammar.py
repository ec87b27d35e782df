"""Fitting names and phrases into sentences."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from expedition.content.facts import PRONOUN_SLOTS
from expedition.content.lines import SLOT
from expedition.content.terms import Pronouns

PRONOUNS = {
    pronouns: dict(zip(PRONOUN_SLOTS, forms.split(), strict=True))
    for pronouns, forms in {
        Pronouns.SHE: "she her her hers herself is was has does",
        Pronouns.HE: "he him his his himself is was has does",
        Pronouns.THEY: "they them their theirs themself are were have do",
    }.items()
}
_SENTENCE_START = re.compile(r"""(^|(?<!\.\.)[.!?]["']? +)["']?$""")
# Not after a title or an initial
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|St)\.)\s+(?=[A-Z])")
_DETERMINER = re.compile(
    r"(?:an?|the|some|my|his|her|their|our|one|two|three|no|that|those)\b", re.IGNORECASE
)
_YOUR = re.compile(r"\b(?:your|my)(self)?\b")
_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


class Filling(NamedTuple):
    text: str
    verbatim: bool = False  # a name or typed words, which keep their own capitals
    remembered: bool = False


def render(template: str, fill: Callable[[str], Filling], *, sentence: bool = True) -> str:
    """Fill the slots. What goes in is never read again, so typed braces stay as they are."""
    done, at = "", 0
    for found in SLOT.finditer(template):
        done += template[at : found.start()]
        at = found.end()
        if found[1] is None:
            done += found[0][0]
            continue
        text, verbatim, _ = fill(found[1].strip())
        starts = _SENTENCE_START.search(done[-6:] if done else "") and (sentence or done)
        done += capital(text) if starts and not verbatim else text
        if text.rstrip("\"'").endswith((".", "!", "?")) and template[at : at + 1] == ".":
            at += 1
    return done + template[at:]


@lru_cache(maxsize=8192)
def opening_slots(template: str) -> frozenset[str]:
    """The slots that begin a sentence."""
    return frozenset(
        found[1].strip()
        for found in SLOT.finditer(template)
        if found[1] and _SENTENCE_START.search(template[: found.start()][-6:])
    )


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def first_sentences(text: str, count: int) -> str:
    return " ".join(sentences(text)[:count])


def in_words(number: int) -> str:
    """As before a noun: "no tides", "nine tides", "40 tides"."""
    words = (
        "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty"
    )
    return dict(enumerate(words.split())).get(number, str(number))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    return f'"{text}"'


def as_phrase(text: str) -> str:
    """Words that were typed as a whole sentence can stand inside another only as a quotation."""
    if text.endswith((".", "!", "?")):
        return quoted(text)
    # "A pint of bitter" has its capital only from having been typed first. "The Savoy" has not.
    first, _, rest = text.partition(" ")
    if first.istitle() and rest[:1].islower() and _DETERMINER.fullmatch(first):
        return f"{first.lower()} {rest}"
    return text


def as_quirk(text: str) -> str:
    """A quirk stands where a noun must, and may have been typed as a habit or a whole clause."""
    phrase = as_phrase(text)
    if _DETERMINER.match(phrase) or not phrase:
        return phrase
    if phrase.split()[0].endswith("ing") and phrase[0].isalpha():
        return f"a habit of {phrase[0].lower()}{phrase[1:]}"
    return f"the trait minuted as {quoted(text)}"


def owned(way: str, their: str, themself: str) -> str:
    """A way may be written in either person, as in "by putting your back into it"."""
    return _YOUR.sub(lambda found: themself if found[1] else their, way)


def stopped(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def trailing_off(opening: str) -> str:
    """A set-up, as it stands before its endings. A whole sentence needs no dots."""
    return opening if opening.endswith((".", "!", "?")) else f"{opening.rstrip(',;:')}..."


def as_sentence(text: str) -> str:
    return capital(stopped(text))


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def dice(count: int) -> str:
    return f"{number(count)} {'die' if count == 1 else 'dice'}"


def faces(rolls: Sequence[int]) -> str:
    return " ".join(map(str, rolls))


def signed(change: int) -> str:
    return f"{change:+d}" if change else "0"


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def titled(title: str) -> str:
    """An author's title in mid-sentence: "The Captain's tin" is "the Captain's tin"."""
    first, _, rest = title.partition(" ")
    return f"{first.lower()} {rest}" if rest and _DETERMINER.fullmatch(first) else title
