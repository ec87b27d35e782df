"""Playing a career: one expedition in lines, or as many as the player likes on the screen."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from expedition.career.club import Club
from expedition.cli.front_ends import FrontEnd, run_in_lines, run_on_screen
from expedition.cli.table import plan_from
from expedition.engine.terms import Rules
from expedition.host.host import Host
from expedition.lines import career, console, jsonl
from expedition.lines.leaving import until_leaving

_SETTLED = ("name", "pronouns", "member", "stats", "save", "no_save")


def play_by_options(options: dict[str, Any], saves: Path, front_end: FrontEnd) -> None:
    if given := [key for key in _SETTLED if options[key] not in (None, False)]:
        flag = f"--{given[0].replace('_', '-')}"
        raise click.UsageError(f"A career has its own member and its own files: leave out {flag}.")
    if options["humans"] != 1 or options["rules"] is Rules.DRAFT:
        raise click.UsageError("A career is for one person, under the house rules.")
    plan = plan_from(options, saves)
    club = Club.open(saves, options["career"])
    club.prefer(plan, only_there=options["scenario"] is not None)
    play_career(club, front_end)


def play_career(club: Club, front_end: FrontEnd) -> None:
    with closing(club):
        if club.is_over:
            raise click.ClickException(
                f"The career {club.id} is over. Its book: expedition export --career {club.id}"
            )
        if front_end is FrontEnd.SCREEN:
            run_on_screen(club.folder, career=club)
        else:
            in_lines(club, front_end)


def in_lines(club: Club, front_end: FrontEnd, host: Host | None = None) -> None:
    """`host` is the expedition in hand, if it is open already."""
    plainly = front_end is FrontEnd.PLAIN
    console.prepare(for_a_person=plainly)
    attend = partial(career.plain, club)
    if not plainly:
        attend = partial(career.in_json, club)
        with until_leaving():
            jsonl.hello(club.seed)
    with until_leaving(), suppress(EOFError):
        attend(to_set_out=True)
    if host is not None or club.is_away:
        counted = len(club.career.expeditions)
        run_in_lines(host or club.expedition(), front_end, club.folder, greeted=True)
        club.come_home()
        if len(club.career.expeditions) == counted:
            return
        with until_leaving(), suppress(EOFError):
            attend(to_set_out=False)
    if plainly and not club.is_over:
        console.warn(f"Saved. To go on: {club.command}")
