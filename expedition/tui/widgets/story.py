"""The story so far. It is kept as data, and only the paragraphs in sight are ever laid out."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from textual import events
from textual.content import Content
from textual.selection import Selection
from textual.strip import Strip

from expedition.narration.paragraph import Mark, Paragraph, Style
from expedition.tui.look import member_name
from expedition.tui.typesetting import apart, centred, clickable, fit, plate, rule, spaced, wrapped
from expedition.tui.widgets.canvas import Canvas
from expedition.tui.widgets.lines import highlighted, pen_for, selected

MARGIN = 13  # for the speaker's name
NARROW_COLUMN = 60  # where the name runs into the first line instead
AIRY_HEIGHT = 30  # in a window this tall, there is room for a line between paragraphs
WHEEL_LINES = 2
_BODY = {
    Style.CHAIR: "",
    Style.MEMBER: "",
    Style.HOOK: "bold italic $primary",
    Style.DICE: "$quiet",
    Style.COUNT: "bold",
    Style.LESSON: "italic $success",
}
_MARKS = {Mark.GOOD: "$success", Mark.BAD: "$error", Mark.THING: "underline"}
_LABELS = {Style.CHAIR: "The Chair", Style.HOOK: "The Chair", Style.LESSON: "Secretary"}


@lru_cache(maxsize=256)
def lay_out(paragraph: Paragraph, name: str, width: int) -> tuple[Content, ...]:
    if paragraph.style is Style.SESSION:
        return (Content(), *_card(paragraph, width), Content())
    if paragraph.style is Style.STAGE:
        return (rule(width, Content.styled(paragraph.text, "bold $primary"), "═"),)
    body = Content.styled(paragraph.text, _BODY[paragraph.style])
    for span in paragraph.spans:
        body = body.stylize(_MARKS.get(span.mark, ""), span.start, span.end)
    label = Content.styled(_LABELS.get(paragraph.style, ""), "$primary")
    if paragraph.speaker is not None:
        label = member_name(paragraph.speaker, name)
    if width < NARROW_COLUMN:
        lines = _run_in(label, body, width)
    else:
        label = fit(label.pad_left(2 * (paragraph.speaker is None)), MARGIN - 1)
        first, *rest = wrapped(body, width - MARGIN)
        lines = [label + first.pad_left(1), *(line.pad_left(MARGIN) for line in rest)]
    lines = _with_aside(lines, paragraph.aside, width)
    if paragraph.style is Style.HOOK:
        words = spaced("TO BE CONTINUED", width - 6)
        lines.append(centred(Content.styled(f"◆  {words}  ◆", "bold $error"), width))
    return tuple(lines)


def _card(paragraph: Paragraph, width: int) -> list[Content]:
    # A save of the first format has no marks.
    kicker, title = paragraph.marked(Mark.KICKER), paragraph.marked(Mark.TITLE) or paragraph.text
    inner = min(44, width - 2)
    lines = wrapped(spaced(title.upper(), inner), inner, "bold $primary")
    return plate([Content.styled(kicker.upper(), "$quiet"), *lines], width, inner)


def _run_in(label: Content, body: Content, width: int) -> list[Content]:
    first, *rest = wrapped(Content.assemble(label, "  " * bool(label), body), width - 1)
    return [first, *(line.pad_left(1) for line in rest)]


def _with_aside(lines: list[Content], aside: str, width: int) -> list[Content]:
    if not aside:
        return lines
    note = Content.styled(f" {aside}", "$primary")
    if lines[-1].cell_length + note.cell_length > width:
        lines = [*lines, Content()]
    return [*lines[:-1], apart(lines[-1], note, width)]


def _first_letters(lines: Sequence[Content], letters: int, margin: int) -> list[Content]:
    shown = []
    for line in lines:
        if letters >= 0:
            shown.append(line.truncate(margin + letters))
        letters -= max(1, len(line.plain[margin:].rstrip()))
    return shown


class Story(Canvas):
    ALLOW_SELECT = True

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.names, self.paragraphs = names, list[Paragraph]()
        self.letters: int | None = None  # of the last paragraph, while it is still appearing
        self.held_back = 0  # of its lines, until the reader has had the rest
        self.back = 0  # lines scrolled up from the end
        self._shown: list[Content] = []

    def lines_of(self, paragraph: Paragraph, width: int) -> tuple[Content, ...]:
        name = "" if paragraph.speaker is None else self.names[paragraph.speaker]
        lines = lay_out(paragraph, name, width)
        roomy = self.app.size.height >= AIRY_HEIGHT and width >= NARROW_COLUMN
        return (Content(), *lines) if roomy and paragraph.style is not Style.DICE else lines

    def scroll_lines(self, lines: int) -> None:
        self.back = max(0, self.back - lines)
        self.refresh()

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.scroll_lines(-WHEEL_LINES)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.scroll_lines(WHEEL_LINES)

    def draw(self, width: int, height: int) -> Iterable[Content]:
        lines: list[Content] = []
        for paragraph in reversed(self.paragraphs):
            laid: Sequence[Content] = self.lines_of(paragraph, width)
            if not lines and self.held_back:
                laid = laid[: max(1, len(laid) - self.held_back)]
            if not lines and self.letters is not None:
                laid = _first_letters(laid, self.letters, MARGIN * (width >= NARROW_COLUMN))
            lines[:0] = laid
            if len(lines) >= height + self.back:
                break
        self.back = min(self.back, max(0, len(lines) - height))
        self._shown = lines[: len(lines) - self.back][-height:]
        if self.back:
            more = Content.styled(f"↓ {self.back} more lines", "bold $primary")
            self._shown[-1] = centred(clickable(more, "pagedown"), width)
        if self.text_selection is None:
            return self._shown
        return [highlighted(self, line, row) for row, line in enumerate(self._shown)]

    def render_line(self, y: int) -> Strip:
        """Only for Textual to find what is under the pointer. Frames come from `render_lines`."""
        line = self._shown[y] if y < len(self._shown) else Content()
        return pen_for(self, self.visual_style).draw(line, self.size.width).apply_offsets(0, y)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        return selected(selection, self._shown)
