"""What is true at one moment of the story, and what each slot would be filled with."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from expedition.content.conditions import Condition, parse_condition
from expedition.content.cues import CUES
from expedition.content.facts import FALLEN_SLOT, PAIR_SLOTS, is_of_the_scene
from expedition.content.model import Legend, Scenario
from expedition.content.terms import KIT, EntryKind, StageKind, Theme
from expedition.engine.member import Member
from expedition.engine.phases import Phase
from expedition.engine.rules import judging, site
from expedition.engine.state import Entry, State
from expedition.engine.terms import Source, Supply
from expedition.narration.grammar import PRONOUNS, Filling, as_phrase, as_quirk, quoted
from expedition.narration.memory import SLIGHTS, Memory, was_typed

_PAIR_DEEDS = {
    "rescue": ("rescue",),
    "theft": ("theft",),
    "slight": SLIGHTS,
}
_OWN_DEEDS = {"triumph": ("triumph",), "failure": ("failure", "timeout")}
_SOURCES = {
    "drink": Source.DRINK,
    "quirk": Source.QUIRK,
    "desire": Source.DESIRE,
    "adventure": Source.FLASHBACK,
    "lack": Source.INTERRUPTION,
    "detail": Source.DETAIL,
    "line": Source.TELLING,
}
_BETWEEN_AREAS = (Phase.NEXT_HAZARD, Phase.BOAST, Phase.CLAIM, Phase.STAGE_END, Phase.NEXT_STAGE)
# A longer line of the player's would swamp the sentence that quotes it.
LONGEST_QUOTATION = 240


class Scene:
    def __init__(
        self,
        scenario: Scenario,
        state: State,
        memory: Memory,
        who: Member | None = None,
        other: Member | None = None,
        *,
        case: str = "",
        theme: Theme | None = None,
        slots: dict[str, Filling] | None = None,
    ) -> None:
        self.scenario, self.state, self.memory = scenario, state, memory
        self.who, self.other, self.case = who, other, case
        self.theme = theme or (state.tale.hazard.themes[0] if state.tale else None)
        self._given = slots or {}
        self._slots: dict[str, Filling | None] = {}
        self._speaker: int | None = None

    def spoken(self) -> "Scene":
        """The scene, for a line that `who` says. Any other is taken to be the Chair's."""
        self._speaker = None if self.who is None else self.who.seat
        return self

    @cached_property
    def facts(self) -> frozenset[str]:
        given = {self.case, f"theme:{self.theme}", f"legend:{self.state.legend}"}
        if self.other is not None:
            given.add(f"other:{self.other.id}")
        if self.who is not None:
            desire = self.state.setup.sheets[self.who.seat].desire.lower()
            given.update(f"desire:{word}" for word in re.findall(r"\w+", desire))
        return frozenset(given | {fact for fact, holds in self._facts() if holds})

    def holds(self, condition: str) -> bool:
        if condition in self.facts:
            return True
        asked = _of_the_story(condition, self.case)
        seat = None if self.who is None else self.who.seat
        return asked is not None and judging.holds(self.state, asked, seat)

    def _facts(self) -> Iterator[tuple[str, bool]]:
        state, who, other = self.state, self.who, self.other
        away = state.at >= 0 and not self.memory.home
        kind = state.stages[state.at].kind if away else None
        yield "route", kind is StageKind.LEG
        yield "site", kind not in (None, StageKind.LEG)
        yield "finale", kind is StageKind.FINALE
        yield "dark", away and _in_an_area(state) and Supply.LAMP in site.lacking(state)
        yield "bereaved", not all(member.alive for member in state.members)
        if who is not None:
            company = [m for m in state.members if m is not who and m.alive and m.is_with(who)]
            yield "tired", away and who.weary
            yield "soaked", who.soaked
            yield "alone", away and who.alive and not company
            yield "sick", bool(who.sickness)
            yield "dead", not who.alive
            yield "lost_kit", any(who.pools[pool] < who.full_uses[pool] for pool in KIT)
            yield from self._standing(who, "")
        if other is not None:
            yield "other_dead", not other.alive
            yield from self._standing(other, "other_")
        if who is not None and other is not None:
            yield "other_absent", other.alive and not other.is_with(who)
            yield "likes", who.regard[other.seat] > 0
            yield "dislikes", who.regard[other.seat] < 0

    def _standing(self, member: Member, prefix: str) -> Iterator[tuple[str, bool]]:
        rest = [other.acclaim for other in self.state.members if other is not member]
        yield f"{prefix}leading", member.acclaim > max(rest)
        yield f"{prefix}trailing", member.acclaim < min(rest)

    def filling(self, slot: str) -> Filling | None:
        """None if there is nothing to fill it with, in which case no line that has it is used."""
        if slot not in self._slots:
            found = self._given.get(slot) or self._find(slot)
            self._slots[slot] = found and self._in_this_mouth(found)
        return self._slots[slot]

    def _in_this_mouth(self, filling: Filling) -> Filling:
        """Anybody but its owner has to quote "my lucky spanner"."""
        if not (filling.verbatim and filling.text.lower().startswith(("my ", "our "))):
            return filling
        own = (entry for entry in self.state.minutes if entry.author == self._speaker)
        if any(as_phrase(entry.words) == filling.text for entry in own):
            return filling
        return filling._replace(text=quoted(filling.text))

    def _find(self, slot: str) -> Filling | None:
        role, _, attribute = slot.partition(".")
        if role in ("who", "other"):
            member = self.who if role == "who" else self.other
            return None if member is None else self._attribute(member, attribute)
        if slot in PAIR_SLOTS and self.who and self.other:
            return self._deed(self.other, _PAIR_DEEDS[slot], self.who.seat)
        if slot == FALLEN_SLOT:
            deaths = (deed.seat for deed in self.memory.deeds if deed.kind == "death")
            fallen = (self.state.members[seat] for seat in deaths)
            dead = [member for member in fallen if member not in (self.who, self.other)]
            return Filling(dead[-1].short, True, True) if dead else None
        return self._setting(slot)

    def _setting(self, slot: str) -> Filling | None:
        state = self.state
        if slot == "site":
            return named(state, state.site or "the site")
        if slot == "prize":
            return Filling(legend_of(self.scenario, state).prize)
        if slot == "place":
            return Filling(state.stages[state.at].name if state.at >= 0 else "the lounge")
        if slot == "hazard" and state.tale:
            return named(state, state.tale.hazard.title)
        return None

    def _attribute(self, member: Member, attribute: str) -> Filling | None:
        pools = {"descriptor": member.highest_stat} | {pool.value: pool for pool in KIT}
        if attribute in ("", "name"):
            return Filling(member.name if attribute else member.short, True)
        if attribute in PRONOUNS[member.pronouns]:
            return Filling(PRONOUNS[member.pronouns][attribute])
        if attribute in pools:
            return Filling(quoted(member.descriptors[pools[attribute]].words), remembered=True)
        if attribute in _OWN_DEEDS:
            return self._deed(member, _OWN_DEEDS[attribute])
        if attribute == "want":
            return Filling(self.state.setup.sheets[member.seat].desire or "a private ambition")
        if attribute == "curio":
            return Filling(member.curios[-1].name, remembered=True) if member.curios else None
        return self._entry(member, attribute)

    def _deed(self, doer: Member, kinds: tuple[str, ...], to: int | None = None) -> Filling | None:
        deed, tale = self.memory.latest(doer.seat, kinds, to), self.state.tale
        # What happened in the tale being told is not yet a memory.
        in_hand = tale.hazard.title if tale and tale.outcome is None else None
        if deed is None or not deed.heard or deed.title == in_hand:
            return None
        return named(self.state, deed.title)._replace(remembered=True)

    def _entry(self, member: Member, attribute: str) -> Filling | None:
        """The member's own words before ready ones, then the least recalled, then the latest."""
        things = self.state.story.things.values()
        parted_with = {thing.name for thing in things if thing.holder != member.seat}
        entries = [
            entry
            for entry in reversed(self.state.minutes[self._recall_from(attribute) :])
            if (entry.author if entry.about is None else entry.about) == member.seat
            and _answers_to(entry, attribute)
            and entry.words not in parted_with
            and 0 < len(entry.words) <= LONGEST_QUOTATION
        ]
        if not entries:
            return Filling("some drink") if attribute == "drink" else None
        recalled = self.memory.recalled
        entry = min(entries, key=lambda e: (not e.typed, recalled.get(_as_quoted(e), 0)))
        return Filling(_as_quoted(entry), entry.typed, True)

    def _recall_from(self, attribute: str) -> int:
        """A telling is quoted only while the table still has its hazard in mind."""
        if attribute != "line" or self.memory.home:
            return 0
        in_a_tale = self.state.tale is not None and self.state.tale.outcome is None
        return self.memory.tale_entries if in_a_tale else self.memory.stage_entries


