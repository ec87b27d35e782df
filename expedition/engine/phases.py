"""Every phase of play. The values are part of the save format, and name the kinds of decision."""

from enum import StrEnum, auto


class Phase(StrEnum):
    # The lounge
    OPENING = auto()
    ELECTION = auto()
    DRINK = auto()
    QUIRK = auto()
    LEGEND = auto()
    SITE_NAME = auto()
    ROUTE = auto()
    RESEARCH = auto()
    FIRST_TOAST = auto()
    RECESS = auto()
    # A stage
    NEXT_STAGE = auto()
    ARGUMENT = auto()
    BACKING = auto()
    BURDEN = auto()
    PASSAGE = auto()
    NEXT_HAZARD = auto()
    ORDER_OF_BUSINESS = auto()
    BOAST = auto()
    CLAIM = auto()
    DILEMMA = auto()
    STAGE_END = auto()
    TALK = auto()
    CAMP = auto()
    # An area of the site
    ENTERING = auto()
    DETAIL = auto()
    RENEWAL = auto()
    SICKNESS = auto()
    HUNT = auto()
    SPOILS = auto()
    # A hazard
    FRAMING = auto()
    STAT = auto()
    OBJECTION = auto()
    WEIGHING = auto()
    TELLING = auto()
    POINT_OF_ORDER = auto()
    INTERRUPTION = auto()
    QUESTION = auto()
    AID = auto()
    TIME_OUT = auto()
    LOSS = auto()
    EULOGY = auto()
    WAGER = auto()
    ESCAPE = auto()
    AFTERMATH = auto()
    # Home
    PRESS = auto()
    LAST_TOAST = auto()
    ENDED = auto()
