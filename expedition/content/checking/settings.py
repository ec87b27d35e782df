"""Every piece of writing in a scenario, with what may be said at the place where it stands."""

from collections.abc import Iterator
from typing import NamedTuple

from expedition.content.addresses import Address
from expedition.content.checking import story_walk, walk
from expedition.content.cues import CUES
from expedition.content.model import Hazard, Lines, Scenario, Voice
from expedition.content.sheets import PACT_LINES
from expedition.content.terms import Step


class Setting(NamedTuple):
    slots: tuple[str, ...] = ()  # of who, other, hazard, words and names
    cases: tuple[str, ...] = ()
    optional: bool = False  # one of several, so it may have conditions and want memories
    telling: bool = False
    literal: bool = False  # shown exactly as written


class Passage(NamedTuple):
    at: Address
    text: str
    setting: Setting


LITERAL = Setting(literal=True)
_SCENE = Setting()
_SCENE_CHOICE = Setting(optional=True)
_MEMBER = Setting(("who",))
_LEADER = Setting(("who",), optional=True)
_ROW = Setting(("who", "names"), ("even", "odd"), optional=True)
_HAZARD = Setting(("who", "hazard"))
_HAZARD_CHOICE = _HAZARD._replace(optional=True)
_TELLING = _HAZARD_CHOICE._replace(telling=True)


def passages(scenario: Scenario) -> Iterator[Passage]:
    yield from _fields((), scenario, LITERAL, "title blurb author version")
    for at, hazard in walk.hazards(scenario):
        yield from _hazard(at, hazard)
    for at, piece in walk.set_pieces(scenario):
        yield from _fields(at, piece, LITERAL, "title")
        yield from _fields(at, piece, _SCENE, "frame hook ending out_of_time stymied")
    for at, version in walk.versions(scenario):
        yield from _fields(at, version, LITERAL, "title")
        yield from _fields(at, version, _SCENE, "frame hook ending out_of_time stymied")
    yield from _world(scenario)
    yield from _story(scenario)
    yield from _people(scenario)
    yield from _voice(("lines",), scenario.lines)
    for name, lines in scenario.phrases.items():
        yield from _list(("phrases", name), lines, _SCENE_CHOICE)


def _hazard(at: Address, hazard: Hazard) -> Iterator[Passage]:
    yield from _fields(at, hazard, LITERAL, "title look sign")
    yield from _fields(at, hazard, _HAZARD, "frame escape embellishments death")
    yield from _fields(at, hazard, _HAZARD_CHOICE, "lacked won failed")
    yield from _fields(at, hazard, _TELLING, "complications clincher")
    for stat, way in hazard.ways.items():
        yield Passage((*at, "ways", stat), way, LITERAL)
    for stat, feats in hazard.feats.items():
        yield from _list((*at, "feats", stat), feats, _TELLING)


def _world(scenario: Scenario) -> Iterator[Passage]:
    for at, legend in walk.each(scenario.legends, "legends"):
        yield from _fields(at, legend, LITERAL, "title prize names")
        yield from _fields(at, legend, _MEMBER, "rumour")
        yield from _fields(at, legend, _SCENE, "found headline")
    for at, place in walk.each(scenario.places, "places"):
        yield from _fields(at, place, LITERAL, "name short pitch")
        yield from _fields(at, place, _SCENE_CHOICE, "arrival")
    for at, table in walk.each(scenario.tables, "tables"):
        yield from _fields(at, table, _LEADER, "clean")
        for row_at, row in walk.each(table.rows, *at, "rows"):
            yield from _fields(row_at, row, LITERAL, "manners")
            yield from _fields(row_at, row, _ROW, "text")
    for at, curio in walk.each(scenario.curios, "curios"):
        yield from _fields(at, curio, LITERAL, "name")
        yield from _fields(at, curio, _MEMBER, "found")
        yield from _fields(at, curio, _HAZARD_CHOICE, "produce")


