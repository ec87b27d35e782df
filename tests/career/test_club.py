"""What carries from one expedition to the next, and the business of the club."""

from itertools import product

import pytest
from msgspec.structs import replace

from expedition.career import arcs, reckoning, votes
from expedition.career.model import Dealings
from expedition.career.pen import Pen
from expedition.career.writing import ALONE, club_prose, committee, part_of
from expedition.content.lines import parse_line
from expedition.content.sheets import stats_fault
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.host.asking import Refused
from expedition.host.loading import load
from expedition.storage.settings import Settings
from tests.support.careers import (
    choose,
    come_home_with,
    expedition,
    finish,
    hold_election,
    said,
    set_out,
    settle,
)
from tests.support.hosting import play


def test_the_first_expedition_returns_in_the_second(club):
    first = load(club.folder / "ada-1.json")
    typed = {entry.words for entry in first.state.minutes if entry.typed}
    host = expedition(club, 2)
    story = [paragraph.text for paragraph in host.records.story()]
    remarks = [each.text for each in host.campaign.memory.past.remarks if each.text in story]
    assert len(remarks) >= 5
    assert sum(any(words in text for words in typed) for text in remarks) >= 2
    assert club.career.expeditions[0].title in remarks[0]


def test_a_flashback_recalls_a_hazard_really_faced_in_the_words_then_used(club):
    def offers_one(prompt):
        return any(isinstance(choice.move, m.Flashback) for choice in prompt.choices)

    # The small scenario's hazards come again, and one that is in hand is not recalled.
    club.career.exploits = [replace(club.career.exploits[0], title="the Goat")]
    exploits = {each.title: each.words for each in club.career.exploits}
    host = set_out(club, 2, length=Length.STANDARD)
    host.table.saves_each_move = False
    play(host, until=offers_one)
    pick = host.prompt.index(m.Flashback())
    title = host.prompt.choices[pick].offer.words
    host.answer(pick)
    assert exploits[title] in said(host.records.story())
    host.close()


def test_rivals_keep_half_their_regard_and_every_grudge(club):
    club.career.reputation = None
    for hazard in ("the Bridge", "the Goat"):
        rivals = {"coker": Dealings(regard=-3, grudge=hazard), "thrale": Dealings(regard=2)}
        come_home_with(club, rivals=rivals, reputation=None)
    standing = club.career.rivals
    assert (standing["coker"].regard, standing["thrale"].regard) == (-2, 1)
    assert standing["coker"].grudges[-2:] == ["the Bridge", "the Goat"]
    host = set_out(club, rivals=("coker",))
    assert host.view.members[1].regard[0] == -2
    assert "the Goat" in said(host.records.story())
    host.close()


def test_a_die_moves_once_and_an_epithet_is_taken_and_a_trophy_goes_along(club):
    before, epithet = club.career.member, club.career.epithet
    club.enter()
    for kind in ("sheet", "move_die", "sheet", "epithet"):
        choose(club, kind)
    member = club.career.member
    assert not stats_fault(member.stats)
    assert sum(abs(member.stats[stat] - before.stats[stat]) for stat in member.stats) == 2
    assert epithet in member.descriptors
    assert not club.career.may_move_a_die
    trophy = club.career.shelf[0].thing
    state = finish(set_out(club)).game.state
    assert state.setup.sheets[0] == member
    assert state.story.things[trophy.id].name == trophy.name


def test_a_talk_is_answered_at_camp_and_the_answer_is_kept(club):
    host = set_out(club, 2, length=Length.STANDARD)
    host.table.saves_each_move = False
    play(host, until=lambda prompt: prompt.kind is Phase.TALK)
    move = host.prompt.choices[0].move
    rival = host.view.members[move.target].id
    host.save()
    assert load(host.autosave.path) == host.campaign
    talk = host.campaign.memory.past.talks[rival]
    assert host.records.last_scene()[-1].text == talk.lines[-1].words
    host.answer(0)
    finish(host)
    club.come_home()
    assert club.career.rivals[rival].answers.count(move.option) == 1


@pytest.mark.parametrize("rival", committee())
def test_answers_change_how_an_arc_ends_and_the_vote(club, rival):
    career, part, totals = club.career, part_of(rival), {}
    career.opponent = next(id for id in committee() if id != rival)
    for answers in product(*(talk.answers for talk in part.talk)):
        standing = career.rivals[rival] = replace(career.rivals[rival], answers=[], ending="")
        for talk, answer in zip(part.talk, answers, strict=True):
            assert Pen(career).scene(rival, talk.text) + arcs.reply(career, rival, answer)
            standing.answers.append(answer.id)
        assert reckoning.deliver_letters(career)
        totals[standing.ending] = votes.lean(career, rival).total
        assert (standing.ending == ALONE) >= (answers[-1] is part.talk[-1].answers[-1])
    assert set(totals) == set(part.endings)
    assert len(set(totals.values())) == 3


