"""Laying a table, for a new campaign or a saved one."""

from pathlib import Path
from typing import NamedTuple

from expedition.host.autosave import Autosave
from expedition.host.seating import Plan, checked_name, new_campaign
from expedition.host.table import Table
from expedition.storage import saves
from expedition.storage.seen import load_seen
from expedition.storage.settings import load_settings


class Keeping(NamedTuple):
    """Where and whether a new campaign is saved."""

    folder: Path
    name: str | None = None
    write: bool = True


def check_keeping(keeping: Keeping) -> None:
    """Refuse a name that is taken before the player has spent any time on a member."""
    if keeping.write and keeping.name is not None:
        saves.reserve(keeping.folder, checked_name(keeping.name), exactly=True).release()


def open_new(plan: Plan, keeping: Keeping) -> Table:
    lessons = load_settings(keeping.folder)[0].lessons
    campaign = new_campaign(plan, load_seen(keeping.folder), lessons)
    kept = keeping.write and plan.humans > 0
    return Table(
        campaign, Autosave.create(keeping.folder, campaign, keeping.name) if kept else None
    )


def open_saved(folder: Path, path: Path) -> Table:
    return Table(*Autosave.open(folder, path))
