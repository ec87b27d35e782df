"""A paragraph of the story, as every front end receives it. This is a stored format."""

from enum import StrEnum, auto

from msgspec import Struct


class Style(StrEnum):
    SESSION = auto()  # a session's title
    STAGE = auto()  # a stage's title
    CHAIR = auto()
    MEMBER = auto()
    HOOK = auto()  # the Chair's last words on a cliffhanger
    DICE = auto()  # dice and score lines
    COUNT = auto()  # a dice line worth showing slowly: a passage or a wager
    LESSON = auto()  # a rule, taught when it first matters


class Paragraph(Struct, frozen=True, omit_defaults=True):
    style: Style
    text: str
    speaker: int | None = None
    aside: str = ""  # the arithmetic that goes with a telling
    to: int | None = None  # the one seat that may read it

    @property
    def is_story(self) -> bool:
        return self.style in (Style.CHAIR, Style.MEMBER, Style.HOOK)
