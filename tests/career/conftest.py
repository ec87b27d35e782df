import shutil

import pytest

from expedition.career.club import Club
from tests.support.careers import expedition, founded, settle


def typing(prompt):
    choice = prompt.choices[prompt.default]
    return prompt.default, f"<b>my {{words}} no{(prompt.id >> 16)}x" if choice.limit else None


@pytest.fixture(scope="session")
def after_one(tmp_path_factory):
    """A saves folder in which a member who types has come home alive from one expedition."""
    for seed in range(20):
        club = founded(tmp_path_factory.mktemp("career"))
        expedition(club, seed, typing, members=4)
        settle(club)
        club.close()
        if club.career.exploits and not any(each.dead for each in club.career.rivals.values()):
            return club.folder
    raise AssertionError("nobody came home")


@pytest.fixture
def folder(after_one, tmp_path):
    return shutil.copytree(after_one, tmp_path / "copied saves")


@pytest.fixture
def club(folder):
    club = Club.open(folder, "ada")
    yield club
    club.close()
