"""Research settles the site, the route and the known hazards; the Chair adds the rest.

See "The evening" in docs/rules.md.
"""

from collections.abc import Sequence
from itertools import chain, cycle, islice
from math import ceil
from typing import TYPE_CHECKING

from expedition.content.model import Hazard
from expedition.content.terms import STATS, Ability, EntryKind, Reach, StageKind, Theme
from expedition.engine import tuning
from expedition.engine.chair import Chair
from expedition.engine.events import HazardResearched, LegChosen, LegendSettled, ResearchClosed
from expedition.engine.member import Member
from expedition.engine.moves import ChooseLeg, ChooseLegend, Invent, Move, Research, Say
from expedition.engine.rules import ceremonies, deck, minutes, things, threads
from expedition.engine.state import PlannedHazard, Stage
from expedition.engine.terms import Length, Source

if TYPE_CHECKING:
    from expedition.engine.view import StageView

OFFERS = 3
MOST_D10S = 5
# Legs, thresholds and depths
LAYOUTS = {Length.SHORT: (1, 0, 0), Length.STANDARD: (2, 1, 1), Length.LONG: (3, 1, 3)}
_INVENTIONS = [Invent(theme, stat) for theme in Theme for stat in STATS]
_ENTRY_KINDS = {Theme.BEASTS: EntryKind.CREATURE, Theme.VILLAINS: EntryKind.PERSON}


def _take_turns(chair: Chair, turns: int) -> None:
    state, seats = chair.state, len(chair.members)
    chair.ask(chair.members[(state.researcher + turn) % seats] for turn in range(turns))
    state.researcher = (state.researcher + turns) % seats


def _places(chair: Chair, kind: StageKind) -> list[str]:
    places = [place.id for place in chair.scenario.places if place.kind is kind and not place.when]
    return deck.freshest(chair, "place", places)


def begin(chair: Chair) -> None:
    ids = [legend.id for legend in chair.scenario.legends]
    chair.state.legends = deck.freshest(chair, "legend", ids)[:OFFERS]
    chair.state.legs = _places(chair, StageKind.LEG)[: deck.DECK_SIZE]
    _take_turns(chair, 1)


def legends(chair: Chair) -> list[ChooseLegend]:
    return [ChooseLegend(id, deck.last_seen(chair, "legend", id) > 0) for id in chair.state.legends]


def settle_legend(chair: Chair, member: Member, move: ChooseLegend) -> None:
    chair.state.legend = move.legend
    chair.announce(LegendSettled(member.seat, move.legend))
    chair.ask([member])


def name_site(chair: Chair, member: Member, move: Say) -> None:
    chair.state.site = move.words
    minutes.record(chair, member, move, EntryKind.PLACE, Source.RESEARCH)
    ceremonies.speak(chair, member, move)


def begin_route(chair: Chair) -> None:
    if not chair.ruleset.small_talk:
        chair.state.researcher = 0  # whoever chose the legend has the first leg too
    _take_turns(chair, LAYOUTS[chair.state.setup.length][0])


def legs(chair: Chair) -> list[ChooseLeg]:
    state = chair.state
    first, last = not state.stages, len(state.queue) == 1
    barred = Reach.FAR if first and not last else Reach.NEAR if last and not first else None
    taken = [stage.id for stage in state.stages]
    free = [id for id in state.legs if id not in taken] or state.legs
    fitting = [id for id in free if deck.place_named(chair, id).reach is not barred] or free
    return [ChooseLeg(id, deck.last_seen(chair, "place", id) > 0) for id in fitting[:OFFERS]]


def choose_leg(chair: Chair, member: Member, move: ChooseLeg) -> None:
    chair.state.stages.append(deck.stage_at(chair, move.place))
    chair.announce(LegChosen(member.seat, move.place))


def lay_out_site(chair: Chair) -> None:
    _, thresholds, depths = LAYOUTS[chair.state.setup.length]
    scenario, stages, demo = chair.scenario, chair.state.stages, chair.ruleset.demo
    stages += _stages(chair, StageKind.THRESHOLD, thresholds)
    if not demo:
        stages.append(deck.set_piece_stage(chair, StageKind.CLIFFHANGER, scenario.cliffhangers))
    stages += _stages(chair, StageKind.DEPTHS, depths)
    stages.append(deck.set_piece_stage(chair, StageKind.FINALE, scenario.finales))
    turns = _known_per_stage(chair) * sum(not stage.set_piece for stage in stages)
    _take_turns(chair, turns)
    if not chair.ruleset.small_talk:
        rivals = [member for member in chair.members if not member.person]
        chair.ask(islice(chain(chair.members, cycle(rivals or chair.members)), turns))


def _stages(chair: Chair, kind: StageKind, count: int) -> list[Stage]:
    places = _places(chair, kind)
    return [deck.stage_at(chair, places[index % len(places)]) for index in range(count)]


def _known_per_stage(chair: Chair) -> int:
    return ceil(len(chair.members) / 2)


