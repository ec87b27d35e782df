"""A day at a booth: many visitors at one real kiosk, headless, with its crashes and its memory.

Some play to the end and sign the roll, some walk off, and all mash keys, click, paste and resize.
The exit code is 1 after any crash, or if memory grows by more than a fifth after the tenth game.

Run: nice python -m benchmarks.soak [GAMES]
"""

import asyncio
import gc
import random
import string
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path

import psutil
from textual import events
from textual.geometry import Size

from expedition.cli import GARBAGE_THRESHOLDS
from expedition.storage.settings import Settings
from expedition.tui.kiosk.afterwards import THANKS
from expedition.tui.kiosk.app import KioskApp
from expedition.tui.kiosk.booth import Booth
from expedition.tui.kiosk.screens import Exhibition
from expedition.tui.screens.ask import Choose, Write
from tests.support.screen import UNHURRIED
from tests.support.waiting import drained, eventually

GAMES, WARM_UP, MOST_GROWTH = 200, 10, 0.2
WALKING_OFF, WATCHING, ANIMATED, MASHING = 0.3, 0.15, 0.25, 0.08
PATIENCE = 120  # seconds, after which the kiosk counts as hung
MOST_TURNS = 2_000  # likewise
BOOTH = Booth(
    ask_after=1, clear_after=0.3, roll_for=0.3, watch_for=1, explain_for=0.1, apologise_for=0.1
)
NAMED_KEYS = (
    *("enter", "escape", "tab", "space", "backspace", "delete", "home", "end", "f1"),
    *("up", "down", "left", "right", "pageup", "pagedown"),
    *(f"ctrl+{key}" for key in ("c", "q", "z", "p", "s", "d", "w", "u", "backslash")),
)
KEYS = (*NAMED_KEYS, *string.ascii_lowercase, *string.digits, *"?[]/\\é漢")
SIZES = (Size(80, 24), Size(80, 24), Size(120, 36), Size(180, 50))


class Crowd:
    def __init__(self, app: KioskApp) -> None:
        self.app, self.lots, self.tally = app, random.Random(1), Counter[str]()
        self.screens: set[str] = set()
        self.time = time.monotonic()

    async def send(self, *messages: events.Event) -> None:
        """Post them together, and wait only until the app and its top screen have had them."""
        for message in messages:
            # Dated as a person's are, since keys that come faster are taken for one held down.
            message.time = self.time = self.time + (
                UNHURRIED if len(messages) == 1 else self.lots.random()
            )
            self.app.post_message(message)
        self.tally["events"] += len(messages)
        self.screens.add(type(self.app.screen).__name__)
        for pump in (self.app, self.app.screen):
            await drained(pump, self.until)

    async def until(self, condition: Callable[[], bool]) -> None:
        await eventually(condition, PATIENCE, every=0.001)

    async def press(self, *keys: str) -> None:
        await self.send(*(events.Key(key, " " if key == "space" else None) for key in keys))

    async def resize(self, size: Size) -> None:
        await self.send(events.Resize(size, size))

    async def mash(self) -> None:
        lots, keys = self.lots, self.lots.choices(KEYS, k=self.lots.randint(1, 12))
        match lots.choice(["keys", "keys", "keys", "words", "click", "resize"]):
            case "keys":
                await self.press(*keys)
            case "words":
                await self.press("t", *keys[:3])
                await self.send(events.Paste(f"[/] \x1b[2J {lots.random()} " * lots.randint(1, 9)))
            case "click":
                x, y = (lots.randrange(side) for side in self.app.size)
                place = (None, x, y, 0, 0, 1, False, False, False)
                await self.send(events.MouseDown(*place), events.MouseUp(*place))
            case "resize":
                await self.resize(Size(40, 10))
                await self.press(*keys)
                await self.resize(lots.choice(SIZES))

    async def visit(self) -> None:
        app, played = self.app, self.app.programme.seen.sittings
        app.settings = Settings(text_speed="normal" if self.lots.random() < ANIMATED else "instant")
        if self.lots.random() < WATCHING:
            await self.until(lambda: isinstance(app.screen, Exhibition))
            await self.until(lambda: not isinstance(app.screen, Exhibition))
            self.tally["watched games"] += 1
        stays_for = self.lots.randint(3, 25) if self.lots.random() < WALKING_OFF else MOST_TURNS
        ending = await self.play(played, stays_for)
        await self.until(lambda: not app.visiting and app.programme.seen.sittings > played)
        self.tally[ending] += 1

    async def play(self, played: int, stays_for: int) -> str:
        app = self.app
        for turn in count():
            if app.programme.seen.sittings > played:
                break
            if turn >= MOST_TURNS:
                raise TimeoutError(f"The kiosk is stuck at {app.screen_stack}.")
            if turn >= stays_for and app.playing is not None:
                return "walked off"
            await (self.mash() if self.lots.random() < MASHING else self.press("enter"))
        screen = await self.next_screen()
        if not isinstance(screen, Choose) or screen.heading != THANKS:
            return "gave up"
        await self.until(lambda: screen.menu.option_count > 0)
        await self.press("enter")
        await self.until(lambda: isinstance(app.screen, Write))
        await self.next_screen()
        await self.press(*self.lots.choices("abdelmr", k=3))
        await self.press("enter")
        await self.until(lambda: not isinstance(app.screen, Write))
        await self.next_screen()
        await self.press("enter")
        return "signed the roll"

    async def next_screen(self) -> object:
        await self.until(lambda: len(self.app.screen_stack) > 1 and self.app.screen.is_mounted)
        return self.app.screen


def resident_megabytes() -> float:
    return psutil.Process().memory_info().rss / 2**20


async def soak(saves: Path, games: int) -> bool:
    app, memory, started = KioskApp(saves, BOOTH), {}, time.monotonic()
    crowd = Crowd(app)
    async with app.run_test():
        while (played := app.programme.seen.sittings) < games:
            await crowd.visit()
            memory[played + 1] = resident_megabytes()
            if (played + 1) % WARM_UP == 0:
                print(f"game {played + 1:4}: {memory[played + 1]:6.1f} MB", flush=True)
    if app.logbook.errors:
        print(app.logbook.path.read_text(encoding="utf-8"))
    early, late = memory[min(game for game in memory if game >= WARM_UP)], memory[max(memory)]
    print(f"{played} games in {time.monotonic() - started:.0f} s:", dict(crowd.tally))
    print("screens that were sent events:", ", ".join(sorted(crowd.screens)))
    print(f"crashes, counting logged errors: {app.logbook.errors}")
    print(f"memory: {early:.1f} MB after game {WARM_UP}, {late:.1f} MB at the end", end=" ")
    print(f"({late / early - 1:+.1%})")
    return not app.logbook.errors and late <= early * (1 + MOST_GROWTH)


if __name__ == "__main__":
    gc.set_threshold(*GARBAGE_THRESHOLDS)  # as the command does
    wanted = max(WARM_UP, int(sys.argv[1])) if sys.argv[1:] else GAMES
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if asyncio.run(soak(Path(folder), wanted)) else 1)
