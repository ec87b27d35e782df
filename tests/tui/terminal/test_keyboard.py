"""Whatever bytes arrive, and however they are cut up, the keyboard goes on working."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from expedition.tui.terminal.keyboard import ConsoleKeyboard, Keyboard

RIVER = "川を渡った、そして象に会った"
COMMIT = f"\x1b[0;;{':'.join(str(ord(each)) for each in RIVER)}u".encode()


def heard(*reads, encoding="utf-8"):
    keyboard = Keyboard(encoding)
    return [event for read in reads for event in keyboard.feed(read)] + list(keyboard.pause())


def typed(*reads, **options):
    return "".join(event.character for event in heard(*reads, **options))


@pytest.mark.parametrize(
    ("sent", "encoding", "meant"),
    [
        (b"caf\xe9", "utf-8", "café"),
        (b"\xe9t\xe9 \x93", "utf-8", "été “"),
        ("é川".encode(), "ascii", "é川"),
        ("да".encode("koi8-r"), "koi8-r", "да"),
        (COMMIT, "utf-8", RIVER),
        (b"\x1b[0;;97:27:55296:9999999:98u", "utf-8", "ab"),
        (b"a\x1b[0;;9999999ub", "utf-8", "ab"),
        (b"a\x1b[" + b"1;" * 40 + b"cb", "utf-8", "ab"),
    ],
)
def test_text_arrives_as_it_was_meant_wherever_the_reads_end(sent, encoding, meant):
    for cut in range(len(sent)):
        assert typed(sent[:cut], sent[cut:], encoding=encoding) == meant


@pytest.mark.parametrize("click", [b"\x1b[M \x85%\x1b[M#\x85%", b"\x1b[32;101;5M\x1b[35;101;5M"])
def test_an_old_style_click_is_a_click(click):
    assert [(type(event), event.button, event.x, event.y) for event in heard(click)] == [
        (events.MouseDown, 1, 100, 4),
        (events.MouseUp, 1, 100, 4),
    ]


def test_a_paste_stays_a_paste():
    (paste,) = heard(b"\x1b[20", b"0~caf\xe9\r1\x1b", b"[201~")
    assert paste.text == "café\r1"


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        *((b"\x1b" + key.encode(), ["escape", key]) for key in "2mqbfO"),
        (b"\x1b", ["escape"]),
        (b"\x1b\x1b", ["escape", "escape"]),
        (b"\x1b\r", ["escape", "enter"]),
        (b"a\x1b\x1b[B\x1bOA", ["a", "escape", "down", "up"]),
    ],
)
def test_esc_and_the_key_after_it_are_both_heard(sent, keys):
    for cut in range(len(sent)):
        assert [event.key for event in heard(sent[:cut], sent[cut:])] == keys


def test_in_the_editor_option_and_an_arrow_still_go_by_words():
    keyboard = Keyboard("utf-8", is_editing=lambda: True)
    keys = [event.key for event in keyboard.feed(b"\x1bb\x1bf\x1b2")]
    assert keys == ["ctrl+left", "ctrl+right", "escape", "2"]


def test_an_esc_in_a_paste_is_no_key():
    (paste,) = heard(b"\x1b[200~a\x1bq\x1b[201~")
    assert paste.text == "aq"


@pytest.mark.parametrize(
    ("reads", "meant"),
    [
        (["a\ud83d", "\udc4db"], "a👍b"),
        (["\udc4da\ud83d", "b"], "ab"),
        (["\x1b[1114112u", "b"], "b"),
    ],
)
def test_the_console_of_windows_may_send_half_a_character_or_none(reads, meant):
    keyboard = ConsoleKeyboard()
    assert "".join(key.character for read in reads for key in keyboard.feed_units(read)) == meant


PIECES = st.sampled_from([b"\x1b", b"\x1b[", b"M", b";", b":", b"<", b"u", b"t", b"48", b"0"])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(PIECES | st.binary(max_size=3), max_size=20))
def test_no_noise_leaves_it_deaf(noise):
    assert heard(*noise, b"zzzz\x1b[A")[-1].key == "up"
