"""Telling the site: areas, Delve Rolls, checks, trouble and the Hunt."""

from expedition.content.terms import Effect, Pool
from expedition.engine import events as e
from expedition.engine.rules.site import kit_at_risk
from expedition.engine.terms import Level, Supply, Trigger, Trouble
from expedition.narration import wording
from expedition.narration.grammar import capital, counted, faces, listed
from expedition.narration.narrator import Narrator
from expedition.narration.scenes.dispatch import tell

_TRIGGERS = {
    Trigger.ENTERING: "Delve",
    Trigger.LINGERING: "Delve for lingering",
    Trigger.ATTENTION: "Delve for drawing attention",
}
_DELVES = {"quiet": "quiet", "emerges": "an omen", "strikes": "trouble strikes"}
# By kind and result: what the dice line says
_CHECKS = {
    ("light", "dim"): "it dims",
    ("light", "out"): "it goes out, and until it is renewed a narrator in the dark is hindered",
    ("air", "depleted"): "they run low",
    ("air", "failed"): "they fail, and until they are renewed foul air tires the narrator",
    ("radiation", "light"): "light sickness lowers everyone's CON",
    ("radiation", "serious"): "serious sickness, which counts as tired",
    ("radiation", "worse"): "the seriously sick each lose a die",
    ("rest", "quiet"): "all is quiet",
    ("rest", "danger"): "danger approaches, and a d6 is added to the next total",
    ("rest", "raid"): (
        "danger comes first, so nothing planned is done, and a d6 is added to the next total"
    ),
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
    n.gather()
    if event.look and not n.brief:
        n.note(f"{n.name(event.seat)} enters {event.look}.")


@tell.register
def _(event: e.AreaChecked, n: Narrator) -> None:
    n.release()


@tell.register
def _(event: e.Delved, n: Narrator) -> None:
    if n.brief and event.result != "strikes":
        return
    escalates = event.omen and event.result == "strikes" and event.roll > 1
    result = "a second omen, and trouble strikes" if escalates else _DELVES[event.result]
    n.note(f"{_TRIGGERS[event.trigger]} {event.roll}: {result}.")
    if event.result == "emerges":
        n.cue("omen", n.scene(), optional=True)


@tell.register
def _(event: e.OmenSeen, n: Narrator) -> None:
    n.cue("omen", n.scene(), optional=True)


@tell.register
def _(event: e.TroubleStruck, n: Narrator) -> None:
    name = n.name(event.seat)
    if event.blindsided:
        n.note(f"{name} is blindsided ({_why_blindsided(n, event.seat)}), and gets no roll.")
    case = "avoided" if event.avoided else "struck"
    at_risk = kit_at_risk(n.members[event.seat])
    if event.trouble is Trouble.ACCIDENT and not event.avoided and at_risk is not Pool.GEAR:
        # The accidents are all of lost baggage, which a member's friends are not.
        if at_risk is None:
            n.note(f"An accident finds {name} with no kit left to lose.")
        elif not n.brief:
            n.cue("estrangement", n.scene(event.seat), optional=True)
    elif not n.brief:
        n.cue(event.trouble, n.scene(event.seat, case=case), optional=True)
    if not event.avoided and event.trouble is Trouble.FIND:
        n.note(f"A ghastly find leaves {name} hindered: {wording.EFFECTS[Effect.HINDERED]}.")
    elif not event.avoided and event.trouble is Trouble.THREAT:
        n.note("A threat adds a d6 to the next total.")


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
    if event.result != "unchanged":
        if not n.brief:
            n.cue(cue, n.scene(case=event.result), optional=True)
        n.note(f"{label} {faces(event.rolls)}: {_CHECKS[event.kind, event.result]}.")
    elif not n.brief:
        supply = {"light": Supply.LAMP, "air": Supply.FILTERS}.get(event.kind)
        out = supply is not None and n.state.supplies[supply] is Level.OUT
        n.note(f"{label} {faces(event.rolls)}: {'still out' if out else 'no change'}.")


def _member_check(event: e.Checked, seat: int, n: Narrator) -> None:
    name, rolls = n.name(seat), faces(event.rolls)
    if event.kind == "hunt":
        found = event.result != "trouble"
        n.remark(
            1 if n.members[seat].person else 0.5,
            "hunt",
            n.scene(seat, case="token" if found else "trouble"),
        )
        tokens = f"a token, making {counted(n.members[seat].tokens, 'token')}"
        omen = ", and trouble emerges" if event.result == "token_and_omen" else ""
        n.note(f"{name} hunts, {rolls}: {tokens if found else 'trouble strikes'}{omen}.")
    elif event.kind != "encounter":
        n.note(
            f"{name}'s {capital(event.kind)} Roll, {rolls} against {event.against}: {event.result}."
        )
    elif event.result == "encounter":
        n.note(f"The d100 shows {rolls}, under the {event.against}: an encounter.")
        n.cue("encounter", n.scene(seat), optional=True)


@tell.register
def _(event: e.Renewed, n: Narrator) -> None:
    n.remark(1, "renew", n.scene(event.seat, case=event.supply))
    n.note(f"{n.name(event.seat)} renews the {event.supply}.")


@tell.register
def _(event: e.CurioFound, n: Narrator) -> None:
    found = next(curio.found for curio in n.scenario.curios if curio.id == event.curio.id)
    scene = n.scene(event.seat)
    # A curio that was dropped, or whose like has been found before, needs no second introduction.
    if choice := n.book.in_order([found], scene):
        n.speak(event.seat, n.book.take(choice, scene))
    name, curio = n.name(event.seat), event.curio
    n.note(f"{name} carries off {curio.name}, and while it is carried always fails {curio.row}.")


@tell.register
def _(event: e.CurioDropped, n: Narrator) -> None:
    n.line("drop", n.scene(event.seat, words=event.curio.name))


@tell.register
def _(event: e.DesireGained, n: Narrator) -> None:
    words = event.words or n.book.say("ready_desire", n.scene())
    n.line("desire", n.scene(event.seat, words=words))
