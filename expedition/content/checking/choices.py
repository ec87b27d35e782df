"""Whether a dilemma is a real choice, and fits the screen."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from expedition.content.addresses import Address, Fault, warning
from expedition.content.checking import story_walk, walk
from expedition.content.checking.story import MOST_OPTIONS
from expedition.content.conditions import Ask, singly
from expedition.content.effects import StoryEffect, Verb, parse_effect, turns_aside
from expedition.content.model import Scenario
from expedition.content.story import Dilemma, Option
from expedition.content.terms import PutTo

LABEL_LENGTH = 36
# The count that an effect bears on, and whether it is welcome.
_COUNTS = {
    Verb.ACCLAIM: ("acclaim", 1),
    Verb.REGARD: ("regard", 1),
    Verb.FIND: ("finds", 1),
    Verb.SETBACK: ("peril", -1),
    Verb.GIVE: ("things", 1),
    Verb.TAKE: ("things", -1),
    Verb.EASIER: ("ease", 1),
    Verb.CANCEL: ("ease", 1),
    Verb.HARDER: ("ease", -1),
    Verb.BRING_ON: ("ease", -1),
    Verb.AFFLICT: ("health", -1),
    Verb.AFFLICT_PARTY: ("health", -1),
}


class _Worth(NamedTuple):
    counts: Counter[str]
    story: frozenset[StoryEffect | str]  # turns of the plot, which no check can rank


def choice_faults(scenario: Scenario) -> Iterator[Fault]:
    remembered = {
        (condition.id, condition.value)
        for _, when in story_walk.guards(scenario)
        for condition in singly(when)
        if condition.ask is Ask.CHOSE
    }
    for at, dilemma in story_walk.dilemmas(scenario):
        yield from _wording(at, dilemma)
        with suppress(ValueError):  # an effect that can't be read is reported where it stands
            yield from _best_option(at, dilemma, remembered)
            if dilemma.fork and not any(turns_aside(o.effects) for o in dilemma.options):
                yield warning((*at, "fork"), 'is no fork: give one option the effect "detour"')
        if dilemma.desire and dilemma.put_to is not PutTo.MEMBER:
            yield warning((*at, "desire"), 'a Desire is one member\'s: add put_to = "member"')


def _wording(at: Address, dilemma: Dilemma) -> Iterator[Fault]:
    for option_at, option in walk.each(dilemma.options, *at, "options"):
        for key, words in (("label", option.label), ("risk", option.risk), ("prize", option.prize)):
            if len(words) > LABEL_LENGTH:
                message = f"has {len(words)} characters, and a small screen shows {LABEL_LENGTH}"
                yield warning((*option_at, key), message)


def _best_option(
    at: Address, dilemma: Dilemma, remembered: set[tuple[str, str]]
) -> Iterator[Fault]:
    options = dilemma.options[:MOST_OPTIONS]
    worths = [_worth(each, (dilemma.id, each.id) in remembered) for each in options]
    for index, (option, worth) in enumerate(zip(options, worths, strict=True)):
        others = [other for other in worths if other is not worth]
        # One that has to be earned may fairly be the best.
        if others and not option.when and all(_beats(worth, other) for other in others):
            message = "is best on every count, so it is no choice: give it a price, or a sequel"
            yield warning((*at, "options", index), message)


def _worth(option: Option, remembered: bool) -> _Worth:
    counts: Counter[str] = Counter()
    story: set[StoryEffect | str] = {option.id} if remembered else set()
    for effect in map(parse_effect, option.effects):
        if effect.verb in _COUNTS:
            count, sign = _COUNTS[effect.verb]
            counts[count] += sign * (effect.number or 1)
        else:
            story.add(effect)
    return _Worth(counts, frozenset(story))


def _beats(one: _Worth, other: _Worth) -> bool:
    return one.story == other.story and one.counts > other.counts
