"""The title screen's menu."""

from typing import NamedTuple

from expedition.content.text import clean
from expedition.storage import saves
from expedition.tui.app import ExpeditionApp
from expedition.tui.flows import load_flow
from expedition.tui.screens.title import Title
from expedition.tui.widgets.menu import Option


class Way(NamedTuple):
    option: Option
    flow: str  # "module:function", in this package


WAYS = (
    Way(
        Option("Career", about="A seat on the Committee, and a club that remembers.", key="e"),
        "careers:browse",
    ),
    Way(
        Option("New expedition", about="Three sessions, saved as you go.", key="n"),
        "planning:new_expedition",
    ),
    Way(
        Option("Quick game", about="Ten minutes, with the rules taught as they come up.", key="g"),
        "planning:quick_game",
    ),
    Way(
        Option("Watch the rivals", about="A table that plays by itself.", key="w"), "planning:watch"
    ),
    Way(
        Option("Past expeditions", about="Resume, reread, rename or delete.", key="p"),
        "campaigns:browse",
    ),
    Way(
        Option("Gallery", about="Past members, and what is still to be found.", key="l"),
        "careers:show_gallery",
    ),
    Way(Option("Rules", key="r"), "reading:rules"),
    Way(Option("Settings", key="s"), "reading:settings"),
    Way(Option("Credits", key="a"), "reading:credits"),
)
_LEAVE = Option("Leave", key="q")


async def title(app: ExpeditionApp) -> None:
    while True:
        latest = _latest_unfinished(app)
        ways = list(WAYS)
        if latest is not None:
            option = Option("Continue", about=clean(latest.description), key="c")
            ways.insert(0, Way(option, "campaigns:resume"))
        index = await app.show(Title([*(way.option for way in ways), _LEAVE]))
        if index is None or index == len(ways):
            return
        app.farewell = ""
        await load_flow(ways[index].flow)(app, *([latest.path] if latest and index == 0 else []))


def _latest_unfinished(app: ExpeditionApp) -> saves.Listing | None:
    for listing in saves.listings(app.saves):
        summary = listing.summary
        if summary and not summary.finished and not saves.is_example(listing.path, app.saves):
            return listing
    return None
