"""The decision in hand, under the story: its heading, and then a menu or an editor."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from expedition.content.limits import TELLING_LENGTH
from expedition.tui.deciding import Deciding
from expedition.tui.look import member_name
from expedition.tui.typesetting import NARROW, rule, wrapped
from expedition.tui.widgets.canvas import Caption
from expedition.tui.widgets.editor import Editor
from expedition.tui.widgets.menu import NO_ROWS, Menu, Rows, set_rows

EDITOR_ROWS = 2
LEAST_MENU = 4  # lines


class Setting(NamedTuple):
    """All that the panel shows, set to its width."""

    top: Sequence[Content] = ()
    rows: Rows = NO_ROWS
    cursor: int = 0
    note: Sequence[Content] = ()  # in place of the menu's own
    writing: bool = False

    @property
    def height(self) -> int:
        note = len(self.note) or self.rows.note_height
        rows = self.rows.height + self.rows.scrolls
        return len(self.top) + rows + note + EDITOR_ROWS * self.writing


class Panel:
    """Its screen composes its `widgets`."""

    def __init__(self, *, shared: bool) -> None:
        self.shared, self.top, self.menu = shared, Caption(), Menu()
        self.editor = Editor(TELLING_LENGTH)
        self.editor.display = False
        self.widgets = (self.top, self.menu, self.editor, self.menu.note)
        self.setting = Setting()

    def show(self, setting: Setting) -> None:
        self.setting = setting
        self.top.show(setting.top)
        self.menu.show(setting.rows, setting.cursor, setting.note)

    def set_notice(self, notice: str, width: int) -> Setting:
        return Setting([rule(width), *wrapped(notice, width, "bold $primary")])

    def set_menu(self, deciding: Deciding, width: int, room: int) -> Setting:
        """`room` is the lines that it shares with the story."""
        window = self.menu.app.size
        narrow, top = window.width < NARROW, self._head(deciding, width)
        advice = wrapped(deciding.advice, width, "italic $success") if deciding.advice else []
        advice, note_lines = advice[: 6 if narrow else 3], 4 if narrow else 3
        if deciding.prompt.notice:
            top += wrapped(deciding.prompt.notice, width, "$error")[:4]
        # The story has been read by now, so it gives way to the choices and their prices.
        spare = room - (3 if narrow else 1) - len(top)
        rows = set_rows(deciding.options, width, spare, narrow=narrow, note_lines=note_lines)
        if rows.whole_height > spare and not narrow:
            note_lines = max(1, spare - rows.height)
        most = max(LEAST_MENU, spare - max(min(note_lines, rows.note_height), len(advice)))
        rows = set_rows(deciding.options, width, most, narrow=narrow, note_lines=note_lines)
        return Setting(top, rows, deciding.cursor, advice)

    def set_writing(self, deciding: Deciding, complaint: str, width: int) -> Setting:
        choice = deciding.highlighted
        lead = deciding.opening or (choice.lead_in if choice else "")
        before = [line.pad_left(2) for line in wrapped(lead, width - 2, "$quiet")] if lead else []
        top = [*self._head(deciding, width), *before]
        return Setting(top, note=_complaint(complaint, width), writing=True)

    def set_aside(self, complaint: str, width: int) -> Setting:
        heading = wrapped("These words are kept for your next turn to speak.", width, "bold")
        return Setting([rule(width), *heading], note=_complaint(complaint, width), writing=True)

    def _head(self, deciding: Deciding, width: int) -> list[Content]:
        me = deciding.prompt.view.me
        whose = member_name(me.seat, me.short) + Content(" decides") if self.shared else None
        return [rule(width, whose), *wrapped(deciding.heading, width, "bold")[:5]]


def _complaint(text: str, width: int) -> list[Content]:
    return wrapped(text, width, "bold $error")[:3] if text else []
