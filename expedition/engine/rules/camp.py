"""Camp. The draft has five ways to rest and a roll for the night; the house rules have three.

See "Camp" in docs/rules.md and docs/draft.md.
"""

from expedition.content.terms import Cause, Pool, StageKind, Step
from expedition.engine.chair import Chair
from expedition.engine.events import CampLost, Checked, Rested, Studied
from expedition.engine.member import Member
from expedition.engine.moves import Rest
from expedition.engine.rules import hunt, members, regard, site, stages, tracks
from expedition.engine.state import RestChoice
from expedition.engine.terms import Level, RestAction, Sickness, Supply


def is_not_due(chair: Chair) -> bool:
    return (
        not chair.ruleset.camps
        or chair.stage.kind is StageKind.FINALE
        or stages.cliffhanger_is_next(chair)
    )


def is_cut_off(chair: Chair) -> bool:
    return chair.state.no_way_back


def lose(chair: Chair) -> None:
    chair.state.no_way_back, chair.state.hurried = False, True
    chair.announce(CampLost())


def pitch(chair: Chair) -> None:
    chair.state.camped, chair.state.worked = True, False
    chair.ask(chair.living())


def is_over(chair: Chair) -> bool:
    return chair.state.camped


def rests(chair: Chair) -> list[Rest]:
    member, state = chair.decider, chair.state
    bonds = [Rest(RestAction.BOND, m.seat) for m in chair.others(member.seat) if m.alive]
    if not chair.ruleset.tokens:
        may_work = not state.worked and tracks.has_room(chair, Step.WORK)
        moves = [Rest(RestAction.WORK)] * may_work + bonds
        return moves + [Rest(RestAction.HUNT)] * (not member.has_desire) or [
            Rest(RestAction.RECOVER)
        ]
    worn = [pool for pool in Pool if member.uses[pool] < member.full_uses[pool]]
    moves = [Rest(RestAction.RECOVER)]
    moves += [Rest(RestAction.MEND, pool=pool) for pool in worn] or [Rest(RestAction.MEND)]
    moves += bonds
    moves += [Rest(RestAction.STUDY, index) for index in range(state.at + 1, len(state.stages))]
    return [Rest(RestAction.HUNT), *moves] if site.in_site(chair) else moves


def choose_rest(chair: Chair, member: Member, move: Rest) -> None:
    choice = RestChoice(member.seat, move.action, move.target, move.pool)
    if chair.ruleset.tokens:
        chair.state.rests.append(choice)
    else:
        _rest(chair, member, choice)


def has_a_night_roll(chair: Chair) -> bool:
    return chair.ruleset.tokens


def roll_for_rest(chair: Chair) -> None:
    state, roll = chair.state, chair.dice.roll(6)
    chosen, state.rests = state.rests, []
    state.threats += roll <= 3
    state.hurried = roll == 1
    chair.announce(
        Checked("rest", (roll,), "raid" if roll == 1 else "danger" if roll <= 3 else "quiet")
    )
    if roll > 1:
        for choice in chosen:
            _rest(chair, chair.members[choice.seat], choice)


def _rest(chair: Chair, member: Member, choice: RestChoice) -> None:
    state = chair.state
    chair.announce(Rested(member.seat, choice.action, choice.target, choice.pool))
    match choice.action, choice.target:
        case RestAction.BOND, int(seat):
            regard.shift(chair, chair.members[seat], member, Cause.BOND)
            regard.shift(chair, member, chair.members[seat], Cause.BOND)
            if any((each.person, each.rival) == (member.seat, seat) for each in state.pacts):
                state.faithless = [rival for rival in state.faithless if rival != seat]
        case RestAction.WORK, _:
            state.worked = True
            tracks.take_step(chair, Step.WORK, member)
        case RestAction.HUNT, _ if not chair.ruleset.tokens:
            hunt.seek_desire(chair, member)
        case RestAction.STUDY, int(index):
            stage = state.stages[index]
            stage.studied_by += (member.seat,)
            chair.announce(Studied(index, tuple(p.d10s for p in stage.hazards), to=member.seat))
        case RestAction.MEND, _:
            state.supplies = dict.fromkeys(Supply, Level.FULL)
            if choice.pool is not None:
                members.change_uses(member, choice.pool, 1)
        case RestAction.RECOVER, _:
            _recover(member)
        case RestAction.HUNT, _:
            state.hunters.append(member.seat)


def _recover(member: Member) -> None:
    # Serious sickness counts as tired, so clearing tired first would do the member no good.
    if member.tired and member.sickness is not Sickness.SERIOUS:
        member.tired = False
    else:
        member.sickness = Sickness(max(0, member.sickness - 1))
