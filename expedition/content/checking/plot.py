"""Whether a plot hangs together: every fact set and read, and every part within reach."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from expedition.content import facts
from expedition.content.addresses import Address, Fault, warning
from expedition.content.checking import story_walk, walk
from expedition.content.checking.conditions import required_conditions, story_conditions
from expedition.content.checking.names import Names, never_set
from expedition.content.checking.reach import Reach, When
from expedition.content.checking.settings import passages
from expedition.content.conditions import PARTY_WORDS, Ask, parse_when, singly
from expedition.content.effects import Verb
from expedition.content.lines import parse_line, slots_in
from expedition.content.model import THREAD, Scenario
from expedition.content.problems import quoted
from expedition.content.story import Beat, Thread

NEWER_WORDS = ("failing", "failed")  # either could be a fact before format 3
LINE_WORDS = {*facts.SCENE_FACTS, *facts.WHO_FACTS, *facts.OTHER_FACTS, *PARTY_WORDS} - {
    *NEWER_WORDS
}
_FIRST_THAT_HOLDS = ("instead", "outcomes", "endings", "versions")
_MOST_COMPARED = 20  # conditions or alternatives, since each is set against every other


def plot_faults(own: Scenario, filled: Scenario) -> Iterator[Fault]:
    names, reach = Names(filled), Reach(filled)
    guards = list(story_walk.guards(own))
    yield from _facts_never_set(guards, names)
    yield from _facts_never_read(own, guards)
    for at, when in (*guards, *_brackets(own)):
        known = not any(any(names.unknown_in_condition(condition)) for condition in when)
        if known and (why := reach.obstacle(when[:_MOST_COMPARED])):
            yield warning(at, f"can never be reached: {why}")
    yield from _left_out(own, reach)
    for alternatives in _alternatives(own):
        yield from _overshadowed(alternatives, reach)
    putters = Counter(id for thread in own.threads for id in _put_by(thread.beats))
    private = {
        each.id for each in own.dilemmas if each.where == (THREAD,) and putters[each.id] == 1
    }
    for at, thread in story_walk.threads(own):
        yield from _asked_too_soon(at, thread, private & _put_by(thread.beats))
    yield from _only_one(own)


def _brackets(scenario: Scenario) -> Iterator[tuple[Address, When]]:
    for at, text, setting in passages(scenario):
        if setting.optional and text.startswith("["):
            yield at, tuple(required_conditions(parse_line(text), setting))


def _facts_never_set(guards: Iterable[tuple[Address, When]], names: Names) -> Iterator[Fault]:
    for at, when in guards:
        for fact in (each.id for each in singly(when) if each.ask is Ask.FACT):
            if fact in LINE_WORDS:
                yield Fault(at, f"{quoted(fact)} can be asked only in front of a line or paragraph")
            elif fact not in names.facts:
                yield Fault(at, never_set(fact, names), absence=True)


def _facts_never_read(own: Scenario, guards: Iterable[tuple[Address, When]]) -> Iterator[Fault]:
    asked = [each for _, when in guards for each in singly(when)]
    read = {*NEWER_WORDS, *(track.id for track in own.tracks)}
    for _, text, setting in passages(own):
        if text.startswith("["):
            asked += story_conditions(parse_line(text), setting)
        if own.facts:
            read |= {slot.partition(".")[0] for slot in slots_in(text)} & own.facts.keys()
    read |= {each.id for each in asked if each.ask is Ask.FACT}
    mend = "ask about it in a `when` or in brackets, or remove it"
    for fact in own.facts:
        if fact not in read:
            read.add(fact)
            yield warning(("facts", fact), f"the fact {quoted(fact)} is never read: {mend}")
    for at, effect in story_walk.effects(own):
        if effect.verb not in (Verb.ADD, Verb.SET):
            continue
        if effect.id in LINE_WORDS:
            yield Fault(at, f"{quoted(effect.id)} is the game's own word: give the fact another")
        elif effect.id not in read:
            read.add(effect.id)
            yield warning(at, f"the fact {quoted(effect.id)} is never read: {mend}")


def _left_out(own: Scenario, reach: Reach) -> Iterator[Fault]:
    for field, reached, mend in (
        ("hazards", reach.hazards, 'name it in a beat, or add the effect "bring on {}"'),
        ("dilemmas", reach.dilemmas, 'give a beat dilemma = "{}"'),
        ("places", reach.places, 'add the effect "detour {}"'),
        ("things", reach.things, 'add start = true, or the effect "give {}"'),
        ("cast", reach.cast, 'give a beat, hazard or dilemma cast = ["{}"]'),
    ):
        for at, entry in walk.each(getattr(own, field), field):
            if entry.id and entry.id not in reached:
                yield warning(at, f"can never be reached: {mend.format(entry.id)}")


def _alternatives(own: Scenario) -> Iterator[list[tuple[Address, str]]]:
    """Each list of which the first that holds is told."""
    groups: dict[Address, list[tuple[Address, str]]] = {}
    failures = {at for at, ending in story_walk.endings(own) if ending.failure}
    for at, written in story_walk.written_whens(own):
        if at[-3] in _FIRST_THAT_HOLDS:
            groups.setdefault((*at[:-2], at[:-1] in failures), []).append((at, written))
    yield from groups.values()


def _overshadowed(alternatives: list[tuple[Address, str]], reach: Reach) -> Iterator[Fault]:
    earlier: list[tuple[str, When]] = []
    for at, written in alternatives[:_MOST_COMPARED]:
        with suppress(ValueError):
            when = parse_when(written)[:_MOST_COMPARED]
            wider = (text for text, wide in earlier if reach.implies(when, wide))
            if not reach.obstacle(when) and (first := next(wider, None)):
                why = f"whenever it holds, so does {quoted(first)} above it"
                yield warning(at, f"can never be reached: {why}, so move this one up")
            earlier.append((written, when))


def _put_by(beats: Iterable[Beat]) -> set[str]:
    return {scene.dilemma for beat in beats for scene in (beat, *beat.instead)}


def _asked_too_soon(at: Address, thread: Thread, to_come: set[str]) -> Iterator[Fault]:
    """A beat can't turn on a choice that only it, or a later beat, puts."""
    for beat_at, beat in walk.each(thread.beats, *at, "beats"):
        for other_at, instead in walk.each(beat.instead, *beat_at, "instead"):
            with suppress(ValueError):
                for each in parse_when(instead.when):
                    if each.ask is Ask.CHOSE and not each.negated and each.id in to_come:
                        why = f"{quoted(each.id)} has not been put yet"
                        yield warning((*other_at, "when"), f"can never be reached: {why}")
        to_come -= _put_by([beat])


def _only_one(own: Scenario) -> Iterator[Fault]:
    for key in ("plot", "demo"):
        marked = [(at, each) for at, each in story_walk.threads(own) if getattr(each, key)]
        legends: set[str | None] = set()
        for at, thread in marked:
            if legends & {None, thread.legend} or (legends and thread.legend is None):
                yield warning((*at, key), f"another thread has {key} = true: keep it on one")
            legends.add(thread.legend)
