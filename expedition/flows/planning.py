"""Planning a new expedition. Every line has a default, so Enter begins."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from expedition.content.catalog import find_scenario, list_scenarios
from expedition.content.guests import guests_of, with_guests
from expedition.engine.rules.members import TABLE_SIZES
from expedition.engine.terms import Length, Rules
from expedition.flows import campaigns
from expedition.flows.dialogue import Flow, Notice, choose, option
from expedition.host import seating
from expedition.host.asking import Choice
from expedition.host.demo import demo_plan, shipped_scenario
from expedition.host.opening import Keeping
from expedition.host.seating import Plan
from expedition.narration.grammar import listed
from expedition.rivals.skill import Skill
from expedition.storage.folder import scenario_folders

_LENGTHS = {
    Length.SHORT: "One leg, the cliffhanger and the finale.",
    Length.STANDARD: "Six stages, with camp, the Hunt and Desires.",
    Length.LONG: "Nine stages: an evening's work.",
}
_RULES = {
    Rules.HOUSE: "With a plot, a peril, embellishing and fibs.",
    Rules.DRAFT: "The tabletop game as it was first written, without those.",
}
_SKILLS = {
    Skill.NOVICE: "They misjudge the odds.",
    Skill.SEASONED: "They know the odds, and have their weaknesses.",
    Skill.MASTER: "They know the odds exactly, and yours.",
}
# A line of the plan: what it asks, and what each answer means
_LINES: dict[str, tuple[str, Mapping[Any, str]]] = {
    "length": ("How long an expedition?", _LENGTHS),
    "members": ("How many seats?", dict.fromkeys(TABLE_SIZES, "")),
    "humans": ("How many people?", dict.fromkeys(range(1, TABLE_SIZES[-1] + 1), "")),
    "skill": ("How good are the rivals?", _SKILLS),
    "rules": ("By which rules?", _RULES),
}


def new_expedition(folder: Path) -> Flow[None]:
    plan = Plan(scenario=shipped_scenario())
    while line := (yield from choose("plan", "A new expedition", _summary(plan))):
        if line == "scenario":
            plan = yield from _scenario(folder, plan)
        elif line == "rivals":
            plan = yield from _rivals(folder, plan)
        elif line in _LINES:
            plan = yield from _change(plan, line)
        elif (yield from campaigns.start(plan, Keeping(folder))):
            return


def quick_game(folder: Path) -> Flow[bool]:
    return campaigns.start(demo_plan(shipped_scenario(by_lot=True)), Keeping(folder, write=False))


def watch(folder: Path) -> Flow[bool]:
    plan = Plan(scenario=shipped_scenario(by_lot=True), humans=0)
    return campaigns.start(plan, Keeping(folder, write=False))


def _summary(plan: Plan) -> list[Choice]:
    rivals = seating.known_rivals(plan.scenario)
    chosen = [rivals[id].short for id in plan.rivals]
    by_lot = plan.seats - plan.humans - len(chosen)
    return [
        option("begin", "Take your seat", about=plan.scenario.blurb),
        option("scenario", "Scenario", plan.scenario.title, plan.scenario.blurb),
        option("length", "Length", plan.length, _LENGTHS[plan.length]),
        option("members", "Seats at the table", str(plan.seats)),
        option("humans", "People at this keyboard", str(plan.humans), "Rivals take the rest."),
        option("rivals", "Rivals", listed(chosen + [f"{by_lot} by lot"] * bool(by_lot)) or "none"),
        option("skill", "Their skill", plan.skill, _SKILLS[plan.skill]),
        option("rules", "Rules", plan.rules, _RULES[plan.rules]),
    ]


def _change(plan: Plan, line: str) -> Flow[Plan]:
    asked, meanings = _LINES[line]
    values = {str(value): value for value in meanings}
    choices = [
        option(id, id.title(), about=meanings[value], key=id * id.isdigit())
        for id, value in values.items()
    ]
    present = list(meanings).index(plan.seats if line == "members" else getattr(plan, line))
    if (id := (yield from choose(line, asked, choices, present))) is None:
        return plan
    plan = replace(plan, **{line: values[id]})
    if line == "members":
        plan = replace(plan, humans=min(plan.humans, plan.seats))
    plan = replace(plan, members=plan.members and max(plan.members, plan.humans))
    return replace(plan, rivals=plan.rivals[: min(plan.seats, TABLE_SIZES[-1]) - plan.humans])


def _scenario(folder: Path, plan: Plan) -> Flow[Plan]:
    found = {each.id: each for each in list_scenarios(scenario_folders(folder))}
    choices = [
        option(id, each.title or id, each.problem and "can't be played", each.problem or each.blurb)
        for id, each in found.items()
    ]
    while id := (yield from choose("scenario", "Where to?", choices)):
        if not found[id].problem:
            scenario = found[id].scenario or find_scenario(found[id].path)
            return replace(plan, scenario=scenario, rivals=())
        yield Notice(f"{id} can't be played", found[id].problem, trouble=True)
    return plan


def _rivals(folder: Path, plan: Plan) -> Flow[Plan]:
    folders, room = scenario_folders(folder), plan.seats - plan.humans
    guests = [sheet for sheet, _ in guests_of(plan.scenario, folders).values()]
    rivals, chosen = [*seating.known_rivals(plan.scenario).values(), *guests], list(plan.rivals)
    note = f"Choose up to {room}. Empty seats are filled by lot."
    while True:
        choices = [
            option(r.id, r.name, "seated" * (r.id in chosen), f"{r.blurb} {r.habit}")
            for r in rivals
        ]
        choices.append(option("", "Done", key="d"))
        if not (
            id := (yield from choose("rivals", "Who sits with you?", choices, len(rivals), note))
        ):
            scenario = with_guests(plan.scenario, chosen, folders)
            return replace(plan, scenario=scenario, rivals=tuple(chosen))
        chosen = [each for each in chosen if each != id] if id in chosen else [*chosen, id]
        chosen = chosen[max(0, len(chosen) - room) :]
