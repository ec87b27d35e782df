"""Looking ahead changes nothing but the time that a move takes."""

import random

import msgspec
import pytest

from expedition.host.proceedings import Proceedings
from tests.support.hosting import at_random, begun, jungle


def stored(host):
    host._table.mark_positions()
    return msgspec.json.encode(msgspec.structs.replace(host.campaign, scenario=None))


@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_is_the_same_whether_its_moves_are_foreseen_or_guessed_wrong(tmp_path, seed):
    plain, ahead = (begun(tmp_path, write=False, scenario=jungle(), seed=seed) for _ in range(2))
    choose, whim = at_random(seed), random.Random(seed)
    while (prompt := plain.prompt) is not None:
        if prompt.routine and whim.random() < 0.8:
            assert ahead.let_pass() == plain.let_pass()
            continue
        pick, words = choose(prompt)
        ahead.look_ahead(whim.choice([pick, pick, prompt.default]))
        if plain.can_undo and whim.random() < 0.1:
            assert ahead.undo() == plain.undo()
        else:
            assert ahead.answer(pick, words) == plain.answer(pick, words)
        assert stored(ahead) == stored(plain)


def test_a_move_that_was_foreseen_is_not_played_again(tmp_path, monkeypatch):
    host = begun(tmp_path, write=False)
    asked = host.prompt
    host.look_ahead(asked.default)
    monkeypatch.setattr(Proceedings, "make", None)
    host.answer(asked.default)
    assert host.prompt.number > asked.number
