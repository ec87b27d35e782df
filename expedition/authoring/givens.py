"""Making conditions true by decree, so that a rehearsal need not wait for the story to do it."""

from collections.abc import Sequence

from msgspec.structs import replace

from expedition.authoring.parts import with_legend, with_place
from expedition.authoring.playthrough import PLAYER
from expedition.content.checking.names import Names, never_set
from expedition.content.conditions import Ask, Condition, parse_when
from expedition.content.model import Scenario
from expedition.engine.chair import Chair
from expedition.engine.rules.judging import holds
from expedition.engine.state import seen_key
from expedition.engine.story import Acquaintance, Deed, Holding
from expedition.engine.terms import Upshot
from expedition.host.asking import Refused

Givens = Sequence[Condition]


def read_givens(written: str, scenario: Scenario) -> Givens:
    """Raises Refused."""
    try:
        givens, names = firsts(parse_when(written)), Names(scenario)
    except ValueError as error:
        raise Refused(str(error)) from error
    for given in givens:
        if given.ask is Ask.FACT and given.id not in names.facts:
            raise Refused(never_set(given.id, names))
        for message in names.unknown_in_condition(given):
            raise Refused(message)
    return givens


def firsts(conditions: Givens) -> Givens:
    """Conditions that are enough to make these hold: of each "or", the first side."""
    return tuple(each.alternatives[0] if each.alternatives else each for each in conditions)


def staged_for(scenario: Scenario, givens: Givens) -> Scenario:
    """The legend and the route are settled in research, so they are left no other choice."""
    for given in (each for each in givens if not each.negated):
        if given.ask is Ask.LEGEND:
            scenario = with_legend(scenario, given.id)
        elif given.ask in (Ask.AT, Ask.BEEN, Ask.AHEAD):
            scenario = with_place(scenario, given.id)
    return scenario


def seen_for(givens: Givens) -> dict[str, int]:
    again = (given.id for given in givens if given.ask is Ask.AGAIN and not given.negated)
    return {seen_key(kind, id): 1 for id in again for kind in ("thread", "dilemma")}


def decree(chair: Chair, givens: Givens) -> None:
    """Nothing is announced. What can't be decreed, such as a death, is left to the dice."""
    for given in givens:
        if holds(chair.state, given, PLAYER):
            continue
        if given.ask is Ask.FACT:
            _set_fact(chair, given)
        elif given.negated:
            _undo(chair, given)
        else:
            _make_so(chair, given)


def _set_fact(chair: Chair, given: Condition) -> None:
    for value in (given.number, given.number + 1, given.number - 1):
        chair.story.facts[given.id] = value
        if holds(chair.state, given):
            return


def _make_so(chair: Chair, given: Condition) -> None:
    story, id, stage = chair.story, given.id, max(0, chair.state.at)
    match given.ask:
        case Ask.HAS | Ask.HOLDS | Ask.GONE:
            thing, holder = chair.things[id], None if given.ask is Ask.GONE else PLAYER
            story.things[id] = Holding(id=id, name=thing.name, theme=thing.theme, holder=holder)
        case Ask.MET | Ask.WITH | Ask.FATE:
            person = next(each for each in chair.scenario.cast if each.id == id)
            known = story.cast.get(id) or Acquaintance(id=id, name=person.name, about=person.about)
            fate = given.value or next(iter(person.fates), "") if given.ask is Ask.FATE else ""
            present = known.present or given.ask is Ask.WITH
            story.cast[id] = replace(known, present=present, fate=fate or known.fate)
        case Ask.WON | Ask.FAILED | Ask.FACED if id in chair.hazards:
            hazard, failed = chair.hazards[id], given.ask is Ask.FAILED
            change = hazard.cost if failed else hazard.gain
            story.deeds[id] = Deed(
                id=id,
                title=hazard.title,
                because=change.because if change else "",
                seat=PLAYER,
                stage=stage,
                upshot=Upshot.FAILED if failed else Upshot.GAIN,
            )
        case Ask.CHOSE:
            dilemma = chair.dilemmas[id]
            option = next(each for each in dilemma.options if given.value in ("", each.id))
            story.deeds[id] = Deed(
                id=id, title=dilemma.title, because=option.because, stage=stage, option=option.id
            )


def _undo(chair: Chair, given: Condition) -> None:
    story, id = chair.story, given.id
    match given.ask:
        case Ask.HAS | Ask.HOLDS:
            story.things[id] = replace(story.things[id], holder=None)
        case Ask.WITH:
            story.cast[id] = replace(story.cast[id], present=False)
        case Ask.FATE:
            story.cast[id] = replace(story.cast[id], fate="")
