"""Choosing or building a member in plain text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from msgspec import structs

from expedition.content.model import Scenario
from expedition.content.sheets import Descriptor, Sheet
from expedition.content.terms import STATS, Pool, Pronouns
from expedition.host import seating
from expedition.host.seating import Plan, Refused
from expedition.lines import console

T = TypeVar("T")


def choose_members(plan: Plan) -> Plan:
    """Ask for each person not yet seated. At the end of input, the rest are ready-made."""
    sheets = list(plan.sheets)
    try:
        while len(sheets) < plan.humans:
            sheets.append(_choose(plan, sheets))
    except EOFError:
        console.write()
    return replace(plan, sheets=tuple(sheets))


def _choose(plan: Plan, taken: list[Sheet]) -> Sheet:
    ids = {sheet.id for sheet in taken}
    ready = [sheet for sheet in seating.ready_made(plan.scenario).values() if sheet.id not in ids]
    console.write("Who are you?" if plan.humans == 1 else f"Player {len(taken) + 1}, who are you?")
    options = [f"{sheet.name}, best at {_best(sheet)}. {sheet.blurb}" for sheet in ready]
    index, _ = _pick([*options, "Build a member by hand"])
    return ready[index] if index < len(ready) else _build(plan.scenario, ready[0])


def _best(sheet: Sheet) -> str:
    return max(STATS, key=sheet.stats.__getitem__).title()


def _build(scenario: Scenario, model: Sheet) -> Sheet:
    name = _until_right("What is your name?", seating.checked_name, model.name)
    console.write("Which pronouns?")
    pronouns = list(reversed(Pronouns))
    sheet = seating.renamed(model, name, pronouns[_pick(pronouns)[0]])
    question = "Share 12 dice among Daring, Genius, Instinct and Charisma, with one the highest."
    stats = _until_right(question, seating.checked_stats, "5/3/2/2")
    descriptors = tuple(_descriptor(scenario, pool) for pool in Pool)
    desire = _until_right("What do you secretly want?", seating.checked_name, model.desire)
    return structs.replace(sheet, stats=stats, descriptors=descriptors, desire=desire, drink="")


def _descriptor(scenario: Scenario, pool: Pool) -> Descriptor:
    offered = seating.suggested_descriptors(scenario, pool)
    console.write(
        f"Describe your {pool.title()}. Words after the number rename it, and keep its themes."
    )
    index, words = _pick([f"{each.words} ({', '.join(each.themes)})" for each in offered])
    return structs.replace(offered[index], words=words or offered[index].words)


def _pick(options: Sequence[str]) -> tuple[int, str]:
    for number, option in enumerate(options, 1):
        console.write(f"{number}. {option}{' (default)' * (number == 1)}")

    def parse(line: str) -> tuple[int, str]:
        number, _, words = line.partition(" ")
        if not (number.isdecimal() and len(number) < 4 and 1 <= int(number) <= len(options)):
            raise Refused(f"Type a number from 1 to {len(options)}, or just Enter for the first.")
        return int(number) - 1, words and seating.checked_name(words)

    return _until_right("", parse, "1")


def _until_right(question: str, parse: Callable[[str], T], default: str) -> T:
    if question:
        console.write(f"{question} Enter takes {default}.")
    while True:
        console.write("> ", end="")
        line = console.read()
        if line.lower() == "quit":
            raise SystemExit
        try:
            return parse(line or default)
        except Refused as refusal:
            console.write(str(refusal))
