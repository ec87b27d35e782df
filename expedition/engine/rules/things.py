"""Things, and how they change hands.

See "Things" in docs/rules.md.
"""

from collections import Counter

from msgspec import structs

from expedition.content.model import Curio
from expedition.content.story import Thing
from expedition.content.terms import Theme
from expedition.engine.chair import Chair
from expedition.engine.events import ThingMoved
from expedition.engine.member import Member
from expedition.engine.rules import deck
from expedition.engine.story import Holding
from expedition.engine.terms import Handover

# Begins the id of a thing that a member named. No scenario's id has a space in it.
NAMED = "named "
# A theme that so many hazards have is likely to be met by any one member.
LIKELY = 3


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


def deal(chair: Chair) -> None:
    """Each member begins with their own thing, or else packs for a hazard that they warned of."""
    coming, trophies = _themes_to_come(chair), chair.state.setup.trophies
    by_id = {thing.id: thing for thing in chair.scenario.things if thing.start or thing.owner}
    spare = [by_id[id] for id in deck.freshest(chair, "thing", by_id)]
    spare.sort(key=lambda thing: coming[thing.theme] < LIKELY)
    for trophy in trophies:
        give(chair, trophy, chair.members[0], Handover.START)
    for member in chair.members[bool(trophies) :]:
        warned = _themes_to_come(chair, member)
        free = [t for t in spare if t.id not in chair.story.things and t.owner in ("", member.id)]
        if member.alive and free:
            thing = min(free, key=lambda thing: (not thing.owner, thing.theme not in warned))
            give(chair, thing, member, Handover.START)


def name(chair: Chair, member: Member, words: str) -> None:
    """What is named under cross-examination will be good for something that is still to come."""
    coming = _themes_to_come(chair, member) or _themes_to_come(chair)
    theme = chair.lots.pick(list(coming.elements()) or chair.tale.hazard.themes)
    thing = Thing(id=f"{NAMED}{len(chair.state.minutes)}", name=words, theme=theme)
    give(chair, thing, member, Handover.NAMED)


def bequeath(chair: Chair, dead: Member, heir: Member) -> None:
    """Curios stay with the dead, who are still owed for them."""
    curios = {curio.id for curio in dead.curios}
    for thing in held_by(chair, dead):
        if thing.id not in curios:
            hand_over(chair, thing.id, heir, Handover.BEQUEATHED)
