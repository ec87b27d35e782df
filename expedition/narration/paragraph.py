"""A paragraph of the story, as every front end receives it. This is a stored format."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct, structs

from expedition.narration.detail import Detail


class Style(StrEnum):
    SESSION = auto()  # a session's title
    STAGE = auto()  # a stage's title
    CHAIR = auto()
    MEMBER = auto()
    HOOK = auto()  # the Chair's last words on a cliffhanger
    DICE = auto()  # dice and score lines
    COUNT = auto()  # a dice line worth showing slowly: a passage or a wager
    LESSON = auto()  # a rule, taught when it first matters


class Mark(StrEnum):
    """What a stretch of text is. Each front end decides how that looks."""

    GOOD = auto()
    BAD = auto()
    THING = auto()  # the name of a thing
    KICKER = auto()  # "Session One"
    TITLE = auto()  # "The Lounge"


class Span(Struct, frozen=True, array_like=True):
    start: int
    end: int
    mark: Mark


class Die(Struct, frozen=True, array_like=True):
    """The die that a telling puts forward, and how far that brings the tale."""

    face: int
    pips: int
    total: int
    free: bool
    chosen: bool = False  # by a person, who has just been shown where it would bring them


class Paragraph(Struct, frozen=True, omit_defaults=True):
    style: Style
    text: str
    speaker: int | None = None
    aside: str = ""  # the arithmetic that goes with a telling
    to: int | None = None  # the one seat that may read it
    spans: tuple[Span, ...] = ()
    die: Die | None = None
    detail: Detail = Detail.SKETCH  # the least that tells it
    logged: bool = False  # more than the table was being told, so left to the dice log
    strand: str = ""  # of a story paragraph: see `strands`. Releases before format 3 gave none.

    @property
    def is_story(self) -> bool:
        return self.style in (Style.CHAIR, Style.MEMBER, Style.HOOK)

    @property
    def in_log(self) -> bool:
        """The dice log has every roll and score, whether or not the story has it too."""
        return self.logged or self.die is not None or self.style in (Style.DICE, Style.COUNT)

    @property
    def spoken_aside(self) -> str:
        """With no brackets for a screen reader to trip on, and a rival's count at the last."""
        if (die := self.die) is None:
            return self.aside
        return "" if die.chosen or die.pips < die.total else f"making {die.pips}"

    def marked(self, mark: Mark) -> str:
        """The first stretch of text that has this mark, if any has."""
        return next((self.text[s.start : s.end] for s in self.spans if s.mark is mark), "")

    def with_thing(self, name: str, start: int = 0) -> "Paragraph":
        """With a thing's name marked where it first stands, if it is there."""
        found = re.compile(re.escape(name), re.IGNORECASE).search(self.text, start)
        if not name or found is None:
            return self
        if any(span.start < found.end() and found.start() < span.end for span in self.spans):
            return self
        spans = sorted((*self.spans, Span(*found.span(), Mark.THING)), key=lambda span: span.start)
        return structs.replace(self, spans=tuple(spans))

    def followed_by(self, other: "Paragraph") -> "Paragraph":
        shift = len(self.text) + 1
        moved = tuple(Span(s.start + shift, s.end + shift, s.mark) for s in other.spans)
        return structs.replace(
            self,
            text=f"{self.text} {other.text}",
            spans=self.spans + moved,
            detail=min(self.detail, other.detail),
        )


class Marked(NamedTuple):
    text: str
    mark: Mark


Piece = str | Marked


def good(text: str) -> Marked:
    return Marked(text, Mark.GOOD)


def bad(text: str) -> Marked:
    return Marked(text, Mark.BAD)


def composed(style: Style, *pieces: Piece, detail: Detail = Detail.SKETCH) -> Paragraph:
    text, spans = "", []
    for piece in pieces:
        if isinstance(piece, Marked):
            spans.append(Span(len(text), len(text) + len(piece.text), piece.mark))
            text += piece.text
        else:
            text += piece
    return Paragraph(style, text, spans=tuple(spans), detail=detail)
