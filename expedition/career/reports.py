"""What can be looked up about a career. Reading changes nothing."""

from typing import Any

from expedition.career import votes
from expedition.career.model import SEASON, Career, Step
from expedition.career.pen import Pen
from expedition.career.votes import Lean, Reason
from expedition.career.writing import club_prose, committee, part_of
from expedition.content.sheets import Sheet
from expedition.content.terms import STATS
from expedition.host.asking import Section
from expedition.narration.grammar import as_phrase, capital, counted, listed, number, signed
from expedition.narration.wording import REGARD

_FOR, _WAVERING, _AGAINST = "for you", "wavering", "against you"
_REASONS = {
    Reason.PROMISE: "a promise kept",
    Reason.BROKEN: "a promise broken",
    Reason.TALK: "a confidence",
    Reason.REBUFF: "a rebuff",
    Reason.ARC: "how things turned out",
    Reason.DEBT: "a debt",
    Reason.GRUDGE: "a grudge",
    Reason.REGARD: "Regard",
    Reason.RESULTS: "your wins",
    Reason.REPUTATION: "your reputation",
    Reason.WORD: "a name for keeping your word",
    Reason.SPEECH: "your address",
    Reason.RIVAL: "your opponent's claims",
}


def stats_of(sheet: Sheet) -> str:
    return ", ".join(f"{stat.title()} {sheet.stats[stat]}" for stat in STATS)


def visits(times: int) -> str:
    return {0: "", 1: "been once", 2: "been twice"}.get(times, f"been {number(times)} times")


def leaning(lean: Lean) -> str:
    """A waverer is one whom the right address would win."""
    return _FOR if lean.is_for else _WAVERING if lean.total == 0 else _AGAINST


def reasons(career: Career, lean: Lean) -> str:
    if lean.rival == career.opponent:
        return "Your opponent."
    parts = [f"{_REASONS[reason]} {signed(n)}" for reason, n in lean.points.items() if n]
    return f"{capital(', '.join(parts))}." if parts else "Has no opinion of either of you."


def tally(career: Career) -> str:
    sides: dict[str, list[str]] = {_FOR: [], _WAVERING: [], _AGAINST: []}
    for lean in votes.canvass(career):
        sides[leaning(lean)].append(committee()[lean.rival].short)
    return (
        f"For you: {listed(sides[_FOR]) or 'nobody'}. "
        f"Wavering: {listed(sides[_WAVERING]) or 'nobody'}. "
        f"For {committee()[career.opponent].short}: {number(len(sides[_AGAINST]))}."
    )


def description(career: Career) -> str:
    made = counted(len(career.expeditions), "expedition")
    stage = "over" if career.step is Step.OVER else f"season {career.season}"
    office = ", President" if career.president and not career.president.rival else ""
    return f"{career.member.name}{office}; {stage}, {made}"


def sections(career: Career) -> list[Section]:
    found = [Section(career.member.name, _member(career))]
    if career.expeditions:
        found.append(Section("Expeditions", _expeditions(career)))
    if career.opponent and career.step is not Step.OVER:
        found.append(Section("The canvass", _canvass(career)))
    return found


def _member(career: Career) -> list[str]:
    member = career.member
    lines = [f"{stats_of(member)}.", f"{'; '.join(each.words for each in member.descriptors)}."]
    lines += [f"On the shelf: {t.thing.name} ({t.thing.theme})." for t in career.shelf]
    if career.reputation and (known := club_prose().reputations.get(career.reputation.id)):
        name = Pen(career).fill(known.name, hazard=as_phrase(career.reputation.hazard))
        pleased, offended = (
            listed([committee()[id].short for id in ids])
            for ids in (known.admired_by, known.deplored_by)
        )
        lines.append(f"You have {name}, which pleases {pleased}, and offends {offended}.")
    if career.president:
        lines.append(f"The President is {career.president.president}.")
    return lines


def _expeditions(career: Career) -> list[str]:
    lines = []
    for each in career.expeditions:
        result = "won" if each.won else f"won by {each.winner}"
        lines.append(f"{each.number}. {each.title}: {each.acclaim} Acclaim, {result}.")
        season, part = divmod(each.number, SEASON)
        if not part and season <= len(career.ballots):
            lines.append(f"{career.ballots[season - 1].president} was elected President.")
    return lines


def _canvass(career: Career) -> list[str]:
    left = SEASON - len(career.this_season)
    when = f"after {counted(left, 'more expedition')}" if left > 0 else "now"
    lines = [f"You stand against {committee()[career.opponent].name}, {when}. Five votes win."]
    for lean in votes.canvass(career):
        standing = career.rivals[lean.rival]
        mood = "dead, for the present" if standing.dead else REGARD[standing.regard]
        line = f"{committee()[lean.rival].short} ({mood}) is {leaning(lean)}."
        lines.append(f"{line} {reasons(career, lean)}")
    if rival := career.promised:
        promise = part_of(rival).promise.label
        lines.append(f"You have promised {committee()[rival].short} to {promise}.")
    return lines


def as_json(career: Career) -> dict[str, Any]:
    """Published: see docs/career.md."""
    return {
        "name": career.name,
        "member": career.member.name,
        "season": career.season,
        "expeditions": [
            {"scenario": e.scenario, "acclaim": e.acclaim, "won": e.won, "ending": e.ending or None}
            for e in career.expeditions
        ],
        "things": [trophy.thing.name for trophy in career.shelf],
        "regard": {id: standing.regard for id, standing in career.rivals.items()},
        "president": career.president.president if career.president else None,
        "votes": {lean.rival: lean.total for lean in votes.canvass(career) if career.opponent},
        "over": career.step is Step.OVER,
    }
