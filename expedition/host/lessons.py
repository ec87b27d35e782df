"""The rules, a line at a time as each first matters."""

from expedition.content.terms import Step
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.tale import IDEAL_DICE
from expedition.engine.terms import Tone
from expedition.engine.view import View
from expedition.host.prompts import KINDS, TablePrompt
from expedition.host.prompts.prices import shifts
from expedition.rivals.advice import advise
from expedition.rivals.odds import tale_of

_OF_MOVES = {
    "BringKit": "Kit adds dice to your hand, but only before your second die.",
    "GiveUp": "Your hand can't reach the total. Give up, and another member may take it over.",
    "Embellish": "You have pips to spare, so you may embellish. The total gets a d6 harder, and "
    "you win the kitty if three dice still do it.",
    "Flashback": "A flashback buys a free die, which adds its pips without counting as a die.",
    "Draw": "You may draw on the party's store for a free die. The step is minuted against you.",
    "Produce": "You hold a thing that suits this hazard. Produce it for a free die, which adds its "
    "pips without counting as a die.",
    "Fib": f"You may fib: produce a thing that you lack, and pay {tuning.FIB_STAKE} if caught.",
    "Flourish": "With sand to spare, a flourish wins Regard, and at the last toast each rival "
    "thanks whoever they regard most. A barb costs it. Keep 30s in hand, in case you are "
    "interrupted.",
}
_IN_EARNEST = "Now it is for Acclaim, and each die costs sand."
_REAL_SAND = "From now on, the time that you take to choose counts against the sand."


def _name(move: m.Move) -> str:
    """Under which the lesson of this move is remembered."""
    if isinstance(move, m.Tell) and move.tone is Tone.FLOURISH:
        return "Flourish"
    return "Fib" if isinstance(move, m.Produce) and not move.honest else type(move).__name__


def _price_of_a_slow_win(view: View) -> str:
    """Once three dice can no longer do it."""
    tale, steps = tale_of(view), shifts(view, Step.COST)
    best = sum(sorted(tale.hand, reverse=True)[: max(0, IDEAL_DICE - len(tale.told))])
    blame = ", and you take the blame" * bool(view.ruleset.censure)
    return f"More than three dice cost {steps}{blame}." * bool(steps and best < tale.need)


def next_lesson(prompt: TablePrompt, taught: list[str], *, shared: bool, timed: bool) -> str:
    """What this prompt calls for and has not been taught, which is added to `taught`.

    A new kind of question is explained at once, and so is whatever Enter would do. Any other move
    waits for a tale that has had no lesson, and in which a master would make it.
    """
    view, moves = prompt.view, prompt.decision.moves
    tale = f"tale {view.at}/{view.tale.slot}" if view.tale and view.tale.outcome is None else ""
    due = {prompt.kind.value: KINDS[prompt.kind].lesson}
    if prompt.kind is Phase.TELLING and Phase.ELECTION in taught:
        due[prompt.kind.value] = _IN_EARNEST
    # Which lesson was due would tell the others whether a thing is really held.
    lessons = _OF_MOVES | ({"Produce": "", "Fib": ""} if shared else {})
    if prompt.kind is Phase.TELLING:
        names = [_name(moves[prompt.default])]
        if tale not in taught and "telling" in taught and not set(map(_name, moves)) <= set(taught):
            names.append(_name(advise(prompt.decision, view).move))
        due |= {name: lessons.get(name, "") for name in names}
        due["slow win"] = _price_of_a_slow_win(view)
        if timed and view.ruleset.real_sand and view.ruleset.story and not view.ruleset.demo:
            due["real sand"] = _REAL_SAND
    due = {name: lesson for name, lesson in due.items() if lesson and name not in taught}
    if due:
        taught += [*due, *filter(None, [tale])]
    return " ".join(due.values())
