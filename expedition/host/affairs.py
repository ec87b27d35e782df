"""How the adventure stands: things, the cast, open threads, and where the Acclaim came from."""

from collections import Counter
from typing import NamedTuple

from expedition.engine.member import Member
from expedition.engine.terms import Reason
from expedition.engine.view import View
from expedition.host.asking import Section
from expedition.narration.grammar import capital, listed, signed
from expedition.narration.memory import Gain
from expedition.rivals.suspicion import thing_named

SOURCES = {
    Reason.HAZARD: "hazards",
    Reason.PURSE: "purses",
    Reason.KITTY: "kitties",
    Reason.FINALE: "the finale again",
    Reason.THANKS: "thanks",
    Reason.CENSURE: "censure",
    Reason.OVERREACH: "overreaching",
    Reason.WAGER: "wagers",
    Reason.POINT_OF_ORDER: "points of order",
    Reason.STORY: "the story",
    Reason.PASSAGE: "leading",
    Reason.DESIRE: "Desire",
    Reason.CURIO: "curios",
    Reason.FLASHBACK: "flashbacks",
    Reason.INTERRUPTION: "interrupting",
    Reason.AID: "aiding",
    Reason.GIFT: "gifts",
    Reason.OUT_OF_TIME: "running out of time",
    Reason.DEATH: "dying",
}


class Score(NamedTuple):
    seat: int
    name: str
    total: int
    sources: dict[str, int]  # the largest gain first

    @property
    def sentence(self) -> str:
        parts = ", ".join(f"{name} {signed(amount)}" for name, amount in self.sources.items())
        return f"{self.name} {self.total}: {parts}."


def sections(view: View, *, reminders: bool) -> list[Section]:
    """What others hold is for the player to remember, so it is listed only with `reminders`."""
    if not view.house:
        return []
    found = []
    if view.seat is not None:
        found.append(Section("You hold", held(view)))
    if reminders:
        found.append(Section("Who holds what", who_holds_what(view)))
    cast = [
        f"{capital(one.name)}{f': {one.about}' * bool(one.about)}{' (with us)' * one.present}."
        for one in view.cast
    ]
    found += [Section("The cast", cast), Section("Unresolved", unresolved(view))]
    return [section for section in found if section.lines]


def held(view: View) -> list[str]:
    return [f"{capital(t.name)}, for {t.theme}." for t in view.things_of(view.seat)] or ["Nothing."]


def whereabouts(view: View, id: str) -> str:
    thing = thing_named(view, id)
    where = "is gone" if thing.holder is None else f"is with {view.members[thing.holder].short}"
    return f"{capital(thing.name)} {where}."


def who_holds_what(view: View) -> list[str]:
    if not view.things:
        return []
    holds = {m.short: [thing.name for thing in view.things_of(m.seat)] for m in view.members}
    return [f"{name} holds {listed(things) or 'nothing'}." for name, things in holds.items()]


def unresolved(view: View) -> list[str]:
    return [t.unresolved for t in view.threads if t.unresolved and not t.outcome]


def scores(members: list[Member], ledger: list[Gain]) -> list[Score]:
    found = []
    for member in members:
        sums: Counter[str] = Counter()
        for gain in ledger:
            if gain.seat == member.seat:
                sums[SOURCES[gain.reason]] += gain.change
        sources = {name: amount for name, amount in sums.most_common() if amount}
        sources["to begin with"] = member.acclaim - sums.total()
        found.append(Score(member.seat, member.short, member.acclaim, sources))
    return sorted(found, key=lambda score: -score.total)
