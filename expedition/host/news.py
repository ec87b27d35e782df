"""Gathering what happens between two of a person's decisions, in the order that it happened."""

from collections.abc import Callable
from typing import NamedTuple

from expedition.engine.events import Event
from expedition.engine.game import Game
from expedition.engine.view import View
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph


class Beat(NamedTuple):
    paragraph: Paragraph
    view: View  # an onlooker's, as the paragraph ends


# What came of a decision. `secrecy.news_for` narrows it to what one screen may show.
News = list[Event | Beat]


class Reporter:
    def __init__(
        self, game: Game, narrator: Narrator, narrate: Callable[[Event, Narrator], None]
    ) -> None:
        self._game, self._narrator, self._narrate = game, narrator, narrate
        self._events: list[tuple[int, Event]] = []  # each after so many paragraphs
        self._views: list[View] = []

    def witness(self, event: Event) -> None:
        paragraphs = self._narrator.paragraphs
        self._events.append((len(paragraphs), event))
        last = paragraphs[-1:]
        self._narrate(event, self._narrator)
        if paragraphs[-1:] != last or len(paragraphs) > len(self._views):
            self._mark_view()

    def add(self, paragraph: Paragraph) -> None:
        """A paragraph that comes of no event."""
        self._narrator.add(paragraph)
        self._mark_view()

    def take(self) -> News:
        beats = [Beat(*pair) for pair in zip(self._narrator.take(), self._views, strict=True)]
        news: News = []
        shown = 0
        for before, event in self._events:
            news += [*beats[shown:before], event]
            shown = before
        self._events, self._views = [], []
        return news + beats[shown:]

    def _mark_view(self) -> None:
        view, count = self._game.view(None), len(self._narrator.paragraphs)
        del self._views[count - 1 :]
        self._views += [view] * (count - len(self._views))
