"""Commissions, the Presidency, and the closing of the book."""

import shutil

import pytest
from msgspec.structs import replace

from expedition.career import (
    arcs,
    book,
    closing,
    commissions,
    departure,
    election,
    reports,
    store,
    votes,
)
from expedition.career.club import Club
from expedition.career.model import Dealings, Step
from expedition.career.writing import committee, part_of
from expedition.content.loading import lounge
from expedition.content.sheets import Temperament
from expedition.content.terms import Fee
from expedition.engine.terms import Habit, Length
from expedition.host.seating import Plan
from expedition.rivals.skill import JUDGEMENTS, Skill
from expedition.rivals.suspicion import notice_chance
from expedition.storage.seen import Seen
from tests.career.test_keeping import STORED
from tests.support.careers import (
    choose,
    come_home_with,
    expedition,
    founded,
    hold_election,
    said,
    set_out,
    settle,
)
from tests.support.hosting import play, small


def at_the_board(club):
    club.prefer(Plan(scenario=small(), seed=1), only_there=True)
    club.enter()


def kinds(club):
    return [choice.kind for choice in club.question.choices]


def test_the_first_visit_gives_the_goal_and_three_commissions(tmp_path):
    club = founded(tmp_path)
    club.enter()
    assert "full-length portrait" in said(club.news())
    offers, worths = club.question.choices, {term.id: term.worth for term in lounge().terms}
    assert len({choice.id for choice in offers}) == len(offers) == 3
    assert [worths[choice.facts["term"]] for choice in offers] == [1, 2, 3]
    club.answer(2)
    table = club.expedition()
    assert table.campaign.scenario.id == offers[2].id
    assert [term.id for term in table.campaign.state.setup.terms] == [offers[2].facts["term"]]
    table.close()
    club.close()


@pytest.mark.parametrize("worth", [1, 2, 3])
def test_no_scenario_comes_twice_with_one_term(club, worth):
    career = club.career
    for number in range(2, 10):
        offers = [each.term for each in commissions.on_offer(career, [small()])]
        term = min(offers, key=lambda each: each.worth != worth)
        career.expeditions.append(replace(career.expeditions[0], number=number, term=term.id))
    assert len({each.term for each in career.expeditions}) == 9


def test_a_scenarios_own_term_is_offered(club):
    own = replace(lounge().terms[0], id="widow")
    offers = commissions.on_offer(club.career, [replace(small(), terms=(own,))])
    assert [each.term for each in offers].count(own) == 1


def test_a_harder_term_sways_more_voters(club):
    career = club.career
    for worth in (1, 2, 3):
        career.expeditions[0] = replace(career.expeditions[0], won=True, worth=worth)
        assert sum(bool(lean.points.get("results")) for lean in votes.canvass(career)) == worth


def test_the_patron_writes_and_the_gallery_is_shown_once(club):
    club.enter()
    first = said(club.news())
    term = next(each for each in lounge().terms if each.id == club.career.expeditions[0].term)
    assert any(letter.rpartition("}")[2] in first for letter in (term.won, term.lost))
    assert "New in the gallery: " in first
    come_home_with(club)
    club.enter()
    assert "gallery" not in said(club.news())


def test_a_companion_is_invited_and_confides_twice(club):
    rival = next(id for id in committee() if not club.career.rivals[id].answers)
    at_the_board(club)
    choose(club, "go")
    choose(club, "pass")
    choose(club, "go")
    choose(club, "invite", rival)
    assert club.is_away
    expedition(club)
    settle(club)
    assert len(club.career.rivals[rival].answers) == 2 * (not club.career.rivals[rival].dead)


def test_nine_expeditions_have_room_for_every_story(tmp_path):
    club = founded(tmp_path)
    career, plan = club.career, Plan(scenario=small(), seed=1)
    plan = Plan(scenario=replace(plan.scenario, rivals=()), seed=1)
    for _ in range(9):
        career.companion = departure.invitable(career, plan)[0]
        invited = Plan(scenario=plan.scenario, seed=1, rivals=(career.companion,))
        setup = departure.set_out(career, invited, Seen()).state.setup
        for id in setup.talks:
            career.rivals[id].answers.append("")
        party = [sheet.id for sheet in setup.sheets[1:]]
        for id in arcs.still_to_hear(career, party, list(setup.talks)):
            career.rivals[id].answers.append("")
    assert not any(arcs.talks_left(career, id) for id in committee())
    club.close()


