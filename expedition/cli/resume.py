"""`expedition resume`: a saved campaign."""

from pathlib import Path

import click

from expedition.cli.front_ends import (
    FrontEnd,
    chosen_front_end,
    front_end_options,
    run,
)
from expedition.cli.options import saves_option
from expedition.cli.party import host_a_party, party_options, wants_a_party
from expedition.cli.play import play_career
from expedition.flows import campaigns
from expedition.host.autosave import resume_command
from expedition.host.loading import sound_backup
from expedition.host.opening import Keeping, open_saved
from expedition.storage.saves import DamagedSave, career_of, find


@click.command("resume")
@click.argument("save", required=False)
@party_options
@front_end_options
@saves_option
def command(
    save: str | None, saves: Path, plain: bool, jsonl: bool, protocol: int | None, **_: object
) -> None:
    """Take up the latest campaign, or one by name or path."""
    front_end = chosen_front_end(plain=plain, jsonl=jsonl, protocol=protocol)
    party, path = wants_a_party(), find(saves, save)
    if career := career_of(path):
        if party:
            raise click.UsageError("That is a career's expedition, and a career is for one person.")
        play_career(saves, str(career), front_end)
        return
    try:
        table = open_saved(saves, path)
    except DamagedSave as damage:
        offer = ""
        if backup := sound_backup(damage.path):
            offer = "\nIts backup is sound. To play on from that, in a new file:\n"
            offer += f"  {resume_command(saves, backup)}"
        raise click.ClickException(f"{damage} It has been left as it is.{offer}") from damage
    if party:
        host_a_party(table, Keeping(saves), front_end)
    else:
        run(campaigns.play(saves, table, stay=front_end is FrontEnd.SCREEN), front_end, saves)
