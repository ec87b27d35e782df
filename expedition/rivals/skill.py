"""The three levels of skill. They differ in judgement alone, never in dice or knowledge."""

from enum import StrEnum, auto
from typing import NamedTuple


class Skill(StrEnum):
    NOVICE = auto()
    SEASONED = auto()
    MASTER = auto()

    def sharpened(self) -> "Skill":
        return Skill.SEASONED if self is Skill.NOVICE else Skill.MASTER


class Judgement(NamedTuple):
    doubt: float  # how far out, in Acclaim, the reckoning of a move may be
    sway: float  # how much habit weighs against that reckoning
    shrewd: bool  # plans for interruptions, and works the table


JUDGEMENTS = {
    Skill.NOVICE: Judgement(doubt=1.2, sway=1.2, shrewd=False),
    Skill.SEASONED: Judgement(doubt=0.3, sway=1.0, shrewd=False),
    Skill.MASTER: Judgement(doubt=0.0, sway=0.3, shrewd=True),
}
