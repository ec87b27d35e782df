"""Declaring a screen's keys, and reading them whatever the case or the keyboard's layout."""

from string import ascii_lowercase, digits

from textual import events
from textual.binding import Binding, BindingType

_NAMES = {
    " ": "space",
    "!": "exclamation_mark",
    "?": "question_mark",
    "+": "plus",
    "-": "minus",
    "=": "equals_sign",
}
# The letters in the same places on the usual Cyrillic layout
_LATIN = str.maketrans("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms")


def bind(keys: str, action: str) -> BindingType:
    """With priority, so that a key has had its effect before the next is sent anywhere."""
    return Binding(keys, action, priority=True)


# For a screen with a menu. Only an editor or a page takes the focus, so these are the screen's.
MENU_KEYS = [
    bind("up", "steer('cursor_up')"),
    bind("down", "steer('cursor_down')"),
    bind("home", "steer('first')"),
    bind("end", "steer('last')"),
    *(bind(_NAMES.get(key, key), f"hotkey('{key}')") for key in f"{ascii_lowercase}{digits}+-?!"),
    # Unless a row has the letter
    bind("j", "steer('cursor_down')"),
    bind("k", "steer('cursor_up')"),
]


def key_event(key: str) -> events.Key:
    """From a character, or Textual's name for a key."""
    return events.Key(_NAMES.get(key, key), key if len(key) == 1 else None)


def as_hotkey(event: events.Key) -> events.Key:
    if not event.character or not event.character.isalpha():
        return event
    return key_event(event.character.lower().translate(_LATIN))
