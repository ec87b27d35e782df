"""Real processes, killed around the end of an expedition."""

import random
import shutil
import sys
import time

import pytest

from expedition.career import store
from expedition.career.club import Club
from expedition.engine.phases import Phase
from expedition.storage import saves
from tests.cli.test_kills import answer, next_question, running
from tests.support.careers import expedition, finish, set_out, settle
from tests.support.hosting import Keyboard, play

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")]

KILLS = 200


def seen_through(folder):
    """The career and its campaigns, once whatever the kill interrupted has been finished."""
    club = Club.open(folder, "ada")
    if club.is_away:
        host = Keyboard.at(club.expedition())
        host.begin()
        finish(host)
        club.come_home()
    settle(club)
    club.close()
    assert club.warnings == []
    chapters = sorted(path.name for path in (folder / "careers/ada/chapters").glob("*.json"))
    return club.career, chapters, sorted(each.id for each in saves.listings(folder))


def play_on(folder, lasting=None):
    """From the last toast to the club, or for so many seconds. Returns the seconds."""
    with running("play", "--career", "ada", "--jsonl", "--saves", folder) as process:
        question = next_question(process)
        began = time.monotonic()
        answer(process, question)
        process.stdin.close()
        if lasting is None:
            process.stdout.read()
        else:
            time.sleep(lasting)
        return time.monotonic() - began


def test_two_hundred_kills_lose_and_double_nothing(club, tmp_path):
    expedition(club, 2)
    host = set_out(club, 3)
    play(host, until=lambda prompt: prompt.kind is Phase.LAST_TOAST)
    host.close()
    club.close()
    straight = shutil.copytree(club.folder, tmp_path / "straight")
    play_on(straight)
    written = [path.stat().st_mtime for path in (straight / "careers/ada").rglob("*.json")]
    lasts = max(written) - (straight / "ada-3.json").stat().st_mtime
    wanted, whim, caught = seen_through(straight), random.Random(15), set()
    assert (len(wanted[0].expeditions), len(wanted[0].ballots)) == (3, 1)
    for _ in range(KILLS):
        folder = shutil.copytree(club.folder, tmp_path / "killed")
        play_on(folder, whim.uniform(0, 2 * lasts))
        kept = store.find(folder, "ada")
        in_hand = saves.listing(kept.campaign(3), "").summary
        caught.add((in_hand and in_hand.finished, len(kept.read().expeditions), kept.read().step))
        assert seen_through(folder) == wanted
        shutil.rmtree(folder)
    # The kills fell before the ending, between the ending and its counting, and after.
    assert {each[:2] for each in caught} >= {(False, 2), (True, 2), (None, 3)}, caught
