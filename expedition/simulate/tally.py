"""What is counted in a batch. Counts are whole numbers, so they add up the same in any order."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from typing import Any, NamedTuple

from expedition.content.sheets import Sheet
from expedition.content.terms import StageKind
from expedition.engine import events as e
from expedition.engine.terms import Outcome, Reason

PER_GAME = (
    *("interruptions", "aids", "stymies", "flashbacks", "timeouts", "vetoes"),
    *("embellishments", "produced", "fibs", "heard"),
)
COLOUR = ("scenes", "gestures", "retorts")
# A win is cut into so many parts that any tie at a table of five or fewer shares it evenly.
WIN = 60
Z_95 = 1.96

_COUNTED: dict[type[e.Event], str] = {
    e.Interrupted: "interruptions",
    e.Aided: "aids",
    e.FlashedBack: "flashbacks",
    e.Vetoed: "vetoes",
    e.Embellished: "embellishments",
    e.Produced: "produced",
    e.SceneCalled: "scenes",
    e.ChairScene: "scenes",
    e.Gestured: "gestures",
    e.Retorted: "retorts",
    e.Died: "deaths",
    e.DesireGained: "desires",
}
_OUTCOMES = {Outcome.STYMIED: "stymies", Outcome.NO_CONSEQUENCE: "timeouts"}
_PAY = (Reason.HAZARD, Reason.PURSE, Reason.KITTY, Reason.OVERREACH, Reason.FINALE)

Key = str | tuple[str, int | str]


class Estimate(NamedTuple):
    value: float
    margin: float  # half of a 95% confidence interval


class Tally:
    def __init__(self) -> None:
        self.counts: Counter[Key] = Counter()

    def add(self, other: "Tally") -> None:
        # Replaced in one step, so that Ctrl+C never leaves half a game counted.
        counts = self.counts.copy()
        counts.update(other.counts)
        self.counts = counts

    @property
    def games(self) -> int:
        return self.counts["games"]

    def mean(self, key: Key, per: Key = "games", unit: int = 1) -> Estimate:
        """Of a measure taken once a game."""
        games = max(1, self.counts[per])
        mean = self.counts[key] / games
        variance = self.counts["squared", str(key)] / games - mean**2
        return Estimate(mean / unit, Z_95 * sqrt(max(0, variance) / games) / unit)

    def share(self, key: Key, of: Key) -> Estimate:
        trials = max(1, self.counts[of])
        share = self.counts[key] / trials
        return Estimate(share, Z_95 * sqrt(share * (1 - share) / trials))

    def per_game(self) -> dict[str, Estimate]:
        return {name: self.mean(name) for name in PER_GAME}

    def shares(self) -> dict[str, Estimate]:
        return {
            "three_dice": self.share("three_dice", of="hazards"),
            "with_death": self.share("with_death", of="games"),
            "with_desire": self.share("with_desire", of="games"),
            "leader_loses": self.share("leader_loses", of="sole_leaders"),
            "wager_decides": self.share("wager_decides", of="games"),
            "thanks_decide": self.share("thanks_decide", of="games"),
            "failed": self.share("failed", of="games"),
            "fibbed": self.share("fibs", of="produced"),
            "fibs_caught": self.share("fibs_caught", of="fibs"),
        }

    def wins(self, seat: int) -> Estimate:
        """A tie counts as an equal part of a win."""
        return self.mean(("wins", seat), unit=WIN)

    def rival_wins(self) -> dict[str, Estimate]:
        """By id, of the games in which each was seated."""
        return {
            str(id): self.mean(("rival_wins", id), per=("seated", id), unit=WIN)
            for id in self._by("seated")
        }

    def scores(self) -> dict[int, int]:
        """How many members finished on each score."""
        return {int(score): count for score, count in self._by("score").items()}

    def _by(self, name: str) -> dict[int | str, int]:
        keys = sorted(key for key in self.counts if isinstance(key, tuple) and key[0] == name)
        return {key[1]: self.counts[key] for key in keys}


class _Auditor:
    """Reads everything from the events, as an outsider would have to."""

    def __init__(self, sheets: Sequence[Sheet], decisions: int) -> None:
        self.sheets = sheets
        self.counts: Counter[Key] = Counter({"games": 1, "decisions": decisions})
        self.acclaim = [1] * len(sheets)
        self.paid: Counter[tuple[int, Reason]] = Counter()
        self.stage = ""  # "first" or "finale", if it is either
        self.leader: int | None = None
        self.holders: dict[str, int | None] = {}
        self.regard = [[sheet.regard.get(other.id, 0) for other in sheets] for sheet in sheets]

    def credited(self, event: e.AcclaimChanged) -> None:
        self.acclaim[event.seat] = event.total
        self.paid[event.seat, event.reason] += event.change
        self.counts["paid", self.stage] += event.change * (event.reason in _PAY)
        self.counts["censured", event.seat] += event.reason is Reason.CENSURE

    def regarded(self, event: e.RegardChanged) -> None:
        self.regard[event.holder][event.toward] = event.regard

    def moved(self, event: e.ThingMoved) -> None:
        self.holders[event.thing] = event.seat

    def produced(self, event: e.Produced) -> None:
        self.counts["fibs"] += self.holders[event.thing] != event.seat

    def challenged(self, event: e.Challenged) -> None:
        self.counts["fibs_caught"] += event.upheld
        self.counts["catches", event.seat] += event.upheld

    def closed(self, event: e.HazardClosed) -> None:
        self.counts["hazards"] += 1
        self.counts["heard"] += event.heard
        self.counts["told", self.stage] += 1
        self.counts["totals", self.stage] += sum(event.d10s)
        self.counts["on_two", event.teller] += event.award is not None and len(event.dice) < 3
        self.counts[_OUTCOMES.get(event.outcome, "overcome")] += 1
        self.counts["three_dice"] += event.outcome is Outcome.OVERCOME and len(event.dice) == 3

    def interrupted(self, event: e.Interrupted) -> None:
        self.counts["interrupted", event.teller] += 1

    def staked(self, event: e.Staked) -> None:
        self.counts["staked"] += event.stake

    def vetoed(self, event: e.Vetoed) -> None:
        self.counts["vetoed", event.seat] += 1

    def embellished(self, event: e.Embellished) -> None:
        self.counts["embellished", event.seat] += 1

    def told(self, event: e.Told) -> None:
        self.counts["flourished", event.seat] += event.taste is not None

    def rested(self, event: e.Rested) -> None:
        self.counts[event.action.value, event.seat] += 1

    def opened(self, event: e.StageOpened) -> None:
        self.stage = "finale" if event.kind is StageKind.FINALE else "" if event.index else "first"
        if event.kind is StageKind.FINALE:
            most = max(self.acclaim)
            self.leader = self.acclaim.index(most) if self.acclaim.count(most) == 1 else None
            for seat in range(len(self.sheets)):
                self.counts["regard", seat] = sum(row[seat] for row in self.regard)

    def ended(self, event: e.Ended) -> None:
        counts, winners, scores = self.counts, event.winners, event.acclaim
        counts["with_death"], counts["with_desire"] = counts["deaths"] > 0, counts["desires"] > 0
        if self.leader is not None:
            counts["sole_leaders"], counts["leader_loses"] = 1, self.leader not in winners
        counts["failed"], counts["things"] = event.failed, len(self.holders)
        for name, reason in (("wager_decides", Reason.WAGER), ("thanks_decide", Reason.THANKS)):
            without = [score - self.paid[seat, reason] for seat, score in enumerate(scores)]
            counts[name] = not any(without[seat] == max(without) for seat in winners)
        for seat, sheet in enumerate(self.sheets):
            won = WIN // len(winners) if seat in winners else 0
            counts["wins", seat] = won
            counts["rival_wins", sheet.id] += won
            counts["seated", sheet.id] += 1
            counts["acclaim", seat] = scores[seat]
            for reason in Reason:
                counts[f"from {reason}", seat] = self.paid[seat, reason]
            counts["margin", seat] = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
            counts["score", scores[seat]] += 1


_AUDITS: dict[type[e.Event], Callable[[_Auditor, Any], None]] = {
    e.AcclaimChanged: _Auditor.credited,
    e.RegardChanged: _Auditor.regarded,
    e.ThingMoved: _Auditor.moved,
    e.Produced: _Auditor.produced,
    e.Challenged: _Auditor.challenged,
    e.HazardClosed: _Auditor.closed,
    e.Interrupted: _Auditor.interrupted,
    e.Staked: _Auditor.staked,
    e.Vetoed: _Auditor.vetoed,
    e.Embellished: _Auditor.embellished,
    e.Told: _Auditor.told,
    e.Rested: _Auditor.rested,
    e.StageOpened: _Auditor.opened,
    e.Ended: _Auditor.ended,
}


def tally_game(events: Iterable[e.Event], sheets: Sequence[Sheet], decisions: int) -> Tally:
    auditor, tally = _Auditor(sheets, decisions), Tally()
    for event in events:
        if name := _COUNTED.get(type(event)):
            auditor.counts[name] += 1
        if audit := _AUDITS.get(type(event)):
            audit(auditor, event)
    tally.counts.update(auditor.counts)
    tally.counts.update({("squared", str(key)): n**2 for key, n in auditor.counts.items()})
    return tally
