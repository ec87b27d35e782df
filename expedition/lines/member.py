"""Choosing or building a member in plain text."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from msgspec import structs

from expedition.content.sheets import Sheet
from expedition.content.terms import STATS, Pool, Pronouns
from expedition.host import seating
from expedition.host.seating import Plan, Refused
from expedition.lines import commands, console
from expedition.lines.commands import Back

T = TypeVar("T")

_HELP = "Members are being made. Answer the question, or just press Enter for the default."
_HINT = "Any member can win. Enter takes a sound choice."


def choose_members(plan: Plan) -> Plan:
    """Ask for each person not yet seated. At the end of input, the rest are ready-made."""
    sheets = list(plan.sheets)
    while len(sheets) < plan.humans:
        try:
            sheets.append(_Making(plan, sheets).make())
        except Back:
            del sheets[max(len(plan.sheets), len(sheets) - 1) :]
        except EOFError:
            console.write()
            break
        console.write()
    return replace(plan, sheets=tuple(sheets))


class _Making:
    """One person's member. Each step changes `sheet`, and `back` returns to the step before."""

    def __init__(self, plan: Plan, seated: list[Sheet]) -> None:
        self.plan, self.seated = plan, seated
        taken = {sheet.id for sheet in seated}
        self.ready = [s for s in seating.ready_made(plan.scenario).values() if s.id not in taken]
        self.sheet, self.by_hand = self.ready[0], False

    def make(self) -> Sheet:
        steps = [self._choose, self._name, self._stats, self._describe, self._desire]
        at = 0
        while at == 0 or (self.by_hand and at < len(steps)):
            try:
                steps[at]()
                at += 1
            except Back:
                if at == 0:
                    raise
                at -= 1
        return self.sheet

    def _choose(self) -> None:
        number = len(self.seated) + 1
        console.write("Who are you?" if self.plan.humans == 1 else f"Player {number}, who are you?")
        options = [f"{sheet.name}, best at {_best(sheet)}. {sheet.blurb}" for sheet in self.ready]
        index, name = self._pick([*options, "Build a member by hand"], "A name")
        self.by_hand = index == len(self.ready)
        sheet = structs.replace(self.ready[0], drink="") if self.by_hand else self.ready[index]
        self.sheet = seating.renamed(sheet, name) if name else sheet

    def _name(self) -> None:
        asked = "What is your name? Add she, he or they after a comma."
        self.sheet = self._ask(asked, self._named, f"{self.sheet.name}, {self.sheet.pronouns}")

    def _named(self, line: str) -> Sheet:
        name, _, last = line.rpartition(",")
        if name and last.strip().lower() in list(Pronouns):
            return seating.renamed(self.sheet, name, Pronouns(last.strip().lower()))
        return seating.renamed(self.sheet, line)

    def _stats(self) -> None:
        asked = "Share 12 dice among Daring, Genius, Instinct and Charisma, with one the highest."
        usual = "/".join(str(self.sheet.stats[stat]) for stat in STATS)
        stats = self._ask(asked, seating.checked_stats, usual)
        self.sheet = structs.replace(self.sheet, stats=stats)

    def _describe(self) -> None:
        while True:
            console.write("Each of these adds a die in a hazard of its themes. Change any?")
            described = self.sheet.descriptors
            options = [f"{d.pool.title()}: {d.words} ({', '.join(d.themes)})" for d in described]
            index, _ = self._pick(["Keep them", *options])
            if not index:
                return
            with suppress(Back):
                self._redescribe(described[index - 1].pool)

    def _redescribe(self, pool: Pool) -> None:
        offered = seating.suggested_descriptors(self.plan.scenario, pool)
        console.write(
            f"Describe your {pool.title()}. Words after the number rename it, and keep its themes."
        )
        options = [f"{each.words} ({', '.join(each.themes)})" for each in offered]
        index, words = self._pick(options, "A descriptor")
        new = structs.replace(offered[index], words=words or offered[index].words)
        descriptors = tuple(new if old.pool is pool else old for old in self.sheet.descriptors)
        self.sheet = structs.replace(self.sheet, descriptors=descriptors)

    def _desire(self) -> None:
        usual, shared = self.sheet.desire, self.plan.humans > 1
        console.write(
            f"What do you secretly want? Enter takes {'a ready wish' if shared else usual}."
        )
        desire = commands.answer(
            lambda line: seating.checked_name(line, "A Desire") if line else usual,
            self._commands(),
            secretly=shared,
        )
        self.sheet = structs.replace(self.sheet, desire=desire)

    def _pick(self, options: Sequence[str], words_are: str = "") -> tuple[int, str]:
        for number, option in enumerate(options, 1):
            console.write(f"{number}. {option}{' (default)' * (number == 1)}")

        def parse(line: str) -> tuple[int, str]:
            index, words = commands.numbered(line, len(options), default=0)
            if words and not words_are:
                raise Refused("Type the number alone.")
            return index, words and seating.checked_name(words, words_are)

        return commands.answer(parse, self._commands())

    def _ask(self, question: str, parse: Callable[[str], T], default: str) -> T:
        console.write(f"{question} Enter takes {default}.")
        return commands.answer(lambda line: parse(line or default), self._commands())

    def _commands(self) -> commands.Commands:
        seated = [f"{sheet.name} is seated." for sheet in self.seated]
        return {
            "status": lambda: [f"{self.plan.scenario.title} has not yet begun.", *seated],
            "sheet": lambda: [_outline(s) for s in ([self.sheet] if self.by_hand else self.ready)],
            "map": lambda: ["Research has not yet settled the route."],
            "minutes": lambda: ["Nothing is minuted yet."],
            "hint": lambda: [_HINT],
            "help": lambda: [_HELP, commands.ANY_PROMPT],
        }


def _best(sheet: Sheet) -> str:
    return max(STATS, key=sheet.stats.__getitem__).title()


def _outline(sheet: Sheet) -> str:
    stats = ", ".join(f"{stat.title()} {sheet.stats[stat]}" for stat in STATS)
    descriptors = "; ".join(descriptor.words for descriptor in sheet.descriptors)
    return f"{sheet.name} ({sheet.pronouns}): {stats}. {descriptors}."
