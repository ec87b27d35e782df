"""A campaign from end to end: starting it, playing it, and what is done with past ones."""

from pathlib import Path

from expedition.content.text import clean
from expedition.flows import load
from expedition.flows.dialogue import AtTable, Flow, Notice, Parting, choose, option, write
from expedition.flows.member import seat_people
from expedition.host.asking import Choice
from expedition.host.loading import sound_backup
from expedition.host.opening import Keeping, open_new, open_saved
from expedition.host.seating import Plan, checked_name
from expedition.host.table import Table
from expedition.storage import saves
from expedition.storage.saves import DamagedSave, Listing, SaveError


def start(plan: Plan, keeping: Keeping, *, stay: bool = True) -> Flow[bool]:
    """False if the player backed out before it began."""
    if (seated := (yield from seat_people(plan, assumed=not stay))) is None:
        return False
    try:
        table = open_new(seated, keeping)
    except SaveError as error:
        yield Notice("The campaign can't be started", str(error), trouble=True)
        return False
    yield from play(keeping.folder, table, stay=stay)
    return True


def play(folder: Path, table: Table, *, stay: bool = True) -> Flow[None]:
    """If the player is to `stay`, an ending leads to the offer of a career."""
    rereading = table.is_over
    ended = yield AtTable(table)
    if not (ended and stay and not rereading and (path := table.first_chapter)):
        return
    choices = [
        option("pass", "Not now"),
        option("career", "Make this the first chapter of a career", key="c"),
    ]
    note = "In a career your member goes out again, and the club remembers tonight."
    if (yield from choose("offer", "A seat on the Committee?", choices, note=note)) == "career":
        yield Parting("")
        yield from load("careers:begin_from")(folder, path)


def resume(folder: Path, path: Path) -> Flow[None]:
    if career := saves.career_of(path):
        yield from load("careers:resume")(folder, career)
        return
    try:
        table = open_saved(folder, path)
    except SaveError as error:
        backup = sound_backup(path) if isinstance(error, DamagedSave) else None
        choices = [option("backup", "Play on from its backup, as a new campaign")] * bool(backup)
        choices.append(option("pass", "Leave it"))
        asked, why = "That campaign can't be opened", clean(str(error))
        if (yield from choose("damaged", asked, choices, note=why)) == "backup" and backup:
            yield from resume(folder, backup)
        return
    yield from play(folder, table)


def browse(folder: Path) -> Flow[None]:
    while found := {str(listing.path): listing for listing in saves.listings(folder)}:
        choices = [_choice(listing, folder) for listing in found.values()]
        if (id := (yield from choose("campaigns", "Past expeditions", choices))) is None:
            return
        try:
            yield from _manage(folder, found[id])
        except SaveError as error:
            yield Notice("That can't be done", clean(str(error)), trouble=True)
    yield Notice("Past expeditions", "There are none. Campaigns are saved here as you play.")


def _choice(listing: Listing, folder: Path) -> Choice:
    id, description = str(listing.path), clean(listing.description)
    if listing.summary is None:
        return option(id, clean(listing.id), "can't be opened", clean(listing.problem))
    if saves.is_example(listing.path, folder):
        return option(id, f"Example: {description}", about="Opening it makes a copy.")
    return option(id, description, about=f"Saved as {clean(listing.id)}")


def _manage(folder: Path, listing: Listing) -> Flow[None]:
    name, path = clean(listing.id), listing.path
    finished = listing.summary is not None and listing.summary.finished
    choices = [option("resume", "Read the ending and the paper" if finished else "Resume")]
    if not saves.is_example(path, folder) and not saves.career_of(path):
        choices += [option("rename", "Rename", key="r"), option("delete", "Delete", key="d")]
        choices += [option("career", "Make it the first chapter of a career", key="c")] * finished
    match (yield from choose("campaign", name, choices, note=clean(listing.description))):
        case "resume":
            yield from resume(folder, path)
        case "rename":
            if new := (yield from write("rename", "Its new name", checked_name, begun=name)):
                saves.rename(path, new)
        case "career":
            yield from load("careers:begin_from")(folder, path)
        case "delete":
            sure = [option("", "Keep it"), option("delete", "Delete it for good", key="y")]
            note = "Its backup goes with it."
            if (yield from choose("delete", f"Delete {name}?", sure, note=note)):
                saves.delete(path)
