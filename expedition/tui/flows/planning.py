"""Planning a new expedition from the title screen. Every line has a default, so Enter begins."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from expedition.content.catalog import find_scenario, list_scenarios
from expedition.content.guests import guests_of, with_guests
from expedition.engine.rules.members import TABLE_SIZES
from expedition.engine.terms import Length, Rules
from expedition.host import seating
from expedition.host.demo import demo_plan, shipped_scenario
from expedition.host.opening import Keeping
from expedition.host.seating import Plan
from expedition.narration.grammar import listed
from expedition.rivals.skill import Skill
from expedition.storage.folder import scenario_folders
from expedition.tui.app import ExpeditionApp
from expedition.tui.flows import game
from expedition.tui.screens.ask import Choose
from expedition.tui.widgets.menu import Option

_LENGTHS = {
    Length.SHORT: "One leg, the cliffhanger and the finale.",
    Length.STANDARD: "Six stages, with camp, the Hunt and Desires.",
    Length.LONG: "Nine stages: an evening's work.",
}
_RULES = {
    Rules.HOUSE: "The whole game: embellishing, fibs, dilemmas and a plot.",
    Rules.DRAFT: "The tabletop game as it was first written, without those.",
}
_SKILLS = {
    Skill.NOVICE: "They misjudge the odds.",
    Skill.SEASONED: "They know the odds, and have their weaknesses.",
    Skill.MASTER: "They know the odds exactly, and yours.",
}


async def new_expedition(app: ExpeditionApp) -> None:
    plan, cursor = Plan(scenario=shipped_scenario()), 0
    changes = (_scenario, _length, _seats, _people, _rivals, _skill, _rules)
    while (index := await app.show(Choose("A new expedition", _summary(plan), cursor))) is not None:
        if index:
            plan = await changes[index - 1](app, plan)
        elif await game.start(app, plan, Keeping(app.saves)):
            return


async def watch(app: ExpeditionApp) -> None:
    await game.start(
        app, Plan(scenario=shipped_scenario(by_lot=True), humans=0), Keeping(app.saves, write=False)
    )


def _summary(plan: Plan) -> list[Option]:
    rivals = seating.known_rivals(plan.scenario)
    chosen = [rivals[id].short for id in plan.rivals]
    by_lot = plan.seats - plan.humans - len(chosen)
    return [
        Option("Take your seat", about=plan.scenario.blurb),
        Option("Scenario", plan.scenario.title, plan.scenario.blurb),
        Option("Length", plan.length, _LENGTHS[plan.length]),
        Option("Seats at the table", str(plan.seats)),
        Option("People at this keyboard", str(plan.humans), "Rivals take the other seats."),
        Option("Rivals", listed(chosen + [f"{by_lot} by lot"] * bool(by_lot)) or "none"),
        Option("Their skill", plan.skill, _SKILLS[plan.skill]),
        Option("Rules", plan.rules, _RULES[plan.rules]),
    ]


async def _change(
    app: ExpeditionApp,
    plan: Plan,
    field: str,
    heading: str,
    values: Sequence[Any],
    about: dict[Any, str],
) -> Plan:
    options = [
        Option(
            str(value).title(), about=about.get(value, ""), key=str(value) * isinstance(value, int)
        )
        for value in values
    ]
    present = plan.seats if field == "members" else getattr(plan, field)
    index = await app.show(Choose(heading, options, values.index(present)))
    return plan if index is None else replace(plan, **{field: values[index]})


def _seated(plan: Plan) -> Plan:
    return replace(plan, rivals=plan.rivals[: min(plan.seats, TABLE_SIZES[-1]) - plan.humans])


async def _length(app: ExpeditionApp, plan: Plan) -> Plan:
    return await _change(app, plan, "length", "How long an expedition?", list(Length), _LENGTHS)


async def _skill(app: ExpeditionApp, plan: Plan) -> Plan:
    return await _change(app, plan, "skill", "How good are the rivals?", list(Skill), _SKILLS)


async def _rules(app: ExpeditionApp, plan: Plan) -> Plan:
    return await _change(app, plan, "rules", "By which rules?", list(_RULES), _RULES)


async def _seats(app: ExpeditionApp, plan: Plan) -> Plan:
    plan = await _change(app, plan, "members", "How many seats?", TABLE_SIZES, {})
    return _seated(replace(plan, humans=min(plan.humans, plan.seats)))


async def _people(app: ExpeditionApp, plan: Plan) -> Plan:
    plan = await _change(app, plan, "humans", "How many people?", range(1, TABLE_SIZES[-1] + 1), {})
    return _seated(replace(plan, members=plan.members and max(plan.members, plan.humans)))


async def _scenario(app: ExpeditionApp, plan: Plan) -> Plan:
    found = list_scenarios(scenario_folders(app.saves))
    options = [
        Option(
            each.title or each.id,
            "can't be played" * bool(each.problem),
            each.problem or each.blurb,
        )
        for each in found
    ]
    while (index := await app.show(Choose("Where to?", options))) is not None:
        if not found[index].problem:
            return replace(plan, scenario=find_scenario(found[index].path), rivals=())
        await app.tell(f"{found[index].id} can't be played", found[index].problem)
    return plan


async def _rivals(app: ExpeditionApp, plan: Plan) -> Plan:
    folders = scenario_folders(app.saves)
    guests = [sheet for sheet, _ in guests_of(plan.scenario, folders).values()]
    rivals, cursor = [*seating.known_rivals(plan.scenario).values(), *guests], 0
    room = plan.seats - plan.humans
    while True:
        options = [
            Option(r.name, "seated" * (r.id in plan.rivals), f"{r.blurb} {r.habit}") for r in rivals
        ]
        options.append(Option("Done", key="d"))
        note = f"Choose up to {room}. Empty seats are filled by lot."
        index = await app.show(Choose("Who sits with you?", options, cursor, note))
        if index is None or index == len(rivals):
            return replace(plan, scenario=with_guests(plan.scenario, plan.rivals, folders))
        id, cursor = rivals[index].id, index
        chosen = (
            [each for each in plan.rivals if each != id]
            if id in plan.rivals
            else [*plan.rivals, id]
        )
        plan = replace(plan, rivals=tuple(chosen[max(0, len(chosen) - room) :]))


async def quick_game(app: ExpeditionApp) -> None:
    await game.start(app, demo_plan(shipped_scenario(by_lot=True)), Keeping(app.saves, write=False))
