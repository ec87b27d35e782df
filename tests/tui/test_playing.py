"""A game on the screen, from the title to the paper, by keys and by mouse."""

import random

import pytest

from expedition.engine.phases import Phase
from expedition.engine.terms import Rules, Tone
from expedition.host.demo import demo_plan
from expedition.host.seating import ready_made, renamed
from expedition.narration.paragraph import Style
from expedition.storage import saves
from expedition.tui.screens.play import Play
from expedition.tui.screens.reader import Reader
from expedition.tui.screens.title import Title
from tests.support.hosting import begun, jungle, play
from tests.support.screen import plan, sitting, telling

AWKWARD = "[/] [sic] {name} <b> 茶 🐸"


@pytest.mark.slow
async def test_a_short_expedition_is_left_at_the_cliffhanger_and_resumed(tmp_path):
    async with sitting(tmp_path) as player:
        await player.pilot.press("n")
        await player.settle()
        await player.press("3", "1", "1", "2")  # Length: short; take a seat; the second member
        await player.until_asked(Phase.RECESS, lambda prompt: prompt.view.session == 2)
        assert "T O   B E   C O N T I N U E D" in await player.text()
        totals = [sum(part.rolls) for part in player.prompt.view.stage.hazards]
        await player.press("2")
        assert isinstance(player.app.screen, Title)
        await player.press("q")
    assert "expedition resume demirel-jungle" in player.app.dialogue.farewell

    async with sitting(tmp_path) as player:
        await player.press("c")
        assert "Previously" in await player.text()
        screen = player.app.screen
        await player.until(lambda s: isinstance(s.app.screen, Reader))
        assert "M O R N I N G" in await player.text()
    state = screen.table.game.state
    parts = [plan for plan in state.stages[1].hazards if not plan.thread]
    assert [sum(part.rolls) for part in parts] == totals
    assert saves.listings(tmp_path)[0].summary.finished


