"""The lists of docs/scenario-format.md that are made from the code.

After changing a cue, a condition or a slot, run: python -m tests.support.format_tables
"""

import re
from pathlib import Path

from expedition.content import facts
from expedition.content.cues import CUES
from expedition.content.terms import EntryKind

PAGE = Path(__file__).resolve().parents[2] / "docs" / "scenario-format.md"
SPEAKERS = {
    "chair": "The Chair",
    "member": "A member",
    "paper": "The paper",
    "ready": "Ready answers",
}


def _code(names):
    return ", ".join(f"`{name}`" for name in names)


def _cue(name, cue):
    slots = [slot for slot in cue.slots if (cue.speaker, slot) != ("member", "who")]
    cases = f" Cases: {_code(cue.cases)}." if cue.cases else ""
    further = f" ({_code(slots)})" if slots else ""
    return f"- `{name}`{further}: {cue.about}.{cases}"


def _cues():
    return "\n\n".join(
        f"#### {heading}\n\n"
        + "\n".join(_cue(name, cue) for name, cue in CUES.items() if cue.speaker == speaker)
        for speaker, heading in SPEAKERS.items()
    )


def _conditions():
    meanings = facts.SCENE_FACTS | facts.WHO_FACTS | facts.OTHER_FACTS
    return "\n".join(f"- `{name}`: {meaning}" for name, meaning in meanings.items())


def _slots(meanings, prefix=""):
    return "\n".join(f"- `{{{prefix}{name}}}`: {meaning}" for name, meaning in meanings.items())


def _memories():
    kinds = [kind.value for kind in EntryKind]
    others = {name: meaning for name, meaning in facts.MEMORY_SLOTS.items() if name not in kinds}
    entries = _code(f"{{who.{kind}}}" for kind in kinds)
    return f"{_slots(others, 'who.')}\n- {entries}: this member's entry of that kind in the Minutes"


def refreshed(page):
    tables = {
        "cues": _cues(),
        "conditions": _conditions(),
        "scene slots": _slots(facts.SCENE_SLOTS),
        "pronoun slots": _code(f"{{who.{slot}}}" for slot in facts.PRONOUN_SLOTS),
        "sheet slots": _slots(facts.SHEET_SLOTS, "who."),
        "memory slots": _memories(),
        "pair slots": _slots(facts.PAIR_SLOTS),
    }
    for name, table in tables.items():
        found = re.search(rf"<!-- generated: {name} -->\n(.*?)<!-- end -->", page, re.DOTALL)
        page = f"{page[: found.start(1)]}\n{table}\n\n{page[found.end(1) :]}"
    return page


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
