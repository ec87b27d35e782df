"""The question that heads each kind of decision."""

from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.rules.research import stage_in_hand
from expedition.engine.view import View
from expedition.host.prompts.choice import Label
from expedition.narration import wording
from expedition.narration.grammar import counted, listed

_FIXED = {
    Phase.DRINK: "What are you drinking?",
    Phase.LEGEND: "Which of the legends was true?",
    Phase.SITE_NAME: "What was the site called?",
    Phase.FIRST_TOAST: "Propose a toast.",
    Phase.BURDEN: "A curio is bulky. Carry it through this passage?",
    Phase.BOAST: "You are called on your boast.",
    Phase.CLAIM: "Which hazard will you claim?",
    Phase.CAMP: "How did you spend the night in camp?",
    Phase.DETAIL: "All is quiet. What small detail did you notice?",
    Phase.SICKNESS: "The sickness worsens. Which stat loses a die?",
    Phase.HUNT: "Slip off after something for yourself?",
    Phase.QUESTION: "The Secretary's pen is raised. Your answer?",
    Phase.LOSS: "The table is stymied. What did it cost you?",
    Phase.WAGER: "How much Acclaim will you stake, in secret, that you found the way out?",
    Phase.ESCAPE: "You won the wager. How did you get the party through?",
    Phase.PRESS: "What do you stress to the press?",
    Phase.LAST_TOAST: "The last toast is yours.",
}


# These words come back inside other sentences, so they are asked for inside one.
_LEAD_INS: dict[Phase | type[m.Move], str] = {
    m.Flashback: "It put me in mind of",
    m.Interrupt: "You had come without",
    m.Invent: "We had been warned of",
    m.NameStat: "I met it",
    Phase.DRINK: "Steward, I will have",
    Phase.QUIRK: "Everybody has noticed",
    Phase.SITE_NAME: "We set out for",
    Phase.DETAIL: "I happened to notice",
    Phase.QUESTION: "I refer, of course, to",
}


def lead_in(move: m.Move, view: View) -> str:
    return _LEAD_INS.get(view.phase if isinstance(move, m.Say) else type(move), "")


WRITTEN: dict[type[m.Move], str] = {
    m.Flashback: "Which earlier adventure do you recall? It costs 1 Acclaim.",
    m.Interrupt: "What did the narrator lack? It costs 1 Acclaim.",
    m.Invent: "What is the hazard called?",
}
_TERSE = {Phase.BACKING: "Who leads?", Phase.STAT: "How?", Phase.WAGER: "Your secret stake?"}


def asking_for_words(move: m.Move, label: Label) -> str:
    if isinstance(move, m.CallScene | m.Retort | m.Stress):
        return f"{label.text}, in your own words."
    if isinstance(move, m.Tell | m.TellFree):
        return "Finish it in your own words."
    return WRITTEN.get(type(move), "")


def question(view: View, *, terse: bool) -> str:
    if terse and view.phase in _TERSE:
        return _TERSE[view.phase]
    members = view.members
    match view.phase:
        case Phase.QUIRK:
            return f"What is {members[(view.me.seat + 1) % len(members)].short} known for?"
        case Phase.ROUTE:
            return f"Which way did leg {len(view.stages) + 1} of the journey go?"
        case Phase.RESEARCH:
            stage = view.stages[stage_in_hand(view.stages, len(members))]
            return f"What hazard were you warned of at {stage.name}?"
        case Phase.RECESS:
            return f"Session {view.session} is over."
        case Phase.BACKING:
            again = "Lost! Who leads now" if view.leader is not None else "Who should lead"
            return f"{again} through {view.stage.name}?"
        case Phase.RENEWAL:
            return f"The party has no {listed(view.lacking, 'or')}. Give up a die of Gear?"
        case Phase.SPOILS:
            return f"You hold {counted(view.me.tokens, 'token')}. Spend now?"
        case Phase.EULOGY:
            return f"Say a few words for {members[view.mourned].short}."
    return _FIXED.get(view.phase) or _of_the_tale(view)


def _of_the_tale(view: View) -> str:
    tale = view.tale
    assert tale is not None
    teller = view.members[tale.teller].short
    match view.phase:
        case Phase.STAT:
            return f"How did you meet {tale.hazard.title}? The total is {tale.total}."
        case Phase.OBJECTION:
            assert tale.stat is not None
            rating = wording.RATINGS[tale.hazard.rating(tale.stat)]
            so_far = "One more objection vetoes it" if tale.objectors else "Two objections veto it"
            return f"{teller}'s {tale.stat.title()} is {rating}. {so_far}."
        case Phase.INTERRUPTION:
            return f"{teller} needs {tale.need} more, with {tale.sand}s of sand."
        case Phase.AID:
            return f"{teller} has given up on {tale.total}, with {tale.sand}s of sand left."
    return f"You need {tale.need} more." if tale.told else f"You need {tale.need}."
