"""The house rules, as they are met on the screen."""

import pytest
from msgspec import structs

from expedition.content.terms import Cause
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.narration.paragraph import Style
from expedition.tui.screens.reader import Reader
from expedition.tui.widgets.route import route_chart
from tests.support.hosting import begun, jungle, play
from tests.support.screen import a_long_tale, deciding, offering, plan, sitting, stopped_at

AILING = dict.fromkeys(("tired", "hindered", "separated", "disgraced"), True)


async def test_an_embellishment_is_ready_or_typed_and_the_kitty_stays_in_sight(tmp_path):
    async with deciding(tmp_path, offering(m.Embellish)) as player:
        screen = player.app.screen
        await player.press("w")
        await player.until(lambda s: s.prompt is not None)
        assert "Kitty 1: to you" in await player.text()
        while not isinstance(screen.playing.deciding.highlighted.move, m.Embellish):
            await player.press("down")
        await player.press("t")
        await player.type("There were two of them.")
        await player.press("enter")
        await player.until(lambda s: s.prompt is not None)
        assert "Kitty 3" in await player.text()
        assert any("There were two of them." in p.text for p in screen.room.story.paragraphs)


async def test_a_fib_is_called_one_before_it_is_told(tmp_path):
    def may_fib(prompt):
        return any(isinstance(c.move, m.Produce) and not c.move.honest for c in prompt.choices)

    async with deciding(tmp_path, may_fib) as player:
        prompt = player.prompt
        await player.press("i")
        assert player.prompt is prompt
        warning = player.app.screen.playing.deciding.highlighted.label.warning
        assert "fib" in warning
        assert warning in await player.words()


async def test_a_point_of_order_is_raised_with_one_key(tmp_path):
    async with deciding(tmp_path, offering(m.Challenge)) as player:
        before = [member.acclaim for member in player.prompt.view.members]
        assert player.prompt.view.tale.produced.name in await player.words()
        await player.press("o")
        assert [member.acclaim for member in player.app.playing.sitting.view.members] != before


@pytest.mark.parametrize("size", [(80, 24), (40, 30)])
async def test_a_dilemma_shows_what_each_option_risks(tmp_path, size):
    async with deciding(tmp_path, offering(m.Choose), size=size) as player:
        page = await player.words()
        labels = [c.label for c in player.prompt.choices if isinstance(c.move, m.Choose)]
        assert all(label.detail and label.detail in page for label in labels)


@pytest.mark.parametrize("reminders", [False, True])
async def test_only_reminders_list_what_others_hold(tmp_path, reminders):
    async with deciding(tmp_path, offering(m.Produce), reminders=reminders) as player:
        view = player.prompt.view
        await player.press("y")
        page = (await player.words()).lower()
        theirs = [thing for thing in view.things if thing.holder not in (None, 0)]
        assert all(thing.name.lower() in page for thing in view.things_of(0))
        assert {thing.name.lower() in page for thing in theirs} == {reminders}


@pytest.mark.parametrize("verdicts", [False, True])
async def test_only_verdicts_put_a_score_under_each_die(tmp_path, verdicts):
    async with deciding(tmp_path, a_long_tale, verdicts=verdicts) as player:
        await player.press("left")
        assert bool(player.app.screen.room.board.aim.awards) == verdicts


def passes_unasked(prompt):
    return prompt.routine and prompt.kind is Phase.INTERRUPTION


@pytest.mark.parametrize("key", ["", "i", "!"])
async def test_what_is_routine_is_stopped_for_only_when_asked(tmp_path, key):
    host = stopped_at(tmp_path, passes_unasked)
    host.keep(unread=len(host.records.story()))
    decisions = host.game.state.decisions
    async with sitting(tmp_path, host=host) as player:
        await player.press(*key)
        await player.until(lambda s: s.prompt is not None)
        assert (host.game.state.decisions == decisions) == bool(key)


async def test_the_dice_log_stops_where_the_story_has_got_to(tmp_path):
    async with sitting(tmp_path, plan(humans=0, sheets=()), write=False) as watcher:
        screen = watcher.app.screen
        await watcher.press("space")
        await watcher.until(lambda _: any(p.die for p in screen.room.story.paragraphs))
        await watcher.press("j")
        shown = "".join("".join(line.plain for line in watcher.app.screen.scroll.lines).split())
        first, *_, last = ("".join(p.text.split()) for p in screen.sitting.records.dice_log())
        assert first in shown
        assert last not in shown


@pytest.mark.slow
async def test_the_ending_has_a_memoir_without_dice_and_each_score_by_source(tmp_path):
    host = begun(tmp_path, write=False, scenario=jungle())
    play(host)
    async with sitting(tmp_path, host=host) as player:
        await player.press("l")
        book = " ".join(" ".join(line.plain for line in player.app.screen.scroll.lines).split())
        assert "Chapter 2." in book
        assert not [p for p in host.records.story() if p.style is Style.DICE and p.text in book]
        await player.press("escape")
        await player.until(lambda s: isinstance(s.app.screen, Reader))
        await player.press("tab")
        best, page = host.records.scores()[0], await player.words()
        assert all(f"{source} {amount:+}" in page for source, amount in best.sources.items())


def test_the_map_shows_the_road_not_taken(tmp_path):
    def past_a_fork(prompt):
        return any(stage.not_taken for stage in prompt.view.stages)

    view = stopped_at(tmp_path, past_a_fork, length=Length.STANDARD).view
    chart = " ".join(line.plain for line in route_chart(view, 100))
    assert all(f"not by {stage.not_taken}" in chart for stage in view.stages if stage.not_taken)


async def test_the_header_has_room_for_every_feeling_and_cuts_no_condition_short(tmp_path):
    async with sitting(tmp_path, plan(members=5)) as player:
        screen = player.app.screen
        view = screen.room.board.view
        for cause in Cause:
            rival = structs.replace(view.members[1], causes=(cause,) * 5, **AILING)
            others = [structs.replace(each, causes=(cause,) * 5) for each in view.members[2:]]
            screen.room.show_view(structs.replace(view, members=(view.members[0], rival, *others)))
            notes = (await player.text()).splitlines()[2]
            assert "…" not in notes
            assert "tired" in notes
