"""What a chapter, a death or a retirement does to a career."""

from msgspec import structs

from expedition.career import arcs, closing, election
from expedition.career.model import (
    SEASON,
    Career,
    Chapter,
    Dealings,
    Saying,
    Standing,
    Step,
    Trophy,
)
from expedition.career.pen import Pen, lot
from expedition.career.writing import ALONE, committee, part_of
from expedition.content.loading import lounge
from expedition.content.sheets import Sheet
from expedition.narration.grammar import as_phrase, signed
from expedition.narration.paragraph import Style

TROPHIES = 2
MOST_EXPLOITS, MOST_SAYINGS = 24, 6
_OFF_THE_RECORD = "Not for the Minutes"
_BEFORE = "before"  # in place of an arc's ending in an earlier member's time: it sways no vote


def count(career: Career, chapter: Chapter) -> None:
    """Add the next chapter to the career, and set up whatever comes of it."""
    title = chapter.expedition.title
    career.expeditions.append(chapter.expedition)
    career.told, career.scene = [], 0
    for sheet in chapter.guests:
        career.guests[sheet.id] = sheet
        career.rivals.setdefault(sheet.id, Standing())
    party = {id: dealings for id, dealings in chapter.rivals.items() if id in career.rivals}
    for id, dealings in party.items():
        _settle(career.rivals[id], dealings, chapter.expedition.number)
    brought = [Trophy(thing, title) for thing in chapter.things]
    kept = [trophy for trophy in career.shelf if trophy.thing.id not in chapter.gone]
    career.shelf = [*brought[:1], *kept, *brought[1:]][:TROPHIES]
    by_title = {each.title: each for each in (*career.exploits, *chapter.exploits)}
    career.exploits = list(by_title.values())[-MOST_EXPLOITS:]
    said = [*career.sayings, *(Saying(words, title) for words in chapter.sayings)]
    career.sayings = said[-MOST_SAYINGS:]
    career.reputation, career.epithet = chapter.reputation, chapter.epithet
    career.may_move_a_die, career.bereaved = True, not chapter.survived
    career.letter = chapter.letter
    if chapter.satisfied and career.member.desire:
        _want_something_else(career)
    career.novelties = [words for key, words in chapter.captions.items() if key not in career.found]
    career.found = sorted({*career.found, *chapter.found})
    career.seen.add(chapter.content, chapter.lines)
    if not career.opponent:
        election.nominate(career)
    heard = [id for id, dealings in party.items() if dealings.answer]
    career.talks = arcs.still_to_hear(career, list(party), heard) * chapter.survived
    career.companion, career.promised = "", career.promised * (career.promised not in party)
    go_on(career)


def _want_something_else(career: Career) -> None:
    career.desires.append(career.member.desire)
    desire = min(
        lounge().lines["ready_desire"],
        key=lambda each: (career.desires.count(each), lot(career, each)),
    )
    career.member = structs.replace(career.member, desire=desire)


def _settle(standing: Standing, dealings: Dealings, number: int) -> None:
    # The larger half, since Regard is scarce and a single point is the usual amount.
    standing.regard = dealings.regard - int(dealings.regard / 2)
    standing.grudges += [dealings.grudge] * bool(dealings.grudge)
    standing.debts += [dealings.debt] * bool(dealings.debt)
    standing.answers += [dealings.answer] * bool(dealings.answer)
    standing.caught = max(standing.caught, dealings.caught)
    standing.last_sat, standing.dead, standing.returning = number, dealings.died, False
    if dealings.kept is not None:
        standing.promise_kept = dealings.kept


def go_on(career: Career) -> None:
    """Open the next piece of business after an expedition, if any is left."""
    pen = Pen(career)
    if career.talks and (talk := arcs.next_talk(career, career.talks[0])):
        career.step = Step.TALK
        if any(each.text == _OFF_THE_RECORD for each in career.told if each.style is Style.STAGE):
            pen.see(pen.line("another_night"))
        else:
            pen.heading(_OFF_THE_RECORD)
            pen.see(pen.line("camp"))
        career.told += pen.scene(career.talks[0], talk.text)
    elif career.bereaved:
        career.step = Step.HEIR
        pen.heading("A portrait")
        pen.see(pen.line("portrait", member=career.member.name))
    elif len(career.this_season) >= SEASON:
        career.step = Step.HUSTINGS
        deliver_letters(career)
        election.open_hustings(career)
    else:
        career.step = Step.HOME


def deliver_letters(career: Career) -> bool:
    """End every arc that is due to end. Returns whether any was."""
    pen, due = Pen(career), {id: arcs.ending_due(career, id) for id in career.rivals}
    for id, ending in due.items():
        if ending:
            career.rivals[id].ending = ending
            pen.see(pen.line("post_from", name=committee()[id].short))
            pen.letter(pen.fill(part_of(id).endings[ending].letter))
            pen.note(_verdict(career, id))
    return any(due.values())


def _verdict(career: Career, rival: str) -> str:
    name, standing = committee()[rival].short, career.rivals[rival]
    if standing.ending != ALONE:
        how = f"{name} took your advice"
    elif arcs.advice(rival, standing):
        how = f"{name} did not trust you enough to take your advice"
    else:
        how = f"You gave {name} no advice"
    vote = signed(part_of(rival).endings[standing.ending].vote)
    return f"{how}." if rival == career.opponent else f"{how}: {vote} at every election."


def end(career: Career) -> None:
    """The member retires, or has died and left no heir."""
    pen = Pen(career)
    pen.see(pen.line("no_heir" if career.bereaved else "retire"))
    closing.hang_portrait(career)
    career.step = Step.OVER


def inherit(career: Career, heir: Sheet) -> None:
    """The heir gets one thing and the enemies."""
    closing.hang_portrait(career)
    career.member, career.joined, career.bereaved = heir, len(career.expeditions), False
    career.shelf, career.exploits, career.sayings = career.shelf[:1], [], []
    career.reputation, career.epithet, career.may_move_a_die = None, None, False
    career.desires = []
    for standing in career.rivals.values():
        standing.regard, standing.debts, standing.promise_kept = min(0, standing.regard), [], None
        # An arc that has been told to its end is not told again.
        if standing.ending:
            standing.ending = _BEFORE
        else:
            standing.answers = []
    pen = Pen(career)
    legacy = as_phrase(career.shelf[0].thing.name) if career.shelf else "an umbrella"
    pen.see(pen.line("heir", member=heir.name, things=legacy))
    go_on(career)
