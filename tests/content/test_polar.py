"""Continuity that only the Warm Spot has to keep."""

import re

from expedition.content.catalog import find_scenario
from expedition.content.lines import parse_line

OUR_FURS = re.compile(r"\b(my|our|one's|\{other\}'s) (\w+ )?(furs|coat|hoods?|sables)\b", re.I)
INDOORS = {"threshold", "depths", "site"}


def test_furs_that_may_have_been_left_behind_are_worn_only_on_that_condition():
    polar = find_scenario("polar")
    hazards = [h for h in polar.hazards if INDOORS & set(h.where) and h.id != "cloakroom"]
    for piece in polar.cliffhangers + polar.finales:
        hazards += [*piece.parts, *(part for version in piece.versions for part in version.parts)]
    lines = [
        line
        for h in hazards
        for line in (*h.frame, *h.complications, *h.embellishments, *h.won, *h.failed, h.escape)
    ]
    wearing = [line for line in lines if OUR_FURS.search(line)]
    assert wearing
    assert [line for line in wearing if "coatless" not in parse_line(line).forbids] == []
