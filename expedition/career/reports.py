"""What can be looked up about a career. Reading changes nothing."""

from typing import Any

from expedition.career import arcs, closing, departure, votes
from expedition.career.commissions import presidents_terms
from expedition.career.model import SEASON, Career, Step
from expedition.career.pen import Pen, result_of
from expedition.career.votes import Lean, Reason
from expedition.career.writing import Repute, club_prose, committee, part_of
from expedition.content.sheets import Sheet
from expedition.content.terms import STATS
from expedition.host.asking import Section
from expedition.narration.grammar import as_phrase, capital, counted, number, signed
from expedition.narration.wording import REGARD

_REASONS = {
    Reason.PROMISE: "a promise kept",
    Reason.BROKEN: "a promise broken",
    Reason.TALK: "a confidence",
    Reason.REBUFF: "a rebuff",
    Reason.ARC: "how things turned out",
    Reason.DEBT: "a debt",
    Reason.GRUDGE: "a grudge",
    Reason.REGARD: "Regard",
    Reason.RESULTS: "your patrons",
    Reason.REPUTATION: "your reputation",
    Reason.LOYALTY: "having elected you",
    Reason.UNDERDOG: "a soft spot for the underdog",
    Reason.SPEECH: "your address",
    Reason.RIVAL: "your opponent's claims",
}


def stats_of(sheet: Sheet) -> str:
    return ", ".join(f"{stat.title()} {sheet.stats[stat]}" for stat in STATS)


def leaning(lean: Lean) -> str:
    if lean.wavers:
        return f"{lean.chances} in 6 to vote for you"
    return "firmly for you" if lean.is_for else "firmly against you"


def repute(career: Career, known: Repute) -> str:
    pleased, offended = career.names(known.admired_by), career.names(known.deplored_by)
    return f"That is +1 with {pleased}, and {signed(-1)} with {offended}."


def _majority(career: Career) -> str:
    return f"need {number(len(career.voters) // 2 + 1)} votes"


def story(career: Career, rival: str) -> str:
    talks, left = len(part_of(rival).talk), arcs.talks_left(career, rival)
    return (f"{talks - left} of {talks} talks heard" if left else "story told") * bool(talks)


def reasons(career: Career, lean: Lean) -> str:
    if lean.rival == career.opponent:
        return "Your opponent."
    parts = [f"{_REASONS[reason]} {signed(n)}" for reason, n in lean.points.items() if n]
    return f"{capital(', '.join(parts))}." if parts else "Has no opinion of either of you."


def tally(career: Career) -> str:
    leans = votes.canvass(career)
    friends = career.names(lean.rival for lean in leans if lean.is_for)
    waverers = sum(lean.wavers and not lean.is_for for lean in leans)
    left = SEASON - len(career.this_season)
    sides = [f"Leaning to you: {friends}."] * bool(friends)
    sides += [f"{capital(number(waverers))} {'more ' * bool(friends)}might be won."] * bool(
        waverers
    )
    opponent, when = career.names([career.opponent]), counted(left, "expedition")
    stand = f"In {when} you stand for President against {opponent}, and {_majority(career)}."
    return " ".join([stand, *sides])


def division(career: Career) -> str:
    """On the night, before the address."""
    leans = sorted(votes.canvass(career), key=lambda lean: lean.needs)
    sure = career.names(lean.rival for lean in leans if lean.is_for and not lean.wavers)
    rolling = [f"{career.names([lean.rival])} {lean.chances}" for lean in leans if lean.wavers]
    parts = [f"You {_majority(career)}.", f"You are sure of {sure}." * bool(sure)]
    parts.append(f"Your chances in 6: {', '.join(rolling)}." * bool(rolling))
    return " ".join(filter(None, parts))


def description(career: Career) -> str:
    made = counted(len(career.expeditions), "expedition")
    stage = "over" if career.step is Step.OVER else f"season {career.season}"
    office = ", President" if career.presides else ""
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
    lines = [closing.goal(career)] * (career.step is not Step.OVER)
    lines += [f"{stats_of(member)}.", f"{'; '.join(each.words for each in member.descriptors)}."]
    lines += [f"You Desire {member.desire}."] * bool(member.desire)
    lines += [f"On the shelf: {t.thing.name} ({t.thing.theme})." for t in career.shelf]
    if career.reputation and (known := club_prose().reputations.get(career.reputation.id)):
        name = Pen(career).fill(known.name, hazard=as_phrase(career.reputation.hazard))
        lines.append(f"You have {name}. {repute(career, known)}")
    if career.president:
        lines.append(f"The President is {career.president.president}.")
    lines += [f"All season: {term.says}" for term in presidents_terms(career)]
    return lines + [club_prose().habits[habit] for habit in departure.known_habits(career)]


def _expeditions(career: Career) -> list[str]:
    lines = []
    for each in career.expeditions:
        others = career.beaten_by(each)
        results = {"won": "won", "shared": f"won jointly with {others}"}
        result = results.get(result_of(each), f"won by {others}")
        lines.append(f"{each.number}. {each.title}: {each.acclaim} Acclaim, {result}.")
        season, part = divmod(each.number, SEASON)
        if not part and season <= len(career.ballots):
            lines.append(f"{career.ballots[season - 1].president} was elected President.")
    return lines


def _canvass(career: Career) -> list[str]:
    left = SEASON - len(career.this_season)
    when = f"after {counted(left, 'more expedition')}" if left > 0 else "now"
    lines = [
        f"You stand against {committee()[career.opponent].name} {when}, and {_majority(career)}.",
        "Each voter starts at 3 chances in 6, and each point adds one or takes one away. "
        "On the night, the room feels for the underdog.",
    ]
    for lean in votes.canvass(career):
        standing = career.rivals[lean.rival]
        mood = "dead, for the present" if standing.dead else REGARD[standing.regard]
        about = ", ".join(filter(None, (mood, story(career, lean.rival))))
        line = f"{career.names([lean.rival])} ({about}): {leaning(lean)}."
        lines.append(f"{line} {reasons(career, lean)}")
    if rival := career.promised:
        lines.append(f"You have promised {career.names([rival])} {departure.undertaking(rival)}.")
    return lines


def as_json(career: Career) -> dict[str, Any]:
    """Published: see docs/career.md."""
    return {
        "name": career.name,
        "member": career.member.name,
        "season": career.season,
        "expeditions": [
            {
                "scenario": e.scenario,
                "acclaim": e.acclaim,
                "won": e.won,
                "ending": e.ending or None,
                "term": e.term or None,
            }
            for e in career.expeditions
        ],
        "things": [trophy.thing.name for trophy in career.shelf],
        "regard": {id: standing.regard for id, standing in career.rivals.items()},
        "president": career.president.president if career.president else None,
        "votes": {lean.rival: lean.total for lean in votes.canvass(career) if career.opponent},
        "stories": closing.stories_heard(career),
        "over": career.step is Step.OVER,
    }
