"""The kiosk's own small screens."""

from collections.abc import Iterable
from itertools import dropwhile
from math import ceil

from textual.app import ComposeResult
from textual.content import Content

from expedition.host.news import Beat, News
from expedition.storage.roll import INITIALS, are_initials
from expedition.tui.screens.ask import CardScreen
from expedition.tui.screens.watch import Watch
from expedition.tui.widgets.canvas import Canvas, centred, plate, wrapped
from expedition.tui.widgets.keys import Key

PLATE = 60


class Invitation(Canvas):
    """A bright bar at the foot of whatever is shown while nobody plays."""

    DEFAULT_CSS = """
    Invitation { dock: bottom; height: 1; background: $primary; color: $background; }
    """

    def draw(self, width: int, height: int) -> Iterable[Content]:
        call = Content.assemble(("PRESS ANY KEY TO PLAY", "bold"), "  ·  it takes ten minutes")
        return [centred(Content.assemble("◆  ", call, "  ◆"), width)]


class Exhibition(Watch):
    DEFAULT_CSS = "Exhibition KeyLine { display: none; }"

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Invitation()

    def beats_in(self, news: News) -> list[Beat]:
        """From the first hazard on: the introductions would use up a passer-by's minute."""
        return list(dropwhile(lambda beat: beat.view.tale is None, super().beats_in(news)))


def notice(heading: str, *body: Content | str, width: int) -> list[Content]:
    inner = min(PLATE, width - 2)
    lines = [Content(), *wrapped(heading, inner - 4, "bold $primary"), Content()]
    for part in body:
        lines += wrapped(part, inner - 4) if isinstance(part, str) else [part]
    return plate([*lines, Content()], width, inner)


class StillThere(CardScreen[None]):
    """The app takes it away at any touch."""

    def __init__(self, seconds: float) -> None:
        super().__init__("", "", [Key("Any key", "carry on")])
        self.seconds = ceil(seconds)

    def count_down(self, seconds: float) -> None:
        if ceil(seconds) != self.seconds:
            self.seconds = ceil(seconds)
            self.redraw()

    def draw(self, width: int, height: int) -> list[Content]:
        return notice(
            "Are you still there?",
            "The Chair has laid the hourglass on its side.",
            "Press any key to carry on.",
            "",
            f"Otherwise the steward clears the table in {self.seconds}.",
            width=width,
        )


class Apology(CardScreen[None]):
    def __init__(self) -> None:
        super().__init__("", "", [])

    def draw(self, width: int, height: int) -> list[Content]:
        text = "Something went wrong, through no fault of yours. A fresh table is being laid."
        return notice("The Committee regrets", text, width=width)


class Initials(CardScreen[str]):
    """Hands back up to three letters or digits, or none for Esc."""

    def __init__(self, member: str, acclaim: int, *, won: bool) -> None:
        keys = [Key("enter", "sign"), Key("Backspace", "rub out"), Key("escape", "don't sign")]
        super().__init__("", "", keys)
        self.verdict = (
            f"{member} {'takes the laurels' if won else 'retires'} with {acclaim} Acclaim."
        )
        self.initials = ""

    def draw(self, width: int, height: int) -> list[Content]:
        boxes = [self._box(place) for place in range(INITIALS)]
        return notice(
            "Sign the roll of honour",
            self.verdict,
            "",
            *(Content("  ").join(row) for row in zip(*boxes, strict=True)),
            "",
            "Type your initials, then press Enter.",
            Content.styled("Nothing else that you typed is kept.", "italic $quiet"),
            width=width,
        )

    def _box(self, place: int) -> list[Content]:
        edge = "bold $primary" if place == len(self.initials) else "$quiet"
        letter = (f"  {self.initials[place : place + 1] or '_'}  ", "bold $pip on $die")
        return [
            Content.styled("╭─────╮", edge),
            Content.assemble(("│", edge), letter, ("│", edge)),
            Content.styled("╰─────╯", edge),
        ]

    def press(self, key: str) -> None:
        if key == "escape":
            self.dismiss("")
        elif key == "enter" and self.initials:
            self.dismiss(self.initials)
        elif key.lower() == "backspace":
            self.initials = self.initials[:-1]
        elif len(key) == 1 and are_initials(self.initials + key.upper()):
            self.initials += key.upper()
        self.redraw()
