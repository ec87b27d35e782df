"""Textual's OptionList, with a cursor mark, a key for each row and a note under it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from expedition.host.asking import Label
from expedition.narration.grammar import first_sentences, sentences
from expedition.tui.typesetting import apart, clickable, wrapped
from expedition.tui.widgets.canvas import Caption, Tappable
from expedition.tui.widgets.lines import pen_for


def keys_for(options: Sequence[Label]) -> list[str]:
    numbered = not any(option.key.isdigit() for option in options)
    return [
        option.key or (str(index + 1) if numbered and index < 9 and not option.tag else "")
        for index, option in enumerate(options)
    ]


@lru_cache(maxsize=32)
def _set_row(option: Label, key: str, width: int, *, narrow: bool) -> list[Content]:
    """Without the two columns of the cursor's mark."""
    lead = option.tag or f"{key.upper() if len(key) == 1 else '':1}"
    margin, text = Content.styled(f"{lead} ", "$primary"), Content(option.text)
    if narrow and len(lead) > 1:
        margin, text = Content(), Content.assemble((" ".join(lead.split()), "$primary"), " ", text)
    if option.warning:
        text = Content.assemble(text, "  ", (option.warning, "bold $error"))
    room = width - 2 - margin.cell_length
    lines = wrapped(text, room)
    if option.detail:
        detail = Content.styled(f"  {option.detail} ", "$quiet")
        if lines[-1].cell_length + detail.cell_length <= room:
            lines[-1] = apart(lines[-1], detail, room)
        elif narrow:
            lines += wrapped(option.detail, room, "$quiet")
        elif detail.cell_length > room:
            lines += [line.pad_left(2) for line in wrapped(option.detail, room - 2, "$quiet")]
        else:
            lines.append(apart(Content(), detail, room))
    lines += [Content()] * (narrow and len(lines) == 1)
    return [margin + lines[0], *(line.pad_left(margin.cell_length) for line in lines[1:])]


class Rows(NamedTuple):
    """Options as set to a width, so that their height is known before they are shown."""

    options: Sequence[Label]
    lines: list[list[Content]]
    height: int
    notes: list[list[Content]]

    @property
    def scrolls(self) -> bool:
        return self.height < sum(map(len, self.lines))

    @property
    def note_height(self) -> int:
        return max(map(len, self.notes), default=0)

    @property
    def whole_height(self) -> int:
        return self.height + self.scrolls + self.note_height

    def spaced(self) -> "Rows":
        """With a blank line before the notes."""
        return self._replace(notes=[note and [Content(), *note] for note in self.notes])


NO_ROWS = Rows((), [], 0, [])


def set_rows(
    options: Sequence[Label], width: int, most: int, *, narrow: bool, note_lines: int = 2
) -> Rows:
    """`most` is the lines that the rows may take."""
    keyed = zip(options, keys_for(options), strict=True)
    rows = [_set_row(option, key, width, narrow=narrow) for option, key in keyed]
    indent = 2 if narrow else 4
    notes = [
        [line.pad_left(indent) for line in _note(about, width - indent, note_lines)]
        if (about := option.about)
        else []
        for option in options
    ]
    height = sum(map(len, rows))
    height = height if height <= most else max(1, most - 1)
    return Rows(options, rows, height, notes)


def _note(about: str, width: int, lines: int) -> list[Content]:
    """As many whole sentences as fit."""
    for count in range(len(sentences(about)), 0, -1):
        note = wrapped(first_sentences(about, count), width, "italic $quiet")
        if len(note) <= lines:
            return note
    return wrapped(about, width, "italic $quiet")[:lines]


class _Row(Visual):
    def __init__(self, menu: OptionList, index: int, lines: list[Content]) -> None:
        self.menu, self.index, self.lines = menu, index, lines

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        chosen = self.menu.highlighted == self.index
        first, *rest = self.lines
        mark = Content.styled("▸ " if chosen else "  ", "$primary")
        lines = [mark + first, *(line.pad_left(2) for line in rest)]
        return [pen_for(self.menu, style).draw(line, width) for line in lines]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self.lines)


class Menu(Tappable, OptionList, can_focus=False):
    """Its owner composes `note` under it."""

    ALLOW_SELECT = False
    auto_links = reactive(False)
    # Its height is set with its rows, so a change in this calls for no second frame.
    virtual_size = reactive(Size(0, 0), repaint=False)

    def __init__(self) -> None:
        super().__init__(markup=False)
        self.note = Caption()
        self.rows = NO_ROWS
        self._instead: Sequence[Content] = ()
        self._width = 0

    @property
    def cursor(self) -> int:
        return self.highlighted or 0

    def show(self, rows: Rows, cursor: int = 0, note: Sequence[Content] = ()) -> None:
        """`note` stands in place of the options' own, until the cursor moves."""
        changed, self.rows = rows[:3] != self.rows[:3], rows
        with self.prevent(OptionList.OptionHighlighted):
            if changed:
                self.styles.height = rows.height
                self.set_options(_Row(self, *row) for row in enumerate(rows.lines))
            self.highlighted = cursor
        self._instead = note
        self._annotate()

    def row_for(self, key: str) -> int | None:
        keys = keys_for(self.rows.options)
        return keys.index(key) if key in keys else None

    def scroll_to_highlight(self, top: bool = False) -> None:
        """By the height that it is about to have, which Textual does not yet know."""
        rows, height = self.rows.lines, self.rows.height
        above = sum(map(len, rows[: self.cursor]))
        below = above + sum(map(len, rows[self.cursor : self.cursor + 1]))
        self.scroll_y = min(above, max(self.scroll_y, below - height)) * self.rows.scrolls

    def validate_scroll_y(self, value: float) -> float:
        return value

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        self._instead = ()
        self._annotate()

    def _annotate(self) -> None:
        """As tall for every option, so that moving the cursor moves nothing else."""
        notes = self.rows.notes or [[]]
        own = notes[min(self.cursor, len(notes) - 1)]
        padded = [*own, *[Content()] * (max(map(len, notes)) - len(own))]
        self.note.show([*[self._more()] * self.rows.scrolls, *(self._instead or padded)])

    def _more(self) -> Content:
        line, above, below = 0, 0, 0
        for row in self.rows.lines:
            above += line < self.scroll_y
            line += len(row)
            below += line > self.scroll_y + self.rows.height
        ways = (("↑", above, "up"), ("↓", below, "down"))
        return (
            Content("  ")
            .join(
                clickable(Content.styled(f"{arrow} {count} more", "$quiet"), key)
                for arrow, count, key in ways
                if count
            )
            .pad_left(4)
        )

    def tapped(self, event: events.Click) -> None:
        if (index := event.style.meta.get("option")) is not None and index < self.option_count:
            self.highlighted = index
            self.action_select()

    def on_resize(self, event: events.Resize) -> None:
        # Only a new width calls for the rows to be drawn afresh.
        if event.size.width == self._width:
            event.prevent_default()
        self._width = event.size.width

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.prevent_default()
        if not event.button and (index := event.style.meta.get("option")) is not None:
            self.highlighted = index

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def _wheel(self, event: events.MouseEvent, step: int) -> None:
        event.stop()
        event.prevent_default()
        self.highlighted = self.cursor + step
