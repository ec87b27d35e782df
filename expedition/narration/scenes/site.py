"""Telling the site: areas, Delve Rolls, checks, trouble and the Hunt."""

from expedition.content.terms import Effect, Pool
from expedition.engine import events as e
from expedition.engine.rules.site import kit_at_risk
from expedition.engine.terms import Level, Supply, Trigger, Trouble
from expedition.narration import wording
from expedition.narration.detail import Detail
from expedition.narration.grammar import capital, faces, listed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import bad, good
from expedition.narration.scenes import desire
from expedition.narration.scenes.dispatch import tell
from expedition.narration.scenes.omens import AREA, foretell, fulfil, in_mid_plot

_TRIGGERS = {
    Trigger.ENTERING: "Delve",
    Trigger.LINGERING: "Delve for lingering",
    Trigger.ATTENTION: "Delve for drawing attention",
}
_DELVES = {"quiet": "quiet", "emerges": "an omen", "strikes": "trouble strikes"}
# By kind and result: what the dice log says
_CHECKS = {
    ("light", "dim"): "it dims",
    ("light", "out"): "it goes out",
    ("air", "depleted"): "they run low",
    ("air", "failed"): "they fail",
    ("radiation", "light"): "light sickness, which lowers everyone's CON",
    ("radiation", "serious"): "serious sickness",
    ("radiation", "worse"): "the seriously sick each lose a die",
    ("rest", "quiet"): "all is quiet",
    ("rest", "danger"): "danger approaches",
    ("rest", "raid"): "danger comes first",
}
# Likewise: what a player must know, in plain words
_UPSHOTS = {
    ("light", "out"): "The lamp is out: one die fewer in the dark, until it is renewed.",
    ("air", "failed"): "The filters have failed: foul air tires, until they are renewed.",
    ("radiation", "light"): "Everyone is sick: the rock gives off rays, which weaken until camp.",
    ("radiation", "serious"): "Everyone is very sick: one die fewer, until recovered at camp.",
    ("rest", "danger"): "A d6 is added to the next total.",
    ("rest", "raid"): "Nothing planned is done, and a d6 is added to the next total.",
}
_SUBJECTS = {
    "light": ("Lamp", "lamp"),
    "air": ("Filters", "filters"),
    "radiation": ("Radiation", "sickness"),
    "rest": ("Camp", "camp"),
}


def describe(area: e.Area) -> str:
    """All that the Chair can say of an area."""
    states = {"dark": area.dark, "foul": area.foul, "radiant": area.radiant}
    signs = [state for state, holds in states.items() if holds]
    themes = f"it suggests {listed(area.themes)}"
    return f"{area.look or 'a place known only from research'}; {themes}" + (
        f", and is {listed(signs)}" if signs else ""
    )


@tell.register
def _(event: e.ChairAnswered, n: Narrator) -> None:
    if event.to is not None and n.members[event.to].person:
        for area in event.areas:
            plan = n.stage.hazards[area.slot]
            known = plan.researcher is not None or plan.narrator is not None
            name = plan.hazard.title if known else wording.unknown_hazard(area.slot)
            n.confide(event.to, f"Asked about {name}, the Chair describes {describe(area)}.")


@tell.register
def _(event: e.AreaEntered, n: Narrator) -> None:
    if event.look:
        n.log(f"Before {n.name(event.seat)}: {event.look}.")


@tell.register
def _(event: e.Delved, n: Narrator) -> None:
    escalates = event.omen and event.result == "strikes" and event.roll > 1
    result = "a second omen, and trouble strikes" if escalates else _DELVES[event.result]
    shown = bad(result) if event.result == "strikes" else result
    n.log(f"{_TRIGGERS[event.trigger]} {event.roll}: ", shown, ".")
    if event.result == "emerges":
        foretell(n)


@tell.register
def _(event: e.OmenSeen, n: Narrator) -> None:
    foretell(n)


@tell.register
def _(event: e.TroubleStruck, n: Narrator) -> None:
    name = n.name(event.seat)
    if event.blindsided:
        n.log(f"{name} is blindsided ({_why_blindsided(n, event.seat)}), and gets no roll.")
    if event.avoided and in_mid_plot(n):
        return
    # An omen that is dodged goes on waiting, for worse luck or for the end of the stage.
    if event.avoided or not fulfil(n, event.seat, strikes=True):
        _unheralded(event, n)
    if event.avoided:
        return
    if event.trouble is Trouble.FIND:
        detail = n.detail_for(event.seat, others=Detail.FULL)
        meaning = n.meaning(Effect.HINDERED, wording.EFFECTS[Effect.HINDERED], detail)
        n.note(f"{name} is ", bad("hindered"), meaning, detail=detail)
    elif event.trouble is Trouble.THREAT:
        n.note("A d6 is added to the next total.", detail=Detail.BRIEF)


