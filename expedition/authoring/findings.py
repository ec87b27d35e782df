"""What a survey comes to. As JSON, this is what `expedition report --json` prints."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean, pstdev, stdev

from msgspec import Struct

from expedition.authoring.advice import ADVICE, Advice
from expedition.authoring.survey import Survey
from expedition.authoring.traces import parts_written
from expedition.content.checking.conditions import story_conditions
from expedition.content.checking.settings import passages
from expedition.content.conditions import Ask
from expedition.content.lines import parse_line
from expedition.engine.terms import Length, Rules
from expedition.simulate.bands import BANDS
from expedition.simulate.report import MEASURES
from expedition.simulate.tally import Z_95, Estimate, Tally

# Each figure's title, the least that makes a good adventure, and whether it is a share.
_MARKS = {
    "asked": ("Dilemmas asked of the player", 4, False),
    "causes": ("Events that name their cause", 6, False),
    "other_hazards": ("Player does the opposite: other hazards", 3, False),
    "other_endings": ("Player does the opposite: other ending", 0.8, True),
    "other_outcomes": ("Player does the opposite: other outcome", None, True),
    "other_hazards_all": ("Table does the opposite: other hazards", 3, False),
    "other_endings_all": ("Table does the opposite: other ending", 0.8, True),
    "other_outcomes_all": ("Table does the opposite: other outcome", None, True),
    "stale": ("Hazards seen before, in games 2 and 3", None, True),
}


class Figure(Struct, frozen=True):
    id: str
    title: str
    value: float
    share: bool = False
    low: float | None = None
    high: float | None = None
    margin: float = 0  # half of a 95% confidence interval, where one is known
    verdict: str = ""  # "met", "near" (out by less than the margin) or "missed"
    advice: str = ""

    def shown(self, value: float) -> str:
        return f"{value:.0%}" if self.share else f"{round(value, 1):g}"

    @property
    def result(self) -> str:
        return self.shown(self.value) + f" +/- {self.shown(self.margin)}" * bool(self.margin)

    @property
    def wanted(self) -> str:
        if self.low is None:
            return "" if self.high is None else f"at most {self.shown(self.high)}"
        if self.high is None:
            return f"at least {self.shown(self.low)}"
        return f"{self.shown(self.low)} to {self.shown(self.high)}"


class Split(Struct, frozen=True):
    """How the usual games that came to a thread, dilemma or legend went."""

    kind: str
    id: str
    title: str
    games: int
    shares: dict[str, float]  # by outcome, option or ending


class Shortage(Struct, frozen=True):
    place: str
    length: Length
    seats: int
    share: float  # of visits at which a hazard was met for the second time


class EarlyMention(Struct, frozen=True):
    character: str
    games: int
    instance: str


class Findings(Struct, frozen=True, kw_only=True):
    scenario: str
    title: str
    seed: int
    games: int
    usual_games: int
    story: list[Figure]
    bands: list[Figure]
    splits: list[Split]
    never_reached: dict[str, list[str]]  # by kind of part
    shortages: list[Shortage]
    early_mentions: list[EarlyMention]


def findings_of(survey: Survey) -> Findings:
    return Findings(
        scenario=survey.scenario.id,
        title=survey.scenario.title,
        seed=survey.seed,
        games=survey.games,
        usual_games=survey.tally.games,
        story=list(_story(survey)),
        bands=list(_bands(survey)),
        splits=list(_splits(survey)),
        never_reached=_never_reached(survey),
        shortages=[
            Shortage(*where, count / survey.visits[where])
            for where, count in sorted(survey.repeats.items())
            if count
        ],
        early_mentions=[EarlyMention(id, *found) for id, found in survey.early.items()],
    )


def _figure(
    id: str,
    title: str,
    estimate: Estimate,
    low: float | None = None,
    high: float | None = None,
    *,
    share: bool = False,
) -> Figure:
    value, margin = estimate
    under, over = 0 if low is None else low - value, 0 if high is None else value - high
    out = max(under, over)
    verdict = "met" if out <= 0 else "near" if out < margin else "missed"
    advice = ADVICE.get(id.removesuffix("_all"), Advice())
    mend = "" if out <= 0 else advice.low if under > 0 else advice.high
    judged = low is not None or high is not None
    return Figure(id, title, value, share, low, high, margin, verdict * judged, mend)


def _mean(samples: list[int]) -> Estimate:
    margin = Z_95 * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else 0
    return Estimate(fmean(samples) if samples else 0, margin)


def _story(survey: Survey) -> Iterator[Figure]:
    for id, (title, least, share) in _MARKS.items():
        yield _figure(id, title, _mean(survey.samples[id]), least, share=share)
    yield _figure("unpaid", "Threads left unpaid", Estimate(survey.unpaid.total(), 0), high=0)


def _shares(survey: Survey) -> dict[str, Estimate]:
    """Fibs in one game are not independent, so margins are widened by the jackknife over games."""
    shares, left_out = survey.tally.shares(), []
    for group in survey.groups.values():
        rest = Tally()
        rest.counts = survey.tally.counts - group.counts
        left_out.append(rest.shares())
    for id, (value, margin) in shares.items() if len(left_out) > 1 else ():
        error = pstdev(each[id].value for each in left_out) * sqrt(len(left_out) - 1)
        shares[id] = Estimate(value, max(margin, Z_95 * error))
    return shares


def _bands(survey: Survey) -> Iterator[Figure]:
    shares = _shares(survey)
    estimates = survey.tally.per_game() | shares
    for id, (low, high) in BANDS[Rules.HOUSE].items():
        yield _figure(id, MEASURES[id], estimates[id], low, high, share=id in shares)


def _splits(survey: Survey) -> Iterator[Split]:
    def split(kind: str, id: str, title: str, under: tuple[str, ...], ids: list[str]) -> Split:
        games = survey.usual[kind, id]
        shares = {each: survey.usual[*under, each] / max(1, games) for each in ids}
        return Split(kind, id, title, games, shares)

    for thread in survey.scenario.threads:
        ids = [outcome.id for outcome in thread.outcomes]
        yield split("thread", thread.id, thread.title, ("outcome", thread.id), ids)
    for dilemma in survey.scenario.dilemmas:
        ids = [option.id for option in dilemma.options]
        yield split("dilemma", dilemma.id, dilemma.title, ("option", dilemma.id), ids)
    for legend in survey.scenario.legends:
        if ids := [ending.id for ending in legend.endings]:
            yield split("legend", legend.id, legend.title, ("ending",), ids)


def _never_reached(survey: Survey) -> dict[str, list[str]]:
    never: dict[str, list[str]] = {}
    for kind, *ids in parts_written(survey.scenario):
        part_of_unmet = kind in ("gain", "cost") and not survey.reached["hazard", ids[0]]
        if not survey.reached[kind, *ids] and not part_of_unmet:
            never.setdefault(kind, []).append("/".join(ids))
    for _, text, setting in passages(survey.scenario):
        line = parse_line(text)
        asks = {condition.ask for condition in story_conditions(line, setting)}
        if setting.optional and asks - {Ask.LEGEND} and line not in survey.fitting:
            never.setdefault("line", []).append(text)
    return never
