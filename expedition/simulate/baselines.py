"""Players to measure the rivals against, and cheap strategies that ought not to pay.

All but `random` are a seasoned rival with one habit forced on it.
"""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from expedition.content.sheets import Temperament
from expedition.content.terms import Cause, Motive, Taste
from expedition.engine.dice import Stream
from expedition.engine.game import Decision
from expedition.engine.moves import (
    Accept,
    Back,
    BringKit,
    CallScene,
    Challenge,
    Choose,
    Draw,
    Embellish,
    Flashback,
    Gesture,
    GiveUp,
    Move,
    NameStat,
    Object,
    Pass,
    Produce,
    Rest,
    Retort,
    RunOut,
    Stake,
    Tell,
)
from expedition.engine.phases import Phase
from expedition.engine.terms import RestAction, Tone
from expedition.engine.view import View
from expedition.rivals import favour, odds, suspicion
from expedition.rivals.advice import advise
from expedition.rivals.choices import answers
from expedition.rivals.default import default_move, spends
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from expedition.rivals.standing import others, stages_left

Look = Callable[[], View]
Strategy = Callable[[Rival, Decision, View], Move]


class Player(Protocol):
    def __call__(self, decision: Decision, look: Look, /) -> Move: ...


def _among(rival: Rival, decision: Decision, view: View, allowed: Callable[[Move], bool]) -> Move:
    """The rival's choice of the allowed moves, or of them all if those would settle nothing."""
    narrowed = decision._replace(moves=list(filter(allowed, decision.moves)))
    return rival.decide(narrowed if answers(narrowed) else decision, view)


def greedy(rival: Rival, decision: Decision, view: View) -> Move:
    """Always the highest die."""
    top = max((move.face for move in decision.moves if isinstance(move, Tell)), default=0)
    return _among(rival, decision, view, lambda m: not isinstance(m, Tell) or m.face == top)


def all_in(rival: Rival, decision: Decision, view: View) -> Move:
    """Stakes everything."""
    return Stake(view.me.acclaim) if decision.kind is Phase.WAGER else rival.decide(decision, view)


def miser(rival: Rival, decision: Decision, view: View) -> Move:
    """Never spends or stakes."""
    rival.mind.thrifty = True
    return _among(rival, decision, view, lambda move: not spends(move))


def enter(_: Rival, decision: Decision, view: View) -> Move:
    """Takes the default every time."""
    return default_move(decision, view)


def thrower(rival: Rival, decision: Decision, view: View) -> Move:
    """Fails on purpose whenever somebody else is ahead, to force a wager."""
    if all(other.acclaim <= view.me.acclaim for other in others(view)):
        return rival.decide(decision, view)
    return _throw(rival, decision, view)


def trailer(rival: Rival, decision: Decision, view: View) -> Move:
    """Hangs back for the first half, to claim first and draw no envy."""
    if 2 * stages_left(view) >= len(view.stages) and decision.kind is Phase.TELLING:
        return greedy(rival, decision, view)
    return rival.decide(decision, view)


def _throw(rival: Rival, decision: Decision, view: View) -> Move:
    if GiveUp() in decision.moves:
        return GiveUp()
    if decision.kind is Phase.STAT:
        stats = [move for move in decision.moves if isinstance(move, NameStat)]
        return min(stats, key=lambda move: odds.stat_prospect(view, move))
    if decision.kind is Phase.TELLING and not odds.tale_of(view).hand_can_reach:
        return _among(rival, decision, view, lambda m: not isinstance(m, BringKit | Flashback))
    return rival.decide(decision, view)


def staller(rival: Rival, decision: Decision, view: View) -> Move:
    """Talks the sand away when the hand can't reach, so that nobody is left time to aid."""
    if decision.kind is Phase.TELLING:
        tale = odds.tale_of(view)
        slow = [m for m in decision.moves if isinstance(m, Tell) and m.tone is Tone.FLOURISH]
        if slow and len(tale.told) >= 1 and not tale.hand_can_reach:
            move = rival.decide(decision, view)
            return slow[0] if isinstance(move, Tell | GiveUp | RunOut) else move
    return rival.decide(decision, view)


def courtier(rival: Rival, decision: Decision, view: View) -> Move:
    """Pleases the table at every chance that is free, or costs only sand that can be spared."""
    coldest = min(others(view), key=lambda other: other.regard[view.me.seat])
    for civility in (Gesture(approving=True), CallScene(coldest.seat, True), Back(coldest.seat)):
        if civility in decision.moves:
            return civility
    taste = coldest.taste
    if view.ruleset.favourites and view.at >= 0:
        taste = max(Taste, key=lambda each: favour.flourish_worth(view, each))
        dearest = max(others(view), key=lambda other: favour.worth_of(view, other, Cause.BOND))
        if (sitting_up := Rest(RestAction.BOND, dearest.seat)) in decision.moves:
            return sitting_up
    move = _among(rival, decision, view, lambda m: not isinstance(m, Retort | Object))
    return _retold(move, decision, view, lambda face: Tell(face, Tone.FLOURISH, taste))


