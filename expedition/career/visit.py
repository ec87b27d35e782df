"""The scene in the club between two expeditions."""

from expedition.career import closing, departure, reckoning
from expedition.career.model import Career
from expedition.career.pen import Pen, lot, result_of
from expedition.career.writing import club_prose, part_of
from expedition.narration.grammar import as_phrase, listed


def tell(career: Career) -> None:
    pen = Pen(career)
    pen.heading("At the club")
    if not career.expeditions:
        pen.see(pen.line("first_visit"))
    pen.note(closing.goal(career))
    if not career.expeditions:
        return
    cutting = pen.line("cutting", case=[result_of(career.expeditions[-1])]) if career.own else ""
    pen.see(pen.line("arrive"), cutting)
    stories = reckoning.deliver_letters(career)
    if career.own and (career.letter or not stories):
        _post(pen)
    pen.see(_shelf(pen), _reputation(pen))
    pen.see(*_company(pen))
    pen.note(f"New in the gallery: {'; '.join(career.novelties)}." * bool(career.novelties))
    career.letter, career.novelties = "", []
    if not career.this_season:
        _new_season(pen)
    for habit in departure.known_habits(career):
        pen.note(club_prose().habits[habit])


def _new_season(pen: Pen) -> None:
    career = pen.career
    rival = career.president.rival if career.president else ""
    if term := part_of(rival).term:
        pen.see(pen.line("decree", rival))
        pen.note(f"All season: {term.says}")
    elif career.presides:
        pen.see(pen.line("powers"))
        pen.note("As President you pick the whole party, and may strike out one term this season.")
        pen.see(pen.line("sharpened", case=["again"] * (career.presidencies > 1)))
        pen.note(f"{'All' if career.presidencies > 1 else 'Most'} of the party now play better.")
    pen.see(pen.line("new_season"))


def _post(pen: Pen) -> None:
    """From the patron; or else from the public and from a companion, by turns."""
    career, number = pen.career, len(pen.career.expeditions)
    party = [id for id, s in career.rivals.items() if s.last_sat == number and not s.dead]
    writer = min(party, key=lambda id: lot(career, f"letter/{id}"), default="")
    letter = pen.fill(career.letter) or pen.line("letter", "" if number % 2 else writer)
    if letter:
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
    sentences = [pen.line(cue, names=pen.career.names(ids)) for cue, ids in groups.items() if ids]
    sentences = sentences or [pen.line("indifferent")]
    for id in [id for id in groups["enemies"] if rivals[id].grudges][:1]:
        hazard = as_phrase(rivals[id].grudges[-1])
        sentences.append(pen.line("because", name=pen.career.names([id]), hazard=hazard))
    if dead := [id for id in rivals if id not in living]:
        sentences.append(pen.line("absent", names=pen.career.names(dead)))
    if back := [id for id, standing in living.items() if standing.returning]:
        sentences.append(pen.line("back", names=pen.career.names(back)))
    return sentences
