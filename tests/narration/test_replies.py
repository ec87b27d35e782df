"""Each line follows from the one before it, and typed words fit where they are put."""

import pytest
from msgspec.structs import replace

from expedition.content.loading import lounge
from expedition.content.story import Beat, Thread
from expedition.content.terms import Ability, Effect, EntryKind, Pool, Taste, Theme
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.state import Entry
from expedition.engine.story import Deed, Holding
from expedition.engine.terms import Bearing, Source, Tone, Upshot
from expedition.narration.grammar import as_phrase, as_quirk, trailing_off
from expedition.narration.offers import Offers
from expedition.narration.paragraph import Style
from expedition.narration.phrasebook import key_of
from expedition.narration.wording import LEAD_INS
from tests.support.narrating import facing, narrator, said, told

LINTEL = {"ways": {Pool.DARING: "by riding your lintel"}, "feats": {}}


def offered(n, move):
    return Offers(n, Decision(n.tale.teller, Phase.TELLING, [move])).of(move).words


def minute(n, words, kind=EntryKind.LINE, source=Source.TELLING):
    n.state.minutes.append(Entry(author=0, kind=kind, source=source, words=words, typed=True))


@pytest.mark.parametrize(
    ("typed", "fitted"),
    [
        ("A pint of bitter", "a pint of bitter"),
        ("The Savoy", "The Savoy"),
        ("Tokay", "Tokay"),
        ("I never drink.", '"I never drink."'),
    ],
)
def test_a_phrase_fits_inside_a_sentence(typed, fitted):
    assert as_phrase(typed) == fitted


@pytest.mark.parametrize(
    ("typed", "fitted"),
    [
        ("burying husbands early", "a habit of burying husbands early"),
        ("A horror of moths", "a horror of moths"),
        ("hums constantly", 'the trait minuted as "hums constantly"'),
    ],
)
def test_a_quirk_stands_where_a_noun_must(typed, fitted):
    assert as_quirk(typed) == fitted


def test_a_telling_follows_the_approach():
    n = facing(narrator(**lounge().lines), **LINTEL)
    told(n, e.StatNamed(0, Pool.DARING, "by riding your lintel"))
    assert "by riding my lintel" in offered(n, m.Tell(3))


def test_an_objection_comes_after_the_approach_that_it_answers():
    n = facing(narrator(**lounge().lines), **LINTEL)
    events = e.StatNamed(0, Pool.DARING, "by riding your lintel"), e.Objected(1, 0, "pedantry")
    approach, _ = told(n, *events)
    assert "by riding her lintel" in approach


def test_a_hazard_that_the_player_wrote_is_told_by_its_own_name():
    n, title = facing(narrator(**lounge().lines)), "my husband's Other Widow"
    n.tale.hazard, n.tale.slot = replace(n.hazard, id="new", title=title, complications=()), 0
    n.tale.hazard = replace(n.tale.hazard, feats={}, ways={})
    n.tale.told = (3,)
    assert title in offered(n, m.Tell(3))
    assert title in told(n, e.HazardEnded("new", 0, Upshot.GAIN, changed=False))[0].replace(
        "My", "my"
    )


@pytest.mark.parametrize("seat", [0, 2])
@pytest.mark.parametrize("told_so_far", [(), (4,)])
def test_the_last_die_says_how_this_hazard_was_beaten(seat, told_so_far):
    own = {"feats": {Pool.DARING: ("I began.",)}, "complications": ("I went on.",), "ways": {}}
    n = facing(narrator(), seat=seat, clincher="At last | I won.", **own)
    n.tale.d10s, n.tale.told = (5 + sum(told_so_far),), told_so_far
    assert offered(n, m.Tell(5)) == offered(n, m.TellFree(5)) == "At last I won."
    assert offered(n, m.Tell(4)) == ("I went on." if told_so_far else "I began.")
    assert offered(n, m.TellFree(4)) == ""


def test_a_rival_takes_the_written_flourish_whatever_its_taste():
    n = facing(narrator(), seat=2, complications=("So | I ran. | luxury: I rode.",))
    n.tale.d10s, n.tale.told = (9,), (4,)
    assert offered(n, m.Tell(2, Tone.FLOURISH, Taste.HEROICS)) == "So I rode."


