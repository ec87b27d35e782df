"""Whatever a condition or an effect names must exist, so that the engine can trust it."""

from collections.abc import Collection, Iterator

from expedition.content.addresses import Address, Fault
from expedition.content.checking import story_walk, walk
from expedition.content.checking.references import exists, ids_of
from expedition.content.conditions import Ask, Condition, parse_when
from expedition.content.effects import (
    ANYTHING,
    CLIFFHANGER,
    FINALE,
    NEXT,
    StoryEffect,
    Verb,
    parse_effect,
)
from expedition.content.model import REGIONS, Scenario
from expedition.content.problems import nearest, quoted, unknown
from expedition.content.terms import StageKind

_ASKED = {
    **dict.fromkeys((Ask.HAS, Ask.HOLDS, Ask.GONE), "thing"),
    **dict.fromkeys((Ask.MET, Ask.WITH, Ask.FATE), "cast"),
    **dict.fromkeys((Ask.WON, Ask.FAILED, Ask.FACED), "hazard"),
    **dict.fromkeys((Ask.AT, Ask.BEEN, Ask.AHEAD), "place"),
    Ask.CHOSE: "dilemma",
    Ask.THREAD: "thread",
    Ask.LEGEND: "legend",
    Ask.AGAIN: "thread",
}
_ACTED_ON = {
    **dict.fromkeys((Verb.GIVE, Verb.TAKE, Verb.PASS), "thing"),
    **dict.fromkeys((Verb.MEET, Verb.JOIN, Verb.LEAVE, Verb.FATE), "cast"),
    **dict.fromkeys((Verb.HARDER, Verb.EASIER, Verb.BRING_ON, Verb.CANCEL), "hazard"),
    **dict.fromkeys((Verb.DETOUR, Verb.ADD_LEG), "place"),
}
_UPCOMING = (NEXT, CLIFFHANGER, FINALE)
_IN_PLACE_OF_AN_ID = {
    **dict.fromkeys((Verb.TAKE, Verb.PASS), (ANYTHING,)),
    **dict.fromkeys((Verb.HARDER, Verb.EASIER), _UPCOMING),
}
_KINDS_OF_STAGE = ("leg", "threshold", "cliffhanger", "depths", "finale")


class Names:
    """The ids in a scenario, by the heading that they are written under."""

    def __init__(self, scenario: Scenario) -> None:
        self.ids = {
            "thing": ids_of(scenario.things) | ids_of(scenario.curios),
            "cast": ids_of(scenario.cast),
            "hazard": ids_of(scenario.every_hazard()),
            "place": ids_of(scenario.places),
            "dilemma": ids_of(scenario.dilemmas),
            "thread": ids_of(scenario.threads),
            "legend": ids_of(scenario.legends),
        }
        self.started = scenario.starting_facts()
        self.facts = dict.fromkeys(self.started) | dict.fromkeys(
            effect.id
            for _, effect in story_walk.effects(scenario)
            if effect.verb in (Verb.ADD, Verb.SET)
        )
        self.parts = self.ids["hazard"].keys() - ids_of(scenario.hazards).keys()
        self._knacks = {thing.id for thing in scenario.things if thing.knack}
        self._legs = {place.id for place in scenario.places if place.kind is StageKind.LEG}
        self._values: dict[Ask, tuple[str, dict[str, Collection[str]]]] = {
            Ask.FATE: ("fate", {person.id: person.fates for person in scenario.cast}),
            Ask.CHOSE: ("option", {each.id: ids_of(each.options) for each in scenario.dilemmas}),
            Ask.THREAD: ("outcome", {each.id: ids_of(each.outcomes) for each in scenario.threads}),
        }

    def unknown_in_condition(self, condition: Condition) -> Iterator[str]:
        """Facts are let be, since any name will do for one."""
        for alternative in condition.alternatives:
            yield from self.unknown_in_condition(alternative)
        if (kind := _ASKED.get(condition.ask)) is None:
            return
        also: Collection[str] = ()
        if kind == "place":
            also = _KINDS_OF_STAGE
        elif condition.ask is Ask.AGAIN:
            also = self.ids["dilemma"]
        yield from self._unknown(kind, condition.id, also)
        yield from self._unknown_value(condition.ask, condition.id, condition.value)

    def unknown_in_effect(self, effect: StoryEffect) -> Iterator[str]:
        if (kind := _ACTED_ON.get(effect.verb)) is None or not effect.id:
            return
        yield from self._unknown(kind, effect.id, _IN_PLACE_OF_AN_ID.get(effect.verb, ()))
        yield from self._unknown_value(Ask.FATE, effect.id, effect.value)
        if kind == "place" and effect.id in self.ids[kind] and effect.id not in self._legs:
            yield f"{quoted(effect.id)} is not a leg, and the route can turn aside only to a leg"
        if effect.verb is Verb.PASS and effect.id in self._knacks:
            yield f"{quoted(effect.id)} is a knack, which never changes hands: remove this"
        if effect.verb in (Verb.BRING_ON, Verb.CANCEL) and effect.id in self.parts:
            yield f"{quoted(effect.id)} is part of a set piece: give the set piece a version"

    def _unknown(self, kind: str, name: str, also: Collection[str]) -> Iterator[str]:
        if name not in self.ids[kind] and name not in also:
            yield unknown(kind, name, [*self.ids[kind], *also], f"add a [[{kind}]] of that id")

    def _unknown_value(self, ask: Ask, owner: str, value: str) -> Iterator[str]:
        if value:
            kind, known = self._values[ask]
            if owner in known and value not in known[owner]:
                yield unknown(kind, value, known[owner], f"give {quoted(owner)} that {kind}")


