"""Slips that editors and hands make: each is read as it was meant, or told by its true cause."""

import pytest

from expedition.content.loading import check_scenario
from tests.support.authoring import RIVAL, SMALLEST

ICE = 'title = "the Ice"\ntheme = "weather"\napt = "genius"\n'


def warnings(author, content):
    problems = author.problems(content)
    assert all(problem.severity == "warning" for problem in problems), problems
    return [str(problem) for problem in problems if not problem.message.startswith("too few")]


@pytest.mark.parametrize(
    ("written", "entries"),
    [
        ('["One.”, “Two.”,“Three."]', ("One.", "Two.", "Three.")),
        ("['One.’, ‘Two.']", ("One.", "Two.")),
        ('["He said “no”.”, “Two."]', ("He said “no”.", "Two.")),
        ('["He said “no”, “never”, “not once”."]', ("He said “no”, “never”, “not once”.",)),
        ('["He said ‘no’, ‘never’, ‘not once’."]', ("He said ‘no’, ‘never’, ‘not once’.",)),
    ],
)
def test_curly_quotes_between_items_part_them_and_speech_stays_whole(author, written, entries):
    assert author.load(f"{SMALLEST}frame = {written}").hazards[0].frame == entries


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('frame = ["One.”, "It\'s two."]', "curly quotes"),
        ('frame = ["One.", "Two.”]', "curly quotes"),
        ('look = "a door”  # a note', "curly quotes"),
        ('ways = { daring = "by a”, genius = "by b" }', "curly quotes"),
        ('ways = { daring = "by a”, genius = “by b" }', "curly quotes"),
        ("dice = −2", "minus sign"),
        ("x = { thrale = –2 }", "minus sign"),
        ("dice = - 2", "no space"),
        ("x = { nerve = .9 }", "write 0.9"),
        ("dice = -.9", "write 0.9"),
        ("dice = 0,9", "no comma"),
        ("x = { nerve = 0,9 }", "no comma"),
        ("dice = 2.", "end in a point"),
        ("dice = 02", "begin with 0"),
        ("dice = 90%", "from 0 to 1"),
        ("dice = ２", "ordinary digits"),
    ],
)
def test_a_syntax_error_is_told_by_its_true_cause(author, line, cause):
    error = author.error(f"{SMALLEST}{line}\n")
    assert (error.line, cause in error.message) == (6, True), error


@pytest.mark.parametrize("heading", ["Hazard", "hazards", " HAZARDS "])
def test_a_heading_is_the_same_however_it_is_spelt(author, heading):
    written = f'{SMALLEST}[[{heading}]]\n{ICE}frame = """Ah:\n[[Hazard]]\n"""\n'
    bridge, ice = author.load(written + '[hazard.Ways]\ngenius = "by skating"').hazards
    assert (bridge.ways, ice.ways) == ({}, {"genius": "by skating"})
    assert ice.frame == ("Ah: [[Hazard]]",)


def test_a_built_in_phrase_is_replaced_in_any_case(author):
    assert author.load(SMALLEST + '[phrases]\nGuide = "Voss"').phrases["guide"] == ("Voss",)
    assert "guide" not in author.load(SMALLEST + '[phrases]\nGuide = "old {guide}"').phrases
    [warning] = warnings(author, SMALLEST + '[phrases]\nvillian = "Sloat"')
    assert "built-in phrase 'villain'" in warning


@pytest.mark.parametrize("slot", ["[other]", "<Other>", "(other)", "$other"])
def test_a_slot_without_its_braces_gets_a_warning(author, slot):
    [warning] = warnings(author, f'{SMALLEST}complications = "So | I ran. | I flew. | {slot} hid."')
    assert "as in {other}" in warning
    assert not warnings(author, f'{SMALLEST}lacked = "[site] a rope (long)"')


def test_an_editors_lock_file_is_skipped(author):
    author.write(b"\x05Owner\x00", "~$enario.toml")
    assert not warnings(author, SMALLEST)


@pytest.mark.parametrize(
    "name", ["scenario - Copy.toml", "Copy of scenario.toml", "old/a.toml/x.toml"]
)
def test_a_copy_is_suspected_and_both_files_are_named(author, name):
    copy = author.write(SMALLEST + RIVAL, name)
    error = author.error(SMALLEST + "dice = 2\n" + RIVAL)
    assert error.file == str(copy)
    assert f"copy of {author.folder / 'scenario.toml'}" in error.message


def test_a_copy_of_some_lines_is_read_once(author):
    for name in ("lines.toml", "lines (1).toml"):
        author.write('[lines]\nomen = "Hush."', name)
    assert "lines (1).toml: warning: looks like a copy" in warnings(author, SMALLEST)[0]
    assert author.load(SMALLEST).lines == {"omen": ("Hush.",)}


def test_an_id_used_in_two_files_names_both(author):
    first = author.write(f"{RIVAL}[[hazard]]\n{ICE}", "a.toml")
    assert f"{first}:4" in author.error(f"{SMALLEST}[[hazard]]\n{ICE}").message


@pytest.mark.parametrize(
    ("name", "content", "mend"),
    [
        ("more.txt", f"[[hazard]]\n{ICE}", "rename it more.toml"),
        ("more", f"[[hazard]]\n{ICE}".encode("utf-16"), "rename it more.toml"),
        ("more.toml.rtf", "{\\rtf1 }", "save it as plain text"),
        ("scenario.docx", b"PK\x03\x04", "save it as plain text"),
    ],
)
def test_a_misnamed_file_is_named(author, name, content, mend):
    author.write(content, name)
    author.write("Ideas for later.", "notes.txt")
    [alone] = check_scenario(author.folder).problems
    assert (alone.severity, mend in alone.message) == ("error", True)
    [beside] = warnings(author, SMALLEST)
    assert mend in beside


def test_a_place_that_runs_short_is_named(author):
    def stocked(**counts):
        places = "".join(f'[[place]]\nname = "{leg}"\n' for leg in ("moor", "fen", "wold"))
        return f"format = 1\n{places}" + "".join(
            f'[[hazard]]\nid = "{where}{n}"\nwhere = "{where}"\n{ICE}'
            for where, count in counts.items()
            for n in range(count)
        )

    standard, _ = author.problems(stocked(moor=5, fen=3, wold=4, site=24))
    assert standard.message.endswith('add 1 more for the route (fewest have where = "fen")')
    assert not author.problems(stocked(moor=5, fen=3, wold=4, route=1, site=24))


@pytest.mark.parametrize("heading", ["", SMALLEST])
def test_a_heap_of_stray_keys_is_one_error(author, heading):
    strays = "".join(f"key{n} = 1\n" for n in range(3000))
    assert "keys under one heading" in author.error(heading + strays).message
