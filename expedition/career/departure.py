"""Setting out: who goes, and what the member's past adds to the campaign."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from expedition.career import arcs, votes, writing
from expedition.career.model import Career, Passage
from expedition.career.pen import Pen, lot
from expedition.career.writing import committee, part_of
from expedition.content.sheets import Sheet
from expedition.engine.game import Game
from expedition.engine.phases import Phase
from expedition.engine.rules.regard import LIMIT
from expedition.engine.terms import Rules
from expedition.host.campaign import Campaign
from expedition.host.seating import Plan, new_campaign
from expedition.narration.grammar import as_phrase, quoted
from expedition.narration.memory import Minute, Moment, Past, Remark, Talk
from expedition.storage.seen import Seen
from expedition.storage.settings import Lessons

QUOTATIONS = 2
# How far a President's habit draws the other rivals' towards it
PRESIDENTS_SWAY = 0.5
# Promises that are kept at a decision which would seldom be asked otherwise
_KEPT_AT = {"lead": Phase.BACKING.value, "object": Phase.OBJECTION.value}


def set_out(
    career: Career, plan: Plan, elsewhere: Seen, lessons: Lessons = "first-game"
) -> Campaign:
    """`elsewhere` is what this machine's other games have met."""
    guests = 1 if plan.scenario.rivals else 0
    wanted = [*plan.rivals, *(id for id in _in_order_of_claim(career) if id not in plan.rivals)]
    invited = wanted[: max(len(plan.rivals), plan.seats - 1 - guests)]
    plan = replace(
        plan,
        humans=1,
        members=plan.seats,
        sheets=(career.member,),
        rivals=tuple(invited),
        rules=Rules.HOUSE,
    )
    seen = career.seen.after(elsewhere if plan.seed is None else Seen())
    campaign = new_campaign(plan, seen, lessons)
    member, *rivals = campaign.state.setup.sheets
    party = [sheet.id for sheet in rivals if sheet.id in career.rivals]
    confiding = arcs.confidants(career, party)[: arcs.TALKS_AN_EXPEDITION]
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
    campaign.memory.earlier = seen.lines
    seats = {sheet.id: seat for seat, sheet in enumerate(rivals, 1)}
    campaign.memory.past = Past(
        exploits=tuple(career.exploits),
        remarks=tuple(remark for remark in _remarks(career, party) if remark.text),
        talks={id: _worded(career, talk, id, seats[id]) for id, talk in talks.items()},
        stops_for=_KEPT_AT.get(career.promised and part_of(career.promised).promise.deed, ""),
    )
    return campaign


def _worded(career: Career, talk: writing.Talk, rival: str, seat: int) -> Talk:
    def lines(passages: list[Passage]) -> tuple[Minute, ...]:
        return tuple(Minute(each.text, seat if each.speaker else None) for each in passages)

    replies = {answer.id: lines(arcs.reply(career, rival, answer)) for answer in talk.answers}
    return Talk(lines(Pen(career).scene(rival, talk.text)), replies)


def _in_order_of_claim(career: Career) -> list[str]:
    """The President, the promised, a confidant and an enemy; then the longest left at home."""
    rivals = career.rivals
    waiting = sorted(
        rivals,
        key=lambda id: (
            rivals[id].dead or committee()[id].short == career.member.short,
            not rivals[id].returning,
            rivals[id].last_sat,
            lot(career, f"party/{id}"),
        ),
    )
    living = [id for id in waiting if not rivals[id].dead]
    confiding = [id for id in arcs.confidants(career, living) if rivals[id].answers]
    sore = sorted((id for id in living if rivals[id].regard < 0), key=lambda id: rivals[id].regard)
    # On every other expedition, or one feud would keep the rest of the club at home.
    enemy = sore[: len(career.expeditions) % 2]
    president = career.president.rival if career.president else ""
    first = [id for id in (president, career.promised, *confiding[:1], *enemy) if id in living]
    return list(dict.fromkeys([*first, *waiting]))


def _as_they_stand(career: Career, sheet: Sheet) -> Sheet:
    if sheet.id not in career.rivals:
        return sheet
    regard = career.rivals[sheet.id].regard + votes.repute(career, sheet.id)
    regards = sheet.regard | {career.member.id: max(-LIMIT, min(LIMIT, regard))}
    temperament = sheet.temperament
    if career.president and (president := career.president.rival):
        habit = part_of(president).habit
        own, theirs = (getattr(s.temperament, habit) for s in (sheet, committee()[president]))
        temperament = structs.replace(
            temperament, **{habit: own + PRESIDENTS_SWAY * (theirs - own)}
        )
    return structs.replace(sheet, regard=regards, temperament=temperament)


def _remarks(career: Career, party: list[str]) -> Iterator[Remark]:
    if not career.expeditions:
        return
    pen, last = Pen(career), career.expeditions[-1]
    result = ["won" if last.won else "lost"] if career.own else []
    opening = [pen.line("opening", case=result)]
    if (ballot := career.president) and (not ballot.rival or ballot.rival in party):
        name = committee()[ballot.rival].short if ballot.rival else ""
        opening.append(pen.line("office", name=name))
    if (rival := career.promised) in party:
        promise = part_of(rival).promise.label
        opening.append(pen.line("reminder", name=committee()[rival].short, words=promise))
    yield Remark(Moment.OPENING, " ".join(opening))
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
