"""A demo's narration: the player's own hazards in full, and everything else in a line or two.

Any event with no scene here is told as it always is.
"""

import re
from functools import singledispatch

from expedition.content.terms import KIT, Effect, StageKind
from expedition.engine import events as e
from expedition.engine.phases import Phase
from expedition.engine.rules.site import kit_at_risk
from expedition.engine.terms import Outcome, Reason, Trouble
from expedition.narration import wording
from expedition.narration.grammar import capital, dice, faces, listed, signed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.scene import legend_of
from expedition.narration.scenes import ending, journey
from expedition.narration.scenes.dispatch import tell

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")
_UNTOLD = (
    *(e.LegendSettled, e.Toasted, e.Backed, e.RegardChanged, e.Gestured, e.Retorted),
    *(e.SceneCalled, e.WagerOpened, e.DieLost, e.Vetoed, e.Stressed, e.Asked, e.Delved),
)


def narrate_abridged(event: e.Event, narrator: Narrator) -> None:
    if not isinstance(event, _UNTOLD) or _concerns_player(event):
        abridge(event, narrator)
    narrator.memory.witness(event, narrator.state)


def _concerns_player(event: e.Event) -> bool:
    return isinstance(event, e.DieLost | e.Vetoed | e.Stressed) and event.seat == 0


def _opening(text: str, sentences: int = 1) -> str:
    return " ".join(_SENTENCE_END.split(text)[:sentences])


@singledispatch
def abridge(event: e.Event, n: Narrator) -> None:
    tell(event, n)


@abridge.register
def _(event: e.ElectionClosed, n: Narrator) -> None:
    n.note(f"Overcome on {dice(event.dice)}, and you were elected.")


@abridge.register
def _(event: e.SessionOpened, n: Narrator) -> None:
    n.add(Paragraph(Style.SESSION, wording.SESSIONS[event.number]))
    if event.number == 1:
        n.chair(_opening(n.scenario.blurb))


@abridge.register
def _(event: e.Spoke, n: Narrator) -> None:
    if event.phase in (Phase.EULOGY, Phase.ESCAPE):
        tell(event, n)


@abridge.register
def _(event: e.LegChosen, n: Narrator) -> None:
    """The stage's own title will say."""


@abridge.register
def _(event: e.StageOpened, n: Narrator) -> None:
    stage = n.stage
    n.add(Paragraph(Style.STAGE, capital(stage.name)))
    if stage.set_piece and n.set_piece:
        n.chair(_opening(n.book.write(n.set_piece.frame, n.scene()), 2))
    if event.kind is StageKind.FINALE:
        journey.say_what_is_needed(n)


@abridge.register
def _(event: e.CliffhangerLeft, n: Narrator) -> None:
    n.note(f"Totals to come: {listed([str(sum(rolls)) for rolls in event.rolls])}.")
    if n.set_piece:
        n.add(Paragraph(Style.HOOK, _opening(n.book.write(n.set_piece.hook, n.scene()))))


@abridge.register
def _(event: e.StageClosed, n: Narrator) -> None:
    """What was found is ending enough."""


@abridge.register
def _(event: e.CameHome, n: Narrator) -> None:
    n.chair(_opening(n.book.write(legend_of(n.scenario, n.state).found, n.scene()), 2))


@abridge.register
def _(event: e.WinnersNamed, n: Narrator) -> None:
    ending.announce_scores(event, n)


@abridge.register
def _(event: e.Checked, n: Narrator) -> None:
    if event.result not in ("dim", "depleted", "light", "passed"):
        tell(event, n)


@abridge.register
def _(event: e.TroubleStruck, n: Narrator) -> None:
    tell(event, n)
    # A rival's lost die goes untold, which would leave the failed roll with no outcome.
    kit = kit_at_risk(n.members[event.seat])
    if kit and event.trouble is Trouble.ACCIDENT and not event.avoided and event.seat != 0:
        n.note(f"An accident costs a die of {kit.title()}.")


@abridge.register
def _(event: e.GaveUp, n: Narrator) -> None:
    n.note(f"{n.name(event.seat)} falls short.")


@abridge.register
def _(event: e.PassageRolled, n: Narrator) -> None:
    def befell(mishap: e.Mishap) -> str:
        effects = listed([wording.effect_name(effect) for effect in mishap.effects])
        party = set(mishap.effects) <= {*journey.PARTY_EFFECTS, Effect.SPLIT}
        return effects if party else f"{listed([n.name(s) for s in mishap.seats])} {effects}"

    outcome = "; ".join(map(befell, event.mishaps)) or "all clear"
    n.note(f"The d20 shows {event.roll}: {outcome}.")


@abridge.register
def _(event: e.Framed, n: Narrator) -> None:
    if n.members[event.seat].person:
        scene = n.scene(event.seat)
        n.chair(
            n.book.write(n.hazard.frame[0], scene) if n.hazard.frame else n.book.say("frame", scene)
        )
    rolled = "+".join(map(str, event.d10s + event.added))
    n.note(f"{n.name(event.seat)} faces {event.hazard.title}: {rolled}={n.tale.total}.", "")


@abridge.register
def _(event: e.StatNamed, n: Narrator) -> None:
    """An objection says which stat, and so does the table."""


@abridge.register
def _(event: e.HandRolled, n: Narrator) -> None:
    if n.members[event.seat].person and event.pool in KIT:
        n.note(f"{event.pool.title()} adds {faces(sorted(event.rolls))}.")


@abridge.register
def _(event: e.Told, n: Narrator) -> None:
    tale = n.tale
    feat = len(tale.told) == 1 and not event.free and tale.teller == tale.narrator
    if n.members[event.seat].person or feat:
        n.speak(event.seat, event.words)


@abridge.register
def _(event: e.Interrupted, n: Narrator) -> None:
    scene = n.scene(event.seat, event.teller, event.why or "sport", words=event.words)
    n.line("interrupt", scene, aside=f"total +{event.roll}")


@abridge.register
def _(event: e.FlashedBack, n: Narrator) -> None:
    if n.members[event.seat].person:
        tell(event, n)


@abridge.register
def _(event: e.HazardClosed, n: Narrator) -> None:
    if event.outcome is not Outcome.OVERCOME:
        tell(event, n)


@abridge.register
def _(event: e.AcclaimChanged, n: Narrator) -> None:
    told = "+".join(map(str, n.tale.told + n.tale.free_told)) if n.state.tale else ""
    why = told if event.reason is Reason.HAZARD else event.reason.replace("_", " ")
    n.note(f"{n.name(event.seat)} {signed(event.change)} Acclaim ({why}).")