def test_a_president_picks_the_party_and_strikes_out_one_term_a_season(club):
    hold_election(club, won=True)
    at_the_board(club)
    choose(club, "strike")
    choose(club, "go")
    picked = []
    while club.question:
        picked.append(club.question.choices[1].id)
        club.answer(1)
    table = club.expedition()
    setup = table.campaign.state.setup
    table.close()
    assert len(picked) > 1
    assert [sheet.id for sheet in setup.sheets[1 : len(picked) + 1]] == picked
    assert (setup.terms[0].pays, setup.terms[0].worth > 0) == ({}, True)
    assert "blue pencil" in setup.terms[0].brief[-1]
    come_home_with(club)
    club.enter()
    assert "strike" not in kinds(club)


def test_winning_an_election_leaves_friends_and_sharpens_the_rivals(club):
    def masters():
        host = set_out(club, length=Length.STANDARD)
        minds = [rival.mind for rival in host.table.running.rivals.values()]
        host.close()
        return sum(mind.shrewd == JUDGEMENTS[Skill.MASTER].shrewd for mind in minds)

    assert masters() == 0
    for expected in (2, 3):
        hold_election(club, won=True)
        assert reports.tally(club.career).count("Leaning to you") == 1
        assert masters() == expected


def test_a_habit_is_known_for_two_expeditions(club):
    come_home_with(club, habits=(Habit.FIBBING,))
    for known in (True, True, False):
        campaign = departure.set_out(club.career, Plan(scenario=small()), Seen())
        assert (Habit.FIBBING in campaign.state.members[0].known_for) == known
        come_home_with(club)


def test_a_known_fibber_is_listened_to(club):
    host = set_out(club)
    play(host, until=lambda prompt: prompt.view.tale and prompt.view.tale.teller == 0)
    view, listener = host.view, replace(host.view.members[1], regard=(0, 0, 0))
    known = replace(view, members=(replace(view.me, known_for=(Habit.FIBBING,)), *view.members[1:]))
    thing = replace(view.things[0], holder=None, read_back=False)
    usual, close = (notice_chance(Temperament(), listener, v, thing) for v in (view, known))
    assert 0 < usual < close
    host.close()


def test_a_waverer_goes_by_the_die():
    for points, faces in {-3: 0, -2: 1, 0: 3, 2: 5, 3: 6}.items():
        leans = [votes.Lean("coker", {"regard": points}, roll) for roll in range(1, 7)]
        assert (sum(lean.is_for for lean in leans), leans[0].wavers) == (faces, 0 < faces < 6)


@pytest.mark.parametrize(("regard", "pity"), [(-3, 1), (9, -1)])
def test_on_the_night_the_room_feels_for_the_underdog(club, regard, pity):
    for standing in club.career.rivals.values():
        standing.regard = regard
    before = sum(lean.total for lean in votes.canvass(club.career))
    club.career.step = Step.HUSTINGS
    after = sum(lean.total for lean in votes.canvass(club.career))
    assert (after - before) * pity > 0
    assert after * before > 0, "the favourite is still the favourite"


def test_a_shared_win_is_recorded_as_shared(club):
    come_home_with(club, won=True, winners=("coker",))
    come_home_with(club, winners=("coker", "thrale"))
    lines = next(each.lines for each in club.sections() if each.heading == "Expeditions")
    assert lines[1].endswith("won jointly with Coker.")
    assert lines[2].endswith("won by Coker and Thrale.")