def _unheralded(event: e.TroubleStruck, n: Narrator) -> None:
    member = n.members[event.seat]
    scene = n.scene(event.seat, case="avoided" if event.avoided else "struck")
    cue, at_risk = event.trouble.value, kit_at_risk(member)
    # What touches the next total concerns everybody. A rival's own mishap is their own affair.
    felt = member.person or (event.trouble is Trouble.THREAT and not event.avoided)
    detail = Detail.BRIEF if felt and (member.person or not in_mid_plot(n)) else Detail.FULL
    if event.trouble is Trouble.ACCIDENT and not event.avoided:
        if at_risk is None:
            n.log(f"An accident finds {member.short} with no kit left to lose.")
            return
        # The accidents are all of lost baggage, which a member's friends are not.
        cue = cue if at_risk is Pool.GEAR else "estrangement"
    n.cue(cue, scene, detail, optional=True, topic=AREA)


def _why_blindsided(n: Narrator, seat: int) -> str:
    member = n.members[seat]
    causes = {"tired": member.weary, "separated": member.separated, "hurried": n.state.hurried}
    return next((cause for cause, holds in causes.items() if holds), "without light")


@tell.register
def _(event: e.Checked, n: Narrator) -> None:
    if event.kind in _SUBJECTS:
        _party_check(event, n)
    elif event.seat is not None:
        _member_check(event, event.seat, n)


def _party_check(event: e.Checked, n: Narrator) -> None:
    label, cue = _SUBJECTS[event.kind]
    if event.result == "unchanged":
        supply = {"light": Supply.LAMP, "air": Supply.FILTERS}.get(event.kind)
        out = supply is not None and n.state.supplies[supply] is Level.OUT
        n.log(f"{label} {faces(event.rolls)}: {'still out' if out else 'no change'}.")
        return
    n.log(f"{label} {faces(event.rolls)}: {_CHECKS[event.kind, event.result]}.")
    upshot = _UPSHOTS.get((event.kind, event.result), "")
    state, _, meaning = upshot.removesuffix(".").partition(": ")
    # The lamp may go out half a dozen times, and it is a story only once.
    matters = (upshot and state not in n.memory.explained) or event.kind == "radiation"
    detail = Detail.BRIEF if matters else Detail.FULL
    n.cue(cue, n.scene(case=event.result), detail, optional=True, topic="supplies")
    n.note(state + n.meaning(state, meaning) if meaning else upshot)


def _member_check(event: e.Checked, seat: int, n: Narrator) -> None:
    name, rolls = n.name(seat), faces(event.rolls)
    if event.kind == "hunt" and not n.rules.tokens:
        n.log(f"{name}'s Hunt Roll: {rolls}.")
        desire.search(n, seat, found=event.result != "trouble")
    elif event.kind == "hunt":
        found = event.result != "trouble"
        if n.tells(Detail.FULL):
            n.remark(0.25, "hunt", n.scene(seat, case="token" if found else "trouble"))
        n.log(f"Hunt {rolls}{', and trouble emerges' * (event.result == 'token_and_omen')}.")
        finding = good(f"a token, making {n.members[seat].tokens}") if found else bad("trouble")
        detail = n.detail_for(seat, others=Detail.LOG)
        n.note(f"{name} hunts, and finds ", finding, ".", detail=detail)
        desire.confide(n, n.members[seat], "glimpsed" if found else "slipping")
    elif event.kind != "encounter":
        roll = f"{capital(event.kind)} Roll, {rolls} against {event.against}"
        n.log(f"{name}'s {roll}: {event.result}.")
    elif event.result == "encounter":
        n.log(f"The d100 shows {rolls}, under the {event.against}: an encounter.")
        n.cue("encounter", n.scene(seat), Detail.USUAL, optional=True)


@tell.register
def _(event: e.Renewed, n: Narrator) -> None:
    n.remark(0.5 * n.tells(Detail.FULL), "renew", n.scene(event.seat, case=event.supply))
    n.note(f"{n.name(event.seat)} renews the {event.supply}.")


@tell.register
def _(event: e.CurioFound, n: Narrator) -> None:
    found = next(curio.found for curio in n.scenario.curios if curio.id == event.curio.id)
    scene = n.scene(event.seat)
    # A curio that was dropped, or whose like has been found before, needs no second introduction.
    if not n.memory.grave and (choice := n.book.in_order([found], scene)):
        n.attribute(event.seat, n.book.take(choice, scene))
    name, curio = n.name(event.seat), event.curio
    n.note(f"{name} carries off {curio.name}.")
    n.log(f"While it is carried, {name} always fails {curio.row}.")


@tell.register
def _(event: e.CurioDropped, n: Narrator) -> None:
    n.remark(1, "drop", n.scene(event.seat, words=event.curio.name))
    n.note(f"{n.name(event.seat)} leaves {event.curio.name} behind.")
