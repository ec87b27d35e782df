"""Past expeditions: resuming, reading, renaming and deleting them."""

from pathlib import Path

from expedition.content.text import clean
from expedition.host.loading import sound_backup
from expedition.host.opening import open_saved
from expedition.host.seating import checked_name
from expedition.storage import saves
from expedition.storage.saves import DamagedSave, Listing, SaveError
from expedition.tui.app import ExpeditionApp
from expedition.tui.flows import game, load_flow
from expedition.tui.screens.ask import Choose, Write
from expedition.tui.widgets.menu import Option


async def resume(app: ExpeditionApp, path: Path) -> None:
    if career := saves.career_of(path):
        await load_flow("careers:resume")(app, career)
        return
    try:
        host = open_saved(app.saves, path)
    except SaveError as error:
        backup = sound_backup(path) if isinstance(error, DamagedSave) else None
        options = [Option("Play on from its backup, as a new campaign")] * bool(backup) + [
            Option("Leave it")
        ]
        index = await app.show(
            Choose("That campaign can't be opened", options, note=clean(str(error)))
        )
        if backup and index == 0:
            await resume(app, backup)
        return
    await game.sit(app, host)


def _option(listing: Listing, folder: Path) -> Option:
    summary = listing.summary
    if summary is None:
        return Option(clean(listing.id), "can't be opened", clean(listing.problem))
    if saves.is_example(listing.path, folder):
        return Option(f"Example: {clean(listing.description)}", about="Opening it makes a copy.")
    return Option(clean(listing.description), about=f"Saved as {clean(listing.id)}")


async def browse(app: ExpeditionApp) -> None:
    while found := saves.listings(app.saves):
        index = await app.show(
            Choose("Past expeditions", [_option(listing, app.saves) for listing in found])
        )
        if index is None:
            return
        try:
            await _manage(app, found[index])
        except SaveError as error:
            await app.tell("That can't be done", clean(str(error)))
    await app.tell("Past expeditions", "There are none. Campaigns are saved here as you play.")


async def _manage(app: ExpeditionApp, listing: Listing) -> None:
    name, path = clean(listing.id), listing.path
    finished = listing.summary is not None and listing.summary.finished
    options = [Option("Read the ending and the paper" if finished else "Resume")]
    if not saves.is_example(path, app.saves) and not saves.career_of(path):
        options += [Option("Rename", key="r"), Option("Delete", key="d")]
        options += [Option("Make it the first chapter of a career", key="c")] * finished
    index = await app.show(Choose(name, options, note=clean(listing.description)))
    if index == 0:
        await resume(app, path)
    elif index == 1 and (new := await app.show(Write("Its new name", checked_name, name))):
        saves.rename(path, new)
    elif index == 3:
        await load_flow("careers:begin_from")(app, path)
    elif index == 2:
        sure = [Option("Keep it"), Option("Delete it for good", key="y")]
        if await app.show(Choose(f"Delete {name}?", sure, note="Its backup goes with it.")):
            saves.delete(path)
