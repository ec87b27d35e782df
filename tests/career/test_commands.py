"""Careers from the command line, in plain text and in JSON lines."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from expedition.career import store
from expedition.career.club import Club
from expedition.career.model import Step
from expedition.content.catalog import scenario_paths
from tests.support.commands import ENTERS, QUICK, converse, run
from tests.support.hosting import SMALL, begun, play

PAGE = Path(__file__).parents[2] / "docs" / "career.md"


def shown(folder, name="ada"):
    return json.loads(run("career", "show", name, "--json", "--saves", folder).out)


def test_protocol_2_plays_to_an_election_and_all_of_it_is_documented(folder):
    lines = []

    def answer(question):
        kinds = [move["kind"] for move in question["moves"]]
        return {"pick": kinds.index("canvass")} if "canvass" in kinds else promising(question)

    def promising(question):
        pick = 0 if question["decision"] == "canvass" else question["default"]
        return {"pick": pick, "id": question["id"]}

    for _ in range(2):
        played = ("play", "--career", "ada", *QUICK, "--protocol", 2, "--saves", folder)
        result = converse(*played, answer=answer)
        events = [line.get("event") for line in result.lines]
        assert (result.code, events[0], events.count("hello")) == (0, "hello", 1)
        assert "refused" not in events
        lines += result.lines
    assert [line["state"] for line in lines if line.get("event") == "pact"].count("made") == 2
    career = shown(folder)
    assert (career["season"], len(career["expeditions"])) == (2, 3)
    assert lines[-1]["president"] == career["president"]
    assert json.loads(run("career", "list", "--json", "--saves", folder).out) == [career]
    asked = [line for line in lines if "career" in line]
    assert {line["decision"] for line in asked} >= {"club", "canvass", "invite", "talk", "ballot"}
    assert all(move["term"] for line in asked for move in line["moves"] if move["kind"] == "go")
    used = {move["kind"] for line in asked for move in line["moves"]}
    used |= {*career, *career["expeditions"][0], *lines[-1]} - {"event"}
    assert used <= set(re.findall(r"`(\w+)`", PAGE.read_text(encoding="utf-8")))


def test_leaving_the_club_in_plain_text_comes_back_to_the_same_scene(folder):
    first, second = (run("play", "--career", "ada", "--saves", folder, typed="x\n") for _ in "12")
    assert first == second
    assert "At the club" in first.out
    assert "To go on: expedition play --career ada --saves '" in first.err


@pytest.mark.slow
def test_a_scenario_that_is_removed_or_broken_harms_nothing(tmp_path):
    (tmp_path / "scenarios").mkdir()
    own = shutil.copy(SMALL, tmp_path / "scenarios" / "own.toml")
    run("career", "new", "ada", "--saves", tmp_path)
    played = ("play", "--career", "ada", "--length", "short", "--saves", tmp_path)
    assert run(*played, "--scenario", "own", typed=ENTERS).code == 0
    own.write_text("not a scenario")
    club = Club.open(tmp_path, "ada")
    made = club.career.expeditions
    made += [replace(made[0], scenario=id) for id in scenario_paths([]) for _ in "12"]
    club.career.step = Step.CLUB
    assert "own" not in [choice.id for choice in club.question.choices]
    assert "own can't be played" in club.warnings[0]
    club.close()
    own.unlink()
    assert shown(tmp_path)["expeditions"][0]["scenario"] == "own"
    assert "Lighthouse" in run("export", "--career", "ada", "--saves", tmp_path).out


def test_the_book_keeps_typed_words_as_text_and_outlives_a_damaged_chapter(folder):
    page = run("export", "--career", "ada", "--format", "html", "--saves", folder).out
    assert "A Seat on the Committee" in page
    assert "&lt;b&gt;my {words}" in page
    assert "<b>" not in page
    (folder / "careers/ada/chapters/0001.json").write_text("{")
    result = run("export", "--career", "ada", "--saves", folder)
    assert (result.code, "Chapter 1 is left blank" in result.err) == (0, True)


def test_an_edited_export_has_no_dice(folder):
    full, edited = (run("export", "ada-1", *f, "--saves", folder).out for f in ([], ["--edited"]))
    dice = re.compile(r"\d+ of \d+\)")
    assert dice.search(full)
    assert not dice.search(edited)


@pytest.mark.slow
def test_the_gallery_names_only_what_has_been_found(folder, tmp_path):
    (folder / "scenarios").mkdir()
    (folder / ".seen.json").unlink()
    shutil.copy(SMALL, folder / "scenarios" / "template.toml")
    *_, found = run("career", "gallery", "--saves", folder).out.split("The Lighthouse Inland.")
    assert re.search(r"1 of \d+ outcomes", found)
    assert "outcome" not in run("career", "gallery", "--saves", tmp_path / "new").out


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (("career", "new", "Ada"), 1, "already a career named ada"),
        (("career", "new", "b", "--member", "nobody"), 2, "no ready-made member"),
        (("career", "new", "b", "--member", "quispe", "--from", "ada-1"), 2, "campaign's own"),
        (("career", "new", "x" * 61), 2, "from 1 to 60"),
        (("career", "show", "b"), 1, "There are: ada."),
        (("play", "--career", "ada", "--no-save"), 2, "leave out --no-save"),
        (("play", "--career", "ada", "--humans", 2), 2, "one person"),
        (("play", "--career", "ada", "--term", "cable"), 2, "leave out --term"),
        (("play", "--term", "nothing"), 2, "They are cable"),
        (("play", "--term", "cable", "--rules", "draft"), 2, "needs the house rules"),
        (("simulate", "--term", "nothing"), 2, "They are cable"),
        (("career", "rename", "ada", ""), 2, "from 1 to 60"),
        (("career", "delete", "b"), 1, "There are: ada."),
        (("export", "ada-1", "--career", "ada"), 2, "not both"),
    ],
)
def test_a_mistake_is_explained(folder, arguments, code, words):
    result = run(*arguments, "--saves", folder)
    assert (result.code, words in result.err) == (code, True)


def test_the_command_offered_at_an_ending_begins_a_career(tmp_path):
    host = begun(tmp_path)
    play(host)
    _, *words = shlex.split(host.close().text.partition(": ")[2])
    assert run(*words).code == 0
    assert len(store.stores(tmp_path)[0].read().expeditions) == 1


def test_a_career_is_renamed_and_deleted_and_nothing_is_lost(folder, club):
    for refused in (("rename", "ada", "bea"), ("delete", "ada")):
        assert "in use" in run("career", *refused, "--saves", folder).err
    club.close()
    before = shown(folder)
    run("career", "new", "taken", "--saves", folder)
    assert "already a career" in run("career", "rename", "ada", "Taken", "--saves", folder).err
    assert run("career", "rename", "ada", "Bea", "--saves", folder).code == 0
    after = shown(folder, "bea")
    assert after == before | {"id": "bea", "name": "Bea", "path": after["path"]}
    for place in ("bea", "bea-2"):
        assert run("career", "delete", "bea", "--saves", folder).code == 0
        assert [each.id for each in store.stores(folder)] == ["taken"]
        shutil.copytree(folder / "careers/.deleted" / place, folder / "careers/bea")
        assert shown(folder, "bea") == after
