"""What a survey comes to. As JSON, this is what `expedition report --json` prints."""

from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec import Struct, structs

from expedition.authoring.advice import ADVICE, Advice, peril_to_try
from expedition.authoring.survey import Survey
from expedition.authoring.traces import parts_written
from expedition.content.checking.conditions import story_conditions
from expedition.content.checking.settings import Passage, passages
from expedition.content.conditions import Ask
from expedition.content.lines import parse_line
from expedition.content.loading import lounge, places_of
from expedition.engine.terms import Length, Rules
from expedition.simulate.bands import BANDS
from expedition.simulate.report import MEASURES
from expedition.simulate.tally import Z_95, Estimate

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
    margin: float = 0  # half the width of `likely`
    likely: tuple[float, float] = (0, 0)  # a 95% confidence interval
    verdict: str = ""  # "met", "near" (out, but likely enough to be in) or "missed"
    advice: str = ""

    def shown(self, value: float) -> str:
        return f"{value:.0%}" if self.share else f"{round(value, 1):g}"

    @property
    def result(self) -> str:
        least, most = map(self.shown, self.likely)
        return self.shown(self.value) + f" ({least.rstrip('%')}-{most})" * (least != most)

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


class Course(Struct, frozen=True):
    """How a track went in the usual games."""

    id: str
    name: str
    start: int
    limit: int
    ends: dict[int, float]  # the share of games, by last value, from the start to the limit
    moves: dict[str, float]  # the change a game, by step or by effects, the greatest first


class Unreached(Struct, frozen=True):
    file: str
    line: int | None
    text: str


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
    tracks: list[Course]
    rules: dict[str, float]  # the share of usual games in which each came into force
    never_reached: dict[str, list[str]]  # by kind of part
    unreached_lines: list[Unreached]
    no_clincher: list[str]  # hazards that have tellings of their own, but none to end on
    shortages: list[Shortage]
    early_mentions: list[EarlyMention]


class _Measured(NamedTuple):
    value: float
    least: float
    most: float


def findings_of(survey: Survey, source: Path) -> Findings:
    """`source` is where the scenario was loaded from."""
    scenario, unreached = survey.scenario, list(_unreached_lines(survey))
    places = places_of(source, (each.at for each in unreached))
    lines = [  # what has no file was lent by the lounge
        Unreached(file, line, each.text)
        for (file, line), each in zip(places, unreached, strict=True)
        if file
    ]
    return Findings(
        scenario=survey.scenario.id,
        title=survey.scenario.title,
        seed=survey.seed,
        games=survey.games,
        usual_games=survey.tally.games,
        story=list(_story(survey)),
        bands=list(_bands(survey)),
        splits=list(_splits(survey)),
        tracks=list(_courses(survey)),
        rules={
            rule.name: survey.usual["rule", rule.name] / max(1, survey.tally.games)
            for rule in scenario.rules
        },
        never_reached=_never_reached(survey, lines),
        unreached_lines=lines,
        no_clincher=[
            hazard.id
            for hazard in scenario.every_hazard()
            if (hazard.feats or hazard.complications) and not hazard.clincher
        ],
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
    measured: _Measured,
    low: float | None = None,
    high: float | None = None,
    *,
    share: bool = False,
) -> Figure:
    value, least, most = measured
    advice = ADVICE.get(id.removesuffix("_all"), Advice())
    verdict, mend = "" if low is None and high is None else "met", ""
    if low is not None and value < low:
        verdict, mend = "near" if most >= low else "missed", advice.low
    elif high is not None and value > high:
        verdict, mend = "near" if least <= high else "missed", advice.high
    margin = (most - least) / 2
    return Figure(id, title, value, share, low, high, margin, (least, most), verdict, mend)


def _count(estimate: Estimate) -> _Measured:
    value, margin = estimate
    return _Measured(value, max(0, value - margin), value + margin)


def _share(value: float, trials: int) -> _Measured:
    """Wilson's interval, which keeps between 0 and 1, and is honest about few trials."""
    square = Z_95**2
    middle = (trials * value + square / 2) / (trials + square)
    half = Z_95 * sqrt(trials * value * (1 - value) + square / 4) / (trials + square)
    return _Measured(value, max(0, middle - half), min(1, middle + half))