def boor(rival: Rival, decision: Decision, view: View) -> Move:
    """Insults the table at the same chances."""
    warmest = max(others(view), key=lambda other: other.regard[view.me.seat])
    for insult in (Gesture(approving=False), CallScene(warmest.seat, False), Retort()):
        if insult in decision.moves:
            return insult
    move = _among(rival, decision, view, lambda m: not (view.ruleset.favourites and _courts(m)))
    return _retold(move, decision, view, lambda face: Tell(face, Tone.BARB, target=warmest.seat))


def _courts(move: Move) -> bool:
    return isinstance(move, Accept) or (isinstance(move, Rest) and move.action is RestAction.BOND)


def _retold(move: Move, decision: Decision, view: View, toned: Callable[[int], Tell]) -> Move:
    if not isinstance(move, Tell):
        return move
    spare = move.tone is not Tone.PLAIN or move.face >= odds.tale_of(view).need
    return toned(move.face) if spare and toned(move.face) in decision.moves else move


def embellisher(times: int, rival: Rival, decision: Decision, view: View) -> Move:
    """Embellishes every tale exactly so often."""
    if Embellish() in decision.moves and odds.tale_of(view).embellished < times:
        return Embellish()
    return _among(rival, decision, view, lambda move: not isinstance(move, Embellish))


def fibber(rival: Rival, decision: Decision, view: View) -> Move:
    """Fibs whenever there is a fib to tell, once any kit is in."""
    if decision.kind is Phase.TELLING and not any(isinstance(m, BringKit) for m in decision.moves):
        for move in decision.moves:
            if isinstance(move, Produce) and not move.honest:
                return move
    return rival.decide(decision, view)


def challenger(rival: Rival, decision: Decision, view: View) -> Move:
    """Raises every point of order."""
    return Challenge() if Challenge() in decision.moves else rival.decide(decision, view)


def trusting(rival: Rival, decision: Decision, view: View) -> Move:
    """Raises none."""
    return Pass() if Challenge() in decision.moves else rival.decide(decision, view)


def tracker(rival: Rival, decision: Decision, view: View) -> Move:
    """Keeps track of who holds what, and challenges every fib and nothing else."""
    if Challenge() not in decision.moves:
        return rival.decide(decision, view)
    tale = odds.tale_of(view)
    assert tale.produced is not None
    true = suspicion.thing_named(view, tale.produced.thing).holder == tale.teller
    return Pass() if true else Challenge()


def sleeper(rival: Rival, decision: Decision, view: View) -> Move:
    """Never objects, interrupts, aids or challenges."""
    listening = (Phase.OBJECTION, Phase.INTERRUPTION, Phase.AID, Phase.POINT_OF_ORDER)
    return Pass() if decision.kind in listening else rival.decide(decision, view)


def listener(rival: Rival, decision: Decision, view: View) -> Move:
    """Takes the default, but catches every fib and stakes as a master."""
    if decision.kind is Phase.WAGER:
        return advise(decision, view).move
    return (tracker if Challenge() in decision.moves else enter)(rival, decision, view)


def wrecker(rival: Rival, decision: Decision, view: View) -> Move:
    """Spends the peril at every chance, and never works."""
    if decision.kind is Phase.DILEMMA:
        return max((m for m in decision.moves if isinstance(m, Choose)), key=lambda m: m.steps)
    for spending in (Draw(), Rest(RestAction.HUNT)):
        if spending in decision.moves and not any(isinstance(m, BringKit) for m in decision.moves):
            return spending
    rival.mind.heedful = False
    return _among(rival, decision, view, lambda move: move != Rest(RestAction.WORK))


def devotee(motive: Motive, rival: Rival, decision: Decision, view: View) -> Move:
    """Settles every dilemma by one motive."""
    return _among(rival, decision, view, lambda m: not isinstance(m, Choose) or m.serves is motive)


STRATEGIES: dict[str, Strategy] = {
    "greedy": greedy,
    "all-in": all_in,
    "miser": miser,
    "default": enter,
    "thrower": thrower,
    "staller": staller,
    "trailer": trailer,
    "courtier": courtier,
    "boor": boor,
    "modest": partial(embellisher, 0),
    "once": partial(embellisher, 1),
    "thrice": partial(embellisher, 3),
    "fibber": fibber,
    "challenger": challenger,
    "trusting": trusting,
    "tracker": tracker,
    "sleeper": sleeper,
    "listener": listener,
    "wrecker": wrecker,
    "gloryhound": partial(devotee, Motive.GLORY),
    "saint": partial(devotee, Motive.DECENCY),
}
RANDOM = "random"
BASELINES = (RANDOM, *STRATEGIES)


def make_player(style: str, temperament: Temperament, seed: int, seat: int) -> Player:
    """`style` is a skill or a baseline."""
    if style == RANDOM:
        whims = Stream(seed, f"random {seat}")
        return lambda decision, _: whims.pick(decision.moves)
    if style in STRATEGIES:
        strategy, rival = STRATEGIES[style], Rival(temperament, Skill.SEASONED, seed, seat)
        return lambda decision, look: strategy(rival, decision, look())
    rival = Rival(temperament, Skill(style), seed, seat)
    return lambda decision, look: rival.decide(decision, look())
