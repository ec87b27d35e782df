"""Driving the real Textual app with key events, without waiting on Pilot's idle detection."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from expedition.host.opening import Keeping
from expedition.storage.settings import Settings, save_settings
from expedition.tui.app import ExpeditionApp
from expedition.tui.screens.play import Play

MOST_KEYS = 2_000


class Sitter:
    """Somebody at the keyboard."""

    def __init__(self, app, pilot):
        self.app, self.pilot, self.keys = app, pilot, 0

    async def settle(self):
        """Wait until the top screen has stayed the same, and the room has begun its story."""
        for _ in range(500):
            screen = self.app.screen
            await self.pilot._wait_for_screen()
            await asyncio.sleep(0)
            if not self.app.is_running or self.app._exit:
                return
            opening = getattr(screen, "board", None) and screen.board.view is None
            if screen is self.app.screen and len(self.app.screen_stack) > 1 and not opening:
                return
            await asyncio.sleep(0.01)
        raise AssertionError("the screen never settled")

    async def press(self, *keys):
        for key in keys:
            self.keys += 1
            character = " " if key == "space" else key if len(key) == 1 else None
            self.app.post_message(events.Key(key, character))
            await self.settle()

    async def type(self, text):
        for character in text:
            self.app.post_message(events.Key("space" if character == " " else character, character))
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
        return screen.host.prompt if isinstance(screen, Play) and screen.asking else None

    async def text(self):
        await self.pilot.pause()
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text.rstrip() for strip in strips)


@asynccontextmanager
async def sitting(folder, plan=None, *, size=(80, 24), host=None, write=True, **settings):
    """The app, with text appearing at once and no real-time clock unless asked."""
    save_settings(folder, Settings(**{"text_speed": "instant", "clock": "turns"} | settings))
    app = ExpeditionApp(folder, host, plan, Keeping(folder, write=write))
    async with app.run_test(size=size) as pilot:
        sitter = Sitter(app, pilot)
        await sitter.settle()
        yield sitter
