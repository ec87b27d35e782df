"""A damaged state is refused with a reason, or else plays to the end."""

from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from expedition.content.terms import EntryKind, Pool, StageKind
from expedition.engine.consistency import state_fault
from expedition.engine.game import Game
from expedition.engine.phases import Phase
from expedition.engine.readiness import DECISIONS
from expedition.engine.state import State
from expedition.engine.terms import Length, Outcome, RestAction
from tests.support import worlds
from tests.support.playing import play, play_out, started

HARSH = worlds.harsh_world()
NUMBERS = (-1, 0, 1, 2, 3, 7, 10**12)
WORDS = (Phase, Pool, StageKind, Outcome, RestAction, Length, EntryKind)
# For a field that is empty, and so shows no type
FILLINGS = (0, 2, 99, "daring", "stymied", [0], [1, 1], [9], ["gear"], {"0": 1}, {"9": 9})


@cache
def snapshots():
    """One for each kind of decision. Short games where possible, since each is played out often."""
    found = {}
    for seed in range(200):
        length = Length.SHORT if seed < 3 else Length.STANDARD
        game, _ = started(HARSH, seed, seats=3, length=length, persons=1, election=True)
        latest = {}
        for _ in play(game, seed):
            if game.decision.kind not in found:
                latest[game.decision.kind] = game.snapshot()
        found |= latest
        if set(found) == DECISIONS:
            break
    return found


def places(data, path=()):
    """Every field and item. Of a long list, only the ends."""
    keys = list(data) if isinstance(data, dict) else range(len(data))
    for key in keys if isinstance(data, dict) or len(keys) < 7 else (0, len(keys) - 1):
        yield (*path, key)
        if isinstance(data[key], dict | list):
            yield from places(data[key], (*path, key))


def damaged(value, random):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return random.choice([*NUMBERS, value + 1, value - 1, None])
    if isinstance(value, str):
        kin = [word.value for words in WORDS if value in list(words) for word in words]
        return random.choice(kin or ["", "nonsense"])
    if not value:
        return random.choice(FILLINGS)
    if isinstance(value, list):
        return random.choice([[], value[1:], value[:-1], value[::-1], value + value[:1], None])
    lost = random.choice(list(value))
    return random.choice([None, {key: value[key] for key in value if key != lost}])


def mangled(snapshot, count, random):
    """Copies with one field damaged: the shallow ones, which steer the game, most often."""
    encoded = msgspec.json.encode(snapshot)
    paths = list(places(msgspec.json.decode(encoded)))
    for path in random.choices(paths, [4 ** -len(path) for path in paths], k=count):
        data = holder = msgspec.json.decode(encoded)
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = damaged(holder[path[-1]], random)
        try:
            yield (
                (path, holder[path[-1]]),
                msgspec.json.decode(msgspec.json.encode(data), type=State),
            )
        except msgspec.ValidationError:
            continue


def refused_or_played(state):
    if state_fault(state, HARSH):
        return "refused"
    game = Game.restore(HARSH, state)
    game.view(0)
    play_out(game, 0)
    assert (game.state.phase, state_fault(game.snapshot(), HARSH)) == (Phase.ENDED, None)
    return "played"


@pytest.mark.parametrize("phase", sorted(DECISIONS))
def test_a_mangled_snapshot_is_refused_or_plays_to_the_end(phase):
    results = set()
    for damage, state in mangled(snapshots()[phase], 70, Random(phase)):
        print(damage)  # shown if it fails
        results.add(refused_or_played(state))
    assert results == {"refused", "played"}


@pytest.mark.parametrize(
    ("fields", "phrase"),
    [
        ({"queue": [7]}, "a seat is not between 0 and 2"),
        ({"queue": []}, "it does not stop at a decision"),
        ({"phase": Phase.WEIGHING}, "it does not stop at a decision"),
        ({"tale": None}, "its telling decision lacks something that it needs"),
        ({"at": 40}, "the present stage is not between -1 and 2"),
        ({"threats": -1}, "the number of threats is not between 0 and 100"),
        ({"legend": "yeti"}, "it names a legend that is not in its scenario"),
        (
            {"positions": {"dice": 10**12}},
            "the position of the dice is not between 0 and 2,000,000",
        ),
        ({"members": []}, "its members do not match its seats"),
    ],
)
def test_the_fault_is_a_plain_phrase(fields, phrase):
    assert state_fault(replace(snapshots()[Phase.TELLING], **fields), HARSH) == phrase
