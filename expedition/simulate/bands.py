"""The ranges that a well-balanced scenario keeps to, at a standard table of seasoned rivals."""

from typing import NamedTuple

from expedition.engine.terms import Length, Rules
from expedition.rivals.skill import Skill
from expedition.simulate.batch import Batch
from expedition.simulate.seats import Seat

STANDARD_SEATS = (Seat(Skill.SEASONED),) * 4


class Band(NamedTuple):
    low: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


_DRAFT = {
    "interruptions": Band(3, 7),
    "aids": Band(1.5, 4),
    "stymies": Band(1.5, 3),
    "flashbacks": Band(2, 8),
    "timeouts": Band(0.5, 2.5),
    "vetoes": Band(1, 5),
    "three_dice": Band(0.45, 0.68),
    "with_death": Band(0.04, 0.20),
    "with_desire": Band(0.25, 0.75),
    "leader_loses": Band(0.22, 0.45),
}
_HOUSE = {
    "heard": Band(13, 17),
    "interruptions": Band(3, 6),
    "aids": Band(1, 2.5),
    "stymies": Band(1, 2),
    "wager_decides": Band(0, 0.25),
    "thanks_decide": Band(0.10, 0.30),
    "leader_loses": Band(0.30, 0.55),
    "failed": Band(0.20, 0.40),
}
BANDS = {Rules.HOUSE: _HOUSE, Rules.DRAFT: _DRAFT}
# For any one seat, rival or sensible build
FAIR_SHARE = Band(0.17, 0.33)


def applies_to(batch: Batch) -> bool:
    styles = tuple(Seat(seat.style) for seat in batch.seats)
    return batch.length is Length.STANDARD and styles == STANDARD_SEATS
