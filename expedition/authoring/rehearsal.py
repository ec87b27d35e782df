"""Rehearsing one part: real games are played in silence until one comes to it as was asked."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, dropwhile

from msgspec import structs

from expedition.authoring import givens
from expedition.authoring.givens import Givens
from expedition.authoring.parts import Part
from expedition.authoring.playthrough import PLAYER, Playthrough
from expedition.content.conditions import Ask, parse_when
from expedition.content.model import Hazard, Scenario, SetPiece
from expedition.content.problems import unknown
from expedition.engine import events as e
from expedition.engine.dice import Stream
from expedition.engine.game import Decision
from expedition.engine.moves import Choose
from expedition.engine.rules.judging import holds
from expedition.engine.terms import Upshot
from expedition.host.asking import Refused
from expedition.host.campaign import Campaign
from expedition.host.demo import demo_plan
from expedition.host.news import Beat, News
from expedition.host.seating import Plan, check_plan
from expedition.narration.detail import Detail
from expedition.narration.paragraph import Paragraph

TRIES = 150
# A part's conditions are left to come true by themselves at first, which makes a likelier past.
UNAIDED_TRIES = 12
# The last few are demos, for the sake of what is written for a game with no plot.
DEMO_TRIES = 15
# The d10s that make each ending of a hazard likely.
D10S = {Upshot.GAIN: 1, Upshot.COST: 3, Upshot.FAILED: 5}
_LEADING = (e.Consequence, e.CastMet, e.Claimed)
_NEXT_BUSINESS = (
    *(e.Claimed, e.SpokenFor, e.Framed, e.AreaEntered, e.Delved, e.Consequence, e.DilemmaPut),
    *(e.BeatOpened, e.BeatTold, e.StageOpened, e.StageClosed, e.SessionClosed, e.EndingReached),
    *(e.CameHome, e.PressMet, e.Backed, e.Rested, e.ChairScene, e.SceneCalled),
    e.TakenAsRead,
)


@dataclass(frozen=True, kw_only=True)
class Wish:
    """How an author wants a part to go."""

    given: str = ""
    rival: str = ""  # who tells it, or whom it concerns
    outcome: str = ""  # of its hazard, its dilemma or its thread
    playing: bool = False  # the author will take the player's seat


@dataclass(frozen=True)
class Take:
    seed: int
    decreed: Givens
    demo: bool = False


class Rehearsal:
    def __init__(self, scenario: Scenario, part: Part, wish: Wish) -> None:
        """Raises Refused."""
        self.part, self.wish = part, wish
        self._given = givens.read_givens(wish.given, scenario)
        needed = parse_when(part.when) + parse_when(part.outcomes.get(wish.outcome, ""))
        self._needed = givens.firsts(needed)
        self._options = {each.id for dilemma in part.dilemmas for each in dilemma.options}
        known = [*part.outcomes, *sorted(self._options), *(D10S if part.hazard else ())]
        if wish.outcome and wish.outcome not in known:
            raise Refused(unknown("outcome", wish.outcome, known, "this part has none to choose"))
        staged = givens.staged_for(part.staged(scenario), (*self._given, *self._needed))
        if wish.outcome in D10S:
            staged = _weighted(staged, part.hazard, D10S[Upshot(wish.outcome)])
        rivals = (wish.rival,) if wish.rival else ()
        # With nobody playing, the rival has the first seat, which is the one that is favoured.
        humans = 0 if wish.rival and not wish.playing else 1
        self._plan = Plan(scenario=staged, rivals=rivals, members=part.members, humans=humans)
        check_plan(self._plan)

    def find(self, seed: int) -> Take:
        """The first game from this seed on that goes as wished. Raises Refused."""
        # Left to itself a track mostly runs out in the finale, where its `spent` is not told.
        unaided = 0 if self.part.kind == "track" else UNAIDED_TRIES
        for tried in range(TRIES):
            needed = self._needed if tried >= unaided else ()
            take = Take(seed + tried, (*self._given, *needed), tried >= TRIES - DEMO_TRIES)
            if self._goes_as_wished(take):
                return take
        raise Refused(
            f"None of {TRIES} games came to that. Ask for less, or see whether `expedition check` "
            "says that it can never be reached."
        )

    def read(self, take: Take) -> tuple[list[Paragraph], list[str]]:
        """What is told of the part, and the members' names."""
        game = self._game(take, narrated=True)
        game.running.narrator.detail = Detail.FULL
        game.play()
        return _told(game, chain.from_iterable(self._scenes(game.news)))

    def handed_over(self, take: Take) -> Campaign:
        """The game at the player's first decision once the part has begun."""
        game = self._game(take, narrated=True)

        def is_theirs(decision: Decision) -> bool:
            return decision.seat == PLAYER and any(map(self.part.opens, game.events))

        game.play(until=is_theirs)
        game.running.mark_positions()
        game.campaign.story += [item.paragraph for item in game.news if isinstance(item, Beat)]
        return game.campaign

    def _game(self, take: Take, *, narrated: bool) -> Playthrough:
        lots, wanted = Stream(take.seed, "rehearsal"), (*self._given, *self._needed)
        chosen = {(c.id, c.value) for c in wanted if c.ask is Ask.CHOSE and not c.negated}
        chosen |= {(dilemma.id, self.wish.outcome) for dilemma in self.part.dilemmas}
        lot_for: dict[str, float] = {}
        decreeing = True

        def choose(_seat: int, options: list[Choose]) -> Choose | None:
            assert game.state.story.dilemma is not None
            id = game.state.story.dilemma.id
            if asked_for := [move for move in options if (id, move.option) in chosen]:
                return asked_for[0]
            if not (self._needed or self.wish.outcome) or self.wish.rival:
                return None
            # One mind at the whole table, so that an unpopular branch is found soon.
            return options[int(lot_for.setdefault(id, lots.fraction()) * len(options))]

        def after_event(event: e.Event) -> None:
            nonlocal decreeing
            game.events.append(event)
            decreeing = decreeing and not self._settles(event)
            if decreeing and game.state.at >= 0:
                givens.decree(game.game.chair, take.decreed)

        plan = replace(self._plan, seed=take.seed)
        if take.demo and not self.wish.rival:
            plan = demo_plan(plan.scenario, take.seed)
        game = Playthrough(plan, choose, seen=givens.seen_for(wanted), narrated=narrated)
        game.after_event = after_event
        return game

    def _settles(self, event: e.Event) -> bool:
        """Whether this is the moment at which the conditions have had their effect."""
        if self.wish.outcome in self.part.outcomes:
            return isinstance(event, e.BeatTold) and self.part.closes(event) and bool(event.outcome)
        return self.part.opens(event)

    def _goes_as_wished(self, take: Take) -> bool:
        game = self._game(take, narrated=False)
        held: list[bool] = []
        note = game.after_event

        def judge(event: e.Event) -> None:
            if self._settles(event) and not held:
                # A set piece opens in the same way whichever version of it is told.
                asked = (*self._given, *(self._needed if isinstance(event, e.StageOpened) else ()))
                held.append(all(holds(game.state, each, PLAYER) for each in asked))
            note(event)

        game.after_event = judge
        game.play(until=lambda _: bool(held) and self._is_over(game.events))
        events = [item for scene in self._scenes(list(game.events)) for item in scene]
        return held == [True] and self._is_cast_right(events) and self._ends_right(events)

    def _is_over(self, events: list[e.Event]) -> bool:
        since = dropwhile(lambda event: not self.part.opens(event), events)
        return self.part.kind != "thread" and any(map(self.part.closes, since))

    def _is_cast_right(self, events: News) -> bool:
        if not (self.wish.playing or self.wish.rival):
            return True
        for event in events:
            match event:
                case e.Framed(seat) if self.part.opens(event):
                    return seat == PLAYER
                case e.BeatOpened(seat=seat) if self.part.opens(event):
                    return seat == PLAYER
                case e.DilemmaPut(seat=seat) if self.part.opens(event):
                    return seat in (None, PLAYER)
        return True

    def _ends_right(self, events: News) -> bool:
        outcome = self.wish.outcome
        for event in events:
            match event:
                case e.BeatTold(outcome=ending) if ending == outcome:
                    return True
                case e.DilemmaSettled(option=option) if option == outcome:
                    return True
                case e.HazardEnded(self.part.hazard, upshot=upshot) if upshot == outcome:
                    return True
        return not outcome

    def _scenes(self, news: News) -> Iterator[News]:
        """From what leads up to each opening of the part, to the end of what follows its close."""
        events = [(index, item) for index, item in enumerate(news) if isinstance(item, e.Event)]
        for at in (at for at, (_, event) in enumerate(events) if self.part.opens(event)):
            first = at
            while first and isinstance(events[first - 1][1], _LEADING):
                first -= 1
            later = iter(events[at:])
            next((event for _, event in later if self.part.closes(event)), None)
            ends = (index for index, event in later if isinstance(event, _NEXT_BUSINESS))
            yield news[events[first][0] : next(ends, None)]
            if self.part.kind != "thread":
                return


def read_demo(scenario: Scenario, seed: int) -> tuple[list[Paragraph], list[str]]:
    """The whole of it, as briefly as a visitor is told it, and the members' names."""
    game = Playthrough(demo_plan(scenario, seed))
    game.play()
    return _told(game, game.news)


def _told(game: Playthrough, news: Iterable[e.Event | Beat]) -> tuple[list[Paragraph], list[str]]:
    told = [item.paragraph for item in news if isinstance(item, Beat)]
    return [each for each in told if not each.logged], [each.short for each in game.state.members]


def _weighted(scenario: Scenario, id: str, d10s: int) -> Scenario:
    def hazards(some: tuple[Hazard, ...]) -> tuple[Hazard, ...]:
        return tuple(structs.replace(h, dice=d10s) if h.id == id else h for h in some)

    def piece(old: SetPiece) -> SetPiece:
        versions = tuple(structs.replace(v, parts=hazards(v.parts)) for v in old.versions)
        return structs.replace(old, parts=hazards(old.parts), versions=versions)

    return structs.replace(
        scenario,
        hazards=hazards(scenario.hazards),
        cliffhangers=tuple(map(piece, scenario.cliffhangers)),
        finales=tuple(map(piece, scenario.finales)),
    )
