"""The pages for authors say what the code does."""

import re

import pytest

from expedition.content.sheets import Temperament
from expedition.content.terms import Cause, Effect, Taste, Theme, Victim
from tests.support.format_tables import PAGE, refreshed

GUIDE = PAGE.with_name("writing-a-scenario.md")


def test_the_generated_tables_are_current():
    page = PAGE.read_text(encoding="utf-8")
    assert page == refreshed(page), "run: python -m tests.support.format_tables"


def test_the_reference_names_every_term():
    page = PAGE.read_text(encoding="utf-8").replace("no way back", "no_way_back")
    terms = [*Theme, *Effect, *Taste, *Victim, *Cause, *Temperament.__struct_fields__]
    assert [term for term in terms if f"`{term}`" not in page] == []


@pytest.mark.parametrize("page", [PAGE, GUIDE], ids=lambda page: page.name)
def test_a_pages_examples_make_a_sound_scenario(author, page):
    examples = re.findall(r"```toml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    assert [str(error) for error in author.errors("\n".join(examples))] == []
