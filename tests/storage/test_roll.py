import shutil
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest
from filelock import FileLock

from expedition.storage import roll
from expedition.storage.roll import Honour, Roll

FORMAT_1 = Path(__file__).parent / "rolls" / "format-1.json"
DAY = date(2026, 5, 2)


def honour(initials="ABC", acclaim=5, day=DAY, won=False):
    return Honour(day=day, initials=initials, acclaim=acclaim, won=won, member="M", expedition="E")


def initials_in(folder, day=DAY):
    return [each.initials for each in Roll(folder, pytest.fail).of(day)]


def test_the_days_roll_survives_a_restart_with_the_best_first(tmp_path):
    signing = Roll(tmp_path / "kiosk", pytest.fail)
    for each in (honour("A"), honour("B", 9), honour("C"), honour("D", won=True)):
        signing.sign(each)
    signing.sign(honour("OLD", 30, DAY - timedelta(1)))
    assert initials_in(tmp_path / "kiosk") == ["B", "D", "A", "C"]


def test_a_stored_roll_of_format_1_opens_and_takes_more_names(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / "roll.json")
    Roll(tmp_path, pytest.fail).sign(honour("NEW", 10))
    assert initials_in(tmp_path) == ["AB1", "NEW", "Z"]


@pytest.mark.parametrize("typed", ["", "ABCD", "abc", "A B", "[/]", "é", "A\n", "\x1b"])
def test_initials_are_letters_and_digits_only(typed):
    with pytest.raises(ValueError, match="capital letters or digits"):
        honour(typed)


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\xfe",
        FORMAT_1.read_bytes()[:90],
        FORMAT_1.read_bytes().replace(b'"format": 1', b'"format": 2'),
        FORMAT_1.read_bytes().replace(b"AB1", b"a whole sentence"),
        b'{"deep": ' + b"[" * 100_000,
    ],
    ids=["empty", "binary", "cut short", "newer", "not initials", "nested"],
)
def test_each_damaged_roll_is_set_aside_whole(tmp_path, damage):
    reports = []
    for number in (1, 2):
        (tmp_path / "roll.json").write_bytes(damage)
        signing = Roll(tmp_path, reports.append)
        assert signing.of(DAY) == []
        signing.sign(honour())
        assert (tmp_path / f"roll.damaged-{number}.json").read_bytes() == damage
        assert f"roll.damaged-{number}.json" in reports[-1]
    assert initials_in(tmp_path) == ["ABC"]


def test_names_wait_in_memory_while_the_folder_cannot_be_written(tmp_path):
    folder, reports = tmp_path / "kiosk", []
    folder.write_text("a file in the folder's way")
    signing = Roll(folder, reports.append)
    signing.sign(honour("A"))
    assert "could not be written" in reports[0]
    assert signing.of(DAY) == [honour("A")]
    folder.unlink()
    signing.sign(honour("B"))
    assert initials_in(folder) == ["A", "B"]


def test_a_lock_that_is_never_released_does_not_stop_play(tmp_path, monkeypatch):
    monkeypatch.setattr(roll, "_LOCK_SECONDS", 0.01)
    reports = []
    signing = Roll(tmp_path, reports.append)
    with FileLock(tmp_path / "roll.lock"):
        signing.sign(honour())
    assert len(reports) == 1
    assert signing.of(DAY) == [honour()]


def test_only_the_best_of_the_latest_days_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(roll, "MOST_A_DAY", 2)
    monkeypatch.setattr(roll, "MOST_DAYS", 2)
    signing, days = Roll(tmp_path, pytest.fail), [DAY + timedelta(n) for n in range(3)]
    for day in days:
        for acclaim in (2, 3, 1):
            signing.sign(honour(str(acclaim), acclaim, day))
    assert [initials_in(tmp_path, day) for day in days] == [[], ["3", "2"], ["3", "2"]]


SIGNER = """
import sys
from expedition.storage.roll import Honour, Path, Roll, date

folder, day, *names = sys.argv[1:]
roll = Roll(Path(folder), print)
for name in names:
    game = {"acclaim": 1, "won": False, "member": "Ada", "expedition": "Up"}
    roll.sign(Honour(day=date.fromisoformat(day), initials=name, **game))
"""


def test_processes_that_sign_at_once_lose_no_names(tmp_path):
    names = [str(number) for number in range(40)]
    command = [sys.executable, "-c", SIGNER, tmp_path, honour("A").day.isoformat()]
    signers = [subprocess.Popen([*command, *names[first::4]]) for first in range(4)]
    assert [signer.wait(60) for signer in signers] == [0] * 4
    assert sorted(initials_in(tmp_path)) == sorted(names)
