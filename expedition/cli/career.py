"""`expedition career`: starting careers and looking at them. `play --career` plays one."""

import json
from pathlib import Path
from typing import Any

import click

from expedition.career import reports
from expedition.career import store as careers
from expedition.career.club import Club, up_to_date
from expedition.career.gallery import gallery
from expedition.career.model import Career
from expedition.career.store import Store, find, stores
from expedition.cli.options import saves_option
from expedition.cli.table import member_options, own_sheet, scenario_named
from expedition.content.commissions import terms_for
from expedition.content.loading import lounge
from expedition.content.text import clean
from expedition.flows.careers import deleted
from expedition.flows.lookups import as_sentences
from expedition.host.asking import Refused
from expedition.host.demo import shipped_scenario
from expedition.host.seating import checked_name
from expedition.storage import saves as campaigns
from expedition.storage.envelope import SaveError

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group("career")
@saves_option
def command(saves: Path) -> None:
    """Start a career, or look at those you have."""


@command.command()
@click.argument("title", metavar="NAME")
@member_options
@click.option("--from", "first", metavar="SAVE", help="A finished campaign, as chapter one.")
@saves_option
def new(title: str, first: str | None, saves: Path, **options: Any) -> None:
    """Start a career, afresh or from a finished campaign."""
    if first is not None and any(value is not None for value in options.values()):
        raise click.UsageError("With --from, the member is the campaign's own.")
    try:
        if first is None:
            member = (*own_sheet(shipped_scenario(), options), lounge().members[0])[0]
            club = Club.found(saves, title, member)
        else:
            club = Club.found_on(saves, title, campaigns.find(saves, first))
    except Refused as refusal:
        raise click.UsageError(str(refusal)) from refusal
    club.close()
    click.echo(f"{club.career.member.name} has a seat on the Committee. To play: {club.command}")


@command.command("list")
@json_option
@saves_option
def list_(as_json: bool, saves: Path) -> None:
    """List the careers, the latest first."""
    objects, lines = [], []
    for store in stores(saves):
        try:
            career = read(saves, store)
        except SaveError as error:
            objects.append({"id": store.id, "path": str(store.folder), "problem": str(error)})
            lines.append(str(error))
        else:
            objects.append(_as_object(store, career))
            lines.append(f"{store.id}: {reports.description(career)}")
    none = clean(f"There are no careers in {saves}. Start one with: expedition career new NAME")
    click.echo(json.dumps(objects, indent=2) if as_json else "\n".join(lines) or none)


@command.command()
@click.argument("name")
@json_option
@saves_option
def show(name: str, as_json: bool, saves: Path) -> None:
    """Show a career's member, expeditions and canvass."""
    store = find(saves, name)
    career = read(saves, store)
    if as_json:
        click.echo(json.dumps(_as_object(store, career), indent=2))
    else:
        click.echo("\n".join(as_sentences(reports.sections(career))))


@command.command()
@click.argument("name")
@click.argument("new_name")
@saves_option
def rename(name: str, new_name: str, saves: Path) -> None:
    """Give a career another name."""
    try:
        renamed = careers.rename(saves, find(saves, name), checked_name(new_name))
    except Refused as refusal:
        raise click.UsageError(str(refusal)) from refusal
    click.echo(f"The career is now {renamed.id}.")


@command.command()
@click.argument("name")
@saves_option
def delete(name: str, saves: Path) -> None:
    """Delete a career, by moving its folder aside."""
    kept = find(saves, name)
    click.echo(f"The career {kept.id} is deleted. {deleted(careers.delete(saves, kept))}")


@command.command()
@click.option("--scenario", metavar="ID_OR_PATH", help="With any of this scenario's own.")
@saves_option
def terms(scenario: str | None, saves: Path) -> None:
    """List the patrons' terms, for `play --term` and `simulate --term`."""
    for id, term in terms_for(scenario_named(scenario, saves)).items():
        click.echo(f"{id}: {term.says} For {term.patron}; worth {term.worth}.")


@command.command("gallery")
@saves_option
def show_gallery(saves: Path) -> None:
    """Show past members, and the threads, endings and tells found so far."""
    click.echo("\n".join(as_sentences(gallery(saves))))


def read(folder: Path, store: Store) -> Career:
    career = up_to_date(folder, store)
    if store.damage:
        click.echo(store.damage, err=True)
    return career


def _as_object(store: Store, career: Career) -> dict[str, Any]:
    return {"id": store.id, "path": str(store.folder), **reports.as_json(career)}
