"""Choosing a ready-made member, or building one in four screens. Esc goes back a screen."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec import structs

from expedition.content.sheets import DESCRIPTOR_THEMES, Descriptor, Sheet
from expedition.content.terms import STATS, Pool, Pronouns, Taste, Theme
from expedition.engine.rules.members import pools_for
from expedition.host import seating
from expedition.host.seating import Plan, checked_name, checked_stats
from expedition.narration.grammar import listed
from expedition.tui.app import ExpeditionApp
from expedition.tui.screens.ask import Choose, Write
from expedition.tui.widgets.menu import Option

T = TypeVar("T")
_PRONOUNS = {Pronouns.THEY: "they, them", Pronouns.SHE: "she, her", Pronouns.HE: "he, him"}
_DESCRIBING = (
    "When a hazard shares a theme with this descriptor, you may roll one more die. "
    "It has as many uses as the pool has dice."
)


def _summary(sheet: Sheet) -> str:
    return "  ".join(f"{stat.title()[:3]} {sheet.stats[stat]}" for stat in STATS)


async def choose_member(app: ExpeditionApp, plan: Plan, taken: Sequence[Sheet]) -> Sheet | None:
    ids = {sheet.id for sheet in taken}
    ready = [sheet for sheet in seating.ready_made(plan.scenario).values() if sheet.id not in ids]
    options = [Option(sheet.name, _summary(sheet), sheet.blurb) for sheet in ready]
    if not plan.brisk:
        options.append(Option("Build a member by hand", key="b"))
    heading = "Who are you?" if plan.humans == 1 else f"Player {len(taken) + 1}, who are you?"
    note = "Daring, Genius, Instinct and Charisma share twelve dice."
    while (index := await app.show(Choose(heading, options, note=note))) is not None:
        if (
            sheet := ready[index]
            if index < len(ready)
            else await Builder(app, plan, ready[0]).run()
        ):
            return sheet
    return None


def _after(value: T, values: list[T]) -> T:
    return values[(values.index(value) + 1) % len(values)]


class Builder:
    def __init__(self, app: ExpeditionApp, plan: Plan, model: Sheet) -> None:
        self.app, self.scenario = app, plan.scenario
        self.sheet = structs.replace(
            model, name="", desire="", drink="", blurb="", pronouns=Pronouns.THEY
        )

    async def run(self) -> Sheet | None:
        steps, at = (self._name, self._stats, self._particulars, self._desire), 0
        while 0 <= at < len(steps):
            at += 1 if await steps[at]() else -1
        return self.sheet if at > 0 else None

    def _set(self, **fields: object) -> bool:
        """Keep a step's answer, unless it was Esc."""
        if None in fields.values():
            return False
        self.sheet = structs.replace(self.sheet, **fields)
        return True

    async def _name(self) -> bool:
        note = "A surname or a nickname. Narrow columns shorten one of more than ten letters."
        name = await self.app.show(
            Write("What does the table call you?", checked_name, self.sheet.name, note)
        )
        return self._set(name=name, short=name)

    async def _stats(self) -> bool:
        note = (
            "Share twelve dice among Daring, Genius, Instinct and Charisma, in that order. Each "
            "needs at least one, and one must be the highest. That one sets your kit."
        )
        present = "/".join(str(self.sheet.stats[stat]) for stat in STATS)
        typed = await self.app.show(
            Write("Your twelve dice", checked_stats, note=note, default=present)
        )
        return self._set(stats=typed and checked_stats(typed))

    async def _particulars(self) -> bool:
        """Everything else is filled in already, to be changed or kept."""
        note, cursor = "Enter keeps all of this. Pick a line to change it.", 0
        while index := await self.app.show(Choose("Your sheet", self._lines(), cursor, note)):
            cursor = index
            if index == 1:
                self._set(pronouns=_after(self.sheet.pronouns, list(_PRONOUNS)))
            elif index == 2:
                self._set(taste=_after(self.sheet.taste, list(Taste)))
            else:
                await self._descriptor(self.sheet.descriptors[index - 3].pool)
        return index == 0

    def _lines(self) -> list[Option]:
        sheet, pools = self.sheet, pools_for(self.sheet.stats)
        return [
            Option("That is me"),
            Option("Pronouns", _PRONOUNS[sheet.pronouns]),
            Option("Likes in a story", sheet.taste, "Rivals flatter you with flourishes of it."),
            *(
                Option(
                    f"{each.pool.title()} {pools[each.pool]}",
                    each.words,
                    f"One more die in hazards of {listed(each.themes, 'or')}.",
                )
                for each in sheet.descriptors
            ),
        ]

    async def _descriptor(self, pool: Pool) -> bool:
        present = next(each for each in self.sheet.descriptors if each.pool is pool)
        offered = list(
            dict.fromkeys([present, *seating.suggested_descriptors(self.scenario, pool)])
        )[:8]
        options = [Option(each.words, ", ".join(each.themes)) for each in offered]
        options.append(Option("Your own words...", key="t"))
        heading = f"Describe your {pool.title()} of {pools_for(self.sheet.stats)[pool]}"
        while (
            index := await self.app.show(Choose(heading, options, note=_DESCRIBING))
        ) is not None:
            if (
                new := offered[index]
                if index < len(offered)
                else await self._own_descriptor(heading, present)
            ):
                return self._set(
                    descriptors=tuple(new if d is present else d for d in self.sheet.descriptors)
                )
        return False

    async def _own_descriptor(self, heading: str, present: Descriptor) -> Descriptor | None:
        words: str | None = ""
        check = partial(checked_name, what="A descriptor")
        while words := await self.app.show(Write(heading, check, words or "")):
            if themes := await self._themes(words, present.themes):
                return Descriptor(present.pool, words, themes)
        return None

    async def _themes(self, words: str, suggested: tuple[Theme, ...]) -> tuple[Theme, ...]:
        chosen: list[Theme] = []
        while len(chosen) < DESCRIPTOR_THEMES:
            left = sorted(
                (theme for theme in Theme if theme not in chosen), key=lambda t: t not in suggested
            )
            options = [Option(theme.title(), "suggested" * (theme in suggested)) for theme in left]
            heading = f"Theme {len(chosen) + 1} of {DESCRIPTOR_THEMES}"
            index = await self.app.show(
                Choose(heading, options, note=f"{words}: {', '.join(chosen)}")
            )
            if index is None and not chosen:
                break
            chosen = chosen[:-1] if index is None else [*chosen, left[index]]
        return tuple(chosen)

    async def _desire(self) -> bool:
        note = "Something that you privately hope to find. Nobody else will know until you have it."
        offered = seating.suggested_desires(self.scenario)[:6]
        options = [*map(Option, offered), Option("Your own words...", key="t")]
        check = partial(checked_name, what="A Desire")
        while (index := await self.app.show(Choose("Your Desire", options, note=note))) is not None:
            own = Write("Your Desire", check, note=note)
            if self._set(
                desire=offered[index] if index < len(offered) else await self.app.show(own)
            ):
                return True
        return False
