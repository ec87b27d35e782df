"""What is a key away during a game: the map, the sheets, the story so far and the rest."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec import structs
from textual.content import Content

from expedition.content.shipped import rules_text
from expedition.engine.ruleset import Ruleset
from expedition.engine.view import View
from expedition.flows.sitting import Sitting
from expedition.host import affairs, reports
from expedition.narration.paragraph import Paragraph
from expedition.tui import pages
from expedition.tui.look import member_name
from expedition.tui.screens.reader import Page, Reader, paragraphs
from expedition.tui.typesetting import fit, wrapped
from expedition.tui.widgets import route
from expedition.tui.widgets.scroll import END
from expedition.tui.widgets.story import lay_out


def _keys(ruleset: Ruleset) -> list[str]:
    """Those that do anything under these rules."""
    acts = "O I A" if ruleset.veto else "I A"
    keys = [
        "Enter: takes the choice under the cursor. Up and Down move it.",
        "Esc: steps back, or opens the menu, which has everything that a letter does.",
        "1 to 6: pick a die by its face, as do Left and Right.",
        "Tab: aims a flourish at another taste, or a barb at another member." * ruleset.tones,
        "T: lets you use your own words. They are never graded, but they are remembered.",
        "Z: takes back your last choice, until a die is rolled or something is learnt by it.",
        "H: the Secretary's hint.",
        f"{acts} !: small choices are made for you. Press one of these at any time to be stopped "
        f"at your next chance to {'object, ' * ruleset.veto}interrupt or aid, "
        "or at any small choice.",
        "Y M S: how things stand; the map; the sheets.",
        "L J N R: the story so far, the dice log, the Minutes, the rules.",
        "P: pauses. PgUp and PgDn scroll the story, and dragging copies it. Q leaves the table.",
    ]
    return list(filter(None, keys))


class Sources(NamedTuple):
    """No more than the player has read."""

    sitting: Sitting
    view: View
    story: list[Paragraph]
    you: int | None


class Reference(NamedTuple):
    title: str
    open: Callable[[Sources], Reader]
    has_secrets: bool = False


def help_screen(explanation: str, ruleset: Ruleset) -> Reader:
    def page(width: int) -> list[Content]:
        return paragraphs(filter(None, [explanation]))(width) + pages.facts(_keys(ruleset), 10)(
            width
        )

    return Reader([("Help", page)])


def _map(sources: Sources) -> Reader:
    def page(width: int) -> list[Content]:
        peril = [line for text in affairs.peril(sources.view) for line in wrapped(text, width - 4)]
        chart = route.route_chart(sources.view, width)
        here = next((row for row, line in enumerate(chart) if "▸" in line.plain), 0)
        chart[here + 1 : here + 1] = [line.stylize("$primary").pad_left(4) for line in peril]
        return [*chart, *wrapped(route.KEY, width, "$quiet")]

    return Reader([("The map", page)], start_at="▸")


def _sheets(sources: Sources) -> Reader:
    sheets = sources.sitting.records.sheets(sources.view)
    return Reader(
        [(s.heading, pages.facts([s.blurb, "", *s.facts, "", *s.dossier])) for s in sheets],
        sources.view.seat or 0,
    )


def _minutes(sources: Sources) -> Reader:
    rows, view = [], sources.view
    for entry in reversed(view.minutes):
        seat, kind, words = reports.minute(entry)
        name = fit(member_name(seat, view.members[seat].short), 13)
        rows.append((name + Content.styled(f" {kind}", "$quiet"), words))
    return Reader([("The Minutes, the latest first", pages.labelled(rows, 25))])


def _told(story: Iterable[Paragraph], names: list[str], *, spaced: bool) -> Page:
    def page(width: int) -> list[Content]:
        lines: list[Content] = []
        for paragraph in story:
            name = "" if paragraph.speaker is None else names[paragraph.speaker]
            lines += [*lay_out(paragraph, name, width), *[Content()] * spaced]
        return lines or [Content("Nothing yet.")]

    return page


def _memoir(sources: Sources) -> Reader:
    """As a book, and then word for word, for whoever is looking for something that was said."""
    names = sources.sitting.table.names
    edited = [
        Paragraph(p.style, p.text, names.index(p.speaker) if p.speaker in names else None)
        for p in sources.sitting.records.chapters(sources.story).passages
    ]
    versions = {"The story so far": edited, "Every word": sources.story}
    told = [(heading, _told(story, names, spaced=True)) for heading, story in versions.items()]
    return Reader(told, start_at=END)


def _dice_log(sources: Sources) -> Reader:
    """It stops short of the first roll that the story has still to tell."""
    log, told = sources.sitting.records.dice_log(), sum(p.in_log for p in sources.story)
    in_story = [place for place, paragraph in enumerate(log) if not paragraph.logged]
    log = log[: in_story[told]] if told < len(in_story) else log
    return Reader([("The dice log", _told(log, sources.sitting.table.names, spaced=False))], 0, END)


def _affairs(sources: Sources) -> Reader:
    # What a member holds is no secret from them, whichever view is on the screen.
    found = sources.sitting.records.affairs(structs.replace(sources.view, seat=sources.you))
    return Reader([("How things stand", pages.sections(found or [("", ["Nothing to report."])]))])


def _rules(sources: Sources) -> Reader:
    return Reader([("The rules", pages.markdown(rules_text(sources.view.ruleset.name)))])


REFERENCES = {
    "y": Reference("How things stand", _affairs, has_secrets=True),
    "m": Reference("The map", _map, has_secrets=True),
    "s": Reference("Members' sheets and dossiers", _sheets, has_secrets=True),
    "l": Reference("The story so far", _memoir),
    "j": Reference("The dice log", _dice_log),
    "n": Reference("The Minutes", _minutes),
    "r": Reference("The rules", _rules),
}
