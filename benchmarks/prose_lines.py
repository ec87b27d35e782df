"""Every written line by itself: whether it renders cleanly, and whether play can ever reach it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from msgspec import structs

from expedition.content import facts, model
from expedition.content.checking import walk
from expedition.content.checking.settings import Passage, passages
from expedition.content.cues import CUES
from expedition.content.lines import OR_ELSE, Line, parse_line, parse_telling, wordings_of
from expedition.content.loading import lounge
from expedition.content.model import Scenario
from expedition.content.terms import Pronouns, StageKind
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.narration.grammar import Filling
from expedition.narration.memory import Memory
from expedition.narration.phrasebook import Phrasebook
from expedition.narration.scene import Scene

_NOUNS = [*facts.MEMORY_SLOTS, "drink", "quirk"]
_ROLES = ("who", "other")
# What play would supply. Each has its own article, as ready words do.
_STAND_INS = {
    **dict.fromkeys(("hazard", "words", "site", "prize", "place"), "the Thing"),
    **dict.fromkeys(facts.PAIR_SLOTS, "the Thing"),
    **{f"{role}.{noun}": "a thing" for role in _ROLES for noun in _NOUNS},
    **{f"{role}.{kind}": '"I said it."' for role in _ROLES for kind in ("line", "boast")},
    "names": "Ash and Birch",
    facts.FALLEN_SLOT: "Ash",
}
_FLAWS = {
    "an unfilled slot": re.compile(r"[{}]|\bUNFILLED\b"),
    "a doubled article": re.compile(r"\b(?:[Aa]n?|[Tt]he|my|his|their|our) (?:an?|[Tt]he)\b(?!-)"),
    "a verb that disagrees": re.compile(
        r"\b[Tt]hey (?:is|was|has|does)(?:n't)?\b"
        r"|(?<!if )(?<!wish )\b(?:[Hh]e|[Ss]he) (?:are|were)\b"
    ),
    "a sentence without its capital": re.compile(r"(?<!\.\.)[.] (?:they|s?he|the Thing|a thing)\b"),
}
# Found in the template, where the verb cannot change with the pronoun
_FIXED_VERB = re.compile(
    r"\{(?:who|other)\.they\} (?:is|was|has|does|are|were|have|do|\w+[^s\W]s)\b"
)


def written(scenario: Scenario) -> Iterator[Passage]:
    return (passage for passage in passages(scenario) if not passage.setting.literal)


def word_count(scenario: Scenario) -> int:
    texts = (parse_line(passage.text).text for passage in passages(scenario))
    return sum(len(text.replace("|", " ").replace(OR_ELSE, " ").split()) for text in texts)


def _readings(passage: Passage) -> list[str]:
    text = parse_line(passage.text).text
    if not passage.setting.telling:
        return wordings_of(text)
    telling = parse_telling(text)
    endings = filter(None, (telling.plain, telling.flourish, telling.barb))
    return [f"{telling.opening} {ending}".strip() for ending in endings]


class _StrictScene(Scene):
    def filling(self, slot: str) -> Filling | None:
        counted = slot.partition(".")[0] in self.scenario.starting_facts()
        return None if counted else super().filling(slot) or Filling("UNFILLED")


def flaws(scenario: Scenario) -> Iterator[str]:
    """What is wrong with any line, when both of its members have each set of pronouns."""
    slots = {slot: Filling(words) for slot, words in _STAND_INS.items()}
    book = Phrasebook(scenario, lounge(), Memory(), seed=0)
    readings = [reading for passage in written(scenario) for reading in _readings(passage)]
    yield from (f"a verb that disagrees: {text}" for text in readings if _FIXED_VERB.search(text))
    for pronouns in Pronouns:
        sheets = tuple(structs.replace(sheet, pronouns=pronouns) for sheet in lounge().rivals[:3])
        state = Game.new(scenario, Setup(seed=0, sheets=sheets)).state
        scene = _StrictScene(scenario, state, book.memory, *state.members[:2], slots=slots)
        for reading in readings:
            text = book.write(reading, scene)
            yield from (f"{flaw}: {text}" for flaw, sign in _FLAWS.items() if sign.search(text))


class Moment(NamedTuple):
    """One time that a cue was called."""

    rival: bool  # who is a rival, and so has a voice of their own
    holding: frozenset[str]  # facts, and the slots that could be filled


def _loosely(fact: str) -> str:
    """Which rival, legend or theme it happens to be is only the luck of the draw."""
    kind, _, name = fact.partition(":")
    return f"{kind}:*" if name not in ("", "None") else fact


def cued_lines(scenario: Scenario) -> Iterator[tuple[str, Line, bool]]:
    """Each line of a cue, and whether it stands in a rival's own voice."""
    for passage in written(scenario):
        if passage.at[0] in ("lines", "voices"):
            yield str(passage.at[-2]), parse_line(passage.text), passage.at[0] == "voices"


