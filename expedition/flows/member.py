"""Choosing a ready-made member, or building one in four questions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from msgspec import structs

from expedition.content import limits
from expedition.content.sheets import DESCRIPTOR_THEMES, Descriptor, Sheet
from expedition.content.terms import STATS, Pool, Pronouns, Taste, Theme
from expedition.engine.rules.members import pools_for
from expedition.engine.terms import Rules
from expedition.flows.dialogue import Flow, choose, option, write
from expedition.host import seating
from expedition.host.asking import Prompt
from expedition.host.seating import Plan, checked_name, checked_stats
from expedition.narration.grammar import listed

T = TypeVar("T")
_PRONOUNS = {Pronouns.THEY: "they, them", Pronouns.SHE: "she, her", Pronouns.HE: "he, him"}
_OWN_WORDS = option("own", "Your own words...", key="t")


def seat_people(plan: Plan, *, assumed: bool = False) -> Flow[Plan | None]:
    """The plan, with a member for each person who has none."""
    sheets = list(plan.sheets)
    while len(sheets) < plan.humans:
        if sheet := (yield from choose_member(plan, sheets, assumed=assumed)):
            sheets.append(sheet)
        elif len(sheets) > len(plan.sheets):
            sheets.pop()
        else:
            return None
    return replace(plan, sheets=tuple(sheets))


def choose_member(
    plan: Plan, taken: Sequence[Sheet] = (), *, assumed: bool = False
) -> Flow[Sheet | None]:
    """Words given with a ready-made member are their new name."""
    ids = {sheet.id for sheet in taken}
    ready = [sheet for sheet in seating.ready_made(plan.scenario).values() if sheet.id not in ids]
    choices = [
        replace(
            option(sheet.id, sheet.name, _stats(sheet), sheet.blurb),
            limit=0 if plan.demo else limits.NAME_LENGTH,
            ready=sheet.name,
            asks="Another name",
        )
        for sheet in ready
    ]
    choices += [option("build", "Build a member by hand", key="b")] * (not plan.demo)
    asked = "Who are you?" if plan.humans == 1 else f"Player {len(taken) + 1}, who are you?"
    note = "Daring, Genius, Instinct and Charisma share twelve dice."
    prompt = Prompt("member", asked, choices, note=note, assumed=assumed, seat=len(taken))
    while answer := (yield prompt):
        if answer.pick < len(ready):
            sheet = ready[answer.pick]
            return (
                sheet if answer.words in ("", sheet.name) else seating.renamed(sheet, answer.words)
            )
        if built := (yield from _Builder(plan, ready[0]).run()):
            return built
    return None


def _stats(sheet: Sheet) -> str:
    return "/".join(str(sheet.stats[stat]) for stat in STATS) + (
        f", best at {max(STATS, key=sheet.stats.__getitem__).title()}"
    )


def _after(value: T, values: list[T]) -> T:
    return values[(values.index(value) + 1) % len(values)]


class _Builder:
    def __init__(self, plan: Plan, model: Sheet) -> None:
        self.plan = plan
        self.sheet = structs.replace(
            model, name="", desire="", drink="", blurb="", pronouns=Pronouns.THEY
        )

    def run(self) -> Flow[Sheet | None]:
        steps, at = (self._name, self._dice, self._particulars, self._desire), 0
        while 0 <= at < len(steps):
            at += 1 if (yield from steps[at]()) else -1
        return self.sheet if at > 0 else None

    def _set(self, **fields: object) -> bool:
        """Keep a step's answer, unless the player went back."""
        if None in fields.values():
            return False
        self.sheet = structs.replace(self.sheet, **fields)
        return True

    def _name(self) -> Flow[bool]:
        asked, note = "What does the table call you?", "A surname or a nickname."
        name = yield from write("name", asked, checked_name, begun=self.sheet.name, note=note)
        return self._set(name=name, short=name)

    def _dice(self) -> Flow[bool]:
        note = (
            "Share twelve dice among Daring, Genius, Instinct and Charisma, in that order. Each "
            "needs at least one, and one must be the highest. That one sets your kit."
        )
        present = "/".join(str(self.sheet.stats[stat]) for stat in STATS)
        stats = yield from write(
            "stats", "Your twelve dice", checked_stats, ready=present, note=note
        )
        return self._set(stats=stats)

    def _particulars(self) -> Flow[bool]:
        """Everything else is filled in already, to be changed or kept."""
        note = "Keep all of this, or pick a line to change it."
        while True:
            sheet, pools = self.sheet, pools_for(self.sheet.stats)
            choices = [
                option("done", "That is me"),
                option("pronouns", "Pronouns", _PRONOUNS[sheet.pronouns]),
                option("taste", "Likes in a story", sheet.taste, "Rivals flatter you with it."),
            ]
            for each in sheet.descriptors:
                about = f"One more die in hazards of {listed(each.themes, 'or')}."
                text = f"{each.pool.title()} {pools[each.pool]}"
                choices.append(option(each.pool, text, each.words, about))
            match (yield from choose("particulars", "Your sheet", choices, note=note)):
                case None:
                    return False
                case "done":
                    return True
                case "pronouns":
                    self._set(pronouns=_after(sheet.pronouns, list(_PRONOUNS)))
                case "taste":
                    self._set(taste=_after(sheet.taste, list(Taste)))
                case pool:
                    yield from self._descriptor(Pool(pool))

    def _descriptor(self, pool: Pool) -> Flow[None]:
        present = next(each for each in self.sheet.descriptors if each.pool is pool)
        suggested = seating.suggested_descriptors(self.plan.scenario, pool)
        offered = {each.words: each for each in [present, *suggested][:8]} | {
            present.words: present
        }
        choices = [option(words, words, ", ".join(each.themes)) for words, each in offered.items()]
        asked = f"Describe your {pool.title()} of {pools_for(self.sheet.stats)[pool]}"
        note = "When a hazard shares a theme with this, you may roll one more die."
        while id := (yield from choose("descriptor", asked, [*choices, _OWN_WORDS], note=note)):
            if new := offered.get(id) or (yield from self._own_descriptor(present)):
                kept = tuple(new if each is present else each for each in self.sheet.descriptors)
                self._set(descriptors=kept)
                return

    def _own_descriptor(self, present: Descriptor) -> Flow[Descriptor | None]:
        asked, check = f"Your {present.pool.title()}", partial(checked_name, what="A descriptor")
        words: str | None = ""
        while words := (yield from write("descriptor_words", asked, check, begun=words or "")):
            if themes := (yield from self._themes(words, present.themes)):
                return Descriptor(present.pool, words, themes)
        return None

    def _themes(self, words: str, suggested: tuple[Theme, ...]) -> Flow[tuple[Theme, ...]]:
        chosen: list[Theme] = []
        while len(chosen) < DESCRIPTOR_THEMES:
            left = sorted((t for t in Theme if t not in chosen), key=lambda t: t not in suggested)
            choices = [option(t, t.title(), "suggested" * (t in suggested)) for t in left]
            asked = f"Theme {len(chosen) + 1} of {DESCRIPTOR_THEMES}"
            id = yield from choose("theme", asked, choices, note=f"{words}: {', '.join(chosen)}")
            if id is None and not chosen:
                break
            chosen = chosen[:-1] if id is None else [*chosen, Theme(id)]
        return tuple(chosen)

    def _desire(self) -> Flow[bool]:
        offered = seating.suggested_desires(self.plan.scenario)[:6]
        choices = [*(option(each, each) for each in offered), _OWN_WORDS]
        check = partial(checked_name, what="A Desire")
        # Under the house rules it is declared in the lounge.
        secret = self.plan.humans > 1 and self.plan.rules is Rules.DRAFT
        note = "Something that you hope to find for yourself."
        while answer := (yield Prompt("desire", "Your Desire", choices, note=note, secret=secret)):
            if answer.pick < len(offered):
                return self._set(desire=offered[answer.pick])
            own = yield from write("desire_words", "What do you Desire?", check, secret=secret)
            if self._set(desire=own):
                return True
        return False
