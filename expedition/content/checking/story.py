"""What each thing, character, dilemma, thread, version and ending must have to be played."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from expedition.content.addresses import Address, Fault
from expedition.content.checking import story_walk, walk
from expedition.content.checking.entries import named
from expedition.content.checking.references import repeated
from expedition.content.effects import Verb, total
from expedition.content.model import Scenario
from expedition.content.problems import Severity
from expedition.content.story import Beat, Dilemma, Ending, Option, Thread, ThreadOutcome
from expedition.content.terms import Act, StageKind

MOST_OPTIONS = 4
_ACTS = list(Act)
_NEEDS_WHEN = 'needs a condition: add when = "..."'


def story_faults(scenario: Scenario) -> Iterator[Fault]:
    for at, thing in walk.each(scenario.things, "things"):
        yield from named(at, "name", thing.name, thing.id)
    for at, person in walk.each(scenario.cast, "cast"):
        yield from named(at, "name", person.name, person.id)
    for at, omen in walk.each(scenario.omens, "omens"):
        yield from named(at, "sign", omen.sign, omen.id)
        if not omen.strikes:
            yield Fault((*at, "strikes"), 'needs the trouble that it promises: add strikes = "..."')
    for at, dilemma in story_walk.dilemmas(scenario):
        yield from _dilemma(at, dilemma)
    for at, thread in story_walk.threads(scenario):
        yield from _thread(at, thread)
    for at, legend in walk.each(scenario.legends, "legends"):
        endings = list(walk.each(legend.endings, *at, "endings"))
        yield from _last_resort("ending", [each for each in endings if not each[1].failure])
        failures = [each for each in endings if each[1].failure]
        yield from _last_resort("ending for failure", failures, last_holds=True)
    yield from _versions(scenario)
    yield from _guarded_places(scenario)
    yield from repeated("character", walk.each(scenario.cast, "cast"))
    yield from repeated("omen", walk.each(scenario.omens, "omens"))
    yield from repeated("dilemma", story_walk.dilemmas(scenario))
    yield from repeated("thread", story_walk.threads(scenario))
    yield from repeated("ending", story_walk.endings(scenario))


def _dilemma(at: Address, dilemma: Dilemma) -> Iterator[Fault]:
    yield from named(at, "title", dilemma.title, dilemma.id)
    options = list(walk.each(dilemma.options, *at, "options"))
    for option_at, option in options:
        yield from named(option_at, "label", option.label, option.id)
    yield from repeated("option", options)
    always = [option for option in dilemma.options if not option.when]
    if len(always) < 2:
        yield Fault(at, "needs two options with no `when`: add a [[dilemma.option]] below it")
    elif all(map(_costs_acclaim, always)):
        yield Fault(at, "has no free option to be the default: let one with no `when` cost nothing")
    if len(options) > MOST_OPTIONS:
        yield Fault(at, f"has {len(options)} options: keep to {MOST_OPTIONS} at most")


def _costs_acclaim(option: Option) -> bool:
    try:
        return total(option.effects, Verb.ACCLAIM) < 0
    except ValueError:  # reported where it stands
        return False


def _thread(at: Address, thread: Thread) -> Iterator[Fault]:
    yield from named(at, "title", thread.title, thread.id)
    if not thread.beats:
        yield Fault(at, "has no beats: add a [[thread.beat]] below it")
    if not thread.outcomes:
        yield Fault(at, "has no way to end: add a [[thread.outcome]] with no `when`")
    yield from _last_resort("outcome", list(walk.each(thread.outcomes, *at, "outcomes")))
    yield from repeated("outcome", walk.each(thread.outcomes, *at, "outcomes"))
    beats = list(walk.each(thread.beats, *at, "beats"))
    for beat_at, beat in beats:
        yield from _beat(beat_at, beat)
    for (_, earlier), (beat_at, beat) in pairwise(beats):
        if _ACTS.index(beat.act) < _ACTS.index(earlier.act):
            message = (
                f"can never be reached: beats run in order, and {beat.act} is over before "
                f"{earlier.act}, the act of the beat above"
            )
            yield Fault((*beat_at, "act"), message)


def _beat(at: Address, beat: Beat) -> Iterator[Fault]:
    others = list(walk.each(beat.instead, *at, "instead"))
    for other_at, other in others:
        if not other.when:
            yield Fault((*other_at, "when"), _NEEDS_WHEN)
        if bool(other.hazard) != bool(beat.hazard):
            yield Fault(other_at, "a beat has a hazard in all its versions, or in none")
    for scene_at, scene in ((at, beat), *others):
        if scene.hazard and scene.dilemma:
            yield Fault(scene_at, "has both a hazard and a dilemma: give each a beat of its own")
    if beat.hazard and beat.act in (Act.CLIFFHANGER, Act.FINALE):
        message = f"the {beat.act} has its own hazards: move the beat, or write a version of it"
        yield Fault((*at, "hazard"), message)


def _last_resort(
    kind: str,
    entries: Sequence[tuple[Address, ThreadOutcome | Ending]],
    *,
    last_holds: bool = False,
) -> Iterator[Fault]:
    """The first that holds is told, so the last must always hold and no other may."""
    for at, entry in entries:
        if not entry.id:
            yield Fault((*at, "id"), 'needs an id: add id = "..."')
    unguarded = [index for index, (_, entry) in enumerate(entries) if not entry.when]
    if entries and not unguarded and not last_holds:
        message = f"leaves no way to end if it does not hold: add a last {kind} with no `when`"
        yield Fault((*entries[-1][0], "when"), message)
    elif unguarded and unguarded[0] < len(entries) - 1:
        message = f"can never be reached: the {kind} above it has no `when`, so move that one last"
        yield Fault(entries[unguarded[0] + 1][0], message, Severity.WARNING)


def _versions(scenario: Scenario) -> Iterator[Fault]:
    for piece_at, piece in walk.set_pieces(scenario):
        versions = list(walk.each(piece.versions, *piece_at, "versions"))
        yield from repeated("version", versions)
        for at, version in versions:
            if not version.id:
                yield Fault((*at, "id"), 'needs an id: add id = "..."')
            if not version.when:
                yield Fault((*at, "when"), _NEEDS_WHEN)
            if len(version.parts) > len(piece.parts):
                yield Fault(at, "has more parts than the set piece whose last parts they replace")


def _guarded_places(scenario: Scenario) -> Iterator[Fault]:
    for at, place in walk.each(scenario.places, "places"):
        if place.when and place.kind is not StageKind.LEG:
            yield Fault((*at, "when"), "only a leg can wait on the story: remove it")
