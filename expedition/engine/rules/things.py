"""Things, and how they change hands.

See "Things and fibs" in docs/rules.md.
"""

from collections import Counter

from msgspec import structs

from expedition.content.effects import StoryEffect, Verb
from expedition.content.model import Curio
from expedition.content.story import Thing
from expedition.content.terms import EntryKind, Theme
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import ThingMoved
from expedition.engine.member import Member
from expedition.engine.moves import Pack
from expedition.engine.rules import deck, minutes
from expedition.engine.state import PlannedHazard
from expedition.engine.story import Holding
from expedition.engine.terms import Handover, Source

# Begins the id of a thing that a member named. No scenario's id has a space in it.
NAMED = "named "
# A theme that so many hazards have is likely to be met by any one member.
LIKELY = 3
OFFERS = 3
# Of the most that a game has, so many are left for its threads and dilemmas to bring in.
FOR_THE_PLOT = 2


def held_by(chair: Chair, member: Member) -> list[Holding]:
    return [thing for thing in chair.story.things.values() if thing.holder == member.seat]


def give(chair: Chair, thing: Thing | Curio, member: Member, how: Handover) -> None:
    things = chair.story.things
    new = Holding(id=thing.id, name=thing.name, theme=thing.theme, number=len(things))
    things.setdefault(thing.id, new)
    hand_over(chair, thing.id, member, how)


def hand_over(chair: Chair, id: str, member: Member | None, how: Handover) -> None:
    """The only way that a thing changes hands. With no member, it is gone."""
    story = chair.story
    thing, seat = story.things[id], member.seat if member else None
    if thing.holder == seat:
        return
    if thing.holder is not None:
        how = Handover.PASSED if how is Handover.GAINED else how
        _move_curio(id, chair.members[thing.holder], member)
    story.things[id] = structs.replace(
        thing, holder=seat, former=thing.holder, how=how, occasion=_occasion(chair), hour=story.hour
    )
    chair.announce(ThingMoved(id, thing.name, seat, thing.holder, how))


def _move_curio(id: str, former: Member, member: Member | None) -> None:
    """A curio's bulk and its worth at home go with it."""
    moved = tuple(curio for curio in former.curios if curio.id == id)
    former.curios = tuple(curio for curio in former.curios if curio.id != id)
    if member is not None:
        member.curios += moved


def _occasion(chair: Chair) -> str:
    state = chair.state
    if state.story.dilemma:
        return state.story.dilemma.title
    if state.tale:
        return state.tale.hazard.title
    return chair.stage.name if state.at >= 0 else ""


def _themes_to_come(chair: Chair, researcher: Member | None = None) -> Counter[Theme]:
    stages = chair.state.stages[max(0, chair.state.at) :]
    plans = [plan for stage in stages for plan in stage.hazards if plan.open]
    if researcher is not None:
        plans = [plan for plan in plans if plan.researcher == researcher.seat]
    return Counter(theme for plan in plans for theme in plan.hazard.themes)


def is_knack(chair: Chair, id: str) -> bool:
    thing = chair.things.get(id)
    return isinstance(thing, Thing) and thing.knack


def is_clutter(chair: Chair, plan: PlannedHazard, effects: list[StoryEffect]) -> bool:
    """Whether a hazard that is no part of the plot would bring in one thing too many."""
    known = chair.story.things
    new = any(effect.verb is Verb.GIVE and effect.id not in known for effect in effects)
    plotted = plan.thread or plan.brought_on or plan.hazard.guarded or plan.hazard.always
    return new and not plotted and len(known) >= tuning.MOST_THINGS - FOR_THE_PLOT


def call_for_packing(chair: Chair) -> None:
    coming, trophies = _themes_to_come(chair), chair.state.setup.trophies
    by_id = {thing.id: thing for thing in chair.scenario.things if thing.start or thing.owner}
    packable = deck.freshest(chair, "thing", by_id)
    chair.state.packable = sorted(packable, key=lambda id: coming[by_id[id].theme] < LIKELY)
    for trophy in trophies:
        give(chair, trophy, chair.members[0], Handover.START)
    chair.ask(m for m in chair.members[bool(trophies) :] if m.person and _suitable(chair, m))


def _suitable(chair: Chair, member: Member) -> list[Thing]:
    """Their own thing first, and then those that suit a hazard which they warned of."""
    warned, taken = _themes_to_come(chair, member), chair.story.things
    things = [chair.things[id] for id in chair.state.packable if id not in taken]
    free = [t for t in things if isinstance(t, Thing) and t.owner in ("", member.id)]
    return sorted(free, key=lambda thing: (not thing.owner, thing.theme not in warned))


def packings(chair: Chair) -> list[Pack]:
    return [Pack(thing.id, thing.theme) for thing in _suitable(chair, chair.decider)[:OFFERS]]


def pack(chair: Chair, member: Member, move: Pack) -> None:
    thing = chair.things[move.thing]
    if move.typed and move.words != thing.name:
        minutes.record(chair, member, move, EntryKind.OBJECT, Source.ANSWER)
        thing = Thing(id=f"{NAMED}{member.seat}", name=move.words, theme=move.theme)
    give(chair, thing, member, Handover.START)


def deal(chair: Chair) -> None:
    """The rivals pack without being asked."""
    for member in chair.members:
        for thing in [] if member.person else _suitable(chair, member)[:1]:
            give(chair, thing, member, Handover.START)
    chair.state.packable = []


def bequeath(chair: Chair, dead: Member, heir: Member) -> None:
    """Curios stay with the dead, who are still owed for them. So do knacks."""
    curios = {curio.id for curio in dead.curios}
    for thing in held_by(chair, dead):
        if thing.id not in curios and not is_knack(chair, thing.id):
            hand_over(chair, thing.id, heir, Handover.BEQUEATHED)
