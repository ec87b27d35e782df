"""The parts of the page, as HTML. Jinja escapes whatever a player or an author has written."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from expedition.content.shipped import rules_text
from expedition.engine import moves as m
from expedition.engine.tale import HOURGLASS
from expedition.flows.lookups import LOOKUPS
from expedition.flows.sitting import Sitting
from expedition.host import affairs, reports
from expedition.host.asking import Label, Prompt, Section
from expedition.host.menus import Item, menu
from expedition.host.picker import Picker
from expedition.narration.grammar import capital, listed
from expedition.narration.paragraph import Paragraph
from expedition.web.booth import Booth
from expedition.web.hub import Hub
from expedition.web.party import Party
from expedition.web.room import Guest

NOTES = {
    "affairs": "Affairs",
    "secrets": "Secrets",
    "status": "Scores",
    "sheet": "Members",
    "map": "Route",
    "minutes": "Minutes",
    "dice": "Dice",
    "rules": "Rules",
}


class Face(NamedTuple):
    """A die that can be put forward, and the ways to tell it."""

    outlook: str
    items: tuple[Item, ...]


def _pieces(paragraph: Paragraph) -> Iterator[tuple[str, str]]:
    """Its text in stretches, each with its mark if it has one."""
    at = 0
    for span in paragraph.spans:
        yield paragraph.text[at : span.start], ""
        yield paragraph.text[span.start : span.end], span.mark
        at = span.end
    yield paragraph.text[at:], ""


def _faces(picker: Picker) -> dict[int, Face]:
    prompt, labels = picker.prompt, {face: dict[int, Label]() for face in picker.faces}
    for pick, choice in enumerate(prompt.choices):
        if isinstance(move := choice.move, m.Tell):
            if move == m.Tell(move.face):
                label = Label(f"{choice.opening} {choice.ready}".strip())
            else:
                group = ("A barb",) if move.taste is None else ("Another flourish",)
                label = Label(
                    "…" * bool(choice.opening) + choice.ready,
                    choice.label.detail,
                    group=() if move.taste == picker.taste else group,
                )
            labels[move.face][pick] = label
    return {face: Face(picker.outlook(face), menu(prompt, labels[face])) for face in labels}


def _choices(prompt: Prompt) -> dict[str, Any]:
    if (picker := Picker.of(prompt)) is None:
        return {"faces": {}, "picked": None, "items": menu(prompt)}
    choices = enumerate(picker.prompt.choices)
    rest = {pick: each.label for pick, each in choices if not isinstance(each.move, m.Tell)}
    return {"faces": _faces(picker), "picked": picker.face, "items": menu(prompt, rest)}


def _qr_code(link: str) -> Markup:
    code = segno.make_qr(link)
    return Markup(code.svg_inline(dark="#1d1a15", light="#fff", omitsize=True, title="QR code"))


@cache
def _macro(name: str) -> Callable[..., str]:
    file, macro = name.split(".")
    found: Callable[..., str] = getattr(_environment().get_template(f"{file}.html").module, macro)
    return found


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"pieces": _pieces, "qr": _qr_code, "capital": capital, "listed": listed}
    environment.globals |= {"affairs": affairs, "reports": reports, "choices_of": _choices}
    environment.globals |= {"HOURGLASS": HOURGLASS, "NOTES": NOTES}
    return environment


def regions(hub: Hub, guest: Guest | None, *, has_code: bool) -> dict[str, str]:
    """By the id of the element that each fills."""
    drawn = dict.fromkeys(("board", "paper", "desk", "company"), "")
    booth = hub if isinstance(hub, Booth) else None
    if guest is None:
        party = hub if isinstance(hub, Party) and has_code else None
        drawn["desk"] = _macro("door.seats")(party) if party else _macro("door.welcome")(booth)
        drawn["company"] = _macro("door.roll")(booth.honours()) if booth else ""
    elif (sitting := guest.sitting) is None:
        drawn["desk"] = _macro("door.gathering")(guest, hub.url)
        drawn["company"] = _macro("door.promise")(hub.promise(guest))
    elif sitting.table.is_over:
        records = sitting.records
        drawn["board"] = _macro("table.board")(sitting.view, sitting.table.title)
        drawn["paper"] = _macro("paper.front_page")(records.front_page(), records.scores())
        drawn["desk"] = _macro("paper.afterwards")(guest, booth)
        drawn["company"] = _macro("door.roll")(booth.honours()) if booth else ""
    else:
        drawn["board"] = _macro("table.board")(sitting.view, sitting.table.title)
        drawn["desk"] = _macro("table.desk")(sitting)
        drawn["company"] = _macro("table.company")(guest)
    return drawn


def paragraphs(sitting: Sitting, story: list[Paragraph]) -> list[str]:
    draw, seat = _macro("table.paragraph"), sitting.seats[0].number
    return [draw(paragraph, sitting.table.names, seat).strip() for paragraph in story]


def notes(hub: Hub, guest: Guest, topic: str) -> str:
    sitting, sections, rules = guest.sitting, [], ""
    topic = topic if topic in (*NOTES, "hint") else "affairs"
    if sitting is None or topic == "rules":
        topic, rules = "rules", _rules(sitting.view.ruleset.name if sitting else "house")
    else:
        sections = _sections(sitting, topic) or [Section("", ["There is nothing to report."])]
    may_leave = hub.may_leave(guest)
    return _macro("table.notes")(guest, topic, sections, rules, hub.promise(guest), may_leave)


def _sections(sitting: Sitting, topic: str) -> list[Section]:
    match topic:
        case "affairs":
            return sitting.records.affairs(sitting.view)
        case "secrets":
            return [Section("", sitting.secrets)]
        case "sheet":
            pages = sitting.records.sheets(sitting.view)
            return [Section(page.heading, [*page.facts, *page.dossier]) for page in pages]
        case "hint" if prompt := sitting.prompt:
            pick, because = sitting.hint()
            advice = [prompt.choices[pick].label.text, because]
            return [
                Section("The Secretary suggests", advice),
                Section("The rule", [prompt.explanation]),
            ]
        case "hint":
            return []
    return [Section("", LOOKUPS[topic](sitting))]


@cache
def _rules(name: str) -> Markup:
    # Its links lead to other pages of the manual, which are not served.
    markdown = MarkdownIt("js-default")
    markdown.add_render_rule("link_open", lambda *_: "")
    markdown.add_render_rule("link_close", lambda *_: "")
    return Markup(markdown.render(rules_text(name)))
