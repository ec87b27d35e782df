"""Choosing a written line for a scene: one whose facts hold, unused, and as specific as can be."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from hashlib import blake2b
from itertools import chain, repeat
from typing import NamedTuple

from expedition.content.cues import CUES
from expedition.content.lines import IN_WORDS, OR_ELSE, Line, parse_line, slots_in, wordings_of
from expedition.content.model import Lines, Scenario
from expedition.narration.grammar import Filling, in_words, opening_slots, render
from expedition.narration.memory import Memory
from expedition.narration.scene import Scene

# What a line gains by standing in the speaker's own voice, or in the scenario's
OWN_VOICE, SCENARIO = 3, 2
# What it gains by a memory that has come back never, once, or more often
RECALL = (1.5, -1, -6)
# A typed phrase is never given a capital, so it looks wrong at the head of a sentence.
AWKWARD = -6
# How far the lot may lift one line over a slightly more specific one
SHUFFLE = 2.0


class Candidate(NamedTuple):
    line: Line
    key: str
    used: bool  # in this game
    stale: bool = False  # the game before used it
    brings_back: bool = False  # it is the first to recall something that was typed


@lru_cache(maxsize=8192)
def key_of(written: str) -> str:
    """Lines are remembered by a hash of their text, so that editing content harms no save."""
    return blake2b(written.encode(), digest_size=5).hexdigest()


class Phrasebook:
    def __init__(self, scenario: Scenario, lounge: Scenario, memory: Memory, seed: int) -> None:
        self.scenario, self.lounge, self.memory, self.seed = scenario, lounge, memory, seed
        self.phrases = lounge.phrases | scenario.phrases
        self._starts = scenario.starting_facts()
        self._last_sitting = max(memory.earlier.values(), default=None)

    def lot(self, about: str) -> float:
        """From 0 to 1, and the same until a line is used: offering words draws on nothing."""
        mark = f"{self.seed}/{self.memory.tick}/{about}".encode()
        return int.from_bytes(blake2b(mark, digest_size=4).digest()) / 2**32

    def lines(self, cue: str, scene: Scene) -> Iterator[tuple[str, int]]:
        return chain(
            zip(self.scenario.lines.get(cue, ()), repeat(SCENARIO)),
            zip(self.lounge.lines.get(cue, ()), repeat(0)),
            zip(self.own_lines(cue, scene), repeat(OWN_VOICE)),
        )

    def own_lines(self, cue: str, scene: Scene) -> Lines:
        """A rival's own. A scenario's voice for them replaces the lounge's, cue by cue."""
        if scene.who is None or scene.who.person or not CUES[cue].voiced:
            return ()
        voices = (book.voices.get(scene.who.id, {}) for book in (self.scenario, self.lounge))
        return next((voice[cue] for voice in voices if cue in voice), ())

    def best(self, cue: str, scene: Scene) -> Candidate | None:
        return next(iter(self.choices(cue, scene)), None)

    def choices(self, cue: str, scene: Scene) -> list[Candidate]:
        scene = scene.spoken() if CUES[cue].speaker == "member" else scene
        return self.ranked(self.lines(cue, scene), scene)

    def best_of(self, lines: Iterable[str], scene: Scene) -> Candidate | None:
        return next(iter(self.ranked(((written, 0) for written in lines), scene)), None)

    def unused(self, lines: Iterable[str], scene: Scene) -> Candidate | None:
        best = self.best_of(lines, scene)
        return None if best is None or best.used else best

    def in_character(self, cue: str, scene: Scene) -> Candidate | None:
        """A rival's own line while they have one left, however well another's would fit."""
        best = self.best(cue, scene)
        return self.unused(self.own_lines(cue, scene), scene) or best

    def ranked(self, lines: Iterable[tuple[str, int]], scene: Scene) -> list[Candidate]:
        """The lines that fit, best first. A dry pool ends with the most recently used."""
        memory, ranks = self.memory, []
        for written, bonus in lines:
            line = parse_line(written)
            if self.fits(line, scene):
                key = key_of(written)
                used, seen = memory.used.get(key, 0), memory.earlier.get(key, 0)
                merit, brings_back = self._merit(line, scene)
                merit += bonus + SHUFFLE * self.lot(key)
                rank = (used, not brings_back, seen, -merit)
                stale = seen == self._last_sitting and not brings_back
                ranks.append((rank, Candidate(line, key, used > 0, stale, brings_back)))
        return [choice for _, choice in sorted(ranks, key=lambda pair: pair[0])]

    def in_order(self, lines: Iterable[str], scene: Scene) -> Candidate | None:
        """The first line, as written, that fits and has not been used in this game."""
        for written in lines:
            line, key = parse_line(written), key_of(written)
            if key not in self.memory.used and self.fits(line, scene):
                return Candidate(line, key, used=False)
        return None

    def is_written(self, cue: str, words: str) -> bool:
        """Whether these are ready words, where an event does not say if they were typed."""
        books = (self.scenario.lines, self.lounge.lines, *self.lounge.voices.values())
        return any(parse_line(line).text == words for book in books for line in book.get(cue, ()))

    def was_seen(self, written: str) -> bool:
        return key_of(written) in self.memory.earlier

    @cached_property
    def common_words(self) -> frozenset[str]:
        """Words that the lounge somewhere writes in lower case, and that are therefore no names."""
        books = (self.lounge.lines, self.scenario.lines)
        text = " ".join(written for book in books for lines in book.values() for written in lines)
        return frozenset(word for word in text.split() if word.islower())

    def fits(self, line: Line, scene: Scene) -> bool:
        return line.holds(scene.holds) and all(self.can_fill(slot, scene) for slot in line.slots)

    def can_fill(self, slot: str, scene: Scene) -> bool:
        return bool(slot in self.phrases or scene.filling(slot) or self._number(slot, scene))

    def _number(self, slot: str, scene: Scene) -> Filling | None:
        fact = slot.removesuffix(IN_WORDS)
        if fact not in self._starts:
            return None
        value = scene.state.story.facts.get(fact, self._starts[fact])
        return Filling(str(value) if slot == fact else in_words(value))

    def _merit(self, line: Line, scene: Scene) -> tuple[float, bool]:
        """How specific a line is, and whether it first brings back something that was typed."""
        merit, brings_back = float(len(line.needs)), False
        for slot in line.slots:
            filling = scene.filling(slot)
            if filling is None or slot in ("who", "other"):
                continue
            awkward = (
                filling.verbatim and filling.text[:1].islower() and slot in opening_slots(line.text)
            )
            merit += AWKWARD * awkward
            if filling.remembered:
                times = self.memory.recalled.get(filling.text, 0)
                merit += RECALL[min(times, len(RECALL) - 1)]
                brings_back |= filling.verbatim and times == 0 and not awkward
        return merit, brings_back

    def write(self, template: str, scene: Scene, *, sentence: bool = True) -> str:
        def fill(slot: str) -> Filling:
            if slot not in self.phrases:
                return scene.filling(slot) or self._number(slot, scene) or Filling("somebody")
            return Filling(self.write(self._phrase(slot, scene), scene, sentence=False))

        return render(self._freshest(template), fill, sentence=sentence)

    def _phrase(self, name: str, scene: Scene) -> str:
        """A wording whose conditions hold comes before those that have none."""
        fitting = [line for line in map(parse_line, self.phrases[name]) if self.fits(line, scene)]
        pool = [line for line in fitting if line.needs or line.forbids] or fitting
        return pool[int(self.lot(name) * len(pool))].text if pool else ""

    def _freshest(self, template: str) -> str:
        """The wording that earlier games have gone longest without. It holds for a whole game."""
        if OR_ELSE not in template:
            return template
        memory = self.memory
        wording = min(wordings_of(template), key=lambda each: memory.earlier.get(key_of(each), 0))
        memory.used.setdefault(key_of(wording), memory.tick)
        return wording

    def recalls(self, template: str, scene: Scene) -> tuple[str, ...]:
        fillings = (scene.filling(slot) for slot in sorted(slots_in(template)))
        return tuple(filling.text for filling in fillings if filling and filling.remembered)

    def use(self, keys: Iterable[str], recalls: Iterable[str] = ()) -> None:
        memory = self.memory
        for key in keys:
            memory.tick += 1
            memory.used[key] = memory.tick
        for text in recalls:
            memory.recalled[text] = memory.recalled.get(text, 0) + 1

    def take(self, choice: Candidate, scene: Scene) -> str:
        text = self.write(choice.line.text, scene)
        self.use([choice.key], self.recalls(choice.line.text, scene))
        return text

    def say(self, cue: str, scene: Scene, *, optional: bool = False) -> str:
        """The best line for a cue. An optional one is left unsaid sooner than repeated so soon."""
        best = self.best(cue, scene)
        if best is None or (optional and (best.used or best.stale)):
            return ""
        return self.take(best, scene)

    def say_one_of(self, lines: Iterable[str], scene: Scene) -> str:
        best = self.best_of(lines, scene)
        return self.take(best, scene) if best else ""

    def say_in_character(self, cue: str, scene: Scene) -> str:
        best = self.in_character(cue, scene)
        return self.take(best, scene) if best else ""

    def passage(self, paragraphs: Iterable[str], scene: Scene) -> list[str]:
        """Every paragraph whose conditions hold, in order."""
        lines = map(parse_line, paragraphs)
        return [self.write(line.text, scene) for line in lines if self.fits(line, scene)]
