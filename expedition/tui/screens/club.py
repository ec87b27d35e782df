"""A scene in the club, told a passage at a time, and then its question."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content

from expedition.career.model import Passage
from expedition.host.asking import Label
from expedition.narration.paragraph import Style
from expedition.tui.hotkeys import bind
from expedition.tui.screens.ask import Choose, card_width
from expedition.tui.typesetting import rule, wrapped
from expedition.tui.widgets.canvas import Caption
from expedition.tui.widgets.keys import Key, KeyLine
from expedition.tui.widgets.menu import NO_ROWS, set_rows

LOOK_UP = -1
_STYLES = {Style.CHAIR: "italic", Style.DICE: "$quiet"}
_LEAST_STORY = 5  # lines that a long menu must leave


def set_passage(passage: Passage, width: int) -> list[Content]:
    if passage.style is Style.STAGE:
        return [rule(width, Content.styled(passage.text, "bold $primary"), "═")]
    if passage.speaker:
        name = Content.styled(f"{passage.speaker}. ", "bold $primary")
        return wrapped(name + Content(passage.text), width)
    if passage.style is Style.HOOK:
        edge = Content.styled("  │ ", "$rule")
        return [edge + line for line in wrapped(passage.text, width - 6)]
    return wrapped(passage.text, width, _STYLES.get(passage.style, ""))


class ClubScene(Choose):
    """Hands back the index of an option, LOOK_UP for the canvass, or None for Esc.

    The story comes a windowful at a time or, if `paced`, a speaker at a time. The question is
    put only when all of it has been shown, so no key that turns a page can answer.
    """

    DEFAULT_CSS = """
    ClubScene { align: center top; }
    ClubScene > #card { padding-top: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("space,pagedown", "read_on"),
        bind("pageup,backspace", "read_back"),
        bind("tab", "look_up"),
    ]
    keys = (
        Key("enter", "go on"),
        Key("pageup", "read back", spare=True),
        Key("tab", "your career"),
        Key("escape", "leave"),
    )

    def __init__(
        self,
        passages: Sequence[Passage],
        heading: str,
        options: Sequence[Label],
        cursor: int = 0,
        note: str = "",
        *,
        read: int = 0,
        paced: bool = False,
    ) -> None:
        """`read` passages have been seen already."""
        super().__init__(heading, options, cursor, note)
        self.passages, self.paced, self.story = passages, paced, Caption()
        self._read = read
        self._shown: int | None = None  # lines
        self._width = 0
        self.asking = False

    def compose(self) -> ComposeResult:
        yield Vertical(self.story, self.top, self.menu, self.menu.note, id="card")
        yield KeyLine(self.keys)

    @property
    def _room(self) -> int:
        return self.app.size.height - 2 - self.narrow

    def _set(self) -> tuple[list[Content], list[int]]:
        """The story's lines, and how many there are up to the end of each passage."""
        lines: list[Content] = []
        ends = [0]
        for passage in self.passages:
            follows = passage.style is Style.DICE and self.paced
            lines += [Content()] * bool(lines and not follows)
            lines += set_passage(passage, card_width(self))
            ends.append(len(lines))
        return lines, ends

    def _question(self) -> list[Content]:
        width = card_width(self)
        note = wrapped(self.note, width, "$quiet") if self.note else []
        return [Content(), *note, *wrapped(self.heading, width, "bold $primary")]

    def _next_stop(self, shown: int) -> int:
        ends = self._set()[1]
        stops = [
            end
            for end, following in zip(ends[1:], [*self.passages[1:], None], strict=False)
            if shown < end <= shown + self._room - 2
            if following is None or following.style is not Style.DICE
        ]
        if not stops:
            return min(ends[-1], shown + self._room - 2)
        return stops[0] if self.paced else stops[-1]

    def redraw(self) -> None:
        lines, ends = self._set()
        width, question = card_width(self), self._question()
        most = self._room - len(question) - min(_LEAST_STORY, len(lines)) - 3
        rows = set_rows(self.options, width, max(2, most), narrow=self.narrow).spaced()
        beside = max(0, self._room - len(question) - rows.whole_height)
        if self._shown is None or width != self._width:
            self._width, before = width, ends[self._read]
            self._shown = self._next_stop(before)
            self.asking = self._shown == len(lines) and self._shown - before <= beside
        if self.asking:
            self.story.show(lines[max(0, len(lines) - beside) :])
            self.top.show(question)
        else:
            self.story.show(lines[max(0, self._shown - self._room + 2) : self._shown])
            self.top.show([Content(), Content.styled("Enter to go on", "$quiet")])
        cursor = self.menu.cursor if self.menu.option_count else self._first_cursor
        self.menu.show(rows if self.asking else NO_ROWS, cursor if self.asking else 0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("hotkey", "steer"):
            return self.asking and super().check_action(action, parameters)
        return self._shown is not None

    def action_choose(self) -> None:
        if self.asking:
            super().action_choose()
        else:
            self.action_read_on()

    def clicked(self) -> None:
        self.action_read_on()

    def action_read_on(self) -> None:
        lines, ends = self._set()
        shown = self._shown or 0
        self._read = sum(end <= shown for end in ends[1:])
        if shown == len(lines):
            self.asking = True
        elif shown in ends:
            self._shown = None
        else:
            self._shown = self._next_stop(shown)
        self.redraw()

    def action_read_back(self) -> None:
        lines, page = self._set()[0], self._room - 2
        self._shown = max(min(page, len(lines)), (self._shown or 0) - page * (not self.asking))
        self.asking = not lines
        self.redraw()

    def action_look_up(self) -> None:
        self.dismiss(LOOK_UP)

    @property
    def read(self) -> int:
        return len(self.passages) if self.asking else self._read
