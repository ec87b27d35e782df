"""Turning what a player asked for into a new campaign."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import structs

from expedition.content import limits
from expedition.content.lines import parse_line
from expedition.content.loading import lounge
from expedition.content.model import ELECTION, Scenario
from expedition.content.sheets import Descriptor, Sheet, stats_fault
from expedition.content.story import Term
from expedition.content.terms import STATS, Pool, Pronouns
from expedition.content.text import clean
from expedition.engine.dice import Stream
from expedition.engine.game import Game
from expedition.engine.rules.members import TABLE_SIZES
from expedition.engine.state import Setup
from expedition.engine.terms import Length, Rules
from expedition.host.asking import Refused
from expedition.host.campaign import Campaign, Draft, Manner
from expedition.host.clock import Clock
from expedition.narration.memory import Memory
from expedition.rivals.skill import Skill
from expedition.storage.seen import Seen
from expedition.storage.settings import Lessons

_NAMESAKES = ("", " Minor", " Tertius", " Quartus", " Quintus")


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A new expedition, as asked for."""

    scenario: Scenario
    seed: int | None = None
    length: Length = Length.STANDARD
    members: int | None = None
    humans: int = 1
    sheets: tuple[Sheet, ...] = ()  # the people's; any not given are ready-made
    rivals: tuple[str, ...] = ()  # any not given are drawn by lot
    skill: Skill = Skill.SEASONED
    clock: Clock | None = None
    demo: bool = False
    rules: Rules = Rules.HOUSE
    terms: tuple[Term, ...] = ()

    @property
    def seats(self) -> int:
        usual = 3 if self.length is Length.SHORT else 4
        return self.members or max(usual, self.humans + len(self.rivals))


def _by_id(*groups: Sequence[Sheet]) -> dict[str, Sheet]:
    found: dict[str, Sheet] = {}
    for sheet in (sheet for group in groups for sheet in group):
        found.setdefault(sheet.id, sheet)
    return found


def ready_made(scenario: Scenario) -> dict[str, Sheet]:
    return _by_id(scenario.members, lounge().members)


def known_rivals(scenario: Scenario) -> dict[str, Sheet]:
    return _by_id(scenario.rivals, lounge().rivals)


def suggested_descriptors(scenario: Scenario, pool: Pool) -> list[Descriptor]:
    return [each for each in scenario.descriptors + lounge().descriptors if each.pool is pool]


def suggested_desires(scenario: Scenario) -> list[str]:
    """Those that need nothing filled in, since no game has begun."""
    written = scenario.lines.get("ready_desire", ()) + lounge().lines["ready_desire"]
    return [line.text for line in map(parse_line, written) if not line.slots and not line.needs]


def checked_name(typed: str, what: str = "A name") -> str:
    name = clean(typed)
    if not 0 < len(name) <= limits.NAME_LENGTH:
        raise Refused(f"{what} needs from 1 to {limits.NAME_LENGTH} characters, not {len(name)}.")
    return name


def checked_stats(typed: str) -> dict[Pool, int]:
    parts = typed.replace("/", " ").replace(",", " ").split()
    if len(parts) != len(STATS) or not all(part.isdecimal() and len(part) < 4 for part in parts):
        raise Refused("Give Daring, Genius, Instinct and Charisma as four numbers, like 5/3/2/2.")
    stats = dict(zip(STATS, map(int, parts), strict=True))
    if fault := stats_fault(stats):
        raise Refused(fault)
    return stats


def renamed(sheet: Sheet, name: str, pronouns: Pronouns = Pronouns.THEY) -> Sheet:
    name = checked_name(name)
    return structs.replace(sheet, name=name, short=name, pronouns=pronouns, blurb="")


