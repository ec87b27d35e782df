"""Save files: their envelope, names, locks and migrations."""

import json
import os
from types import SimpleNamespace

import pytest

from expedition.content import limits
from expedition.storage import files, migrations, saves
from expedition.storage.files import KnownFile, backup_of
from expedition.storage.names import command_line
from expedition.storage.saves import DamagedSave, Lock, SaveError, Summary

SUMMARY = Summary(
    member="Ada",
    scenario="Up",
    session=2,
    standing="first on 3",
    finished=False,
    saved="1934-05-06",
)


def written(path, campaign=None):
    saves.write(KnownFile(path), saves.encode(SUMMARY, campaign or {"turn": 1}))
    return path


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_each_write_keeps_the_one_before_and_nothing_else(tmp_path):
    for turn in (1, 2, 3):
        path = written(tmp_path / "trip.json", {"turn": turn})
    assert saves.read(path, dict) == {"turn": 3}
    assert saves.read(backup_of(path), dict) == {"turn": 2}
    assert names(tmp_path) == ["trip.json", "trip.json.bak"]


DAMAGE = {
    "it is empty": lambda data: b" \n",
    "it is cut off": lambda data: data[:-9],
    "not an Expedition save": lambda data: b'{"format": 1, "name": "left-pad"}',
    "is not an Expedition": lambda data: b"\x89PNG\r\n",
    "newer Expedition (format 9)": lambda data: data.replace(b'"format":3', b'"format":9'),
    "it is inconsistent": lambda data: data.replace(b'"session":2', b'"session":"two"'),
    "not readable JSON": lambda data: data.replace(b":", b"="),
    "is not readable": lambda data: b'{"game":' + b"[" * 100_000,
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_damage_is_named_and_the_others_still_list(tmp_path, cause):
    damaged = DAMAGE[cause](written(tmp_path / "sound.json").read_bytes())
    (tmp_path / "broken.json").write_bytes(damaged)
    with pytest.raises(DamagedSave) as refusal:
        saves.read(tmp_path / "broken.json", dict)
    listed = {listing.id: listing.description for listing in saves.listings(tmp_path)}
    assert str(refusal.value).startswith("broken.json can't be opened")
    assert cause in str(refusal.value)
    assert cause in listed["broken"]
    assert listed["sound"] == "Ada in Up; session 2, first on 3; 1934-05-06"


def test_a_huge_file_or_a_folder_is_refused_unread(tmp_path):
    (tmp_path / "folder.json").mkdir()
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(limits.SAVE_BYTES + 1)
    problems = {listing.id: listing.problem for listing in saves.listings(tmp_path)}
    assert problems == {"folder": "it is not a file", "huge": "it is over the limit of 50 MB"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_save_that_an_editor_has_been_through_still_reads(tmp_path, encoding):
    path = written(tmp_path / "trip.json")
    spaced = json.dumps(json.loads(path.read_bytes()), indent=2).replace("\n", "\r\n")
    path.write_text(spaced, encoding=encoding)
    assert saves.read(path, dict) == {"turn": 1}


def test_a_save_too_large_to_open_is_never_written(tmp_path, monkeypatch):
    path = written(tmp_path / "trip.json")
    monkeypatch.setattr(limits, "SAVE_BYTES", 1_000)
    with pytest.raises(OSError, match="too large"):
        written(path, {"words": "x" * 1_000})
    assert saves.read(path, dict) == {"turn": 1}


@pytest.mark.skipif(os.name == "nt", reason="Windows can't sync a folder")
def test_the_folder_is_synced_after_the_rename(tmp_path, monkeypatch):
    path, synced = tmp_path / "trip.json", []
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((os.fstat(fd).st_ino, path.exists())))
    written(path)
    assert synced == [(path.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    written(tmp_path / "old.json")
    written(tmp_path / "odd.json", {"no turn": 0})
    monkeypatch.setattr(saves, "FORMAT", 5)
    steps = {3: lambda old: {"move": old["turn"]}, 4: lambda old: {"moves": [old["move"]]}}
    for version, step in steps.items():
        monkeypatch.setitem(
            migrations.SAVES, version, lambda old, s=step: old | {"campaign": s(old["campaign"])}
        )


@pytest.mark.usefixtures("later_release")
def test_an_older_save_goes_through_each_migration_and_is_kept_as_the_backup(tmp_path):
    path = tmp_path / "old.json"
    before = path.read_bytes()
    assert saves.read(path, dict) == {"moves": [1]}
    written(path, {"moves": [1, 2]})
    assert saves.read(path, dict) == {"moves": [1, 2]}
    assert backup_of(path).read_bytes() == before


@pytest.mark.usefixtures("later_release")
def test_an_older_save_that_a_migration_trips_on_is_refused(tmp_path):
    with pytest.raises(DamagedSave, match="inconsistent"):
        saves.read(tmp_path / "odd.json", dict)


def test_every_older_format_has_its_migration():
    assert sorted(migrations.SAVES) == list(range(1, saves.FORMAT))


@pytest.mark.parametrize(
    ("typed", "stem"),
    [
        ("Aunt Maud's Trip", "aunt-maud-s-trip"),
        ("../up/and.out", "up-and-out"),
        ("探险 🦜", "探险"),
        ("हिन्दी", "हिन्दी"),
        ("हुन्दा", "हुन्दा"),
        ("snake_case ❤️", "snake-case"),
        ("???", "expedition"),
        ("NUL", "nul-campaign"),
        ("探" * 60, "探" * 40),
    ],
)
def test_a_name_becomes_a_slug_in_the_folder(tmp_path, typed, stem):
    assert saves.named(tmp_path, typed) == tmp_path / f"{stem}.json"


def test_a_campaign_is_found_by_name_by_path_or_as_the_latest(tmp_path):
    old, new = written(tmp_path / "old-trip.json"), written(tmp_path / "new.json")
    os.utime(old, (1, 1))
    written(tmp_path / "examples" / "newer.json")
    assert saves.find(tmp_path, None) == new
    for name in ("old-trip", "Old Trip", "old-trip.json", str(old)):
        assert saves.find(tmp_path, name) == old
    for name in ("other", "", "~nobody-at-all/x", "x" * 5_000, "a\x00b"):
        with pytest.raises(SaveError, match="There are: new, old-trip, examples/newer"):
            saves.find(tmp_path, name)


def test_a_name_with_marks_finds_the_file_that_format_1_gave_it(tmp_path):
    old = written(tmp_path / "ह-न-द.json")
    assert saves.find(tmp_path, "हिन्दी") == old
    new = written(saves.named(tmp_path, "हुन्दा"))
    assert (saves.find(tmp_path, "हिन्दी"), saves.find(tmp_path, "हुन्दा")) == (old, new)


@pytest.mark.parametrize(
    ("platform", "variable", "word", "quoted"),
    [
        ("linux", "PROMPT", "my saves", "'my saves'"),
        ("win32", "SHELL", r"C:\saves", r"'C:\saves'"),
        ("win32", "PROMPT", r"C:\saves", r"C:\saves"),
        ("win32", "PROMPT", r"C:\Ada's $aves", '"C:\\Ada\'s $aves"'),
        ("win32", "PROMPT", "a %PATH%", '"a "^%"PATH"^%'),
        ("win32", "OTHER", r"C:\my saves", r'"C:\my saves"'),
        ("win32", "OTHER", "Ada's $aves", "'Ada''s $aves'"),
    ],
)
def test_a_command_is_quoted_for_the_shell_in_use(monkeypatch, platform, variable, word, quoted):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        patch.setattr(os, "environ", {variable: "set"})
        line = command_line(["expedition", "--saves", word])
    assert line == f"expedition --saves {quoted}"


def test_a_lock_turns_others_away_and_leaves_no_file(tmp_path):
    path = written(tmp_path / "trip.json")
    lock = Lock(path)
    for attempt in (Lock, saves.delete, lambda path: saves.rename(path, "other")):
        with pytest.raises(SaveError, match="trip is in use"):
            attempt(path)
    lock.release()
    Lock(path).release()
    assert names(tmp_path) == ["trip.json"]


def test_a_reserved_name_is_never_one_in_use_or_with_a_backup(tmp_path):
    written(tmp_path / "trip.json")
    (tmp_path / "trip-2.json.bak").touch()
    first, second = saves.reserve(tmp_path, "trip"), saves.reserve(tmp_path, "trip")
    assert (first.path.name, second.path.name) == ("trip-3.json", "trip-4.json")
    with pytest.raises(SaveError, match="already a campaign named trip"):
        saves.reserve(tmp_path, "Trip", exactly=True)


def test_renaming_and_deleting_take_the_backup_too_and_overwrite_nothing(tmp_path):
    path = written(written(tmp_path / "trip.json"))
    written(tmp_path / "other.json")
    with pytest.raises(SaveError, match="already"):
        saves.rename(path, "other")
    path = saves.rename(path, "Grand Tour")
    assert names(tmp_path) == ["grand-tour.json", "grand-tour.json.bak", "other.json"]
    saves.delete(path)
    assert names(tmp_path) == ["other.json"]


def test_locking_clears_what_killed_writers_left_and_nothing_else(tmp_path):
    own = [files._temporary_for(tmp_path / "trip.json").name, ".trip.json.lock"]
    other = files._temporary_for(tmp_path / "other.json").name
    old, kept = "..seen.json.7.expedition-tmp", [".letter.7.tmp", other]
    for name in (*own, old, *kept):
        (tmp_path / name).touch()
    for name in (old, kept[0]):
        os.utime(tmp_path / name, (1, 1))
    Lock(tmp_path / "trip.json").release()
    assert names(tmp_path) == sorted(kept)


@pytest.mark.skipif(os.name == "nt", reason="it has no fcntl to stand in for")
def test_on_macos_the_drive_itself_is_flushed(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda handle, command: asked.append(command))
    written(tmp_path / "trip.json")
    assert asked == [51, 51]


@pytest.mark.parametrize("name", ["../trip", "/trip", "old/trip.json", "~/trip"])
def test_a_path_that_leads_nowhere_is_not_taken_for_another_campaign(tmp_path, name):
    for other in ("trip.json", "old-trip-json.json"):
        written(tmp_path / "saves" / other)
    with pytest.raises(SaveError, match="There is no campaign"):
        saves.find(tmp_path / "saves", name)
