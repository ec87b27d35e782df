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
    "embellishments": Band(12, 26),
    "interruptions": Band(4, 8),
    "aids": Band(1, 3),
    "stymies": Band(1, 2.2),
    "produced": Band(5, 9),
    "fibbed": Band(0.25, 0.45),
    "fibs_caught": Band(0.30, 0.60),
    "wager_decides": Band(0, 0.30),
    "leader_loses": Band(0.22, 0.45),
}
BANDS = {Rules.HOUSE: _HOUSE, Rules.DRAFT: _DRAFT}
# For any one seat, rival or sensible build
FAIR_SHARE = Band(0.17, 0.33)


def applies_to(batch: Batch) -> bool:
    styles = tuple(Seat(seat.style) for seat in batch.seats)
    return batch.length is Length.STANDARD and styles == STANDARD_SEATS
