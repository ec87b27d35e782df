"""Packing, installing and uninstalling, and what an archive may not do."""

import json
import struct
import unicodedata
import zipfile

import pytest
from click.testing import CliRunner

from expedition.cli import expedition
from expedition.content import limits
from expedition.content.catalog import find_scenario
from expedition.content.checking import model_problems
from expedition.content.guests import with_guests
from expedition.content.loading import load_scenario
from expedition.content.problems import ContentError
from expedition.content.sharing import SharingError, install, packed, uninstall
from tests.support.authoring import RIVAL, SMALLEST, TEMPLATE, Author

COMPANY = f"""format = 2
{RIVAL}
[phrases]
keeper = "my aunt"
[voice.okoro]
vetoed = ["I shall tell {{keeper}}, and {{guide}}."]
"""


@pytest.fixture
def home(tmp_path):
    return tmp_path / "saves" / "scenarios"


@pytest.fixture
def run(home):
    def run(*arguments, input=None):
        arguments = [*map(str, arguments), "--saves", str(home.parent)]
        return CliRunner().invoke(expedition, arguments, input, catch_exceptions=False)

    return run


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path / "my tale")


@pytest.fixture
def zipped(tmp_path):
    def zipped(files, method=zipfile.ZIP_DEFLATED, path=tmp_path / "sent.zip"):
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "w", method) as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        return path

    return zipped


def listed(run):
    return {each["id"]: each for each in json.loads(run("scenarios", "--json").stdout)}


def test_a_scenario_goes_to_a_friend_and_comes_off_the_list_again(run, author, home, tmp_path):
    author.write(TEMPLATE)
    author.write(RIVAL, "people/okoro.toml")
    author.write("Enjoy it.", "README.txt")
    author.write("not for sharing", "diary.txt")
    sent = tmp_path / "renamed (1).zip"
    assert run("pack", author.folder, "-o", sent).exit_code == 0
    assert run("check", sent).exit_code == 0
    assert find_scenario(str(sent)) == load_scenario(author.folder)

    assert "by A Member (version 1)" in run("install", sent).stdout
    assert listed(run)["my-tale"]["author"] == "A Member"
    files = {file.relative_to(home).as_posix() for file in home.rglob("*.*")}
    assert files == {"my-tale/README.txt", "my-tale/people/okoro.toml", "my-tale/scenario.toml"}

    assert run("uninstall", "my-tale").exit_code == 0
    assert list(home.iterdir()) == []
    assert (home.parent / "uninstalled/my-tale/scenario.toml").read_text("utf-8") == TEMPLATE


def test_a_scenario_packs_to_the_same_bytes_on_every_system(tmp_path, monkeypatch):
    def pack(system, form, text):
        author = Author(tmp_path / system / "tale")
        author.write(text).chmod(0o600 if system == "linux" else 0o644)
        author.write("", unicodedata.normalize(form, "Zoë.toml"))
        with monkeypatch.context() as patch:
            patch.setattr(zipfile.sys, "platform", system)
            return packed(author.folder)[1]

    first = pack("linux", "NFC", SMALLEST)
    assert pack("darwin", "NFD", SMALLEST) == first
    assert pack("win32", "NFC", SMALLEST.replace("\n", "\r\n").encode("utf-8-sig")) == first
    assert SMALLEST.encode() in first  # and so no build of zlib has had a say


@pytest.mark.parametrize("source", ["geese.zip", "geese"])
def test_pack_writes_over_no_zip_that_holds_more(run, zipped, tmp_path, monkeypatch, source):
    monkeypatch.chdir(tmp_path)
    Author(tmp_path / "geese").write(SMALLEST)
    files = {"Geese/scenario.toml": SMALLEST, "Geese/map.png": "a map"}
    before = zipped(files, path=tmp_path / "geese.zip").read_bytes()
    with pytest.raises(SharingError, match="with -o"):
        run("pack", source)
    assert (tmp_path / "geese.zip").read_bytes() == before
    assert [run("pack", source, "-o", "new.zip").exit_code for _ in range(2)] == [0, 0]
    with pytest.raises(SharingError, match="being packed"):
        run("pack", "new.zip", "-o", "./new.zip")


@pytest.mark.parametrize("name", ["Icon\r", "notes 12:30.txt", "MAP.png", "what?/old.bz"])
def test_a_file_that_the_game_has_no_use_for_is_passed_over(zipped, home, name):
    sent = zipped({"tale/scenario.toml": SMALLEST, "tale/map.png": ""})
    with zipfile.ZipFile(sent, "a") as archive:
        archive.writestr(f"tale/{name}", "x", zipfile.ZIP_BZIP2 if "bz" in name else None)
    install(sent, home)
    assert [file.name for file in home.rglob("*")] == ["tale", "scenario.toml"]


def test_folders_nested_too_deep_are_refused_by_name(zipped, home):
    sent = zipped({"tale/scenario.toml": SMALLEST, f"tale/{'a/' * 1200}more.toml": ""})
    with pytest.raises(ContentError, match="50 folders deep"):
        install(sent, home)


@pytest.mark.parametrize("id", ["con", "NUL", "com1", "x" * 300], ids=lambda id: id[:4])
def test_an_id_that_some_system_forbids_goes_no_further(author, home, id):
    older = f'id = "{id}"\n{SMALLEST}'
    assert "another id" in author.error(older.replace("format = 1", "format = 3")).message
    assert "another id" in author.problems(older)[0].message
    for share in (packed, lambda folder: install(folder, home)):
        with pytest.raises(SharingError, match="another `id`"):
            share(author.folder)


