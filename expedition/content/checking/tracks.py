"""What tracks, rules and facts must have, and the names that they may not take."""

import re
from collections.abc import Collection, Iterator

from expedition.content.addresses import Address, Fault, warning
from expedition.content.checking import slots, story_walk, walk
from expedition.content.checking.entries import named
from expedition.content.checking.plot import LINE_WORDS, NEWER_WORDS
from expedition.content.checking.references import repeated
from expedition.content.conditions import NAME
from expedition.content.effects import Verb
from expedition.content.lines import slots_in
from expedition.content.model import Scenario
from expedition.content.problems import Severity, quoted
from expedition.content.story import MOST_WORTH, RULE_NUMBERS, Rule, Term, Track
from expedition.content.terms import Step

_TRACK_NAME_LENGTH = 24
_RESERVED = {*LINE_WORDS, *slots.BUILT_IN, Verb.ACCLAIM, Verb.REGARD, Verb.FIND}


def track_faults(scenario: Scenario) -> Iterator[Fault]:
    changed = {id for _, id in _changed(scenario)}
    for at, track in walk.each(scenario.tracks, "tracks"):
        yield from _track(at, track, changed)
        if track.id in scenario.facts:
            yield Fault(("facts", track.id), "is a track, which has its own start: remove it here")
    yield from repeated("track", walk.each(scenario.tracks, "tracks"))
    names: set[str] = set()
    for at, rule in (*walk.each(scenario.rules, "rules"), *walk.each(scenario.terms, "terms")):
        yield from _rule(at, rule)
        if rule.name in names:
            yield Fault((*at, "name"), "another rule has that name: give each its own")
        names.add(rule.name)
    for at, term in walk.each(scenario.terms, "terms"):
        yield from _term(at, term)
    yield from repeated("term", walk.each(scenario.terms, "terms"))
    yield from _failures(scenario)


def _track(at: Address, track: Track, changed: set[str]) -> Iterator[Fault]:
    yield from named(at, "name", track.name, track.id)
    if len(track.name) > _TRACK_NAME_LENGTH:
        yield warning(
            (*at, "name"), f"is always on the screen: keep to {_TRACK_NAME_LENGTH} characters"
        )
    if track.start == track.limit:
        yield Fault((*at, "limit"), "starts at its limit: give it a start and a limit that differ")
        return
    if not any(track.moves.values()) and track.id not in changed:
        yield warning(at, "never moves: add moves = { stage = -1 }, or an effect that changes it")
    losing = 1 if track.limit > track.start else -1
    for step, way, purpose in ((Step.DRAW, losing, "cost"), (Step.WORK, -losing, "win back")):
        if track.moves.get(step, 0) * way < 0:
            mend = f"write {step} = {-track.moves[step]}"
            yield Fault((*at, "moves", step), f"should {purpose} a step: {mend}")
    for step in track.lines:
        if not track.moves.get(step):
            yield warning((*at, "lines", step), f"can never be reached: add {step} to its moves")


def _rule(at: Address, rule: Rule) -> Iterator[Fault]:
    yield from named(at, "name", rule.name, rule.name)
    if not rule.says:
        yield Fault((*at, "says"), 'needs to tell the player what it does: add says = "..."')
    if not any([*(getattr(rule, number) for number in RULE_NUMBERS), *rule.pays.values()]):
        yield warning(at, f"changes nothing: give it one of {', '.join(RULE_NUMBERS)}, pays")


def _term(at: Address, term: Term) -> Iterator[Fault]:
    if not term.patron:
        yield Fault((*at, "patron"), 'needs somebody to insist on it: add patron = "..."')
    for key in ("won", "lost"):
        if strange := set(slots_in(getattr(term, key))) - {"member", "winner"}:
            yield Fault((*at, key), f"has {{{min(strange)}}}: use {{member}} or {{winner}}")
    if not 1 <= term.worth <= MOST_WORTH:
        yield Fault((*at, "worth"), f"should be from 1, for an easy term, to {MOST_WORTH}")


def _failures(scenario: Scenario) -> Iterator[Fault]:
    verbs = {effect.verb for _, effect in story_walk.effects(scenario)}
    if scenario.tracks or Verb.TURN_BACK in verbs:
        for at, legend in walk.each(scenario.legends, "legends"):
            if not any(ending.failure for ending in legend.endings):
                mend = "add a [[legend.ending]] with failure = true"
                yield warning(
                    at, f"the expedition can't fail when {quoted(legend.id)} is the legend: {mend}"
                )
        return
    for at, ending in story_walk.endings(scenario):
        if ending.failure:
            mend = 'add a [[track]] as the peril, or the effect "turn back"'
            yield warning((*at, "failure"), f"can never be reached: {mend}")


def fact_name_faults(
    own: Scenario, phrases: Collection[str], lent: Collection[str], format: int
) -> Iterator[Fault]:
    """A slot must have one meaning. Before format 3 a fact was no slot, so it could share."""
    started: list[tuple[Address, str]] = [(("facts", name), name) for name in own.facts]
    started += [((*at, "id"), each.id) for at, each in walk.each(own.tracks, "tracks") if each.id]
    for at, name in started:
        if not re.fullmatch(NAME, name):
            yield Fault(
                at, f"{quoted(name)} can't be a fact: use one word that begins with a letter"
            )
        elif name in _RESERVED:
            yield Fault(at, f"{quoted(name)} is the game's own word: give the fact another")
    for name, at in {name: at for at, name in reversed([*started, *_changed(own)])}.items():
        if name in NEWER_WORDS and format >= 3:
            yield Fault(at, f"{quoted(name)} is the game's own word: give the fact another")
        elif name in phrases and (format >= 3 or name not in lent):
            message = (
                f"{quoted(name)} is both a fact and a phrase, so {{{name}}} would never print the "
                f"fact's number: rename the fact{'' if name in lent else ', or remove the phrase'}"
            )
            severity = Severity.ERROR if format >= 3 else Severity.WARNING
            yield Fault(at if name in lent else ("phrases", name), message, severity)


def _changed(scenario: Scenario) -> Iterator[tuple[Address, str]]:
    effects = story_walk.effects(scenario)
    return ((at, each.id) for at, each in effects if each.verb in (Verb.ADD, Verb.SET))
