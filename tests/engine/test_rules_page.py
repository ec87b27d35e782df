"""The player's page of rules agrees with the engine, and fits the game's screen."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from expedition.content.sheets import DESCRIPTOR_THEMES
from expedition.content.shipped import rules_text
from expedition.engine import tuning
from expedition.engine.tale import HOURGLASS, award
from expedition.engine.terms import Tone

TEXT = rules_text()


def fraction(number):
    return Fraction(number).limit_denominator(20)


@pytest.mark.parametrize(
    "statement",
    [
        f"| Plain telling | {tuning.PRICES[Tone.PLAIN]} |",
        f"share a taste | {tuning.PRICES[Tone.FLOURISH]} |",
        f"amuse their enemies | {tuning.PRICES[Tone.BARB]} |",
        f"| Flashback | {tuning.FLASHBACK_PRICE} |",
        f"| Being interrupted | {tuning.INTERRUPTION_PRICE} |",
        f"runs at {fraction(tuning.WRITING_RATE)} speed",
        f"too low {fraction(tuning.ESTIMATE_TOO_LOW)} of the time",
        f"an encounter of {tuning.ENCOUNTER_D10S} d10s",
        f"A clean passage earns {tuning.CLEAN_PASSAGE} Acclaim",
        f"Your Desire earns {tuning.DESIRE_WORTH} Acclaim",
        f"Light sickness takes {tuning.SICKNESS_CON} from CON",
        f"**descriptor** with {DESCRIPTOR_THEMES} themes",
        "| Kitty | " + " | ".join(map(str, tuning.KITTY[1:])),
        f"to the total and takes {tuning.EMBELLISHMENT_PRICE} seconds",
        f"you lose {tuning.OVERREACH} for **overreach**",
        "one d10 {:.0%} of the time, two {:.0%} and three {:.0%}".format(
            *tuning.HOUSE_D10S.values()
        ),
        f"pays the challenger {tuning.FIB_STAKE}",
        f"{tuning.TELL_IN_A_FIB:.0%} of their fibs and {tuning.TELL_IN_A_TRUTH:.0%} of their",
        f"never past +{tuning.CHEAP_LIMIT}",
        f"You have {HOURGLASS} seconds",
        "| Acclaim | " + " | ".join(str(award(dice)).replace("-", "−") for dice in range(1, 7)),
    ],
)
def test_the_page_states_the_engines_numbers(statement):
    assert statement in " ".join(TEXT.split())


def test_the_page_fits_eighty_columns():
    assert not [line for line in TEXT.splitlines() if len(line) > 80]


def test_every_heading_that_a_docstring_cites_is_on_the_page():
    root = Path(__file__).parents[2]
    headings = set(re.findall(r"^#+ (.+)", (root / "docs/rules.md").read_text(), re.MULTILINE))
    code = "".join(p.read_text() for d in ("expedition", "tests") for p in (root / d).rglob("*.py"))
    cited = set(re.findall(r'See "([\w ]+)" in docs/rules\.md', code))
    assert cited
    assert cited <= headings
    assert not re.search(r'"""Parts? \d', code)
