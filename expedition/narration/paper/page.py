"""What a front page holds, for any front end to lay out."""

from typing import NamedTuple

MASTHEAD = "The Morning Meridian"


class Quotation(NamedTuple):
    name: str
    words: str


class Course(NamedTuple):
    """One member's Acclaim: at the start, after each hazard, and at the last toast."""

    name: str
    acclaim: list[int]
    won: bool
    alive: bool


class Milestone(NamedTuple):
    """A stage, and the point of a `Course` at which it begins."""

    short: str
    name: str
    start: int


class Peril(NamedTuple):
    name: str
    values: list[int]  # at the start, and as each stage closed
    limit: int
    failed: bool

    @property
    def described(self) -> str:
        course = ", ".join(map(str, self.values))
        verdict = (
            "That was the end of it"
            if self.values[-1] == self.limit and self.failed
            else f"The limit was {self.limit}"
        )
        return f"{self.name}, stage by stage: {course}. {verdict}."


class FrontPage(NamedTuple):
    masthead: str
    dateline: str
    headline: str
    subhead: str
    verdict: str
    lead: str
    turning_point: str
    press: list[str]
    quotations: list[Quotation]
    obituaries: list[str]
    advertisement: str
    courses: list[Course]  # by seat
    discovery: str = ""  # the Chair's account of what was found
    in_brief: tuple[str, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    plot: tuple[str, ...] = ()  # how each thread came out, the villain's first
    corrections: tuple[str, ...] = ()  # one for each fib that stood
    peril: Peril | None = None
    statements: tuple[str, ...] = ()  # to the press, which are among the quotations

    @property
    def cutting(self) -> tuple[str, ...]:
        """What follows the headline, in as much of the page as would be pasted into a book."""
        return self.subhead, f"{self.verdict} {self.lead}"

    @property
    def standings(self) -> list[tuple[int, Course]]:
        """Each seat and its course, the most acclaimed first."""
        return sorted(enumerate(self.courses), key=lambda pair: -pair[1].acclaim[-1])
