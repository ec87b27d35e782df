"""What a kiosk shows: a watched game and the roll while idle, and demos for each visitor."""

from datetime import date

from expedition.flows.dialogue import Dialogue
from expedition.flows.member import seat_people
from expedition.flows.sitting import Sitting
from expedition.tui.kiosk.afterwards import Afterwards
from expedition.tui.kiosk.honours import RollOfHonour
from expedition.tui.kiosk.screens import Exhibition, Notice
from expedition.tui.kiosk.venue import Venue
from expedition.tui.steps import Steps, sit
from expedition.tui.widgets.keys import Key


async def show_roll(app: Venue) -> None:
    await app.show(RollOfHonour(app.roll.of(date.today())))


async def show_rivals(app: Venue) -> None:
    await app.show(Exhibition(Sitting.looking_on(app.programme.exhibition())))


async def apologise(app: Venue) -> None:
    text = "Something went wrong, through no fault of yours. A fresh table is being laid."
    await app.show(Notice("The Committee regrets", text))


async def say_it_was_cleared(app: Venue) -> None:
    text = "Nobody had played for a while, so the steward has cleared the game away."
    await app.show(Notice("The table is cleared", text, keys=[Key("Any key", "play")]))


async def visit(app: Venue) -> None:
    while await _play_a_demo(app):
        app.programme.move_on()


async def _play_a_demo(app: Venue) -> bool:
    """True if they would like another."""
    seating = Dialogue(seat_people(app.programme.demo()))
    await Steps(app, seating).run()
    if seating.result is None:
        return False
    table = app.programme.table(seating.result)
    try:
        ended = await sit(app, table)
    finally:
        table.add_to(app.programme.seen)
    return ended and await Afterwards(app, Sitting.at_one_keyboard(table)).run()
