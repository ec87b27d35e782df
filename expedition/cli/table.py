"""The options that describe a new expedition, shared by `play` and `watch`."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

import click
from msgspec import structs

from expedition.cli.options import rules_option, term_option
from expedition.content.catalog import find_scenario, scenario_paths
from expedition.content.commissions import named_terms
from expedition.content.guests import with_guests
from expedition.content.model import Scenario
from expedition.content.sheets import Sheet
from expedition.content.terms import Pronouns
from expedition.engine.terms import Length
from expedition.host import seating
from expedition.host.asking import Refused
from expedition.host.clock import Clock
from expedition.host.seating import Plan
from expedition.rivals.skill import Skill
from expedition.storage.folder import scenario_folders

F = TypeVar("F", bound=Callable[..., Any])


def _one_of(kind: type[StrEnum]) -> click.Choice[StrEnum]:
    return click.Choice(kind, case_sensitive=False)


def _checked_save(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    try:
        return None if name is None else seating.checked_name(name)
    except Refused as refusal:
        raise click.BadParameter(str(refusal)) from refusal


_MEMBER = (
    click.option("--name", metavar="TEXT", help="Your member's name."),
    click.option("--pronouns", type=_one_of(Pronouns), help="Your member's pronouns."),
    click.option("--member", metavar="ID", help="A ready-made member to play."),
    click.option("--stats", metavar="D/G/I/C", help="Your own twelve dice, like 5/3/2/2."),
)
_OPTIONS = (
    click.option("--scenario", metavar="ID_OR_PATH", help="See `expedition scenarios`."),
    click.option(
        "--seed",
        type=click.IntRange(-(2**63), 2**63 - 1),
        metavar="N",
        help="Play a repeatable game.",
    ),
    click.option(
        "--length", type=_one_of(Length), default=Length.STANDARD, help="Standard unless given."
    ),
    rules_option,
    term_option,
    click.option("--members", type=click.IntRange(3, 5), help="Seats: 4, or 3 in a short game."),
    click.option("--humans", type=click.IntRange(0, 5), default=1, help="People at this keyboard."),
    *_MEMBER,
    click.option("--rivals", metavar="ID,ID", help="Who sits with you; the rest are drawn by lot."),
    click.option(
        "--skill", type=_one_of(Skill), default=Skill.SEASONED, help="Seasoned unless given."
    ),
    click.option("--clock", type=_one_of(Clock), help="How real time counts, on the screen."),
    click.option("--save", metavar="NAME", callback=_checked_save, help="The campaign's name."),
    click.option("--no-save", is_flag=True, help="Write nothing."),
)


def member_options(command: F) -> F:
    for option in reversed(_MEMBER):
        command = option(command)
    return command


def table_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def scenario_named(name: str | None, saves: Path) -> Scenario:
    folders = scenario_folders(saves)
    return find_scenario(name or next(iter(scenario_paths(folders))), folders)


def plan_from(options: dict[str, Any], saves: Path) -> Plan:
    scenario = scenario_named(options["scenario"], saves)
    rivals = (options["rivals"] or "").lower().replace(",", " ").split()
    scenario = with_guests(scenario, rivals, scenario_folders(saves))
    try:
        plan = Plan(
            scenario=scenario,
            sheets=own_sheet(scenario, options),
            rivals=tuple(rivals),
            rules=options["rules"],
            terms=named_terms(scenario, options["term"]),
            **{
                key: options[key]
                for key in ("seed", "length", "members", "humans", "skill", "clock")
            },
        )
        seating.check_plan(plan)
    except ValueError as refusal:
        raise click.UsageError(str(refusal)) from refusal
    return plan


def own_sheet(scenario: Scenario, options: dict[str, Any]) -> tuple[Sheet, ...]:
    if all(options[key] is None for key in ("name", "pronouns", "member", "stats")):
        return ()
    ready = seating.ready_made(scenario)
    id = (options["member"] or next(iter(ready))).lower()
    if id not in ready:
        raise Refused(f"There is no ready-made member {id!r}. They are {', '.join(ready)}.")
    sheet = ready[id] if options["name"] is None else seating.renamed(ready[id], options["name"])
    stats = sheet.stats if options["stats"] is None else seating.checked_stats(options["stats"])
    return (structs.replace(sheet, stats=stats, pronouns=options["pronouns"] or sheet.pronouns),)