def test_a_persons_flourish_in_another_taste_is_a_second_sentence():
    n = facing(narrator(flourish=["[heroics] It was nothing."]), complications=("So | I ran.",))
    n.tale.d10s, n.tale.told = (9,), (4,)
    assert offered(n, m.Tell(2, Tone.FLOURISH, Taste.HEROICS)) == "So I ran. It was nothing."


@pytest.mark.parametrize(("own", "words"), [(("Mine.",), ""), ((), "Scenery.")])
def test_a_hazard_with_scenery_of_its_own_borrows_none_for_a_later_die(own, words):
    n = facing(narrator(complication=["Scenery."]), seat=2, complications=own)
    n.book.use(map(key_of, own))
    n.tale.told = (4,)
    assert offered(n, m.Tell(2)) == words


def test_a_scenarios_own_complications_still_follow_a_hazards():
    n = narrator()
    n.scenario = replace(n.scenario, lines={"complication": ("The author's.",)})
    n = facing(n, complications=("Mine.",))
    n.book.use([key_of("Mine.")])
    n.tale.told = (4,)
    assert offered(n, m.Tell(2)) == "The author's."


def test_only_its_owner_calls_a_thing_mine():
    n = narrator(give_up=["I had {who.object}."], read_back=["{who} had {who.object}."])
    minute(n, "My lucky spanner", EntryKind.OBJECT, Source.ANSWER)
    assert said(n, "give_up", 0) == ["I had my lucky spanner."]
    assert said(n, "read_back", 0) == [f'{n.name(0)} had "my lucky spanner".']


@pytest.mark.parametrize(("hand", "reactions"), [((6, 6), 1), ((1,), 0)])
def test_nobody_applauds_a_tale_that_is_about_to_fail(hand, reactions):
    n = facing(narrator(react=["[plain] That will do."]))
    n.tale.d10s, n.tale.told, n.tale.hand = (10,), (2,), hand
    minute(n, "I ran.")
    assert told(n, e.Told(0, 2, False, "I ran.")).count("That will do.") == reactions


def test_a_telling_is_quoted_only_in_its_own_hazard():
    n = facing(narrator(retort=["You said: {other.line}"]))
    minute(n, "I ran.")
    assert said(n, "retort", 1, 0) == ['You said: "I ran."']
    n.memory.tale_entries = len(n.state.minutes)
    assert said(n, "retort", 1, 0) == [""]


def test_what_a_member_has_parted_with_is_not_spoken_of_as_theirs():
    n = narrator(give_up=["I hugged {who.object}."])
    minute(n, "a whisk", EntryKind.OBJECT, Source.ANSWER)
    whisk = n.state.story.things["w"] = Holding(id="w", name="a whisk", theme=Theme.LORE, holder=0)
    assert said(n, "give_up", 0) == ["I hugged a whisk."]
    n.state.story.things["w"] = replace(whisk, holder=None)
    assert said(n, "give_up", 0) == [""]


def test_a_persons_member_passes_no_opinion_that_they_did_not_choose():
    lines = {"object": ["You fraud."], "interrupt": ["You fool: {words}."], "formal": ["I object."]}
    n = facing(narrator(**lines), seat=1)
    heard = told(n, e.Objected(0, 1, ""), e.Interrupted(0, 1, 3, "a hat", ""))
    assert heard[1:] == ["I object.", f"{LEAD_INS[m.Interrupt]} a hat."]


def test_typed_words_are_printed_after_the_opening_that_the_editor_showed():
    n = facing(narrator(**lounge().lines))
    minute(n, "The night at Riga", EntryKind.DETAIL, Source.FLASHBACK)
    heard = told(n, e.FlashedBack(0, 4, "The night at Riga"))
    assert heard == [f"{LEAD_INS[m.Flashback]} the night at Riga."]


def test_a_leader_is_asked_for_before_one_is_proposed(monkeypatch):
    n = narrator(who_leads=["Who?"], back=["{other}."])
    monkeypatch.setattr(n, "sometimes", lambda *_: True)
    assert told(n, e.Backed(1, 0, "odds"), e.LeaderChosen(0, {0: 0, 1: 0, 2: 2})) == [
        "Who?",
        f"{n.name(0)}.",
    ]


def test_no_rival_makes_a_title_the_object_of_a_general_line():
    cues = ("give_up", "flashback")
    lines = [line for voice in lounge().voices.values() for cue in cues for line in voice[cue]]
    assert [line for line in lines if "{hazard}" in line] == []


