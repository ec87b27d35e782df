"""People at screens of their own: asked together, in any order, and told only their own."""

import random

import pytest

from expedition.engine import moves as m
from expedition.engine.events import Event
from expedition.engine.phases import Phase
from expedition.engine.terms import Length, Rules
from expedition.flows.lookups import LOOKUPS
from expedition.flows.protocol import question_line
from expedition.flows.sitting import Sitting
from expedition.host.asking import Refused
from expedition.host.demo import demo_plan
from expedition.host.news import Beat
from expedition.host.seating import Plan, new_campaign
from expedition.host.table import Table
from tests.support.hosting import jungle, small


def laid(seed, **plan):
    plan = {"scenario": small(), "length": Length.SHORT, "humans": 3, "members": 4} | plan
    return Table(new_campaign(Plan(seed=seed, **plan)))


def party(seed, **plan):
    table = laid(seed, **plan)
    phones = [Sitting.apart(table, seat.number) for seat in table.seats]
    table.begin()
    return table, phones


def whim(prompt):
    """A move that depends only on who is asked what, and not on when they answer."""
    tale = prompt.view.tale
    lot = random.Random(repr((prompt.seat, prompt.kind, tale and (tale.hazard.id, tale.told))))
    moves = [c.move for c in prompt.choices if not c.free and not isinstance(c.move, m.Adjourn)]
    return prompt.index(lot.choice(moves))


def asked_together(wanted):
    for seed in range(40):
        table, phones = party(seed)
        while table.turn:
            asked = [phone for phone in phones if phone.prompt]
            if len(asked) > 1 and wanted(asked[0].prompt):
                first = phones[table.turn.number]
                return table, first, next(phone for phone in asked if phone is not first)
            phone = phones[table.turn.number]
            phone.answer(whim(phone.prompt))
    raise AssertionError("no game asked two at once")


def test_answers_given_in_any_order_make_the_same_game():
    early = set()
    for seed in range(4):
        (in_turn, patient), (jumbled, eager) = party(seed), party(seed)
        while in_turn.turn:
            phone = patient[in_turn.turn.number]
            phone.answer(whim(phone.prompt))
        order = random.Random(seed)
        while jumbled.turn:
            phone = order.choice([each for each in eager if each.prompt])
            if phone.seats != [jumbled.turn]:
                early.add(phone.prompt.kind)
            phone.answer(whim(phone.prompt), id=phone.prompt.id)
        assert jumbled.game.snapshot() == in_turn.game.snapshot()
        told = [" ".join(p.text for p in t.campaign.story) for t in (jumbled, in_turn)]
        assert told[0] == told[1]
    assert {Phase.WAGER, Phase.INTERRUPTION} <= early


def test_a_question_keeps_its_id_while_others_answer_theirs():
    table, first, second = asked_together(lambda prompt: prompt.kind is Phase.WAGER)
    id = second.prompt.id
    first.answer(0, id=first.prompt.id)
    assert (second.prompt.id, first.prompt) == (id, None)
    with pytest.raises(Refused, match="not being asked"):
        table.answer(first.seats[0].number, None, 0)
    with pytest.raises(Refused, match="stale"):
        second.answer(0, id=id + 1)


def test_an_early_answer_is_dropped_once_it_is_no_longer_asked():
    table, first, second = asked_together(lambda prompt: m.Interrupt() in prompt.decision.moves)
    before = second.view.me.acclaim
    second.answer(second.prompt.index(m.Interrupt()))
    assert second.prompt is None
    first.answer(first.prompt.index(m.Interrupt()))
    interruptions = [
        gain.seat for gain in table.campaign.memory.ledger if gain.reason == "interruption"
    ]
    assert interruptions[-1] == first.seats[0].number
    assert second.view.me.acclaim >= before
    assert not any(seat.held for seat in table.seats)


def test_the_secretary_plays_a_seat_until_it_is_taken_back():
    table, phones = party(1, humans=2)
    table.leave_to_secretary(1)
    for _ in range(8):
        assert phones[1].prompt is None
        phones[0].answer(phones[0].prompt.default)
    table.leave_to_secretary(1, leave=False)
    while table.turn.number == 0:
        phones[0].answer(phones[0].prompt.default)
    assert phones[1].prompt
    table.leave_to_secretary(0)
    table.leave_to_secretary(1)
    assert table.is_over


def test_nothing_is_taken_back_at_a_party():
    table, phones = party(1)
    phone = phones[table.turn.number]
    phone.answer(0)
    with pytest.raises(Refused, match="it stands"):
        phone.undo()


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_nothing_private_is_in_another_seats_prompts_news_or_hints(rules, seed):
    table = laid(seed, scenario=jungle(), length=Length.STANDARD, rules=rules)
    screens = [*(Sitting.apart(table, n) for n in range(3)), Sitting.looking_on(table)]
    everything, shown = [], [[] for _ in screens]
    table.listeners.append(everything.extend)
    table.begin()
    order = random.Random(seed)
    while table.turn:
        phone = order.choice([each for each in screens if each.prompt])
        prompt, (seat,) = phone.prompt, phone.readers
        assert prompt.seat == prompt.view.seat == seat
        shown[seat].append(repr(question_line(prompt, phone.hint())))
        table.answer(seat, prompt.id, order.choice([whim(prompt), phone.hint()[0]]))
    private = [
        x.paragraph for x in everything if isinstance(x, Beat) and x.paragraph.to is not None
    ]
    events = [x for x in everything if isinstance(x, Event) and x.to is not None]
    assert events
    assert private or rules is Rules.HOUSE
    for screen, said in zip(screens, shown, strict=True):
        news = screen.take_news()
        assert [x for x in news if isinstance(x, Event) and x.to is not None] == [
            x for x in events if x.to in screen.readers
        ]
        beats = [x for x in news if isinstance(x, Beat)]
        assert {beat.view.seat for beat in beats} == {None}
        said += [beat.paragraph.text for beat in beats]
        said += [line for look_up in LOOKUPS.values() for line in look_up(screen)]
        own = {p.text for p in private if p.to in screen.readers}
        text = "\n".join(said)
        assert [p.text for p in private if p.text not in own and p.text in text] == []
        assert all(p.text in text for p in private if p.to in screen.readers and not p.logged)


def test_whoever_asks_to_be_stopped_in_a_demo_is_stopped_at_every_chance_to_interrupt():
    def chances(*, awaiting):
        visitor = Sitting.at_one_keyboard(Table(new_campaign(demo_plan(jungle(), 1))))
        visitor.begin()
        stops = 0
        while visitor.prompt:
            if awaiting:
                visitor.await_chance("i")
                visitor.pass_routine()
            if prompt := visitor.prompt:
                stops += m.Interrupt() in prompt.decision.moves
                visitor.answer(prompt.default)
        return stops

    assert chances(awaiting=True) == chances(awaiting=False) > 0
