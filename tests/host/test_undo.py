"""Taking back a choice, until something has been learnt by it."""

import pytest

from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.host.asking import Refused
from expedition.host.loading import load
from expedition.host.undoing import why_final
from tests.support.hosting import at_random, begun, play

LEARNT = (e.HazardClosed, e.WagerSettled, e.DilemmaSettled, e.Challenged, e.Studied, e.Vetoed)


@pytest.mark.parametrize(("seed", "humans"), [(1, 1), pytest.param(2, 2, marks=pytest.mark.slow)])
def test_what_follows_an_undo_is_exactly_as_it_would_have_been(tmp_path, seed, humans):
    """Wherever a slip could be taken back, one game makes it and the other does not."""
    straight, wavering, scout = (
        begun(tmp_path, write=False, seed=seed, humans=humans) for _ in range(3)
    )
    choose, slip, undone = at_random(seed), at_random(-seed), set()
    while prompt := straight.prompt:
        mistake, told = slip(prompt), len(wavering.records.story())
        before = scout.running.checkpoint()
        news = scout.answer(*mistake)
        if scout.can_undo:
            assert not [item for item in news if isinstance(item, LEARNT)]
            wavering.answer(*mistake)
            assert len(wavering.records.story()) - wavering.undo() == told
            assert wavering.prompt.choices == prompt.choices
            undone.add(prompt.kind)
        scout.running.go_back(before)
        scout.table.begin()
        answer = choose(prompt)
        scout.answer(*answer)
        assert wavering.answer(*answer) == straight.answer(*answer)
    assert wavering.campaign == straight.campaign
    assert {Phase.RESEARCH, Phase.TELLING} <= undone


def test_a_roll_makes_a_choice_final(tmp_path):
    host = begun(tmp_path, write=False)
    play(host, until=lambda prompt: m.Embellish() in prompt.decision.moves)
    host.answer(host.prompt.index(m.Embellish()))
    with pytest.raises(Refused, match="A die has been rolled"):
        host.undo()


@pytest.mark.parametrize(
    ("event", "why"),
    [
        (e.Objected(1, 0, ""), "objection"),
        (e.ChairAnswered((), to=0), "learnt"),
        (e.Voted(1, "ferry", "wait", ""), "learnt"),
        (e.HazardClosed("bog", 0, 0, (5,), (), (6,), (), "overcome", 1), "learnt"),
    ],
)
def test_a_secret_an_outcome_or_another_seats_objection_makes_it_final(event, why):
    assert why in why_final([event], 0, rolled=False)
    assert not why_final([e.Objected(0, 1, "")], 0, rolled=False)


def test_an_undo_is_saved_and_gives_back_the_words_but_not_the_time(tmp_path):
    host = begun(tmp_path, "trip")
    play(host, until=lambda prompt: prompt.kind is Phase.TELLING)
    pick = host.prompt.index(m.Tell(min(host.view.tale.hand)))
    host.answer(pick, f"{host.prompt.choices[pick].offer.opening} ran for it", seconds=12)
    host.undo()
    assert (host.draft.words, host.hourglass.spent) == ("ran for it", 12)
    assert load(tmp_path / "trip.json") == host.campaign
    assert not any("ran for it" in paragraph.text for paragraph in host.campaign.story)
    host.close()
