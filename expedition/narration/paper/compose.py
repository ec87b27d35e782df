"""Choosing what goes on the front page."""

from typing import NamedTuple

from msgspec import structs

from expedition.content.terms import EntryKind
from expedition.engine.rules.lounge import winners
from expedition.engine.terms import Reason
from expedition.narration.grammar import listed
from expedition.narration.memory import Gain, Memory
from expedition.narration.narrator import Narrator
from expedition.narration.scene import legend_of

MASTHEAD = "The Morning Meridian"
CLOSE_FINISH = 3
QUOTATIONS = 3
_TURNS = {Reason.HAZARD: "hazard", Reason.WAGER: "wager", Reason.DESIRE: "desire"}


class Quotation(NamedTuple):
    name: str
    words: str


class Course(NamedTuple):
    """One member's Acclaim: at the start, after each hazard, and at the last toast."""

    name: str
    acclaim: list[int]
    won: bool
    alive: bool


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


def front_page(narrator: Narrator) -> FrontPage:
    """The same page every time for one finished game, which it leaves unchanged."""
    memory = narrator.memory
    memory = structs.replace(memory, used=dict(memory.used), recalled=dict(memory.recalled))
    n = Narrator(narrator.scenario, narrator.book.lounge, narrator.state, memory)
    first, second = sorted(n.members, key=lambda member: -member.acclaim)[:2]
    margin = first.acclaim - second.acclaim
    finish = "shared" if not margin else "close" if margin <= CLOSE_FINISH else "runaway"
    scene = n.scene(first.seat, second.seat, finish)
    won = winners(n.members)
    names = listed([n.members[seat].name for seat in won])
    return FrontPage(
        masthead=MASTHEAD,
        dateline=n.scenario.title,
        headline=n.book.say("headline", scene),
        subhead=n.book.write(legend_of(n.scenario, n.state).headline, scene),
        verdict=f"{names} {'wins' if margin else 'share the glory,'} with {first.acclaim} Acclaim.",
        lead=n.book.say("lead", scene),
        turning_point=_turning_point(n, first.seat),
        press=_press(n, first.seat),
        quotations=_quotations(n),
        obituaries=[
            n.book.say("obituary", n.scene(deed.seat, hazard=deed.title))
            for deed in memory.deeds
            if deed.kind == "death"
        ],
        advertisement=n.book.say("advertisement", n.scene()),
        courses=[
            Course(m.short, _course(memory, m.seat), m.seat in won, m.alive) for m in n.members
        ],
    )


def _turning_point(n: Narrator, winner: int) -> str:
    """The gain that put the winner ahead for good, or failing that their largest."""
    totals = [1] * len(n.members)
    gains: list[Gain] = []
    decisive = None
    for gain in n.memory.ledger:
        totals[gain.seat] = gain.total
        counts = gain.seat == winner and gain.change > 0 and gain.reason in _TURNS
        gains += [gain] * counts
        if totals[winner] < max(totals):
            decisive = None
        elif counts and decisive is None:
            decisive = gain
    turn = decisive or max(gains, key=lambda gain: gain.change, default=None)
    if turn is None:
        return ""
    case = "aid" if turn.aiding and turn.reason is Reason.HAZARD else _TURNS[turn.reason]
    return n.book.say("turning_point", n.scene(winner, case=case, hazard=turn.title))


def _press(n: Narrator, winner: int) -> list[str]:
    heard = [s for s in n.memory.stressed if n.members[s.seat].person or s.seat == winner]
    others = [(s.seat + 1) % len(n.members) if s.target is None else s.target for s in heard]
    return [
        n.book.say("stress", n.scene(stressed.seat, other, stressed.angle))
        for stressed, other in zip(heard, others, strict=True)
    ]


def _quotations(n: Narrator) -> list[Quotation]:
    """What the people at the table said: their own words first, and of those the latest."""
    sayings = (EntryKind.LINE, EntryKind.BOAST)
    entries = [e for e in reversed(n.state.minutes) if n.members[e.author].person and e.words]
    entries = [entry for entry in entries if entry.typed or entry.kind in sayings]
    entries.sort(key=lambda entry: (not entry.typed, entry.kind not in sayings))
    told = [(s.seat, s.words) for s in n.memory.stressed if n.members[s.seat].person]
    said = dict.fromkeys([*told, *((entry.author, entry.words) for entry in entries[:QUOTATIONS])])
    return [Quotation(n.name(seat), words) for seat, words in said]


def _course(memory: Memory, seat: int) -> list[int]:
    course = [1] * (memory.hazards + 1)
    for gain in memory.ledger:
        if gain.seat == seat:
            start = max(1, gain.hazards)
            course[start:] = [gain.total] * (len(course) - start)
    return course
