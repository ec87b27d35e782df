"""How each rival would vote, and why. See "The election" in docs/career.md."""

from enum import StrEnum, auto
from math import ceil
from statistics import median_low
from typing import NamedTuple

from expedition.career import arcs
from expedition.career.commissions import swayed_by
from expedition.career.model import Career, Expedition, Step
from expedition.career.writing import club_prose, part_of, platform_of

PROMISE_KEPT, PROMISE_BROKEN = 3, -2
A_WIN = 2  # with each member whom its patron sways
AN_ADDRESS = 3
LOYALTY = 3
SENIORITY = 2  # what any opponent starts with
TO_CARRY = 4  # what a member's points and a d6 must come to
CERTAIN = 3  # points, either way, that no die can upset


class Reason(StrEnum):
    """Each but the last four is a case of a rival's `ballot` lines."""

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
    LOYALTY = auto()
    UNDERDOG = auto()


class Lean(NamedTuple):
    rival: str
    points: dict[Reason, int]
    roll: int | None = None  # on the night

    @property
    def total(self) -> int:
        return sum(self.points.values())

    @property
    def wavers(self) -> bool:
        return abs(self.total) < CERTAIN

    @property
    def needs(self) -> int:
        """On a d6, to vote for the member."""
        return TO_CARRY - self.total

    @property
    def chances(self) -> int:
        """In 6, of that."""
        return min(6, max(0, 7 - self.needs))

    @property
    def is_for(self) -> bool:
        """Before the roll, whether that is the likelier."""
        return self.total > 0 if self.roll is None else self.roll >= self.needs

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


def own_wins(career: Career) -> list[Expedition]:
    return [each for each in career.this_season if each.won and each.number > career.joined]


def opponents_wins(career: Career) -> int:
    return sum(career.opponent in each.winners for each in career.this_season)


def lean(career: Career, rival: str, platform: str = "") -> Lean:
    if rival == career.opponent:
        return Lean(rival, {Reason.SELF: -CERTAIN})
    standing, part, sheet = career.rivals[rival], part_of(rival), career.voters[rival]
    swaying = [
        each for each in own_wins(career) if rival in swayed_by(career, each.term, each.worth)
    ]
    claims = SENIORITY + sheet.regard.get(career.opponent, 0) + opponents_wins(career)
    points = {
        Reason.REGARD: standing.regard,
        Reason.RESULTS: A_WIN * len(swaying),
        Reason.LOYALTY: LOYALTY * (career.presides and rival in career.ballots[-1].votes),
        Reason.DEBT: int(bool(standing.debts)),
        Reason.GRUDGE: -bool(standing.grudges),
        Reason.REPUTATION: repute(career, rival),
        Reason.SPEECH: AN_ADDRESS * (platform == platform_of(sheet)),
        Reason.RIVAL: -claims,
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
    leans = [lean(career, rival, platform) for rival in career.voters]
    if career.step is Step.HUSTINGS and (pity := underdog(career)):
        for each in leans:
            each.points[Reason.UNDERDOG] = pity * (each.rival != career.opponent)
    return leans


def underdog(career: Career) -> int:
    """On the night, the room takes back half of the middle voter's lead, whoever has it."""
    lead = median_low(lean(career, id).total for id in career.voters if id != career.opponent)
    return ceil(abs(lead) / 2) * (-1 if lead > 0 else 1)


def carries(career: Career, ayes: int) -> bool:
    """The Chair breaks a tie by the season's wins, and then for the opponent."""
    noes = len(career.voters) - ayes
    return (ayes, len(own_wins(career))) > (noes, opponents_wins(career))
