"""The rules, a line at a time as each first matters."""

from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.game import Decision
from expedition.engine.view import View
from expedition.host.prompts import KINDS, TablePrompt
from expedition.rivals.suspicion import thing_named

JUST_HEARD = 2  # hazards ago
_FIRST_FIB = "first fib"


def _of_move(move: m.Move) -> tuple[str, str]:
    """The name under which a lesson is remembered, and the lesson."""
    match move:
        case m.BringKit():
            return "BringKit", "Kit adds dice to your hand, but only before your second die."
        case m.GiveUp():
            return "GiveUp", "Your hand can't reach the total. A flashback buys one more die."
        case m.Embellish():
            return "Embellish", (
                "Pips to spare? Embellish: the total rises by a d6, and you win the kitty if "
                "three dice still do it."
            )
        case m.Produce(honest=True):
            return "Produce", "You hold a thing that suits this hazard. Produce it for a free die."
        case m.Produce():
            return "Fib", (
                f"You may fib: produce a thing that you lack, and pay {tuning.FIB_STAKE} if caught."
            )
    return "", ""


def next_lesson(prompt: TablePrompt, taught: list[str], *, shared: bool = False) -> str:
    """What this prompt calls for and has not been taught, which is added to `taught`.

    One rule at a time, except that whatever Enter would do can't wait.
    """
    if prompt.routine:
        return ""
    moves = prompt.decision.moves
    if shared:
        # Which lesson was due would tell the others whether a thing is really held.
        moves = [m.Produce("", honest=False) if isinstance(x, m.Produce) else x for x in moves]

    def untaught(*lessons: tuple[str, str]) -> list[tuple[str, str]]:
        return [(name, lesson) for name, lesson in lessons if lesson and name not in taught]

    of_the_kind = prompt.kind.value, KINDS[prompt.kind].lesson
    due = untaught(of_the_kind, _of_move(moves[prompt.default]))
    due = due or untaught(*map(_of_move, moves))[:1]
    taught += [name for name, _ in due]
    return " ".join(lesson for _, lesson in due)


def staged(decision: Decision, view: View, taught: list[str], *, demo: bool) -> Decision:
    """A rival's moves, cut down so that the first fib that a newcomer hears is easy to spot.

    It comes at the first chance, and is about a thing that the newcomer holds or has just heard
    of. A demo has so few things that any will do.
    """
    fibs = [move for move in decision.moves if isinstance(move, m.Produce) and not move.honest]
    if not fibs or _FIRST_FIB in taught:
        return decision

    def obscurity(move: m.Produce) -> int:
        thing = thing_named(view, move.thing)
        return -1 if thing.holder == 0 else view.hour - thing.hour

    plainest = min(fibs, key=obscurity)
    if not view.members[0].out_of_order and (demo or obscurity(plainest) <= JUST_HEARD):
        taught.append(_FIRST_FIB)
        return decision._replace(moves=[plainest])
    return decision._replace(moves=[move for move in decision.moves if move not in fibs])
