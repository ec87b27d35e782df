"""What one seat may know. Rivals and front ends see the game only through this."""

from msgspec import Struct, structs

from expedition.content.model import Table
from expedition.content.story import Rule
from expedition.content.terms import Pool, StageKind, Step, Theme
from expedition.engine.chair import Chair
from expedition.engine.events import Area
from expedition.engine.member import Member
from expedition.engine.moves import Move
from expedition.engine.phases import Phase
from expedition.engine.rules import effects, fees, homecoming, pacts, site, tracks, veto
from expedition.engine.ruleset import Ruleset
from expedition.engine.state import Bargain, Entry, Question, Stage
from expedition.engine.story import Acquaintance, Holding, OpenDilemma, RunningThread
from expedition.engine.tale import Tale
from expedition.engine.terms import Length, Level, Outcome, Supply

_SUPPLIES = tuple(Supply)


class HazardView(Struct, frozen=True):
    slot: int
    open: bool
    dropped: bool
    narrator: int | None
    outcome: Outcome | None
    researcher: int | None
    estimate: int | None
    rolls: tuple[int, ...]
    d10s: int | None  # once rolled or studied
    sign: str  # a radiant area's, once the party reaches its stage
    area: Area | None  # once entered or asked about
    claimant: int | None  # who has spoken for it
    purse: int  # as far as its d10s are known
    thread: str  # the id of the thread whose beat it is
    # Empty while the hazard is unknown, but for one theme while it can be claimed
    id: str = ""
    title: str = ""
    themes: tuple[Theme, ...] = ()
    apt: tuple[Pool, ...] = ()
    absurd: tuple[Pool, ...] = ()


class StageView(Struct, frozen=True):
    kind: StageKind
    set_piece: bool
    name: str  # empty for a set piece not yet reached
    short: str
    table: Table | None
    difficulty: int | None
    encounters: bool
    studied: bool
    hazards: tuple[HazardView, ...]
    not_taken: str


class TrackView(Struct, frozen=True):
    id: str
    name: str
    value: int
    start: int
    limit: int
    moves: dict[Step, int]

    @property
    def length(self) -> int:
        return abs(self.limit - self.start)

    @property
    def left(self) -> int:
        """Steps short of the limit."""
        return abs(self.limit - self.value)

    def change(self, steps: int) -> int:
        """What losing so many steps does to its value. It is its own inverse."""
        return steps if self.limit > self.start else -steps

    def steps(self, step: Step) -> int:
        """How many this loses, or below 0 wins back."""
        return self.change(self.moves.get(step, 0))


class View(Struct, frozen=True, kw_only=True):
    seat: int | None  # None for an onlooker
    phase: Phase
    length: Length
    session: int
    members: tuple[Member, ...]
    desire: str  # the seat's own
    legend: str
    site: str
    stages: tuple[StageView, ...]
    at: int
    backing: dict[int, int]
    leader: int | None
    boast_slot: int | None
    tale: Tale | None
    gain: effects.Price  # what the story makes of the seat's own tale, on three dice or fewer
    cost: effects.Price  # and on more
    question: Question | None
    mourned: int
    area_themes: tuple[Theme, ...]
    supplies: dict[Supply, Level]
    lacking: tuple[Supply, ...]
    omen: bool
    threats: int
    camped: bool  # this stage's camp has been pitched
    no_way_back: bool
    hurried: bool
    minutes: tuple[Entry, ...]
    ruleset: Ruleset
    rules: tuple[Rule, ...]  # the scenario's and the terms, that are in force
    tracks: tuple[TrackView, ...]  # the peril first
    can_fail: bool  # the legend has an ending for it
    failed: bool
    desires: tuple[str, ...]  # by seat, where they have been declared
    pacts: tuple[Bargain, ...]
    breaches: tuple[Move, ...]  # the moves by which the seat would break its word now
    finale: dict[int, int]  # what each seat has made of it so far
    hour: int
    things: tuple[Holding, ...]  # all that have been in the story, as anyone listening could know
    cast: tuple[Acquaintance, ...]
    threads: tuple[RunningThread, ...]  # those that have begun
    dilemma: OpenDilemma | None
    ending: str

    @property
    def peril(self) -> TrackView | None:
        return self.tracks[0] if self.tracks else None

    @property
    def to_blame(self) -> tuple[int, ...]:
        """Who would be censured if the expedition failed now."""
        return tracks.most_to_blame(self.members) if self.can_fail and self.ruleset.censure else ()

    def fee(self, move: Move) -> int:
        """What the rules in force pay for it. Below 0 for a fine."""
        return fees.for_move(self.ruleset, self.tale, move)

    def things_of(self, seat: int | None) -> list[Holding]:
        return [thing for thing in self.things if thing.holder == seat]

    @property
    def me(self) -> Member:
        assert self.seat is not None, "an onlooker has no member"
        return self.members[self.seat]

    @property
    def stage(self) -> StageView:
        return self.stages[self.at]

    @property
    def in_site(self) -> bool:
        return self.at >= 0 and self.stage.kind is not StageKind.LEG


