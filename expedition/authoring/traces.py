"""The parts of a scenario, as keys, and which of them a game came to."""

from collections.abc import Iterable, Iterator

from expedition.authoring.playthrough import Playthrough
from expedition.content.model import ELECTION, Scenario
from expedition.engine import events as e
from expedition.engine.terms import Upshot

Key = tuple[str, ...]  # a kind of part, and then the ids that name one


def beat_key(thread: str, number: int, instead: int | None) -> Key:
    key = ("beat", thread, str(number))
    return key if instead is None else (*key, f"instead {instead + 1}")


def parts_written(scenario: Scenario) -> Iterator[Key]:
    """All that a first game under the house rules might come to."""
    for thread in scenario.threads:
        for number, beat in enumerate(thread.beats, 1):
            versions = (None, *range(len(beat.instead)))
            yield from (beat_key(thread.id, number, version) for version in versions)
        yield from (("outcome", thread.id, outcome.id) for outcome in thread.outcomes)
    for dilemma in scenario.dilemmas:
        yield from (("option", dilemma.id, option.id) for option in dilemma.options)
    yield from (("ending", end.id) for legend in scenario.legends for end in legend.endings)
    yield from (("rule", rule.name) for rule in scenario.rules)
    for piece in scenario.cliffhangers + scenario.finales:
        yield from (("version", piece.id, version.id) for version in piece.versions)
    for person in scenario.cast:
        yield ("character", person.id)
        yield from (("fate", person.id, fate) for fate in person.fates)
    yield from (("place", place.id) for place in scenario.places)
    yield from (("thing", thing.id) for thing in scenario.things if not thing.start)
    for hazard in scenario.every_hazard():
        if hazard.where != (ELECTION,) and not hazard.spare:
            yield ("hazard", hazard.id)
            yield from ((key, hazard.id) for key in ("gain", "cost") if getattr(hazard, key))


def parts_reached(game: Playthrough) -> set[Key]:
    reached = {key for event in game.events for key in _keys(event)}
    reached |= {("version", stage.id, stage.version) for stage in game.state.stages}
    changes = (event for event in game.events if isinstance(event, e.RuleChanged))
    reached |= {("rule", game.campaign.scenario.rules[each.rule].name) for each in changes}
    return reached | {("legend", game.state.legend)}


def branches(events: Iterable[e.Event]) -> dict[str, list[Key]]:
    """Each thread's way through a game: its beats, the options taken in them, and its outcome."""
    paths: dict[str, list[Key]] = {}
    telling: list[Key] | None = None
    for event in events:
        if isinstance(event, e.BeatOpened):
            telling = paths.setdefault(event.thread, [])
            telling.append(beat_key(event.thread, event.number, event.instead))
        elif isinstance(event, e.DilemmaSettled) and telling is not None:
            telling.append((*telling[-1][:3], "option", event.dilemma, event.option))
        elif isinstance(event, e.BeatTold):
            paths[event.thread] += _keys(event)
            telling = None
    return paths


def _keys(event: e.Event) -> list[Key]:
    match event:
        case e.BeatOpened(thread, number, instead):
            return [("thread", thread), beat_key(thread, number, instead)]
        case e.BeatTold(thread, outcome=str(outcome)):
            return [("outcome", thread, outcome)]
        case e.DilemmaSettled(dilemma, option=option):
            return [("dilemma", dilemma), ("option", dilemma, option)]
        case e.EndingReached(ending):
            return [("ending", ending)]
        case e.CastMet(character):
            return [("character", character)]
        case e.CastChanged(character, fate=fate):
            return [("fate", character, fate)]
        case e.StageOpened(id=id):
            return [("place", id)]
        case e.ThingMoved(thing):
            return [("thing", thing)]
        case e.HazardEnded(hazard, changed=False):
            return [("hazard", hazard)]
        case e.HazardEnded(hazard, upshot=upshot):
            return [("hazard", hazard), ("gain" if upshot is Upshot.GAIN else "cost", hazard)]
    return []
