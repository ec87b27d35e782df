"""The rules, a line at a time as each first matters."""

from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.host.prompts import Prompt

_FIRST_DECISION = {
    Phase.ELECTION: "Put dice forward until they reach the total. Exactly three pays best.",
    Phase.BACKING: "A leader who gets through cleanly gains Acclaim. Most Acclaim wins.",
    Phase.STAT: "Unless your stat is apt, two objections veto it.",
    Phase.TELLING: "Each telling costs sand. Run out, and you lose Acclaim.",
    Phase.OBJECTION: "Two objections veto a stat that is not apt. It will be remembered.",
    Phase.INTERRUPTION: "Interrupt to push a rival past three dice, or out of sand.",
    Phase.AID: "Aid takes over the hazard, and its Acclaim. If nobody can, all wager.",
    Phase.DETAIL: "Each area of the site brings a Delve Roll: quiet, an omen, or trouble.",
    Phase.HUNT: "Dark areas drain the lamp, and foul ones the filters. Mend both in camp.",
    Phase.CAMP: "One action each. If the camp's d6 shows a 1, none of them happens.",
    Phase.WAGER: "A die for each Acclaim staked. Repeated faces are struck; the highest left wins.",
}
_FIRST_MOVE: dict[type[m.Move], str] = {
    m.BringKit: "Kit adds dice to your hand, but only before your second die.",
    m.GiveUp: "Your hand can't reach the total. A flashback buys one more die.",
}


def next_lesson(prompt: Prompt, taught: list[str]) -> str:
    """The lesson that this prompt calls for, if it has not been given. It is added to `taught`."""
    due = {prompt.kind.value: _FIRST_DECISION.get(prompt.kind)}
    due |= {type(c.move).__name__: _FIRST_MOVE.get(type(c.move)) for c in prompt.choices}
    for name, lesson in due.items():
        if lesson and name not in taught:
            taught.append(name)
            return lesson
    return ""
