"""The scene in the club between two expeditions."""

from expedition.career import reckoning
from expedition.career.model import Career
from expedition.career.pen import Pen, lot
from expedition.career.writing import club_prose, committee
from expedition.narration.grammar import as_phrase, listed


def tell(career: Career) -> None:
    """A first expedition needs no introduction."""
    if not career.expeditions:
        return
    pen, last = Pen(career), career.expeditions[-1]
    pen.heading("At the club")
    cutting = pen.line("cutting", case=["won" if last.won else "lost"]) if career.own else ""
    pen.see(pen.line("arrive"), cutting)
    if not reckoning.deliver_letters(career) and career.own:
        _post(pen)
    pen.see(_shelf(pen), _reputation(pen))
    pen.see(*_company(pen))
    if not career.this_season and career.president and career.president.rival:
        pen.see(pen.line("decree", career.president.rival))
    if len(career.expeditions) == 1:
        pen.see(pen.line("nomination"))
    elif not career.this_season:
        pen.see(pen.line("new_season"))


def _post(pen: Pen) -> None:
    """From the public and from a companion, by turns."""
    career, number = pen.career, len(pen.career.expeditions)
    party = [id for id, s in career.rivals.items() if s.last_sat == number and not s.dead]
    writer = min(party, key=lambda id: lot(career, f"letter/{id}"), default="")
    if letter := pen.line("letter", "" if number % 2 else writer):
        pen.see(pen.line("post"))
        pen.letter(letter)


def _shelf(pen: Pen) -> str:
    things = listed([as_phrase(trophy.thing.name) for trophy in pen.career.shelf])
    return pen.line("shelf", things=things) if things else pen.line("bare_shelf")


def _reputation(pen: Pen) -> str:
    reputation = pen.career.reputation
    known = club_prose().reputations.get(reputation.id) if reputation else None
    return pen.fill(known.text, hazard=as_phrase(reputation.hazard)) if known and reputation else ""


def _company(pen: Pen) -> list[str]:
    """Who is speaking to the member, and who is not."""
    rivals = pen.career.rivals
    living = {id: standing for id, standing in rivals.items() if not standing.dead}
    groups = {
        "friends": [id for id, standing in living.items() if standing.regard > 0],
        "enemies": [id for id, standing in living.items() if standing.regard < 0],
    }
    sentences = [pen.line(cue, names=_names(ids)) for cue, ids in groups.items() if ids]
    sentences = sentences or [pen.line("indifferent")]
    for id in [id for id in groups["enemies"] if rivals[id].grudges][:1]:
        hazard = as_phrase(rivals[id].grudges[-1])
        sentences.append(pen.line("because", name=_names([id]), hazard=hazard))
    if dead := [id for id in rivals if id not in living]:
        sentences.append(pen.line("absent", names=_names(dead)))
    if back := [id for id, standing in living.items() if standing.returning]:
        sentences.append(pen.line("back", names=_names(back)))
    return sentences


def _names(ids: list[str]) -> str:
    return listed([committee()[id].short for id in ids])