class Viewer:
    """Makes a game's views, and reuses what it made of any stage that has not changed."""

    def __init__(self, chair: Chair) -> None:
        self._chair = chair
        self._stages: dict[tuple[int, int | None, int, int], tuple[Stage, StageView]] = {}

    def view(self, seat: int | None) -> View:
        chair = self._chair
        state, story, ruleset = chair.state, chair.story, chair.ruleset
        sheets = state.setup.sheets
        declared = ruleset.camps and not ruleset.tokens
        asked = seat is not None and bool(state.pacts) and seat in state.queue
        gain, cost = effects.at_stake(chair, seat)
        return View(
            seat=seat,
            phase=state.phase,
            length=state.setup.length,
            session=state.session,
            members=tuple([structs.replace(member) for member in state.members]),
            desire="" if seat is None else sheets[seat].desire,
            legend=state.legend,
            site=state.site,
            stages=tuple([self._stage(index, seat) for index in range(len(state.stages))]),
            at=state.at,
            backing=dict(state.backing),
            leader=state.leader,
            boast_slot=state.boast_slot,
            tale=structs.replace(state.tale) if state.tale else None,
            gain=gain,
            cost=cost,
            question=state.question,
            mourned=state.mourned,
            area_themes=state.area.themes if state.area else (),
            supplies={supply: state.supplies[supply] for supply in _SUPPLIES},
            lacking=tuple(site.lacking(state)),
            omen=state.omen,
            threats=state.threats,
            camped=state.camped,
            no_way_back=state.no_way_back,
            hurried=state.hurried,
            minutes=tuple(state.minutes),
            ruleset=ruleset,
            rules=chair.in_force,
            tracks=tuple(
                TrackView(id, t.name, tracks.value(chair, t), t.start, t.limit, t.moves)
                for id, t in chair.tracks.items()
            ),
            can_fail=bool(chair.peril and homecoming.endings(chair, failure=True)),
            failed=story.failed,
            desires=tuple([sheet.desire for sheet in sheets]) if declared else (),
            pacts=tuple(state.pacts),
            breaches=tuple(pacts.breaches(chair, seat)) if asked and seat is not None else (),
            finale=dict(state.finale),
            hour=story.hour,
            things=tuple(story.things.values()),
            cast=tuple(story.cast.values()),
            threads=tuple([thread for thread in story.threads if thread.told or thread.open]),
            dilemma=story.dilemma,
            ending=story.ending,
        )

    def _stage(self, index: int, seat: int | None) -> StageView:
        state, ruleset = self._chair.state, self._chair.ruleset
        stage = state.stages[index]
        key = (index, seat if ruleset.small_talk else None, min(index - state.at, 1), ruleset.purse)
        was, made = self._stages.get(key, (None, None))
        if made is None or was != stage:
            plans = [structs.replace(plan) for plan in stage.hazards]
            made = _stage(stage, seat, ruleset, reached=index <= state.at)
            self._stages[key] = structs.replace(stage, hazards=plans), made
        return made


def _stage(stage: Stage, seat: int | None, ruleset: Ruleset, *, reached: bool) -> StageView:
    hazards = [_hazard(stage, slot, seat, ruleset, reached) for slot in range(len(stage.hazards))]
    return StageView(
        stage.kind,
        stage.set_piece,
        stage.name if reached or not stage.set_piece else "",
        stage.short,
        stage.table,
        stage.difficulty,
        stage.encounters,
        seat in stage.studied_by,
        tuple(hazards),
        stage.not_taken,
    )


def _hazard(
    stage: Stage, slot: int, seat: int | None, ruleset: Ruleset, reached: bool
) -> HazardView:
    plan = stage.hazards[slot]
    hazard, met, warned = plan.hazard, plan.narrator is not None, plan.researcher is not None
    known, on_offer = met or warned, reached and ruleset.claims_first and not stage.set_piece
    areas = reached and ruleset.conditions and stage.kind is not StageKind.LEG
    sized = plan.rolls or seat in stage.studied_by or (warned and ruleset.rising)
    return HazardView(
        slot,
        plan.open,
        plan.dropped,
        plan.narrator,
        plan.outcome,
        plan.researcher,
        plan.danger if on_offer else plan.estimate if warned else None,
        plan.rolls,
        plan.d10s if sized else None,
        (hazard.sign or "a faint warmth") if areas and hazard.radiant else "",
        site.describe(slot, plan) if areas and (met or seat in plan.asked_by) else None,
        plan.claimant,
        veto.purse_for(ruleset, plan.d10s if sized else plan.danger, stage.kind)
        if sized or on_offer
        else 0,
        plan.thread,
        hazard.id if known else "",
        hazard.title if known else "",
        hazard.themes if known else hazard.themes[:on_offer],
        hazard.apt if known else (),
        hazard.absurd if known else (),
    )
