import pytest

from expedition.content.catalog import find_scenario, list_scenarios, scenario_paths
from expedition.content.loading import check_scenario
from expedition.content.problems import ContentError
from expedition.content.reading.header import MAIN_FILE, skim_header
from tests.support.authoring import SMALLEST


def test_shipped_scenarios_come_first_and_then_those_with_an_order(author):
    shipped = list(scenario_paths())
    author.write(SMALLEST, "apple.toml")
    author.write("order = 1\n" + SMALLEST, "zebra/anything.toml")
    author.write('blurb = """\n[sic]"""\nid = "Mango"\n' + SMALLEST, "other.toml")
    author.write("notes", "README.md")
    assert shipped[0] == "jungle"
    assert list(scenario_paths([author.folder])) == [*shipped, "zebra", "apple", "mango"]


def test_broken_scenarios_are_named_and_the_rest_still_play(author):
    author.write("not toml", "broken.toml")
    author.write(SMALLEST, "jungle.toml")
    author.write('title = "Sound"\n' + SMALLEST, "sound.toml")
    *shipped, broken, usurper, sound = list_scenarios([author.folder])
    assert not any(listing.problem for listing in (*shipped, sound))
    assert "broken.toml:1" in broken.problem
    assert "is taken" in usurper.problem
    assert find_scenario("Sound", [author.folder]).title == sound.title == "Sound"


def test_a_scenario_is_found_by_path(author, monkeypatch):
    file = author.write(SMALLEST)
    monkeypatch.chdir(author.folder.parent)
    assert find_scenario(file) == find_scenario(str(author.folder)) == find_scenario("My Tale")


def test_an_unknown_id_lists_the_known_ones(author):
    with pytest.raises(ContentError, match=r"did you mean 'jungle'\? The scenarios are jungle"):
        find_scenario("jungel", [author.folder])


@pytest.mark.parametrize("id", scenario_paths())
def test_a_shipped_scenario_is_the_same_unchecked(id):
    assert find_scenario(id) == check_scenario(scenario_paths()[id]).scenario


def test_a_shipped_scenario_has_its_whole_header_in_its_main_file():
    for path in scenario_paths().values():
        assert skim_header(path / MAIN_FILE) == skim_header(path)
