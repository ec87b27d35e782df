"""What follows from a hazard's ending, an option or a beat.

See "What happens stays happened" in docs/rules.md.
"""

from collections.abc import Sequence

from msgspec import structs

from expedition.content.effects import ANYTHING, StoryEffect, Verb, parse_effect
from expedition.content.story import Effects
from expedition.content.terms import Cause, Effect
from expedition.engine.chair import Chair
from expedition.engine.events import Afflicted, HazardEnded
from expedition.engine.member import Member
from expedition.engine.rules import cast, judging, regard, route, things
from expedition.engine.story import Deed
from expedition.engine.tale import IDEAL_DICE, Tale
from expedition.engine.terms import Handover, Outcome, Reason, Upshot


def upshot_of(tale: Tale) -> Upshot:
    if tale.outcome is Outcome.OVERCOME:
        clean = tale.teller == tale.narrator and len(tale.told) <= IDEAL_DICE
        return Upshot.GAIN if clean else Upshot.COST
    return Upshot.FAILED if tale.outcome is Outcome.STYMIED else Upshot.NOTHING


def end_hazard(chair: Chair) -> None:
    tale, upshot = chair.tale, upshot_of(chair.tale)
    chair.announce(HazardEnded(tale.hazard.id, tale.teller, upshot))
    if not chair.house:
        return
    written = chair.hazards.get(tale.hazard.id, tale.hazard)
    changes = {Upshot.GAIN: written.gain, Upshot.COST: written.cost, Upshot.FAILED: written.cost}
    change = changes.get(upshot)
    deed = Deed(
        id=written.id,
        title=written.title,
        because=change.because if change else "",
        seat=tale.teller,
        stage=chair.state.at,
        upshot=upshot,
    )
    chair.story.hour += 1
    record(chair, deed)
    if change:
        apply(chair, change.effects, [chair.teller], deed.id)


def record(chair: Chair, deed: Deed) -> None:
    deeds = chair.story.deeds
    number = deeds[deed.id].number if deed.id in deeds else len(deeds)
    deeds[deed.id], chair.story.named = structs.replace(deed, number=number), [deed.id]


def apply(chair: Chair, effects: Effects, concerned: Sequence[Member], cause: str) -> None:
    """Acclaim and Regard fall on all who are concerned, and the rest on the first of them."""
    for effect in map(parse_effect, effects):
        if all(judging.holds(chair.state, each, concerned[0].seat) for each in effect.when):
            _apply(chair, effect, concerned, cause)


def _apply(chair: Chair, effect: StoryEffect, concerned: Sequence[Member], cause: str) -> None:
    state, story, id = chair.state, chair.story, effect.id
    match effect.verb:
        case Verb.ADD | Verb.SET:
            was = story.facts.get(id, 0)
            story.facts[id] = effect.number + was * (effect.verb is Verb.ADD)
            for subject in ("fact", judging.RISE if story.facts[id] > was else judging.FALL):
                judging.file_cause(state, subject, id, cause)
        case Verb.GIVE | Verb.TAKE | Verb.PASS:
            _move_thing(chair, effect, concerned[0], cause)
        case Verb.MEET:
            cast.meet(chair, [id])
        case Verb.JOIN | Verb.LEAVE | Verb.FATE:
            cast.change(chair, id, present=effect.verb is Verb.JOIN, fate=effect.value)
            judging.file_cause(state, "cast", id, cause)
        case Verb.AFFLICT:
            _afflict(chair, Effect(id), concerned[:1])
        case Verb.AFFLICT_PARTY:
            _afflict(chair, Effect(id), chair.living())
        case Verb.HARDER | Verb.EASIER:
            story.shifts[id] = story.shifts.get(id, 0) + (1 if effect.verb is Verb.HARDER else -1)
            judging.file_cause(state, effect.verb, id, cause)
        case Verb.BRING_ON:
            story.brought_on.append(id)
            judging.file_cause(state, "hazard", id, cause)
        case Verb.CANCEL:
            story.cancelled.append(id)
            judging.file_cause(state, "hazard", id, cause)
        case Verb.DETOUR:
            route.detour(chair, id, cause)
        case Verb.ADD_LEG:
            route.add_leg(chair, id, cause)
        case Verb.SKIP_LEG:
            route.skip_leg(chair)
        case Verb.REGARD:
            _judge(chair, concerned, effect.number)
        case Verb.ACCLAIM:
            for member in concerned:
                chair.credit(member, effect.number, Reason.STORY)


def _move_thing(chair: Chair, effect: StoryEffect, member: Member, cause: str) -> None:
    id, holdings = effect.id, chair.story.things
    if id == ANYTHING:
        id = next((thing.id for thing in things.held_by(chair, member)), "")
    holder = holdings[id].holder if id in holdings else None
    if effect.verb is Verb.GIVE and id in chair.things:
        things.give(chair, chair.things[id], member, Handover.GAINED)
    elif holder is None:
        return
    elif effect.verb is Verb.TAKE:
        things.hand_over(chair, id, None, Handover.LOST)
    else:
        next_in_turn = chair.first_living((holder + 1) % len(chair.members))
        things.hand_over(
            chair, id, next_in_turn if holder == member.seat else member, Handover.PASSED
        )
    judging.file_cause(chair.state, "thing", id, cause)


def _afflict(chair: Chair, effect: Effect, victims: Sequence[Member]) -> None:
    for member in victims:
        setattr(member, effect.value, True)
    chair.announce(Afflicted(tuple(member.seat for member in victims), effect))


def _judge(chair: Chair, concerned: Sequence[Member], change: int) -> None:
    """Nobody thinks the better or the worse of another for what they did themself."""
    seats = {member.seat for member in concerned}
    for holder in chair.members:
        for member in concerned if holder.seat not in seats else ():
            regard.move(chair, holder, member, change, Cause.CONDUCT)
