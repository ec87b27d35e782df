"""Checking the writing itself: its length, its slots, its conditions and a telling's parts."""

import re
from collections.abc import Collection, Iterator

from expedition.content import limits
from expedition.content.addresses import Address, Fault
from expedition.content.checking import conditions, slots, walk
from expedition.content.checking.names import Names
from expedition.content.checking.phrases import Phrases
from expedition.content.checking.references import ids_of, sheet_ids
from expedition.content.checking.settings import Passage, Setting, passages
from expedition.content.checking.sheets import name_faults
from expedition.content.facts import FALLEN_SLOT
from expedition.content.lines import (
    OR_ELSE,
    Line,
    parse_line,
    parse_telling,
    slots_in,
    wordings_of,
)
from expedition.content.model import Scenario
from expedition.content.problems import Severity, nearest, quoted, unknown
from expedition.content.terms import Taste, Theme

_MARKS = re.compile(r"[\[{}|]")
_PHRASE_NAME = re.compile(r"[^\s{}.|\[\]]+")
_TAG = re.compile(r"(\w+)\s*:")
_TELLING_PARTS = 4


def prose_faults(
    own: Scenario, filled: Scenario, lender: Scenario, phrases: Phrases
) -> Iterator[Fault]:
    ids = {"legend": ids_of(filled.legends), "theme": [*Theme], "other": sheet_ids(own, lender)}
    names = Names(filled)
    for passage in passages(own):
        yield from _passage(passage, phrases, ids, names)
        if passage.setting.optional and "[" in passage.text:
            line = parse_line(passage.text)
            for message in conditions.unknown_in_story(line, passage.setting, names):
                yield Fault(passage.at, message, absence=True)
    for name, wordings in own.phrases.items():
        yield from _phrase_name(("phrases", name), name)
        lines = map(parse_line, wordings)
        if wordings and all(line.asked() or FALLEN_SLOT in line.slots for line in lines):
            message = "may have nothing to say: add a wording with no conditions and no memory"
            yield Fault(("phrases", name), message)
    yield from _misspelt_phrases(own, filled, lender)
    for at, legend in walk.each(own.legends, "legends"):
        for name_at, name in walk.each(legend.names, *at, "names"):
            yield from name_faults(name_at, name)


def _passage(
    passage: Passage, phrases: Phrases, ids: conditions.Ids, names: Names
) -> Iterator[Fault]:
    at, text, setting = passage
    in_phrase = at[0] == "phrases"  # these may be empty, and the phrasebook has measured them
    as_written = setting.literal or "{" not in text
    length = len(text) if as_written else max(map(phrases.longest, wordings_of(text)))
    if length > limits.TELLING_LENGTH:
        if not in_phrase:
            yield Fault(at, f"is over the limit of {limits.TELLING_LENGTH:,} characters")
        return
    if OR_ELSE in text:
        yield from (Fault(at, message) for message in _wordings(passage))
    if setting.literal:
        yield from _literal(at, text, {*phrases.lines, *names.started} if "{" in text else ())
    elif _MARKS.search(text):
        yield from _line(passage, phrases, ids, names)
    if not setting.literal:
        for message in slots.mistyped_slots(text, phrases.lines):
            yield Fault(at, message, Severity.WARNING)
    if not in_phrase and not (text if setting.literal else parse_line(text).text):
        yield Fault(at, "is empty: write something, or remove it")
    if at[0] in ("lines", "voices") and at[-2] == "ready_boast" and not _has_theme(text):
        yield Fault(at, "a boast needs a theme: begin it with a condition such as [theme:water]")


def _wordings(passage: Passage) -> Iterator[str]:
    at, text, setting = passage
    wordings = wordings_of(parse_line(text).text)
    if setting.literal:
        yield f"is shown exactly as written, and has only one wording: remove {OR_ELSE}"
    elif setting.telling or at[0] == "phrases":
        yield f"can't have {OR_ELSE}: make each wording an entry of the list"
    elif not all(wordings):
        yield f"has nothing on one side of {OR_ELSE}: write another wording, or remove it"
    elif any(parse_line(wording).text != wording for wording in wordings[1:]):
        yield f"has conditions after {OR_ELSE}: those at the start hold for every wording"


def _literal(at: Address, text: str, known: Collection[str]) -> Iterator[Fault]:
    for slot in sorted(slots_in(text)):
        meant_as_slot = slot in slots.BUILT_IN or slot in known
        message = f"is shown exactly as written, and takes no slots: write out {{{slot}}}"
        yield Fault(at, message, Severity.ERROR if meant_as_slot else Severity.WARNING)


def _line(passage: Passage, phrases: Phrases, ids: conditions.Ids, names: Names) -> Iterator[Fault]:
    at, text, setting = passage
    line = parse_line(text)
    wording = _telling if setting.telling else slots.misplaced_slots
    for message in (*_conditions(text, line, setting), *wording(line.text, setting)):
        yield Fault(at, message)
    for message in slots.unknown_slots(line.text, phrases.lines, names):
        yield Fault(at, message, absence=True)
    for message in conditions.unknown_ids(line, ids):
        yield Fault(at, message, absence=True)
    if "|" in text and not setting.telling:
        message = (
            "its bars will be shown: only feats, complications and clinchers are written in parts"
        )
        yield Fault(at, message, Severity.WARNING)


def _conditions(text: str, line: Line, setting: Setting) -> Iterator[str]:
    if text.startswith("[") and line.text == text:
        yield "its conditions have no closing bracket: add the ]"
    if not (line.needs or line.forbids):
        return
    if not setting.optional:
        yield "is never passed over, so it can't begin with conditions in brackets: remove them"
        return
    if parse_line(line.text).text != line.text:
        yield "has two sets of brackets: put all its conditions in one, as in [tired, !dark]"
    yield from conditions.misplaced_conditions(line, setting)
    yield from conditions.contradictions(line, setting)


def _telling(text: str, setting: Setting) -> Iterator[str]:
    parts = [part.strip() for part in text.split("|")]
    if len(parts) > _TELLING_PARTS:
        yield "has too many bars: write opening | plain | taste: flourish | barb"
    if len(parts) > 1 and not parts[1]:
        yield "has no plain ending: write one after the first bar"
    tag = _TAG.match(parse_telling(text).flourish)
    if tag and nearest(tag[1], [*Taste], likeness=0.8):
        yield unknown("taste", tag[1], [*Taste])
    in_barb = setting._replace(slots=(*setting.slots, "other"))
    yield from slots.misplaced_slots("|".join(parts[:3]), setting)
    yield from slots.misplaced_slots("|".join(parts[3:]), in_barb)


def _phrase_name(at: Address, name: str) -> Iterator[Fault]:
    if name in slots.BUILT_IN:
        yield Fault(at, f"{{{name}}} is one of the game's own slots: choose another name")
    elif not _PHRASE_NAME.fullmatch(name):
        yield Fault(at, f"{quoted(name)} can't be a slot: use one word, or words joined by _")


def _misspelt_phrases(own: Scenario, filled: Scenario, lender: Scenario) -> Iterator[Fault]:
    """One meant to replace a built-in phrase, which would otherwise be printed in its place."""
    for lent in sorted(lender.phrases.keys() - filled.phrases.keys()):
        name = nearest(lent, own.phrases, likeness=0.8)
        if name and not any(name in slots_in(passage.text) for passage in passages(own)):
            message = f"is never used: did you mean the built-in phrase {quoted(lent)}?"
            yield Fault(("phrases", name), message, Severity.WARNING)


def _has_theme(text: str) -> bool:
    return any(fact.startswith("theme:") for fact in parse_line(text).needs)
