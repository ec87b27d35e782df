"""Format 3: facts, tracks, rules, pacts and "or", and each slip in them with its mend."""

import pytest

from expedition.content.effects import Verb, parse_effect
from expedition.content.problems import Severity
from expedition.content.terms import Favour, Step
from expedition.engine.rules.judging import all_hold
from tests.support.authoring import RIVAL, SMALLEST
from tests.support.playing import started

FERRY = f"""\
format = 3
[facts]
geese = 4
[phrases]
flock = ["[geese = 1] one goose", "{{geese.words}} geese"]
[[track]]
id = "tides"
name = "Tides"
start = 9
limit = 0
moves = {{ stage = -1, work = 1 }}
lines.stage = "We had {{tides}} left, and {{flock}}."
[[rule]]
name = "The ebb"
when = "tides <= 3 or geese > 4"
says = "Every hand is a die smaller."
hand = -1
[[legend]]
title = "The bell"
[[legend.ending]]
id = "home"
text = "[tired or !geese] We were home."
[[legend.ending]]
id = "late"
failure = true
text = "We missed the ferry."
[[place]]
name = "the Sands"
effects = ["[at:leg or site] geese +1", "geese -3"]
arrivals = ["One.", "Or the other."]
[[hazard]]
title = "the Causeway"
theme = "water"
apt = "daring"
{RIVAL}
[[rival.pact]]
asks = "blind eye"
gives = "thanks"
offer = "Well, {{other}}?"
made = "Done."
refused = "No?"
test = "Steady."
sign = "Hm."
kept = "Good."
broken = "Cad."
betrayed = "Sorry."
"""
ERRORS = [
    ("flock = [", 'tides = "nine"\nflock = [', "both a fact and a phrase"),
    ("geese = 4", "geese = 4\nvillain = 1", "rename the fact"),
    ("geese = 4", "geese = 4\ntides = 1", "has its own start"),
    ("geese = 4", "geese = 4\nsite = 1", "the game's own word"),
    ("geese = 4", 'geese = 4\n"3 men" = 1', "can't be a fact"),
    ("[facts]\ngeese = 4", '[facts]\ngeese = "four"', "should be a number"),
    ("{tides}", "{tide}", "did you mean 'tides'?"),
    ("{tides}", "{tides.word}", "{tides.words}"),
    ("{tides}", "{who}", "there is no `who`"),
    ("limit = 0", "", "needs limit = a number"),
    ("limit = 0", "limit = 9", "starts at its limit"),
    ("work = 1", "wrok = 1", "did you mean 'work'?"),
    ("work = 1", "work = -1", "write work = 1"),
    ("work = 1", "draw = 1", "write draw = -1"),
    ("hand = -1", "hands = -1", "did you mean 'hand'?"),
    ('says = "Every hand is a die smaller."', "", "add says"),
    ("or geese > 4", "or gese > 4", "did you mean 'geese'?"),
    ("or geese > 4", "or has:bell", "unknown thing"),
    ("or geese > 4", "and geese > 4", 'a comma in place of "and"'),
    ("or geese > 4", "or", "is not a condition"),
    ("tired or !geese", "tired or !gese", "did you mean 'geese'?"),
    ("tired or !geese", "tired or likes", "asks about `other`"),
    ("at:leg or site", "at:moon or site", "unknown place"),
    ('"{geese.words} geese"', '"[geese] geese"', "may have nothing to say"),
    ("blind eye", "blind", "did you mean 'blind eye'?"),
    ('asks = "blind eye"', 'asks = "thanks"', "has no vote"),
    ('gives = "thanks"', 'gives = "way"', "only a person"),
    ("geese = 4", "geese = 4\nfailed = 1", "'failed' is the game's own"),
    ('sign = "Hm."', "", "add sign"),
]
WARNINGS = [
    ("format = 3", "format = 2", "write format = 3"),
    ("geese = 4", "geese = 4\nducks = 1", "'ducks' is never read"),
    ("tides <= 3 or geese > 4", "geese < 1 or geese > 5", "keep 'geese' between 1 and 5"),
    ("stage = -1, work = 1", "", "never moves"),
    ("stage = -1, ", "", "add stage to its moves"),
    ("hand = -1", "", "changes nothing"),
    ("failure = true", "", "can't fail"),
    ("arrivals", "arrival", "only one of these is told"),
]


