"""Playing a move ahead on a copy while the player thinks, so that making it takes no time.

Every stream of chance is part of the copy, so the game comes out the same either way.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from expedition.engine.moves import Move
from expedition.host.news import News
from expedition.host.proceedings import Proceedings, Standing
from expedition.host.prompts import Prompt
from expedition.narration.offers import Offer

MOST_STEPS = 6  # the move itself, and the routine prompts that would pass after it


class Foreseen(NamedTuple):
    asked: Prompt
    move: Move
    offer: Offer
    news: News
    prompt: Prompt | None
    standing: Standing


class Foresight:
    def __init__(
        self, table: Proceedings, play_on: Callable[[], tuple[News, Prompt | None]]
    ) -> None:
        self._table, self._play_on = table, play_on
        self._steps: deque[Foreseen] = deque()

    def look_ahead(self, asked: Prompt, pick: int) -> News:
        """Whatever is newly foreseen. The game itself is left untouched."""
        table, choice = self._table, asked.choices[pick]
        if self._knows(asked, choice.move, choice.offer):
            return []
        self._steps.clear()
        now = table.standing()
        try:
            for _ in range(MOST_STEPS):
                table.go_on_with_a_copy()
                table.make(choice.move, choice.offer)
                news, prompt = self._play_on()
                self._steps.append(
                    Foreseen(asked, choice.move, choice.offer, news, prompt, table.standing())
                )
                if prompt is None or not prompt.routine:
                    break
                asked, choice = prompt, prompt.choices[prompt.default]
        except Exception:
            # A fault in a move that nobody has made is no reason to stop. It will recur if they do.
            self._steps.clear()
        finally:
            table.take_up(now)
        return [item for step in self._steps for item in step.news]

    def make(self, asked: Prompt, move: Move, offer: Offer) -> tuple[News, Prompt | None]:
        """Make a move and play on, or take up the copy on which that has been done."""
        if not self._knows(asked, move, offer):
            self._steps.clear()
            self._table.make(move, offer)
            return self._play_on()
        step = self._steps.popleft()
        self._table.take_up(step.standing)
        return step.news, step.prompt

    def _knows(self, asked: Prompt, move: Move, offer: Offer) -> bool:
        # Whatever else changes the game, as undoing or a setting does, makes a new prompt.
        step = self._steps[0] if self._steps else None
        return step is not None and step.asked is asked and (step.move, step.offer) == (move, offer)
