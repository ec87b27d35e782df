"""The decision in hand, under the story."""

from collections.abc import Iterable

from textual.content import Content
from textual.widget import Widget

from expedition.tui.deciding import Deciding
from expedition.tui.look import member_name
from expedition.tui.widgets.canvas import Canvas, rule, wrapped

EDITOR_ROWS = 3


class Panel(Canvas):
    DEFAULT_CSS = "Panel { height: 0; padding: 0 1; }"

    def __init__(self, *, shared: bool) -> None:
        super().__init__()
        self.shared = shared
        self.deciding: Deciding | None = None
        self.notice = ""  # shown in place of the decision

    def show(self, deciding: Deciding | None, notice: str = "") -> None:
        self.deciding, self.notice = deciding, notice
        self.styles.height = len(self.lines(deciding, notice))
        self.refresh()

    def lines(self, deciding: Deciding | None, notice: str = "") -> list[Content]:
        assert isinstance(self.parent, Widget)
        width = (self.parent.size.width or self.app.size.width) - 2
        if notice:
            return [rule(width), *wrapped(notice, width, "bold $primary")]
        if deciding is None:
            return []
        me = deciding.prompt.view.me
        whose = member_name(me.seat, me.short) + Content(" decides") if self.shared else None
        lines = [rule(width, whose), *wrapped(deciding.heading, width, "bold")[:2]]
        if deciding.editor:
            lines += deciding.editor.draw(width, EDITOR_ROWS)
            return lines + wrapped(deciding.complaint, width, "bold $error")[:2]
        most = max(6, self.app.size.height // 3 - 1)
        advice = wrapped(deciding.advice, width, "italic $success")[:3] if deciding.advice else []
        return lines + deciding.menu.draw(width, most) + (advice or deciding.menu.about(width))

    def draw(self, width: int, height: int) -> Iterable[Content]:
        return self.lines(self.deciding, self.notice)
