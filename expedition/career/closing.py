"""What a member is working towards, and the dinner that closes the book."""

from expedition.career.model import SEASON, SEASONS, Career, Portrait, Step
from expedition.career.pen import Pen
from expedition.career.writing import club_prose, committee, part_of
from expedition.narration.grammar import capital, counted, listed, number


def stories_heard(career: Career) -> int:
    return sum(bool(career.rivals[id].ending) for id in committee())


def honours(career: Career) -> int:
    """How large a portrait the member has earned, from 0 to 2."""
    return bool(career.presidencies) + (stories_heard(career) == len(committee()))


def goal(career: Career) -> str:
    if honours(career) == len(club_prose().portraits) - 1:
        earned = "You have earned a full-length portrait."
    else:
        stories = f"{stories_heard(career)} of {len(committee())}"
        office = "done" if career.presidencies else "not yet"
        earned = (
            f"For a full-length portrait: be elected President ({office}), "
            f"and hear every rival's story ({stories})."
        )
    if career.closed:
        return earned
    left = SEASON * max(SEASONS, career.season) - len(career.expeditions)
    when = f"in {counted(left, 'expedition')}" if left > 0 else "after this election"
    return f"{earned} The book closes {when}."


def hang_portrait(career: Career) -> None:
    """One that was unveiled when the book closed is brought up to date."""
    if career.closed > career.joined and career.portraits:
        career.portraits.pop()
    career.portraits.append(
        Portrait(
            name=career.member.name,
            expeditions=len(career.own),
            wins=sum(each.won for each in career.own),
            presidencies=career.presidencies,
            died_in=career.expeditions[-1].title if career.bereaved else "",
            honours=honours(career),
        )
    )


def is_due(career: Career) -> bool:
    return len(career.ballots) >= SEASONS and not career.closed


def close_the_book(career: Career) -> None:
    pen, wins = Pen(career), sum(each.won for each in career.own)
    pen.heading("The last page")
    pen.see(pen.line("dinner"))
    counts = ((len(career.own), "expedition"), (wins, "win"), (career.presidencies, "election"))
    record = [f"{number(n) if n else 'no'} {what}{'s' * (n != 1)}" for n, what in counts]
    pen.chair(pen.line("record", words=capital(f"{listed(record)} carried")))
    _farewells(pen)
    pen.see(pen.fill(club_prose().portraits[honours(career)].unveiled))
    pen.chair(pen.line("last_toast"))
    if career.own:
        hang_portrait(career)
    career.closed, career.step = len(career.expeditions), Step.CLOSING


def _farewells(pen: Pen) -> None:
    """Those who were never reached speak first, so that it ends on a friend."""
    rivals = pen.career.rivals
    if untold := [sheet.short for id, sheet in committee().items() if not rivals[id].ending]:
        pen.see(pen.line("untold", names=listed(untold)))
    endings = {id: part_of(id).endings.get(rivals[id].ending) for id in committee()}
    told = {id: ending for id, ending in endings.items() if ending}
    for id in sorted(told, key=lambda id: (told[id].vote > 0, -told[id].vote)):
        pen.say(committee()[id].short, pen.fill(told[id].farewell))
