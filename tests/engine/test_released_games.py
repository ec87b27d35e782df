"""Under the draft rules, seeded games go die for die as they did in the first release."""

from hashlib import md5

import pytest

from expedition.content.catalog import find_scenario
from expedition.engine import events as e
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.engine.terms import Length
from expedition.host.seating import known_rivals
from expedition.simulate.baselines import make_player
from expedition.simulate.seats import Seat, draw_table

TABLES = ("seasoned " * 4, "master novice default", "random seasoned master default novice")
# Played by commit 8f4da0a, and the voyage by 0755993: the scores, the number of dice rolled, and a
# digest of every hazard's. So a shipped scenario keeps its ordinary hazards, and their themes.
RELEASED = [
    ("jungle", 0, [5, 11, 5, 5], 146, "e3eccb22"),
    ("jungle", 3, [24, 10, 14, 0], 351, "b9069c34"),
    ("jungle", 4, [23, 20, 20], 242, "9b4c143a"),
    ("jungle", 8, [1, 31, 55, 23, 8], 620, "ea69dbfd"),
    ("desert", 0, [4, 9, 6, 6], 130, "ffc7f756"),
    ("desert", 3, [0, 6, 8, 0], 354, "9f654284"),
    ("desert", 4, [29, 7, 13], 262, "12c058b9"),
    ("desert", 8, [0, 27, 2, 15, 17], 610, "7d56853c"),
    ("polar", 0, [8, 6, 10, 10], 134, "0429cdb5"),
    ("polar", 3, [21, 19, 8, 0], 369, "1fe68daf"),
    ("polar", 4, [28, 17, 15], 265, "7513a96e"),
    ("polar", 8, [1, 92, 36, 12, 1], 348, "e7e12c64"),
    ("voyage", 0, [10, 11, 10, 8], 127, "fc8082b6"),
    ("voyage", 3, [12, 21, 1, 1], 339, "5d6a5709"),
    ("voyage", 4, [12, 25, 15], 250, "01a94778"),
    ("voyage", 8, [0, 29, 39, 26, 22], 583, "a0f429a3"),
]


@pytest.mark.parametrize(("id", "seed", "scores", "rolled", "digest"), RELEASED)
def test_the_same_dice_and_scores(id, seed, scores, rolled, digest):
    scenario, seats = find_scenario(id), [Seat(style) for style in TABLES[seed % 3].split()]
    sheets = draw_table(seats, tuple(known_rivals(scenario).values()), seed)
    game = Game.new(scenario, Setup(seed=seed, sheets=sheets, length=list(Length)[seed // 3]))
    players = [make_player(s.style, sheets[n].temperament, seed, n) for n, s in enumerate(seats)]
    events = game.start()
    while decision := game.decision:
        events += game.apply(players[decision.seat](decision, lambda: game.view(decision.seat)))
    closed = [each for each in events if isinstance(each, e.HazardClosed)]
    dice = repr([(each.hazard, each.d10s, each.added, each.dice, each.free) for each in closed])
    assert [member.acclaim for member in game.state.members] == scores
    assert (game.chair.dice.position, md5(dice.encode()).hexdigest()[:8]) == (rolled, digest)
