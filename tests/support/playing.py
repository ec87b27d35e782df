"""Seeded games of random legal moves."""

from random import Random

from msgspec.structs import replace

from expedition.engine.game import Game
from expedition.engine.phases import Phase
from tests.support import worlds


def random_move(decision, random):
    """Each kind of move is as likely as another, however many forms it has."""
    kind = random.choice(list(dict.fromkeys(map(type, decision.moves))))
    move = random.choice([move for move in decision.moves if type(move) is kind])
    if decision.kind is Phase.TELLING and random.random() < 0.1:
        return replace(move, seconds=random.randrange(100))
    return move


def started(scenario, seed, **setup):
    game = Game.new(scenario, worlds.setup(seed=seed, **setup))
    return game, list(game.start())


def play(game, seed):
    """Yields each move before it is made, and fills the list that comes with it afterwards."""
    random = Random(seed)
    for _ in range(20_000):
        if game.decision is None:
            return
        move, events = random_move(game.decision, random), []
        yield move, events
        events += game.apply(move)
    raise AssertionError("the game does not end")


def play_out(game, seed):
    """The events from here to the end."""
    turns = list(play(game, seed))
    return [event for _, events in turns for event in events]
