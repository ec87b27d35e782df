"""The memoir, and the recap."""

import pytest
from msgspec.structs import replace

from benchmarks import prose_games as games
from expedition.content.catalog import find_scenario, scenario_paths
from expedition.engine.terms import Length
from expedition.host.seating import Plan
from expedition.narration import strands
from expedition.narration.paper.markdown import as_markdown
from expedition.narration.paper.memoir import memoir
from expedition.narration.paragraph import Style


def edited(host, story=None):
    return memoir(host.narrator, story or host.campaign.story, edited=True)


def ending_of(host):
    n = host.narrator
    return n.book.passage(n.ending.text, n.scene(n.foremost))[-1][-30:]


def text_of(told):
    return " ".join(passage.text for passage in told.passages)


@pytest.mark.parametrize("id", list(scenario_paths()))
def test_even_a_long_expedition_makes_a_short_story(id):
    host = games.played(Plan(scenario=find_scenario(id), seed=2, length=Length.LONG))
    assert 1_500 < len(as_markdown(edited(host)).split()) <= 3_000


def test_a_strand_is_kept_whole_or_not_at_all(finished):
    text, kept = text_of(edited(finished)), {}
    for paragraph in finished.records.story():
        if paragraph.style is Style.CHAIR and paragraph.strand.startswith("thread:"):
            kept.setdefault(paragraph.strand, []).append(paragraph.text in text)
    plot = next(thread for thread in finished.game.state.story.threads if thread.plot)
    assert all(kept[strands.thread(plot.id)][:: len(kept[strands.thread(plot.id)]) - 1])
    assert all(each[0] == each[-1] for each in kept.values())


def test_it_has_the_ending_and_the_players_own_words_and_no_dice(finished):
    told = edited(finished)
    assert ending_of(finished) in text_of(told)
    assert text_of(told).count("zork") >= 6
    assert all(p.speaker and not p.aside for p in told.passages if p.style is not Style.STAGE)
    assert told.contents[0][1].text == "Chapter 1. The Lounge"


def test_it_introduces_the_party_and_marks_its_scenes(finished):
    told = edited(finished)
    assert all(member.name in told.passages[2].text for member in finished.narrator.members)
    assert f"***{next(p.heading for p in told.passages if p.heading)}.***" in as_markdown(told)


def test_a_story_from_an_earlier_release_still_makes_one(finished):
    told = edited(finished, [replace(p, strand="") for p in finished.campaign.story])
    assert ending_of(finished) in text_of(told)
    assert "zork" in text_of(told)


def test_the_recap_names_the_people_and_what_has_been_decided(
    jungle,
):
    checked = 0

    def reader(prompt):
        nonlocal checked
        story, recap = host.game.state.story, " ".join(p.text for p in host.records.recap())
        for running in (each for each in story.threads if each.told and not each.outcome):
            beats = next(each for each in jungle.threads if each.id == running.id).beats
            assert all(story.cast[id].name.lower() in recap.lower() for id in beats[0].cast)
            if not running.open and beats[running.told - 1].dilemma in story.deeds:
                checked += 1
                assert f"{running.unresolved} In the matter of" in recap
        assert all(each.title not in recap for each in story.threads if each.outcome)
        decided = [deed.title for deed in story.deeds.values() if deed.option]
        assert all(title.lower() in recap.lower() for title in decided[-1:])
        return games.by_default(prompt)

    host = games.seated(Plan(scenario=jungle, seed=1))
    games.play_out(host, reader)
    assert checked


def test_a_threads_people_are_introduced_before_it_though_it_never_names_them():
    voyage = find_scenario("voyage")
    threads = tuple(each for each in voyage.threads if each.plot or "feud" in each.id)
    for seed in range(3):
        host = games.played(Plan(scenario=replace(voyage, threads=threads), seed=seed))
        before, quarrel, _ = text_of(edited(host)).partition("game of chess")
        assert quarrel
        assert "Pereira" in before
        assert "Kwan" in before