@lru_cache(maxsize=4096)
def _of_the_story(condition: str, case: str) -> Condition | None:
    """None for what only the scene can answer. A cue's case wins over a fact of the same name."""
    another_case = any(case in cue.cases and condition in cue.cases for cue in CUES.values())
    if another_case or is_of_the_scene(condition):
        return None
    try:
        return parse_condition(condition)
    except ValueError:
        return None


def _in_an_area(state: State) -> bool:
    """The engine keeps the last area until the next is entered, but the party has left it."""
    return not state.camped and state.phase not in _BETWEEN_AREAS


def _answers_to(entry: Entry, attribute: str) -> bool:
    if attribute in ("detail", "line") and not entry.typed:
        return False  # a ready detail is seldom heard, and a ready line needs its hazard
    if attribute in _SOURCES:
        return entry.source is _SOURCES[attribute]
    return entry.source is Source.ANSWER and entry.kind == attribute


def _as_quoted(entry: Entry) -> str:
    if entry.source is Source.QUIRK and entry.typed:
        return as_quirk(entry.words)
    said = entry.kind in (EntryKind.LINE, EntryKind.BOAST)
    return quoted(entry.words) if said else as_phrase(entry.words)


def named(state: State, words: str) -> Filling:
    """Only typed words can be a sentence. A title such as "Man Overboard!" is nobody's speech."""
    typed = was_typed(state, words)
    return Filling(as_phrase(words) if typed else words, typed)


def legend_of(scenario: Scenario, state: State) -> Legend:
    """The true legend, or until research has settled it, the first."""
    return next((each for each in scenario.legends if each.id == state.legend), scenario.legends[0])
