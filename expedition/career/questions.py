"""The decisions of a career, worded for any front end, each choice with what it does."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from functools import partial
from itertools import permutations

from msgspec import structs

from expedition.career import arcs, closing, departure, election, reckoning, reports, votes
from expedition.career.commissions import Commission, swayed_by
from expedition.career.model import Career, Step
from expedition.career.pen import Pen
from expedition.career.writing import Answer, club_prose, committee, platform_of, promise_to
from expedition.content import limits
from expedition.content.loading import lounge
from expedition.content.sheets import Sheet, stats_fault
from expedition.content.terms import STATS, Pool
from expedition.engine.rules.members import pools_for
from expedition.host.asking import Choice, Label, Prompt
from expedition.host.prompts.site import TRUST
from expedition.host.seating import renamed
from expedition.narration.grammar import as_phrase, quoted, signed


class Kind(StrEnum):
    """The values are published in JSON lines."""

    TALK = auto()
    HEIR = auto()
    BALLOT = auto()
    CLUB = auto()
    CANVASS = auto()
    SHEET = auto()
    RETIRE = auto()
    INVITE = auto()
    STRIKE = auto()
    CLOSING = auto()


Go = Callable[[Commission], None]
_BACK = Choice(Label("Never mind"), "pass")


def talk(career: Career) -> Prompt:
    rival = career.talks[0]
    pending = arcs.next_talk(career, rival)
    choices = [
        Choice(Label(answer.label), "answer", answer.id, act=partial(_answer, career, answer))
        for answer in (arcs.on_offer(career, pending) if pending else ())
    ] or [Choice(Label("Say good night"), "pass", act=partial(_answer, career, None))]
    asked = f"How do you answer {committee()[rival].short}?"
    note = TRUST
    return Prompt(Kind.TALK, asked, choices, len(choices) - 1, note=note, facts={"rival": rival})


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
        voters = [each for each in career.voters.values() if each.id != career.opponent]
        pleased = career.names(each.id for each in voters if platform_of(each) == id)
        choices.append(
            Choice(
                Label(platform.label, f"{signed(votes.AN_ADDRESS)} with {pleased}"),
                "stand",
                id,
                act=partial(_stand, career, id),
                limit=limits.TELLING_LENGTH,
                asks="Your address to the Committee",
                ready=platform.words,
                stops_for_words=True,
            )
        )
    note = reports.division(career)
    return Prompt(Kind.BALLOT, "What do you stand for?", choices, note=note)


def _stand(career: Career, platform: str, words: str) -> None:
    election.hold(career, platform, words)
    if closing.is_due(career):
        closing.close_the_book(career)
    else:
        reckoning.go_on(career)


def last_page(career: Career) -> Prompt:
    def go_on(_: str) -> None:
        career.step = Step.HOME

    choices = [
        Choice(Label("Go on", "there is always a second volume"), "go_on", act=go_on),
        Choice(Label("Retire", "the career ends"), "end", act=lambda _: reckoning.end(career)),
    ]
    return Prompt(Kind.CLOSING, "The book is closed. And you?", choices)


def _commission(career: Career, commission: Commission, go: Go) -> Choice:
    scenario, term, struck = commission
    swayed = career.names(swayed_by(career, term.id, term.worth))
    says = f"Struck out: {quoted(term.says)}" if struck else term.says
    return Choice(
        Label(
            f"{scenario.title}, for {term.patron}",
            f"{says} A win is {signed(votes.A_WIN)} with {swayed}.",
            scenario.blurb,
        ),
        "go",
        scenario.id,
        act=lambda _: go(commission),
        facts={"term": term.id},
    )


def club(career: Career, offers: Sequence[Commission], go: Go) -> Prompt:
    choices = [_commission(career, each, go) for each in offers]
    if career.presides and career.struck < career.season:
        about = "Once a season: take a commission without its term, and for its full worth."
        choices.append(Choice(Label("Strike out a term", about=about), "strike"))
    if career.expeditions and not career.promised and len(canvass(career).choices) > 1:
        about = "A member will name the price of their vote, and come along to see it paid."
        choices.append(Choice(Label("Canvass a member", about=about), "canvass"))
    if len(sheet(career).choices) > 1:
        about = "Move a die, take an epithet, or pack another trophy."
        choices.append(Choice(Label("See to your affairs", about=about), "sheet"))
    if career.own:
        choices.append(Choice(Label("Retire"), "retire"))
    note = reports.tally(career) if career.opponent else ""
    return Prompt(Kind.CLUB, "Which commission do you take?", choices, note=note)


def strike(career: Career, offers: Sequence[Commission], go: Go) -> Prompt:
    choices = [_commission(career, each._replace(struck=True), go) for each in offers]
    return Prompt(Kind.STRIKE, "Whose term do you strike out?", [*choices, _BACK], len(choices))


def invite(career: Career, ids: Sequence[str], first: bool, ask: Callable[[str], None]) -> Prompt:
    choices = []
    for id in ids:
        lean = votes.lean(career, id)
        vote = "your opponent" if id == career.opponent else reports.leaning(lean)
        detail = "; ".join(filter(None, (reports.story(career, id), vote)))
        label = Label(career.names([id]), detail, career.voters[id].habit)
        choices.append(Choice(label, "invite", id, act=partial(_invite, ask, id)))
    note = "You will hear three talks, and your companion's come first." * first
    asked = "Whom do you invite?" if first else "And who else?"
    return Prompt(Kind.INVITE, asked, [*choices, _BACK], note=note)


def _invite(ask: Callable[[str], None], id: str, _: str) -> None:
    ask(id)


def canvass(career: Career) -> Prompt:
    choices = [
        Choice(
            Label(
                f"{career.names([lean.rival])}, {departure.undertaking(lean.rival)}",
                f"{lean.chances} in 6",
                reports.reasons(career, lean),
            ),
            "promise",
            lean.rival,
            act=partial(_promise, career, lean.rival),
        )
        for lean in votes.canvass(career)
        if lean.rival in committee() and lean.rival != career.opponent
        if not (career.rivals[lean.rival].dead or career.rivals[lean.rival].promise_kept)
    ]
    note = (
        "It is a pact, for their vote of thanks. Your chances with them at the election are shown: "
        f"{signed(votes.PROMISE_KEPT)} if you keep it, and {signed(votes.PROMISE_BROKEN)} if not."
    )
    return Prompt(Kind.CANVASS, "Whom do you promise?", [*choices, _BACK], len(choices), note=note)


def _promise(career: Career, rival: str, _: str) -> None:
    pen, name, pact = Pen(career), career.names([rival]), promise_to(rival)
    career.promised = rival
    pen.see(pen.line("call", name=name))
    pen.say(name, pen.fill(pact.offer, other=career.member.short))
    pen.note(f"You have promised {name} {departure.undertaking(rival)}.")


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
            gear, associations = pools[Pool.GEAR], pools[Pool.ASSOCIATIONS]
            same = gear == pools_for(member.stats)[Pool.GEAR]
            yield Choice(
                Label(
                    f"Move a die from {old_stat.title()} to {new_stat.title()}",
                    "/".join(str(stats[stat]) for stat in STATS),
                    f"Gear would be {gear}, Associations {associations}." * (not same),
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
