"""What the house rules add: embellishing, things, points of order, dilemmas and the pact."""

from expedition.content.effects import turns_aside
from expedition.content.sheets import Sheet
from expedition.content.story import Option
from expedition.content.terms import Cause, Favour, Step
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.tale import kitty_for
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, declare, label
from expedition.host.prompts.prices import FAVOURS, Terms, acclaim, shifts, thanks_worth
from expedition.narration import wording
from expedition.narration.grammar import as_phrase, capital, counted, listed
from expedition.rivals.odds import tale_of
from expedition.rivals.suspicion import listens_closely, thing_named

_STAKE = tuning.FIB_STAKE


@label.register
def _(move: m.Embellish, c: Context) -> Label:
    tale = tale_of(c.view)
    terms = Terms(c.view, move).costs("a d6 more to reach", f"{tuning.EMBELLISHMENT_PRICE}s")
    if tale.embellished:
        terms.takes(Step.EMBELLISH)
    else:
        terms.risks(f"{acclaim(tuning.OVERREACH)} if you fail")
    kitty = acclaim(kitty_for(tale.embellished + 1, tale.bonus)) or "nothing"
    terms.wins(f"a kitty of {kitty} on three dice")
    return Label("Embellish", str(terms), c.offer.words, key="w", short="embellish")


@label.register
def _(move: m.Draw, c: Context) -> Label:
    track = next(track for track in c.view.tracks if track.steps(Step.DRAW))
    terms = Terms(c.view).takes(Step.DRAW).wins("a free die")
    return Label(f"Draw on {track.name}", str(terms), key="v", short="draw")


declare(
    Phase.PACKING,
    Kind(
        question="What did you take with you?",
        rule="In a hazard of its theme you may produce it, once, for a free die. Type a name to "
        "make it your own. Remember it: a rival may claim to have had it.",
        in_demo=False,
        naming=True,
    ),
)


@label.register
def _(move: m.Pack, c: Context) -> Label:
    terms = Terms(c.view).wins(f"a free die against {wording.themes([move.theme])}")
    return Label(capital(c.offer.words), str(terms))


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
    plain = Label(f"Produce {name}", "", c.offer.words, key="c", short="produce")
    terms = Terms(c.view).wins("a free die")
    losses = (acclaim(_STAKE), shifts(c.view, Step.CAUGHT), "this tale's free die")
    fine = listed([each for each in losses if each])
    if c.shared:
        # The others may challenge, so the truth and the fibs must look alike.
        terms.risks(f"{fine} if it is a fib, and caught")
        return plain._replace(detail=str(terms), group=("Produce a thing",))
    if move.honest:
        hazard = tale_of(c.view).hazard
        several = sum(hazard.admits(thing.theme) for thing in c.view.things_of(c.view.seat)) > 1
        curio = any(each.id == move.thing for each in c.view.me.curios)
        terms.costs("the curio and its Acclaim" if curio else "the thing").takes(Step.PRODUCED)
        return plain._replace(detail=str(terms), group=("Produce a thing",) if several else ())
    return plain._replace(
        detail=str(terms.risks(f"{fine} if caught")),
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
    loss, teller = min(_STAKE, c.view.me.acclaim), c.view.members[tale_of(c.view).teller]
    terms = Terms(c.view, move).stirs((teller, Cause.CHALLENGE))
    terms.risks(f"{acclaim(loss)} if it is true" * bool(loss)).wins(f"{_STAKE} if it is a fib")
    caught = shifts(c.view, Step.CAUGHT)
    about = f"A fib that is caught is minuted to {teller.short}: {caught}." if caught else ""
    return Label("Point of order!", str(terms), about, key="o", short="point of order")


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
        "meets later, and how the story ends. In a vote, Acclaim goes to those who chose the "
        "course that is taken, and the stage's leader breaks a tie.",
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
    view, finds = c.view, f"{counted(abs(move.finds), 'find')} toward your Desire"
    pay = acclaim(move.acclaim) + " for each backer" * (dilemma.seat is None)
    terms = Terms(view).gains(move.acclaim, pay).gains(move.finds, finds)
    if view.peril is not None:
        terms.moves(view.peril, move.steps)
        if move.steps > 0 and dilemma.seat is not None and view.ruleset.censure:
            terms.costs("the blame for it")
    # Those who vote alike think no better or worse of one another, and their votes are not yet in.
    others = [member for member in view.members if member.seat != view.seat]
    if dilemma.seat is None:
        terms.gains(move.regard, "the Regard of the outvoted")
    else:
        terms.sways((member, move.regard) for member in others)
    terms.costs("the rest of the journey" * move.turns_back).wins(option.prize)
    terms.risks(option.risk, "a change of route" * turns_aside(option.effects))
    backers = [view.members[seat].short for seat, id in dilemma.votes.items() if id == option.id]
    return Label(option.label, str(terms), f"For it so far: {listed(backers)}." if backers else "")


def _pact(view: View) -> str:
    return f"{view.members[view.pacts[-1].rival].short} offers a pact. Will you shake on it?"


declare(
    Phase.PACT,
    Kind(
        question=_pact,
        rule="A pact lasts until you are home. A move that would break yours says so, and costs "
        "the rival's Regard. A rival who means to break theirs gives a sign before the "
        "cliffhanger, and sitting up with them afterwards wins them back.",
        in_demo=False,
        declining=Label("Decline"),
    ),
)


@label.register
def _(move: m.Accept, c: Context) -> Label:
    bargain = c.view.pacts[-1]
    name, worth = c.view.members[bargain.rival].short, f" ({thanks_worth(c.view)})"
    terms = Terms(c.view).costs(f"your word {FAVOURS[bargain.asks].format(name)}")
    given = FAVOURS[bargain.gives].format("you") + worth * (bargain.gives is Favour.THANKS)
    return Label("Shake on it", str(terms.wins(f"{name}'s word {given}")))
