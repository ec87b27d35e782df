"""The parts of a scenario that can be rehearsed, each with the scenario cut so as to come to it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from expedition.content.addresses import slug
from expedition.content.conditions import Ask, parse_when, singly
from expedition.content.loading import lounge
from expedition.content.model import (
    ANYWHERE,
    ELECTION,
    ENCOUNTER,
    ROUTE,
    THREAD,
    Hazard,
    Place,
    Scenario,
    SetPiece,
)
from expedition.content.problems import quoted, unknown
from expedition.content.story import Dilemma, Rule, Thread, Track
from expedition.content.terms import Reach
from expedition.engine import events as e
from expedition.host.asking import Refused

Test = Callable[[e.Event], bool]


@dataclass(frozen=True, kw_only=True)
class Part:
    kind: str
    name: str
    title: str
    staged: Callable[[Scenario], Scenario] = lambda world: world
    opens: Test
    closes: Test
    when: str = ""  # what must be so for it to come about
    hazard: str = ""  # the one whose ending is the part's own
    dilemmas: tuple[Dilemma, ...] = ()  # any that it may put
    outcomes: dict[str, str] = field(default_factory=dict)  # a thread's, each with its `when`
    members: int | None = None  # the table that it needs


def parts_of(scenario: Scenario) -> Iterator[Part]:
    """Those that its author wrote, and not what the lounge has lent."""
    for thread in scenario.threads:
        yield from _thread(thread, scenario)
    yield from (_dilemma(d, scenario) for d in scenario.dilemmas if d not in lounge().dilemmas)
    for kind, pieces in (("cliffhanger", scenario.cliffhangers), ("finale", scenario.finales)):
        for piece in pieces:
            yield from _set_piece(kind, piece)
    for legend in scenario.legends:
        for ending in legend.endings:
            spent = [_short_of_limit(t, 0) for t in scenario.tracks[:1] if ending.failure]
            yield _ending(legend.id, ending.id, ending.headline, ",".join([ending.when, *spent]))
    yield from map(_track, scenario.tracks)
    yield from (_rule(index, rule) for index, rule in enumerate(scenario.rules))
    yield from (_place(place) for place in scenario.places if place not in lounge().places)
    yield from (_hazard(h, scenario) for h in scenario.hazards if h.where != (ELECTION,))


def find_part(scenario: Scenario, typed: str) -> Part:
    """By its name, or by `kind:name` where two share one. Raises Refused."""
    kind, _, name = typed.rpartition(":")
    wanted = "/".join(map(slug, name.split("/")))
    parts = [part for part in parts_of(scenario) if slug(kind) in ("", part.kind)]
    found = (
        [part for part in parts if part.name == wanted]
        or [part for part in parts if part.kind == wanted][:1]
        or [part for part in parts if slug(part.title) == wanted][:1]
    )
    if not found:
        mend = "leave it out to see a list of them"
        raise Refused(unknown("part", typed, [part.name for part in parts], mend))
    if len(found) > 1:
        names = " or ".join(f"{part.kind}:{part.name}" for part in found)
        raise Refused(f"Several parts are called {quoted(typed)}: write {names}.")
    return found[0]


def with_legend(scenario: Scenario, id: str | None) -> Scenario:
    legends = tuple(legend for legend in scenario.legends if legend.id == id)
    return replace(scenario, legends=legends or scenario.legends)


def with_place(scenario: Scenario, id: str) -> Scenario:
    """No other place of its kind is offered. A detour still finds the one that it names."""
    kind = next((place.kind for place in scenario.places if place.id == id), None)

    def offered(place: Place) -> Place:
        if place.id == id:
            return replace(place, when="", reach=Reach.ANY)
        return replace(place, when=ROUTE) if place.kind is kind else place

    return replace(scenario, places=tuple(map(offered, scenario.places)))


def _somewhere(scenario: Scenario, where: tuple[str, ...]) -> Scenario:
    ids = {place.id for place in scenario.places if place.id != place.kind}
    return with_place(scenario, where[0]) if ids.issuperset(where) else scenario


def _thread(thread: Thread, scenario: Scenario) -> Iterator[Part]:
    def staged(world: Scenario) -> Scenario:
        others = tuple(each for each in world.threads if each.plot and not thread.plot)
        return replace(with_legend(world, thread.legend), threads=(*others, thread))

    def opens(number: int | None = None, version: int | None = None) -> Test:
        return lambda event: (
            isinstance(event, e.BeatOpened)
            and event.thread == thread.id
            and number in (None, event.number)
            and version in (None, event.instead)
        )

    def closes(event: e.Event) -> bool:
        return isinstance(event, e.BeatTold) and event.thread == thread.id

    def put_by(*ids: str) -> tuple[Dilemma, ...]:
        return tuple(dilemma for dilemma in scenario.dilemmas if dilemma.id in ids)

    outcomes = {outcome.id: outcome.when for outcome in thread.outcomes}
    yield Part(
        kind="thread",
        name=thread.id,
        title=thread.title,
        staged=staged,
        opens=opens(),
        closes=closes,
        dilemmas=put_by(*(s.dilemma for beat in thread.beats for s in (beat, *beat.instead))),
        outcomes=outcomes,
    )
    for number, beat in enumerate(thread.beats, 1):
        for index, scene in ((None, beat), *enumerate(beat.instead)):
            when = "" if index is None else beat.instead[index].when
            yield Part(
                kind="beat",
                name=f"{thread.id}/{number}" + ("" if index is None else f"/{index + 1}"),
                title=f"{beat.act}, if {when}" if when else beat.act,
                staged=staged,
                opens=opens(number, index),
                closes=closes,
                when=when,
                hazard=scene.hazard,
                dilemmas=put_by(scene.dilemma),
                outcomes=outcomes if number == len(thread.beats) else {},
            )


def _beats(scenario: Scenario) -> Iterator[Part]:
    parts = (part for thread in scenario.threads for part in _thread(thread, scenario))
    return (part for part in parts if part.kind == "beat")


def _dilemma(dilemma: Dilemma, scenario: Scenario) -> Part:
    beat = next((part for part in _beats(scenario) if dilemma in part.dilemmas), None)

    def staged(world: Scenario) -> Scenario:
        # Others would take its turn, and a thread's leave its stage no room.
        others = (replace(d, where=(THREAD,)) for d in world.dilemmas if d.id != dilemma.id)
        where = (ANYWHERE,) if dilemma.where == (THREAD,) else dilemma.where
        asked = singly(parse_when(dilemma.when))
        awaited = {each.id for each in asked if each.ask is Ask.THREAD and not each.negated}
        threads = tuple(thread for thread in world.threads if thread.id in awaited)
        alone = replace(world, dilemmas=(replace(dilemma, where=where), *others), threads=threads)
        return _somewhere(alone, dilemma.where)

    return Part(
        kind="dilemma",
        name=dilemma.id,
        title=dilemma.title,
        staged=beat.staged if beat else staged,
        opens=lambda event: isinstance(event, e.DilemmaPut) and event.dilemma == dilemma.id,
        closes=lambda event: isinstance(event, e.DilemmaSettled),
        when=beat.when if beat else dilemma.when,
        dilemmas=(dilemma,),
    )


def _set_piece(kind: str, piece: SetPiece) -> Iterator[Part]:
    def staging(only: SetPiece) -> Callable[[Scenario], Scenario]:
        return lambda world: replace(with_legend(world, piece.legend), **{f"{kind}s": (only,)})

    def opens(event: e.Event) -> bool:
        return isinstance(event, e.StageOpened) and (event.kind, event.id) == (kind, piece.id)

    plain = replace(piece, versions=())
    versions = [(piece.id, piece.title, "", piece, piece.parts)] + [
        (
            f"{piece.id}/{v.id}",
            v.title or piece.title,
            v.when,
            replace(piece, versions=(v,)),
            v.parts,
        )
        for v in piece.versions
    ]
    for name, title, when, only, parts in versions:
        yield Part(
            kind=kind,
            name=name,
            title=title,
            staged=staging(only),
            opens=opens,
            closes=_closes_stage,
            when=when,
            hazard=(parts or piece.parts)[-1].id,
        )
        for hazard in parts:
            yield _told("part", hazard, staging(only if when else plain), when, members=5)


def _closes_stage(event: e.Event) -> bool:
    return isinstance(event, e.StageClosed)


def _ending(legend: str, id: str, title: str, when: str) -> Part:
    def reached(event: e.Event) -> bool:
        return isinstance(event, e.EndingReached) and event.ending == id

    return Part(
        kind="ending",
        name=id,
        title=title,
        staged=lambda world: with_legend(world, legend),
        opens=reached,
        closes=reached,
        when=when,
    )


def _short_of_limit(track: Track, steps: int) -> str:
    if track.limit > track.start:
        return f"{track.id} >= {track.limit - steps}"
    return f"{track.id} <= {track.limit + steps}"


def _track(track: Track) -> Part:
    """The moment at which it is spent."""

    def spent(event: e.Event) -> bool:
        moved = isinstance(event, e.TrackMoved) and (event.track, event.value)
        return moved == (track.id, track.limit)

    when = _short_of_limit(track, 1)
    return Part(kind="track", name=track.id, title=track.name, opens=spent, closes=spent, when=when)


def _rule(index: int, rule: Rule) -> Part:
    def bites(event: e.Event) -> bool:
        return event == e.RuleChanged(index, in_force=True)

    name = slug(rule.name)
    return Part(kind="rule", name=name, title=rule.says, opens=bites, closes=bites, when=rule.when)


def _place(place: Place) -> Part:
    return Part(
        kind="place",
        name=place.id,
        title=place.name,
        staged=lambda world: with_place(world, place.id),
        opens=lambda event: isinstance(event, e.StageOpened) and event.id == place.id,
        closes=_closes_stage,
    )


def _hazard(hazard: Hazard, scenario: Scenario) -> Part:
    if beat := next((part for part in _beats(scenario) if part.hazard == hazard.id), None):
        return _told("hazard", hazard, beat.staged, beat.when)

    def staged(world: Scenario) -> Scenario:
        where = tuple(word for word in hazard.where if word not in (THREAD, ENCOUNTER, ELECTION))
        sure = replace(hazard, always=True, after="", where=where or (ANYWHERE,))
        hazards = (sure, *(each for each in world.hazards if each.id != hazard.id))
        return _somewhere(replace(with_legend(world, hazard.legend), hazards=hazards), sure.where)

    return _told("hazard", hazard, staged, hazard.when)


def _told(
    kind: str,
    hazard: Hazard,
    staged: Callable[[Scenario], Scenario],
    when: str,
    members: int | None = None,
) -> Part:
    return Part(
        kind=kind,
        name=hazard.id,
        title=hazard.title,
        staged=staged,
        opens=lambda event: isinstance(event, e.Framed) and event.hazard.id == hazard.id,
        closes=lambda event: isinstance(event, e.HazardEnded) and event.hazard == hazard.id,
        when=when,
        hazard=hazard.id,
        members=members,
    )
