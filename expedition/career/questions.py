"""The decisions of a career, worded for any front end, each choice with what it does."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from functools import partial
from itertools import permutations
from typing import NamedTuple

from msgspec import structs

from expedition.career import arcs, election, reckoning, reports, votes
from expedition.career.model import Career
from expedition.career.pen import Pen
from expedition.career.writing import Answer, club_prose, committee, part_of
from expedition.content import limits
from expedition.content.loading import lounge
from expedition.content.sheets import Sheet, stats_fault
from expedition.content.terms import STATS, Pool
from expedition.engine.rules.members import pools_for
from expedition.host.asking import Choice, Label, Prompt
from expedition.host.seating import renamed
from expedition.narration.grammar import as_phrase, listed, quoted


class Kind(StrEnum):
    """The values are published in JSON lines."""

    TALK = auto()
    HEIR = auto()
    BALLOT = auto()
    CLUB = auto()
    CANVASS = auto()
    SHEET = auto()
    RETIRE = auto()


class Destination(NamedTuple):
    id: str
    title: str
    blurb: str = ""


_BACK = Choice(Label("Never mind"), "pass")


def talk(career: Career) -> Prompt:
    rival = career.talks[0]
    pending = arcs.next_talk(career, rival)
    choices = [
        Choice(Label(answer.label), "answer", answer.id, act=partial(_answer, career, answer))
        for answer in (arcs.on_offer(career, pending) if pending else ())
    ] or [Choice(Label("Say good night"), "pass", act=partial(_answer, career, None))]
    asked = f"How do you answer {committee()[rival].short}?"
    return Prompt(Kind.TALK, asked, choices, len(choices) - 1, facts={"rival": rival})


def _answer(career: Career, answer: Answer | None, _: str) -> None:
    rival = career.talks.pop(0)
    if answer is not None:
        career.told += arcs.reply(career, rival, answer)
        career.rivals[rival].answers.append(answer.id)
    reckoning.go_on(career)


def heir(career: Career) -> Prompt:
    past = {career.member.name, *(portrait.name for portrait in career.portraits)}
    ready = [sheet for sheet in lounge().members if sheet.name not in past] or lounge().members
    choices = [
        Choice(
            Label(sheet.name, reports.stats_of(sheet), sheet.blurb),
            "heir",
            sheet.id,
            act=partial(_inherit, career, sheet),
            limit=limits.NAME_LENGTH,
            asks="The heir's name",
            ready=sheet.name,
            stops_for_words=True,
        )
        for sheet in ready
    ]
    last = Choice(Label("Nobody", "the career ends"), "end", act=lambda _: reckoning.end(career))
    note = "An heir gets one thing, and the enemies."
    return Prompt(Kind.HEIR, "Who inherits?", [*choices, last], note=note)


def _inherit(career: Career, sheet: Sheet, name: str) -> None:
    reckoning.inherit(career, renamed(sheet, name) if name not in ("", sheet.name) else sheet)


def ballot(career: Career) -> Prompt:
    choices = []
    for id, platform in club_prose().platforms.items():
        pleased = [sheet.short for r, sheet in committee().items() if part_of(r).platform == id]
        pleased = [name for name in pleased if name != committee()[career.opponent].short]
        choices.append(
            Choice(
                Label(platform.label, about=f"It would please {listed(pleased)}."),
                "stand",
                id,
                act=partial(_stand, career, id),
                limit=limits.TELLING_LENGTH,
                asks="Your address to the Committee",
                ready=platform.words,
                stops_for_words=True,
            )
        )
    note = reports.tally(career)
    return Prompt(Kind.BALLOT, "What do you stand for?", choices, note=note)


def _stand(career: Career, platform: str, words: str) -> None:
    election.hold(career, platform, words)
    reckoning.go_on(career)


def club(career: Career, destinations: Sequence[Destination], go: Callable[[str], None]) -> Prompt:
    visits = Counter(each.scenario for each in career.expeditions)
    choices = [
        Choice(
            Label(f"Go to {each.title}", reports.visits(visits[each.id]), each.blurb),
            "go",
            each.id,
            act=partial(_go, go, each.id),
        )
        for each in destinations
    ]
    default = min(range(len(choices)), key=lambda at: visits[choices[at].id])
    if career.opponent and not career.promised and len(canvass(career).choices) > 1:
        about = "A member will name the price of their vote, and come along to see it paid."
        choices.append(Choice(Label("Canvass a member", about=about), "canvass"))
    if len(sheet(career).choices) > 1:
        about = "Move a die, take an epithet, or pack another trophy."
        choices.append(Choice(Label("See to your affairs", about=about), "sheet"))
    if career.own:
        choices.append(Choice(Label("Retire"), "retire"))
    note = reports.tally(career) if career.opponent else ""
    asked = "Where next?" if career.expeditions else "Where to?"
    return Prompt(Kind.CLUB, asked, choices, default, note=note)


def _go(go: Callable[[str], None], id: str, _: str) -> None:
    go(id)


def canvass(career: Career, *, hunting: bool = True) -> Prompt:
    choices = [
        Choice(
            Label(
                f"Promise {committee()[lean.rival].short} to {part_of(lean.rival).promise.label}",
                "for you" if lean.is_for else f"needs {1 - lean.total}",
                reports.reasons(career, lean),
            ),
            "promise",
            lean.rival,
            act=partial(_promise, career, lean.rival),
        )
        for lean in votes.canvass(career)
        if lean.rival != career.opponent
        if not (career.rivals[lean.rival].dead or career.rivals[lean.rival].promise_kept)
        if hunting or part_of(lean.rival).promise.deed != "hunt"
    ]
    note = (
        "A promise kept, like a win, is worth 1 with every member, and "
        f"{votes.PROMISE_KEPT} more with this one. Broken, it costs {-votes.PROMISE_BROKEN}."
    )
    return Prompt(Kind.CANVASS, "Whom do you call on?", [*choices, _BACK], len(choices), note=note)


def _promise(career: Career, rival: str, _: str) -> None:
    pen, name = Pen(career), committee()[rival].short
    career.promised = rival
    pen.say(name, pen.line("ask", rival))
    pen.note(f"You have promised {name} to {part_of(rival).promise.label}.")


def sheet(career: Career) -> Prompt:
    choices = list(_changes(career))
    note = f"{career.member.name}: {reports.stats_of(career.member)}."
    return Prompt(Kind.SHEET, "What do you see to?", [*choices, _BACK], len(choices), note=note)


def _changes(career: Career) -> Iterator[Choice]:
    member = career.member
    if epithet := career.epithet:
        old = next(each for each in member.descriptors if each.pool is epithet.pool)
        about = f"For {epithet.pool.title()}, in place of {quoted(old.words)}."
        text, themes = f"Be known as {quoted(epithet.words)}", ", ".join(epithet.themes)
        yield Choice(Label(text, themes, about), "epithet", act=lambda _: _take_epithet(career))
    for trophy in career.shelf[1:]:
        about = f"In place of {as_phrase(career.shelf[0].thing.name)}."
        text, thing = f"Pack {as_phrase(trophy.thing.name)}", trophy.thing
        yield Choice(
            Label(text, thing.theme, about), "pack", thing.id, act=lambda _: _repack(career)
        )
    for old_stat, new_stat in permutations(STATS, 2) if career.may_move_a_die else ():
        stats = member.stats | {old_stat: member.stats[old_stat] - 1}
        stats[new_stat] += 1
        if not stats_fault(stats):
            pools = pools_for(stats)
            yield Choice(
                Label(
                    f"Move a die from {old_stat.title()} to {new_stat.title()}",
                    "/".join(str(stats[stat]) for stat in STATS),
                    f"Gear would be {pools[Pool.GEAR]}, Associations {pools[Pool.ASSOCIATIONS]}.",
                ),
                "move_die",
                f"{old_stat}-{new_stat}",
                act=partial(_move_die, career, stats, old_stat, new_stat),
            )


def _take_epithet(career: Career) -> None:
    epithet, pen = career.epithet, Pen(career)
    assert epithet is not None
    descriptors = tuple(epithet if d.pool is epithet.pool else d for d in career.member.descriptors)
    career.member, career.epithet = structs.replace(career.member, descriptors=descriptors), None
    pen.see(pen.line("epithet", words=quoted(epithet.words)))


def _repack(career: Career) -> None:
    career.shelf.reverse()
    Pen(career).note(f"You will take {as_phrase(career.shelf[0].thing.name)}.")


def _move_die(career: Career, stats: dict[Pool, int], old: Pool, new: Pool, _: str) -> None:
    career.member, career.may_move_a_die = structs.replace(career.member, stats=stats), False
    pen = Pen(career)
    pen.see(pen.line("moved", old=old.title(), new=new.title()))


def retire(career: Career) -> Prompt:
    sure = Choice(Label("Retire for good"), "end", act=lambda _: reckoning.end(career))
    note = "The career ends. Its book and your portrait stay."
    return Prompt(Kind.RETIRE, "Retire?", [_BACK, sure], note=note)
