"""`expedition play`: a new expedition, or the next of a career."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from expedition.cli.front_ends import FrontEnd, chosen_front_end, front_end_options, run
from expedition.cli.options import saves_option
from expedition.cli.party import host_a_party, party_options, wants_a_party
from expedition.cli.table import plan_from, table_options
from expedition.engine.rules.members import TABLE_SIZES
from expedition.engine.terms import Rules
from expedition.flows import campaigns
from expedition.flows.dialogue import Flow
from expedition.host.opening import Keeping, check_keeping, open_new
from expedition.host.seating import Plan

_SETTLED_BY_A_CAREER = ("name", "pronouns", "member", "stats", "save", "no_save")


@click.command("play")
@table_options
@click.option("--career", metavar="NAME", help="Go on with a career: see `expedition career`.")
@party_options
@front_end_options
@saves_option
def command(saves: Path, plain: bool, jsonl: bool, protocol: int | None, **options: Any) -> None:
    """Start a new expedition, or go on with a career."""
    if options["save"] is not None and options["no_save"]:
        raise click.UsageError("Give --save or --no-save, but not both.")
    front_end = chosen_front_end(plain=plain, jsonl=jsonl, protocol=protocol)
    keeping = Keeping(saves, options["save"], write=not options["no_save"])
    if wants_a_party():
        check_keeping(keeping)
        host_a_party(_with_room_for_guests(plan_from(options, saves)), keeping, front_end)
        return
    if options["career"] is None:
        start(plan_from(options, saves), keeping, front_end)
        return
    if given := [key for key in _SETTLED_BY_A_CAREER if options[key] not in (None, False)]:
        flag = f"--{given[0].replace('_', '-')}"
        raise click.UsageError(f"A career has its own member and its own files: leave out {flag}.")
    if options["term"] is not None:
        raise click.UsageError("In a career the patrons set the terms: leave out --term.")
    if options["humans"] != 1 or options["rules"] is Rules.DRAFT:
        raise click.UsageError("A career is for one person, under the house rules.")
    plan, only_there = plan_from(options, saves), options["scenario"] is not None
    play_career(saves, options["career"], front_end, plan, only_there=only_there)


def _with_room_for_guests(plan: Plan) -> Plan:
    room = (plan.members or TABLE_SIZES[-1]) - len(plan.rivals)
    return replace(plan, humans=plan.humans if plan.humans > 1 else max(1, room))


def start(plan: Plan, keeping: Keeping, front_end: FrontEnd) -> None:
    check_keeping(keeping)
    if front_end is FrontEnd.JSONL:
        # A program gives its member by flags, and is asked nothing before the game.
        flow: Flow[object] = campaigns.play(keeping.folder, open_new(plan, keeping), stay=False)
    else:
        flow = campaigns.start(plan, keeping, stay=front_end is FrontEnd.SCREEN)
    run(flow, front_end, keeping.folder)


def play_career(
    saves: Path,
    name: str,
    front_end: FrontEnd,
    plan: Plan | None = None,
    *,
    only_there: bool = False,
) -> None:
    """One expedition in lines, or as many as the player likes on the screen."""
    from expedition.career.club import Club
    from expedition.flows import careers

    with closing(Club.open(saves, name)) as club:
        if club.is_over:
            raise click.ClickException(
                f"The career {club.id} is over. Its book: expedition export --career {club.id}"
            )
        if plan is not None:
            club.prefer(plan, only_there=only_there)
        stay = front_end is FrontEnd.SCREEN
        flow = careers.attend(club, stay=stay)
        run(
            careers.until_trouble(flow) if stay else flow,
            front_end,
            saves,
            plan.seed if plan else None,
        )