def never_set(fact: str, names: Names) -> str:
    meant = nearest(fact, names.facts)
    mend = f'give it a start under [facts], or add an effect such as "{fact[:60]} +1"'
    if meant:
        mend = f"did you mean {quoted(meant)}?"
    return f"the fact {quoted(fact)} is never set: {mend}"


def name_faults(scenario: Scenario, names: Names) -> Iterator[Fault]:
    yield from _syntax(scenario)
    for at, conditions in story_walk.guards(scenario):
        for condition in conditions:
            yield from _absent(at, names.unknown_in_condition(condition))
    for at, effect in story_walk.effects(scenario):
        yield from _absent(at, names.unknown_in_effect(effect))
    yield from _keys(scenario, names)


def _absent(at: Address, messages: Iterator[str]) -> Iterator[Fault]:
    return (Fault(at, message, absence=True) for message in messages)


def _syntax(scenario: Scenario) -> Iterator[Fault]:
    for parse, texts in (
        (parse_when, story_walk.written_whens(scenario)),
        (parse_effect, story_walk.written_effects(scenario)),
    ):
        for at, written in texts:
            try:
                parse(written)
            except ValueError as error:
                yield Fault(at, str(error))


def _keys(scenario: Scenario, names: Names) -> Iterator[Fault]:
    """The keys whose whole value is an id."""
    ids = names.ids
    for entries in (walk.hazards, story_walk.dilemmas, story_walk.scenes):
        for at, entry in entries(scenario):
            for person in entry.cast:
                yield from exists((*at, "cast"), "cast", person, ids["cast"])
    for at, hazard in walk.hazards(scenario):
        yield from exists((*at, "after"), "hazard", hazard.after or None, ids["hazard"])
    wheres = ids["place"] | dict.fromkeys(REGIONS)
    for at, dilemma in story_walk.dilemmas(scenario):
        for where in dilemma.where:
            yield from exists((*at, "where"), "place", where, wheres)
    for at, scene in story_walk.scenes(scenario):
        yield from exists((*at, "hazard"), "hazard", scene.hazard or None, ids["hazard"])
        yield from exists((*at, "dilemma"), "dilemma", scene.dilemma or None, ids["dilemma"])
        if scene.hazard in names.parts:
            yield Fault((*at, "hazard"), "is part of a set piece: name a [[hazard]]")
    for at, thread in story_walk.threads(scenario):
        yield from exists((*at, "legend"), "legend", thread.legend, ids["legend"])
    for at, omen in walk.each(scenario.omens, "omens"):
        yield from exists((*at, "legend"), "legend", omen.legend, ids["legend"])
