"""`expedition watch`: a table of rivals only."""

from pathlib import Path
from typing import Any

import click

from expedition.cli.front_ends import chosen_front_end, front_end_options
from expedition.cli.options import saves_option
from expedition.cli.play import start
from expedition.cli.table import plan_from, table_options
from expedition.host.opening import Keeping


@click.command("watch")
@table_options
@front_end_options
@saves_option
def command(saves: Path, plain: bool, jsonl: bool, protocol: int | None, **options: Any) -> None:
    """Watch a table of rivals play by themselves. Nothing is saved."""
    front_end = chosen_front_end(plain=plain, jsonl=jsonl, protocol=protocol)
    plan = plan_from(options | {"humans": 0}, saves)
    start(plan, Keeping(saves, write=False), front_end)
