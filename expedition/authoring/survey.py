"""Playing the games that a report is made from, and counting what the story did in them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product

from expedition.authoring.playthrough import PLAYER, Chooser, Playthrough, in_character
from expedition.authoring.traces import Key, branches, parts_reached
from expedition.content.lines import Line
from expedition.content.model import Scenario
from expedition.engine import events as e
from expedition.engine.dice import Stream
from expedition.engine.moves import Choose
from expedition.engine.rules.members import TABLE_SIZES
from expedition.engine.rules.tracks import steps_lost
from expedition.engine.state import seen_key
from expedition.engine.terms import Length
from expedition.host.autosave import content_met
from expedition.host.demo import demo_plan
from expedition.host.news import Beat
from expedition.host.seating import Plan
from expedition.narration.phrasebook import Phrasebook
from expedition.narration.scene import Scene
from expedition.simulate.batch import SEED_STRIDE
from expedition.simulate.tally import Tally, tally_game

RUN = 3  # games in a row, each remembering the last
KINDS_OF_GAME = 4
Visit = tuple[str, Length, int]  # a place or set piece, the length of the game, and its seats
_TABLES = list(product(Length, TABLE_SIZES))


@dataclass
class Survey:
    scenario: Scenario
    seed: int = 0
    games: int = 0  # of every kind
    reached: Counter[Key] = field(default_factory=Counter)  # games that came to each part
    fitting: set[Line] = field(default_factory=set)  # lines whose conditions held when wanted
    unpaid: Counter[str] = field(default_factory=Counter)
    early: dict[str, tuple[int, str]] = field(default_factory=dict)  # games, and an instance
    visits: Counter[Visit] = field(default_factory=Counter)
    repeats: Counter[Visit] = field(default_factory=Counter)
    samples: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    # The rest are of the usual games only.
    tally: Tally = field(default_factory=Tally)
    track_ends: Counter[tuple[str, int]] = field(default_factory=Counter)  # games, by last value
    track_moves: Counter[tuple[str, str]] = field(default_factory=Counter)  # in all, by cause
    peril_steps: list[list[int]] = field(default_factory=list)  # lost in each game, or won back
    usual: Counter[Key] = field(default_factory=Counter)
    turns: Counter[tuple[Key, Key]] = field(default_factory=Counter)  # from one branch to the next

    def play(self, usual: int) -> Iterator[int]:
        """Play so many usual games, and about as many of each other kind. Yields the count."""
        seen: dict[str, int] = {}
        for number in range(usual):
            seed = self.seed * SEED_STRIDE + number
            seen = seen if number % RUN else {}
            game = self._play(Plan(scenario=self.scenario, seed=seed), in_character, seen)
            self._count_usual(game, seen)
            self._play(self._unusual_plan(number, seed), _by_lot(seed), seen)
            seen = seen | dict.fromkeys(content_met(game.state), number + 1)
            self._contrast(seed, together=number % 2 == 1)
            yield self.games

    def _unusual_plan(self, number: int, seed: int) -> Plan:
        """Each length at each table in turn, and then the demo."""
        turn = number % (len(_TABLES) + 1)
        if turn == len(_TABLES):
            return demo_plan(self.scenario, seed)
        length, members = _TABLES[turn]
        return Plan(scenario=self.scenario, seed=seed, length=length, members=members)

    def _play(self, plan: Plan, chooser: Chooser, seen: dict[str, int]) -> Playthrough:
        game = Playthrough(plan, chooser, seen=seen)
        narrator = game.running.narrator
        narrator.book = _NotingPhrasebook(narrator.book, self.fitting)
        game.play()
        self.games += 1
        self.reached.update(parts_reached(game))
        story = game.state.story
        if not story.turned_back:
            self.unpaid.update(each.id for each in story.threads if not each.outcome)
        self._count_repeats(game)
        for id, sentence in _named_early(game).items():
            games, first = self.early.get(id, (0, sentence))
            self.early[id] = games + 1, first
        return game

    def _count_usual(self, game: Playthrough, seen: dict[str, int]) -> None:
        state, events = game.state, game.events
        self.tally.add(tally_game(events, state.setup.sheets, state.decisions))
        self._count_tracks(game)
        self.usual.update(parts_reached(game))
        for path in branches(events).values():
            self.turns.update(pairwise(path))
        settled = (event for event in events if isinstance(event, e.DilemmaSettled))
        self.samples["asked"].append(sum(PLAYER in dilemma.votes for dilemma in settled))
        self.samples["causes"].append(sum(isinstance(event, e.Consequence) for event in events))
        if seen:
            self.samples["stale"] += (seen_key("hazard", id) in seen for id in _hazards(game))

    def _count_tracks(self, game: Playthrough) -> None:
        """Steps past the limit are left out, so that the moves add up to the end."""
        values = {id: track.start for id, track in game.game.chair.tracks.items()}
        moves = [event for event in game.events if isinstance(event, e.TrackMoved)]
        for event in moves:
            change, values[event.track] = event.value - values[event.track], event.value
            cause = event.step or ("effects up" if event.change > 0 else "effects down")
            self.track_moves[event.track, cause] += change
        self.track_ends.update(values.items())
        if (peril := game.game.chair.peril) and not game.state.story.turned_back:
            lost = [steps_lost(peril, each.change) for each in moves if each.track == peril.id]
            self.peril_steps.append(lost)

    def _count_repeats(self, game: Playthrough) -> None:
        met: set[str] = set()
        for stage in game.state.stages:
            told = [plan.hazard.id for plan in stage.hazards if plan.narrator is not None]
            where = stage.id or stage.kind, game.state.setup.length, len(game.state.members)
            self.visits[where] += 1
            self.repeats[where] += len(set(told) - met) < len(told)
            met.update(told)

    def _contrast(self, seed: int, *, together: bool) -> None:
        """One seed twice: the player, or the whole table, takes each first option and each last."""
        plan = Plan(scenario=self.scenario, seed=seed)
        first, last = (self._play(plan, _always(end, together), {}) for end in (0, -1))
        one, other = first.state.story, last.state.story
        outcomes = [[thread.outcome for thread in story.threads] for story in (one, other)]
        suffix = "_all" if together else ""
        self.samples[f"other_hazards{suffix}"].append(len(_hazards(last) - _hazards(first)))
        self.samples[f"other_endings{suffix}"].append(one.ending != other.ending)
        self.samples[f"other_outcomes{suffix}"].append(outcomes[0] != outcomes[1])


class _NotingPhrasebook(Phrasebook):
    def __init__(self, book: Phrasebook, fitting: set[Line]) -> None:
        super().__init__(book.scenario, book.lounge, book.memory, book.seed)
        self._fitting = fitting

    def fits(self, line: Line, scene: Scene) -> bool:
        if fits := super().fits(line, scene):
            self._fitting.add(line)
        return fits


def _always(index: int, together: bool) -> Chooser:
    return lambda seat, options: options[index] if together or seat == PLAYER else None


def _by_lot(seed: int) -> Chooser:
    lots = Stream(seed, "survey")

    def choose(_seat: int, options: list[Choose]) -> Choose:
        return lots.pick(options)

    return choose


def _hazards(game: Playthrough) -> set[str]:
    return {event.hazard.id for event in game.events if isinstance(event, e.Framed)}


def _named_early(game: Playthrough) -> dict[str, str]:
    """Those of the cast whom the story named before introducing them, and in what words."""
    strangers = {
        person.id: re.compile(rf"(?<!\w){_either_case(person.name)}(?!\w)")
        for person in game.campaign.scenario.cast
    }
    named: dict[str, str] = {}
    latest = ""
    for item, following in pairwise([*game.news, None]):
        if isinstance(item, e.CastMet):
            strangers.pop(item.character, None)
            # With no paragraph of its own, the introduction was joined to the one before it.
            if not isinstance(following, Beat) and named.get(item.character) == latest:
                del named[item.character]
        elif isinstance(item, Beat) and item.paragraph.is_story:
            latest = item.paragraph.text
            named = {id: latest for id, name in strangers.items() if name.search(latest)} | named
    return named


def _either_case(name: str) -> str:
    return f"(?i:{re.escape(name[:1])}){re.escape(name[1:])}"