FORD = Deed(id="ford", title="the Ford", stage=0, because="we had got wet")


def test_a_cause_is_named_once_and_only_before_a_hazard_that_comes_of_it():
    n = facing(narrator(because=["Recall that {words}."]))
    act = n.scenario.threads[0].beats[0].act
    beats = Beat(act=act, text=()), Beat(act=act, text=("We sneezed.",))
    thread = Thread(id="t", title="The cold", beats=beats, outcomes=())
    n.scenario = replace(n.scenario, threads=(thread,))
    cause, framed = e.Consequence(FORD, Bearing.STORY), e.Framed(0, n.hazard, (5,), (), None, None)
    silent, scene = (e.BeatOpened("t", number, None, 0) for number in (1, 2))
    assert told(n, cause, silent) == []
    assert told(n, cause, scene) == ["The cold.", "We sneezed."]
    assert told(n, cause, framed)[0] == "Recall that we had got wet."
    assert "Recall" not in told(n, cause, framed)[0]
    assert told(n, e.Consequence(FORD, Bearing.HARDER)) == []


def test_a_hazard_with_feats_of_its_own_borrows_none_from_its_theme():
    n = narrator(feat=["I pulled the lever."])
    own = {"ways": {}, "feats": {Pool.GENIUS: ("Hm.",)}, "complications": ("I slipped.",)}
    assert offered(facing(n, **own), m.Tell(3)) == "I slipped."
    assert offered(facing(n, ways={}, feats={}), m.Tell(3)) == "I pulled the lever."


def test_a_boast_is_called_with_the_title_said_once():
    n = narrator(boast_call=["Here is {hazard}."])
    told(n, e.BoastCalled(1, 0, "the Ford"), keep=True)
    (call,) = n.take()
    assert f"{call.text} {call.aside}".count("the Ford") == 1


def test_only_the_gravest_mishap_is_told():
    n = narrator()
    table = n.scenario.tables[0]
    rows = tuple(replace(row, text=(f"{row.ability}: {{names}}.",)) for row in table.rows)
    n.scenario = replace(n.scenario, tables=(replace(table, rows=rows),))
    split = e.Mishap(Ability.STR, (Effect.SPLIT,), (1,))
    parted = e.Mishap(Ability.DEX, (Effect.SEPARATED,), (2,))
    read = (e.RowRead(Ability.CON, 1, True, False),)
    heard = told(n, e.PassageRolled(table.id, 0, 20, False, read, (split, parted)))
    assert heard[1] == "DEX: Thrale. There were smaller misfortunes too."
    assert not [line for line in heard if "across" in line]


@pytest.mark.parametrize(("victim", "second"), [(1, ""), (2, "Thrale ")])
def test_a_leader_who_is_their_own_victim_is_named_once(victim, second):
    n = narrator()
    table = n.scenario.tables[0]
    rows = tuple(replace(row, text=("{who} steered, and {names} fell in.",)) for row in table.rows)
    n.scenario = replace(n.scenario, tables=(replace(table, rows=rows),))
    mishap, read = e.Mishap(Ability.STR, (), (victim,)), (e.RowRead(Ability.CON, 1, True, False),)
    heard = told(n, e.PassageRolled(table.id, 1, 20, False, read, (mishap,)))
    assert heard[1] == f"Coker steered, and {second}fell in."


def test_a_persons_member_says_no_ready_words_that_may_have_gone_unseen():
    n = narrator(**lounge().lines)
    toast = Offers(n, Decision(0, Phase.FIRST_TOAST, [m.Say(0)])).of(m.Say(0)).words
    events = e.Spoke(0, Phase.FIRST_TOAST, toast), e.Spoke(0, Phase.DETAIL, "a stone frog")
    told(n, *events, keep=True)
    assert [p.style for p in n.take()] == [Style.CHAIR] * 2
    assert told(n, e.Spoke(0, Phase.FIRST_TOAST, "To jam!")) == ["To jam!"]


def test_a_set_up_trails_off_unless_it_is_a_whole_sentence():
    openings = ("I ran, and", "As it was dark,", "There remained the door.")
    assert list(map(trailing_off, openings)) == ["I ran, and...", "As it was dark...", openings[2]]