def check_plan(plan: Plan) -> None:
    rivals = known_rivals(plan.scenario)
    if unknown := [id for id in plan.rivals if id not in rivals]:
        raise Refused(f"There is no rival {unknown[0]!r}. The rivals are {', '.join(rivals)}.")
    if len(set(plan.rivals)) < len(plan.rivals):
        raise Refused("A rival can take only one seat: name each of them once.")
    if plan.terms and plan.rules is Rules.DRAFT:
        raise Refused("A term needs the house rules.")
    wanted = plan.humans + len(plan.rivals)
    if plan.seats not in TABLE_SIZES or wanted > plan.seats:
        seats = min(plan.seats, TABLE_SIZES[-1])
        raise Refused(
            f"The people and rivals named need {wanted} seats, and the table has {seats}."
        )


def new_campaign(plan: Plan, seen: Seen | None = None, lessons: Lessons = "first-game") -> Campaign:
    """`seen` is what earlier games have met. A seeded game ignores it, and has no lessons."""
    check_plan(plan)
    seeded = plan.seed is not None
    seed = secrets.randbits(48) if plan.seed is None else plan.seed
    is_new = seen is not None and not seen.sittings
    first_game = not seeded and (is_new if lessons == "first-game" else lessons == "always")
    teach = plan.humans > 0 and (plan.demo or first_game)
    seen = Seen() if seen is None or seeded else seen
    setup = Setup(
        seed=seed,
        sheets=_sheets(plan, Stream(seed, "seating")),
        persons=plan.humans,
        length=plan.length,
        election=teach,
        recesses=not plan.demo,
        seen=seen.content,
        rules=plan.rules,
        terms=plan.terms,
        demo=plan.demo,
        gradual=first_game and plan.humans > 0 and not plan.demo,
    )
    scenario = _own_copy(plan.scenario, setup)
    return Campaign(
        manner=Manner(skill=plan.skill, clock=plan.clock, seeded=seeded, teach=teach),
        state=Game.new(scenario, setup).state,
        memory=Memory(earlier=seen.lines),
        draft=Draft(),
        scenario=scenario,
    )


def _sheets(plan: Plan, lots: Stream) -> tuple[Sheet, ...]:
    taken = {sheet.id for sheet in plan.sheets}
    spare = [sheet for sheet in ready_made(plan.scenario).values() if sheet.id not in taken]
    people = [*plan.sheets, *spare][: plan.humans]
    rivals, own = known_rivals(plan.scenario), {sheet.id for sheet in plan.scenario.rivals}
    names = {
        word
        for sheet in people
        for word in [sheet.short.casefold(), *sheet.short.casefold().split()]
    }
    # A scenario's own rivals are seated before the lounge's, and a person's namesake last of all.
    drawn = sorted(
        lots.shuffled(id for id in rivals if id not in plan.rivals),
        key=lambda id: (rivals[id].short.casefold() in names, id not in own),
    )
    seated = [rivals[id] for id in [*plan.rivals, *drawn][: plan.seats - plan.humans]]
    return _told_apart([*people, *seated])


def _told_apart(sheets: list[Sheet]) -> tuple[Sheet, ...]:
    """Namesakes who must sit together are numbered, as at school."""
    met: Counter[str] = Counter()
    apart = []
    for sheet in sheets:
        suffix = _NAMESAKES[met[sheet.short.casefold()]]
        met[sheet.short.casefold()] += 1
        room = limits.NAME_LENGTH - len(suffix)
        name, short = sheet.name[:room] + suffix, sheet.short[:room] + suffix
        apart.append(structs.replace(sheet, name=name, short=short) if suffix else sheet)
    return tuple(apart)


def _own_copy(scenario: Scenario, setup: Setup) -> Scenario:
    """The scenario with what it borrows for this table, so that the save stands alone."""
    hazards, voices = scenario.hazards, lounge().voices | scenario.voices
    if setup.election and not any(ELECTION in hazard.where for hazard in hazards):
        ids = {hazard.id for hazard in scenario.every_hazard()}
        hazards += tuple(h for h in lounge().hazards if ELECTION in h.where and h.id not in ids)
    rivals = setup.sheets[setup.persons :]
    seated = {sheet.id: voices[sheet.id] for sheet in rivals if sheet.id in voices}
    return structs.replace(scenario, hazards=hazards, voices=seated)