@pytest.mark.parametrize("name", ["aux.toml", "12:30.toml", "why?/a.toml"])
def test_a_file_that_windows_forbids_is_not_handed_on(zipped, home, name):
    with pytest.raises(SharingError, match="Rename"):
        install(zipped({"tale/scenario.toml": SMALLEST, f"tale/{name}": ""}), home)


def test_a_zip_or_a_lone_file_in_the_scenarios_folder_just_works(run, zipped, home):
    from_a_mac = {"tale\\scenario.toml": SMALLEST, "__MACOSX/tale/._scenario.toml": "\0"}
    zipped(from_a_mac, path=home / "download.ZIP")
    zipped({"scenario.toml": SMALLEST}, path=home / "flat.zip")
    (home / "lone.toml").write_text(SMALLEST)
    assert {"tale", "flat", "lone"} <= listed(run).keys()
    assert uninstall("tale", home).name == "download.ZIP"


def test_a_problem_in_a_zip_names_its_file_and_line(run, zipped):
    sent = zipped({"tale/a.toml": SMALLEST + "dice = 9"})
    assert f"{sent}/tale/a.toml:6: error" in run("check", sent).stdout


def test_an_installed_scenario_is_replaced_only_when_asked_and_is_kept(author, home):
    install(author.write(SMALLEST), home)
    newer = author.write(TEMPLATE)
    with pytest.raises(SharingError, match="--replace"):
        install(newer, home)
    with pytest.raises(SharingError, match="the installed copy"):
        install(home / "my-tale", home, replace=True)
    _, older = install(newer, home, replace=True)
    assert (older / "scenario.toml").read_text() == SMALLEST
    assert find_scenario("my-tale", [home]).threads


def test_the_games_own_scenarios_are_let_be(author, home):
    with pytest.raises(SharingError, match="another `id`"):
        install(author.write(f'id = "jungle"\n{SMALLEST}'), home, replace=True)
    for id, why in (("jungle", "comes with the game"), ("../..", "unknown scenario")):
        with pytest.raises(SharingError, match=why):
            uninstall(id, home)


def link():
    entry = zipfile.ZipInfo("tale/more.toml")
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("../out.toml", "", "own folder"),
        ("tale/../../out.toml", "", "own folder"),
        ("..\\out.toml", "", "own folder"),
        ("/out.toml", "", "own folder"),
        ("C:out.toml", "", "own folder"),
        (link(), "scenario.toml", "is a link"),
        ("Tale/Scenario.toml", "", "two files named"),
        ("tale/big.toml", limits.FILE_BYTES + 1, "5 MB for a file"),
        ("tale/big.png", limits.SCENARIO_BYTES, "20 MB for a scenario"),
        ("tale/more.toml", "not toml", "not valid TOML"),
    ],
)
def test_a_bad_archive_is_refused_and_nothing_is_written(zipped, home, name, content, why):
    content = "#" * content if isinstance(content, int) else content
    sent = zipped({"tale/scenario.toml": SMALLEST, name: content})
    with pytest.raises(ContentError, match=why):
        install(sent, home)
    assert list(sent.parent.rglob("*")) == [sent]


def test_a_size_that_lies_is_not_believed(zipped):
    sent = zipped({"scenario.toml": SMALLEST + "#" * 100_000})
    size, lie = struct.pack("<I", len(SMALLEST) + 100_000), struct.pack("<I", len(SMALLEST))
    sent.write_bytes(sent.read_bytes().replace(size, lie))
    with pytest.raises(ContentError, match="damaged"):
        load_scenario(sent)


def test_a_method_that_can_not_be_held_to_the_limit_is_refused(zipped):
    with pytest.raises(ContentError, match="unusual way"):
        load_scenario(zipped({"scenario.toml": SMALLEST}, zipfile.ZIP_BZIP2))


def test_a_zip_damaged_at_any_byte_is_refused_or_read_truly(zipped):
    sent = zipped({"scenario.toml": SMALLEST})
    whole, hazards, refused = sent.read_bytes(), load_scenario(sent).hazards, 0
    for index in range(len(whole)):
        sent.write_bytes(whole[:index] + bytes([whole[index] ^ 0xFF]) + whole[index + 1 :])
        try:
            assert load_scenario(sent).hazards == hazards
        except ContentError:
            refused += 1
    assert refused > len(whole) / 2


def test_rivals_can_be_installed_alone_and_sit_at_any_scenario(run, author, home, tmp_path):
    assert "--rivals okoro" in run("install", author.write(COMPANY)).stdout
    assert "my-tale" not in listed(run)
    with pytest.raises(ContentError, match="holds only rivals"):
        find_scenario("my-tale", [home])

    starter = Author(tmp_path / "starter").write(TEMPLATE)
    host = with_guests(load_scenario(starter), ["okoro", "thrale"], [home])
    assert host.voices == {"okoro": {"vetoed": ("I shall tell {my-tale:keeper}, and {guide}.",)}}
    assert (host.phrases["keeper"], host.phrases["my-tale:keeper"]) == (
        ("Mrs Oddny",),
        ("my aunt",),
    )
    assert model_problems(host) == []
    arguments = "--plain", "--rivals", "okoro", "--length", "short", "--seed", 1
    assert "Okoro" in run("watch", "--scenario", starter, *arguments).stdout
    seats = "--seats", "master:Okoro,seasoned,seasoned", "--length", "short", "--jobs", 1
    assert "okoro" in run("simulate", "-n", 1, "--json", *seats).stdout