def _story(survey: Survey) -> Iterator[Figure]:
    for id, (title, least, share) in _MARKS.items():
        samples = survey.samples[id]
        mean, count = fmean(samples or [0]), len(samples)
        margin = Z_95 * stdev(samples) / sqrt(count) if count > 1 else 0
        measured = _share(mean, count) if share else _count(Estimate(mean, margin))
        yield _figure(id, title, measured, least, share=share)
    unpaid = _count(Estimate(survey.unpaid.total(), 0))
    yield _figure("unpaid", "Threads left unpaid", unpaid, high=0)


def _bands(survey: Survey) -> Iterator[Figure]:
    tally = survey.tally
    counts, shares = tally.per_game(), tally.shares()
    can_fail = any(end.failure for legend in survey.scenario.legends for end in legend.endings)
    for id, (low, high) in BANDS[Rules.HOUSE].items():
        if id not in shares:
            yield _figure(id, MEASURES[id], _count(counts[id]), low, high)
        elif id != "failed" or can_fail:
            trials = tally.counts["sole_leaders" if id == "leader_loses" else "games"]
            measured = _share(shares[id].value, trials)
            figure = _figure(id, MEASURES[id], measured, low, high, share=True)
            if id == "failed" and figure.advice and survey.peril_steps:
                trial = peril_to_try(survey.scenario.tracks[0], survey.peril_steps)
                figure = structs.replace(figure, advice=f"{figure.advice} {trial}".rstrip())
            yield figure


def _courses(survey: Survey) -> Iterator[Course]:
    games = max(1, survey.tally.games)
    for track in survey.scenario.tracks:
        ends = {end: n / games for (id, end), n in survey.track_ends.items() if id == track.id}
        moves = {str(by): n / games for (id, by), n in survey.track_moves.items() if id == track.id}
        yield Course(
            track.id,
            track.name,
            track.start,
            track.limit,
            dict(sorted(ends.items(), reverse=track.start > track.limit)),
            dict(sorted(moves.items(), key=lambda move: -abs(move[1]))),
        )


def _splits(survey: Survey) -> Iterator[Split]:
    def split(kind: str, id: str, title: str, under: tuple[str, ...], ids: list[str]) -> Split:
        games = survey.usual[kind, id]
        shares = {each: survey.usual[*under, each] / max(1, games) for each in ids}
        return Split(kind, id, title, games, shares)

    for thread in survey.scenario.threads:
        ids = [outcome.id for outcome in thread.outcomes]
        yield split("thread", thread.id, thread.title, ("outcome", thread.id), ids)
    for dilemma in survey.scenario.dilemmas:
        if dilemma not in lounge().dilemmas:
            ids = [option.id for option in dilemma.options]
            yield split("dilemma", dilemma.id, dilemma.title, ("option", dilemma.id), ids)
    for legend in survey.scenario.legends:
        if ids := [ending.id for ending in legend.endings]:
            yield split("legend", legend.id, legend.title, ("ending",), ids)


def _never_reached(survey: Survey, lines: list[Unreached]) -> dict[str, list[str]]:
    never: dict[str, list[str]] = {}
    lent = set(parts_written(lounge()))
    for kind, *ids in (key for key in parts_written(survey.scenario) if key not in lent):
        part_of_unmet = kind in ("gain", "cost") and not survey.reached["hazard", ids[0]]
        if not survey.reached[kind, *ids] and not part_of_unmet:
            never.setdefault(kind, []).append("/".join(ids))
    return never | ({"line": [line.text for line in lines]} if lines else {})


def _unreached_lines(survey: Survey) -> Iterator[Passage]:
    for passage in passages(survey.scenario):
        line, setting = parse_line(passage.text), passage.setting
        asks = {condition.ask for condition in story_conditions(line, setting)}
        if setting.optional and asks - {Ask.LEGEND} and line not in survey.fitting:
            yield passage
