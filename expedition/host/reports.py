"""The game's standing facts as sentences: the table, the sheets, the map and the Minutes."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from msgspec import structs

from expedition.content.sheets import Sheet
from expedition.content.terms import Pool
from expedition.engine.member import Member
from expedition.engine.state import Entry
from expedition.engine.terms import Level, Outcome, Source
from expedition.engine.view import HazardView, StageView, View
from expedition.host import affairs
from expedition.host.met import CAUGHT_TO_LEARN_A_TELL
from expedition.host.prompts.journey import size
from expedition.narration import wording
from expedition.narration.grammar import capital, counted, faces, listed, stopped
from expedition.narration.memory import Memory
from expedition.narration.narrator import Narrator
from expedition.narration.scenes.site import describe
from expedition.narration.scenes.things import tell_of

_OUTCOMES = {
    Outcome.OVERCOME: "overcome",
    Outcome.NO_CONSEQUENCE: "of no consequence",
    Outcome.STYMIED: "stymied",
}
_HABITS = {
    "objection": "objection",
    "interruption": "interruption",
    "aid": "offer of aid",
    "theft": "theft of glory",
    "flourish": "flourish",
    "barb": "barb",
    "flashback": "flashback",
    "timeout": "tale out of time",
    "hunt": "hunt",
    "catch": "fib exposed",
    "volunteering": "bid to lead",
}
_SOURCES = {
    Source.QUIRK: "quirk",
    Source.DRINK: "drink",
    Source.DESIRE: "Desire",
    Source.RESEARCH: "research",
    Source.FLASHBACK: "adventure",
    Source.INTERRUPTION: "lacked",
}


class SheetPage(NamedTuple):
    seat: int
    heading: str
    blurb: str
    facts: list[str]
    dossier: list[str]


def sheet_pages(narrator: Narrator, view: View, *, reminders: bool) -> list[SheetPage]:
    pages, setup = [], narrator.state.setup
    for member, written in zip(view.members, setup.sheets, strict=True):
        # Where a curio is a thing, who holds it is for the player to remember.
        secret = view.ruleset.things and not reminders and member.seat != view.seat
        heading, *facts = sheet(view, structs.replace(member, curios=()) if secret else member)
        # A watched game has been played to its end already, so its dossiers would tell too much.
        seen = dossier(member, written, narrator.memory, view) if setup.persons else []
        if seen and not member.person and member.times_caught >= CAUGHT_TO_LEARN_A_TELL:
            seen.append(f"Tell: {tell_of(narrator, member.seat)}")
        pages.append(SheetPage(member.seat, heading, written.blurb, facts, seen))
    return pages


def status(view: View) -> list[str]:
    lines = [_standing(view, member) for member in view.members]
    lines += [f"{capital(name)}: {meaning}." for name, meaning in party_conditions(view).items()]
    lines += [*affairs.peril(view), *affairs.standings(view), *affairs.pacts(view)]
    return [*lines, *tale_status(view), *filter(None, [kitty_note(view)])]


def tale_status(view: View) -> list[str]:
    tale = view.tale
    if tale is None or tale.outcome is not None or not tale.total:
        return []
    line = f"{view.members[tale.teller].short} has {tale.pips} of {tale.total}"
    line += f" on {counted(len(tale.told), 'die', 'dice')}" if tale.told else ""
    line += f", for a purse of {tale.purse}" if tale.purse else ""
    line += f", holding {faces(tale.hand)}" if tale.hand else ""
    line += f" and a free {faces(tale.free_hand)}" if tale.free_hand else ""
    return [line + (f", with {tale.sand} seconds of sand." if view.session else ".")]


def kitty_note(view: View) -> str:
    """What the kitty stands at, and who gets it."""
    tale = view.tale
    if tale is None or not tale.kitty or tale.outcome is not None:
        return ""

    name, rival = partial(affairs.name_for, view), tale.interrupter
    heir = name(rival) if rival is not None and view.members[rival].alive else ""
    if len(tale.told) >= 3 and tale.need > sum(tale.free_hand):
        return f"Kitty {tale.kitty}: to {heir or 'nobody'}."
    otherwise = f", else to {heir}" if heir else ""
    return f"Kitty {tale.kitty}: to {name(tale.teller)} on three dice{otherwise}."


def _standing(view: View, member: Member) -> str:
    parts = [f"{member.short} has {member.acclaim} Acclaim"]
    if view.seat not in (None, member.seat):
        parts.append(f"is {regard(member, view.me.seat)} to you")
    parts += [f"is {name} ({meaning})" for name, meaning in wording.conditions(member).items()]
    return f"{listed(parts)}."


def regard(holder: Member, toward: int) -> str:
    cause = holder.causes[toward]
    return wording.REGARD[holder.regard[toward]] + (
        f" (after {wording.CAUSES[cause]})" if cause else ""
    )


def party_conditions(view: View) -> dict[str, str]:
    lamp, filters = view.supplies.values()
    holding = {
        "lamp dim": (lamp is Level.LOW, "it may go out; mend in camp"),
        "lamp out": (lamp is Level.OUT, "a narrator in the dark is hindered, until it is renewed"),
        "filters low": (filters is Level.LOW, "they may fail; mend in camp"),
        "no filters": (filters is Level.OUT, "foul air tires the narrator, until they are renewed"),
        "omen": (view.omen and view.ruleset.conditions, "a second in a row strikes"),
        "danger": (view.threats > 0, f"{view.threats}d6 will be added to the next total"),
        "no way back": (view.no_way_back, "the next camp is lost"),
        "hurried": (view.hurried, "trouble blindsides, until the stage ends"),
    }
    return {name: meaning for name, (holds, meaning) in holding.items() if holds}


def sheet(view: View, member: Member) -> list[str]:
    lines = [f"{member.name} ({member.pronouns}): {member.acclaim} Acclaim; likes {member.taste}."]
    for pool in Pool:
        descriptor = member.descriptors[pool]
        notes = f"{', '.join(descriptor.themes)}; {counted(member.uses[pool], 'use')}"
        lines.append(f'{pool.title()} {member.pools[pool]}: "{descriptor.words}" ({notes}).')
    if view.ruleset.backing:
        lines.append(", ".join(f"{name} {n}" for name, n in member.abilities().items()) + ".")
    favourite = "" if member.favourite is None else view.members[member.favourite].short
    own = view.desire if member.seat == view.seat and view.ruleset.tokens else ""
    facts = {
        "Desire": affairs.desire(view, member) or own,
        "Favourite": favourite,
        "Drink": member.drink,
        "Quirk": member.quirk,
        "Tokens": str(member.tokens or ""),
        "Curios": listed([f"{curio.name} (fails {curio.row})" for curio in member.curios]),
        **{capital(name): meaning for name, meaning in wording.conditions(member).items()},
        "Regard": "; ".join(
            f"{o.short} {regard(member, o.seat)}" for o in view.members if o.seat != member.seat
        ),
    }
    return lines + [f"{name}: {stopped(value)}" for name, value in facts.items() if value]


def dossier(member: Member, sheet: Sheet, memory: Memory, view: View) -> list[str]:
    """What a member has been seen to do in this expedition."""
    deeds = [deed for deed in memory.deeds if deed.seat == member.seat]
    counts = Counter(deed.kind for deed in deeds)
    seen = [f"{name} ({counts[kind]})" for kind, name in _HABITS.items() if counts[kind]]
    lines = [f"Reputation: {sheet.habit}"] if sheet.habit and not member.person else []
    lines.append(f"Seen so far: {', '.join(seen) or 'nothing of note'}.")
    if member.times_caught:
        lines.append(f"Has been caught in {counted(member.times_caught, 'fib')}.")
    if stakes := [str(deed.amount) for deed in deeds if deed.kind == "stake"]:
        lines.append(f"Has staked {listed(stakes)}.")
    if view.seat is not None and (mine := [deed for deed in deeds if deed.other == view.seat]):
        lines.append(
            f"Toward you: {listed([f'{deed.kind} at {deed.title}' for deed in mine[-4:]])}."
        )
    return lines


def stage_name(stage: StageView) -> str:
    return capital(stage.name) if stage.name else f"The {stage.kind}"


def hazard_note(view: View, hazard: HazardView) -> str:
    """What is known of a hazard, after its name."""
    if hazard.narrator is None and hazard.claimant is not None:
        return f"claimed by {view.members[hazard.claimant].short}"
    if hazard.narrator is not None:
        outcome = _OUTCOMES[hazard.outcome] if hazard.outcome else "being told"
        return f"{outcome} ({view.members[hazard.narrator].short})"
    notes = [
        "rumoured" if hazard.title else "",
        size(hazard),
        listed([s.title() for s in hazard.apt], "or"),
    ]
    notes.append(f"purse {hazard.purse}" * bool(hazard.purse))
    notes.append(f"total {sum(hazard.rolls)}" if hazard.rolls else "")
    notes.append(describe(hazard.area) if hazard.area else hazard.sign)
    return ", ".join(filter(None, notes))


def route_map(view: View) -> list[str]:
    if not view.stages:
        return ["Research has not yet settled the route."]
    lines = [f"The way to {view.site}.", *affairs.peril(view)]
    for index, stage in enumerate(view.stages):
        where = (
            "behind us"
            if index < view.at
            else "where the party is"
            if index == view.at
            else "ahead"
        )
        hazards = [
            ": ".join(
                filter(None, (hazard.title or "something unknown", hazard_note(view, hazard)))
            )
            for hazard in stage.hazards
            if not hazard.dropped and (stage.name or stage.studied)
        ]
        instead = f" The road not taken: {stage.not_taken}." if stage.not_taken else ""
        known = capital("; ".join(hazards)) or "Nothing is known"
        lines.append(f"{stage_name(stage)}, {where}. {known}.{instead}")
    return lines


def minute(entry: Entry) -> tuple[int, str, str]:
    """Whom an entry concerns, what sort of thing it is, and its exact words."""
    seat = entry.author if entry.about is None else entry.about
    return seat, _SOURCES.get(entry.source, entry.kind), entry.words


def minutes(view: View) -> list[str]:
    entries = map(minute, view.minutes)
    lines = [f"{view.members[seat].short}, {kind}: {words}" for seat, kind, words in entries]
    return lines or ["Nothing is minuted yet."]
