"""The story so far. It is kept as data, and only the paragraphs in sight are ever laid out."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from textual.content import Content

from expedition.narration.paragraph import Paragraph, Style
from expedition.tui.look import member_name
from expedition.tui.widgets.canvas import Canvas, apart, centred, fit, plate, rule, wrapped

MARGIN = 13
AIRY_HEIGHT = 30  # in a window this tall, there is room for a line between paragraphs
_GOOD = re.compile(r"\+\d+ Acclaim|\bholds\b|\d wins\b")
_BAD = re.compile(r"-\d+ Acclaim|\bfails\b|\bvetoed\b|struck out|trouble strikes")
_BODY = {
    Style.CHAIR: "",
    Style.MEMBER: "",
    Style.HOOK: "bold italic $primary",
    Style.DICE: "$quiet",
    Style.COUNT: "bold",
    Style.LESSON: "italic $success",
}
_LABELS = {Style.CHAIR: "The Chair", Style.HOOK: "The Chair", Style.LESSON: "Secretary"}


@lru_cache(maxsize=256)
def lay_out(paragraph: Paragraph, name: str, width: int) -> tuple[Content, ...]:
    if paragraph.style is Style.SESSION:
        number, _, title = paragraph.text.upper().partition(": ")
        card = [Content.styled(number, "$quiet"), Content.styled(" ".join(title), "bold $primary")]
        return (Content(), *plate(card, width, 44), Content())
    if paragraph.style is Style.STAGE:
        return (rule(width, Content.styled(paragraph.text, "bold $primary"), "═"),)
    body = Content.styled(paragraph.text, _BODY[paragraph.style])
    if not paragraph.is_story:
        body = body.highlight_regex(_GOOD, style="$success").highlight_regex(_BAD, style="$error")
    lines = _with_aside(wrapped(body, width - MARGIN), paragraph.aside, width - MARGIN)
    if paragraph.speaker is not None:
        label = member_name(paragraph.speaker, name)
    else:
        label = Content.styled(f"  {_LABELS.get(paragraph.style, '')}", "$primary")
    lines = [
        fit(label, MARGIN - 1) + lines[0].pad_left(1),
        *(line.pad_left(MARGIN) for line in lines[1:]),
    ]
    if paragraph.style is Style.HOOK:
        lines.append(
            centred(Content.styled("◆  T O   B E   C O N T I N U E D  ◆", "bold $error"), width)
        )
    return tuple(lines)


def _with_aside(lines: list[Content], aside: str, width: int) -> list[Content]:
    if not aside:
        return lines
    note = Content.styled(f" {aside}", "$primary")
    if lines[-1].cell_length + note.cell_length > width:
        lines = [*lines, Content()]
    return [*lines[:-1], apart(lines[-1], note, width)]


def _first_letters(lines: Sequence[Content], letters: int) -> list[Content]:
    shown = []
    for line in lines:
        if letters >= 0:
            shown.append(line.truncate(MARGIN + letters))
        letters -= max(1, len(line.plain[MARGIN:].rstrip()))
    return shown


class Story(Canvas):
    DEFAULT_CSS = "Story { height: 1fr; padding: 0 1; }"

    def __init__(self, names: Sequence[str], paragraphs: Iterable[Paragraph] = ()) -> None:
        super().__init__()
        self.names, self.paragraphs = names, list(paragraphs)
        self.letters: int | None = None  # of the last paragraph, while it is still appearing
        self.back = 0  # lines scrolled up from the end

    def lines_of(self, paragraph: Paragraph, width: int | None = None) -> tuple[Content, ...]:
        name = "" if paragraph.speaker is None else self.names[paragraph.speaker]
        lines = lay_out(paragraph, name, width or self.size.width or 78)
        airy = self.app.size.height >= AIRY_HEIGHT and paragraph.style is not Style.DICE
        return (Content(), *lines) if airy else lines

    def scroll_lines(self, lines: int) -> None:
        self.back = max(0, self.back - lines)
        self.refresh()

    def draw(self, width: int, height: int) -> Iterable[Content]:
        lines: list[Content] = []
        for paragraph in reversed(self.paragraphs):
            laid = self.lines_of(paragraph, width)
            lines[:0] = (
                laid if lines or self.letters is None else _first_letters(laid, self.letters)
            )
            if len(lines) >= height + self.back:
                break
        self.back = min(self.back, max(0, len(lines) - height))
        shown = lines[: len(lines) - self.back][-height:]
        if self.back:
            shown[-1] = centred(Content.styled(f"↓ {self.back} more lines", "bold $primary"), width)
        return shown
