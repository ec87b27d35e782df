import pytest

from tests.support.authoring import Author


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path / "My Tale")
