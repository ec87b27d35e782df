"""What a kiosk shows: a watched game and the roll while idle, and demos for each visitor."""

from dataclasses import replace
from datetime import date

from expedition.tui.flows import game
from expedition.tui.flows.member import choose_member
from expedition.tui.kiosk.afterwards import Afterwards
from expedition.tui.kiosk.honours import RollOfHonour
from expedition.tui.kiosk.screens import Apology, Cleared, Exhibition, Welcome
from expedition.tui.kiosk.venue import Venue


async def show_roll(app: Venue) -> None:
    await app.show(RollOfHonour(app.roll.of(date.today())))


async def show_rivals(app: Venue) -> None:
    await app.show(Exhibition(app.programme.exhibition()))


async def apologise(app: Venue) -> None:
    await app.show(Apology())


async def say_it_was_cleared(app: Venue) -> None:
    await app.show(Cleared())


async def visit(app: Venue) -> None:
    # At a terminal, the idle show has already said what this is.
    if app.booth.one_visitor:
        await app.show(Welcome())
    while await _play_a_demo(app):
        app.programme.move_on()


async def _play_a_demo(app: Venue) -> bool:
    """True if they would like another."""
    plan = app.programme.demo()
    sheet = await choose_member(app, plan, [])
    if sheet is None:
        return False
    host = app.programme.host(replace(plan, sheets=(sheet,)))
    try:
        ended = await game.sit(app, host)
    finally:
        host.add_to(app.programme.seen)
    return ended and await Afterwards(app, host).run()
