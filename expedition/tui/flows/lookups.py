"""What is a key away during a game: help, advice, the map, the sheets, the Minutes, the menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.content import Content

from expedition.engine.view import View
from expedition.host import reports
from expedition.narration.detail import Detail
from expedition.tui import pages
from expedition.tui.look import member_name
from expedition.tui.screens.ask import Choose
from expedition.tui.screens.memoir import Memoir
from expedition.tui.screens.reader import Reader, paragraphs
from expedition.tui.screens.settings import SettingsScreen
from expedition.tui.widgets import route
from expedition.tui.widgets.canvas import fit, wrapped
from expedition.tui.widgets.menu import Option

if TYPE_CHECKING:
    from expedition.tui.screens.parlour import Parlour
    from expedition.tui.screens.play import Play

_KEYS = (
    "Enter: takes the choice under the cursor. Up and Down move it, and Esc steps back.",
    "1 to 6: pick a die by its face, as do Left and Right. Under each die is the best Acclaim "
    "that it can lead to, with a ? if that depends on kit not yet rolled.",
    "Tab: aims a flourish at another taste, or a barb at another member.",
    "T: lets you use your own words. They are never graded, but they are remembered.",
    "H M S N L R: the Secretary's hint, the map, the sheets, the Minutes, the story, the rules.",
    "P: pauses. PgUp and PgDn scroll the story. Q leaves the table.",
)
_MENU = (
    Option("Carry on", key="p"),
    Option("The map", key="m"),
    Option("Members' sheets and dossiers", key="s"),
    Option("The Minutes", key="n"),
    Option("The story so far", key="l"),
    Option("The rules", key="r"),
    Option("Settings", key="v"),
    Option("Leave the table", key="q"),
)


def _map(_: "Parlour", view: View) -> Reader:
    def page(width: int) -> list[Content]:
        return [*route.route_chart(view, width), *wrapped(route.KEY, width, "$quiet")]

    return Reader([("The map", page)], start_at="▸")


def _sheets(screen: "Parlour", view: View) -> Reader:
    campaign, sheets = screen.host.campaign, []
    for member, sheet in zip(view.members, campaign.state.setup.sheets, strict=True):
        heading, *facts = reports.sheet(view, member)
        # A watched game has been played to its end already, so its dossiers would tell too much.
        seen = reports.dossier(member, sheet, campaign.memory, view) if screen.host.persons else []
        sheets.append((heading, pages.facts([sheet.blurb, "", *facts, "", *seen])))
    return Reader(sheets, view.seat or 0)


def _minutes(_: "Parlour", view: View) -> Reader:
    rows = []
    for entry in reversed(view.minutes):
        seat, kind, words = reports.minute(entry)
        name = fit(member_name(seat, view.members[seat].short), 13)
        rows.append((name + Content.styled(f" {kind}", "$quiet"), words))
    return Reader([("The Minutes, the latest first", pages.labelled(rows, 25))])


_READERS: dict[str, Callable[["Parlour", View], Reader | Memoir]] = {
    "m": _map,
    "s": _sheets,
    "n": _minutes,
    "l": lambda screen, _view: Memoir(screen.story),
    "r": lambda _screen, _view: pages.rules_screen(),
}


def read_up(screen: "Parlour", key: str, view: View | None = None) -> None:
    """Unless told otherwise, from the view on the screen, which gives away nothing unread."""
    if key in _READERS and (view := view or screen.board.view) is not None:
        screen.app.push_screen(_READERS[key](screen, view))


def look_up(screen: "Play", key: str) -> None:
    app, deciding = screen.club, screen.deciding if screen.asking else None
    if key == "?":
        explanation = [deciding.prompt.explanation] if deciding else []
        app.push_screen(Reader([("Help", partial(_help, explanation))]))
    elif key == "h" and deciding:
        pick, because = screen.host.hint()
        deciding.turn_to(pick)
        deciding.advice = f"The Secretary murmurs: {because}"
        screen.redraw()
    elif key in ("escape", "p"):
        options = [option for option in _MENU if option.key != "v" or app.may_leave]
        app.push_screen(
            Choose("Paused", options), lambda i: look_up(screen, options[i].key) if i else None
        )
    elif key == "v" and app.may_leave:
        _settings(screen)
    elif key == "q" and screen.host.autosave is None and screen.host.prompt is not None:
        _offer_to_give_up(screen)
    elif key == "q":
        screen.dismiss(False)
    elif key in ("m", "s") and screen.shared and deciding:
        _in_private(screen, key, screen.host.private_view)
    else:
        read_up(screen, key, None if screen.shared or not deciding else deciding.prompt.view)


def _offer_to_give_up(screen: "Play") -> None:
    def answered(yes: int | None) -> None:
        if yes and screen.is_active:
            screen.dismiss(False)

    options = [Option("No, carry on"), Option("Yes, give up my seat", key="y")]
    screen.app.push_screen(Choose("Leave the table?", options, note="Nothing is saved."), answered)


def _help(explanation: list[str], width: int) -> list[Content]:
    return paragraphs(explanation)(width) + pages.facts(_KEYS, 13)(width)


def _in_private(screen: "Play", key: str, view: View) -> None:
    options = [
        Option("What everyone may see"),
        Option(f"With {view.me.short}'s secrets: the others look away"),
    ]

    def show(index: int | None) -> None:
        if index is not None:
            read_up(screen, key, view if index else None)

    screen.app.push_screen(Choose("Who is looking?", options), show)


def _settings(screen: "Play") -> None:
    before = screen.club.settings

    def changed(_: object) -> None:
        # A change made in the middle of a campaign overrides what it was started with.
        after = screen.club.settings
        if after.clock != before.clock:
            screen.host.manner.clock = None
        if after.talk != before.talk:
            screen.host.set_talk(Detail.named(after.talk))
        screen.redraw()

    screen.app.push_screen(SettingsScreen(before), changed)
