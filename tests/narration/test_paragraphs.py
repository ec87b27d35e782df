"""What a paragraph carries, and how much is told."""

import pytest

from expedition.engine import events as e
from expedition.narration.detail import Detail
from expedition.narration.paragraph import Mark, Style, bad, good
from expedition.narration.scenes import narrate
from expedition.narration.scenes.dispatch import UNTOLD, tell
from tests.support.narrating import narrator


def test_every_event_has_a_scene_or_is_declared_untold():
    events = {kind for kind in e.Event.__subclasses__() if kind.__module__ == e.__name__}
    assert events - set(tell.registry) == set(UNTOLD)


def test_an_event_that_is_neither_is_a_fault():
    class Novelty(e.Event, frozen=True):
        pass

    with pytest.raises(NotImplementedError, match="Novelty"):
        narrate(Novelty(), narrator())


def test_marks_keep_their_places_when_lines_run_together():
    n = narrator()
    n.note("Coker ", good("wins"), ".")
    n.log("A die is rolled.")
    n.note("Thrale ", bad("does not"), ".")
    shown, logged = n.take()
    assert (shown.marked(Mark.GOOD), shown.marked(Mark.BAD)) == ("wins", "does not")
    assert (shown.logged, logged.logged) == (False, True)


def test_a_session_card_has_its_two_parts_marked():
    n = narrator()
    narrate(e.SessionOpened(2), n)
    card = n.take()[0]
    assert (card.marked(Mark.KICKER), card.marked(Mark.TITLE)) == ("Session Two", "The Journey")


def test_a_line_that_the_table_is_not_told_is_not_used_up():
    n = narrator(trivia=["A."])
    n.detail = Detail.BRIEF
    narrate(e.ChairScene(), n)
    assert (n.take(), n.memory.used) == ([], {})


def test_ability_scores_and_regard_are_left_to_the_dice_log(finished):
    dice = [p for p in finished.campaign.story if p.style in (Style.DICE, Style.COUNT)]
    for words in ("CON ", "warms to", "Delve"):
        assert {p.logged for p in dice if words in p.text} == {True}


def test_every_die_of_a_heard_tale_is_shown(finished):
    assert {p.logged for p in finished.campaign.story if p.die} == {False}