def test_every_line_has_only_slots_and_cases_that_the_club_supplies():
    books = [club_prose().lines, *(part_of(rival).lines for rival in committee())]
    lines = [parse_line(line) for book in books for pool in book.values() for line in pool]
    slots = (
        "member opponent scenario winner acclaim headline hazard words things name names old new"
    )
    cases = "won lost shared divided first again president heir level warm cold civil stranger"
    assert {slot for line in lines for slot in line.slots} == set(slots.split())
    assert {need for line in lines for need in line.needs} <= {*cases.split(), *votes.Reason}
    asked = [{key: {parse_line(w).needs for w in pool} for key, pool in b.items()} for b in books]
    assert all(each == asked[1] for each in asked[1:])


@pytest.mark.parametrize("kept", [True, False])
def test_a_promise_is_a_pact_that_brings_the_rival_along_and_is_judged(club, kept):
    def choosing(prompt):
        moves = [choice.move for choice in prompt.choices]
        breach = next((at for at, move in enumerate(moves) if move in prompt.view.breaches), None)
        return prompt.default if kept or breach is None else breach, None

    club.career.opponent = "thrale"
    club.enter()
    choose(club, "canvass")
    choose(club, "promise", "verebes")
    assert "canvass" not in [option.kind for option in club.question.choices]
    host = set_out(club, length=Length.STANDARD)
    host.table.prefer(replace(Settings(), ask_everything=True))
    (pact,) = host.view.pacts
    assert (host.view.members[pact.rival].id, pact.state) == ("verebes", "made")
    finish(host, choosing)
    club.come_home()
    points = votes.lean(club.career, "verebes").points
    assert ("promise" in points, "broken" in points, club.career.promised) == (kept, not kept, "")


@pytest.mark.parametrize("rival", committee())
def test_every_rival_has_a_promise_to_ask_and_is_named_in_their_first_talk(club, rival):
    club.career.opponent = next(id for id in committee() if id != rival)
    club.career.rivals[rival].promise_kept = None
    club.enter()
    choose(club, "canvass")
    choose(club, "promise", rival)
    assert club.news()[-2].speaker == committee()[rival].short
    assert committee()[rival].short in part_of(rival).talk[0].text[0]


@pytest.mark.parametrize("won", [True, False])
def test_every_rival_votes_and_says_why(club, won):
    opponent = committee()[club.career.opponent]
    news = hold_election(club, won=won)
    assert news[0].text == "Elect {me}."
    assert {each.short for each in committee().values()} <= {each.speaker for each in news}
    assert club.career.president.president == (club.career.member if won else opponent).name
    assert (club.career.season, len(club.career.president.votes)) == (2, 7 * won)


def test_a_rival_president_comes_along_and_adds_a_term(club):
    club.career.opponent = "thrale"
    hold_election(club, won=False)
    club.enter()
    assert "Standing Order" in said(club.news())
    host = set_out(club)
    setup = host.game.state.setup
    assert "thrale" in [sheet.id for sheet in setup.sheets]
    patrons, presidents = setup.terms
    assert presidents == part_of("thrale").term
    assert patrons.pays.keys().isdisjoint(presidents.pays)
    host.close()


def test_a_dead_rival_misses_the_season_and_returns_with_an_explanation(club):
    come_home_with(club, rivals={"coker": Dealings(died=True)})
    assert "coker" not in [m.id for m in expedition(club, members=5).view.members]
    settle(club)
    host = set_out(club, rivals=("coker",))
    assert any(line in said(host.records.story()) for line in part_of("coker").lines["return"])
    host.close()


def test_an_heir_gets_one_thing_and_the_enemies(club):
    rivals = {"coker": Dealings(regard=-3, grudge="the Goat"), "thrale": Dealings(regard=3)}
    come_home_with(club, rivals=rivals, survived=False)
    choose(club, "heir", words="Ada Minor")
    career = club.career
    assert (career.member.name, len(career.shelf), career.exploits) == ("Ada Minor", 1, [])
    assert (career.rivals["coker"].regard, career.rivals["thrale"].regard) == (-2, 0)
    assert career.portraits[0].died_in == career.expeditions[0].title
    assert expedition(club).view.members[0].name == "Ada Minor"


def test_a_career_ends_with_no_heir(club):
    come_home_with(club, survived=False)
    choose(club, "end")
    assert (club.is_over, club.question) == (True, None)


def test_retiring_must_be_meant(club):
    club.enter()
    choose(club, "retire")
    club.answer(club.question.default)
    assert not club.is_over
    choose(club, "retire")
    choose(club, "end")
    assert club.is_over


@pytest.mark.parametrize("answer", [(-1,), (99,), (0, "words")])
def test_a_bad_answer_is_refused(club, answer):
    club.enter()
    with pytest.raises(Refused):
        club.answer(*answer)
    assert not club.is_away
