"""Driving the real Textual app with key events, without waiting on Pilot's idle detection."""

import asyncio
import tempfile
import time
from contextlib import asynccontextmanager, closing
from functools import cache
from pathlib import Path

from textual import events
from textual.pilot import WaitForScreenTimeout

from expedition.engine.moves import Tell
from expedition.engine.phases import Phase
from expedition.engine.terms import Length
from expedition.flows import campaigns
from expedition.flows.dialogue import Dialogue
from expedition.flows.title import title
from expedition.host.opening import Keeping
from expedition.host.seating import Plan, ready_made
from expedition.storage.settings import Settings, save_settings
from expedition.tui.app import ExpeditionApp
from expedition.tui.hotkeys import key_event
from expedition.tui.screens.play import Play
from tests.support.hosting import begun, jungle, play

MOST_KEYS = 600
UNHURRIED = 2  # seconds


class Sitter:
    """Somebody at the keyboard."""

    def __init__(self, app, pilot):
        self.app, self.pilot, self.keys = app, pilot, 0
        self.time = time.monotonic()

    def send(self, event, after=UNHURRIED):
        """The event is dated so long after the last, and nobody has to wait."""
        event.time = self.time = self.time + after
        self.app.post_message(event)

    async def settle(self, again=0):
        """Wait until the top screen has stayed the same, and the room has begun its story."""
        for rounds in range(500):
            screen = self.app.screen
            try:
                await self.pilot._wait_for_screen(timeout=1)
            except WaitForScreenTimeout:
                continue  # The screen closed before it could answer, or the machine is busy.
            await asyncio.sleep(0)
            if not self.app.is_running or self.app._exit:
                return
            opening = hasattr(screen, "room") and screen.room.board.view is None
            if screen is not self.app.screen or len(self.app.screen_stack) < 2 or opening:
                await asyncio.sleep(0.01)
            elif rounds >= again:
                return
        raise AssertionError("the screen never settled")

    async def press(self, *keys):
        for key in keys:
            self.keys += 1
            writing = getattr(self.app.screen, "writing", False)
            self.send(key_event(" " if key == "space" else key))
            # What an editor has to say takes a while to climb up to its screen.
            await self.settle(again=4 * writing)
            # A letter that makes a move waits to see whether it begins a word.
            while self.app._doubted is not None:
                await asyncio.sleep(0.02)
                await self.settle(again=4)

    async def type(self, text):
        for character in text:
            self.send(key_event(character), after=0.15)
        await self.settle()

    async def until(self, wanted):
        """Press Enter until the screen is as wanted."""
        for _ in range(MOST_KEYS):
            if wanted(self):
                return
            await self.press("enter")
        raise AssertionError(f"never got there:\n{await self.text()}")

    async def until_asked(self, kind, also=lambda prompt: True):
        await self.until(
            lambda s: s.prompt is not None and s.prompt.kind == kind and also(s.prompt)
        )

    @property
    def prompt(self):
        """The decision on the screen, if one is."""
        screen = self.app.screen
        return screen.sitting.prompt if isinstance(screen, Play) and screen.playing.asking else None

    async def text(self):
        for _ in range(2):
            await self.pilot.pause(0)
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text.rstrip() for strip in strips)

    async def words(self):
        """The text, with no regard to where its lines break."""
        return " ".join((await self.text()).split())

    async def mouse(self, kind, x, y, after=0.05):
        self.send(kind(None, x, y, 0, 0, 1, False, False, False, x, y), after)
        await self.settle(again=3)

    async def click(self, text, below=0):
        """Click on the last place where the text shows."""
        rows = (await self.text()).splitlines()
        y = max(y for y, row in enumerate(rows) if text in row)
        x, y = rows[y].index(text), y + below
        for event in (events.MouseDown, events.MouseUp):
            self.send(event(None, x, y, 0, 0, 1, False, False, False, x, y))
        # A click goes up to the screen, and comes back as a key by way of the app.
        await self.settle(again=3)


def a_long_tale(prompt):
    """At a first die, with the glass full, that doesn't have to finish the hazard."""
    tale, default = prompt.view.tale, prompt.choices[prompt.default].move
    fresh = prompt.kind is Phase.TELLING and isinstance(default, Tell) and not tale.told
    return fresh and tale.sand == 180 and max(tale.hand) < tale.total <= sum(tale.hand)


@cache
def _seed_with_a_long_tale():
    """Whichever comes to one soonest, as the jungle is now written."""
    with tempfile.TemporaryDirectory() as folder:
        hosts = [begun(Path(folder), write=False, scenario=jungle(), seed=n) for n in range(1, 9)]
    for host in hosts:
        play(host, until=a_long_tale)
    found = (host.game.state for host in hosts if host.prompt)
    return min(found, key=lambda state: state.decisions).setup.seed


def plan(**changes):
    """A seeded short game in the jungle, with its member chosen already."""
    sheets = tuple(ready_made(jungle()).values())[:1]
    usual = {"scenario": jungle(), "length": Length.SHORT, "sheets": sheets}
    return Plan(**usual | {"seed": _seed_with_a_long_tale()} | changes)


async def telling(player):
    await player.until_asked(Phase.TELLING, a_long_tale)


def offering(kind):
    """For a prompt that the game stops at, with that kind of move among its choices."""
    return lambda prompt: not prompt.routine and any(type(c.move) is kind for c in prompt.choices)


def stopped_at(folder, wanted, **changes):
    """The first seeded game in the jungle that comes to such a prompt, played up to it."""
    for seed in range(1, 40):
        host = begun(folder, **{"write": False, "scenario": jungle(), "seed": seed} | changes)
        play(host, until=wanted)
        if host.prompt is not None:
            return host
        host.close()
    raise AssertionError("no game had the moment")


@asynccontextmanager
async def deciding(folder, wanted, **options):
    """The app, with such a prompt on the screen."""
    async with sitting(folder, host=stopped_at(folder, wanted), **options) as player:
        await player.until(lambda s: s.prompt is not None)
        yield player


@asynccontextmanager
async def sitting(folder, plan=None, *, size=(80, 24), host=None, write=True, **settings):
    """The app, with text appearing at once and no real-time clock unless asked."""
    save_settings(folder, Settings(**{"text_speed": "instant", "clock": "turns"} | settings))
    flow = title(folder)
    if host is not None:
        flow = campaigns.play(folder, host.table)
    elif plan is not None:
        flow = campaigns.start(plan, Keeping(folder, write=write))
    with closing(Dialogue(flow)) as dialogue:
        app = ExpeditionApp(folder, dialogue)
        async with app.run_test(size=size) as pilot:
            sitter = Sitter(app, pilot)
            await sitter.settle()
            yield sitter
