"""A career is never lost, and an expedition counts exactly once."""

import errno
import gzip
import json
import os
import random
import shutil
from pathlib import Path

import msgspec
import pytest

from expedition.career import book, store
from expedition.career.club import Club, up_to_date
from expedition.storage import migrations, saves
from expedition.storage.saves import SaveError
from tests.host.test_mangled_campaigns import mangle
from tests.storage.test_stored_saves import unread
from tests.support.careers import expedition, finish, said, set_out, settle
from tests.support.commands import ENTERS, QUICK, run

STORED = Path(__file__).parents[1] / "saves"
# Waiting at "Where next?", at the hustings, and in an expedition whose save ends in changes
IN_PLAY = ("club", "election", "journalled")


class Killed(BaseException):
    pass


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_stop_at_each_sync_of_the_homecoming_counts_it_once(club, tmp_path, monkeypatch):
    finish(set_out(club))
    club.close()
    results, sync = [], os.fsync
    for stop in range(20):
        folder, syncs = shutil.copytree(club.folder, tmp_path / str(stop)), iter(range(99))

        def fsync(handle, syncs=syncs, stop=stop):
            if next(syncs) == stop:
                raise Killed
            sync(handle)

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fsync)
            try:
                Club.open(folder, "ada").close()
                break
            except Killed:
                pass
        again = Club.open(folder, "ada")
        again.close()
        results.append(again.career)
        assert sorted(each.id for each in saves.listings(folder)) == ["ada-1", "ada-2"]
    assert len(results) >= 5
    assert all(each == results[0] and len(each.expeditions) == 2 for each in results)


def test_rereading_or_deleting_the_campaign_changes_no_chapter(folder):
    before = files(folder / "careers")
    for _ in range(2):
        assert run("resume", "ada-1", "--saves", folder).code == 0
    saves.delete(folder / "ada-1.json")
    assert "## Chapter 1." in run("export", "--career", "ada", "--saves", folder).out
    assert files(folder / "careers") == before


def test_two_games_cannot_hold_one_career(club):
    set_out(club).close()
    for arguments in (("play", "--career", "ada"), ("resume",)):
        result = run(*arguments, "--saves", club.folder)
        assert (result.code, "The career ada is in use" in result.err) == (1, True)
    assert run("career", "show", "ada", "--saves", club.folder).code == 0


def test_its_folder_moves_by_copying_with_the_expedition_in_hand(club, tmp_path):
    set_out(club).close()
    shutil.copytree(club.folder / "careers" / "ada", tmp_path / "there" / "careers" / "moved")
    assert run("resume", "--saves", tmp_path / "there", typed=ENTERS).code == 0
    assert len(store.find(tmp_path / "there", "moved").read().expeditions) == 2


def test_a_damaged_career_is_named_and_kept_and_its_last_chapter_is_not_lost(club):
    expedition(club)
    club.close()
    kept = store.find(club.folder, "ada")
    damaged = kept.file.read_bytes()[:300]
    kept.file.write_bytes(damaged)
    again = Club.open(club.folder, "ada")
    again.close()
    assert "The career ada can't be opened: it is cut off" in again.warnings[0]
    assert again.career == club.career == store.find(club.folder, "ada").read()
    assert kept.file.with_name("career.json.damaged-1").read_bytes() == damaged


def test_a_damaged_expedition_in_hand_goes_on_from_its_backup(club):
    host = set_out(club)
    host.answer(0)
    path = host.autosave.path
    host.close()
    club.close()
    path.write_text("{")
    result = run("play", "--career", "ada", "--saves", club.folder, typed=ENTERS)
    assert (result.code, "expedition-2.json can't be opened" in result.err) == (0, True)
    assert path.with_name("expedition-2.json.damaged-1").read_text() == "{"


