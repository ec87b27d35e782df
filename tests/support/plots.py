"""Small plots, with no prose, for testing the house rules."""

from random import Random

from expedition.content.model import Curio, Legend
from expedition.content.story import (
    Beat,
    Change,
    Character,
    Dilemma,
    Ending,
    Instead,
    Option,
    Rule,
    Thing,
    Thread,
    ThreadOutcome,
    Track,
)
from expedition.content.terms import Ability, Act, Motive, PutTo, Step, Theme, Timing
from expedition.engine.terms import Rules
from tests.support import worlds

HOUSE = {"rules": Rules.HOUSE}
CAST = (Character(id="baron", name="<baron>", fates={"ruined": "<ruined>"}),)


def thing(id, theme=Theme.LORE, **fields):
    return Thing(id=id, name=f"<{id}>", theme=theme, **fields)


def dilemma(id, *effects, **fields):
    """One option for each tuple of effects: a, b and so on."""
    options = tuple(
        Option(id=letter, label=letter, serves=motive, effects=each, because=f"<{id} {letter}>")
        for letter, motive, each in zip("abc", Motive, effects or ((), ()), strict=False)
    )
    return Dilemma(id=id, title=f"<{id}>", options=options, **fields)


def thread(id, *beats, outcomes=None, **fields):
    outcomes = outcomes or (ThreadOutcome(id="over"),)
    return Thread(id=id, title=f"<{id}>", beats=beats, outcomes=outcomes, **fields)


def with_hazards(*hazards, **fields):
    return worlds.world(hazards=worlds.world().hazards + hazards, **fields)


def with_things(**fields):
    """Seat 0 begins with the knife and seat 1 with the map. Both suit every hazard."""
    things = thing("knife", owner="member-0"), thing("map", owner="member-1"), thing("permit")
    return worlds.world(things=things, **fields)


_EFFECTS = (
    *("villain +1", "villain = 0", "give thing-1", "give thing-7", "take thing-1", "take anything"),
    *("pass thing-2", "pass anything", "join baron", "leave baron", "fate baron ruined", "tired"),
    *("party soaked", "harder next", "harder finale", "easier cliffhanger", "harder beat-0"),
    *("bring on beat-8", "bring on beat-9", "cancel hazard-3", "cancel beat-9", "detour"),
    *("add leg", "skip leg", "regard -1", "acclaim +2", "acclaim -2", "[villain] give idol"),
    *("setback", "find +1", "find -1", "fuel -2", "fuel +1"),
)
_MOVES = {step: 1 if step in (Step.WORK, Step.SWIFT, Step.PRODUCED) else -1 for step in Step}


def tangle(seed):
    """A harsh world with a plot made by lot, which uses every kind of effect in every place."""
    lot = Random(seed)

    def effects():
        return tuple(lot.sample(_EFFECTS, 2))

    def beat(act, name):
        does = {"hazard": f"beat-{lot.randrange(8)}"}, {"dilemma": name}, {}
        does = lot.choice(does[act in (Act.CLIFFHANGER, Act.FINALE) :])
        instead = (Instead(when="villain", effects=effects(), **does),)
        timing = lot.choice(list(Timing))
        return Beat(act=act, timing=timing, effects=effects(), instead=instead, **does)

    def choice(id, **fields):
        put_to, timing = lot.choice(list(PutTo)), lot.choice(list(Timing))
        return dilemma(id, effects(), effects(), put_to=put_to, timing=timing, **fields)

    harsh = worlds.harsh_world()
    changes = [
        {"gain": Change(effects=effects()), "cost": Change(effects=effects())} for _ in "1234"
    ]
    hazards = [worlds.hazard(f"beat-{n}", where=("thread",), radiant=True) for n in range(10)]
    hazards += [worlds.hazard(f"guarded-{n}", when="villain", **changes[n]) for n in range(4)]
    acts = [sorted(lot.sample(list(Act), 4), key=list(Act).index) for _ in range(3)]
    endings = Ending(id="his", failure=True), Ending(id="ours")
    return worlds.world(
        place={"encounters": True},
        hazards=(*harsh.hazards, *hazards),
        legends=(Legend(id="bell", title="bell", prize="bell", endings=endings),),
        things=tuple(thing(f"thing-{n}", theme, start=n < 6) for n, theme in enumerate(Theme)),
        curios=(Curio(id="idol", name="an idol", row=Ability.STR),),
        cast=CAST,
        tracks=(Track(id="fuel", name="Fuel", start=9, limit=0, moves=_MOVES),),
        rules=(Rule(name="Fumes", when="fuel <= 4", says="", hand=-1, sand=-30, total=1),),
        dilemmas=(
            *(choice(f"{n} {act}", where=("thread",)) for n in range(3) for act in Act),
            *(choice(f"free-{n}") for n in range(3)),
            choice("fork", fork=True),
        ),
        threads=tuple(
            thread(f"thread-{n}", *(beat(act, f"{n} {act}") for act in acts[n]), plot=n == 0)
            for n in range(3)
        ),
    )
