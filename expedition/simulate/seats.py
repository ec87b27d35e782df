"""Who sits where: reading `--seats`, and drawing the rest of each game's table by lot."""

from collections.abc import Sequence

from msgspec import Struct, structs

from expedition.content.problems import quoted
from expedition.content.sheets import Sheet, stats_fault
from expedition.content.terms import STATS, Pool
from expedition.engine.dice import Stream
from expedition.engine.rules.members import TABLE_SIZES
from expedition.rivals.skill import Skill
from expedition.simulate.baselines import BASELINES


class Seat(Struct, frozen=True):
    style: str  # a skill or a baseline
    rival: str | None = None
    build: dict[Pool, int] | None = None

    def __str__(self) -> str:
        detail = "/".join(map(str, self.build.values())) if self.build else self.rival
        return f"{self.style}:{detail}" if detail else self.style


def parse_seats(text: str, rivals: Sequence[Sheet]) -> tuple[Seat, ...]:
    """Raises ValueError, with a sentence for the user."""
    seats = tuple(_parse_seat(part, rivals) for part in text.lower().split(","))
    if len(seats) not in TABLE_SIZES:
        raise ValueError(f"A table has 3 to 5 seats, not {len(seats)}.")
    return seats


def _parse_seat(text: str, rivals: Sequence[Sheet]) -> Seat:
    style, colon, detail = (part.strip() for part in text.partition(":"))
    if style not in (*Skill, *BASELINES):
        raise ValueError(
            f"There is no skill or baseline {quoted(style)}. The skills are {', '.join(Skill)}. "
            f"The baselines are {', '.join(BASELINES)}."
        )
    if not colon:
        return Seat(style)
    ids = [rival.id for rival in rivals]
    if detail in ids:
        return Seat(style, rival=detail)
    if "/" in detail or detail.isdigit():
        return Seat(style, build=_parse_build(detail))
    raise ValueError(f"There is no rival {quoted(detail)}. The rivals are {', '.join(ids)}.")


def _parse_build(text: str) -> dict[Pool, int]:
    try:
        build = dict(zip(STATS, map(int, text.split("/")), strict=True))
    except ValueError:
        raise ValueError(
            "A build is four numbers, for Daring, Genius, Instinct and Charisma, "
            f"such as 5/3/2/2; not {quoted(text)}."
        ) from None
    if fault := stats_fault(build):
        raise ValueError(fault)
    return build


def draw_table(seats: Sequence[Seat], rivals: Sequence[Sheet], seed: int) -> tuple[Sheet, ...]:
    """A seat that names no rival gets one by lot, with the seat's build if it has one."""
    by_id = {rival.id: rival for rival in rivals}
    named = {seat.rival for seat in seats}
    lots = iter(Stream(seed, "table").shuffled(r for r in rivals if r.id not in named))
    sheets = [by_id[seat.rival] if seat.rival else next(lots) for seat in seats]
    return tuple(
        structs.replace(sheet, stats=seat.build) if seat.build else sheet
        for seat, sheet in zip(seats, sheets, strict=True)
    )
