"""The table is stymied, pays for it, and wagers on who found the way out.

See "Stymied" in docs/rules.md.
"""

from collections import Counter
from collections.abc import Sequence

from expedition.content.terms import KIT
from expedition.engine.chair import Chair
from expedition.engine.events import Staked, WagerOpened, WagerSettled
from expedition.engine.member import Member
from expedition.engine.moves import LoseDie, Stake
from expedition.engine.rules import death, outcomes
from expedition.engine.terms import Outcome, Reason

WINNINGS = 2  # times the stake, which is kept


def _living_in_turn(chair: Chair) -> list[Member]:
    return [
        member
        for member in chair.everyone((chair.tale.teller + 1) % len(chair.members))
        if member.alive
    ]


def begin(chair: Chair) -> None:
    outcomes.close(chair, Outcome.STYMIED)
    outcomes.settle_up(chair)
    chair.ask(_living_in_turn(chair))


def losses(chair: Chair) -> list[LoseDie]:
    return [LoseDie(pool) for pool in KIT if chair.decider.pools[pool]] or death.stat_losses(chair)


def is_stymied(chair: Chair) -> bool:
    return chair.tale.outcome is Outcome.STYMIED


def call_for_stakes(chair: Chair) -> None:
    chair.announce(WagerOpened())
    chair.ask(_living_in_turn(chair))


def stakes(chair: Chair) -> list[Stake]:
    return [Stake(stake) for stake in range(chair.decider.acclaim + 1)]


def stake(chair: Chair, member: Member, move: Stake) -> None:
    chair.state.stakes[member.seat] = move.stake
    chair.announce(Staked(move.stake, to=member.seat))


def best_standing_face(rolls: Sequence[Sequence[int]]) -> int | None:
    """The highest face that shows exactly once."""
    shown = Counter(face for roll in rolls for face in roll)
    return max((face for face, count in shown.items() if count == 1), default=None)


def settle(chair: Chair) -> None:
    staked = tuple(chair.state.stakes.get(member.seat, 0) for member in chair.members)
    chair.state.stakes = {}
    rolls = tuple(chair.dice.rolls(stake) for stake in staked)
    best = best_standing_face(rolls)
    winner = next((seat for seat, roll in enumerate(rolls) if best in roll), None)
    chair.announce(WagerSettled(staked, rolls, winner))
    for member, stake in zip(chair.members, staked, strict=True):
        if stake:
            chair.credit(
                member, stake * WINNINGS if member.seat == winner else -stake, Reason.WAGER
            )
    if winner is not None:
        chair.ask([chair.members[winner]])
