"""The day's roll of honour, under the title plate."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content

from expedition.content.text import clean
from expedition.storage.roll import Honour
from expedition.tui.kiosk.screens import Invitation
from expedition.tui.screens.ask import CardScreen
from expedition.tui.screens.title import title_plate
from expedition.tui.widgets.canvas import centred, fit, rule
from expedition.tui.widgets.keys import Key, KeyLine

WIDTH = 72
MOST_ROWS = 20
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
        plainly = self.club.settings.ascii or self.club.lacks_unicode
        top = [*title_plate(width, plainly=plainly), Content()]
        heading = Content.styled("T O D A Y ' S   R O L L   O F   H O N O U R", "bold $primary")
        lines = [heading, *self._table(min(MOST_ROWS, height - len(top) - 5))]
        return top + [centred(line, width) for line in lines]

    def _table(self, rows: int) -> list[Content]:
        if not self.honours:
            return [rule(WIDTH), Content(), *map(Content, _BLANK), Content(), rule(WIDTH)]
        places = list(range(len(self.honours)))[: max(1, rows)]
        if self.yours is not None and self.yours not in places:
            places[-1] = self.yours
        columns = _columns("", "", "", "As", "Back from", "Acclaim").stylize("$quiet")
        foot = Content.styled(f"★ won the evening · {len(self.honours)} signed today", "$quiet")
        return [rule(WIDTH), columns, *map(self._row, places), rule(WIDTH, foot)]

    def _row(self, place: int) -> Content:
        honour, yours = self.honours[place], place == self.yours
        row = _columns(
            "▸" * yours,
            f"{place + 1}.",
            Content.styled(" ".join(honour.initials), "bold $primary"),
            clean(honour.member),
            Content.styled(clean(honour.expedition), "italic"),
            Content.assemble(("★ " * honour.won, "$primary"), (f"{honour.acclaim:2}", "bold")),
        )
        return row.stylize_before("on $surface") if yours else row

    def press(self, key: str) -> None:
        if not key.startswith("over:"):
            self.dismiss()


def _columns(
    mark: str,
    place: str,
    initials: Content | str,
    member: str,
    expedition: Content | str,
    acclaim: Content | str,
) -> Content:
    score = Content.assemble(acclaim, " ")
    return Content.assemble(
        f"{mark:1}{place:>4}  ",
        fit(initials, 7),
        fit(member, 11),
        " ",
        fit(expedition, 38),
        score.pad_left(8 - score.cell_length),
    )
