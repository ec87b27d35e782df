"""The first menu, and the ways from it that are one step each."""

from pathlib import Path

from expedition.content.text import clean
from expedition.flows import load
from expedition.flows.dialogue import Flow, Page, Parting, choose, option
from expedition.host.asking import Section
from expedition.storage import saves

_WAYS = {
    "careers:browse": option(
        "career", "Career", about="A seat on the Committee, and a club that remembers.", key="e"
    ),
    "planning:new_expedition": option(
        "new", "New expedition", about="Three sessions, saved as you go.", key="n"
    ),
    "planning:quick_game": option(
        "demo", "Quick game", about="Ten minutes, with the rules taught as they come up.", key="g"
    ),
    "planning:watch": option(
        "watch", "Watch the rivals", about="A table that plays by itself.", key="w"
    ),
    "campaigns:browse": option(
        "campaigns", "Past expeditions", about="Resume, reread, rename or delete.", key="p"
    ),
    "careers:show_gallery": option(
        "gallery", "Gallery", about="Past members, and what is still to be found.", key="l"
    ),
    "title:rules": option("rules", "Rules", key="r"),
    "settings:change": option("settings", "Settings", key="s"),
    "title:credits": option("credits", "Credits", key="a"),
}
_CREDITS = (
    "Expedition's own code and text are under the MIT licence. It adapts the mechanics and terms "
    "of the works below, and is not affiliated with any of them.",
    "The lounge, the hazards, the hourglass and the wager come from Eric J. Boyd's March 2006 "
    "draft of The Committee for the Exploration of Mysteries, as do the two ritual phrases.",
    'Passage comes from the blog post "A method for doing somethingorother in caves" '
    "(2 February 2014) and its comments.",
    "The Delve Roll, conditions and rest come from Grass & Rubble, and the Hunt Roll from "
    "Trophy Gold.",
    "The screen is drawn by Textual, and the rules run on a transitions state machine.",
)


def title(folder: Path) -> Flow[None]:
    flows = {choice.id: name for name, choice in _WAYS.items()}
    while True:
        choices = [*_WAYS.values(), option("leave", "Leave", key="q")]
        if latest := _latest_unfinished(folder):
            about = clean(latest.description)
            choices.insert(0, option("continue", "Continue", about=about, key="c"))
        if (id := (yield from choose("title", "Expedition", choices))) == "leave":
            return
        if id is not None:
            yield Parting("")
        if id == "continue" and latest:
            yield from load("campaigns:resume")(folder, latest.path)
        elif id is not None:
            yield from load(flows[id])(folder)


def _latest_unfinished(folder: Path) -> saves.Listing | None:
    for listing in saves.listings(folder):
        summary = listing.summary
        if summary and not summary.finished and not saves.is_example(listing.path, folder):
            return listing
    return None


def rules(_: Path) -> Flow[None]:
    from expedition.content.shipped import rules_text

    yield Page("The rules", markdown=rules_text())


def credits(_: Path) -> Flow[None]:
    yield Page("Credits", [Section("", [line]) for line in _CREDITS])
