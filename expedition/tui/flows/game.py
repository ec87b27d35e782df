"""One sitting: seat the people, play or watch, and read the paper."""

import gc
from dataclasses import replace
from pathlib import Path

from expedition.host.host import Host
from expedition.host.opening import Keeping, open_new
from expedition.host.seating import Plan
from expedition.storage.saves import SaveError
from expedition.tui.app import ExpeditionApp
from expedition.tui.flows import load_flow
from expedition.tui.flows.member import choose_member
from expedition.tui.screens.ask import Choose
from expedition.tui.screens.leaving import LeaveUnsaved
from expedition.tui.screens.paper import paper_screen
from expedition.tui.screens.play import Play
from expedition.tui.screens.watch import Watch
from expedition.tui.widgets.menu import Option


async def start(app: ExpeditionApp, plan: Plan, keeping: Keeping) -> bool:
    """False if the player backed out before it began."""
    sheets, given = list(plan.sheets), len(plan.sheets)
    while len(sheets) < plan.humans:
        if sheet := await choose_member(app, plan, sheets):
            sheets.append(sheet)
        elif len(sheets) > given:
            sheets.pop()
        else:
            return False
    try:
        host = open_new(replace(plan, sheets=tuple(sheets)), keeping)
    except SaveError as error:
        await app.tell("The campaign can't be started", str(error))
        return False
    await sit(app, host)
    return True


async def sit(app: ExpeditionApp, host: Host) -> bool:
    """True if the expedition was seen to its end."""
    room = app.room = Play(host) if host.persons else Watch(host)
    # Searching the modules and the scenario for garbage would hold up the odd key by 100 ms.
    # The last game's remains must go first, or they would be frozen too.
    gc.collect()
    gc.freeze()
    rereading = host.first_chapter is not None
    try:
        if ended := await app.show(room):
            await _read_the_paper(app, host)
        finished = host.first_chapter
    finally:
        gc.unfreeze()
        app.close_room()
    if ended and finished and not (rereading or app.lost_play):
        await _offer_a_career(app, finished)
    return ended


async def _offer_a_career(app: ExpeditionApp, finished: Path) -> None:
    options = [Option("Not now"), Option("Make this the first chapter of a career", key="c")]
    note = "In a career your member goes out again, and the club remembers tonight."
    if await app.show(Choose("A seat on the Committee?", options, note=note)):
        app.farewell = ""
        await load_flow("careers:begin_from")(app, finished)


async def _read_the_paper(app: ExpeditionApp, host: Host) -> None:
    """An ending that could not be saved is held on to until it has been, or is given up."""
    while True:
        paper = paper_screen(host.records.front_page(), host.records.scores())
        paper.trouble = host.trouble
        await app.show(paper)
        if host.trouble:
            host.save()
        if not host.trouble:
            return
        given_up = await app.show(LeaveUnsaved(host.trouble))
        if given_up:
            return
