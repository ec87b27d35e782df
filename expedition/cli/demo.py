"""`expedition demo`: one ten-minute game, or a kiosk that offers them all day."""

import os
import sys
from pathlib import Path

import click

from expedition.cli.front_ends import FrontEnd, chosen_front_end, front_end_options
from expedition.cli.options import rules_option, saves_option
from expedition.cli.play import start
from expedition.cli.table import scenario_named
from expedition.engine.terms import Rules
from expedition.host.demo import demo_plan, shipped_scenario
from expedition.host.opening import Keeping
from expedition.tui.kiosk.booth import Booth

SHORTEST_PASSPHRASE = 8
_SECONDS = click.IntRange(1, 86_400)


@click.command("demo")
@click.option("--scenario", metavar="ID_OR_PATH", help="Otherwise one is drawn by lot.")
@click.option(
    "--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="Repeat a demo."
)
@click.option("--kiosk", is_flag=True, help="Offer demos all day, to visitors who can't quit.")
@click.option(
    "--passphrase",
    envvar="EXPEDITION_PASSPHRASE",
    show_envvar=True,
    default="",
    help="Typed at any screen, this closes the kiosk.",
)
@click.option(
    "--ask-after",
    type=_SECONDS,
    default=Booth.ask_after,
    show_default=True,
    metavar="SECONDS",
    help="How long a kiosk waits for a key before asking if anyone is there.",
)
@click.option(
    "--clear-after",
    type=_SECONDS,
    default=Booth.clear_after,
    show_default=True,
    metavar="SECONDS",
    help="How long it then waits before clearing the game.",
)
@rules_option
@front_end_options
@saves_option
def command(
    scenario: str | None,
    seed: int | None,
    kiosk: bool,
    passphrase: str,
    ask_after: int,
    clear_after: int,
    rules: Rules,
    plain: bool,
    jsonl: bool,
    protocol: int | None,
    saves: Path,
) -> None:
    """Play a ten-minute expedition that teaches itself. No campaign is saved."""
    front_end = chosen_front_end(plain=plain, jsonl=jsonl, protocol=protocol)
    chosen = scenario_named(scenario, saves) if scenario else None
    if not kiosk:
        plan = demo_plan(chosen or shipped_scenario(by_lot=seed is None), seed, rules)
        start(plan, Keeping(saves, write=False), front_end)
        return
    if front_end is not FrontEnd.SCREEN:
        raise click.UsageError("A kiosk needs a terminal, and has no --plain or --jsonl.")
    booth = Booth(
        scenario=chosen,
        seed=seed,
        rules=rules,
        passphrase=_checked(passphrase),
        ask_after=ask_after,
        clear_after=clear_after,
    )
    _run_kiosk(saves, booth)


def _checked(passphrase: str) -> str:
    if passphrase and (len(passphrase) < SHORTEST_PASSPHRASE or not passphrase.isprintable()):
        raise click.UsageError(
            f"A passphrase needs at least {SHORTEST_PASSPHRASE} characters, all of them printable."
        )
    return passphrase


def _run_kiosk(saves: Path, booth: Booth) -> None:
    from expedition.tui.kiosk.app import KioskApp

    # With this set, the terminal itself would act on Ctrl+C, Ctrl+Z and Ctrl+\.
    os.environ.pop("TEXTUAL_ALLOW_SIGNALS", None)
    app = KioskApp(saves, booth)
    app.run()
    if app.farewell:
        click.echo(app.farewell, err=True)
    sys.exit(app.return_code or 0)
