"""How the adventure stands: the peril, the table, things, threads, and the Acclaim by source."""

from collections import Counter
from typing import NamedTuple

from expedition.content.terms import Step
from expedition.engine import tuning
from expedition.engine.member import Member
from expedition.engine.terms import PactState, Reason
from expedition.engine.view import TrackView, View
from expedition.host.asking import Section
from expedition.host.prompts.prices import FAVOURS
from expedition.narration.grammar import capital, listed, signed, stopped
from expedition.narration.memory import Gain
from expedition.narration.wording import STEPS
from expedition.rivals.suspicion import thing_named

SOURCES = {
    Reason.HAZARD: "hazards",
    Reason.PURSE: "purses",
    Reason.KITTY: "kitties",
    Reason.FINALE: "the finale again",
    Reason.THANKS: "thanks",
    Reason.RULE: "fees and fines",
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
    found = [Section("The peril", peril(view)), Section("The table", standings(view))]
    found.append(Section("Pacts", pacts(view)))
    if view.ruleset.things and view.seat is not None:
        found.append(Section("You hold", held(view)))
    if reminders:
        found.append(Section("Who holds what", who_holds_what(view)))
    cast = [
        f"{capital(one.name)}{f': {one.about}' * bool(one.about)}{' (with us)' * one.present}."
        for one in view.cast
    ]
    found += [Section("The cast", cast), Section("Unresolved", unresolved(view))]
    return [section for section in found if section.lines]


def name_for(view: View, seat: int) -> str:
    return "you" if seat == view.seat else view.members[seat].short


def gauge(track: TrackView) -> str:
    """A track that climbs is counted against its limit, and one that falls against its start."""
    return f"{track.value} of {max(track.start, track.limit)}"


def blame(view: View) -> str:
    """Who would be censured if the expedition failed, if anybody would."""
    return listed([name_for(view, seat) for seat in view.to_blame])


def peril(view: View) -> list[str]:
    lines = [f"{capital(track.name)}: {gauge(track)}." for track in view.tracks]
    if view.peril and view.can_fail and not view.ending:
        lines[0] += f" If it stands at {view.peril.limit} after the finale, the expedition fails."
        if who := blame(view):
            lines[0] += f" As things are, {who} would be censured, for {view.ruleset.censure}."
    for track in view.tracks:
        steps = [step for step in Step if track.moves.get(step)]
        moves = [f"{STEPS[step]} {signed(track.moves[step])}" for step in steps]
        lines += [f"What moves {track.name}: {', '.join(moves)}."] * bool(moves)
    return lines + [f"{rule.name}: {stopped(rule.says)}" for rule in view.rules]


def desire(view: View, member: Member) -> str:
    """What a member has said that they want, and how near they are to it."""
    if not view.desires or not (wanted := view.desires[member.seat]):
        return ""
    progress = "won" if member.has_desire else f"{member.finds} of {tuning.FINDS} finds"
    return f"{wanted.rstrip('.')} ({progress})"


def standings(view: View) -> list[str]:
    """Each member's Desire, and where each rival's vote of thanks would go."""
    lines = []
    for member in view.members:
        parts = [f"wants {wanted}"] if (wanted := desire(view, member)) else []
        if member.favourite is not None:
            parts.append(f"favours {name_for(view, member.favourite)}")
        lines += [f"{member.short} {', and '.join(parts)}."] * bool(parts)
    return lines


def pacts(view: View) -> list[str]:
    lines = []
    for pact in view.pacts:
        rival, person = (view.members[seat].short for seat in (pact.rival, pact.person))
        terms = (
            f"{person} is {FAVOURS[pact.asks].format(rival)}, and "
            f"{rival} is {FAVOURS[pact.gives].format(person)}."
        )
        if pact.state is PactState.MADE:
            lines.append(terms)
        elif pact.state is PactState.KEPT:
            lines.append(f"{person} and {rival} kept their pact.")
        elif pact.breaker is not None:
            other = rival if pact.breaker == pact.person else person
            lines.append(f"{view.members[pact.breaker].short} broke the pact with {other}.")
    return lines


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
    lines = [f"{name} holds {listed(things)}." for name, things in holds.items() if things]
    return lines or ["Nobody holds anything."]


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
