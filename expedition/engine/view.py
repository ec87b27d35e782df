"""What one seat may know. Rivals and front ends see the game only through this."""

from msgspec import Struct, structs

from expedition.content.model import Table
from expedition.content.terms import Pool, StageKind, Theme
from expedition.engine.events import Area
from expedition.engine.member import Member
from expedition.engine.phases import Phase
from expedition.engine.rules import site
from expedition.engine.state import Entry, PlannedHazard, Question, Stage, State
from expedition.engine.story import Acquaintance, Holding, OpenDilemma, RunningThread
from expedition.engine.tale import Tale
from expedition.engine.terms import Length, Level, Outcome, Rules, Supply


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
    # Empty while the hazard is unknown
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
    rules: Rules
    gradual: bool
    hour: int
    things: tuple[Holding, ...]  # all that have been in the story, as anyone listening could know
    cast: tuple[Acquaintance, ...]
    threads: tuple[RunningThread, ...]  # those that have begun
    dilemma: OpenDilemma | None
    ending: str

    @property
    def house(self) -> bool:
        return self.rules is Rules.HOUSE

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


def view_of(state: State, seat: int | None) -> View:
    story = state.story
    return View(
        seat=seat,
        phase=state.phase,
        length=state.setup.length,
        session=state.session,
        members=tuple([structs.replace(member) for member in state.members]),
        desire="" if seat is None else state.setup.sheets[seat].desire,
        legend=state.legend,
        site=state.site,
        stages=tuple([_stage(s, seat, index <= state.at) for index, s in enumerate(state.stages)]),
        at=state.at,
        backing=dict(state.backing),
        leader=state.leader,
        boast_slot=state.boast_slot,
        tale=structs.replace(state.tale) if state.tale else None,
        question=state.question,
        mourned=state.mourned,
        area_themes=state.area.themes if state.area else (),
        supplies={supply: state.supplies[supply] for supply in Supply},
        lacking=tuple(site.lacking(state)),
        omen=state.omen,
        threats=state.threats,
        camped=state.camped,
        no_way_back=state.no_way_back,
        hurried=state.hurried,
        minutes=tuple(state.minutes),
        rules=state.setup.rules,
        gradual=state.setup.gradual,
        hour=story.hour,
        things=tuple(story.things.values()),
        cast=tuple(story.cast.values()),
        threads=tuple([thread for thread in story.threads if thread.told or thread.open]),
        dilemma=story.dilemma,
        ending=story.ending,
    )


def _stage(stage: Stage, seat: int | None, reached: bool) -> StageView:
    studied, set_piece = seat in stage.studied_by, stage.set_piece
    areas = reached and stage.kind is not StageKind.LEG
    hazards = [_hazard(slot, p, seat, studied, areas) for slot, p in enumerate(stage.hazards)]
    return StageView(
        stage.kind,
        set_piece,
        stage.name if reached or not set_piece else "",
        stage.short,
        stage.table,
        stage.difficulty,
        stage.encounters,
        studied,
        tuple(hazards),
        stage.not_taken,
    )


def _hazard(
    slot: int, plan: PlannedHazard, seat: int | None, studied: bool, areas: bool
) -> HazardView:
    hazard, met = plan.hazard, plan.narrator is not None
    known = met or plan.researcher is not None
    return HazardView(
        slot,
        not (met or plan.dropped),
        plan.dropped,
        plan.narrator,
        plan.outcome,
        plan.researcher,
        plan.estimate,
        plan.rolls,
        plan.d10s if studied or plan.rolls else None,
        (hazard.sign or "a faint warmth") if areas and hazard.radiant else "",
        site.describe(slot, plan) if areas and (met or seat in plan.asked_by) else None,
        plan.claimant,
        hazard.title if known else "",
        hazard.themes if known else (),
        hazard.apt if known else (),
        hazard.absurd if known else (),
    )
