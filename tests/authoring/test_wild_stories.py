"""Any story that passes the check plays to its end, however little sense it makes."""

import json
from random import Random

import pytest

from expedition.authoring.playthrough import Playthrough
from expedition.content.checking import model_problems
from expedition.content.loading import load_scenario
from expedition.engine.terms import Length
from expedition.host.seating import Plan
from tests.support.authoring import TEMPLATE, Author

ACTS = ["outset", "journey", "threshold", "cliffhanger", "depths", "finale"]
HAZARDS = ["toll-gate", "the-sea-fog", "h0", "h1", "h2"]
CONDITIONS = [
    *("grudge", "grudge < 2", "has:foghorn", "holds:foghorn", "gone:foghorn", "with:tern", "site"),
    *("fate:tern", "won:h0", "failed:h1", "chose:d0=a", "thread:t0", "at:leg", "ahead:byway"),
]
EFFECTS = [
    *(f"{verb} {id}" for verb in ("bring on", "cancel", "harder", "easier") for id in HAZARDS),
    *("give foghorn", "take foghorn", "take anything", "pass foghorn", "join tern", "leave tern"),
    *("detour", "detour byway", "detour moor", "add leg", "add leg byway", "skip leg", "grudge +1"),
    *("party hindered", "tired", "soaked", "harder next", "easier cliffhanger", "regard -9"),
]


def wild_story(lots):
    def table(heading, **keys):
        pairs = (f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
        return f"{heading}\n{''.join(pairs)}"

    def when():
        return lots.choice(["", "!"]) + lots.choice(CONDITIONS)

    def told():
        return {"text": f"[{when()}] {{who}} did it.", "effects": lots.sample(EFFECTS, 3)}

    def placed():
        return {
            "where": lots.choice(["thread", "route", "site", "byway", "encounter", "anywhere"]),
            "timing": lots.choice(["arriving", "within", "leaving"]),
            "when": lots.choice(["", when()]),
        }

    yield TEMPLATE + table("[[place]]", id="byway", name="the Byway", when="route")
    for n in range(3):
        flags = {key: lots.random() < 0.3 for key in ("always", "first", "once")}
        yield table("[[hazard]]", title=f"h{n}", theme="weather", apt="daring", **placed(), **flags)
        yield table("[hazard.gain]", **told()) + table("[hazard.cost]", **told())
        put_to, fork = lots.choice(["vote", "member"]), lots.random() < 0.3
        yield table("[[dilemma]]", title=f"d{n}", put_to=put_to, fork=fork, **placed())
        for label in "ab":
            yield table("[[dilemma.option]]", label=label, serves="party", **told())
        yield table("[[thread]]", title=f"t{n}")
        for act in sorted(lots.choices(ACTS, k=5), key=ACTS.index):
            scenes = [{}, {"dilemma": f"d{lots.randrange(3)}"}, {"hazard": lots.choice(HAZARDS)}]
            scene = lots.choice(scenes[:2] if act in ("cliffhanger", "finale") else scenes)
            yield table("[[thread.beat]]", act=act, timing=placed()["timing"], **scene, **told())
        yield table("[[thread.outcome]]", id="end", **told())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(45))
def test_a_wild_story_is_played_to_its_end(tmp_path, seed):
    lots = Random(seed)
    scenario = load_scenario(Author(tmp_path).write("".join(wild_story(lots))))
    length, members = lots.choice(list(Length)), lots.randint(3, 5)
    game = Playthrough(Plan(scenario=scenario, seed=seed, length=length, members=members))
    game.play(until=lambda _: game.state.decisions > 5_000)
    assert game.game.decision is None
    assert all(thread.outcome for thread in game.state.story.threads)
    assert model_problems(game.campaign.scenario) == []
