"""Telling a press or a click that was meant from one that was not.

A terminal reports no key's release, so a held key is known only by the times of its repeats.
"""

from enum import Enum, auto

from textual import events
from textual.geometry import Offset

# In seconds. Keyboards repeat at least this fast, and fingers don't.
REPEAT = 0.1
# A held key's first repeat comes this long after the press.
FIRST_REPEAT = (0.35, 0.7)
# Presses whose gaps differ by less than this share are a finger keeping time.
IN_STEP = 0.2
# A sentence goes on for as long as its letters come this close together.
TYPING_ON = 1.0
# Two letters this close together are the start of a sentence, and not two commands.
ONE_WORD = 0.3
DOUBLE_CLICK = 0.45
_LEFT = 1


class Press(Enum):
    MEANT = auto()
    DOUBTFUL = auto()  # a repeat, if another follows at once
    REPEATED = auto()
    TYPED_ON = auto()  # part of a sentence that has run on past Enter


class Presses:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._key, self._time, self._past_enter = "", float("-inf"), False
        self._last_gap = 0.0

    def judge(self, event: events.Key, *, writing: bool) -> Press:
        gap, again = event.time - self._time, event.key == self._key
        # A digit straight after Enter is somebody who knows the next menu.
        wordy = event.is_printable and not (self._key == "enter" and event.key.isdigit())
        runs_on = self._past_enter and wordy and gap < TYPING_ON
        in_step = abs(gap - self._last_gap) < IN_STEP * gap
        # A busy machine or a slow line can leave a hole in a run of repeats.
        soonest = REPEAT if 0 < self._last_gap < REPEAT else FIRST_REPEAT[0]
        self._key, self._time, self._last_gap = event.key, event.time, gap if again else 0
        self._past_enter = runs_on or (writing and event.key == "enter")
        if runs_on and not writing:
            return Press.TYPED_ON
        if again and gap < REPEAT:
            return Press.REPEATED
        doubtful = again and not in_step and soonest <= gap <= FIRST_REPEAT[1]
        return Press.DOUBTFUL if doubtful else Press.MEANT


def begin_a_sentence(first: events.Key, second: events.Key) -> bool:
    """`first` is a letter."""
    letter, then = first.character or "", second.character or ""
    if second.time - first.time > ONE_WORD or letter == "t":
        return False
    if letter == "T":
        return then.islower()
    if then in (" ", "'", "’"):
        return letter in "IiAa"
    return then.isalpha() and then != letter and {letter, then} != {"j", "k"}


class Clicks:
    """Lets through the left button alone, and only the first click of a double."""

    def __init__(self) -> None:
        self._place, self._time, self._meant = Offset(), float("-inf"), True

    def meant(self, event: events.MouseDown | events.MouseUp) -> bool:
        if isinstance(event, events.MouseDown):
            near = event.screen_offset.get_distance_to(self._place) < 2
            again = near and event.time - self._time < DOUBLE_CLICK
            self._meant = event.button == _LEFT and not again
            if self._meant:
                self._place, self._time = event.screen_offset, event.time
        return self._meant
