"""A report for people to read: in the terminal, or as one page that needs nothing else."""

from collections.abc import Iterator
from textwrap import fill, shorten

from jinja2 import Environment, PackageLoader, StrictUndefined

from expedition.authoring import diagram
from expedition.authoring.findings import Figure, Findings
from expedition.authoring.survey import Survey
from expedition.content.problems import visible

WIDTH = 79
MOST_LINES_SHOWN = 20


def as_html(findings: Findings, survey: Survey) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["percent"] = "{:.0%}".format
    return environment.get_template("report.html").render(
        report=findings,
        diagrams=[diagram.diagram_of(thread, survey) for thread in survey.scenario.threads],
        width=diagram.WIDTH,
        box_height=diagram.BOX_HEIGHT,
    )


def as_text(findings: Findings) -> str:
    heading = (
        f"{findings.title}: {findings.games:,} games from seed {findings.seed}, of which "
        f"{findings.usual_games:,} were usual ones (standard, at four seats). In brackets is "
        "where a figure probably lies."
    )
    sections = {
        "The tracks and rules": _tracks(findings),
        "The story": _figures(findings.story),
        "The balance": _figures(findings.bands),
        "How the usual games went": _splits(findings),
        "Never reached": _never_reached(findings),
        "Where hazards are met twice: add some, or parts to a set piece": _shortages(findings),
        "No clincher: write one, or the winning die is told in general words": map(
            _hanging, filter(None, [", ".join(findings.no_clincher)])
        ),
        "Named before being introduced": (
            _hanging(f"{each.character}, in {each.games} games, as in: {each.instance}")
            for each in findings.early_mentions
        ),
    }
    parts = [[title.upper(), *lines] for title, lines in sections.items()]
    return "\n\n".join([fill(heading, WIDTH), *("\n".join(part) for part in parts if part[1:])])


def _hanging(text: str, first: str = "") -> str:
    return fill(text, WIDTH, initial_indent=first, subsequent_indent="    ", break_on_hyphens=False)


def _figures(figures: list[Figure]) -> Iterator[str]:
    width = max(len(figure.title) + len(figure.result) for figure in figures) + 2
    given = {""}
    for figure in figures:
        result = figure.result.rjust(width - len(figure.title))
        yield f"{figure.title}{result}  {figure.wanted:<13} {figure.verdict}".rstrip()
        if (figure.verdict == "missed" or figure.id == "failed") and figure.advice not in given:
            given.add(figure.advice)
            yield _hanging(figure.advice, "    ")


def _tracks(findings: Findings) -> Iterator[str]:
    for track in findings.tracks:
        ends = ", ".join(f"{end} in {share:.0%}" for end, share in track.ends.items())
        moves = ", ".join(f"{cause} {change:+.1f}" for cause, change in track.moves.items())
        yield f"{track.name}, from {track.start} towards {track.limit}"
        yield _hanging(f"ends at {ends}", "  ")
        yield _hanging(f"a game moves it by {moves or 'nothing'}", "  ")
    for name, share in findings.rules.items():
        yield _hanging(f"{name}: in force in {share:.0%} of games")


def _shortages(findings: Findings) -> Iterator[str]:
    tables: dict[str, list[str]] = {}
    for each in sorted(findings.shortages, key=lambda each: (each.length, each.seats)):
        table = f"{each.length}, {each.seats} seats"
        tables.setdefault(table, []).append(f"{each.place} {each.share:.0%}")
    return (_hanging(f"{table}: {', '.join(places)}") for table, places in tables.items())


def _splits(findings: Findings) -> Iterator[str]:
    for split in findings.splits:
        shares = ", ".join(f"{id} {share:.0%}" for id, share in split.shares.items())
        yield _hanging(f"{split.kind} {split.id} ({split.games}): {shares if split.games else '-'}")


def _never_reached(findings: Findings) -> Iterator[str]:
    for kind, names in findings.never_reached.items():
        if kind != "line":
            yield _hanging(f"{kind}: {', '.join(names)}")
    lines = findings.unreached_lines
    for each in lines[:MOST_LINES_SHOWN]:
        text = shorten(each.text, WIDTH // 2, placeholder="...")
        yield visible(f"{each.file}:{each.line}: {text}")
    if lines[MOST_LINES_SHOWN:]:
        yield f"...and {len(lines) - MOST_LINES_SHOWN} more lines, which the page and --json list."
