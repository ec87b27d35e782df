import pytest

from expedition.content.loading import load_scenario
from tests.support.authoring import TEMPLATE, Author

SET_PIECE = """
[[finale]]
id = "lamp-room"
title = "the Lamp Room"
frame = "The lamp room was in order."
[[finale.part]]
title = "the Wick"
theme = "machines"
apt = "genius"
[[finale.version]]
id = "wrecked"
when = "grudge >= 2"
frame = "The lamp room had been sacked."
"""


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    """With a finale, so that it has a part of every kind."""
    return load_scenario(Author(tmp_path_factory.mktemp("starter")).write(TEMPLATE + SET_PIECE))
