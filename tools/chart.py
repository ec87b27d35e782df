"""Draws docs/chart.md from the engine's chart. Run `python tools/chart.py` after changing it."""

from collections.abc import Iterator
from pathlib import Path

from expedition.engine.chart import CHART, Row
from expedition.engine.phases import Phase

PAGE = Path(__file__).resolve().parent.parent / "docs" / "chart.md"
INTRODUCTION = """\
# The chart

Every change of phase is a row of the table in `expedition/engine/chart.py`.
`python tools/chart.py` draws this page from that table.

- A solid arrow is a move, legal while its `[guard]` holds. A list in a box names the moves that
  stay in that phase.
- A dotted arrow is taken unasked, once nobody is left to ask in the phase. Where there are several,
  the lowest number whose guard holds is taken.
"""


def label(row: Row, source: Phase) -> str:
    guard = f"[{row.when.__name__}]" if row.when else ""
    name = row.move.__name__ if row.move else _precedence(row, source)
    return f"{name} {guard}".strip()


def _precedence(row: Row, source: Phase) -> str:
    ways = [r for rows in CHART.values() for r in rows if not r.move and source in r.sources]
    return f"({ways.index(row) + 1})" if len(ways) > 1 else ""


def diagram(rows: tuple[Row, ...]) -> Iterator[str]:
    staying: dict[Phase, list[str]] = {}
    yield "flowchart TD"
    for row in rows:
        for source in row.sources:
            text = label(row, source)
            if row.dest is None:
                staying.setdefault(source, []).append(text)
            else:
                arrow = ("-->" if row.move else "-.->") + (f'|"{text}"|' if text else "")
                yield f"    {source.name} {arrow} {row.dest.name}"
    for phase, moves in staying.items():
        yield f'    {phase.name}["<b>{phase.name}</b><br>{"<br>".join(moves)}"]'


def page() -> str:
    sections = (
        "\n".join([f"\n## {title}\n", "```mermaid", *diagram(rows), "```\n"])
        for title, rows in CHART.items()
    )
    return INTRODUCTION + "".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
