"""Files as people really save them, and files that must not be read."""

import codecs
import os
import unicodedata

import pytest

from expedition.content import limits
from expedition.content.loading import check_scenario, load_scenario
from expedition.content.problems import ContentError
from tests.support.authoring import SMALLEST

ACCENTED = SMALLEST + 'frame = """Señor Müller crossed\n    the 橋."""\n'
SAVED_AS = {
    "bom": codecs.BOM_UTF8 + ACCENTED.encode(),
    "notepad unicode": ACCENTED.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": codecs.BOM_UTF16_BE + ACCENTED.encode("utf-16-be"),
    "utf-16 without a mark": ACCENTED.encode("utf-16-le"),
    "utf-32": ACCENTED.encode("utf-32"),
    "crlf": ACCENTED.replace("\n", "\r\n").encode(),
    "cr": ACCENTED.replace("\n", "\r").encode(),
    "decomposed accents": unicodedata.normalize("NFD", ACCENTED).encode(),
}


@pytest.mark.parametrize("saved", SAVED_AS)
def test_any_editor_gives_the_same_scenario(author, saved):
    scenario = author.load(SAVED_AS[saved])
    assert scenario.hazards[0].frame == ("Señor Müller crossed the 橋.",)
    assert scenario == author.load(ACCENTED)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('look = "a café"'.encode("cp1252"), "Windows-1252"),
        ("look = “a door”".encode(), "curly quotes"),
        ('look = "a door”'.encode(), "curly quotes"),
        ('look\u00a0= "a door"'.encode(), "no-break"),
        (b"```", "copied along"),
        (b'look = "a door', "closing quote"),
        (b"look = a door", "straight quotes"),
        (b'frame = ["one" "two"]', "comma"),
        (b'look = "C:\\Maps"', "backslash"),
        (b'title = "again"', "given twice"),
        (b'look = "\x1b[2J"', "escape code"),
        (b'look = "\\u001b[2J"', "escape code"),
        (b'look = "\\u202eroom"', "control character"),
    ],
)
def test_what_cannot_be_read_is_told_with_its_line_and_cause(author, line, cause):
    error = author.error(SMALLEST.encode() + line + b"\n")
    assert error.line == 6
    assert cause in error.message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"{\\rtf1 format = 1}", "plain text"),
        (SMALLEST.encode("utf-16")[:-1], "cut off"),
        ("x = " + "[" * 5000 + "]" * 5000, "nested too deeply"),
        ("x = " + "9" * 5000, "too long"),
        ("format = 99\nnovelty = 1", "newer Expedition"),
        ("[[thing]]\n" * 50_002, "50,000 headings"),
        ("", "needs a [[hazard]]"),
    ],
    ids=range(7),
)
def test_a_hopeless_file_gets_one_clear_error(author, content, cause):
    assert cause in author.error(content).message


def test_problems_send_no_escape_codes(author):
    author.write('"\\u001b[2J" = 1', "\x1b[2J.toml")
    shown = str(author.error(SMALLEST))
    assert "\x1b" not in shown
    assert "\\x1b[2J.toml:1" in shown


def test_a_folder_is_read_as_one(author):
    author.write('[lines]\nomen = "First."', "a.toml")
    author.write('[lines]\nOmen = ["Second."]', "deep/er/B.TOML")
    author.write(b"\x00\x05", "._a.toml")
    author.write("not TOML", "notes.txt")
    assert author.load(SMALLEST).lines == {"omen": ("First.", "Second.")}


def test_a_broken_file_hides_no_other_files_problems_and_invents_none(author):
    author.write('[phrases]\nvillain = "Sloat', "phrases.toml")
    errors = author.errors(SMALLEST + 'frame = "{villain} smiled."\ndice = 9')
    assert [(error.entry, error.line) for error in errors] == [
        ("", 2),
        ("hazard 'the Bridge', dice", 7),
    ]


def test_two_scenarios_in_one_folder_are_not_merged(author):
    author.write('title = "One"', "one.toml")
    assert "a folder holds one scenario" in author.error('title = "Two"\n' + SMALLEST).message


@pytest.mark.parametrize("target", ["outside", "outside/secret.toml"])
def test_a_link_out_of_the_folder_is_not_followed(author, tmp_path, target):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/secret.toml").write_text("private = 1")
    author.folder.mkdir()
    (author.folder / "link.toml").symlink_to(tmp_path / target)
    assert "leads out of the scenario's folder" in author.error(SMALLEST).message


def test_links_within_the_folder_read_nothing_twice(author):
    file = author.write(SMALLEST)
    (author.folder / "again.toml").symlink_to(file)
    (author.folder / "loop").symlink_to(author.folder)
    assert len(load_scenario(author.folder).hazards) == 1


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(author):
    author.folder.mkdir()
    os.mkfifo(author.folder / "pipe.toml")
    assert "not an ordinary file" in author.error(SMALLEST).message


def test_a_missing_path_and_a_hidden_extension_are_named(author):
    with pytest.raises(ContentError, match="no such file or folder"):
        load_scenario(author.folder)
    author.write(SMALLEST, "scenario.toml.txt")
    with pytest.raises(ContentError, match=r"take \.txt off"):
        load_scenario(author.folder)


def test_the_limits_of_size_are_named(author):
    assert "5 MB" in author.error(b"#" * (limits.FILE_BYTES + 1)).message
    for name in ("scenario", "b", "c", "d", "e"):
        os.truncate(author.write("", f"{name}.toml"), limits.FILE_BYTES)
    [problem] = check_scenario(author.folder).problems
    assert "20 MB" in problem.message


def test_the_limit_of_hazards_is_exact(author):
    def hazards(count):
        return "".join(
            f'[[hazard]]\ntitle = "{n}"\ntheme = "lore"\napt = "genius"\n' for n in range(count)
        )

    assert len(author.load(hazards(limits.HAZARDS)).hazards) == limits.HAZARDS
    assert "5,000 hazards" in author.error(hazards(limits.HAZARDS + 1)).message


def test_a_flood_of_errors_is_cut_short(author):
    errors = author.errors("".join(f"key{n} = 1\n" for n in range(1100)) + SMALLEST)
    assert len(errors) == 1001
    assert "checking stopped" in errors[-1].message
