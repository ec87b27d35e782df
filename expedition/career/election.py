"""Election night, and the season that it opens."""

from expedition.career import votes
from expedition.career.model import Ballot, Career
from expedition.career.pen import Pen, lot
from expedition.career.votes import Lean, Reason
from expedition.career.writing import club_prose, committee, part_of
from expedition.narration.grammar import as_phrase, capital, number, signed

_SAID_FOR = (Reason.PROMISE, Reason.TALK, Reason.DEBT, Reason.RESULTS, Reason.SPEECH)
_SAID_AGAINST = (Reason.SELF, Reason.BROKEN, Reason.REBUFF, Reason.GRUDGE)


def nominate(career: Career) -> None:
    """A President stands again. Otherwise it is whoever thinks least of the member."""
    sitting = career.president.rival if career.president else ""
    beaten, career.opponent = career.opponent, ""
    career.opponent = sitting or min(
        committee(),
        key=lambda id: (
            career.rivals[id].dead or id == beaten,
            votes.lean(career, id).total,
            lot(career, f"opponent/{id}"),
        ),
    )


def open_hustings(career: Career) -> None:
    pen, opponent = Pen(career), career.opponent
    pen.heading(f"The election of season {number(career.season)}")
    hustings = pen.line("hustings", case=["again"] * bool(career.ballots))
    pen.see(hustings, pen.line("late_candidate") * career.rivals[opponent].dead)
    if pity := votes.underdog(career):
        pen.see(pen.line("underdog", case=["lost" if pity > 0 else "won"]))
        pen.note(f"The room feels for the underdog: {signed(pity)} for you, with every voter.")
    pen.say(committee()[opponent].short, pen.line("stand", opponent, case=["first"]))


def hold(career: Career, platform: str, words: str) -> None:
    pen, member, opponent = Pen(career), career.member, committee()[career.opponent]
    pen.say(member.short, words or club_prose().platforms[platform].words)
    pen.chair(pen.line("division"))
    leans = _in_order_of_suspense(
        [
            lean._replace(roll=1 + lot(career, f"ballot/{lean.rival}") % 6)
            for lean in votes.canvass(career, platform)
        ]
    )
    ayes = noes = 0
    for lean in leans:
        if lean is leans[-1] and votes.carries(career, ayes + 1) != votes.carries(career, ayes):
            pen.chair(pen.line("last_vote"))
        _cast(pen, lean)
        ayes, noes = ayes + lean.is_for, noes + (not lean.is_for)
        wavered = f"Needs {lean.needs}, rolls {lean.roll}. " * lean.wavers
        pen.note(f"{wavered}{member.short} {ayes}, {opponent.short} {noes}.")
    elected = votes.carries(career, ayes)
    winner = member if elected else opponent
    if ayes == noes:
        level = ["level"] * (len(votes.own_wins(career)) == votes.opponents_wins(career))
        pen.chair(pen.line("casting", case=level, winner=winner.short))
    most, fewest = max(ayes, noes), min(ayes, noes)
    count = f"{capital(number(most))} votes to {number(fewest) if fewest else 'none'}."
    result = pen.line("result", case=["won" if elected else "lost"])
    pen.chair(result if ayes == noes else f"{count} {result}")
    if not career.rivals[opponent.id].dead:
        pen.say(opponent.short, pen.line("concede" if elected else "victory", opponent.id))
    supporters = tuple(lean.rival for lean in leans if lean.is_for)
    ballot = Ballot(president=winner.name, rival="" if elected else opponent.id, votes=supporters)
    _open_season(career, ballot)


def _in_order_of_suspense(leans: list[Lean]) -> list[Lean]:
    """Turn and turn about for as long as may be, with the waverers last."""
    sure_first = sorted(leans, key=lambda lean: (Reason.SELF not in lean.points, -abs(lean.total)))
    sides = [[lean for lean in sure_first if lean.is_for is side] for side in (False, True)]
    return sorted(sure_first, key=lambda lean: (sides[lean.is_for].index(lean), lean.is_for))


def _cast(pen: Pen, lean: Lean) -> None:
    standing, name = pen.career.rivals[lean.rival], pen.career.names([lean.rival])
    if standing.dead:
        pen.see(pen.line("by_proxy", name=name))
    if lean.reason is Reason.ARC and (
        words := pen.once(part_of(lean.rival).endings[standing.ending].ballot)
    ):
        pen.say(name, words)
        return
    said, usual = (_SAID_FOR, Reason.REGARD) if lean.is_for else (_SAID_AGAINST, Reason.RIVAL)
    occasions = standing.debts if lean.is_for else standing.grudges
    case, hazard = lean.reason if lean.reason in said else usual, "".join(occasions[-1:])
    pen.say(name, pen.line("ballot", lean.rival, case=[case], hazard=as_phrase(hazard)))


def _open_season(career: Career, ballot: Ballot) -> None:
    career.ballots.append(ballot)
    for standing in career.rivals.values():
        standing.returning |= standing.dead
        standing.dead, standing.promise_kept = False, None
    nominate(career)
