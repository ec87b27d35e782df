"""Reading a zip as data. It is read in memory, so nothing in it chooses where a byte is written."""

import re
import stat
import zlib
from pathlib import Path, PurePath, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from expedition.content import limits
from expedition.content.problems import quoted
from expedition.content.reading.decoding import refusal

_ENCRYPTED = 0x1
_LEADS_OUT = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
# All that `zipfile` raises for a damaged archive.
DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def is_toml(path: PurePath) -> bool:
    return path.suffix.lower() == ".toml"


def is_hidden(name: str) -> bool:
    """Word marks an open file with a `~$` one beside it, and other editors use a dot."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def unzipped(path: Path) -> dict[PurePosixPath, bytes]:
    """The archive's files in order of name, less any that is hidden, or unreadable and no TOML.

    Raises ContentError, or OSError.
    """
    if path.stat().st_size > limits.SCENARIO_BYTES:
        raise refusal(path, limits.over(limits.SCENARIO_BYTES, "a scenario"))
    if not path.is_file():
        raise refusal(path, "is not an ordinary file")
    try:
        with ZipFile(path) as archive:
            members = _members(path, archive.infolist())
            return {name: _contents(archive, members[name]) for name in sorted(members)}
    except DAMAGE as error:
        raise refusal(path, "is not a zip, or is damaged or cut off: ask for it again") from error


def _members(path: Path, entries: list[ZipInfo]) -> dict[PurePosixPath, ZipInfo]:
    if len(entries) > limits.FILES:
        raise refusal(path, f"is over the limit of {limits.FILES:,} files")
    if sum(entry.file_size for entry in entries) > limits.SCENARIO_BYTES:
        raise refusal(path, f"unpacked, {limits.over(limits.SCENARIO_BYTES, 'a scenario')}")
    members: dict[PurePosixPath, ZipInfo] = {}
    taken: set[PurePosixPath] = set()
    for entry in entries:
        written = entry.filename.replace("\\", "/")  # as some Windows tools write it
        if why := _danger(written, entry):
            raise refusal(path, f"holds {quoted(entry.filename)}, which {why}")
        name = PurePosixPath(written)
        if written.endswith("/") or any(map(is_hidden, name.parts)):
            continue
        folded = PurePosixPath(written.casefold())  # many disks would keep only one of the two
        if not (why := _obstacle(entry, taken=folded in taken)):
            taken.add(folded)
            members[name] = entry
        elif is_toml(name):
            raise refusal(path, f"holds {quoted(entry.filename)}, which {why}")
    return members


def _danger(name: str, entry: ZipInfo) -> str | None:
    if _LEADS_OUT.search(name):
        return "is no name for a file inside the scenario's own folder"
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        return "is a link or a device: a scenario has only files and folders"
    return None


def _obstacle(entry: ZipInfo, *, taken: bool) -> str | None:
    if taken:
        return "is the second of two files named so: keep one of them"
    if entry.flag_bits & _ENCRYPTED:
        return "needs a password: zip it again without one"
    # `zipfile` can't be made to stop part of the way through the other methods.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in an unusual way: zip it again with `expedition pack`"
    return None


def _contents(archive: ZipFile, entry: ZipInfo) -> bytes:
    """No more than the size that it declared. If that was a lie, its checksum fails."""
    with archive.open(entry) as opened:
        return opened.read(entry.file_size)
