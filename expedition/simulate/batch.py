"""Playing a batch. Each game has a seed of its own, so the number of jobs changes no result."""

import signal
from collections.abc import Generator
from functools import partial
from multiprocessing import Pool

from msgspec import Struct, structs

from expedition.content.model import Scenario
from expedition.content.sheets import Sheet
from expedition.content.story import Term
from expedition.engine.game import Game
from expedition.engine.state import Setup
from expedition.engine.terms import Length, Rules
from expedition.simulate.baselines import make_player
from expedition.simulate.seats import Seat, draw_table
from expedition.simulate.tally import Tally, tally_game

# Batches with neighbouring seeds share no game.
SEED_STRIDE = 10**9
GAMES_A_TASK = 5
TASKS_IN_HAND = 200


class Batch(Struct, frozen=True, kw_only=True):
    scenario: Scenario
    rivals: tuple[Sheet, ...]  # who may be seated
    seats: tuple[Seat, ...]
    games: int
    seed: int = 0
    length: Length = Length.STANDARD
    rules: Rules = Rules.HOUSE
    terms: tuple[Term, ...] = ()


def setup_for(seed: int, sheets: tuple[Sheet, ...], length: Length, rules: Rules) -> Setup:
    """Under the house rules the first seat is heard, courted and thanked as a person is."""
    persons = int(rules is Rules.HOUSE)
    return Setup(
        seed=seed, sheets=sheets, persons=persons, recesses=False, length=length, rules=rules
    )


def play_game(batch: Batch, number: int) -> Tally:
    seed = batch.seed * SEED_STRIDE + number
    sheets = draw_table(batch.seats, batch.rivals, seed)
    setup = setup_for(seed, sheets, batch.length, batch.rules)
    game = Game.new(batch.scenario, structs.replace(setup, terms=batch.terms))
    players = [
        make_player(seat.style, sheet.temperament, seed, index)
        for index, (seat, sheet) in enumerate(zip(batch.seats, sheets, strict=True))
    ]
    looks = [partial(game.view, seat) for seat in range(len(sheets))]
    events = game.start()
    while decision := game.decision:
        events += game.apply(players[decision.seat](decision, looks[decision.seat]))
    return tally_game(events, sheets, game.state.decisions)


def play_games(batch: Batch, jobs: int = 1) -> Generator[Tally, None, None]:
    """One tally a game, in order. Closing the generator stops the workers."""
    jobs = min(jobs, -(-batch.games // GAMES_A_TASK))
    if jobs <= 1:
        yield from (play_game(batch, number) for number in range(batch.games))
        return
    with Pool(jobs, _start_worker, (batch,)) as pool:
        # A pool queues all that it is given at once, so it is fed a stretch at a time.
        stretch = jobs * GAMES_A_TASK * TASKS_IN_HAND
        for first in range(0, batch.games, stretch):
            numbers = range(first, min(first + stretch, batch.games))
            yield from pool.imap(_play_in_worker, numbers, GAMES_A_TASK)


def play_batch(batch: Batch, jobs: int = 1) -> Tally:
    total = Tally()
    for tally in play_games(batch, jobs):
        total.add(tally)
    return total


_workers_batch: Batch


def _start_worker(batch: Batch) -> None:
    global _workers_batch
    _workers_batch = batch
    # Ctrl+C reaches the whole process group, and is the parent's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_in_worker(number: int) -> Tally:
    return play_game(_workers_batch, number)
