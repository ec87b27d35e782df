"""The title screen's menu. Each way on is imported when it is taken, to keep the start quick."""

from typing import TYPE_CHECKING

from expedition.content.text import clean
from expedition.storage import saves
from expedition.tui.screens.title import Title
from expedition.tui.widgets.menu import Option

if TYPE_CHECKING:
    from expedition.tui.app import ExpeditionApp

_OPTIONS = (
    Option("New expedition", about="Three sessions, saved as you go.", key="n"),
    Option("Quick game", about="Ten minutes, with the rules taught as they come up.", key="g"),
    Option("Watch the rivals", about="A table that plays by itself.", key="w"),
    Option("Past expeditions", about="Resume, reread, rename or delete.", key="p"),
    Option("Rules", key="r"),
    Option("Settings", key="s"),
    Option("Credits", key="a"),
    Option("Leave", key="q"),
)


async def title(app: "ExpeditionApp") -> None:
    while True:
        unfinished = [
            listing
            for listing in saves.listings(app.saves)
            if listing.summary
            and not listing.summary.finished
            and not saves.is_example(listing.path, app.saves)
        ][:1]
        options = [
            Option("Continue", about=clean(each.description), key="c") for each in unfinished
        ]
        options += _OPTIONS
        index = await app.show(Title(options))
        key = "q" if index is None else options[index].key
        if key == "q":
            return
        app.farewell = ""
        await _follow(app, key, unfinished)


async def _follow(app: "ExpeditionApp", key: str, unfinished: list[saves.Listing]) -> None:
    from expedition.tui import pages
    from expedition.tui.flows import campaigns, planning
    from expedition.tui.screens.settings import SettingsScreen

    match key:
        case "c":
            await campaigns.resume(app, unfinished[0].path)
        case "n":
            await planning.new_expedition(app)
        case "g":
            await planning.quick_game(app)
        case "w":
            await planning.watch(app)
        case "p":
            await campaigns.browse(app)
        case "r":
            await app.show(pages.rules_screen())
        case "s":
            await app.show(SettingsScreen(app.settings))
        case "a":
            await app.show(pages.credits_screen())
