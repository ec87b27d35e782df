"""The kiosk's own small screens."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile
from math import ceil

from textual.app import ComposeResult
from textual.content import Content

from expedition.host.news import Beat
from expedition.tui.screens.ask import CardScreen
from expedition.tui.screens.watch import Watch
from expedition.tui.typesetting import centred, plate, wrapped
from expedition.tui.widgets.canvas import Canvas
from expedition.tui.widgets.keys import Key

PLATE = 60
_CARRY_ON = "Press any key to carry on."


class Invitation(Canvas):
    """A bright bar at the foot of whatever is shown while nobody plays."""

    DEFAULT_CSS = """
    Invitation { split: bottom; height: 1; background: $primary; color: $background; }
    """

    def draw(self, width: int, height: int) -> Iterable[Content]:
        what = "  ·  tall stories, in ten minutes" * (width >= 72)
        call = Content.assemble(("PRESS ANY KEY TO PLAY", "bold"), what)
        return [centred(Content.assemble("◆  ", call, "  ◆"), width)]


class Exhibition(Watch):
    DEFAULT_CSS = "Exhibition KeyLine { display: none; }"

    def compose(self) -> ComposeResult:
        yield Invitation()
        yield from super().compose()

    def worth_showing(self, beats: list[Beat]) -> list[Beat]:
        """From the first hazard on: the introductions would use up a passer-by's minute."""
        return list(dropwhile(lambda beat: beat.view.tale is None, beats))


def notice(heading: str, *body: str, width: int) -> list[Content]:
    inner = min(PLATE, width - 2)
    lines = [Content(), *wrapped(heading, inner - 2, "bold $primary"), Content()]
    for paragraph in body:
        lines += [*wrapped(paragraph, inner - 2), Content()]
    return plate(lines, width, inner)


class Notice(CardScreen[None]):
    def __init__(self, heading: str, *body: str, keys: Sequence[Key] = ()) -> None:
        super().__init__(heading, "", keys)
        self.body = body

    def draw(self, width: int, height: int) -> list[Content]:
        return notice(self.heading, *self.body, width=width)


class StillThere(CardScreen[None]):
    """The app takes it away at any touch. The hourglass waits behind it."""

    def __init__(self, seconds: float) -> None:
        super().__init__("", "", [Key("enter", "carry on")])
        self.seconds = ceil(seconds)

    def count_down(self, seconds: float) -> None:
        if ceil(seconds) != self.seconds:
            self.seconds = ceil(seconds)
            self.redraw()

    def draw(self, width: int, height: int) -> list[Content]:
        return notice(
            "Are you still there?",
            "The Chair has laid the hourglass on its side.",
            _CARRY_ON,
            f"Otherwise the steward clears the table in {self.seconds}.",
            width=width,
        )
