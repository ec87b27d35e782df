"""A flow is a generator of steps. A `Dialogue` runs one for a front end, which draws each step.

A flow is sent an `Answer` for a prompt, or None if the player goes back.
"""

import zlib
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from expedition.host.asking import Answer, Choice, Label, Prompt, Refused, Section

if TYPE_CHECKING:
    from expedition.career.model import Passage
    from expedition.host.table import Table

T = TypeVar("T")
LONGEST_LINE = 200  # beyond any few words that `write` is used for, so its `check` can say more


class Notice(NamedTuple):
    heading: str
    text: str
    trouble: bool = False


class Page(NamedTuple):
    title: str
    sections: Sequence[Section] = ()
    markdown: str = ""


class Scene(NamedTuple):
    """What happens in the club, up to the next prompt."""

    passages: Sequence["Passage"]
    fresh: bool = False  # what came before it can be cleared away
    paced: bool = False  # best told a speaker at a time
    events: Sequence[Mapping[str, object]] = ()  # for programs


class AtTable(NamedTuple):
    """A game to be played. Go on from it if it was seen to its end, and back if it was left."""

    table: "Table"


class Parting(NamedTuple):
    """What to say if the player leaves from here on."""

    text: str


Step = Prompt | Notice | Page | Scene | AtTable
# A flow that yields Refused has not taken the last answer, and asks again.
Flow = Generator[Step | Parting | Refused, Answer | None, T]


class Dialogue(Generic[T]):
    """`step` is None once the flow has returned its `result`. Close it if it is left before."""

    def __init__(self, flow: Flow[T]) -> None:
        self._flow, self._answers = flow, 0
        self._drafts: dict[str, Answer] = {}
        self.step: Step | None = None
        self.result: T | None = None
        self.farewell, self.exit_code = "", 0
        self.played_out = False  # the last game was played to its end
        self.warnings: list[str] = []  # to be given with the farewell, whoever is listening
        self._send(None)

    def answer(self, pick: int, words: str | None = None, *, id: int | None = None) -> None:
        """If it is Refused, the words are kept, and `step` is to be drawn again."""
        prompt = self.step
        if not isinstance(prompt, Prompt):
            raise Refused("There is nothing to answer.")
        try:
            self._drafts.pop(prompt.question, None)
            self._send(prompt.checked(pick, words, id))
        except Refused:
            if words and id in (None, prompt.id) and 0 <= pick < len(prompt.choices):
                self.keep(pick, words)
            raise

    def go_on(self) -> None:
        """From a step that is not a prompt."""
        self._send(Answer(0))

    def back(self) -> None:
        self._send(None)

    def keep(self, pick: int, words: str) -> None:
        """Words begun for a choice, which are the prompt's `draft` whenever it is next asked."""
        if isinstance(prompt := self.step, Prompt):
            draft = self._drafts[prompt.question] = Answer(pick, words)
            self.step = replace(prompt, draft=draft)
            if prompt.keep is not None:
                prompt.keep(draft)

    def close(self) -> None:
        self._leave_step()
        self._flow.close()

    def _leave_step(self) -> None:
        step, self.step = self.step, None
        if isinstance(step, AtTable):
            self.farewell, self.exit_code, warnings = step.table.close()
            self.warnings += warnings
            self.played_out = step.table.is_over

    def _send(self, answer: Answer | None) -> None:
        self._leave_step()
        refusal = None
        try:
            while isinstance(step := self._flow.send(answer), Parting | Refused):
                if isinstance(step, Refused):
                    refusal = step
                elif not self.exit_code:
                    self.farewell = step.text
        except StopIteration as end:
            self.result = end.value
        else:
            self._answers += refusal is None
            self.step = self._numbered(step) if isinstance(step, Prompt) else step
        if refusal is not None:
            raise refusal

    def _numbered(self, prompt: Prompt) -> Prompt:
        situation = repr((prompt.question, [choice.label for choice in prompt.choices]))
        # Above any id of a question in an expedition
        id = 1 << 48 | self._answers << 16 | zlib.crc32(situation.encode()) & 0xFFFF
        return replace(prompt, id=id, draft=self._drafts.get(prompt.question, prompt.draft))


# For writing flows


def option(id: str, text: str, detail: str = "", about: str = "", key: str = "") -> Choice:
    return Choice(Label(text, detail, about, key=key), id=id)


def choose(
    kind: str, question: str, choices: Sequence[Choice], default: int = 0, note: str = ""
) -> Flow[str | None]:
    """The id of the choice that is made, or None if the player goes back."""
    answer = yield Prompt(kind, question, choices, default, note)
    return None if answer is None else choices[answer.pick].id


def write(
    kind: str,
    question: str,
    check: Callable[[str], T],
    *,
    ready: str = "",
    begun: str = "",
    note: str = "",
    secret: bool = False,
) -> Flow[T | None]:
    """What `check` makes of some words. It raises Refused to say what would be right."""
    words = Choice(Label(question), "say", limit=LONGEST_LINE, ready=ready, stops_for_words=True)
    draft = Answer(0, begun) if begun else None
    while answer := (yield Prompt(kind, question, [words], note=note, secret=secret, draft=draft)):
        try:
            return check(answer.words or ready or begun)
        except Refused as refusal:
            yield refusal
    return None
