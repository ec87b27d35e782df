"""The one way that anything is asked, in a game or out of one, and the one check of an answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from expedition.content.text import clean


class Refused(ValueError):
    """Bad input, with a sentence that says what would be right. Nothing has changed."""


class Section(NamedTuple):
    heading: str
    lines: list[str]


class Label(NamedTuple):
    text: str
    detail: str = ""  # its price and its prize, beside it
    about: str = ""  # a sentence, where there is room
    group: tuple[str, ...] = ()  # the submenus that it lies within
    key: str = ""  # that chooses it, or opens its outermost submenu
    short: str = ""  # for a line of keys, where the text is too long
    tag: str = ""  # a telling's tone and its price in sand
    idle: bool = False  # it would do nothing
    warning: str = ""  # to be seen before it is chosen, as that it is a fib

    @property
    def brief(self) -> str:
        """What its key does, in a word or two."""
        text = self.short or self.text
        return text[:1].lower() + text[1:]


class Answer(NamedTuple):
    pick: int
    words: str = ""


@dataclass(frozen=True)
class Choice:
    label: Label
    kind: str = "choose"  # with `id`, what programs know it by
    id: str = ""
    limit: int = 0  # on the player's own words, in characters; 0 if it takes none
    ready: str = ""  # the words that stand in their place
    opening: str = ""  # that they follow, unless the player rubs it out
    lead_in: str = ""  # shows what form they should take, and is no part of them
    asks: str = ""  # the heading under which they are typed
    stops_for_words: bool = False  # choosing it asks for them
    free: bool = False  # it leaves the question open
    act: Callable[[str], object] | None = field(default=None, compare=False)  # on those words
    facts: Mapping[str, object] = field(default_factory=dict, compare=False)  # for programs

    def sentence(self, typed: str) -> str:
        return f"{self.opening} {typed.strip()}".strip() if typed.strip() else ""


@dataclass(frozen=True)
class Prompt:
    kind: str
    question: str
    choices: Sequence[Choice] = field(repr=False)
    default: int = 0
    note: str = ""  # to be read with the question
    notice: str = ""  # a warning to show with it
    explanation: str = ""  # for whoever asks for help
    secret: bool = False  # nobody else may see how it is answered
    assumed: bool = False  # nothing hangs on it, so its default is taken at the end of input
    seat: int = 0
    id: int = 0  # an answer that gives another is stale
    draft: Answer | None = None  # words begun and not yet said
    # How to keep such words for another day, and what may be looked up before answering
    keep: Callable[[Answer], None] | None = field(default=None, compare=False)
    background: Callable[[], list[Section]] | None = field(default=None, compare=False)
    facts: Mapping[str, object] = field(default_factory=dict)  # more fields, for programs

    @property
    def is_writing(self) -> bool:
        """Whether there is nothing to choose, and only words are wanted."""
        return len(self.choices) == 1 and self.choices[0].stops_for_words

    def checked(self, pick: int, words: str | None = None, id: int | None = None) -> Answer:
        """Fit to act on and to store, or else Refused."""
        if id not in (None, self.id):
            raise Refused(f"That id is stale. The question in hand is {self.id}.")
        if not 0 <= pick < len(self.choices):
            raise Refused(f"Pick a move from 0 to {len(self.choices) - 1}.")
        choice, words = self.choices[pick], clean(words or "")
        if words and not choice.limit:
            raise Refused("That move takes no words.")
        # The ready opening takes up none of the player's allowance.
        own = len(words.removeprefix(choice.opening).lstrip())
        if own > choice.limit:
            raise Refused(too_long(own, choice.limit))
        return Answer(pick, words)


def too_long(length: int, limit: int) -> str:
    return f"The limit here is {limit:,} characters, and that has {length:,}."
