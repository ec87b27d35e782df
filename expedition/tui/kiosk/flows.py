"""What a kiosk shows: a watched game and the roll while idle, and a demo for each visitor."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from expedition.engine.rules.lounge import winners
from expedition.host.host import Host
from expedition.storage.roll import Honour
from expedition.tui.flows import game
from expedition.tui.flows.member import choose_member
from expedition.tui.kiosk.honours import RollOfHonour
from expedition.tui.kiosk.screens import Apology, Exhibition, Initials

if TYPE_CHECKING:
    from expedition.tui.kiosk.app import KioskApp


async def show_roll(app: "KioskApp") -> None:
    await app.show(RollOfHonour(app.roll.of(date.today())))


async def show_rivals(app: "KioskApp") -> None:
    await app.show(Exhibition(app.programme.exhibition()))


async def apologise(app: "KioskApp") -> None:
    await app.show(Apology())


async def visit(app: "KioskApp") -> None:
    plan = app.programme.demo()
    sheet = await choose_member(app, plan, [])
    if sheet is None:
        return
    host = app.programme.host(replace(plan, sheets=(sheet,)))
    try:
        ended = await game.sit(app, host)
    finally:
        app.programme.remember(host)
    if ended:
        await _sign_the_roll(app, host)


async def _sign_the_roll(app: "KioskApp", host: Host) -> None:
    members = host.game.state.members
    you, won = members[0], 0 in winners(members)
    if initials := await app.show(Initials(you.name, you.acclaim, won=won)):
        honour = Honour(
            day=date.today(),
            initials=initials,
            acclaim=you.acclaim,
            won=won,
            member=you.short,
            expedition=host.campaign.scenario.title,
        )
        app.roll.sign(honour)
        await app.show(RollOfHonour(app.roll.of(honour.day), honour))
