"""The numbers that may be retuned for balance. Those that the rules fix live with their rule."""

from expedition.content.terms import Cause, StageKind
from expedition.engine.terms import Length, Tone

# Sand, in seconds
PRICES = {Tone.PLAIN: 30, Tone.FLOURISH: 45, Tone.BARB: 45}
FLASHBACK_PRICE = 30
INTERRUPTION_PRICE = 30
WRITING_RATE = 1 / 3

# What each hazard adds to the Chair's two budgets of d10s
KNOWN_D10S = {StageKind.LEG: 2.15, StageKind.THRESHOLD: 2.4, StageKind.DEPTHS: 2.3}
UNKNOWN_D10S = {StageKind.LEG: 2.15, StageKind.THRESHOLD: 2.4, StageKind.DEPTHS: 2.3}
# How strongly a hazard that has so many d10s draws one more, so that monsters are rare
D10_APPETITE = {1: 1.0, 2: 0.6, 3: 0.1, 4: 0.04}
# A table of n takes the last n
SET_PIECE_D10S = {StageKind.CLIFFHANGER: (2, 2, 2, 2, 3), StageKind.FINALE: (2, 2, 2, 3, 3)}
ENCOUNTER_D10S = 3
ESTIMATE_TOO_LOW = 2 / 3

# The house rules
KITTY = (0, 1, 3, 6)  # by the number of embellishments
EMBELLISHMENT_PRICE = 10
OVERREACH = 1
# The chances of one d10, two, and so on
FIRST_LEG_D10S = (0.5, 0.5)
RISING_D10S = {
    StageKind.LEG: (0.0, 0.85, 0.15),
    StageKind.THRESHOLD: (0.0, 0.65, 0.31, 0.04),
    StageKind.DEPTHS: (0.0, 0.5, 0.45, 0.05),
}
RISING_SET_PIECE_D10S = {StageKind.CLIFFHANGER: (2, 2, 2, 2, 4), StageKind.FINALE: (3, 3, 3, 3, 3)}
LEAST_A_D10 = 4  # a lower total is rolled again, on two or more
PURSES = (0, 1, 3)  # for one, two, or more d10s; the finale pays the last
ESTIMATE_WRONG = 0.25
GENTLE_TOTALS = range(7, 12)
ROOM_TO_EMBELLISH = 5  # pips
CLAIMS_OFFERED = 3
MOST_THINGS = 8
FINDS = 2
BROKEN_WORD = -3
FIB_STAKE = 2
TELL_IN_A_FIB, TELL_IN_A_TRUTH = 0.7, 0.15
# What costs nothing pleases once a session, and only up to a point.
CHEAP_PLEASURES = (Cause.FLOURISH, Cause.SHARED_DISLIKE)
CHEAP_LIMIT = 2

CLEAN_PASSAGE = 1
DESIRE_WORTH = 5
SICKNESS_CON = 4

# Unless a member's sheet says otherwise
FEELINGS = {
    Cause.BARB: -1,
    Cause.OBJECTION: -1,
    Cause.INTERRUPTION: -1,
    Cause.STOLEN_GLORY: -1,
    Cause.RETORT: -1,
    Cause.NEEDLING: -1,
    Cause.HM: -1,
    Cause.DUCKED: -1,
    Cause.FLOURISH: 1,
    Cause.SHARED_DISLIKE: 1,
    Cause.BACKING: 1,
    Cause.BOND: 1,
    Cause.SACRIFICE: 1,
    Cause.RESCUE: 2,
    Cause.PRAISE: 1,
    Cause.HEAR_HEAR: 1,
    Cause.CHALLENGE: -1,
}

# In which of their tales a member is cross-examined; the boast is asked for in BOAST_TALE.
PERSON_QUESTIONS = {Length.SHORT: (1,), Length.STANDARD: (1, 2, 4), Length.LONG: (1, 2, 4, 7)}
RIVAL_QUESTIONS = {Length.SHORT: (), Length.STANDARD: (2,), Length.LONG: (2,)}
BOAST_TALE = 2
BOAST_CALLED = 0.8
CHAIR_SCENE = 0.12
