"""What the house rules add: embellishing, producing things, points of order and dilemmas."""

from expedition.content.sheets import Sheet
from expedition.content.story import Option
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.tale import kitty_for
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, declare, label
from expedition.narration.grammar import as_phrase, capital, listed, signed
from expedition.rivals.odds import tale_of
from expedition.rivals.suspicion import listens_closely, thing_named

_STAKE = tuning.FIB_STAKE


@label.register
def _(move: m.Embellish, c: Context) -> Label:
    tale = tale_of(c.view)
    detail = f"adds a d6 to the total; the kitty goes to {kitty_for(tale.embellished + 1)}"
    if c.terse:
        detail = "a d6 harder, for the kitty"
    about = (
        f"{c.offer.words} ({tuning.EMBELLISHMENT_PRICE}s; fail, and you lose {tuning.OVERREACH}.)"
    )
    return Label("Embellish", detail, about, key="w", short="embellish")


def fib_warning(view: View, sheets: tuple[Sheet, ...], id: str) -> str:
    thing = thing_named(view, id)
    names = [
        other.short
        for other, sheet in zip(view.members, sheets, strict=True)
        if other.seat != view.seat and not other.out_of_order
        if other.person or listens_closely(sheet.temperament, other, view, thing)
    ]
    who = f"{listed(names) or 'Nobody'} {'are' if len(names) > 1 else 'is'}"
    return f"A fib: you do not hold it. {who} listening closely."


@label.register
def _(move: m.Produce, c: Context) -> Label:
    name = as_phrase(thing_named(c.view, move.thing).name)
    plain = Label(f"Produce {name}", "a free die", c.offer.words, key="c", short="produce")
    if c.shared:
        # The others may challenge, so the truth and the fibs must look alike.
        detail = "a free die; a fib unless you hold it"
        return plain._replace(detail=detail, group=("Produce a thing",))
    if move.honest:
        themes = tale_of(c.view).hazard.themes
        several = sum(thing.theme in themes for thing in c.view.things_of(c.view.seat)) > 1
        group = ("Produce a thing",) if several else ()
        curio = any(each.id == move.thing for each in c.view.me.curios)
        if c.terse and not curio:
            return plain._replace(group=group)
        spent = "you lose the curio and its Acclaim" if curio else "it is spent"
        return plain._replace(detail=f"a free die, and {spent}", group=group)
    return plain._replace(
        detail=f"a free die, or pay {_STAKE} if caught",
        group=("Fib about a thing",),
        key="i",
        warning=fib_warning(c.view, c.sheets, move.thing),
    )


def _point_of_order(view: View) -> str:
    tale = tale_of(view)
    assert tale.produced is not None
    teller = view.members[tale.teller].short
    return f"{teller} produces {as_phrase(tale.produced.name)}. Has {teller} really got it?"


declare(
    Phase.POINT_OF_ORDER,
    Kind(
        question=_point_of_order,
        rule="A narrator may produce a thing that they have lost, spent or never held. If you "
        f"challenge such a fib, they get no die and pay you {_STAKE}. If they do hold it, you pay "
        f"them {_STAKE}, and may not challenge again in this stage. The story has told you of "
        "every change of hands.",
        lesson="Rivals fib. If the story left that thing in other hands, raise a point of order.",
        in_demo=True,
        declining=Label("Let it stand"),
    ),
)


@label.register
def _(move: m.Challenge, c: Context) -> Label:
    loss = min(_STAKE, c.view.me.acclaim)
    detail = f"gain {_STAKE} if it is a fib; pay {loss} if not"
    about = "The Secretary will turn back the pages."
    return Label("Point of order!", detail, about, key="o", short="point of order")


def _dilemma(view: View) -> str:
    dilemma = view.dilemma
    assert dilemma is not None
    question = dilemma.question or f"{capital(dilemma.title)}: what is to be done?"
    if dilemma.seat is not None:
        return question
    casting = "; yours breaks a tie" if view.leader == view.seat else ""
    return f"{question} (A vote{casting}.)"


declare(
    Phase.DILEMMA,
    Kind(
        question=_dilemma,
        rule="No dice are rolled, and what is chosen stays chosen: it may decide what the party "
        "meets later, and how the story ends. Each option shows what it risks. In a vote, the "
        "leader of the passage breaks a tie.",
        lesson="No dice here. What you choose will be remembered.",
        in_demo=True,
    ),
)


def _option(c: Context, id: str) -> Option:
    assert c.view.dilemma is not None
    dilemma = next(each for each in c.scenario.dilemmas if each.id == c.view.dilemma.id)
    return next(option for option in dilemma.options if option.id == id)


@label.register
def _(move: m.Choose, c: Context) -> Label:
    option, dilemma = _option(c, move.option), c.view.dilemma
    assert dilemma is not None
    details = [f"{signed(move.acclaim)} Acclaim" if move.acclaim else "", option.risk]
    backers = [c.view.members[seat].short for seat, id in dilemma.votes.items() if id == option.id]
    about = f"For it so far: {listed(backers)}." if backers else ""
    return Label(option.label, "; ".join(filter(None, details)), about)
