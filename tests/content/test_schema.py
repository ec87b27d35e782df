"""The JSON Schema takes every file that ships, and only keys that the reader takes."""

import tomllib

import pytest

from expedition.content.defaults import LOUNGE
from expedition.content.schema import scenario_schema
from expedition.content.shipped import shipped
from tests.support.authoring import RIVAL, SMALLEST, TEMPLATE

Draft7Validator = pytest.importorskip("jsonschema").Draft7Validator
SCHEMA = scenario_schema()


def complaints(text):
    return [
        error.message[:200] for error in Draft7Validator(SCHEMA).iter_errors(tomllib.loads(text))
    ]


def test_the_starter_fits_the_schema():
    Draft7Validator.check_schema(SCHEMA)
    assert complaints(TEMPLATE + RIVAL) == []


@pytest.mark.slow
def test_every_shipped_file_fits_the_schema():
    files = [*shipped("scenarios").rglob("*.toml"), *LOUNGE.rglob("*.toml")]
    assert {file: found for file in files if (found := complaints(file.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    "slip", ['absurd = "darring"', "dark = 3", 'titel = "x"', "[lines]\nx = 1"]
)
def test_a_slip_does_not(slip):
    assert complaints(SMALLEST + slip)


@pytest.mark.parametrize(
    ("heading", "definition"),
    [
        ("hazard", "Hazard"),
        ("thing", "Thing"),
        ("cast", "Character"),
        ("omen", "Omen"),
        ("place", "Place"),
        ("curio", "Curio"),
        ("rival", "Sheet"),
        ("legend", "Legend"),
        ("legend.ending", "Ending"),
        ("finale.version", "Version"),
        ("dilemma", "Dilemma"),
        ("dilemma.option", "Option"),
        ("thread", "Thread"),
        ("thread.beat", "Beat"),
        ("thread.outcome", "ThreadOutcome"),
    ],
)
def test_every_field_of_the_model_can_be_written(author, heading, definition):
    keys = "".join(f"{key} = []\n" for key in SCHEMA["definitions"][definition]["properties"])
    errors = author.errors(f"{SMALLEST}[[{heading}]]\n{keys}")
    assert [str(error) for error in errors if "unknown key" in error.message] == []
