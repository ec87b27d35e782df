"""What may be left out or written loosely, and what the lounge fills in."""

import pytest

from expedition.content.catalog import scenario_paths
from expedition.content.checking import model_problems
from expedition.content.defaults import LOUNGE
from expedition.content.loading import check_scenario, load_scenario, lounge
from expedition.content.model import Hazard
from expedition.content.terms import Ability, Effect, Pool, Pronouns, Theme
from tests.support.authoring import RIVAL, SMALLEST


@pytest.mark.parametrize("path", [LOUNGE, *scenario_paths().values()], ids=lambda path: path.name)
def test_shipped_content_has_no_problems(path):
    assert [str(problem) for problem in check_scenario(path).problems] == []


def test_a_hazard_needs_only_a_title_a_theme_and_a_stat(author):
    scenario = author.load(SMALLEST)
    assert (scenario.id, scenario.title) == ("my-tale", "My Tale")
    assert scenario.hazards == (
        Hazard(id="the-bridge", title="the Bridge", themes=(Theme.HEIGHTS,), apt=(Pool.DARING,)),
    )


def test_the_lounge_lends_a_world_but_keeps_its_lines_and_people(author):
    scenario = author.load(SMALLEST)
    assert scenario.legends == lounge().legends
    assert scenario.places == lounge().places
    assert scenario.curios == lounge().curios
    assert not (scenario.lines or scenario.phrases or scenario.rivals or scenario.members)
    assert model_problems(scenario) == []


def test_a_dilemma_about_a_desire_is_lent_only_to_a_scenario_with_none(author):
    assert [each.desire for each in author.load(SMALLEST).dilemmas][:1] == [True]
    options = '[[dilemma.option]]\nlabel = "{}"\nserves = "glory"\n'
    own = '[[dilemma]]\ntitle = "Mine"\ndesire = true\n' + "".join(map(options.format, "ab"))
    assert [each.id for each in author.load(SMALLEST + own).dilemmas] == ["mine"]


def test_only_missing_kinds_of_place_are_lent_and_their_ids_give_way(author):
    taken = next(place.id for place in lounge().places if place.kind == "threshold")
    scenario = author.load(
        SMALLEST
        + f'[[place]]\nid = "{taken}"\nname = "the Long Moor"\n'
        + '[[place]]\nname = "the Crypt"\nkind = "Depths"'
    )
    moor, crypt, *lent = scenario.places
    assert (moor.short, moor.table, crypt.table) == ("Moor", "overland", "caves")
    assert {place.kind for place in lent} == {"threshold"}
    assert taken not in {place.id for place in lent}


def test_a_scenarios_own_table_replaces_the_lounges(author):
    scenario = author.load(SMALLEST + '[[table]]\nid = "caves"\nrow = { ability = "CON" }')
    assert [len(table.rows) for table in scenario.tables if table.id == "caves"] == [1]


def test_every_legend_has_a_curio_to_find(author):
    scenario = author.load(
        SMALLEST
        + '[[legend]]\ntitle = "The Bell"\n[[legend]]\ntitle = "An Orchid"\n'
        + '[[curio]]\nname = "a clapper"\nlegend = "The Bell"'
    )
    assert [legend.prize for legend in scenario.legends] == ["the Bell", "an Orchid"]
    assert {curio.legend for curio in scenario.curios} == {"the-bell", None}


@pytest.mark.parametrize("dice", ["2", '"2"', '"2d10"', '" 2 D10 "', "2.0"])
def test_dice_may_be_written_several_ways(author, dice):
    assert author.load(f"{SMALLEST}dice = {dice}").hazards[0].dice == 2


def test_case_and_stray_spaces_do_not_matter(author):
    scenario = author.load("""
        [[Hazards]]
        Title = "Ворота Ада"
        THEMES = [" Heights ", "the Uncanny, WATER"]
        apt = "ＤARING "
        dark = "Yes"
        ways = { " Daring" = "by leaping" }
        [[table]]
        id = "Ｃaves"
        row = [{ ability = "con" }, { ability = " Wis", effect = "No Way  Back" }]
    """)
    [hazard] = scenario.hazards
    assert (hazard.id, hazard.dark) == ("ворота-ада", True)
    assert hazard.themes == (Theme.HEIGHTS, Theme.UNCANNY, Theme.WATER)
    assert hazard.ways == {Pool.DARING: "by leaping"}
    assert scenario.tables[0].id == "caves"
    row = scenario.tables[0].rows[1]
    assert (row.ability, row.effects) == (Ability.WIS, (Effect.NO_WAY_BACK,))


def test_a_rival_needs_only_a_name_and_stats(author):
    extras = 'pronouns = "She/Her"\ndescriptors.gear = "A Good Rope"'
    [rival] = author.load(SMALLEST + RIVAL + extras).rivals
    assert (rival.id, rival.short, rival.pronouns) == ("okoro", "Okoro", Pronouns.SHE)
    assert [descriptor.pool for descriptor in rival.descriptors] == list(Pool)
    assert rival.descriptors[4].words == "A Good Rope"


def test_a_file_takes_its_id_from_its_name_or_its_folder(author):
    assert load_scenario(author.write(SMALLEST)).id == "my-tale"
    assert load_scenario(author.write(SMALLEST, "Ice Cap.toml")).id == "ice-cap"


def test_markup_in_a_title_stays_text(author):
    title = "[bold]<b>{sic}[/]"
    assert author.load(SMALLEST.replace("the Bridge", title)).hazards[0].title == title
