"""Setting out: who goes, and what the member's past adds to the campaign."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, inf

from msgspec import structs

from expedition.career import arcs, votes, writing
from expedition.career.commissions import presidents_terms
from expedition.career.model import Career, Passage
from expedition.career.pen import Pen, lot, result_of
from expedition.career.writing import committee, promise_to
from expedition.content.sheets import Sheet
from expedition.engine.game import Game
from expedition.engine.rules.regard import LIMIT
from expedition.engine.state import Bargain
from expedition.engine.terms import Habit, PactState, Rules
from expedition.host.campaign import Campaign
from expedition.host.prompts.prices import FAVOURS
from expedition.host.seating import Plan, new_campaign
from expedition.narration.grammar import PRONOUNS, as_phrase, quoted
from expedition.narration.memory import Minute, Moment, Past, Remark, Talk
from expedition.storage.seen import Seen
from expedition.storage.settings import Lessons

QUOTATIONS = 2
HABITS_LAST = 2  # expeditions


def _expected(career: Career, plan: Plan) -> list[str]:
    """Those who go without being invited."""
    president = career.president.rival if career.president else ""
    bound = [id for id in (president, career.promised) if id and not career.rivals[id].dead]
    return list(dict.fromkeys([*plan.rivals, *bound]))


def _seats(plan: Plan) -> int:
    """For the club to fill. A scenario with rivals of its own keeps one for them."""
    return max(len(plan.rivals), plan.seats - 1 - bool(plan.scenario.rivals))


def invitations(career: Career, plan: Plan) -> int:
    """How many the member may invite. A newcomer knows nobody."""
    room = min(_seats(plan) - len(_expected(career, plan)), len(invitable(career, plan)))
    return max(0, room if career.presides else min(room, 1, len(career.expeditions)))


def invitable(career: Career, plan: Plan) -> list[str]:
    """Whoever's story is furthest on comes first."""
    free = [id for id in _waiting(career) if id not in _expected(career, plan)]
    living = [id for id in free if not career.rivals[id].dead]
    return sorted(living, key=lambda id: arcs.talks_left(career, id) or inf)


def known_habits(career: Career) -> tuple[Habit, ...]:
    shown = {habit for each in career.own[-HABITS_LAST:] for habit in each.habits}
    return tuple(habit for habit in Habit if habit in shown)


def set_out(
    career: Career, plan: Plan, elsewhere: Seen, lessons: Lessons = "first-game"
) -> Campaign:
    """`plan.rivals` has those invited. `elsewhere` is what this machine's other games have met."""
    others = [id for id in _waiting(career) if id in committee()]
    invited = list(dict.fromkeys([*_expected(career, plan), *others]))[: _seats(plan)]
    plan = replace(
        plan,
        humans=1,
        members=plan.seats,
        sheets=(career.member,),
        rivals=tuple(invited),
        rules=Rules.HOUSE,
        terms=(*plan.terms, *presidents_terms(career)),
    )
    seen = career.seen.after(elsewhere if plan.seed is None else Seen())
    campaign = new_campaign(plan, seen, lessons)
    member, *rivals = campaign.state.setup.sheets
    party = [sheet.id for sheet in rivals if sheet.id in career.rivals]
    confiding = arcs.confidants(career, party)[: arcs.TALKS_AT_CAMP]
    talks = {id: talk for id in confiding if (talk := arcs.next_talk(career, id))}
    setup = structs.replace(
        campaign.state.setup,
        sheets=(member, *(_as_they_stand(career, sheet) for sheet in rivals)),
        trophies=tuple(trophy.thing for trophy in career.shelf[:1]),
        seen=seen.content,
        talks={
            id: tuple((answer.id, answer.label) for answer in arcs.on_offer(career, talk))
            for id, talk in talks.items()
        },
    )
    campaign.state = Game.new(campaign.scenario, setup).state
    for seated in campaign.state.members[1:]:
        seated.times_caught = career.rivals[seated.id].caught if seated.id in party else 0
    campaign.state.members[0].known_for = known_habits(career)
    # One season won sharpens the larger half of the party, and two the whole.
    campaign.manner.sharpened = ceil(len(rivals) * min(career.presidencies, 2) / 2)
    campaign.memory.earlier = seen.lines
    seats = {sheet.id: seat for seat, sheet in enumerate(rivals, 1)}
    if career.promised in seats:
        pact, seat = promise_to(career.promised), seats[career.promised]
        campaign.state.pacts.append(
            Bargain(seat, 0, pact.id, pact.asks, pact.gives, PactState.MADE)
        )
    campaign.memory.past = Past(
        exploits=tuple(career.exploits),
        remarks=tuple(remark for remark in _remarks(career, party) if remark.text),
        talks={id: _worded(career, talk, id, seats[id]) for id, talk in talks.items()},
    )
    return campaign