class Moments:
    """Every distinct state of affairs in which the narration has called each cue."""

    def __init__(self, scenarios: list[Scenario]) -> None:
        self.by_cue: defaultdict[str, set[Moment]] = defaultdict(set)
        self._slots: defaultdict[str, set[str]] = defaultdict(set)
        for scenario in scenarios:
            for cue, line, _ in cued_lines(scenario):
                self._slots[cue] |= line.slots

    @contextmanager
    def recording(self) -> Iterator[None]:
        # Every search for a cue's lines looks for a rival's own.
        lines = Phrasebook.own_lines

        def noted(book: Phrasebook, cue: str, scene: Scene) -> model.Lines:
            slots = self._slots[cue]
            filled = {f"{{{s}}}" for s in slots if s in book.phrases or scene.filling(s)}
            rival = scene.who is not None and not scene.who.person
            self.by_cue[cue].add(Moment(rival, frozenset(map(_loosely, scene.facts)) | filled))
            return lines(book, cue, scene)

        with patch.object(Phrasebook, "own_lines", noted):
            yield

    def unreached(self, scenario: Scenario, *, whole: bool) -> Iterator[str]:
        """Lines that want a fact or a slot which their cue and case never had.

        Or, if `whole`, lines whose wants were never all met at once.
        """
        for cue, line, voiced in cued_lines(scenario):
            case = line.needs & set(CUES[cue].cases)
            # What the story may come to is for `expedition check` and `report` to say.
            needs = case | set(filter(facts.is_of_the_scene, line.needs))
            wants = {*map(_loosely, needs), *(f"{{{slot}}}" for slot in line.slots)}
            moments = [
                holding
                for rival, holding in self.by_cue[cue]
                if case <= holding and line.forbids.isdisjoint(holding) and rival >= voiced
            ]
            groups = [wants] if whole else [set(), *({want} for want in wants)]
            if not all(any(group <= holding for holding in moments) for group in groups):
                yield f"{cue}: {sorted(line.needs)} {line.text}"


def misplaced(scenario: Scenario) -> Iterator[str]:
    """A hazard's own lines that ask for darkness, or a part of the journey, that it never has."""
    legs = {place.id for place in scenario.places if place.kind is StageKind.LEG}
    outside = {model.ROUTE, model.ENCOUNTER, *legs}
    for at, hazard in walk.hazards(scenario):
        in_set_piece = at[0] != "hazards"
        possible = {
            "dark": hazard.dark,
            "site": in_set_piece or not outside.issuperset(hazard.where),
            "route": not in_set_piece and not {model.ANYWHERE, *outside}.isdisjoint(hazard.where),
            "finale": at[0] == "finales",
        }
        feats = (feat for feats in hazard.feats.values() for feat in feats)
        for text in (*feats, *hazard.complications, *hazard.lacked):
            if not all(possible.get(fact, True) for fact in parse_line(text).needs):
                yield f"{hazard.id}: {text}"
