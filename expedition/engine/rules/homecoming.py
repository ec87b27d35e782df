"""Coming home: the ending, the second payment or the censure, the press and the vote of thanks.

See "Home" in docs/rules.md.
"""

from collections.abc import Sequence

from expedition.content.conditions import parse_when
from expedition.content.story import Ending
from expedition.engine.chair import Chair
from expedition.engine.events import (
    CameHome,
    Censured,
    Ended,
    EndingReached,
    PressMet,
    Stressed,
    Thanked,
    Toasted,
    WinnersNamed,
)
from expedition.engine.member import Member
from expedition.engine.moves import Stress
from expedition.engine.rules import ceremonies, hunt, judging, pacts, tracks
from expedition.engine.terms import Angle, Reason, Sickness


def endings(chair: Chair, *, failure: bool) -> list[Ending]:
    legends = [legend for legend in chair.scenario.legends if legend.id == chair.state.legend]
    written = legends[0].endings if legends and chair.ruleset.story else ()
    return [ending for ending in written if ending.failure == failure]


def has_turned_back(chair: Chair) -> bool:
    return chair.story.turned_back


def come_home(chair: Chair) -> None:
    story = chair.story
    lost = story.turned_back or tracks.is_spent(chair)
    story.failed = lost and bool(endings(chair, failure=True))
    _reach_ending(chair)
    for member in chair.members:
        member.tired = member.hindered = member.disgraced = False
        member.sickness = Sickness.NONE
    chair.announce(CameHome())
    hunt.show_spoils(chair)
    if story.failed:
        _censure(chair)
    elif not story.turned_back:
        _pay_finale_again(chair)
    pacts.settle(chair)
    chair.announce(PressMet())
    chair.ask(member for member in chair.everyone(1) if member.alive or member.person)


def _reach_ending(chair: Chair) -> None:
    state = chair.state
    if possible := endings(chair, failure=state.story.failed):
        ending = judging.first_that_holds(state, possible) or possible[-1]
        judging.name_cause(chair, judging.cause_of(state, parse_when(ending.when)))
        state.story.ending = ending.id
        chair.announce(EndingReached(ending.id))


def _pay_finale_again(chair: Chair) -> None:
    for seat, earned in sorted(chair.state.finale.items()):
        if earned:
            chair.credit(chair.members[seat], earned, Reason.FINALE)


def _censure(chair: Chair) -> None:
    seats = tracks.most_to_blame(chair.members)
    if seats and chair.ruleset.censure:
        chair.announce(Censured(seats))
        for seat in seats:
            chair.credit(
                chair.members[seat], -censure_each(chair.ruleset.censure, seats), Reason.CENSURE
            )


def censure_each(censure: int, seats: Sequence[int]) -> int:
    return max(1, censure // len(seats))


def angles(chair: Chair) -> list[Stress]:
    own = [Stress(angle) for angle in Angle if angle is not Angle.BLAME]
    if chair.story.failed:
        own.remove(Stress(Angle.PRIZE))
    return own + [Stress(Angle.BLAME, other.seat) for other in chair.others(chair.decider.seat)]


def stress(chair: Chair, member: Member, move: Stress) -> None:
    chair.announce(Stressed(member.seat, move.angle, move.target, move.words))


def name_winners(chair: Chair) -> None:
    for rival in chair.members:
        if chair.ruleset.thanks and rival.favourite is not None:
            chair.announce(Thanked(rival.seat, rival.favourite, rival.causes[rival.favourite]))
            chair.credit(chair.members[rival.favourite], chair.ruleset.thanks, Reason.THANKS)
    chair.announce(WinnersNamed(ceremonies.winners(chair.members)))
    ceremonies.call_on_everyone(chair)


def drink_last_toast(chair: Chair) -> None:
    story, winners = chair.story, ceremonies.winners(chair.members)
    chair.announce(Toasted(last=True))
    acclaim = tuple(member.acclaim for member in chair.members)
    chair.announce(Ended(acclaim, winners, story.ending, story.failed))
