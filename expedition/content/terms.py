"""The rulebook's fixed vocabulary. The values are part of the scenario and save formats."""

from enum import StrEnum, auto


class Pool(StrEnum):
    """The four stats and the two kinds of kit."""

    DARING = auto()
    GENIUS = auto()
    INSTINCT = auto()
    CHARISMA = auto()
    GEAR = auto()
    ASSOCIATIONS = auto()


STATS = (Pool.DARING, Pool.GENIUS, Pool.INSTINCT, Pool.CHARISMA)
KIT = (Pool.GEAR, Pool.ASSOCIATIONS)


class Theme(StrEnum):
    HEIGHTS = auto()
    WATER = auto()
    BEASTS = auto()
    WEATHER = auto()
    TRAPS = auto()
    MACHINES = auto()
    LORE = auto()
    OFFICIALDOM = auto()
    VILLAINS = auto()
    CROWDS = auto()
    DARKNESS = auto()
    UNCANNY = auto()


class Rating(StrEnum):
    APT = auto()
    STRETCH = auto()
    ABSURD = auto()


class Taste(StrEnum):
    HEROICS = auto()
    LEARNING = auto()
    SENTIMENT = auto()
    LUXURY = auto()


class Pronouns(StrEnum):
    SHE = auto()
    HE = auto()
    THEY = auto()


class Ability(StrEnum):
    CON = "CON"
    STR = "STR"
    DEX = "DEX"
    INT = "INT"
    WIS = "WIS"
    CHA = "CHA"


class Effect(StrEnum):
    TIRED = auto()
    HINDERED = auto()
    SEPARATED = auto()
    SPLIT = auto()
    SOAKED = auto()
    LOST = auto()
    NO_WAY_BACK = auto()
    DISGRACED = auto()


class Victim(StrEnum):
    """Whom a row of a passage table befalls."""

    LEADER = auto()
    LOWEST = auto()  # the member with the lowest score in the row's ability
    FAILING = auto()  # everyone who fails the row's ability on the same roll
    TANGLED = auto()  # the leader, and anyone hindered by a higher row


class StageKind(StrEnum):
    LEG = auto()
    THRESHOLD = auto()
    CLIFFHANGER = auto()
    DEPTHS = auto()
    FINALE = auto()


PLACE_KINDS = (StageKind.LEG, StageKind.THRESHOLD, StageKind.DEPTHS)


class Reach(StrEnum):
    """Where on the route a leg may lie."""

    NEAR = auto()
    FAR = auto()
    ANY = auto()


class Timing(StrEnum):
    """Where in its stage a hazard, a dilemma or a beat comes."""

    ARRIVING = auto()
    WITHIN = auto()
    LEAVING = auto()


class Act(StrEnum):
    """A part of the expedition that every game has, however long it is."""

    OUTSET = auto()  # the first leg
    JOURNEY = auto()  # the last leg
    THRESHOLD = auto()
    CLIFFHANGER = auto()
    DEPTHS = auto()
    FINALE = auto()


class Motive(StrEnum):
    """What an option of a dilemma serves."""

    GLORY = auto()
    PARTY = auto()
    DECENCY = auto()


class PutTo(StrEnum):
    VOTE = auto()
    MEMBER = auto()


class Step(StrEnum):
    """What can move a track."""

    STAGE = auto()  # each stage ends
    SETBACK = auto()
    STYMIE = auto()
    WORK = auto()  # at camp
    COST = auto()  # a hazard is won at its cost
    SWIFT = auto()  # a hazard is won on two dice or fewer
    DRAW = auto()  # anyone may take this step for a free die
    EMBELLISH = auto()  # each time after the first in one tale
    CAUGHT = auto()  # in a fib
    PRODUCED = auto()  # a thing, truly


class Fee(StrEnum):
    """What a rule may pay Acclaim for, or fine."""

    TWO = auto()  # a hazard overcome on two dice or fewer
    FOUR = auto()  # on exactly four
    STRETCH = auto()  # naming a stat that is not apt
    EMBELLISH = auto()
    KIT = auto()
    FLOURISH = auto()
    BARB = auto()
    FLASHBACK = auto()
    THING = auto()  # producing one, truly or not
    INTERRUPT = auto()
    WORK = auto()
    SIT = auto()  # up with somebody
    HUNT = auto()


class Favour(StrEnum):
    """What one side of a pact undertakes."""

    PEACE = auto()  # not to interrupt or object to the other
    THANKS = auto()  # the vote of thanks
    BLIND_EYE = auto()  # no point of order against the other
    WAY = auto()  # not to claim the richest hazard at the threshold
    WORK = auto()  # to work for the party at the camp after the cliffhanger
    MODESTY = auto()  # not to embellish in the cliffhanger
    AID = auto()  # to aid the other when they give up


class Cause(StrEnum):
    """What moves one member's Regard for another."""

    BARB = auto()
    OBJECTION = auto()
    INTERRUPTION = auto()
    STOLEN_GLORY = auto()
    RETORT = auto()
    NEEDLING = auto()
    HM = auto()
    DUCKED = auto()
    FLOURISH = auto()
    SHARED_DISLIKE = auto()
    BACKING = auto()
    BOND = auto()
    SACRIFICE = auto()
    RESCUE = auto()
    PRAISE = auto()
    HEAR_HEAR = auto()
    CHALLENGE = auto()
    CONDUCT = auto()  # in a dilemma or a hazard, as its effects say
    PACT = auto()
    JEALOUSY = auto()  # these two are only ever read, from a scenario or a save
    TIME = auto()


class EntryKind(StrEnum):
    """What sort of thing an entry of the Minutes is."""

    PERSON = auto()
    PLACE = auto()
    OBJECT = auto()
    CREATURE = auto()
    TECHNIQUE = auto()
    BOAST = auto()
    DETAIL = auto()
    LINE = auto()
