"""A day at the web's booth: many visits, on loopback, and what is left of them afterwards.

Some come alone and some in pairs. All type words, some reload, and they end by signing the roll,
leaving, closing the page or falling idle. The exit code is 1 after any logged error, if a table or
a page is still held, if a visitor's words are in any live object or any file, or if memory grows
by more than a twentieth in the second half. In the first, bounded caches of odds and lines are
filling.

Run: nice python -m benchmarks.soak_web [VISITS]
"""

import asyncio
import gc
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import aiohttp
import psutil

from expedition.cli import GARBAGE_THRESHOLDS
from expedition.host.table import Table
from expedition.web.booth import Booth
from expedition.web.hub import Limits
from expedition.web.server import serving
from expedition.web.visit import Visit
from tests.web.calling import Caller

VISITS, MOST_GROWTH = 200, 0.05
WORD = "zugzwang"
ENDINGS = ("signed", "signed", "left", "closed the page", "fell idle")


def objects_that_hold_the_word():
    """Through every container, since the collector does not list those that hold only text."""
    gc.collect()
    met, waiting, found = set(), gc.get_objects(), 0
    while waiting:
        if id(each := waiting.pop()) not in met:
            met.add(id(each))
            waiting += gc.get_referents(each)
            if isinstance(each, bytes | bytearray):
                each = each.decode("latin-1")
            found += isinstance(each, str) and WORD in each and each != WORD
    return found


async def visit(booth, caller, lots):
    pages, ending = [await caller().open()], lots.choice(ENDINGS)
    await pages[0].do("invite")
    await pages[0].answer()
    if lots.random() < 0.2:
        pages.append(await (await caller().open()).do("join", words=pages[0].code))
        await pages[1].answer()
    await pages[0].send("begin")
    taps = sys.maxsize if ending == "signed" else lots.randint(3, 15)
    while taps and not pages[0].has_the_paper:
        await asyncio.sleep(0.001)
        if page := next((page for page in pages if page.asked), None):
            taps -= 1
            if page.pen and lots.random() < 0.3:
                await page.answer(page.pen, f"{WORD} {lots.random()}")
            elif lots.random() < 0.05:
                await page.close()
                await page.open()
            else:
                await page.answer()
    typed = WORD in pages[0].text
    for page in pages:
        if ending == "signed":
            await page.do("paper")
            await page.do("sign", words="abc")
        if ending in ("signed", "left"):
            await page.do("leave")
        if ending != "fell idle":
            await page.close()
    booth.limits = Limits(keep_seat=0, ask_after=0, clear_after=0)
    while booth.rooms:
        await asyncio.sleep(0.02)
    booth.limits = Limits()
    for page in pages:
        await page.close()
    return [ending, *["typed"] * typed]


async def soak(saves, visits):
    booth, lots, tally, memory = Booth(saves, Limits()), random.Random(1), Counter(), {}
    async with serving(booth, "127.0.0.1", 0), aiohttp.ClientSession() as session:
        for number in range(1, visits + 1):
            async with asyncio.timeout(120):
                tally.update(await visit(booth, lambda: Caller(session, booth.url), lots))
            if number % 20 == 0 or number in (visits // 2, visits):
                gc.collect()
                memory[number] = psutil.Process().memory_info().rss / 2**20
                print(f"visit {number:4}: {memory[number]:6.1f} MB", flush=True)
        await asyncio.sleep(1)
        held = objects_that_hold_the_word()
        kept = sum(isinstance(each, Table | Visit) for each in gc.get_objects())
    planted = (f"{WORD} {visits}",)
    assert objects_that_hold_the_word() >= len(planted), "The search can't find what is there."
    written = sum(WORD.encode() in path.read_bytes() for path in saves.rglob("*.*"))
    growth = memory[visits] / memory[visits // 2] - 1
    print(dict(tally))
    print(f"errors: {booth.log.errors}; memory in the second half: {growth:+.1%}")
    print(f"visitors' words: in {held} objects and {written} files")
    print(f"tables and pages still held: {kept}")
    if booth.log.errors:
        print(booth.log.path.read_text(encoding="utf-8"))
    return not (booth.log.errors or kept or held or written) and growth <= MOST_GROWTH


if __name__ == "__main__":
    gc.set_threshold(*GARBAGE_THRESHOLDS)  # as the command does
    wanted = max(2, int(sys.argv[1])) if sys.argv[1:] else VISITS
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if asyncio.run(soak(Path(folder), wanted)) else 1)
