"""Opening a campaign's file, and keeping it written."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import msgspec

from expedition.content.text import clean
from expedition.engine.phases import Phase
from expedition.engine.rules.ceremonies import winners
from expedition.engine.state import State
from expedition.host.campaign import Campaign
from expedition.host.loading import load
from expedition.host.met import content_met as content_met
from expedition.host.met import discoveries
from expedition.host.ordering import order_of
from expedition.narration.grammar import listed
from expedition.storage import saves
from expedition.storage.files import explain
from expedition.storage.folder import saves_folder
from expedition.storage.names import command_line
from expedition.storage.saves import Lock, Summary
from expedition.storage.seen import record_seen
from expedition.storage.writer import Writer, stamp

_PLACES = ("first", "second", "third", "fourth", "fifth")


class Autosave:
    def __init__(self, folder: Path, lock: Lock) -> None:
        self.folder, self._lock = folder, lock
        self.failure = ""  # why the last write failed, if it did
        self.command = ""  # how to come back, if not by `resume`
        self._stamp = stamp(lock.path)
        self._writer: Writer | None = None
        self._fixed: dict[str, object] = {}
        self._unsaved: tuple[Summary, dict[str, Any]] | None = None

    @property
    def path(self) -> Path:
        return self._lock.path

    @property
    def trouble(self) -> str:
        onward = "Play goes on, and saving is tried again after each decision."
        return self.failure and f"{self.failure} {onward}"

    @classmethod
    def create(cls, folder: Path, campaign: Campaign, name: str | None = None) -> Self:
        usual = f"{campaign.state.members[0].short} {campaign.scenario.id}"
        return cls(folder, saves.reserve(folder, name or usual, exactly=name is not None))

    @classmethod
    def open(cls, folder: Path, path: Path) -> tuple[Campaign, Self]:
        """An example or a backup is opened as a copy, and stays as it is."""
        if saves.is_example(path, folder) or saves.is_spare(path):
            campaign = load(path)
            spare = saves.is_spare(path)
            name = f"{path.stem.removesuffix('.json')} recovered" if spare else path.stem
            copy = cls(folder, saves.reserve(folder, name))
            copy.write(campaign)
            return campaign, copy
        lock = Lock(path)
        try:
            return load(path), cls(folder, lock)
        except saves.SaveError:
            lock.release()
            raise

    def write(self, campaign: Campaign) -> None:
        parts = msgspec.structs.asdict(campaign)
        self._fixed = {"scenario": parts.pop("scenario")}
        parts["order"] = order_of(campaign.state)
        self._unsaved = summarise(campaign), msgspec.to_builtins(parts, str_keys=True)
        self.retry()

    def retry(self) -> None:
        """Write whatever the last `write` could not. `failure` is then empty if all is saved."""
        if self._unsaved is None:
            return
        try:
            if not self._lock.held:
                self._lock_late()
            if self._writer is None or self._writer.path != self.path:
                self._writer = Writer(self.path, self._fixed)
            self._writer.write(*self._unsaved)
            self.failure, self._stamp, self._unsaved = "", stamp(self.path), None
        except OSError as error:
            where = clean(str(self.path.parent))
            self.failure = f"The campaign could not be saved in {where}: {explain(error)}."

    def _lock_late(self) -> None:
        """The folder was out of reach. If the name has been used meanwhile, take another."""
        # Some folders take files but not locks, so only the write itself can fail.
        with suppress(saves.SaveError):
            with suppress(OSError):
                self._lock.acquire()
            if not self._lock.held or stamp(self.path) == self._stamp:
                return
        self._lock.release()
        self._lock = saves.reserve(self.path.parent, self.path.stem)

    def close(self, campaign: Campaign) -> None:
        """Tries once more to save, so read `failure` afterwards."""
        self.retry()
        if self._writer is not None:
            self._writer.fold()
        record_seen(
            self.folder, content_met(campaign.state), campaign.memory.used, discoveries(campaign)
        )
        self._lock.release()


def resume_command(folder: Path, path: Path) -> str:
    """What to type to open this file again."""
    return _command(["resume"], folder, path)


def career_command(folder: Path, path: Path) -> str:
    """What to type to make it the first chapter of a career."""
    return _command(["career", "new", path.stem.lstrip("-")[:50] or "mine", "--from"], folder, path)


def _command(before: list[str], folder: Path, path: Path) -> str:
    by_name = path == folder / f"{path.stem}.json" and not path.name.startswith("-")
    words = ["expedition", *before, path.stem if by_name else str(path.absolute())]
    if folder != saves_folder():
        words += ["--saves", str(folder)]
    return clean(command_line(words))


def summarise(campaign: Campaign) -> Summary:
    state = campaign.state
    return Summary(
        member=listed([member.name for member in state.members if member.person]),
        scenario=campaign.scenario.title,
        session=max(1, state.session),
        standing=standing(state),
        finished=state.phase is Phase.ENDED,
        saved=datetime.now().astimezone().isoformat(timespec="seconds"),
    )


def standing(state: State) -> str:
    members = state.members
    if state.phase is Phase.ENDED:
        return f"won by {listed([members[seat].short for seat in winners(members)])}"
    ahead = sum(member.acclaim > members[0].acclaim for member in members)
    level = "joint " if any(m.acclaim == members[0].acclaim for m in members[1:]) else ""
    return f"{level}{_PLACES[ahead]} on {members[0].acclaim}"
