"""What every rule is handed: the state, the scenario, the dice, and a way to announce things."""

from collections.abc import Callable, Iterable
from functools import cached_property
from math import ceil

from msgspec import structs

from expedition.content.model import Curio, Hazard, Scenario
from expedition.content.story import Dilemma, Rule, Thing, Thread, Track
from expedition.engine.dice import Stream
from expedition.engine.events import AcclaimChanged, Event
from expedition.engine.member import Member
from expedition.engine.ruleset import amended, ruleset_for
from expedition.engine.state import Setup, Stage, State
from expedition.engine.story import Story
from expedition.engine.tale import Tale
from expedition.engine.terms import Length, Reason

Witness = Callable[[Event], None]

# A peril is as long as its author made it in a standard game, which has six stages.
_PERIL_SCALES = {Length.SHORT: 3 / 6, Length.STANDARD: 1, Length.LONG: 9 / 6}
_PAID_AGAIN = (Reason.HAZARD, Reason.PURSE, Reason.KITTY, Reason.OVERREACH)


class Chair:
    def __init__(self, state: State, scenario: Scenario) -> None:
        self.state = state
        self.scenario = scenario
        self.members = state.members
        self.rules = rules_for(scenario, state.setup)
        self.amend()
        # Lots are apart from dice, so that a longer list to choose from changes no roll.
        self.dice = Stream(state.setup.seed, "dice", state.positions.get("dice", 0))
        self.lots = Stream(state.setup.seed, "lots", state.positions.get("lots", 0))
        self.events: list[Event] = []
        self.witness: Witness | None = None

    def amend(self) -> None:
        """Work out the ruleset, as the stage and the scenario's rules in force now have it."""
        state, setup = self.state, self.state.setup
        self.in_force = tuple([self.rules[index] for index in state.story.in_force])
        taught = state.at if setup.gradual else None
        base = ruleset_for(setup.rules, setup.length, setup.demo, taught)
        self.ruleset = amended(base, self.in_force)

    @cached_property
    def tracks(self) -> dict[str, Track]:
        return tracks_for(self.scenario, self.state.setup)

    @cached_property
    def peril(self) -> Track | None:
        return next(iter(self.tracks.values()), None)

    @cached_property
    def hazards(self) -> dict[str, Hazard]:
        """By id, as they were written. So are the next three."""
        return {hazard.id: hazard for hazard in self.scenario.every_hazard()}

    @cached_property
    def things(self) -> dict[str, Thing | Curio]:
        written: list[Thing | Curio] = [*self.scenario.curios, *self.scenario.things]
        return {thing.id: thing for thing in written}

    @cached_property
    def dilemmas(self) -> dict[str, Dilemma]:
        return {dilemma.id: dilemma for dilemma in self.scenario.dilemmas}

    @cached_property
    def threads(self) -> dict[str, Thread]:
        return {thread.id: thread for thread in self.scenario.threads}

    @cached_property
    def waiting(self) -> list[Hazard]:
        """Those that take an unknown hazard's place when their time comes."""
        hazards = [h for h in self.scenario.hazards if h.always or h.when or h.after]
        return sorted(hazards, key=lambda hazard: not hazard.always)

    @property
    def story(self) -> Story:
        return self.state.story

    @property
    def stage(self) -> Stage:
        return self.state.stages[self.state.at]

    @property
    def tale(self) -> Tale:
        assert self.state.tale is not None, "no hazard has been claimed"
        return self.state.tale

    @property
    def teller(self) -> Member:
        return self.members[self.tale.teller]

    @property
    def decider(self) -> Member:
        return self.members[self.state.queue[0]]

    def living(self) -> list[Member]:
        return [member for member in self.members if member.alive]

    def others(self, seat: int) -> list[Member]:
        """Everyone else, in turn from this seat's left."""
        return self.members[seat + 1 :] + self.members[:seat]

    def everyone(self, first: int) -> list[Member]:
        return self.members[first:] + self.members[:first]

    def first_living(self, seat: int) -> Member:
        """This seat's member or, if they have died, the next in turn."""
        return next(member for member in self.everyone(seat) if member.alive)

    def hindmost(self, members: list[Member]) -> Member:
        """Whoever of these has least Acclaim; ties go by lot."""
        least = min(member.acclaim for member in members)
        return self.lots.pick([member for member in members if member.acclaim == least])

    def ask(self, members: Iterable[Member]) -> None:
        """Put the coming phase's question to each of these in order."""
        self.state.queue = [member.seat for member in members]

    def announce(self, event: Event) -> None:
        self.events.append(event)
        if self.witness is not None:
            self.witness(event)

    def credit(self, member: Member, change: int, reason: Reason) -> None:
        """The only way that Acclaim changes."""
        change = max(change, -member.acclaim)
        member.acclaim += change
        if reason in _PAID_AGAIN and member.seat in self.state.finale:
            self.state.finale[member.seat] += change
        self.announce(AcclaimChanged(member.seat, change, member.acclaim, reason))


def rules_for(scenario: Scenario, setup: Setup) -> tuple[Rule, ...]:
    """All that may come into force, in the order by which the story counts them."""
    return (*scenario.rules, *setup.terms)


def tracks_for(scenario: Scenario, setup: Setup) -> dict[str, Track]:
    """By id, the peril first and scaled to this game."""
    written, scale = scenario.tracks if setup.ruleset.story else (), _PERIL_SCALES[setup.length]
    return {t.id: t if place else _scaled(t, scale) for place, t in enumerate(written)}


def _scaled(track: Track, scale: float) -> Track:
    """The lower end stays put, so that water still runs out at 0 and a lead still begins there."""
    low, high = sorted((track.start, track.limit))
    high = low + ceil((high - low) * scale)
    if track.start < track.limit:
        return structs.replace(track, limit=high)
    return structs.replace(track, start=high)
