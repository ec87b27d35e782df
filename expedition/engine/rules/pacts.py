"""A rival's pact with a person: offered on the route, tested before the cliffhanger, and settled
at home.

See "The table" in docs/rules.md.
"""

from msgspec import structs

from expedition.content.sheets import Pact
from expedition.content.terms import Cause, Favour, StageKind, Step
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import PactChanged, PactTested
from expedition.engine.member import Member
from expedition.engine.phases import Phase
from expedition.engine.rules import camp, claims, deck, regard
from expedition.engine.state import Bargain
from expedition.engine.terms import PactState, RestAction

# For a rival who has none of their own
PLAIN_PACT = Pact(id="peace", asks=Favour.PEACE, gives=Favour.THANKS)


def declare(chair: Chair) -> None:
    """A career's promise was made before the game began."""
    for bargain in chair.state.pacts:
        chair.announce(PactChanged(bargain))


def is_due(chair: Chair) -> bool:
    both = {member.person for member in chair.living()} == {True, False}
    on_route = chair.stage.kind is StageKind.LEG
    return chair.ruleset.pacts and not chair.state.pacts and both and on_route


def offer(chair: Chair) -> None:
    can_work = any(Step.WORK in track.moves for track in chair.tracks.values())
    offers = {
        f"{rival.id}/{pact.id}": (rival, pact)
        for rival in chair.living()
        if not rival.person
        for pact in [
            pact
            for pact in chair.state.setup.sheets[rival.seat].pacts
            if can_work or Favour.WORK not in (pact.asks, pact.gives)
        ]
        or [PLAIN_PACT]
    }
    rival, pact = offers[deck.freshest(chair, "pact", offers)[0]]
    person = chair.hindmost([member for member in chair.living() if member.person])
    bargain = Bargain(rival.seat, person.seat, pact.id, pact.asks, pact.gives)
    chair.state.pacts.append(bargain)
    chair.announce(PactChanged(bargain))
    chair.ask([person])


def _become(chair: Chair, bargain: Bargain, state: PactState, breaker: int | None = None) -> None:
    pacts = chair.state.pacts
    changed = pacts[pacts.index(bargain)] = structs.replace(bargain, state=state, breaker=breaker)
    chair.announce(PactChanged(changed))


def _feel(chair: Chair, bargain: Bargain, change: int) -> None:
    rival, person = chair.members[bargain.rival], chair.members[bargain.person]
    regard.move(chair, rival, person, change, Cause.PACT)


def accept(chair: Chair, _: Member, __: m.Accept) -> None:
    _become(chair, chair.state.pacts[-1], PactState.MADE)


def refuse(chair: Chair, _: Member, __: m.Pass) -> None:
    _become(chair, chair.state.pacts[-1], PactState.REFUSED)


def _standing(chair: Chair) -> list[Bargain]:
    return [bargain for bargain in chair.state.pacts if bargain.state is PactState.MADE]


def _breaches_of(chair: Chair, bargain: Bargain, seat: int) -> list[m.Move]:
    if seat not in (bargain.person, bargain.rival):
        return []
    mine = seat == bargain.person
    favour, other = (bargain.asks, bargain.rival) if mine else (bargain.gives, bargain.person)
    match favour, chair.state.phase:
        case Favour.PEACE, Phase.INTERRUPTION | Phase.OBJECTION if chair.tale.teller == other:
            return [m.Interrupt(), m.Object()]
        case Favour.BLIND_EYE, Phase.POINT_OF_ORDER if chair.tale.teller == other:
            return [m.Challenge()]
        case Favour.AID, Phase.AID if chair.tale.narrator == other:
            return [m.Pass()]
        case Favour.MODESTY, Phase.TELLING if chair.stage.kind is StageKind.CLIFFHANGER:
            return [m.Embellish()]
        case Favour.WAY, Phase.CLAIM if chair.stage.kind is StageKind.THRESHOLD:
            sizes = {move: chair.stage.hazards[move.slot].danger for move in claims.claims(chair)}
            poorest, richest = min(sizes.values()), max(sizes.values())
            return [move for move, size in sizes.items() if size == richest > poorest]
        case Favour.WORK, Phase.CAMP if chair.stage.kind is StageKind.CLIFFHANGER:
            rests, work = camp.rests(chair), m.Rest(RestAction.WORK)
            return [rest for rest in rests if rest != work and work in rests]
    return []


def breaches(chair: Chair, seat: int) -> list[m.Move]:
    """The moves by which a seat that is being asked would break its word."""
    return [move for bargain in _standing(chair) for move in _breaches_of(chair, bargain, seat)]


def in_character(chair: Chair, moves: list[m.Move]) -> list[m.Move]:
    """A rival keeps their word, unless they have given the sign: then they break it at once."""
    member = chair.decider
    if member.person or not chair.state.pacts:
        return moves
    breaking, faithless = breaches(chair, member.seat), member.seat in chair.state.faithless
    return [move for move in moves if (move in breaking) == faithless] or moves


def broken_by(chair: Chair, move: m.Move) -> list[Bargain]:
    seat = chair.decider.seat
    return [each for each in _standing(chair) if move.bare() in _breaches_of(chair, each, seat)]


def break_off(chair: Chair, bargain: Bargain, seat: int) -> None:
    _become(chair, bargain, PactState.BROKEN, seat)
    if seat == bargain.person:
        _feel(chair, bargain, tuning.BROKEN_WORD)


def test_is_due(chair: Chair) -> bool:
    stages, coming = chair.state.stages, chair.state.at + 1
    untested = any(not bargain.tested for bargain in _standing(chair))
    return untested and coming < len(stages) and stages[coming].kind is StageKind.CLIFFHANGER


def test(chair: Chair) -> None:
    state = chair.state
    for bargain in _standing(chair):
        habits = state.setup.sheets[bargain.rival].temperament
        ahead = chair.members[bargain.person].acclaim > chair.members[bargain.rival].acclaim
        temptation = (habits.theft + habits.envy * ahead - habits.generosity / 2) / 2
        faithless = chair.lots.chance(temptation)
        state.faithless += [bargain.rival] * faithless
        state.pacts[state.pacts.index(bargain)] = structs.replace(bargain, tested=True)
        chair.announce(PactTested(bargain, sign=faithless))


def settle(chair: Chair) -> None:
    """A rival who meant to break a pact and never had the chance has kept it."""
    for bargain in _standing(chair):
        rival = chair.members[bargain.rival]
        if bargain.gives is not Favour.THANKS:
            _become(chair, bargain, PactState.KEPT)
            _feel(chair, bargain, 1)
        elif bargain.rival in chair.state.faithless:
            _become(chair, bargain, PactState.BROKEN, bargain.rival)
            _feel(chair, bargain, -max(0, rival.regard[bargain.person]))
        else:
            _become(chair, bargain, PactState.KEPT)
            _feel(chair, bargain, 2 * regard.LIMIT)
            regard.favour(chair, rival, bargain.person)
