"""The tables of docs/scenario-format.md that are made from the code.

After changing a cue, a condition or a slot, run: python -m tests.support.format_tables
"""

import re
from pathlib import Path

from expedition.content import facts
from expedition.content.cues import CUES

PAGE = Path(__file__).resolve().parents[2] / "docs" / "scenario-format.md"


def _code(names):
    return ", ".join(f"`{name}`" for name in names)


def _table(headings, rows):
    lines = [f"| {' | '.join(row)} |" for row in (headings, *rows)]
    lines.insert(1, "|---" * len(headings) + "|")
    return "\n".join(lines)


def _cues():
    rows = [
        (f"`{name}`", cue.speaker, cue.about, _code(cue.slots), _code(cue.cases))
        for name, cue in CUES.items()
    ]
    return _table(("Cue", "Speaker", "Moment", "Slots", "Cases"), rows)


def _conditions():
    meanings = facts.SCENE_FACTS | facts.WHO_FACTS | facts.OTHER_FACTS
    return _table(("Condition", "Holds when"), [(f"`{k}`", v) for k, v in meanings.items()])


def _slots(meanings, prefix=""):
    return _table(("Slot", "Is"), [(f"`{{{prefix}{k}}}`", v) for k, v in meanings.items()])


def refreshed(page):
    tables = {
        "cues": _cues(),
        "conditions": _conditions(),
        "scene slots": _slots(facts.SCENE_SLOTS),
        "pronoun slots": _code(f"{{who.{slot}}}" for slot in facts.PRONOUN_SLOTS),
        "sheet slots": _slots(facts.SHEET_SLOTS, "who."),
        "memory slots": _slots(facts.MEMORY_SLOTS, "who."),
        "pair slots": _slots(facts.PAIR_SLOTS),
    }
    for name, table in tables.items():
        found = re.search(rf"<!-- generated: {name} -->\n(.*?)<!-- end -->", page, re.DOTALL)
        page = f"{page[: found.start(1)]}\n{table}\n\n{page[found.end(1) :]}"
    return page


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
