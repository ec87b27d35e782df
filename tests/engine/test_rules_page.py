"""The player's page of rules agrees with the engine, and fits the game's screen."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from expedition.content.sheets import DESCRIPTOR_THEMES
from expedition.content.shipped import rules_text
from expedition.engine import tuning
from expedition.engine.ruleset import DRAFT, HOUSE
from expedition.engine.tale import award
from expedition.engine.terms import Rules, Tone

HOUSE_PAGE, DRAFT_PAGE = (rules_text(rules) for rules in (Rules.HOUSE, Rules.DRAFT))
AWARDS = "| Acclaim | " + " | ".join(str(award(dice)).replace("-", "−") for dice in range(1, 7))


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
        f"Your Desire earns {DRAFT.desire} Acclaim",
        f"Light sickness takes {tuning.SICKNESS_CON} from CON",
        f"**descriptor** with {DESCRIPTOR_THEMES} themes",
        f"You have {DRAFT.sand} seconds",
        AWARDS,
    ],
)
def test_the_drafts_page_states_the_engines_numbers(statement):
    assert statement in " ".join(DRAFT_PAGE.split())


@pytest.mark.parametrize(
    "statement",
    [
        "**purse**: {}, {} or {} Acclaim".format(*tuning.PURSES),
        "**kitty** of {}, then {}, then {}".format(*tuning.KITTY[1:]),
        f"the total and takes {tuning.EMBELLISHMENT_PRICE} seconds",
        f"you lose {tuning.OVERREACH} for overreach",
        f"You have {HOUSE.sand} seconds of sand, and each die takes {tuning.PRICES[Tone.PLAIN]}",
        f"1 Acclaim and {tuning.FLASHBACK_PRICE} seconds",
        f"take {tuning.INTERRUPTION_PRICE} seconds",
        f"A **flourish** ({tuning.PRICES[Tone.FLOURISH]} seconds)",
        f"pays the other {tuning.FIB_STAKE}",
        f"{tuning.TELL_IN_A_FIB:.0%} of their fibs and {tuning.TELL_IN_A_TRUTH:.0%} of their",
        f"never past +{tuning.CHEAP_LIMIT}",
        f"**censured** for {HOUSE.censure} Acclaim",
        f"**vote of thanks**, worth {HOUSE.thanks}",
        f"{tuning.FINDS} finds gain it, for {HOUSE.desire} Acclaim",
        f"under {tuning.LEAST_A_D10} a d10",
        AWARDS,
    ],
)
def test_the_house_page_states_the_engines_numbers(statement):
    assert statement in " ".join(HOUSE_PAGE.split())


def test_the_house_rules_are_short_and_both_pages_fit_eighty_columns():
    assert len(HOUSE_PAGE.partition("## Rulings")[0].split()) <= 1200
    assert not [line for line in (HOUSE_PAGE + DRAFT_PAGE).splitlines() if len(line) > 80]


@pytest.mark.parametrize(("page", "text"), [("rules", HOUSE_PAGE), ("draft", DRAFT_PAGE)], ids="12")
def test_every_heading_that_a_docstring_cites_is_on_its_page(page, text):
    root = Path(__file__).parents[2]
    code = "".join(
        path.read_text("utf-8")
        for top in ("expedition", "tests")
        for path in (root / top).rglob("*.py")
    )
    cited = set(re.findall(rf'"([\w ]+)" in docs/{page}\.md', code))
    assert cited
    assert cited <= set(re.findall(r"^#+ (.+)", text, re.MULTILINE))
