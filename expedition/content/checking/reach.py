"""What the story can come to at most, and so which conditions can never hold.

Each answer errs towards "it can", so that a warning is always true.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from expedition.content.checking import story_walk, supply, walk
from expedition.content.conditions import COMPARISONS, Ask, Condition
from expedition.content.effects import Verb
from expedition.content.model import THREAD, Scenario
from expedition.content.problems import quoted

When = Sequence[Condition]
_CLASH = "its conditions rule each other out"
_ENDLESS = 10**10  # further than any number that can be written


class Reach:
    def __init__(self, scenario: Scenario) -> None:
        effects = [effect for _, effect in story_walk.effects(scenario)]
        scenes = [scene for _, scene in story_walk.scenes(scenario)]

        def named_by(*verbs: Verb) -> set[str]:
            return {effect.id for effect in effects if effect.verb in verbs}

        self.things = named_by(Verb.GIVE) | {curio.id for curio in scenario.curios}
        self.things |= {thing.id for thing in scenario.things if thing.start or thing.owner}
        self.cast = named_by(Verb.MEET, Verb.JOIN, Verb.FATE)
        self.cast |= {person.id for person in scenario.cast if person.enters}
        for entries in (scenario.every_hazard(), scenario.dilemmas, scenes):
            self.cast |= {person for entry in entries for person in entry.cast}
        self.companions = named_by(Verb.JOIN) | {each.id for each in scenario.cast if each.travels}
        self.hazards = named_by(Verb.BRING_ON) | {scene.hazard for scene in scenes}
        self.hazards |= {each.id for _, each in walk.hazards(scenario) if each.where != (THREAD,)}
        self.hazards |= {each.id for each in scenario.hazards if scenario.deals(each)}
        self.dilemmas = {scene.dilemma for scene in scenes}
        self.dilemmas |= {each.id for each in scenario.dilemmas if each.where != (THREAD,)}
        self.places = named_by(Verb.DETOUR, Verb.ADD_LEG)
        self.places |= {place.id for place in scenario.places if not place.when}
        self._fates = {(each.id, each.value) for each in effects if each.verb is Verb.FATE}
        self._fates |= {(person, "") for person, _ in self._fates}
        self._ranges = _ranges(scenario)

    def obstacle(self, when: When) -> str | None:
        """Why these conditions can never all hold, if they can't."""
        for condition in when:
            if not condition.negated and (why := self._lacking(condition)):
                return why
        for fact in dict.fromkeys(each.id for each in when if each.ask is Ask.FACT):
            if fact in self._ranges and not self._values(fact, when):
                return _out_of_range(fact, *self._ranges[fact])
        if any(_clash(one, other) for one, other in combinations(when, 2)):
            return _CLASH
        return None

    def implies(self, narrow: When, wide: When) -> bool:
        """Whether `wide` holds whenever `narrow` does."""
        return all(self._follows(condition, narrow) for condition in wide)

    def _follows(self, condition: Condition, when: When) -> bool:
        if any(self._follows(each, when) for each in condition.alternatives):
            return True
        if condition.ask is Ask.FACT and condition.id in self._ranges:
            values = self._values(condition.id, when, condition)
            return all(_admits(condition, value) for value in values)
        general = (each._replace(value="") for each in when if not each.negated)
        return condition in when or condition in general

    def _values(self, fact: str, when: When, *also: Condition) -> list[int]:
        """Enough of the values that the fact may have to stand for them all."""
        low, high = self._ranges[fact]
        tests = [each for each in when if each.ask is Ask.FACT and each.id == fact]
        edges = {each.number + step for each in (*tests, *also) for step in (-1, 0, 1)}
        return [
            value
            for value in edges | {low, high}
            if low <= value <= high and all(_admits(test, value) for test in tests)
        ]

    def _lacking(self, condition: Condition) -> str | None:
        name = condition.id
        match condition.ask:
            case Ask.EITHER:
                whys = [self.obstacle([each]) for each in condition.alternatives]
                return whys[0] if all(whys) else None
            case Ask.HAS | Ask.HOLDS | Ask.GONE if name not in self.things:
                return f"nothing gives {quoted(name)}"
            case Ask.MET if name not in self.cast:
                return f"nothing introduces {quoted(name)}"
            case Ask.WITH if name not in self.companions:
                return f"{quoted(name)} never joins the party"
            case Ask.FATE if (name, condition.value) not in self._fates:
                return f"no effect gives {quoted(name)} that fate"
            case Ask.WON | Ask.FAILED | Ask.FACED if name not in self.hazards:
                return f"nothing brings on {quoted(name)}"
            case Ask.CHOSE if name not in self.dilemmas:
                return f"no beat puts {quoted(name)}"
        return None


def _ranges(scenario: Scenario) -> dict[str, tuple[int, int]]:
    """The least and the most of each fact, if every effect applied as often as it could.

    A track is left out, since the game moves it too, and fits it to the length of the journey.
    """
    effects = list(story_walk.effects(scenario))
    if len(effects) < sum(1 for _ in story_walk.written_effects(scenario)):
        return {}  # one that can't be read might do anything
    hazards = walk.each(scenario.hazards, "hazards") if supply.runs_short(scenario) else ()
    repeated = {at for at, hazard in hazards if scenario.deals(hazard)}
    tracks = {track.id for track in scenario.tracks}
    starts = {fact: [start] for fact, start in scenario.facts.items()}
    falls, rises = Counter[str](), Counter[str]()
    for at, (verb, fact, _, number, _) in effects:
        if verb not in (Verb.ADD, Verb.SET) or fact in tracks:
            continue
        starts.setdefault(fact, [0])
        if verb is Verb.SET:
            starts[fact].append(number)
        else:
            (rises if number > 0 else falls)[fact] += number * (
                _ENDLESS if at[:2] in repeated else 1
            )
    return {fact: (min(at) + falls[fact], max(at) + rises[fact]) for fact, at in starts.items()}


def _out_of_range(fact: str, low: int, high: int) -> str:
    span = {
        (True, True): f"between {low} and {high}",
        (True, False): f"at {low} or more",
        (False, True): f"at {high} or less",
    }.get((low > -_ENDLESS // 2, high < _ENDLESS // 2))
    return f"the effects keep {quoted(fact)} {span}, and none will do" if span else _CLASH


def _admits(condition: Condition, value: int) -> bool:
    return COMPARISONS[condition.comparison](value, condition.number) != condition.negated


def _clash(one: Condition, other: Condition) -> bool:
    if one._replace(negated=not one.negated) == other:
        return True
    if one.negated or other.negated or one.ask is not other.ask:
        return False
    if one.ask is Ask.LEGEND:
        return one.id != other.id
    return one.id == other.id and "" != one.value != other.value != ""
