import pytest

from expedition.content.story import Track
from expedition.engine.rules import judging, tracks
from expedition.engine.terms import Length
from tests.support import playing, plots


@pytest.mark.parametrize(
    ("length", "steps"), [(Length.SHORT, 5), (Length.STANDARD, 10), (Length.LONG, 15)]
)
def test_failing_holds_at_the_limit_of_a_game_of_any_length(length, steps):
    world = plots.with_hazards(tracks=(Track(id="doubt", name="Doubt", start=0, limit=10),))
    chair = playing.started(world, 1, **plots.HOUSE | {"length": length})[0].chair
    for change, failing in ((steps - 1, False), (1, True), (-1, False)):
        tracks.move(chair, chair.peril, change, None)
        assert judging.all_hold(chair.state, "failing") is failing
