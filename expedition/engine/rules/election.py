"""The election tale: one untimed hazard with nothing at stake, to teach the three-dice rule."""

from expedition.content.model import ELECTION
from expedition.engine.chair import Chair
from expedition.engine.events import ElectionClosed, ElectionOpened, HandRolled, Told
from expedition.engine.member import Member
from expedition.engine.moves import Tell
from expedition.engine.rules.deck import without_prose
from expedition.engine.tale import Tale, without


def is_wanted(chair: Chair) -> bool:
    wanted = chair.ruleset.practice and chair.state.setup.election
    return wanted and any(ELECTION in h.where for h in chair.scenario.hazards)


def begin(chair: Chair) -> None:
    member = chair.members[0]
    hazard = chair.lots.pick([h for h in chair.scenario.hazards if ELECTION in h.where])
    stat = member.highest_stat
    hand = tuple(sorted(chair.dice.rolls(member.pools[stat])))
    # The Chair names a total to suit the hand, so that three dice can always do it.
    total = sum(hand[-4:-1])
    chair.state.tale = Tale(
        hazard=without_prose(hazard), slot=None, narrator=0, teller=0, stat=stat, added=(total,)
    )
    chair.announce(ElectionOpened(member.seat, hazard.id))
    chair.tale.hand = hand
    chair.announce(HandRolled(member.seat, stat, hand, descriptor=False))
    chair.ask([member])


def tellings(chair: Chair) -> list[Tell]:
    return [Tell(face) for face in sorted(set(chair.tale.hand))]


def tell(chair: Chair, member: Member, move: Tell) -> None:
    tale = chair.tale
    tale.hand, tale.told = without(tale.hand, move.face), (*tale.told, move.face)
    chair.announce(Told(member.seat, move.face, False, move.words))
    if tale.need > 0:
        chair.ask([member])
    else:
        chair.announce(ElectionClosed(member.seat, len(tale.told)))
