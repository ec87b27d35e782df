import pytest

from expedition.storage.settings import FILE, Settings, load_settings, save_settings

WRITTEN = 'theme = "high-contrast"\nascii = true\n'
MEANT = Settings(theme="high-contrast", ascii=True)


def test_settings_come_back_as_saved(tmp_path):
    assert load_settings(tmp_path) == (Settings(), [])
    save_settings(tmp_path, MEANT)
    assert load_settings(tmp_path) == (MEANT, [])


@pytest.mark.parametrize(
    "data",
    [
        WRITTEN.encode("utf-8-sig"),
        WRITTEN.encode("utf-16"),
        WRITTEN.replace("\n", "\r\n").encode(),
        b'Theme = " High Contrast "\nASCII = "Yes"\n',
    ],
)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, data):
    (tmp_path / FILE).write_bytes(data)
    assert load_settings(tmp_path) == (MEANT, [])


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ('clock = "slow"', '"real", "strict", "turns"'),
        ("pause = 1", "false, true"),
        ("colour = true", "no setting 'colour'"),
        ("clock = ‘strict’", "Line 3 of settings.toml is passed over: not valid TOML: curly"),
        ("clock = “strict”", 'use "straight quotes"'),
        ("clock = strict", "straight quotes"),
        ('clock = "strict', "closing quote"),
        ("clock:\u00a0strict", "key = value"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_are_kept(tmp_path, line, says):
    (tmp_path / FILE).write_text(WRITTEN + line, encoding="utf-8")
    settings, (problem,) = load_settings(tmp_path)
    assert settings == MEANT
    assert says in problem


def test_a_file_that_is_not_toml_is_named_and_survives_a_change(tmp_path):
    (tmp_path / FILE).write_text("theme = dark")
    assert "not valid TOML" in load_settings(tmp_path)[1][0]
    save_settings(tmp_path, MEANT)
    assert (tmp_path / f"{FILE}.bak").read_text() == "theme = dark"
