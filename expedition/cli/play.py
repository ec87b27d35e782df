"""`expedition play`: a new expedition."""

from pathlib import Path
from typing import Any

import click

from expedition.cli.front_ends import (
    FrontEnd,
    chosen_front_end,
    front_end_options,
    run_in_lines,
    run_on_screen,
)
from expedition.cli.options import saves_option
from expedition.cli.table import plan_from, table_options
from expedition.host.opening import Keeping, check_keeping, open_new
from expedition.host.seating import Plan
from expedition.lines import console
from expedition.lines.leaving import until_leaving
from expedition.lines.member import choose_members


@click.command("play")
@table_options
@click.option("--career", metavar="NAME", help="Go on with a career: see `expedition career`.")
@front_end_options
@saves_option
def command(saves: Path, plain: bool, jsonl: bool, protocol: int | None, **options: Any) -> None:
    """Start a new expedition, or go on with a career."""
    if options["save"] is not None and options["no_save"]:
        raise click.UsageError("Give --save or --no-save, but not both.")
    front_end = chosen_front_end(plain=plain, jsonl=jsonl, protocol=protocol)
    if options["career"] is not None:
        from expedition.cli.career_play import play_by_options

        play_by_options(options, saves, front_end)
        return
    keeping = Keeping(saves, options["save"], write=not options["no_save"])
    start(plan_from(options, saves), keeping, front_end)


def start(plan: Plan, keeping: Keeping, front_end: FrontEnd) -> None:
    check_keeping(keeping)
    if front_end is FrontEnd.SCREEN:
        run_on_screen(keeping.folder, plan=plan, keeping=keeping)
        front_end = FrontEnd.PLAIN
    if front_end is FrontEnd.PLAIN:
        console.prepare()
        plan = _with_members(plan)
    run_in_lines(open_new(plan, keeping), front_end, keeping.folder)


def _with_members(plan: Plan) -> Plan:
    with until_leaving():
        return choose_members(plan)
    # The player left before there was anything to save.
    raise click.exceptions.Exit
