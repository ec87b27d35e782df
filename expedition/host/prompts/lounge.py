"""Research, the breaks between sessions, the press, and small talk."""

from expedition.content.effects import Verb, parse_effect
from expedition.content.terms import Pool
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.rules.research import stage_in_hand
from expedition.engine.terms import Angle
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import Kind, declare, label
from expedition.host.prompts.prices import Terms
from expedition.narration import wording
from expedition.narration.grammar import capital, listed

_ANGLES = {
    Angle.TRIUMPH: "Your own triumph",
    Angle.PARTY: "The gallant party",
    Angle.PRIZE: "What was found",
}


def suited(c: Context, apt: tuple[Pool, ...]) -> str:
    """The apt stats, and whose best stat is among them."""
    view, stats = c.view, listed([stat.title() for stat in apt], "or")
    members = [member for member in view.members if member.alive and member.highest_stat in apt]
    names = ["you" if member.seat == view.seat else member.short for member in members]
    if view.ruleset.claims_first:
        dice = max(view.me.pools[stat] for stat in apt)
        return f"{stats}: you roll {dice}"
    return f"{stats}; suits {listed(names) or 'nobody'}"


def regard_for_me(view: View, seat: int) -> str:
    return f"{wording.REGARD[view.members[seat].regard[view.me.seat]]} to you"


declare(
    Phase.RECESS,
    Kind(
        question=lambda view: f"Session {view.session} is over.",
        rule="The campaign is saved. Leave now, and it resumes at just this place.",
        in_demo=False,
        # The lounge takes only a few minutes, and nobody wants a break before the first hazard.
        routine=lambda occasion: (
            not occasion.view.ruleset.small_talk and occasion.view.session == 1
        ),
    ),
)


@label.register
def _(move: m.GoOn, c: Context) -> Label:
    return Label(f"Go on to {': '.join(wording.SESSIONS[c.view.session + 1])}")


@label.register
def _(move: m.Adjourn, c: Context) -> Label:
    return Label("Leave it there for tonight")


declare(
    Phase.LEGEND,
    Kind(
        question="Which of the legends was true?",
        rule="The legend that you choose is true. It decides the finale, and what is found.",
        in_demo=False,
    ),
)


@label.register
def _(move: m.ChooseLegend, c: Context) -> Label:
    legend = next(legend for legend in c.scenario.legends if legend.id == move.legend)
    return Label(legend.title, legend.prize + (" (found before)" if move.seen else ""))


declare(
    Phase.ROUTE,
    Kind(
        question=lambda view: f"Which way did leg {len(view.stages) + 1} of the journey go?",
        rule="Each leg has its own hazards and its own mishaps.",
        in_demo=False,
    ),
)


@label.register
def _(move: m.ChooseLeg, c: Context) -> Label:
    place = next(place for place in c.scenario.places if place.id == move.place)
    notes = {
        f"fixed difficulty {place.difficulty}": place.difficulty is not None
        and c.view.ruleset.backing,
        "travelled before": move.seen,
    }
    terms, tracks = Terms(c.view), {track.id: track for track in c.view.tracks}
    for effect in map(parse_effect, place.effects):
        if effect.verb is Verb.ADD and effect.id in tracks and not effect.when:
            terms.moves(tracks[effect.id], tracks[effect.id].change(effect.number))
    terms.risks("a chance encounter" * place.encounters)
    details = [str(terms), *(note for note, holds in notes.items() if holds)]
    return Label(capital(place.name), "; ".join(filter(None, details)), place.pitch)


def _warned(view: View) -> str:
    stage = view.stages[stage_in_hand(view.stages, len(view.members))]
    return f"What hazard were you warned of at {stage.name}?"


declare(
    Phase.RESEARCH,
    Kind(
        question=_warned,
        rule="Half of each stage's hazards are known in advance. Name one whose apt stat is your "
        "best, and try to claim it later. You may write your own.",
        in_demo=False,
        naming=True,
    ),
)


@label.register
def _(move: m.Research, c: Context) -> Label:
    hazard = next(hazard for hazard in c.scenario.hazards if hazard.id == move.hazard)
    about = f"A matter of {wording.themes(move.themes)}."
    return Label(capital(hazard.title), suited(c, move.apt), about)


@label.register
def _(move: m.Invent, c: Context) -> Label:
    group = ("Write a hazard of your own", move.theme.title())
    text = f"Write a hazard of {move.theme}, met by {move.stat.title()}"
    return Label(text, f"you roll {c.view.me.pools[move.stat]}", group=group, key="t")


declare(
    Phase.PRESS,
    Kind(
        question="What do you stress to the press? It is only for the paper.",
        rule="It moves no Acclaim. What you stress goes into the morning paper.",
        in_demo=False,
    ),
)


@label.register
def _(move: m.Stress, c: Context) -> Label:
    if move.target is None:
        return Label(_ANGLES[move.angle], about=c.offer.words)
    name = c.view.members[move.target].short
    return Label(f"Blame {name}", about=c.offer.words, group=("Whose fault it all was",))


@label.register
def _(move: m.CallScene, c: Context) -> Label:
    text = f"{'Praise' if move.praise else 'Needle'} {c.view.members[move.target].short}"
    return Label(text, regard_for_me(c.view, move.target), c.offer.words, ("Colour scene",), "c")


@label.register
def _(move: m.AskChair, c: Context) -> Label:
    return Label("Ask the Chair", key="k")
