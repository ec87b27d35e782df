"""How each rival would vote, and why. See "The election" in docs/career.md."""

from enum import StrEnum, auto
from typing import NamedTuple

from expedition.career import arcs
from expedition.career.model import Career
from expedition.career.writing import club_prose, committee, part_of

PROMISE_KEPT, PROMISE_BROKEN = 3, -2
SENIORITY = 3  # what any opponent starts with


class Reason(StrEnum):
    """Each but the last three is a case of a rival's `ballot` lines."""

    PROMISE = auto()
    TALK = auto()
    DEBT = auto()
    REGARD = auto()
    RESULTS = auto()
    SPEECH = auto()
    BROKEN = auto()
    REBUFF = auto()
    GRUDGE = auto()
    RIVAL = auto()
    SELF = auto()
    ARC = auto()
    REPUTATION = auto()
    WORD = auto()


class Lean(NamedTuple):
    """The member has the vote if the points come to more than nothing."""

    rival: str
    points: dict[Reason, int]

    @property
    def total(self) -> int:
        return sum(self.points.values())

    @property
    def is_for(self) -> bool:
        return self.total > 0

    @property
    def reason(self) -> Reason:
        """The weightiest on the side that prevails."""
        sign = 1 if self.is_for else -1
        reasons = [each for each in Reason if self.points.get(each, 0) * sign > 0]
        return max(reasons, key=lambda each: abs(self.points[each]), default=Reason.RIVAL)


def repute(career: Career, rival: str) -> int:
    """What the member's scar or reputation is worth with this rival."""
    known = club_prose().reputations.get(career.reputation.id) if career.reputation else None
    return (rival in known.admired_by) - (rival in known.deplored_by) if known else 0


def wins(career: Career) -> tuple[int, int]:
    """The member's this season, and the opponent's."""
    season = career.this_season
    own = sum(each.won and each.number > career.joined for each in season)
    return own, sum(career.opponent in each.winners for each in season)


def lean(career: Career, rival: str, platform: str = "") -> Lean:
    if rival == career.opponent:
        return Lean(rival, {Reason.SELF: -1})
    standing, part = career.rivals[rival], part_of(rival)
    own_wins, their_wins = wins(career)
    liking = committee()[rival].regard.get(career.opponent, 0)
    points = {
        Reason.REGARD: standing.regard,
        Reason.RESULTS: own_wins,
        Reason.WORD: sum(bool(each.promise_kept) for each in career.rivals.values()),
        Reason.DEBT: int(bool(standing.debts)),
        Reason.GRUDGE: -bool(standing.grudges),
        Reason.REPUTATION: repute(career, rival),
        Reason.SPEECH: int(platform == part.platform),
        Reason.RIVAL: -(SENIORITY + liking + their_wins),
    }
    if standing.promise_kept is not None:
        kept = {Reason.PROMISE: PROMISE_KEPT}
        points |= kept if standing.promise_kept else {Reason.BROKEN: PROMISE_BROKEN}
    if standing.ending in part.endings:
        points[Reason.ARC] = part.endings[standing.ending].vote
    elif not standing.ending and (trust := arcs.trust(rival, standing)):
        points[Reason.TALK if trust > 0 else Reason.REBUFF] = trust
    return Lean(rival, points)


def canvass(career: Career, platform: str = "") -> list[Lean]:
    return [lean(career, rival, platform) for rival in committee()]
