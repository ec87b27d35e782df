import pytest

from benchmarks.prose_games import played, typist
from expedition.content.catalog import find_scenario
from expedition.host.seating import Plan


@pytest.fixture(scope="package")
def jungle():
    return find_scenario("jungle")


@pytest.fixture(scope="package")
def finished(jungle):
    """A standard game in which the player typed at every chance. Tests must leave it as it is."""
    return played(Plan(scenario=jungle, seed=3), typist())
