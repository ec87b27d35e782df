"""The Hunt: for finds under the house rules, and for tokens under the draft.

See "Camp" in docs/rules.md, and "In the site" in docs/draft.md.
"""

from msgspec import structs

from expedition.content.model import Curio
from expedition.content.terms import EntryKind
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import Checked, CurioFound, DesireGained, FindsChanged
from expedition.engine.member import Member
from expedition.engine.moves import Hunt, Move, TakeCurio, TakeDesire
from expedition.engine.rules import minutes, site, tracks
from expedition.engine.state import State
from expedition.engine.terms import Reason, Source

CURIO_TOKENS, DESIRE_TOKENS = 1, 3
CURIO_WORTH = 1


def hunt_dice(state: State, member: Member) -> int:
    suits = state.area and member.descriptor_suits(member.highest_stat, state.area.themes)
    return 2 if suits else 1


def offer(chair: Chair) -> None:
    site.delve_after_hazard(chair)
    narrator = chair.members[chair.tale.narrator]
    hunting = chair.ruleset.tokens and chair.ruleset.camps and site.in_site(chair)
    if hunting and narrator.alive and not chair.stage.set_piece:
        chair.ask([narrator])


def slip_off(chair: Chair, member: Member, _: Hunt) -> None:
    chair.state.hunters.append(member.seat)


def someone_is_hunting(chair: Chair) -> bool:
    return bool(chair.state.hunters)


def roll(chair: Chair) -> None:
    member = chair.members[chair.state.hunters.pop(0)]
    rolls = chair.dice.rolls(hunt_dice(chair.state, member))
    best = max(rolls)
    member.tokens += best >= 4
    result = "trouble" if best <= 3 else "token" if best == 6 else "token_and_omen"
    chair.announce(Checked("hunt", rolls, result, member.seat))
    if best <= 3:
        site.strike(chair, member)
        return
    if best < 6:
        site.emerge(chair, member)
    chair.ask([member])


def _curios_left(chair: Chair) -> list[Curio]:
    legend, curios = chair.state.legend, chair.scenario.curios
    here = [curio for curio in curios if curio.legend in (None, legend)] or list(curios)
    carried = {curio.id for each in chair.members for curio in each.curios}
    return [curio for curio in here if curio.id not in carried] or here


def may_take_curio(chair: Chair) -> bool:
    return chair.ruleset.tokens and bool(_curios_left(chair))


def take_curio(chair: Chair, member: Member, _: TakeCurio) -> None:
    curio = chair.lots.pick(_curios_left(chair))
    curio = structs.replace(curio, found="", produce=())
    member.tokens -= CURIO_TOKENS
    member.curios += (curio,)
    chair.announce(CurioFound(member.seat, curio))


def may_take_desire(chair: Chair) -> bool:
    return chair.decider.tokens >= DESIRE_TOKENS and not chair.decider.has_desire


def take_desire(chair: Chair, member: Member, move: TakeDesire) -> None:
    member.tokens -= DESIRE_TOKENS
    _gain_desire(chair, member, move)


def seek_desire(chair: Chair, member: Member) -> None:
    roll = chair.dice.roll(6)
    chair.announce(Checked("hunt", (roll,), "token" if roll >= 4 else "trouble", member.seat))
    if roll >= 4:
        find(chair, member, 1)
    else:
        tracks.setback(chair, member, "hunt", blamed=True)


def finds_change(chair: Chair, member: Member, change: int) -> int:
    """As it would be applied."""
    if member.has_desire or not chair.ruleset.camps:
        return 0
    return max(-member.finds, min(change, tuning.FINDS - member.finds))


def find(chair: Chair, member: Member, change: int) -> None:
    if change := finds_change(chair, member, change):
        member.finds += change
        chair.announce(FindsChanged(member.seat, change, member.finds))
    if member.finds >= tuning.FINDS and not member.has_desire:
        _gain_desire(chair, member, TakeDesire())


def _gain_desire(chair: Chair, member: Member, move: Move) -> None:
    desire = chair.state.setup.sheets[member.seat].desire
    member.has_desire = True
    minutes.record(chair, member, move, EntryKind.OBJECT, Source.DESIRE, words=desire)
    chair.announce(DesireGained(member.seat, desire))
    chair.credit(member, chair.ruleset.desire, Reason.DESIRE)


def show_spoils(chair: Chair) -> None:
    for member in chair.members:
        find(chair, member, 0)
        if member.curios:
            chair.credit(member, CURIO_WORTH * len(member.curios), Reason.CURIO)
