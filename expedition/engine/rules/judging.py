"""Whether a condition holds, and which earlier deed made it so.

See "The story" in docs/rules.md.
"""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from expedition.content.conditions import COMPARISONS, Ask, Condition, parse_when
from expedition.content.terms import StageKind
from expedition.engine.chair import Chair
from expedition.engine.events import Consequence
from expedition.engine.state import State, seen_key
from expedition.engine.terms import Bearing, Upshot

RISE, FALL = "rise", "fall"
_DEEDS = (Ask.WON, Ask.FAILED, Ask.FACED, Ask.CHOSE)
_SUBJECTS = {
    Ask.FACT: "fact",
    Ask.HAS: "thing",
    Ask.HOLDS: "thing",
    Ask.GONE: "thing",
    Ask.WITH: "cast",
    Ask.FATE: "cast",
    Ask.THREAD: "thread",
}


class Guarded(Protocol):
    @property
    def when(self) -> str: ...


G = TypeVar("G", bound=Guarded)


def holds(state: State, condition: Condition, seat: int | None = None) -> bool:
    """`seat` is the member concerned, if there is one."""
    return _is_so(state, condition, seat) != condition.negated


def all_hold(state: State, when: str, seat: int | None = None) -> bool:
    return all(holds(state, condition, seat) for condition in parse_when(when))


def first_that_holds(state: State, choices: Sequence[G], seat: int | None = None) -> G | None:
    return next((choice for choice in choices if all_hold(state, choice.when, seat)), None)


def _is_so(state: State, condition: Condition, seat: int | None) -> bool:
    story, id, value = state.story, condition.id, condition.value
    match condition.ask:
        case Ask.FACT:
            return COMPARISONS[condition.comparison](story.facts.get(id, 0), condition.number)
        case Ask.EITHER:
            return any(holds(state, each, seat) for each in condition.alternatives)
        case Ask.PARTY:
            # Before format 3, a scenario could have its own fact called "failing" or "failed".
            return _party_is(state, id) or story.facts.get(id, 0) > 0
        case Ask.HAS:
            return id in story.things and story.things[id].holder is not None
        case Ask.HOLDS:
            return seat is not None and id in story.things and story.things[id].holder == seat
        case Ask.GONE:
            return id in story.things and story.things[id].holder is None
        case Ask.MET:
            return id in story.cast
        case Ask.WITH:
            return id in story.cast and story.cast[id].present
        case Ask.FATE:
            return id in story.cast and _matches(story.cast[id].fate, value)
        case Ask.WON:
            return id in story.deeds and story.deeds[id].upshot in (Upshot.GAIN, Upshot.COST)
        case Ask.FAILED:
            return id in story.deeds and story.deeds[id].upshot is Upshot.FAILED
        case Ask.FACED:
            return id in story.deeds
        case Ask.CHOSE:
            return id in story.deeds and _matches(story.deeds[id].option, value)
        case Ask.THREAD:
            ours = [thread for thread in story.threads if thread.id == id]
            return any(t.outcome == value if value else t.told or t.open for t in ours)
        case Ask.LEGEND:
            return state.legend == id
        case Ask.AT:
            return state.at >= 0 and id in (state.stages[state.at].id, state.stages[state.at].kind)
        case Ask.BEEN:
            return any(stage.id == id for stage in state.stages[: state.at + 1])
        case Ask.AHEAD:
            return any(stage.id == id for stage in state.stages[state.at + 1 :])
        case Ask.AGAIN:
            return any(seen_key(kind, id) in state.setup.seen for kind in ("thread", "dilemma"))


def _matches(actual: str, wanted: str) -> bool:
    return actual == wanted if wanted else bool(actual)


def _party_is(state: State, word: str) -> bool:
    if word == "failing":
        return any(state.story.facts.get(id) == at for id, at in state.story.fails_at.items())
    if word == "failed":
        return state.story.failed
    if word == "bereaved":
        return not all(member.alive for member in state.members)
    in_site = state.at >= 0 and state.stages[state.at].kind is not StageKind.LEG
    return in_site == (word == "site")


def file_cause(state: State, subject: str, id: str, deed: str) -> None:
    """Remember which deed last changed a fact, a thing, one of the cast or a thread."""
    if deed:
        state.story.causes[f"{subject}:{id}"] = deed


def _subject(condition: Condition) -> str:
    """A fact that must be high is owed to whatever last raised it, and not to what lowered it."""
    if condition.ask is Ask.FACT and condition.comparison[0] in "<>":
        return RISE if (condition.comparison[0] == ">") != condition.negated else FALL
    return _SUBJECTS.get(condition.ask, "")


def cause_of(state: State, conditions: Sequence[Condition]) -> str:
    """The latest deed that any of these conditions turns on, or an empty string."""
    story = state.story
    sides = (each for one in conditions for each in one.alternatives if holds(state, each))
    causes = {
        each.id if each.ask in _DEEDS else story.causes.get(f"{_subject(each)}:{each.id}")
        for each in (*conditions, *sides)
    }
    return next((id for id in reversed(story.deeds) if id in causes), "")


def name_cause(chair: Chair, cause: str, bearing: Bearing = Bearing.STORY, title: str = "") -> None:
    """What has only just happened, or has only just been named, needs no reminder."""
    story = chair.state.story
    if cause in story.deeds and (bearing is not Bearing.STORY or cause not in story.named):
        story.named.append(cause)
        chair.announce(Consequence(story.deeds[cause], bearing, title))
