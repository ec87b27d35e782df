"""The day's roll of honour, under the title plate."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content

from expedition.content.text import clean
from expedition.storage.roll import Honour
from expedition.tui.kiosk.screens import Invitation
from expedition.tui.screens.ask import CardScreen
from expedition.tui.screens.title import title_plate
from expedition.tui.typesetting import apart, centred, fit, rule, wrapped
from expedition.tui.widgets.keys import Key, KeyLine

WIDTH = 72
MOST_ROWS = 20
_HEADING = "TODAY'S ROLL OF HONOUR"
_BLANK = ("The page is blank, and the ink is ready.", "The first name on it might be yours.")


class RollOfHonour(CardScreen[None]):
    """Shown to passers-by, or else to the visitor who has just `signed` it."""

    def __init__(self, honours: Sequence[Honour], signed: Honour | None = None) -> None:
        super().__init__("", "", [Key("enter", "done")])
        self.honours, self.signed = honours, signed
        self.yours = max((n for n, each in enumerate(honours) if each == signed), default=None)

    def compose(self) -> ComposeResult:
        yield self.card
        yield KeyLine(self.keys) if self.signed else Invitation()

    def draw(self, width: int, height: int) -> list[Content]:
        plainly = self.shell.plainly
        top = [*title_plate(width, plainly=plainly), Content()] if width > WIDTH else []
        heading = Content.styled(" ".join(_HEADING) if top else _HEADING, "bold $primary")
        lines = [heading, *self._table(min(WIDTH, width), min(MOST_ROWS, height - len(top) - 5))]
        return top + [centred(line, width) for line in lines]

    def _table(self, width: int, rows: int) -> list[Content]:
        if not self.honours:
            blank = [line for text in _BLANK for line in wrapped(text, width)]
            return [rule(width), Content(), *blank, Content(), rule(width)]
        places = list(range(len(self.honours)))[: max(1, rows)]
        if self.yours is not None and self.yours not in places:
            places[-1] = self.yours
        columns = _columns(width, "", "", "As", "Back from", "Acclaim").stylize("$quiet")
        won = "won the evening" if width == WIDTH else "won"
        foot = Content.styled(f"★ {won} · {len(self.honours)} signed today", "$quiet")
        return [rule(width), columns, *(self._row(n, width) for n in places), rule(width, foot)]

    def _row(self, place: int, width: int) -> Content:
        honour, yours = self.honours[place], place == self.yours
        row = _columns(
            width,
            f"{'▸' * yours:1}{place + 1:3}.",
            Content.styled(" ".join(honour.initials), "bold $primary"),
            clean(honour.member),
            Content.styled(clean(honour.expedition), "italic"),
            Content.assemble(("★ " * honour.won, "$primary"), (f"{honour.acclaim:2}", "bold")),
        )
        return row.stylize_before("on $surface") if yours else row

    def press(self, key: str) -> None:
        self.dismiss()

    def clicked(self) -> None:
        self.dismiss()


def _columns(
    width: int,
    place: str,
    initials: Content | str,
    member: str,
    expedition: Content | str,
    acclaim: Content | str,
) -> Content:
    left = Content.assemble(f"{place:7}", fit(initials, 9), fit(member, 11), " ")
    if width == WIDTH:
        left = Content.assemble(left, expedition)
    return apart(left, Content.assemble(" ", acclaim, " "), width)
