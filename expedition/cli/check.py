"""`expedition check`: every problem in a scenario, for its author."""

import json
from pathlib import Path

import click
import msgspec

from expedition.cli.options import saves_option
from expedition.cli.sources import located
from expedition.content.addresses import slug
from expedition.content.loading import Report, check_scenario
from expedition.content.problems import errors_among, unknown, visible


@click.command("check")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print the problems and a summary as JSON.")
@click.option("--preview", "hazard_id", metavar="HAZARD_ID", help="Show how one hazard reads.")
@saves_option
def command(paths: tuple[str, ...], as_json: bool, hazard_id: str | None, saves: Path) -> None:
    """Check scenarios, and say how to mend them.

    Each PATH is a folder, a zip, a TOML file that holds a whole scenario, or a scenario's id.
    Warnings alone do not fail the check.
    """
    if as_json and hazard_id is not None:
        raise click.UsageError("--preview is for reading, and can't be used with --json.")
    reports = {path: check_scenario(located(path, saves)) for path in paths}
    if as_json:
        click.echo(json.dumps(_as_data(reports), indent=2))
    else:
        for path, report in reports.items():
            _show(path, report)
    if broken := [visible(path) for path, report in reports.items() if not report.sound]:
        raise click.ClickException(f"{', '.join(broken)} can't be played until mended.")
    if hazard_id is not None:
        _preview(hazard_id, list(reports.values()))


def _show(path: str, report: Report) -> None:
    for problem in report.problems:
        click.echo(str(problem))
    errors = len(errors_among(report.problems))
    warnings = len(report.problems) - errors
    verdict = _counted({"errors": errors, "warnings": warnings}) or "no problems"
    if report.sound:
        verdict = f"ready to play, with {verdict}. Read {_counted(report.summary)}"
    click.echo(f"{visible(path)}: {verdict}.")


def _counted(counts: dict[str, int]) -> str:
    return ", ".join(
        f"{count} {plural.removesuffix('s') if count == 1 else plural}"
        for plural, count in counts.items()
        if count
    )


def _as_data(reports: dict[str, Report]) -> dict[str, object]:
    return {
        "ok": all(report.sound for report in reports.values()),
        "problems": [
            msgspec.structs.asdict(problem)
            for report in reports.values()
            for problem in report.problems
        ],
        "scenarios": [
            {
                "path": path,
                "id": report.scenario.id if report.scenario else None,
                "title": report.scenario.title if report.scenario else None,
                "summary": report.summary,
            }
            for path, report in reports.items()
        ],
    }


def _preview(hazard_id: str, reports: list[Report]) -> None:
    hazards = {
        hazard.id: (report.scenario, hazard)
        for report in reversed(reports)
        if report.scenario is not None
        for hazard in report.scenario.every_hazard()
    }
    if slug(hazard_id) not in hazards:
        mend = "give its id, or its title if it has no id"
        raise click.ClickException(unknown("hazard", hazard_id, hazards, mend))
    from expedition.narration.preview import preview

    for paragraph in ("", *preview(*hazards[slug(hazard_id)])):
        click.echo(paragraph)
