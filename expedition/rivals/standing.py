"""Who is likely to win from here, and so who is worth hurting and what a wager is good for."""

from collections.abc import Sequence
from math import exp, sqrt

from expedition.engine.member import Member
from expedition.engine.rules.stymie import WINNINGS
from expedition.engine.view import View
from expedition.rivals import peril
from expedition.rivals.chances import some_face_stands
from expedition.rivals.odds import usual_stakes

# What a member's turn as narrator usually brings, and how much it unsettles the order
TURN_WORTH = 2.0
TURN_VARIANCE = 0.8
HOUSE_TURN_WORTH, HOUSE_TURN_VARIANCE = 3.8, 2.5
# Under the house rules, as so many ordinary turns
FINALE_TURNS = 2.5


def stages_left(view: View) -> int:
    """Not counting this one."""
    return len(view.stages) - view.at - 1


def _turns_left(view: View, member: Member) -> float:
    tale = view.tale
    telling = tale is not None and tale.outcome is None and tale.teller == member.seat
    turns = stages_left(view) + (telling or not member.has_narrated)
    return member.alive * (turns + (FINALE_TURNS - 1) * (view.ruleset.rising and turns > 0))


def prospects(view: View, member: Member) -> float:
    """Their Acclaim, with what is owed to them at home as things stand."""
    votes = sum(other.favourite == member.seat for other in view.members)
    again = view.finale.get(member.seat, 0) * (1 - peril.failure_chance(view) if view.finale else 0)
    return member.acclaim + len(member.curios) + view.ruleset.thanks * votes + again


def _heading_for(view: View, member: Member) -> float:
    a_turn = HOUSE_TURN_WORTH if view.ruleset.rising else TURN_WORTH
    return prospects(view, member) + a_turn * _turns_left(view, member)


def is_front_runner(view: View, member: Member) -> bool:
    """Allowing for turns to come, since whoever leads a stage narrates last in it."""
    score = _heading_for(view, member)
    return all(_heading_for(view, m) < score for m in view.members if m.seat != member.seat)


def others(view: View) -> list[Member]:
    return [member for member in view.members if member.seat != view.seat]


class Race:
    """Each member's chance of winning, as a softmax of the scores that they are heading for."""

    def __init__(self, view: View, edge: float = 0) -> None:
        """`edge` is how much better than the others the viewing seat expects to do, a turn."""
        self.seat, self.stakes = view.me.seat, usual_stakes(view)
        turns = sum(_turns_left(view, member) for member in view.members)
        self.spread = sqrt(
            0.1 + (HOUSE_TURN_VARIANCE if view.ruleset.rising else TURN_VARIANCE) * turns
        )
        self.scores = [_heading_for(view, member) for member in view.members]
        self.scores[self.seat] += edge * _turns_left(view, view.me)

    def _chance(self, scores: Sequence[float]) -> float:
        top = max(scores)
        weights = [exp((score - top) / self.spread) for score in scores]
        return weights[self.seat] / sum(weights)

    def threat(self, seat: int) -> float:
        """What it is worth to me, in my own Acclaim, that this member should lose one."""
        rest = {other: score for other, score in enumerate(self.scores) if other != self.seat}
        top = max(rest.values())
        weights = {other: exp((score - top) / self.spread) for other, score in rest.items()}
        return weights[seat] / sum(weights.values())

    def chance_after_wager(self, stake: int) -> float:
        stakes = self.stakes | {self.seat: stake}
        dice = sum(stakes.values())
        lost = [score - stakes.get(seat, 0) for seat, score in enumerate(self.scores)]
        stands = some_face_stands(dice)
        chance = (1 - stands) * self._chance(lost)
        for seat, staked in stakes.items():
            if staked:
                won = [*lost[:seat], self.scores[seat] + WINNINGS * staked, *lost[seat + 1 :]]
                chance += stands * staked / dice * self._chance(won)
        return chance

    def wager_appeal(self, acclaim: int) -> float:
        """Roughly in Acclaim: below 0 for those who should fear a wager."""
        best = max(self.chance_after_wager(stake) for stake in {0, acclaim // 2, acclaim})
        now = self._chance(self.scores)
        slope = max(now * (1 - now), 0.02) / self.spread
        return max(-2.0, min(2.0, (best - now) / slope))
