"""What can be looked up during a game, as sentences."""

from collections.abc import Callable, Iterable
from itertools import groupby

from expedition.career.model import Passage
from expedition.engine.view import View
from expedition.flows.sitting import Sitting
from expedition.host import reports
from expedition.host.asking import Section
from expedition.narration.paragraph import Paragraph, Style

RECENT_ROLLS = 20


def spoken(sitting: Sitting, paragraphs: list[Paragraph], typed: str = "") -> list[str]:
    """A line for each paragraph, with its speaker. What was just `typed` is not read back."""
    lines, names = [], sitting.table.names
    for reader, run in groupby(paragraphs, key=lambda paragraph: paragraph.to):
        if reader is not None and sitting.shared:
            name = names[reader]
            lines.append(f"{name} learns something private, and may type secrets to read it.")
        else:
            chair_has_floor = False
            for paragraph in run:
                lines.append(_line(paragraph, names, typed, goes_on=chair_has_floor))
                chair_has_floor = paragraph.is_story and paragraph.speaker is None
    return lines


def _line(paragraph: Paragraph, names: list[str], typed: str, *, goes_on: bool) -> str:
    text = paragraph.text
    if paragraph.speaker is not None:
        name = names[paragraph.speaker]
        text = f"{name} says so." if text == typed else f"{name}: {text}"
    elif paragraph.is_story:
        text = text if goes_on else f"The Chair: {text}"
    elif paragraph.style in (Style.SESSION, Style.STAGE):
        text = f"{text}."
    return f"{text} ({paragraph.spoken_aside})" if paragraph.spoken_aside else text


def _view(sitting: Sitting) -> View:
    return sitting.prompt.view if sitting.prompt else sitting.view


def _sheets(sitting: Sitting) -> list[str]:
    view, lines = _view(sitting), []
    for page in sorted(sitting.records.sheets(view), key=lambda page: page.seat != view.seat):
        lines += ["", page.heading, *page.facts, *page.dossier * (page.seat != view.seat)]
    return lines[1:]


def _affairs(sitting: Sitting) -> list[str]:
    sections = sitting.records.affairs(_view(sitting))
    lines = [f"{section.heading}: {' '.join(section.lines)}" for section in sections]
    return lines or ["There is nothing to report."]


def _dice(sitting: Sitting) -> list[str]:
    rolls = sitting.records.dice_log()[-RECENT_ROLLS:]
    return spoken(sitting, rolls) or ["No die has been rolled yet."]


LOOKUPS: dict[str, Callable[[Sitting], list[str]]] = {
    "status": lambda sitting: reports.status(_view(sitting)),
    "sheet": _sheets,
    "map": lambda sitting: reports.route_map(_view(sitting)),
    "minutes": lambda sitting: reports.minutes(_view(sitting)),
    "affairs": _affairs,
    "dice": _dice,
    "story": lambda sitting: spoken(sitting, sitting.records.story()),
}


def as_sentences(sections: Iterable[Section]) -> list[str]:
    lines = [(*[f"{each.heading}."] * bool(each.heading), *each.lines, "") for each in sections]
    return [line for section in lines for line in section][:-1]


def passage_line(passage: Passage) -> str:
    return f"{passage.speaker}: {passage.text}" if passage.speaker else passage.text
