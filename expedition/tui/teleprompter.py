"""Letting the story appear at a reader's pace, and never scrolling away what is unread."""

from collections import deque
from collections.abc import Callable, Iterable

from expedition.host.news import Beat
from expedition.narration.paragraph import Paragraph, Style

LETTERS_A_SECOND = {"slow": 70.0, "normal": 260.0, "fast": 700.0, "instant": float("inf")}
# A share of that speed, for what should be savoured
_SLOWER = {Style.COUNT: 0.15, Style.HOOK: 0.25}
_HEADINGS = (Style.SESSION, Style.STAGE)
CARD_SECONDS = 0.9
READING_SPEED = 22  # letters a second, when nobody is pressing a key


class Teleprompter:
    def __init__(self, measure: Callable[[Paragraph], int], show: Callable[[Beat], float]) -> None:
        """`measure` gives a paragraph's lines. `show` puts it up, and says how long to dwell."""
        self._measure, self._show = measure, show
        self.waiting: deque[Beat] = deque()
        self.speed = LETTERS_A_SECOND["normal"]
        self.unread = 0  # lines shown since the reader last gave a sign
        self.unread_letters = 0
        self.held_back = 0  # lines at the end of a paragraph that is taller than the page
        self._page = 1
        self._current: Paragraph | None = None
        self._letters = self._dwell = 0.0

    @property
    def letters(self) -> int | None:
        """How much of the last paragraph is showing, if not all."""
        current = self._current
        if current is None or current.style in _HEADINGS or self._letters >= len(current.text):
            return None
        return int(self._letters)

    @property
    def busy(self) -> bool:
        return self._current is not None

    @property
    def has_more(self) -> bool:
        """Whether anything is waiting for the reader's sign."""
        return bool(self.waiting or self.held_back)

    @property
    def paragraphs_unread(self) -> int:
        return len(self.waiting) + bool(self.held_back)

    def clear(self) -> None:
        self.waiting.clear()
        self.held_back = 0

    def add(self, beats: Iterable[Beat]) -> None:
        self.waiting.extend(beats)

    def acknowledge(self) -> None:
        self.unread, self.unread_letters = min(self.held_back, self._page), 0
        self.held_back -= self.unread

    def run(self, seconds: float, room: Callable[[Beat], int]) -> Beat | None:
        """Go on for so long, or until the page is full, and return the last beat begun.

        `room` is the page's lines, under a beat.
        """
        latest = None
        while self._finish_current(seconds) and self.waiting and self._fits(self.waiting[0], room):
            latest = self.waiting.popleft()
            self._begin(latest, room(latest))
            seconds = seconds if seconds == float("inf") else 0
        return latest

    def dwell(self, seconds: float) -> None:
        self._dwell = max(self._dwell, seconds)

    def _fits(self, beat: Beat, room: Callable[[Beat], int]) -> bool:
        lines = self._measure(beat.paragraph)
        # A session's card starts a page, unless next to nothing stands before it.
        if beat.paragraph.style is Style.SESSION and self.unread > 3:
            return False
        return not self.held_back and (not self.unread or self.unread + lines <= room(beat))

    def _begin(self, beat: Beat, page: int) -> None:
        paragraph = beat.paragraph
        self._current, self._letters = paragraph, 0.0
        lines, self._page = self._measure(paragraph), max(1, page)
        self.held_back = max(0, lines - self._page)
        self.unread += lines - self.held_back
        self.unread_letters += len(paragraph.text)
        self._dwell = max(self._show(beat), CARD_SECONDS * (paragraph.style is Style.SESSION))

    def _finish_current(self, seconds: float) -> bool:
        current = self._current
        if current is not None and float("inf") not in (seconds, self.speed):
            self._letters += seconds * self.speed * _SLOWER.get(current.style, 1)
            self._dwell -= seconds
            if self._dwell > 0 or self.letters is not None:
                return False
        self._current = None
        return True
