"""Each mistake is told once, with its line, its entry and its mend."""

import msgspec
import pytest
from msgspec.structs import replace

from expedition.content.checking import model_problems
from expedition.content.model import Scenario
from expedition.content.problems import ContentError
from expedition.content.reading.positions import Positions
from expedition.content.terms import Pool
from tests.support.authoring import RIVAL, SMALLEST, TEMPLATE

TABLE = '[[table]]\nid = "bog"\n[[table.row]]\nability = "CON"\n[[table.row]]\n'
PLACE = '[[place]]\nname = "Moor"\n'
SECOND = '[[hazard]]\ntitle = "Fog"\n'

# The last line of each is the one at fault.
MISTAKES = [
    ('fram = "x"', "unknown key 'fram': did you mean 'frame'?"),
    ('[[hazard]]\ntheme = "lore"\napt = "genius"\ntitel = "Fog"', "did you mean 'title'?"),
    (SECOND + 'apt = "genius"\nthemes = ["hieghts"]', "'hieghts': did you mean 'heights'?"),
    (SECOND + 'theme = "lore"\napt = []', "has no apt stat"),
    (SECOND + 'theme = "lore"\napt = "gear"', "use one of daring, genius, instinct, charisma"),
    (SECOND + 'theme = "lore"\napt = "genius"\nid = "The Bridge"', "another hazard has the id"),
    ('absurd = "daring"', "both apt and absurd"),
    ('figurative = "water"', "not one of its themes"),
    ("dice = 6", "from 1 to 5"),
    ('dice = "2d6"', "number of d10s"),
    ("dice = 2.5", "whole number"),
    ("dice = true", "should be a number"),
    ("dice = nan", "small number"),
    ('dark = "maybe"', "true or false"),
    ("escape = 1934", 'text in "quotes"'),
    ('ways = { daring = "by a", Daring = "by b" }', "is also given as 'daring'"),
    ('where = "rout"', "did you mean 'route'?"),
    (SECOND + 'theme = "lore"\napt = "genius"\nlegend = "zzz"', "unknown legend 'zzz'"),
    ('[hazard.ways]\nescape = "I ran."', "move it above"),
    (PLACE + 'table = "river"', "did you mean 'rivers'?"),
    (PLACE + "difficulty = 21", "from 1 to 20"),
    (PLACE + 'kind = "finale"', "leg, threshold, depths"),
    (PLACE + 'id = "site"', "already has a meaning"),
    ('[[table]]\nid = "bog"\n[[table.row]]\neffect = "lost"\nability = "STR"', "must be CON"),
    (TABLE + 'effect = "lost"\nability = "LUCK"', "CON, STR, DEX, INT, WIS, CHA"),
    (TABLE + 'ability = "STR"\neffect = "tried"', "soaked, lost, no way back, disgraced"),
    (TABLE + 'ability = "STR"\neffects = []', "needs an effect"),
    (TABLE + 'ability = "CON"', "has a row already"),
    (TABLE + 'ability = "DEX"\neffect = "split"\nmanners = "a pitch"', "two manners"),
    ('[[finale]]\ntitle = "the End"\npart = []', "add a [[finale.part]]"),
    (RIVAL.replace("5", "6").strip(), "these come to 13"),
    (RIVAL + "temperament.nerve = 2", "from 0 to 1"),
    (RIVAL + "regard.cocker = -1", "did you mean 'coker'?"),
    (RIVAL + f'short = "{"x" * 61}"', "60 characters"),
    (RIVAL + 'descriptors.gear = { words = "Rope", theme = "water" }', "exactly 3"),
    ("[voice.thrail]", "did you mean 'thrale'?"),
    ('[lines]\nomenn = "x"', "did you mean 'omen'?"),
    ("[[hazzard]]", "did you mean 'hazard'?"),
]


@pytest.mark.parametrize(("written", "mend"), MISTAKES)
def test_a_mistake_is_told_once_with_its_line_and_mend(author, written, mend):
    error = author.error(SMALLEST + written)
    assert mend in error.message
    assert error.line == (SMALLEST + written).count("\n") + 1


def test_one_run_tells_every_problem_in_order(author):
    file = author.write(
        SMALLEST.replace("heights", "hieghts")
        + 'frame = [\n  "Fine.",\n  "{plase}",\n]\n'
        + TABLE.replace('"CON"', '"CON"\neffect = "lost"').removesuffix("[[table.row]]\n")
    )
    errors = author.errors(file.read_text())
    assert [(error.line, error.entry) for error in errors] == [
        (4, "hazard 'the Bridge', theme"),
        (8, "hazard 'the Bridge', frame 2"),
        (14, "table 'bog', row 'CON', effects"),
    ]
    assert str(errors[1]) == (
        f"{file}:8: error: hazard 'the Bridge', frame 2: unknown slot 'plase': "
        "did you mean 'place'?"
    )


def test_a_refusal_is_short_and_keeps_every_problem(author):
    with pytest.raises(ContentError, match="and 3 more") as refusal:
        author.load(SMALLEST + "".join(f"key{n} = 1\n" for n in range(8)))
    assert len(str(refusal.value).splitlines()) == 6
    assert sum("unknown key" in problem.message for problem in refusal.value.problems) == 8


def test_too_few_hazards_is_a_warning_for_each_length(author):
    nine = "".join(f'{SECOND}id = {n}\ntheme = "lore"\napt = "genius"\n' for n in range(8))
    standard, long = author.problems(SMALLEST + nine)
    assert (standard.severity, long.severity) == ("warning", "warning")
    assert "standard" in standard.message
    assert standard.message.endswith("add 15 more")
    assert long.message.endswith("add 27 more")


@pytest.mark.parametrize("tie", ['where = "encounter"', 'legend = "a"\n[[legend]]\ntitle = "A"'])
def test_some_hazard_must_be_free_to_meet(author, tie):
    assert "needs a [[hazard]]" in author.error(SMALLEST + tie).message


def test_lines_are_found_past_text_that_looks_like_toml():
    lines = Positions(
        "a = '''\n[[b]]\n'''  # [[b]]\n"
        '[[b]]\n[[b.c]]\n[[b]]\n[[b.c]]\n"D e".f = [ "]\\"", # ]\n  { g = 1979-05-27 07:32:00 },\n]'
    )
    assert lines.line_of(("b", 0)) == 4
    assert lines.line_of(("b", 1, "c", 0)) == 7
    assert lines.line_of(("b", 1, "c", 0, "d_e", "f", 1, "g")) == 9


def _with_hazard(scenario, **changes):
    return replace(
        scenario, hazards=(replace(scenario.hazards[0], **changes), *scenario.hazards[1:])
    )


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda scenario: replace(scenario, legends=()), "needs a [[legend]]"),
        (lambda scenario: replace(scenario, curios=()), "needs a [[curio]]"),
        (lambda scenario: replace(scenario, tables=()), "unknown table"),
        (lambda scenario: replace(scenario, places=scenario.places[:1]), 'kind = "threshold"'),
        (lambda scenario: replace(scenario, phrases={"a": ("{a}",)}), "calls itself"),
        (lambda scenario: _with_hazard(scenario, apt=(Pool.GEAR,)), "gear is kit"),
        (lambda scenario: _with_hazard(scenario, dice=0), "from 1 to 5"),
    ],
)
def test_damage_to_a_saved_copy_is_found(author, damage, message):
    saved = msgspec.json.decode(msgspec.json.encode(author.load(TEMPLATE)), type=Scenario)
    assert model_problems(saved) == []
    assert message in model_problems(damage(saved))[0].message