def _worded(career: Career, talk: writing.Talk, rival: str, seat: int) -> Talk:
    def lines(passages: list[Passage]) -> tuple[Minute, ...]:
        return tuple(Minute(each.text, seat if each.speaker else None) for each in passages)

    replies = {answer.id: lines(arcs.reply(career, rival, answer)) for answer in talk.answers}
    return Talk(lines(Pen(career).scene(rival, talk.text)), replies)


def undertaking(rival: str) -> str:
    """What the member would promise them, as in "to aid her if asked"."""
    return FAVOURS[promise_to(rival).asks].format(PRONOUNS[committee()[rival].pronouns]["them"])


def _waiting(career: Career) -> list[str]:
    """Those with a story still to tell, and of them the longest left at home."""
    rivals, voters = career.rivals, career.voters
    return sorted(
        rivals,
        key=lambda id: (
            rivals[id].dead or voters[id].short == career.member.short,
            not arcs.talks_left(career, id),
            not rivals[id].returning,
            rivals[id].last_sat,
            lot(career, f"party/{id}"),
        ),
    )


def _as_they_stand(career: Career, sheet: Sheet) -> Sheet:
    if sheet.id not in career.rivals:
        return sheet
    regard = career.rivals[sheet.id].regard + votes.repute(career, sheet.id)
    regards = sheet.regard | {career.member.id: max(-LIMIT, min(LIMIT, regard))}
    return structs.replace(sheet, regard=regards)


def _remarks(career: Career, party: list[str]) -> Iterator[Remark]:
    pen = Pen(career)
    opening = [pen.line("opening", case=[result_of(each) for each in career.own[-1:]])]
    if (ballot := career.president) and (not ballot.rival or ballot.rival in party):
        name = committee()[ballot.rival].short if ballot.rival else ""
        opening.append(pen.line("office", name=name))
    if (rival := career.promised) in party:
        opening.append(
            pen.line("reminder", name=committee()[rival].short, words=undertaking(rival))
        )
    yield Remark(Moment.OPENING, " ".join(filter(None, opening)))
    if not career.expeditions:
        return
    yield from (Remark(Moment.GREETING, _greeting(pen, id), id) for id in party)
    for trophy in career.shelf[:1]:
        things = as_phrase(trophy.thing.name)
        yield Remark(Moment.PACKING, pen.line("trophy", things=things, scenario=trophy.scenario))
    if career.own:
        yield from _quotations(pen, party)
        yield Remark(Moment.HOME, pen.line("home"))


def _greeting(pen: Pen, rival: str) -> str:
    career, standing = pen.career, pen.career.rivals[rival]
    if standing.returning or standing.dead:
        return pen.line("return", rival)
    if not career.own:
        return pen.line("greet", rival) if standing.grudges or standing.regard < 0 else ""
    if standing.last_sat <= career.joined:
        return pen.line("greet", rival, case=["stranger"])
    cases = ["warm" if standing.regard > 0 else "cold" if standing.regard < 0 else "civil"]
    hazard = ""
    if standing.grudges and standing.regard <= 0:
        cases, hazard = ["grudge", *cases], standing.grudges[-1]
    elif standing.debts and standing.regard >= 0:
        cases, hazard = ["debt", *cases], standing.debts[-1]
    shared = career.expeditions[standing.last_sat - 1].title
    return pen.line("greet", rival, case=cases, hazard=as_phrase(hazard), scenario=shared)


def _quotations(pen: Pen, party: list[str]) -> Iterator[Remark]:
    """The player's own words if there are any, each only once; or else the member's."""
    career = pen.career
    told = [each for each in reversed(career.exploits) if each.words]
    typed = [(each.words, each.scenario) for each in reversed(career.sayings)]
    chosen = list(dict.fromkeys([*typed, *((e.words, e.scenario) for e in told)]))[:QUOTATIONS]
    for place, (words, scenario) in enumerate(chosen):
        rival = party[place] if place < len(party) else ""
        text = pen.line("quote", rival, words=quoted(words), scenario=scenario)
        yield Remark(Moment.STAGE, text, rival)
    latest = career.expeditions[-1].title
    for each in told:
        if each.scenario == latest and (each.words, each.scenario) not in chosen:
            text = pen.line("echo", hazard=as_phrase(each.title), words=quoted(each.words))
            yield Remark(Moment.HAZARD, text, theme=each.theme)
