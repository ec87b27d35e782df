"""The words of play. The values appear in saves and in JSON lines."""

from enum import IntEnum, StrEnum, auto


class Rules(StrEnum):
    HOUSE = auto()
    DRAFT = auto()


class Length(StrEnum):
    SHORT = auto()
    STANDARD = auto()
    LONG = auto()


class Tone(StrEnum):
    PLAIN = auto()
    FLOURISH = auto()
    BARB = auto()


class Outcome(StrEnum):
    OVERCOME = auto()
    NO_CONSEQUENCE = auto()
    STYMIED = auto()


class Upshot(StrEnum):
    """What a hazard comes to in the story."""

    GAIN = auto()  # overcome by its narrator on three dice or fewer
    COST = auto()  # overcome on more, or with aid
    FAILED = auto()  # stymied, and the cost is paid too
    NOTHING = auto()  # of no consequence


class Handover(StrEnum):
    """How a thing changed hands."""

    START = auto()
    GAINED = auto()
    LOST = auto()
    PASSED = auto()
    SPENT = auto()
    CURIO = auto()
    DROPPED = auto()
    NAMED = auto()  # under cross-examination
    BEQUEATHED = auto()


class Bearing(StrEnum):
    """How a cause bears on what follows."""

    STORY = auto()  # it decides what is met, or how a scene goes
    HARDER = auto()
    EASIER = auto()
    SPARED = auto()  # a hazard that was expected is not met


class Turning(StrEnum):
    """How the route changed."""

    DETOUR = auto()
    ADDED = auto()
    SKIPPED = auto()


class Reason(StrEnum):
    """Why Acclaim changed."""

    HAZARD = auto()
    FLASHBACK = auto()
    INTERRUPTION = auto()
    AID = auto()
    GIFT = auto()
    OUT_OF_TIME = auto()
    WAGER = auto()
    DEATH = auto()
    PASSAGE = auto()
    CURIO = auto()
    DESIRE = auto()
    KITTY = auto()
    OVERREACH = auto()
    POINT_OF_ORDER = auto()
    STORY = auto()
    PURSE = auto()
    FINALE = auto()  # paid again, for bringing the prize home
    CENSURE = auto()
    THANKS = auto()
    RULE = auto()  # a fee or a fine, under a rule in force


class Habit(StrEnum):
    """What a career's member may be known for."""

    FIBBING = auto()
    EMBELLISHING = auto()


class PactState(StrEnum):
    OFFERED = auto()
    MADE = auto()
    REFUSED = auto()
    KEPT = auto()
    BROKEN = auto()


class Supply(StrEnum):
    LAMP = auto()
    FILTERS = auto()


class Level(IntEnum):
    """How much is left of a supply."""

    OUT = 0
    LOW = 1
    FULL = 2


class Sickness(IntEnum):
    NONE = 0
    LIGHT = 1
    SERIOUS = 2


class Trouble(StrEnum):
    FIND = auto()
    THREAT = auto()
    ACCIDENT = auto()


class Trigger(StrEnum):
    """Why a Delve Roll is made."""

    ENTERING = auto()
    LINGERING = auto()
    ATTENTION = auto()


class RestAction(StrEnum):
    BOND = auto()
    MEND = auto()
    RECOVER = auto()
    STUDY = auto()
    HUNT = auto()
    WORK = auto()


class Angle(StrEnum):
    """What a member stresses to the press."""

    TRIUMPH = auto()
    PARTY = auto()
    PRIZE = auto()
    BLAME = auto()


class Source(StrEnum):
    """How an entry came to be in the Minutes."""

    DESCRIPTOR = auto()
    QUIRK = auto()
    DESIRE = auto()
    DRINK = auto()
    RESEARCH = auto()
    FLASHBACK = auto()
    INTERRUPTION = auto()
    DETAIL = auto()
    TELLING = auto()
    ANSWER = auto()