def _story(scenario: Scenario) -> Iterator[Passage]:
    for at, thing in walk.each(scenario.things, "things"):
        yield from _fields(at, thing, LITERAL, "name")
        yield from _fields(at, thing, _HAZARD_CHOICE, "produce")
    for at, person in walk.each(scenario.cast, "cast"):
        yield from _fields(at, person, LITERAL, "name about")
        yield from _fields(at, person, _LEADER, "introduction epilogue")
        for fate, words in person.fates.items():
            yield Passage((*at, "fates", fate), words, LITERAL)
    for at, omen in walk.each(scenario.omens, "omens"):
        yield from _fields(at, omen, _SCENE, "sign")
        yield from _fields(at, omen, _MEMBER, "strikes passes")
    for at, change in story_walk.changes(scenario):
        yield from _fields(at, change, _HAZARD_CHOICE, "text")
        yield from _fields(at, change, _MEMBER, "because")
    for at, dilemma in story_walk.dilemmas(scenario):
        yield from _fields(at, dilemma, LITERAL, "title")
        yield from _fields(at, dilemma, _MEMBER, "question")
        yield from _fields(at, dilemma, _LEADER, "text")
    for at, option in story_walk.options(scenario):
        yield from _fields(at, option, LITERAL, "label risk prize")
        yield from _fields(at, option, _MEMBER, "because argument")
        yield from _fields(at, option, _LEADER, "text")
    for at, thread in story_walk.threads(scenario):
        yield from _fields(at, thread, LITERAL, "title")
    for at, scene in story_walk.scenes(scenario):
        yield from _fields(at, scene, LITERAL, "unresolved")
        yield from _fields(at, scene, _LEADER, "text")
    for at, outcome in story_walk.outcomes(scenario):
        yield from _fields(at, outcome, _SCENE, "summary")
        yield from _fields(at, outcome, _LEADER, "text")
    for at, ending in story_walk.endings(scenario):
        yield from _fields(at, ending, _SCENE, "headline")
        yield from _fields(at, ending, _MEMBER, "lead")
        yield from _fields(at, ending, _LEADER, "text")
    for at, track in walk.each(scenario.tracks, "tracks"):
        yield from _fields(at, track, LITERAL, "name")
        yield from _fields(at, track, _SCENE_CHOICE, "about spent")
        for step, lines in track.lines.items():
            setting = _SCENE_CHOICE if step is Step.STAGE else _LEADER
            yield from _list((*at, "lines", step), lines, setting)
    for at, rule in walk.each(scenario.rules, "rules"):
        yield from _fields(at, rule, LITERAL, "name says")
        yield from _fields(at, rule, _SCENE_CHOICE, "bites")
    for at, term in walk.each(scenario.terms, "terms"):
        yield from _fields(at, term, LITERAL, "name says patron")
        yield from _fields(at, term, _SCENE_CHOICE, "brief bites")


def _people(scenario: Scenario) -> Iterator[Passage]:
    for at, sheet in walk.sheets(scenario):
        yield from _fields(at, sheet, LITERAL, "name short blurb habit desire drink")
        for pact_at, pact in walk.each(sheet.pacts, *at, "pacts"):
            yield from _fields(pact_at, pact, Setting(("who", "other")), " ".join(PACT_LINES))
    for at, descriptor in walk.descriptors(scenario):
        yield from _fields(at, descriptor, LITERAL, "words")
    for rival, voice in scenario.voices.items():
        yield from _voice(("voices", rival), voice)


def _voice(at: Address, voice: Voice) -> Iterator[Passage]:
    for name, lines in voice.items():
        if cue := CUES.get(name):  # a save's copy may have lines for a retired one
            setting = Setting(cue.slots, cue.cases, optional=True, telling=cue.telling)
            yield from _list((*at, name), lines, setting)


def _fields(at: Address, entry: object, setting: Setting, names: str) -> Iterator[Passage]:
    for name in names.split():
        written: str | Lines = getattr(entry, name)
        if not isinstance(written, str):
            yield from _list((*at, name), written, setting)
        elif written:
            yield Passage((*at, name), written, setting)


def _list(at: Address, lines: Lines, setting: Setting) -> Iterator[Passage]:
    return (Passage((*at, index), line, setting) for index, line in enumerate(lines))
