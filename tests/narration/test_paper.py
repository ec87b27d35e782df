"""What goes on the front page."""

from dataclasses import replace

import msgspec
import pytest

from benchmarks.prose_games import at_random, played
from expedition.content.terms import STATS
from expedition.engine.terms import Length, Reason
from expedition.host.seating import Plan, ready_made
from expedition.narration.memory import Deed, Gain
from expedition.narration.paper import chart, front_page, record
from expedition.narration.paper.page import Course
from tests.support.narrating import narrator


def test_the_page_is_always_the_same_and_changes_nothing(finished):
    before = msgspec.json.encode(finished.campaign)
    assert front_page(finished.narrator) == front_page(finished.narrator)
    assert msgspec.json.encode(finished.campaign) == before


def test_the_page_reports_this_game(finished):
    page, state = front_page(finished.narrator), finished.game.state
    best = max(state.members, key=lambda member: member.acclaim)
    assert best.name in page.verdict
    assert f"with {best.acclaim} Acclaim" in page.verdict
    assert [course.acclaim[-1] for course in page.courses] == [m.acclaim for m in state.members]
    assert [milestone.name for milestone in page.milestones] == [s.name for s in state.stages]
    assert page.quotations
    assert all("zork" in words for _, words in page.quotations)
    assert all((page.headline, page.lead))


def test_a_table_of_rivals_has_its_winner_quoted(jungle):
    page = front_page(played(Plan(scenario=jungle, seed=1, humans=0, length=Length.SHORT)).narrator)
    assert {name for name, _ in page.quotations} == {page.standings[0][1].name}


def test_everyone_who_died_has_an_obituary(jungle):
    stats = dict(zip(STATS, (9, 1, 1, 1), strict=True))
    frail = [msgspec.structs.replace(each, stats=stats) for each in ready_made(jungle).values()]
    plan = Plan(scenario=jungle, length=Length.LONG, humans=3, sheets=tuple(frail[:3]))
    hosts = (played(replace(plan, seed=seed), at_random(seed)) for seed in range(20))
    host = next(host for host in hosts if "bereaved" in host.narrator.scene().facts)
    dead = [member.name for member in host.game.state.members if not member.alive]
    obituaries = front_page(host.narrator).obituaries
    assert len(obituaries) == len(dead) > 0
    assert all(any(name in obituary for obituary in obituaries) for name in dead)


def test_the_turning_point_is_where_the_winner_went_ahead_for_good():
    n = narrator()
    gains = [(0, 6, 7, "early"), (1, 7, 8, "overtaken"), (0, 1, 8, "level"), (0, 2, 10, "ahead")]
    n.memory.ledger = [
        Gain(seat, change, total, Reason.HAZARD, 0, 1, title, aiding=False)
        for seat, change, total, title in [*gains, (0, 3, 13, "further")]
    ]
    assert record.turning_point(n.state, n.memory, 0) == record.Item("hazard", 0, title="ahead")


def test_the_news_prefers_what_happened_to_a_person():
    n = narrator()
    n.memory.deeds = [
        Deed(1, "theft", "the Ford", 2),
        Deed(1, "theft", "the Bridge", 0),
        Deed(2, "stake", "the Pit", 2, 9),
        *[Deed(2, "barb", "the Gate", 1)] * 3,
    ]
    assert record.news(n.state, n.memory) == [
        ("theft", 1, 0, "the Bridge"),
        ("feud", 2, 1, "the Gate"),
    ]


def test_the_text_chart(finished):
    courses = [Course("", [1, 2, 3], True, True), Course("", [1, 0, 2], False, True)]
    page = front_page(finished.narrator)._replace(courses=courses, milestones=())
    rows = ["".join(row.split()) for row in chart.in_characters(page)[:-1]]
    assert rows == ["3|A", "2|AB", "1|*", "0|B"]


@pytest.mark.parametrize("acclaim", [0, 1, 37, 900])
def test_the_drawing_keeps_level_members_apart_and_in_the_frame(finished, acclaim):
    courses = [Course("", [0, acclaim], True, True)] * 5
    page = front_page(finished.narrator)._replace(courses=courses, milestones=())
    drawing = chart.as_drawing(page)
    heights = [trace.label_y for trace in drawing.traces]
    assert drawing.frame.top <= heights[0] < heights[-1] <= drawing.frame.bottom
    assert heights[-1] - heights[0] == pytest.approx(4 * chart.LABEL_HEIGHT)
