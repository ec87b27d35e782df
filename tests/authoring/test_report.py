"""The report's figures agree with what a small scenario must do."""

import json
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from expedition.authoring import pages
from expedition.authoring.advice import ADVICE, peril_to_try
from expedition.authoring.diagram import diagram_of
from expedition.authoring.findings import findings_of
from expedition.authoring.survey import Survey
from expedition.cli import expedition
from expedition.content.loading import load_scenario
from expedition.content.story import Track
from expedition.engine.terms import Rules
from expedition.simulate.bands import BANDS
from tests.support.authoring import SMALLEST, TEMPLATE, Author

NEVER = "[fate:tern=friend, fate:tern=traitor] Never."
# Introduced in the same breath as another, which is not too early.
SECOND = "".join(
    f'[[cast]]\nname = "{name}"\nenters = "outset"\nintroduction = "We met {name}."\n'
    for name in ("Mrs Gannet", "Miss Skua")
)
FLAWED = (
    TEMPLATE.replace("Order, members.", "Order, Mr Tern.")
    .replace("start = 13", "start = 99")
    .replace("[[cast]]", f"{SECOND}[[cast]]")
    .replace("The guide's lantern", "<script>The guide</script>")
    .replace("epilogue = [", f'epilogue = ["{NEVER}",')
    .replace('when = "fate:tern=traitor"', 'when = "grudge = 7"')
    .replace('"grudge -1"', '"grudge -9"')
    .replace('"acclaim +1", "grudge +1"', '"acclaim +1", "grudge +9"')
)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return Author(tmp_path_factory.mktemp("flawed")).write(FLAWED)


@pytest.fixture(scope="module")
def survey(source):
    survey = Survey(load_scenario(source))
    assert list(survey.play(3)) == [4, 8, 12]
    return survey


@pytest.fixture(scope="module")
def findings(survey, source):
    return findings_of(survey, source)


@pytest.mark.slow
def test_a_tracks_moves_add_up_to_how_it_ends(findings):
    (oil,) = findings.tracks
    mean_end = sum(end * share for end, share in oil.ends.items())
    assert sum(oil.ends.values()) == pytest.approx(1)
    assert oil.start + sum(oil.moves.values()) == pytest.approx(mean_end)
    assert oil.moves["stage"] < 0
    assert "Lamp oil, from" in pages.as_text(findings)


@pytest.mark.slow
def test_an_unreached_line_is_given_its_file_and_line(findings, source):
    (found,) = (each for each in findings.unreached_lines if each.text == NEVER)
    assert NEVER in FLAWED.splitlines()[found.line - 1]
    assert f"{source}:{found.line}: " in pages.as_text(findings)


@pytest.mark.slow
def test_few_games_give_wide_ranges_that_are_still_possible(findings):
    for figure in findings.story + findings.bands:
        least, most = figure.likely
        assert 0 <= least <= figure.value + 1e-9 <= most + 2e-9
        assert not figure.share or least < most <= 1


@pytest.mark.slow
def test_the_figures_are_those_of_the_story(findings):
    figures = {figure.id: figure for figure in findings.story}
    assert 1 <= figures["asked"].value <= 2  # its own, and the lounge's about a Desire
    assert figures["asked"].verdict == "missed"
    assert "Add a fork" in figures["asked"].advice
    assert (figures["unpaid"].value, figures["unpaid"].verdict) == (0, "met")
    assert figures["other_outcomes_all"].value == 1
    assert figures["other_endings_all"].value == 0


@pytest.mark.slow
def test_what_is_never_reached_runs_short_or_comes_too_early_is_named(findings):
    assert findings.never_reached["ending"] == ["dark", "wrecked"]
    assert findings.never_reached["rule"] == ["Walking in the dark"]
    assert NEVER in findings.never_reached["line"]
    assert not any("under-keeper" in line for line in findings.never_reached["line"])
    assert not {"option", "outcome", "beat"} & findings.never_reached.keys()
    assert "moor" in {shortage.place for shortage in findings.shortages}
    assert [(each.character, each.games) for each in findings.early_mentions] == [("tern", 12)]


@pytest.mark.slow
def test_each_row_of_a_diagram_accounts_for_every_game(survey):
    diagram = diagram_of(survey.scenario.threads[0], survey)
    tops = sorted({box.y for box in diagram.boxes})
    assert len(tops) == 5  # three beats, the choice and the outcome
    for top in tops[1:]:
        assert sum(box.share for box in diagram.boxes if box.y == top) == pytest.approx(1)
        assert sum(link.share for link in diagram.links if link.end.y == top) == pytest.approx(1)


@pytest.mark.slow
def test_what_an_author_wrote_stays_text_on_the_page(survey, findings):
    tags, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(pages.as_html(findings, survey))
    assert "svg" in tags
    assert not tags & {"script", "link", "img"}


def test_every_band_has_its_advice():
    for id, band in BANDS[Rules.HOUSE].items():
        assert ADVICE[id].high
        assert ADVICE[id].low or not band.low


@pytest.mark.slow
def test_a_scenario_with_no_story_can_be_reported_on(tmp_path):
    page, scenario = tmp_path / "report.html", Author(tmp_path).write(SMALLEST)
    arguments = ["report", scenario, "-n", 8, "--json", "-o", page, "--saves", tmp_path]
    result = CliRunner().invoke(expedition, list(map(str, arguments)), catch_exceptions=False)
    assert json.loads(result.stdout)["games"] == 8
    assert "Where hazards run short" in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("start", "limit", "advice"),
    [(5, 0, "Try start = 11."), (30, 2, "Try start = 13."), (0, 5, "Try limit = 11."), (12, 0, "")],
)
def test_a_peril_is_given_the_length_at_which_one_game_in_three_fails(start, limit, advice):
    games = [[1] * 10, [2] * 6 + [-1], [1] * 12]
    assert peril_to_try(Track(id="oil", name="Oil", start=start, limit=limit), games) == advice


@pytest.mark.slow
def test_a_party_that_turns_back_owes_its_threads_nothing(tmp_path):
    text = TEMPLATE.replace('unresolved = "What is', 'effects = "turn back"\nunresolved = "What is')
    survey = Survey(Author(tmp_path).load(text))
    list(survey.play(1))
    assert survey.reached["ending", "dark"] == survey.games
    assert not survey.unpaid
