"""The one form in which every option shows its price and its prize: costs …; risks …; wins …."""

from collections.abc import Iterable

from expedition.content.terms import Cause, Favour, Step
from expedition.engine.member import Member
from expedition.engine.moves import Move
from expedition.engine.rules import regard
from expedition.engine.view import TrackView, View
from expedition.narration.grammar import listed, signed

# What each side of a pact undertakes; the name is the other side's
FAVOURS = {
    Favour.PEACE: "not to interrupt or object to {}",
    Favour.THANKS: "to give {} the vote of thanks",
    Favour.BLIND_EYE: "to let {} fib unchallenged",
    Favour.AID: "to aid {} if asked",
    Favour.WAY: "to pass over the richest hazard on reaching the site",
    Favour.WORK: "to work at the camp after the cliffhanger",
    Favour.MODESTY: "not to embellish in the cliffhanger",
}


class Terms:
    """Gathers the parts of one option's price and prize. Empty parts are left out."""

    def __init__(self, view: View, move: Move | None = None) -> None:
        self._view = view
        self._parts: dict[str, list[str]] = {"costs": [], "risks": [], "wins": []}
        self.costs("your pact" * (move in view.breaches))

    def costs(self, *parts: str) -> "Terms":
        self._parts["costs"] += filter(None, parts)
        return self

    def risks(self, *parts: str) -> "Terms":
        self._parts["risks"] += filter(None, parts)
        return self

    def wins(self, *parts: str) -> "Terms":
        self._parts["wins"] += filter(None, parts)
        return self

    def gains(self, change: int, words: str) -> "Terms":
        """A prize if the change is for the better, and a price if it is for the worse."""
        return (self.wins if change > 0 else self.costs)(words * bool(change))

    def moves(self, track: TrackView, steps: int) -> "Terms":
        steps = max(steps, track.left - track.length)  # it can't be won back past its start
        return self.gains(-steps, shift(track, steps))

    def takes(self, step: Step) -> "Terms":
        for track in self._view.tracks:
            self.moves(track, track.steps(step))
        return self

    def sways(self, changes: Iterable[tuple[Member, int]]) -> "Terms":
        """Each member's Regard for the seat changes by so much. A vote that would move says so."""
        seat, pleased, offended = self._view.me.seat, list[str](), list[str]()
        # Regard has no time to tell in a demo.
        for member, change in () if self._view.ruleset.demo else changes:
            held, after = member.favourite == seat, regard.favourite_after(member, seat, change)
            if self._view.ruleset.thanks and held != (after == seat):
                self.gains(change * self._view.ruleset.thanks, self._vote(member))
            elif (
                change and not member.person and member.regard[seat] != regard.LIMIT * _sign(change)
            ):
                (pleased if change > 0 else offended).append(f"{member.short}'s")
        self.wins(f"{listed(pleased)} Regard" * bool(pleased))
        return self.costs(f"{listed(offended)} Regard" * bool(offended))

    def _vote(self, member: Member) -> str:
        if self._view.ruleset.thanks > 0:
            return f"{member.short}'s vote ({thanks_worth(self._view)})"
        escape = "an escape from " * (member.favourite == self._view.seat)
        return f"{escape}the fine for {member.short}'s vote"

    def stirs(self, *causes: tuple[Member, Cause]) -> "Terms":
        seat, scarce = self._view.me.seat, self._view.ruleset.favourites
        return self.sways((m, regard.feeling(m, seat, why, scarce=scarce)) for m, why in causes)

    def __str__(self) -> str:
        return "; ".join(
            f"{verb} {', '.join(parts)}" for verb, parts in self._parts.items() if parts
        )


def _sign(number: int) -> int:
    return 1 if number > 0 else -1


def shift(track: TrackView, steps: int) -> str:
    return f"{track.name} {signed(track.change(steps))}"


def shifts(view: View, step: Step) -> str:
    """What this would do to the tracks, if anything."""
    return ", ".join(shift(track, track.steps(step)) for track in view.tracks if track.steps(step))


def stymie(view: View) -> str:
    """What it costs the table when nobody can finish a tale."""
    return ", ".join(filter(None, ("a die each and a wager", shifts(view, Step.STYMIE))))


def acclaim(amount: float) -> str:
    return f"{abs(amount):g} Acclaim" if amount else ""


def with_fee(detail: str, view: View, move: Move) -> str:
    fee = view.fee(move)
    charged = f"{'paid' if fee > 0 else 'fined'} {acclaim(fee)}" * bool(fee)
    return "; ".join(filter(None, (charged, detail)))


def thanks_worth(view: View) -> str:
    worth = view.ruleset.thanks
    return f"{'a fine of ' * (worth < 0)}{acclaim(worth) or 'nothing'}"
