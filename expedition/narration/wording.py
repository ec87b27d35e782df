"""The names by which the game's terms are shown to a player."""

from collections.abc import Sequence
from string import ascii_uppercase

from expedition.content.terms import Cause, Effect, Rating, Step, Theme
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.member import Member
from expedition.engine.phases import Phase
from expedition.engine.terms import Reason, Sickness
from expedition.narration.grammar import Filling, as_phrase, as_quirk, listed, render

SESSIONS = {
    1: ("Session One", "The Lounge"),
    2: ("Session Two", "The Journey"),
    3: ("Session Three", "The Site"),
}
RATINGS = {Rating.APT: "apt", Rating.STRETCH: "a stretch", Rating.ABSURD: "absurd"}
REGARD = {-3: "bitter", -2: "sore", -1: "cool", 0: "civil", 1: "warm", 2: "fond", 3: "devoted"}

# What an editor shows before a phrase that is being typed. The story prints the same.
LEAD_INS: dict[Phase | type[m.Move], str] = {
    m.Flashback: "It put me in mind of",
    m.Interrupt: "You had come without",
    m.Invent: "We had been warned of",
    m.Pack: "I took",
    m.NameStat: "I met it",
    Phase.DRINK: "Steward, I will have",
    Phase.QUIRK: "Everybody has noticed",
    Phase.SITE_NAME: "We were bound for",
    Phase.DETAIL: "I happened to notice",
    Phase.QUESTION: "I refer, of course, to",
}

REASONS = {
    Reason.FLASHBACK: "flashback",
    Reason.INTERRUPTION: "interrupting",
    Reason.AID: "stepping in",
    Reason.GIFT: "gift",
    Reason.OUT_OF_TIME: "out of time",
    Reason.WAGER: "wager",
    Reason.DEATH: "dying heroically",
    Reason.PASSAGE: "clean passage",
    Reason.CURIO: "curios",
    Reason.DESIRE: "Desire gained",
    Reason.KITTY: "kitty",
    Reason.OVERREACH: "too tall",
    Reason.POINT_OF_ORDER: "point of order",
    Reason.STORY: "conduct",
    Reason.PURSE: "purse",
    Reason.FINALE: "finale again",
    Reason.CENSURE: "censure",
    Reason.THANKS: "thanks",
    Reason.RULE: "the terms",
}

STEPS = {
    Step.STAGE: "a stage",
    Step.SETBACK: "setback",
    Step.STYMIE: "stymie",
    Step.WORK: "camp work",
    Step.COST: "slow win",
    Step.SWIFT: "swift win",
    Step.DRAW: "free die",
    Step.EMBELLISH: "tall tale",
    Step.CAUGHT: "fib caught",
    Step.PRODUCED: "thing produced",
}

CAUSES = {
    Cause.BARB: "a barb",
    Cause.OBJECTION: "an objection",
    Cause.INTERRUPTION: "an interruption",
    Cause.STOLEN_GLORY: "stolen glory",
    Cause.RETORT: "a retort",
    Cause.NEEDLING: "needling",
    Cause.HM: "a 'Hm'",
    Cause.DUCKED: "a boast ducked",
    Cause.FLOURISH: "a flourish",
    Cause.SHARED_DISLIKE: "a shared dislike",
    Cause.BACKING: "backing",
    Cause.BOND: "a camp talk",
    Cause.SACRIFICE: "a sacrifice",
    Cause.RESCUE: "a rescue",
    Cause.PRAISE: "praise",
    Cause.HEAR_HEAR: "a 'Hear, hear'",
    Cause.CHALLENGE: "a point of order",
    Cause.CONDUCT: "conduct",
    Cause.PACT: "a pact",
    Cause.JEALOUSY: "jealousy",
    Cause.TIME: "time",
}

# What each does, and what ends it
EFFECTS = {
    Effect.TIRED: "one die fewer in every hand, until recovered at camp",
    Effect.HINDERED: "one die fewer in the next hand",
    Effect.SEPARATED: "no aid and no Associations, until the stage ends",
    Effect.SPLIT: "no aid from one side to the other, until the stage ends",
    Effect.SOAKED: "no Gear, until the stage ends",
    Effect.LOST: "somebody else must lead",
    Effect.NO_WAY_BACK: "the next camp is lost",
    Effect.DISGRACED: "may not lead the next roll",
}
_SICKNESS = {
    Sickness.LIGHT: ("sick", f"CON is {tuning.SICKNESS_CON} lower, until recovered at camp"),
    Sickness.SERIOUS: ("very sick", "counts as tired, and worse can kill, until recovered at camp"),
}


def led_in(asked: Phase | type[m.Move], words: str) -> str:
    phrase = as_quirk(words) if asked is Phase.QUIRK else as_phrase(words)
    return render(f"{LEAD_INS[asked]} {{words}}.", lambda _: Filling(phrase, verbatim=True))


def unknown_hazard(slot: int) -> str:
    """Lettered, since a number would look like its d10s."""
    return f"unknown hazard {ascii_uppercase[slot]}"


def effect_name(effect: Effect) -> str:
    return effect.replace("_", " ")


def conditions(member: Member) -> dict[str, str]:
    """A member's conditions, each with what it does and what ends it."""
    if not member.alive:
        return {"dead": "may still object, interrupt, or give a free die"}
    holding = {
        Effect.TIRED: member.tired,
        Effect.HINDERED: member.hindered,
        Effect.SEPARATED: member.separated,
        Effect.SOAKED: member.soaked,
        Effect.DISGRACED: member.disgraced,
    }
    found = {effect.value: EFFECTS[effect] for effect, holds in holding.items() if holds}
    if member.across:
        found["across"] = EFFECTS[Effect.SPLIT]
    if member.sickness:
        name, meaning = _SICKNESS[member.sickness]
        found[name] = meaning
    return found


def themes(some: Sequence[Theme]) -> str:
    """As nouns."""
    return listed(["the uncanny" if theme is Theme.UNCANNY else theme for theme in some])