def stage_in_hand(stages: "Sequence[Stage | StageView]", seats: int) -> int:
    """The index of the stage whose known hazards are being named."""
    return next(
        index
        for index, stage in enumerate(stages)
        if not stage.set_piece and 2 * len(stage.hazards) < seats
    )


def is_a_choice(chair: Chair) -> bool:
    """With little small talk, a member is asked for one warning, and the rest are dealt."""
    plans = (plan for stage in chair.state.stages for plan in stage.hazards)
    return chair.ruleset.small_talk or all(p.researcher != chair.decider.seat for p in plans)


def hazards(chair: Chair) -> list[Research]:
    return _on_offer(chair) if is_a_choice(chair) else _on_offer(chair)[:1]


def _on_offer(chair: Chair) -> list[Research]:
    stage = chair.state.stages[stage_in_hand(chair.state.stages, len(chair.members))]
    offered = [deck.hazard_named(chair, id) for id in deck.on_top(chair, stage.deck)[:OFFERS]]
    planned = {plan.hazard.id for each in chair.state.stages for plan in each.hazards}
    return [
        Research(
            hazard.id, hazard.themes, hazard.apt, deck.last_seen(chair, "hazard", hazard.id) > 0
        )
        for hazard in [hazard for hazard in offered if hazard.id not in planned] or offered
    ]


def inventions(_: Chair) -> list[Invent]:
    return _INVENTIONS


def pick_hazard(chair: Chair, member: Member, move: Research) -> None:
    _name_hazard(chair, member, move, deck.without_prose(deck.hazard_named(chair, move.hazard)))


def invent_hazard(chair: Chair, member: Member, move: Invent) -> None:
    stage = chair.state.stages[stage_in_hand(chair.state.stages, len(chair.members))]
    in_site = stage.kind is not StageKind.LEG
    hazard = Hazard(
        id=f"{deck.WRITTEN}{sum(len(stage.hazards) for stage in chair.state.stages)}",
        title=move.words,
        themes=(move.theme,),
        apt=(move.stat,),
        dark=in_site and chair.lots.chance(1 / 2),
        foul=in_site and chair.lots.chance(1 / 3),
    )
    _name_hazard(chair, member, move, hazard)


def _name_hazard(chair: Chair, member: Member, move: Move, hazard: Hazard) -> None:
    index = stage_in_hand(chair.state.stages, len(chair.members))
    chair.state.passed_over += [offer.hazard for offer in _on_offer(chair)]
    chair.state.stages[index].hazards.append(PlannedHazard(hazard=hazard, researcher=member.seat))
    kind = _ENTRY_KINDS.get(hazard.themes[0], EntryKind.PLACE)
    minutes.record(chair, member, move, kind, Source.RESEARCH, words=hazard.title)
    chair.announce(HazardResearched(member.seat, index, hazard.title))


def close(chair: Chair) -> None:
    stages = chair.state.stages
    for stage in stages:
        deck.bury_passed_over(chair, stage)
        while len(stage.hazards) < len(chair.members):
            stage.hazards.append(deck.draw(chair, stage))
        stage.deck = []
        if stage.set_piece:
            deck.grow(chair, stage)
    if chair.ruleset.demo:
        _abridge(stages[-1])
    chair.state.passed_over = []
    plans = [(plan, stage) for stage in stages if not stage.set_piece for plan in stage.hazards]
    if chair.ruleset.rising:
        for plan, stage in plans:
            deck.size_up(chair, stage, plan)
    else:
        known = [(p, tuning.KNOWN_D10S[s.kind]) for p, s in plans if p.researcher is not None]
        unknown = [(p, tuning.UNKNOWN_D10S[s.kind]) for p, s in plans if p.researcher is None]
        _share_budget(chair, known)
        _share_budget(chair, unknown)
        for plan, _ in known:
            plan.estimate = _estimate(chair, plan)
    chair.announce(ResearchClosed())
    if chair.ruleset.story:
        threads.choose(chair)
        things.call_for_packing(chair)


def _abridge(finale: Stage) -> None:
    """A demo plays its first part, and gives the climax to the visitor."""
    del finale.hazards[1:-1]
    finale.hazards[-1].claimant = 0


def _share_budget(chair: Chair, shares: list[tuple[PlannedHazard, float]]) -> None:
    for plan, _ in shares:
        plan.d10s = plan.hazard.dice or 1
    shares = [(plan, share) for plan, share in shares if plan.hazard.dice is None]
    for _ in range(round(sum(share - 1 for _, share in shares))):
        # Raised to a power so that a harder stage's larger share really goes to that stage.
        weights = [share**4 * tuning.D10_APPETITE.get(plan.d10s, 0) for plan, share in shares]
        if any(weights):
            shares[chair.lots.weighted(weights)][0].d10s += 1


def _estimate(chair: Chair, plan: PlannedHazard) -> int:
    assert plan.researcher is not None
    if chair.dice.roll(20) <= chair.members[plan.researcher].abilities()[Ability.INT]:
        return plan.d10s
    error = -1 if chair.lots.chance(tuning.ESTIMATE_TOO_LOW) else 1
    return plan.d10s + (error if 1 <= plan.d10s + error <= MOST_D10S else -error)
