"""A roll shown a step at a time: a wager face by face, or a passage counted down its table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from textual.content import Content

from expedition.engine.events import Event, PassageRolled, WagerSettled
from expedition.engine.rules.stymie import best_standing_face
from expedition.tui.look import member_name
from expedition.tui.typesetting import NARROW, centred, fit, rule
from expedition.tui.widgets.canvas import Canvas

Frame = list[Content]
STEP_SECONDS = 0.4
LONGEST_SECONDS = 4.0
LAST_LOOK_SECONDS = 1.2
NAME_WIDTH = 14


class Reveal(Canvas):
    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.names = names
        self._title, self._frames, self._elapsed = "", list[Frame](), 0.0

    @property
    def _seconds(self) -> float:
        return min(LONGEST_SECONDS, STEP_SECONDS * len(self._frames))

    def begin(self, event: Event | None) -> float:
        """Returns how long it takes. Any other event, or none, clears it away."""
        if event is None and not self._frames:
            return 0
        self._frames, self._elapsed = [], 0.0
        narrow = self.app.size.width < NARROW
        if isinstance(event, WagerSettled) and any(event.stakes):
            self._title, self._frames = "The wager", list(_wager(event, self.names, narrow))
        elif isinstance(event, PassageRolled):
            self._title = f"{self.names[event.leader]} leads, against {event.roll}"
            self._frames = list(_passage(event, narrow))
        self.styles.height = len(self._frames[0]) + 1 if self._frames else 0
        return self._seconds + LAST_LOOK_SECONDS if self._frames else 0

    def advance(self, seconds: float) -> None:
        if self._frames:
            self._elapsed += seconds
            self.refresh()

    def draw(self, width: int, height: int) -> Iterable[Content]:
        if not self._frames:
            return []
        last = len(self._frames) - 1
        frame = self._frames[round(last * min(1, self._elapsed / self._seconds))]
        widest = max(line.cell_length for line in self._frames[last])
        title = rule(width, Content.styled(self._title, "bold"))
        return [title, *(centred(fit(line, min(width, widest)), width) for line in frame)]


def _wager(event: WagerSettled, names: Sequence[str], narrow: bool) -> Iterator[Frame]:
    """From the ones up to the sixes, so that the face that matters most comes last."""
    shown = Counter(face for rolls in event.rolls for face in rolls)
    best = best_standing_face(event.rolls)

    def die(face: int, turned: int) -> Content:
        if face > turned:
            return Content.styled("[?]", "$quiet")
        if shown[face] > 1:
            return Content.styled(f"-{face}-", "strike $error")
        won = face == best and turned > 6
        return Content.styled(f"★{face}★" if won else f" {face} ", "bold $pip on $die")

    for turned in range(8):
        yield [
            fit(member_name(seat, names[seat]), NAME_WIDTH // (1 + narrow)).pad_right(1)
            + Content("" if narrow else " ").join(die(face, turned) for face in sorted(rolls))
            for seat, rolls in enumerate(event.rolls)
            if rolls
        ]


def _passage(event: PassageRolled, narrow: bool) -> Iterator[Frame]:
    cell = 5 if narrow else 9
    scores = Content(" ").join(
        Content(f"{row.ability}{'' if narrow else ' '}{row.score}".center(cell))
        for row in event.rows
    )
    verdicts: list[Content] = []
    yield [scores, Content()]
    for row in event.rows:
        word, style = ("fails", "bold $error") if row.failed else ("holds", "$success")
        verdicts.append(Content.styled(word.center(cell), style))
        yield [scores, Content(" ").join(verdicts)]
        if row.failed and not event.rows[0].failed:
            return
