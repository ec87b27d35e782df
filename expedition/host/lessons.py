"""The rules, a line at a time as each first matters."""

from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.host.prompts import KINDS, Prompt


def _of_move(move: m.Move) -> tuple[str, str]:
    """The name under which a lesson is remembered, and the lesson."""
    match move:
        case m.BringKit():
            return "BringKit", "Kit adds dice to your hand, but only before your second die."
        case m.GiveUp():
            return "GiveUp", "Your hand can't reach the total. A flashback buys one more die."
        case m.Embellish():
            return "Embellish", (
                "Pips to spare? Embellish: the total rises by a d6, and so does the kitty, which "
                "is yours if three dice still do it."
            )
        case m.Produce(honest=True):
            return "Produce", "You hold a thing that suits this hazard. Produce it for a free die."
        case m.Produce():
            return "Fib", (
                "You may produce a thing that you do not hold. That is a fib, and costs "
                f"{tuning.FIB_STAKE} if anyone notices."
            )
    return "", ""


def next_lesson(prompt: Prompt, taught: list[str], *, shared: bool = False) -> str:
    """The lesson that this prompt calls for, if it has not been given. It is added to `taught`."""
    if prompt.routine:
        return ""
    moves = prompt.decision.moves
    if shared:
        # Which lesson was due would tell the others whether a thing is really held.
        moves = [m.Produce("", honest=False) if isinstance(x, m.Produce) else x for x in moves]
    for name, lesson in [(prompt.kind.value, KINDS[prompt.kind].lesson), *map(_of_move, moves)]:
        if lesson and name not in taught:
            taught.append(name)
            return lesson
    return ""
