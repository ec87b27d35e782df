"""What is counted in a batch. Counts are whole numbers, so they add up the same in any order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from expedition.content.sheets import Sheet
from expedition.content.terms import StageKind
from expedition.engine import events as e
from expedition.engine.terms import Outcome, Reason

PER_GAME = (
    *("interruptions", "aids", "stymies", "flashbacks", "timeouts", "vetoes"),
    *("embellishments", "produced", "fibs"),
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


def tally_game(events: Iterable[e.Event], sheets: Sequence[Sheet], decisions: int) -> Tally:
    """Everything is read from the events, as an outside auditor would have to."""
    counts: Counter[Key] = Counter({"games": 1, "decisions": decisions})
    acclaim, leader = [1] * len(sheets), None
    holders: dict[str, int | None] = {}
    wagered = [0] * len(sheets)
    regard = {
        (a, b): x.regard.get(y.id, 0)
        for a, x in enumerate(sheets)
        for b, y in enumerate(sheets)
        if a != b
    }
    for event in events:
        if name := _COUNTED.get(type(event)):
            counts[name] += 1
        if isinstance(event, e.AcclaimChanged):
            acclaim[event.seat] = event.total
            wagered[event.seat] += event.change * (event.reason is Reason.WAGER)
        elif isinstance(event, e.RegardChanged):
            regard[event.holder, event.toward] = event.regard
        elif isinstance(event, e.ThingMoved):
            holders[event.thing] = event.seat
        elif isinstance(event, e.Produced):
            counts["fibs"] += holders[event.thing] != event.seat
        elif isinstance(event, e.Challenged):
            counts["fibs_caught"] += event.upheld
            counts["catches", event.seat] += event.upheld
        elif isinstance(event, e.HazardClosed):
            counts["hazards"] += 1
            counts[_OUTCOMES.get(event.outcome, "overcome")] += 1
            counts["three_dice"] += event.outcome is Outcome.OVERCOME and len(event.dice) == 3
        elif isinstance(event, e.Interrupted):
            counts["interrupted", event.teller] += 1
        elif isinstance(event, e.Staked):
            counts["staked"] += event.stake
        elif isinstance(event, e.Vetoed):
            counts["vetoed", event.seat] += 1
        elif isinstance(event, e.StageOpened) and event.kind is StageKind.FINALE:
            leader = acclaim.index(max(acclaim)) if acclaim.count(max(acclaim)) == 1 else None
            for (_, toward), level in regard.items():
                counts["regard", toward] += level
        elif isinstance(event, e.Ended):
            _count_ending(counts, event, sheets, leader)
            sober = [total - won for total, won in zip(acclaim, wagered, strict=True)]
            counts["wager_decides"] = not any(sober[seat] == max(sober) for seat in event.winners)
    tally = Tally()
    tally.counts.update(counts)
    tally.counts.update({("squared", str(key)): count**2 for key, count in counts.items()})
    return tally


def _count_ending(
    counts: Counter[Key], ended: e.Ended, sheets: Sequence[Sheet], leader: int | None
) -> None:
    counts["with_death"], counts["with_desire"] = counts["deaths"] > 0, counts["desires"] > 0
    if leader is not None:
        counts["sole_leaders"], counts["leader_loses"] = 1, leader not in ended.winners
    for seat, sheet in enumerate(sheets):
        won = WIN // len(ended.winners) if seat in ended.winners else 0
        counts["wins", seat] = won
        counts["rival_wins", sheet.id] += won
        counts["seated", sheet.id] += 1
        counts["acclaim", seat] = ended.acclaim[seat]
        best_other = max(score for other, score in enumerate(ended.acclaim) if other != seat)
        counts["margin", seat] = ended.acclaim[seat] - best_other
        counts["score", ended.acclaim[seat]] += 1