@pytest.mark.parametrize("cause", ["newer Expedition", "it is empty"])
def test_a_career_that_cannot_be_recovered_is_left_alone(folder, cause):
    kept = store.find(folder, "ada")
    kept.file.write_bytes(kept.file.read_bytes().replace(b'"format":2', b'"format":9'))
    for path in kept.folder.glob("career.*") if cause == "it is empty" else ():
        path.write_text("")
    before = files(folder)
    result = run("play", "--career", "ada", "--saves", folder)
    assert (result.code, cause in result.err, files(folder)) == (1, True, before)
    assert cause in run("career", "list", "--saves", folder).out


def test_on_a_full_disk_an_answer_is_refused_and_can_be_given_again(club, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(SaveError, match="no space"):
            club.enter()
    assert club.career == store.find(club.folder, "ada").read()
    club.enter()
    assert "At the club" in said(club.news())


@pytest.mark.slow
def test_a_mangled_career_is_refused_or_plays(folder):
    kept = store.find(folder, "ada")
    sound = kept.file.read_bytes()
    for seed in range(40):
        data = json.loads(sound)
        data["holds"]["seen"] = {}
        mangle({"campaign": data}, "holds", random.Random(seed))
        for path in kept.folder.glob("career.json*"):
            path.write_text(json.dumps(data))
        try:
            club = Club.open(folder, "ada")
        except SaveError as error:
            assert str(error).isprintable()
            continue
        club.enter()
        shown = [said(club.news()), *(line for each in club.sections() for line in each.lines)]
        assert club.question or club.is_over
        assert "".join(shown).replace("\n", "").isprintable()
        club.close()


@pytest.mark.parametrize("version", range(1, store.FORMAT + 1))
def test_a_stored_career_of_every_format_plays_on(tmp_path, version):
    shutil.unpack_archive(STORED / f"career-{version}.zip", tmp_path)
    assert run("play", "--career", "stored", "--saves", tmp_path, typed=ENTERS).code == 0
    kept = store.find(tmp_path, "stored")
    made = book.book_of(kept, up_to_date(tmp_path, kept))
    assert (len(made.chapters), made.problems) == (4, [])


@pytest.mark.parametrize(
    ("archive", "name"),
    [("career-1", "stored"), *(("careers-in-play-1", each) for each in IN_PLAY)],
)
def test_a_career_of_the_release_opens_whole_and_plays_on(tmp_path, archive, name):
    shutil.unpack_archive(STORED / f"{archive}.zip", tmp_path)
    kept = store.find(tmp_path, name)
    old = migrations.career_1_to_2(json.loads(kept.file.read_bytes()))["holds"]
    assert unread(old, json.loads(msgspec.json.encode(kept.read()))) == set()
    counted = len(old["expeditions"])
    for number in range(1, counted + 1):
        old = migrations.chapter_1_to_2(json.loads(kept.chapter(number).read_bytes()))["holds"]
        assert unread(old, json.loads(msgspec.json.encode(kept.read_chapter(number)))) == set()
    result = run("play", "--career", name, *QUICK, "--saves", tmp_path, typed=ENTERS)
    made = book.book_of(kept, kept.read())
    assert (result.code, len(made.chapters), made.problems) == (0, counted + 1, [])


def test_a_campaign_of_format_1_becomes_a_first_chapter(tmp_path):
    for name in ("finished", "camp"):
        data = gzip.decompress((STORED / "format-1" / f"{name}.json.gz").read_bytes())
        (tmp_path / f"{name}.json").write_bytes(data)
    refused = run("career", "new", "old", "--from", "camp", "--saves", tmp_path)
    assert (refused.code, "Only a finished campaign" in refused.err) == (2, True)
    assert run("career", "new", "old", "--from", "finished", "--saves", tmp_path).code == 0
    club = Club.open(tmp_path, "old")
    assert any(exploit.words for exploit in club.career.exploits)
    settle(club)
    assert club.career.expeditions[0].headline in said(expedition(club).records.story())
    club.close()
