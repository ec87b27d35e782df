"""A batch's results: one JSON object for programs, or tables for people."""

from collections import Counter
from typing import Any

from rich.console import Group
from rich.table import Table
from rich.text import Text

from expedition.engine.terms import Rules
from expedition.simulate.bands import BANDS, applies_to
from expedition.simulate.batch import Batch
from expedition.simulate.tally import COLOUR, Estimate, Tally

BAR_WIDTH = 40
SCORES_A_BAR, BARS = 3, 11
_HOUSE_ONLY = (
    "embellishments",
    "produced",
    "fibs",
    "fibbed",
    "fibs_caught",
    "heard",
    "failed",
    "thanks_decide",
)
WIDEST = 0.25  # a share that is less sure than this is given no interval
MEASURES = {
    "interruptions": "Interruptions a game",
    "aids": "Offers of aid taken up",
    "stymies": "Stymies and wagers",
    "flashbacks": "Flashbacks",
    "timeouts": "Hazards out of time",
    "vetoes": "Vetoes",
    "heard": "Tales heard",
    "embellishments": "Embellishments",
    "produced": "Things produced",
    "fibs": "Fibs",
    "fibbed": "Things produced that are fibs",
    "fibs_caught": "Fibs caught",
    "wager_decides": "Games that wagers decide",
    "thanks_decide": "Games that thanks decide",
    "failed": "Expeditions that fail",
    "three_dice": "Hazards overcome on three dice",
    "with_death": "Games with a death",
    "with_desire": "Games with a Desire gained",
    "leader_loses": "Finale's front-runner loses",
}


def as_data(batch: Batch, tally: Tally, seconds: float) -> dict[str, Any]:
    seats = range(len(batch.seats))
    return {
        "games": tally.games,
        "seconds": round(seconds, 3),
        "decisions": tally.counts["decisions"],
        "wins": [tally.wins(seat).value for seat in seats],
        "per_game": _values(tally.per_game()),
        "shares": _values(tally.shares()),
        "scenario": batch.scenario.id,
        "length": batch.length,
        "rules": batch.rules,
        "seed": batch.seed,
        "seats": list(map(str, batch.seats)),
        "complete": tally.games == batch.games,
        "per_seat": {
            name: [tally.mean((name, seat)).value for seat in seats]
            for name in ("acclaim", "interrupted", "vetoed")
        },
        "rival_wins": _values(tally.rival_wins()),
        "colour": {name: tally.mean(name).value for name in COLOUR},
        "scores": tally.scores(),
    }


def _values(estimates: dict[str, Estimate]) -> dict[str, float]:
    return {name: estimate.value for name, estimate in estimates.items()}


def as_tables(batch: Batch, tally: Tally, seconds: float, *, bar: str = "█") -> Group:
    heading = Text(
        f"{batch.scenario.title}: {tally.games:,} {batch.length} "
        f"{'game' if tally.games == 1 else 'games'} from seed {batch.seed}, in {seconds:.1f} s, "
        f"by the {batch.rules} rules."
    )
    if not tally.games:
        return Group(heading)
    note = Text("Each +/- is half of a 95% confidence interval. A tie is shared.")
    tables = _seats(batch, tally), _rivals(batch, tally), _measures(batch, tally)
    return Group(heading, note, *tables, _histogram(tally, bar))


def _table(first: str, *figures: str) -> Table:
    table = Table(first, box=None, pad_edge=False)
    for figure in figures:
        table.add_column(figure, justify="right")
    return table


def _spaced(table: Table) -> Group:
    return Group(Text(), table)


def _percent(estimate: Estimate) -> str:
    if estimate.margin > WIDEST:
        return f"{estimate.value:.0%} (too few)"
    return f"{estimate.value:.1%} +/- {100 * estimate.margin:4.1f}"


def _number(estimate: Estimate) -> str:
    return f"{estimate.value:.2f} +/- {estimate.margin:.2f}"


def _seats(batch: Batch, tally: Tally) -> Group:
    table = _table("Seat", "Wins", "Acclaim", "Interrupted", "Vetoed")
    for index, seat in enumerate(batch.seats):
        means = [tally.mean((name, index)) for name in ("acclaim", "interrupted", "vetoed")]
        table.add_row(Text(f"{index} {seat}"), _percent(tally.wins(index)), *map(_number, means))
    return _spaced(table)


def _rivals(batch: Batch, tally: Tally) -> Group:
    table, wins = _table("Rival", "Wins when seated"), tally.rival_wins()
    for rival in batch.rivals:
        if rival.id in wins:
            table.add_row(Text(rival.short), _percent(wins[rival.id]))
    return _spaced(table)


def _measures(batch: Batch, tally: Tally) -> Group:
    banded = applies_to(batch)
    table = _table("Measure", "Result", *["Band"] * banded)
    for estimates, show, style in (
        (tally.per_game(), _number, "g"),
        (tally.shares(), _percent, ".0%"),
    ):
        for name, estimate in estimates.items():
            band = BANDS[batch.rules].get(name)
            span = f"{band.low:{style}} to {band.high:{style}}" if band else ""
            if batch.rules is Rules.HOUSE or name not in _HOUSE_ONLY:
                table.add_row(MEASURES[name], show(estimate), *[span] * banded)
    return _spaced(table)


def _histogram(tally: Tally, bar: str) -> Group:
    bins: Counter[int] = Counter()
    for score, count in tally.scores().items():
        bins[min(score // SCORES_A_BAR, BARS - 1)] += count
    table = _table("Final score", "Members")
    table.add_column()
    for index in range(max(bins) + 1):
        low = index * SCORES_A_BAR
        label = f"{low} or more" if index == BARS - 1 else f"{low} to {low + SCORES_A_BAR - 1}"
        width = round(BAR_WIDTH * bins[index] / max(bins.values()))
        table.add_row(label, f"{bins[index] / bins.total():.1%}", bar * width)
    return _spaced(table)
