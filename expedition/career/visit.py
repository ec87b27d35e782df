"""The scene in the club between two expeditions."""

from collections.abc import Callable

from expedition.career import closing, departure, reckoning, reports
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
    _changes(pen)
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
        again = ["again"] * (career.presidencies > 1)
        pen.see(pen.line("powers", case=again))
        pen.note("As President you pick the whole party, and may strike out one term this season.")
        pen.see(pen.line("sharpened", case=again))
        pen.note(f"{'All' if again else 'Most'} of your rivals now play a level better.")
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


def _changes(pen: Pen) -> None:
    """Whatever is not as it was at the last visit."""
    career = pen.career
    before, career.remarked = career.remarked, []

    def is_new(*fact: str) -> bool:
        career.remarked.append("/".join(fact))
        return career.remarked[-1] not in before

    things = listed([as_phrase(trophy.thing.name) for trophy in career.shelf])
    seen = []
    if is_new("shelf", things):
        seen.append(pen.line("shelf", things=things) if things else pen.line("bare_shelf"))
    if career.desires and is_new("desire", career.member.desire):
        seen.append(pen.line("desire", old=career.desires[-1], new=career.member.desire))
    pen.see(*seen)
    reputation = career.reputation
    known = club_prose().reputations.get(reputation.id) if reputation else None
    if known and reputation and is_new("reputation", reputation.id):
        pen.see(pen.fill(known.text, hazard=as_phrase(reputation.hazard)))
        pen.note(reports.repute(career, known))
    pen.see(*_company(pen, is_new))


def _company(pen: Pen, is_new: Callable[..., bool]) -> list[str]:
    """Who is speaking to the member, and who is not."""
    rivals, names = pen.career.rivals, pen.career.names
    living = {id: standing for id, standing in rivals.items() if not standing.dead}
    groups = {
        "friends": [id for id, standing in living.items() if standing.regard > 0],
        "enemies": [id for id, standing in living.items() if standing.regard < 0],
        "absent": [id for id in rivals if id not in living],
        "back": [id for id, standing in living.items() if standing.returning],
    }
    sentences = []
    if not (groups["friends"] or groups["enemies"]) and is_new("indifferent"):
        sentences.append(pen.line("indifferent"))
    for cue, everybody in groups.items():
        if ids := [id for id in everybody if is_new(cue, id)]:
            sentences.append(pen.line(cue, names=names(ids)))
        for id in [id for id in ids if cue == "enemies" and rivals[id].grudges][:1]:
            hazard = as_phrase(rivals[id].grudges[-1])
            sentences.append(pen.line("because", name=names([id]), hazard=hazard))
    return sentences
