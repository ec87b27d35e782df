"""A career's folder that a sync tool writes too. Nothing is overwritten, swapped or dropped."""

import errno
import os
import shutil

import pytest

from expedition.career import book, store
from expedition.career.club import Club
from expedition.host.loading import load
from tests.career.test_keeping import files
from tests.support.careers import expedition, finish, set_out, settle
from tests.support.commands import run

THEIRS, OURS = 7, 8  # seeds


@pytest.fixture
def sync_in(folder, tmp_path):
    """Brings in these files, from a machine on which the second expedition has been played."""
    there = Club.open(shutil.copytree(folder, tmp_path / "there"), "ada")
    expedition(there, THEIRS)
    there.close()

    def copy(*names):
        for name in names:
            shutil.copy(there.folder / "careers/ada" / name, folder / "careers/ada" / name)
        return {name: (folder / "careers/ada" / name).read_bytes() for name in names}

    return copy


def second_chapter(folder, name):
    club = Club.open(folder, name)
    club.close()
    made = book.book_of(store.find(folder, name), club.career)
    assert (len(made.chapters), made.problems) == (2, [])
    return made.chapters[1].expedition.seed


@pytest.mark.parametrize("setting_out", ["before", "after"])
@pytest.mark.parametrize("names", [["chapters/0002.json"], ["chapters/0002.json", "career.json"]])
def test_two_second_expeditions_are_both_kept(sync_in, club, names, setting_out):
    club.enter()
    host = set_out(club, OURS) if setting_out == "before" else None
    theirs = sync_in(*names)
    finish(host or set_out(club, OURS))
    club.come_home()
    settle(club)
    club.close()
    (warning,) = club.warnings
    assert "goes on as the career ada-2" in warning
    assert "--career ada-2" in club.command
    assert theirs == {name: (club.folder / "careers/ada" / name).read_bytes() for name in names}
    assert [second_chapter(club.folder, name) for name in ("ada", "ada-2")] == [THEIRS, OURS]


@pytest.mark.parametrize("names", [["chapters/0002.json"], ["chapters/0002.json", "career.json"]])
def test_an_unfinished_expedition_that_another_has_overtaken_is_kept(sync_in, club, names):
    host = set_out(club, OURS)
    host.close()
    club.close()
    sync_in(*names)
    again = Club.open(club.folder, "ada")
    again.close()
    assert "kept as the campaign ada-2" in again.warnings[-1]
    assert load(club.folder / "ada-2.json") == host.campaign
    assert second_chapter(club.folder, "ada") == THEIRS


def test_the_book_puts_no_title_on_the_story_of_another(sync_in, club):
    expedition(club, OURS)
    kept = store.find(club.folder, "ada")
    ours = kept.chapter(2).read_bytes()
    sync_in("chapters/0002.json")
    (problem,) = book.book_of(kept, club.career).problems
    assert "another expedition" in problem
    kept.chapter(2).with_name("0002 (conflicted copy).json").write_bytes(ours)
    assert book.book_of(kept, club.career).problems == []


def test_an_expedition_in_hand_that_is_replaced_is_left_and_this_one_kept(club):
    host = set_out(club, OURS)
    path = host.autosave.path
    theirs = (club.folder / "ada-1.json").read_bytes()
    path.write_bytes(theirs)
    host.save()
    assert "apart from the career" in host.autosave.warnings[0]
    host.close()
    assert path.read_bytes() == theirs
    assert load(club.folder / "ada-expedition-2.json") == host.campaign


@pytest.mark.parametrize("name", ["expedition-2 (conflicted copy).json", "expedition-9.json"])
def test_the_file_named_is_the_file_opened(club, name):
    host = set_out(club, OURS)
    in_hand = host.autosave.path
    host.close()
    club.close()
    copy, before = shutil.copy(in_hand, in_hand.with_name(name)), in_hand.read_bytes()
    assert run("resume", f"careers/ada/{name}", "--saves", club.folder, typed="\n").code == 0
    assert in_hand.read_bytes() == before
    assert load(copy).state.decisions > load(in_hand).state.decisions


def test_on_a_full_disk_a_career_is_founded_whole_or_not_at_all(folder, monkeypatch):
    before, sync = files(folder), os.fsync
    for room in range(20):
        syncs = iter(range(99))

        def fsync(handle, syncs=syncs, room=room):
            if next(syncs) >= room:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            sync(handle)

        monkeypatch.setattr(os, "fsync", fsync)
        result = run("career", "new", "bea", "--from", "ada-1", "--saves", folder)
        if result.code == 0:
            break
        assert "no space" in result.err
        assert files(folder) == before
    kept = store.find(folder, "bea")
    assert room > 2
    assert len(book.book_of(kept, kept.read()).chapters) == 1