def edited(old, new):
    assert old in FERRY
    return FERRY.replace(old, new, 1)


@pytest.mark.parametrize("id", ["Tides.", " ｔｉｄｅｓ "])
def test_a_tracks_id_is_read_as_loosely_as_any_other(author, id):
    assert author.load(edited('id = "tides"', f'id = "{id}"')) == author.load(FERRY)


def test_it_is_read_as_written_and_lacks_only_hazards(author):
    scenario = author.load(FERRY)
    assert scenario.starting_facts() == {"geese": 4, "tides": 9}
    assert scenario.tracks[0].moves == {Step.STAGE: -1, Step.WORK: 1}
    assert (scenario.rules[0].hand, scenario.rules[0].sand) == (-1, 0)
    assert scenario.rivals[0].pacts[0].asks is Favour.BLIND_EYE
    assert [each for each in author.problems(FERRY) if "too few" not in each.message] == []


@pytest.mark.parametrize(("old", "new", "mend"), ERRORS, ids=[case[2] for case in ERRORS])
def test_a_slip_is_one_error_with_a_line(author, old, new, mend):
    error = author.error(edited(old, new))
    assert mend in error.message
    assert error.line


@pytest.mark.parametrize(("old", "new", "mend"), WARNINGS, ids=[case[2] for case in WARNINGS])
def test_a_loose_end_is_a_warning(author, old, new, mend):
    problems = author.problems(edited(old, new))
    assert {problem.severity for problem in problems} == {Severity.WARNING}
    assert next(problem.line for problem in problems if mend in problem.message)


COUNTDOWN = """\
format = 2
[[hazard]]
title = "the Causeway"
theme = "water"
apt = "daring"
won = "[tides < 0] We had {tides} to spare."
cost.effects = "tides -1"
"""


def test_a_fact_that_is_printed_is_told_to_take_a_start_and_not_a_phrase(author):
    assert "tides = 0 under [facts]" in author.error(COUNTDOWN).message


def test_an_older_scenario_whose_phrase_hides_a_fact_still_plays_and_is_told(author):
    problems = author.problems(COUNTDOWN + '[phrases]\ntides = "nine"')
    (clash,) = (each for each in problems if "both a fact and a phrase" in each.message)
    assert clash.severity is Severity.WARNING


@pytest.mark.parametrize(("format", "verb"), [(2, Verb.ADD), (3, Verb.FIND)])
def test_an_older_scenario_may_have_a_fact_called_find(author, format, verb):
    hazard = SMALLEST.replace("1", str(format)) + 'gain.effects = ["Find +1", "[site] find -1"]'
    effects = author.load(hazard).hazards[0].gain.effects
    assert [parse_effect(effect).verb for effect in effects] == [verb, verb]


def test_an_older_scenario_may_have_a_fact_called_failed(author):
    older = SMALLEST + 'cost.effects = "failed +1"\nwon = "[failed] Again."'
    state = started(author.load(older), 1)[0].state
    assert not all_hold(state, "failed")
    state.story.facts["failed"] = 1
    assert all_hold(state, "failed")


def test_a_hazard_that_may_be_met_twice_may_change_a_fact_twice(author):
    text = COUNTDOWN + "[facts]\ntides = 9"
    assert not [each for each in author.problems(text) if "never be reached" in each.message]
    rising = author.problems(text.replace("tides < 0", "tides > 9"))
    assert any("keep 'tides' at 9 or less" in each.message for each in rising)


def test_a_fact_taken_for_true_or_false_is_told_its_number_and_nothing_more(author):
    text = COUNTDOWN.replace("tides -1", "tides = true") + "[facts]\ntides = false"
    effect, start = sorted(each.message for each in author.errors(text))
    assert not [each for each in author.problems(text) if "never be reached" in each.message]
    assert "such as 0, not false" in start
    assert 'write "tides = 1"' in effect