def test_an_authors_rival_votes(club):
    guest = replace(committee()["coker"], id="ames", name="Miss Ames", short="Ames", regard={})
    come_home_with(club, rivals={"ames": Dealings(regard=3)}, guests=(guest,))
    assert "Ames" in {each.speaker for each in hold_election(club, won=True)}
    assert "ames" in store.find(club.folder, "ada").read().ballots[0].votes
    at_the_board(club)
    choose(club, "go")
    assert "ames" not in [choice.id for choice in club.question.choices], "she is not installed"


@pytest.mark.parametrize("retiring", [True, False])
def test_the_third_election_closes_the_book(club, retiring):
    for _ in range(2):
        hold_election(club, won=True)
    for id in committee():
        club.career.rivals[id].ending = "alone"
    assert closing.honours(club.career) == 2
    last = said(hold_election(club, won=False))
    assert part_of("coker").endings["alone"].farewell.rpartition("}")[2] in last
    assert "It is full length" in last
    kept = store.find(club.folder, "ada")
    assert book.book_of(kept, kept.read()).finis == "The End"
    choose(club, "end" if retiring else "go_on")
    assert (club.is_over, len(club.career.portraits)) == (retiring, 1)
    if not retiring:
        assert "The last page" not in said(hold_election(club, won=False))


def test_an_older_career_past_its_third_election_closes_at_the_next(club):
    for _ in range(3):
        hold_election(club, won=False)
    choose(club, "go_on")
    club.career.closed, club.career.portraits = 0, []
    assert "The last page" in said(hold_election(club, won=False))
    assert club.career.closed == 12


def test_a_promise_made_under_the_old_rules_counts_as_kept(tmp_path):
    shutil.unpack_archive(STORED / "careers-in-play-1.zip", tmp_path)
    file = store.find(tmp_path, "club").file
    file.write_text(file.read_text().replace('"promised":""', '"promised":"thrale"'))
    club = Club.open(tmp_path, "club")
    club.close()
    assert (club.career.promised, club.career.rivals["thrale"].promise_kept) == ("", True)


def test_the_next_opponent_is_not_a_supporter(club):
    hold_election(club, won=True)
    career = club.career
    cool = next(id for id in career.ballots[0].votes if id != career.opponent)
    career.ballots[0] = replace(career.ballots[0], votes=tuple(set(committee()) - {cool}))
    career.rivals[cool].answers = [part_of(cool).talk[0].answers[-1].id]
    election.nominate(career)
    assert career.opponent == cool


def test_a_visit_tells_only_what_has_changed(club):
    def visit():
        come_home_with(club, things=())
        club.enter()
        return said(club.news())

    club.career.rivals["coker"].regard = -2
    club.career.rivals["coker"].grudges = ["the Second Goat"]
    first = visit()
    club.career.expeditions.pop(0)  # or it would be time for the election
    club.career.step = Step.HOME
    club.enter()
    again = said(club.news())
    assert all(words in first and words not in again for words in ("Second Goat", "That is +1"))


def test_a_desire_that_is_gained_gives_way_to_another(club):
    old = club.career.member.desire
    come_home_with(club, satisfied=False)
    assert club.career.member.desire == old
    come_home_with(club, satisfied=True)
    settle(club)
    club.enter()
    news, new = said(club.news()), club.career.member.desire
    assert old != new
    assert (old in news, new in news) == (True, True)


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ("timetables threaded wedding", "Verebes took your advice: +4"),
        ("gallant pitied wedding", "did not trust you enough to take your advice: -1"),
        ("timetables threaded silent", "You gave Verebes no advice: -1"),
    ],
)
def test_a_story_ends_by_saying_what_it_is_worth_and_why(club, answers, words):
    club.career.opponent, club.career.rivals["verebes"].answers = "coker", answers.split()
    club.enter()
    assert words in said(club.news())


def test_a_short_game_is_offered_no_term_about_camp(club):
    career, at_camp = club.career, {Fee.HUNT, Fee.SIT, Fee.WORK}
    for number in range(2, 10):
        offers = [each.term for each in commissions.on_offer(career, [small()], camps=False)]
        assert all(at_camp.isdisjoint(term.pays) for term in offers)
        career.expeditions.append(replace(career.expeditions[0], number=number, term=offers[0].id))
