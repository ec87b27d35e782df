"""Opening a campaign's file, and keeping it written."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Self

from expedition.content.text import clean
from expedition.engine.phases import Phase
from expedition.engine.rules.ceremonies import winners
from expedition.engine.state import State
from expedition.host.campaign import Campaign
from expedition.host.loading import load
from expedition.host.met import content_met as content_met
from expedition.host.met import discoveries
from expedition.host.replay import replay_command
from expedition.narration.grammar import listed
from expedition.storage import saves
from expedition.storage.files import ChangedElsewhere, KnownFile, explain
from expedition.storage.folder import saves_folder
from expedition.storage.names import command_line
from expedition.storage.saves import Lock, Summary
from expedition.storage.seen import record_seen

_PLACES = ("first", "second", "third", "fourth", "fifth")


class Autosave:
    """Make one before the campaign is read, so that it knows what it may write over."""

    def __init__(self, folder: Path, lock: Lock) -> None:
        self.folder, self._lock, self._file = folder, lock, KnownFile(lock.path)
        self.failure = ""  # why the last write failed, if it did
        self.warnings: list[str] = []  # each to be shown once, and then removed
        self.command = ""  # how to come back, if it is a career's
        self._has_written = False
        self._unsaved: bytes | None = None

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
        autosave = cls(folder, Lock(path))
        try:
            return load(path), autosave
        except saves.SaveError:
            autosave._lock.release()
            raise

    def write(self, campaign: Campaign) -> None:
        self._unsaved = saves.encode(summarise(campaign), campaign)
        self.retry()

    def retry(self) -> None:
        """Write whatever the last `write` could not. `failure` is then empty if all is saved."""
        while self._unsaved is not None:
            try:
                self._write(self._unsaved)
                self.failure, self._unsaved, self._has_written = "", None, True
            except (ChangedElsewhere, saves.SaveError):
                self._move()
            except OSError as error:
                where = clean(str(self.path.parent))
                self.failure = f"The campaign could not be saved in {where}: {explain(error)}."
                return

    def _write(self, data: bytes) -> None:
        if not self._lock.held:
            # The folder was out of reach, or takes files but not locks.
            with suppress(OSError):
                self._lock.acquire()
        if not self._has_written:
            self._file.check()
            saves.keep_older_format(self.path)
        saves.write(self._file, data)

    def _move(self) -> None:
        """Leave the file to whoever has written it, and go on in a new one."""
        theirs, in_a_career = self.path, bool(self.command)
        self._lock.release()
        name = f"{theirs.parent.name} {theirs.stem}" if in_a_career else theirs.stem
        self._lock = saves.reserve(self.folder, name)
        self._file, self.command = KnownFile(self.path), ""
        apart = ", apart from the career" if in_a_career else ""
        self.warnings.append(
            f"{clean(theirs.name)} was written by another program, and is left as it is. "
            f"This game is now saved as {self.path.stem}{apart}."
        )

    def close(self, campaign: Campaign) -> None:
        """Tries once more to save, so read `failure` and `warnings` afterwards."""
        self.retry()
        met = content_met(campaign.state)
        self.warnings += record_seen(self.folder, met, campaign.memory.used, discoveries(campaign))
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
        seed=state.setup.seed,
        replay=replay_command(campaign),
    )


def standing(state: State) -> str:
    members = state.members
    if state.phase is Phase.ENDED:
        return f"won by {listed([members[seat].short for seat in winners(members)])}"
    ahead = sum(member.acclaim > members[0].acclaim for member in members)
    level = "joint " if any(m.acclaim == members[0].acclaim for m in members[1:]) else ""
    return f"{level}{_PLACES[ahead]} on {members[0].acclaim}"
