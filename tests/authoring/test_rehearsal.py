"""A rehearsal tells the part that was asked for, in the way that was asked for."""

import pytest
from click.testing import CliRunner

from expedition.authoring.parts import find_part, parts_of
from expedition.authoring.rehearsal import Rehearsal, Wish
from expedition.cli import expedition, rehearse
from expedition.content.catalog import find_scenario, scenario_paths
from expedition.host.asking import Refused
from tests.support.authoring import TEMPLATE, Author


def told(scenario, name, **wish):
    rehearsal = Rehearsal(scenario, find_part(scenario, name), Wish(**wish))
    paragraphs, _ = rehearsal.read(rehearsal.find(0))
    return " ".join(paragraph.text for paragraph in paragraphs)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "wish", "heard", "unheard"),
    [
        ("toll-gate", {"outcome": "gain"}, "his spare foghorn", "stayed shut"),
        ("The Toll Gate", {"outcome": "failed", "rival": "thrale"}, "Thrale faces", "swung open"),
        ("the-rams-court-martial", {}, "put us down as deserters", "short of hands"),
        ("wages", {"outcome": "guide"}, "a letter to tear up", "excellent likeness"),
        ("the-guide", {"outcome": "loyal"}, "not asked nicely", "A gate stood"),
        ("the-guide/3", {"given": "grudge = 0, has:foghorn"}, "remarks on the foghorn", "bolt"),
        ("the-guide/3", {"given": "grudge = 0, !has:foghorn"}, "into a bog", "foghorn"),
        ("the-guide/3/1", {"rival": "thrale"}, "the bolt go home", "into a bog"),
        ("moor", {}, "the Long Moor", "lamp room"),
        ("finale", {"given": "grudge < 2"}, "was in order", "sacked"),
        ("lamp-room/wrecked", {}, "had been sacked", "in order"),
        ("ending:dark", {}, "our empty cans", "over the heather"),
        ("track:oil", {}, "it made no reply", "A gate stood"),
        ("walking-in-the-dark", {}, "put out the lanterns", "A gate stood"),
        ("ending:home", {}, "over the heather", "counts double"),
    ],
)
def test_a_part_is_told_as_wished(starter, name, wish, heard, unheard):
    text = told(starter, name, **wish)
    assert heard in text
    assert unheard not in text


@pytest.mark.parametrize(
    ("name", "wish", "mend"),
    [
        ("tol-gate", {}, "did you mean 'toll-gate'?"),
        ("wages", {"given": "gruge = 1"}, "did you mean 'grudge'?"),
        ("wages", {"given": "has:horn"}, "unknown thing"),
        ("wages", {"given": "???"}, "is not a condition"),
        ("wages", {"outcome": "failed"}, "guide, photographer"),
        ("wages", {"rival": "nobody"}, "There is no rival"),
    ],
)
def test_a_bad_wish_is_told_its_mend(starter, name, wish, mend):
    with pytest.raises(Refused, match=mend):
        told(starter, name, **wish)


def run(tmp_path, *arguments, input=None):
    arguments = ["rehearse", *map(str, arguments), "--saves", str(tmp_path / "saves")]
    return CliRunner().invoke(expedition, arguments, input, catch_exceptions=False)


def test_edits_are_picked_up_and_a_slip_does_not_end_the_rehearsal(tmp_path, monkeypatch):
    author = Author(tmp_path / "tale")
    edits = iter(["not toml", TEMPLATE.replace("a photographer", "a sculptor")])

    def edit_and_press_enter():
        return "" if (text := next(edits, None)) and author.write(text) else "q"

    monkeypatch.setattr(rehearse, "_can_ask", lambda: True)
    monkeypatch.setattr(rehearse, "_ask", edit_and_press_enter)
    output = " ".join(run(tmp_path, author.write(TEMPLATE), "wages").output.split())
    assert output.index("a photographer") < output.index("not valid") < output.index("a sculptor")


def test_the_author_can_take_a_seat_and_nothing_is_saved(tmp_path):
    played = run(tmp_path, Author(tmp_path).write(TEMPLATE), "wages", "--play", input="1\n")
    assert played.exit_code == 0
    assert "Pay the photographer" in played.stdout
    assert not list(tmp_path.glob("saves/**/*.json"))


@pytest.mark.slow
@pytest.mark.parametrize("id", scenario_paths())
def test_every_branch_of_a_shipped_scenario_can_be_rehearsed(id):
    scenario, lost = find_scenario(id), []
    parts = list(parts_of(scenario))
    alike = [part for part in parts if part.kind in ("hazard", "part") and not part.when]
    for part in [part for part in parts if part not in alike] + alike[::10]:
        try:
            Rehearsal(scenario, part, Wish()).find(0)
        except Refused:
            lost.append(f"{part.kind}:{part.name}")
    assert lost == []


def test_the_demo_is_told_whole(tmp_path):
    told = run(tmp_path, Author(tmp_path).write(TEMPLATE.replace("plot =", "demo =")), "demo")
    text = " ".join(told.stdout.split())
    assert text.index("a little way off with a lantern") < text.index("There stood the Tide Lamp")


def test_what_the_lounge_lent_is_not_listed(starter):
    listed = {part.name for part in parts_of(starter) if part.kind in ("place", "dilemma")}
    assert listed == {"moor", "wages"}


def test_a_dilemma_that_waits_on_a_thread_can_be_rehearsed(tmp_path):
    option = '[[dilemma.option]]\nlabel = "{}"\nserves = "party"\n'
    dilemma = '[[dilemma]]\ntitle = "Tea"\nwhen = "thread:the-guide"\ntext = "It was four."\n'
    scenario = Author(tmp_path).load(TEMPLATE + dilemma + option.format("A") + option.format("B"))
    assert "It was four." in told(scenario, "tea")
