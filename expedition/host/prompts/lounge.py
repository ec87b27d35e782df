"""Labels for research, the ceremonies, and the free acts."""

from expedition.content.terms import Pool
from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Angle
from expedition.engine.view import View
from expedition.host.prompts.choice import Context, Label
from expedition.host.prompts.dispatch import label
from expedition.narration import wording
from expedition.narration.grammar import capital, listed

_DECLINING = {
    Phase.ELECTION: Label("Skip the practice tale", key="x"),
    Phase.OBJECTION: Label("Let it pass"),
    Phase.INTERRUPTION: Label("Hear the rest"),
    Phase.AID: Label("Stay in your chair", about="If nobody succeeds, all lose a die and wager."),
    Phase.BURDEN: Label("Carry on with it", "worth 1 at home"),
    Phase.RENEWAL: Label("Keep your Gear"),
    Phase.HUNT: Label("Stay with the party", about="Hunting wins tokens, which buy Acclaim."),
    Phase.SPOILS: Label("Keep the tokens", "three buy your Desire"),
}
_ANGLES = {
    Angle.TRIUMPH: "Your own triumph",
    Angle.PARTY: "The gallant party",
    Angle.PRIZE: "What was found",
}


def suited(c: Context, apt: tuple[Pool, ...]) -> str:
    """The apt stats, and whose best stat is among them."""
    view, stats = c.view, listed([stat.title() for stat in apt], "or")
    if c.terse:
        return stats
    members = [member for member in view.members if member.alive and member.highest_stat in apt]
    names = ["you" if member.seat == view.seat else member.short for member in members]
    return f"{stats}; suits {listed(names) or 'nobody'}"


def regard_for_me(view: View, seat: int) -> str:
    return f"{wording.REGARD[view.members[seat].regard[view.me.seat]]} to you"


@label.register
def _(move: m.Pass, c: Context) -> Label:
    return _DECLINING[c.view.phase]


@label.register
def _(move: m.GoOn, c: Context) -> Label:
    return Label(f"Go on to {wording.SESSIONS[c.view.session + 1]}")


@label.register
def _(move: m.Adjourn, c: Context) -> Label:
    return Label("Leave it there for tonight")


@label.register
def _(move: m.ChooseLegend, c: Context) -> Label:
    legend = next(legend for legend in c.scenario.legends if legend.id == move.legend)
    prize = legend.prize + (" (found before)" if move.seen else "")
    return Label(legend.title, "" if c.terse else prize)


@label.register
def _(move: m.ChooseLeg, c: Context) -> Label:
    place = next(place for place in c.scenario.places if place.id == move.place)
    notes = {
        f"fixed difficulty {place.difficulty}": place.difficulty is not None,
        "chance encounters": place.encounters,
        "travelled before": move.seen,
    }
    return Label(
        capital(place.name), ", ".join(n for n, holds in notes.items() if holds), place.pitch
    )


@label.register
def _(move: m.Research, c: Context) -> Label:
    hazard = next(hazard for hazard in c.scenario.hazards if hazard.id == move.hazard)
    return Label(capital(hazard.title), suited(c, move.apt), f"A matter of {listed(move.themes)}.")


@label.register
def _(move: m.Invent, c: Context) -> Label:
    group = ("Write a hazard of your own", move.theme.title())
    text = f"Write a hazard of {move.theme}, met by {move.stat.title()}"
    return Label(text, f"you roll {c.view.me.pools[move.stat]}", group=group, key="t")


@label.register
def _(move: m.Boast, c: Context) -> Label:
    return Label(c.offer.words, move.theme)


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
def _(move: m.Gesture, c: Context) -> Label:
    return Label("Hear, hear", key="+") if move.approving else Label("Hm", key="-")


@label.register
def _(move: m.Retort, c: Context) -> Label:
    return Label("Bite back", "free", c.offer.words, key="b")


@label.register
def _(move: m.AskChair, c: Context) -> Label:
    return Label("Ask the Chair", key="k")
