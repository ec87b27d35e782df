from pathlib import Path

import click

from expedition.cli.front_ends import chosen_front_end, front_end_options
from expedition.cli.options import saves_option
from expedition.cli.play import start
from expedition.cli.table import scenario_named
from expedition.host.demo import demo_plan, shipped_scenario
from expedition.host.opening import Keeping


@click.command("demo")
@click.option("--scenario", metavar="ID_OR_PATH", help="Otherwise one is drawn by lot.")
@click.option(
    "--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="Repeat a demo."
)
@front_end_options
@saves_option
def command(scenario: str | None, seed: int | None, plain: bool, jsonl: bool, saves: Path) -> None:
    """Play a ten-minute expedition that teaches itself. Nothing is saved."""
    front_end = chosen_front_end(plain=plain, jsonl=jsonl)
    chosen = scenario_named(scenario, saves) if scenario else shipped_scenario(by_lot=seed is None)
    start(demo_plan(chosen, seed), Keeping(saves, write=False), front_end)
