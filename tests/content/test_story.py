"""The starter's story is read as written, and each slip in it is told with its mend."""

import pytest
from msgspec.structs import replace

from expedition.content.checking import model_problems
from expedition.content.defaults import filled_in
from expedition.content.model import Scenario
from expedition.content.problems import Severity
from expedition.content.story import Thing
from expedition.content.terms import Act, Motive, Theme
from expedition.engine.events import HazardClosed
from tests.support.authoring import SMALLEST, TEMPLATE
from tests.support.playing import play_out, started

LAST_OUTCOME = 'id = "loyal"'
INSTEAD = '[[thread.beat.instead]]\nwhen = "grudge >= 1"'


def instead(when):
    return INSTEAD, INSTEAD.replace("grudge >= 1", when)


ERRORS = [
    ("give foghorn", "give foghron", "did you mean 'foghorn'?"),
    ("give foghorn", "hand over foghorn", "is not an effect"),
    ("[has:foghorn]", "[has:fog-horn]", "did you mean 'foghorn'?"),
    ("[has:foghorn]", "[hass:foghorn]", "did you mean 'has'?"),
    ("[has:foghorn]", "[gruge > 1]", "did you mean 'grudge'?"),
    ("[has:foghorn]", "[tird]", "did you mean 'tired'?"),
    ("fate tern friend", "fate tern freind", "did you mean 'friend'?"),
    ('cast = ["tern"]', 'cast = ["turn"]', "did you mean 'tern'?"),
    ('dilemma = "wages"', 'dilemma = "wage"', "did you mean 'wages'?"),
    ('after = "the-press', 'after = "a-press', "did you mean 'the-press-gang-of-sheep'?"),
    ("harder finale", "harder final", "did you mean 'finale'?"),
    ("harder finale", "detour nowhere", "unknown place"),
    ("harder finale", "dark +1", "the game's own word"),
    (*instead("chose:wages=guid"), "did you mean 'guide'?"),
    (*instead("spite >= 1"), "the fact 'spite' is never set"),
    (*instead("tired"), "only in front of a line"),
    (*instead("grudge is big?"), "is not a condition"),
    (*instead(""), "needs a condition"),
    (LAST_OUTCOME, f'{LAST_OUTCOME}\nwhen = "grudge < 1"', "no way to end"),
    ('act = "outset"', 'act = "depths"', "can never be reached: beats run in order"),
    ('act = "outset"', "", "needs act"),
    ('act = "outset"', 'acts = "outset"', "did you mean 'act'?"),
    ('serves = "glory"', 'serves = "glory"\nwhen = "grudge"', "needs two options"),
    ('["harder finale"]', '[]\nhazard = "toll-gate"', "in all its versions"),
]
WARNINGS = [
    ("harder finale", "spite +1", "the fact 'spite' is never read"),
    (*instead("grudge < -1"), "keep 'grudge' at -1 or more"),
    (*instead("grudge > 1, grudge < 1"), "none will do"),
    (*instead("chose:wages=guide, chose:wages=photographer"), "rule each other out"),
    (INSTEAD, f"{INSTEAD}\n{instead('grudge = 2, met:tern')[1]}", "so move this one up"),
    ('dilemma = "wages"', f'dilemma = "wages"\n{instead("chose:wages")[1]}', "not been put yet"),
    ('dilemma = "wages"', "", 'give a beat dilemma = "wages"'),
    ('"give foghorn"', "", "nothing gives 'foghorn'"),
    ('"fate tern traitor"', "", "no effect gives 'tern' that fate"),
    ('after = "the-press-gang-of-sheep"', 'where = "thread"', "name it in a beat"),
    ('"acclaim +1", "grudge +1"', '"acclaim +1", "grudge -1"', "is best on every count"),
    ('put_to = "vote"', "fork = true", "is no fork"),
    ("Pay Mr Tern", "Pay Mr Tern all that we owe him, and more", "a small screen shows 36"),
    ("made {who} a", "made [who] a", "a slot needs braces"),
    ("format = 3", "format = 1", "write format = 3"),
]


def edited(old, new):
    assert old in TEMPLATE
    return TEMPLATE.replace(old, new, 1)


def test_the_starter_is_read_as_written_and_lacks_only_hazards(author):
    scenario = author.load(TEMPLATE)
    (thread,), (dilemma, *_) = scenario.threads, scenario.dilemmas
    assert [beat.act for beat in thread.beats] == [Act.OUTSET, Act.JOURNEY, Act.FINALE]
    assert thread.beats[2].instead[0].effects == ("harder finale",)
    assert [option.serves for option in dilemma.options] == [Motive.DECENCY, Motive.GLORY]
    assert scenario.hazards[0].cost.effects == ("grudge +1",)
    assert (scenario.author, scenario.version) == ("A Member", "1")
    assert all("too few hazards" in problem.message for problem in author.problems(TEMPLATE))


@pytest.mark.parametrize(("old", "new", "mend"), ERRORS, ids=[case[2] for case in ERRORS])
def test_a_slip_in_the_story_is_one_error_with_a_line(author, old, new, mend):
    error = author.error(edited(old, new))
    assert mend in error.message
    assert error.line


@pytest.mark.parametrize(("old", "new", "mend"), WARNINGS, ids=[case[2] for case in WARNINGS])
def test_a_loose_end_is_a_warning(author, old, new, mend):
    problems = author.problems(edited(old, new))
    assert {problem.severity for problem in problems} == {Severity.WARNING}
    assert next(problem.line for problem in problems if mend in problem.message)


def test_the_default_option_must_be_free(author):
    costly = edited('"acclaim +1"', '"acclaim -1"').replace('"grudge -1"', '"acclaim -2"')
    assert "no free option" in author.error(costly).message


def test_guarded_hazards_are_no_stock_for_the_draft_rules(author):
    assert "needs a [[hazard]]" in author.error(SMALLEST + 'when = "route"').message


def test_the_copy_in_a_save_is_held_to_its_ids(author):
    scenario = author.load(TEMPLATE)
    assert model_problems(scenario) == []
    assert "unknown dilemma" in model_problems(replace(scenario, dilemmas=()))[0].message


@pytest.mark.parametrize(("own", "total"), [(4, 5), (5, 5)])
def test_starting_things_are_lent_to_a_scenario_with_too_few(own, total):
    def having(*ids):
        things = (Thing(id=id, name=id, theme=Theme.LORE, start=True) for id in ids)
        return Scenario(id="", title="", things=tuple(things))

    assert len(filled_in(having(*"abcde"[:own]), having("a", "lent")).things) == total


def test_a_set_piece_with_too_few_parts_is_named(author):
    part = '[[finale.part]]\ntitle = "Part {}"\ntheme = "lore"\napt = "genius"\n'
    finale = '[[finale]]\ntitle = "the End"\n' + "".join(map(part.format, range(4)))
    assert any("a table of 5" in problem.message for problem in author.problems(SMALLEST + finale))


def test_a_place_that_format_1_called_thread_still_has_its_hazards(author):
    place = '[[place]]\nid = "thread"\nname = "the Thread"\n'
    scenario = author.load(f'{SMALLEST}where = "thread"\n{place}')
    game, _ = started(scenario, 1)
    assert "the-bridge" in {
        each.hazard for each in play_out(game, 1) if isinstance(each, HazardClosed)
    }