async def test_a_digit_picks_the_die_and_the_arrows_the_tone(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        await telling(player)
        screen, face = player.app.screen, min(player.prompt.view.tale.hand)
        await player.press(str(face), "down", "down")
        target = screen.playing.deciding.highlighted.move.target
        await player.press("tab")
        move, words = (
            screen.playing.deciding.highlighted.move,
            screen.playing.deciding.highlighted.offer.words,
        )
        assert (move.face, move.tone) == (face, Tone.BARB)
        assert move.target != target
        await player.press("enter")
        assert screen.table.game.state.minutes[-1].words == words
        assert screen.table.game.state.tale.told == (face,)


async def test_what_is_typed_is_shown_as_typed(tmp_path):
    sheet = renamed(next(iter(ready_made(jungle()).values())), "[/]{x}")
    async with sitting(tmp_path, plan(sheets=(sheet,), rules=Rules.DRAFT)) as player:
        await player.until_asked(Phase.DRINK)
        await player.press("t")
        await player.type(AWKWARD)
        assert AWKWARD in await player.text()
        await player.press("enter", "n")
        page = await player.text()
        assert AWKWARD in page
        assert "[/]{x} drink" in " ".join(page.split())


async def test_words_past_the_limit_are_refused_and_kept(tmp_path):
    async with sitting(tmp_path, plan(rules=Rules.DRAFT)) as player:
        await player.until_asked(Phase.DRINK)
        await player.press("t")
        await player.type("a" * 61)
        await player.press("enter")
        assert "60 characters" in await player.text()
        await player.press("backspace", "enter")
        assert player.app.screen.sitting.view.members[0].drink == "a" * 60


async def test_the_hint_moves_the_cursor_and_makes_no_choice(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        await telling(player)
        prompt = player.prompt
        await player.press("down", "h")
        assert player.prompt is prompt
        assert (
            player.app.screen.playing.deciding.highlighted
            is prompt.choices[player.app.screen.sitting.hint()[0]]
        )
        assert "The Secretary murmurs" in await player.text()


@pytest.mark.parametrize(
    ("key", "shows"),
    [
        ("?", "Put dice forward"),
        ("m", "the party is here"),
        ("s", "Associations"),
        ("n", "The Minutes"),
        ("l", "The story so far"),
        ("p l j", "faces"),
        ("y", "You hold"),
        ("r", "The rules"),
        ("escape", "Paused"),
    ],
)
@pytest.mark.slow
async def test_each_reference_is_a_key_away(tmp_path, key, shows):
    async with sitting(tmp_path, plan()) as player:
        await telling(player)
        prompt = player.prompt
        await player.press(*key.split())
        await player.settle(again=3)
        assert not isinstance(player.app.screen, Play)
        assert shows in await player.text()
        await player.press("escape")
        assert player.prompt is prompt


async def test_a_demo_is_played_by_mouse_alone(tmp_path):
    async with sitting(tmp_path, demo_plan(jungle(), 1), write=False) as visitor:
        await visitor.click("Cruz Quispe")
        screen = visitor.app.screen
        while not (screen.playing.in_hand and screen.playing.deciding.picker):
            await visitor.click("▸" if visitor.prompt else "Enter")
        await visitor.click("╭", below=1)
        assert screen.playing.deciding.picker.face == min(visitor.prompt.view.tale.hand)
        while visitor.app.screen is screen:
            await visitor.click("▸" if visitor.prompt else "Enter")
        assert "Late edition" in await visitor.text()
    assert [path.name for path in tmp_path.iterdir()] == ["settings.toml"]


async def test_any_key_ends_an_animation_without_choosing(tmp_path):
    async with sitting(tmp_path, demo_plan(jungle(), 1), text_speed="slow") as visitor:
        await visitor.press("enter")
        screen = visitor.app.screen
        assert screen.room.prompter.busy
        before = screen.table.game.state.decisions
        await visitor.press("1")
        assert not screen.room.prompter.busy
        assert screen.table.game.state.decisions == before


async def test_nothing_scrolls_away_unread(tmp_path):
    async with sitting(tmp_path, plan()) as player:
        screen, pages = player.app.screen, []
        while player.app.screen is screen:
            pages.append("".join((await player.text()).split()))
            await player.press("enter")
    told = [p.text for p in screen.sitting.records.story() if p.style is Style.CHAIR]
    assert len(told) > 20
    assert [text for text in told if not any("".join(text.split()) in page for page in pages)] == []


@pytest.mark.slow
async def test_mashed_keys_break_nothing_at_a_full_table_with_long_names(tmp_path):
    sheets = tuple(
        renamed(s, f"{s.short * 12}"[:60]) for s in list(ready_made(jungle()).values())[:2]
    )
    whim = random.Random(1)
    keys = ["enter"] * 30 + [*"123456tfgaiobckdhux+-", "up", "down", "left", "tab", "escape"]
    async with sitting(tmp_path, plan(members=5, humans=2, sheets=sheets), write=False) as players:
        screen = players.app.screen
        while screen in players.app.screen_stack:
            await players.press(whim.choice(keys) if players.app.screen is screen else "escape")
            if players.prompt is not None:
                room = screen.room
                assert room.lines_left(players.prompt.view) > room.panel.setting.height
            if players.prompt is not None and players.prompt.kind is Phase.RECESS:
                await players.press("1")
    assert screen.sitting.prompt is None


def at_a_shared_wager(folder):
    """A game of two people, stopped where the first of them is to stake and the other must too."""

    def both_stake(prompt):
        solvent = all(member.alive and member.acclaim for member in prompt.view.members[:2])
        return prompt.kind is Phase.WAGER and solvent

    for seed in range(30):
        host = begun(folder, write=False, scenario=jungle(), seed=seed, humans=2)
        play(host, until=both_stake)
        if host.prompt is not None:
            return host
    raise AssertionError("no game came to a wager")


async def test_shared_seats_say_whose_decision_it_is_and_hide_secrets(tmp_path):
    async with sitting(tmp_path, host=at_a_shared_wager(tmp_path)) as players:
        await players.until_asked(Phase.WAGER)
        first = players.prompt.view.me
        assert f"{first.short} stakes in secret" in await players.text()
        await players.press("enter")
        assert f"{first.short} decides" in await players.text()
        await players.press("y", "1")
        assert "You hold" not in await players.text()
        await players.press("escape", "y", "2")
        assert "You hold" in await players.text()
        story = list(players.app.playing.room.story.paragraphs)
        await players.press("escape", "1")
        assert players.prompt.seat != first.seat
        assert "Stake 1" not in await players.text()
        assert players.app.playing.room.story.paragraphs == story


@pytest.mark.slow
async def test_watching_can_be_paused_stepped_and_hurried(tmp_path):
    async with sitting(tmp_path, plan(humans=0, sheets=()), write=False) as watcher:
        screen = watcher.app.screen
        await watcher.press("space", "+")
        shown = len(screen.room.story.paragraphs)
        assert "×1.5" in await watcher.text()
        await watcher.press("enter", "enter")
        assert len(screen.room.story.paragraphs) == shown + 2
        await watcher.until(lambda s: isinstance(s.app.screen, Reader))
        assert "Late edition" in await watcher.text()


@pytest.mark.slow
async def test_every_act_that_a_key_does_has_a_row_in_a_menu(tmp_path):
    async with sitting(tmp_path, plan(), ask_everything=True, write=False) as player:
        screen, checked = player.app.screen, set()
        while not screen.playing.is_over:
            keys = {c.label.key for c in player.prompt.choices} if player.prompt else set()
            if keys - checked:
                checked |= keys
                rows = {option.key for option in screen.playing.deciding.options}
                default = player.prompt.choices[player.prompt.default].label.key
                await player.press("p")
                assert keys - {"", default} <= rows | {o.key for o in player.app.screen.options}
                await player.press("escape")
            await player.press("enter")
    assert checked >= set("fi")
