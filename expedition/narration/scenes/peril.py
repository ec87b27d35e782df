"""Telling the peril: its tracks and rules, setbacks, and the tales that are taken as read."""

from collections.abc import Iterator

from expedition.content.conditions import parse_when
from expedition.content.story import Rule, Track
from expedition.content.terms import StageKind, Step
from expedition.engine import events as e
from expedition.engine.chair import rules_for
from expedition.engine.rules.tracks import steps_lost
from expedition.narration import strands, wording
from expedition.narration.detail import Detail
from expedition.narration.grammar import faces, listed, quoted, signed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Piece, bad, good
from expedition.narration.scene import legend_of, named
from expedition.narration.scenes import omens
from expedition.narration.scenes.dispatch import tell

_EVENTS = (Step.STAGE, Step.SETBACK, Step.WORK, Step.DRAW)
_BOUNDS = {"<=": "{} or less", ">=": "{} or more", "<": "under {}", ">": "over {}", "=": "{}"}


def _track(n: Narrator, id: str) -> Track:
    return next(track for track in n.tracks if track.id == id)


def can_fail(n: Narrator) -> bool:
    return bool(n.tracks) and any(each.failure for each in legend_of(n.scenario, n.state).endings)


def is_doomed(n: Narrator) -> bool:
    """Whether the peril will stand at its limit once this stage has taken its step."""
    if not can_fail(n):
        return False
    peril = n.tracks[0]
    value = n.state.story.facts.get(peril.id, peril.start) + peril.moves.get(Step.STAGE, 0)
    return steps_lost(peril, value - peril.limit) >= 0


def forestalls(n: Narrator) -> bool:
    """A finale's own ending takes success for granted, unless its version knows of the peril."""
    if n.stage.kind is not StageKind.FINALE or not is_doomed(n):
        return False
    versions = (version for piece in n.scenario.finales for version in piece.versions)
    return not any(
        v.id == n.stage.version and v.ending and n.tracks[0].id in v.when for v in versions
    )


def announce(n: Narrator) -> None:
    """Before the route is chosen. Each price is left for the option that pays it.

    A rule that holds from the start announces itself.
    """
    n.strand = strands.SPINE
    for track in n.tracks:
        n.passage(track.about)
        fails = f" End on {track.limit}, and the expedition fails."
        if n.rules.censure:
            fails += f" Whoever is most to blame is then censured, and loses {n.rules.censure}."
        fatal = track.id == n.tracks[0].id and can_fail(n)
        n.note(f"{track.name} starts at {track.start}.", fails * fatal, topic="")
        for rule in n.scenario.rules:
            if threshold := _threshold(rule, track):
                n.note(f"At {threshold}: {rule.says}", detail=Detail.BRIEF, topic="rules")
    for term in n.state.setup.terms:
        n.passage(term.brief)
        n.note(f"{term.name}. {term.says}", topic="")


def _threshold(rule: Rule, track: Track) -> str:
    """For a rule that waits on this track alone."""
    match parse_when(rule.when):
        case [only] if only.id == track.id and not only.negated and only.comparison in _BOUNDS:
            return _BOUNDS[only.comparison].format(only.number)
    return ""


@tell.register
def _(event: e.TrackMoved, n: Narrator) -> None:
    track = _track(n, event.track)
    if event.seat is None and event.value == track.limit == n.memory.last_marks.get(track.id):
        return  # nothing has changed, and nobody is to blame for it
    # A setback has been told as it befell, and a hazard's own cost is better than the track's.
    told = event.step is Step.SETBACK or (event.step is Step.COST and n.hazard.cost)
    if event.step and not told and not (event.step is Step.STAGE and n.memory.grave):
        _tell_step(n, track, event.step, n.foremost if event.seat is None else event.seat)
    _minute(event, n)
    _blame(event, n)


def _tell_step(n: Narrator, track: Track, step: Step, seat: int) -> bool:
    scene = n.scene(seat)
    line = n.book.unused(track.lines.get(step, ()), scene)
    # Most lines only remark on what has just been told, and one such in a stage is enough.
    remark = step not in _EVENTS
    if line and not (remark and (n.memory.grave or n.memory.remarked_at == n.state.at)):
        n.memory.remarked_at = n.state.at if remark else n.memory.remarked_at
        n.chair(n.book.take(line, scene), topic="camp" if n.state.camped else "")
    return line is not None


def _change(track: Track, change: int) -> Piece:
    return (bad if steps_lost(track, change) > 0 else good)(signed(change))


def _minute(event: e.TrackMoved, n: Narrator) -> None:
    track = _track(n, event.track)
    why = wording.STEPS[event.step] if event.step else "the story"
    if event.step is Step.COST and n.tale.teller != n.tale.narrator:
        why = "needed aid"
    if event.seat is not None:
        why = f"{why}, {n.name(event.seat)}" if event.step else f"{n.name(event.seat)}'s doing"
    # Steps that come together are minuted together.
    earlier = (*n.steps, "; ") if n.retract(f"track/{track.id}") else ()
    n.steps = (*earlier, _change(track, event.change), f": {why}")
    n.note(f"{_standing(track, event.value, n)} (", *n.steps, ").", topic=f"track/{track.id}")
    _mark_the_limit(track, event.value, n)


def _standing(track: Track, value: int, n: Narrator) -> str:
    """Blame is still minuted at the limit, where the track itself can't move."""
    stuck = value == track.limit == n.memory.last_marks.get(track.id)
    n.memory.last_marks = n.memory.last_marks | {track.id: value}
    return f"{track.name} {'still ' * stuck}{value}"


def _mark_the_limit(track: Track, value: int, n: Narrator) -> None:
    if value == track.limit and track.id not in n.memory.spent:
        n.memory.spent.append(track.id)
        n.strand = strands.SPINE
        # It warns of what must be won back, and in the finale there is no more time for that.
        if not (n.state.at >= 0 and n.stage.kind is StageKind.FINALE):
            n.passage(track.spent)


def _blame(event: e.TrackMoved, n: Narrator) -> None:
    """Once a session, when the peril is more than half gone, by whoever likes the culprit least."""
    peril, culprit = n.tracks[0], event.seat
    pressing = abs(event.value - peril.limit) < abs(event.value - peril.start)
    lost = event.track == peril.id and steps_lost(peril, event.change) > 0
    if culprit is None or not (lost and pressing) or n.state.camped:
        return
    if n.memory.blamed_in == n.state.session:
        return
    rivals = [member for member in n.members if not member.person and member.seat != culprit]
    if accuser := min(rivals, key=lambda member: member.regard[culprit], default=None):
        n.memory.blamed_in = n.state.session
        n.remark(1, "blame", n.scene(accuser.seat, culprit))


@tell.register
def _(event: e.SetBack, n: Narrator) -> None:
    # A passage and a scene have told their own, and an omen has promised what this one is to be.
    if event.source in ("passage", "story"):
        return
    if event.source == "delve" and omens.fulfil(n, event.seat, strikes=True):
        return
    if event.source == "delve":
        n.entitle("A setback")
    if not any(_tell_step(n, track, Step.SETBACK, event.seat) for track in n.tracks):
        scene = n.scene(event.seat, case=event.source)
        n.cue("setback_met", scene, topic="camp" if n.state.camped else "")


@tell.register
def _(event: e.RuleChanged, n: Narrator) -> None:
    rule = rules_for(n.scenario, n.state.setup)[event.rule]
    if not event.in_force or rule.name in n.memory.explained or _all_is_told(n):
        return  # a track may cross its mark many times between tales: see `restate_rules`
    n.memory.explained.append(rule.name)
    n.memory.rules_told.append(event.rule)
    if rule not in n.state.setup.terms or n.state.at >= 0:  # or it has just been announced
        n.passage(rule.bites)
        n.note(f"{rule.name}. {rule.says}", topic="")


def _all_is_told(n: Narrator) -> bool:
    """No tale is left for a rule to bear on."""
    return n.state.at >= 0 and n.stage.kind is StageKind.FINALE and n.stage.closed


def restate_rules(n: Narrator) -> None:
    """Whatever has changed since the table was last told."""
    if _all_is_told(n):
        return
    now = n.state.story.in_force
    for index, rule in enumerate(rules_for(n.scenario, n.state.setup)):
        if (index in now) != (index in n.memory.rules_told):
            n.note(f"{quoted(rule.name)} {'is back' if index in now else 'is over'}.")
    n.memory.rules_told = list(now)


@tell.register
def _(event: e.Drew, n: Narrator) -> None:
    n.note(f"{n.name(event.seat)} draws a free {event.roll}.")


def overhear(event: e.Event, n: Narrator) -> None:
    """Of a tale that is being taken as read, keep the steps for its report and log the dice."""
    if isinstance(event, e.TrackMoved):
        n.unheard.append(event)
    elif isinstance(event, e.HazardClosed):
        who, tale = n.name(event.teller), n.tale
        n.log(f"As read, {who} needs {tale.total} for {tale.hazard.title}: {faces(event.dice)}.")


@tell.register
def _(event: e.TakenAsRead, n: Narrator) -> None:
    tales = [f"{n.name(r.seat)} on {named(n.state, r.title).text}" for r in event.readings]
    scene = n.scene(case="grave" if n.memory.grave else "usual", words=listed(tales))
    n.cue("taken_as_read", scene)
    moves, n.unheard = n.unheard, []
    earned = (f"{n.name(each.seat)} {signed(each.earned)}" for each in event.readings)
    n.note(f"{', '.join(earned)}.")
    for track in n.tracks:
        if own := [move for move in moves if move.track == track.id]:
            n.note(f"{_standing(track, own[-1].value, n)} (", *_shares(track, own, n), ").")
            _mark_the_limit(track, own[-1].value, n)


def _shares(track: Track, moves: list[e.TrackMoved], n: Narrator) -> Iterator[Piece]:
    for place, move in enumerate(moves):
        whose = "a" if move.seat is None else f"{n.name(move.seat)}'s"
        why = f": {whose} {wording.STEPS[move.step] if move.step else 'tale'}"
        yield from ("; " * bool(place), _change(track, move.change), why)


@tell.register
def _(event: e.TurnedBack, n: Narrator) -> None:
    n.chair("There we turned for home.")


@tell.register
def _(event: e.Censured, n: Narrator) -> None:
    n.cue("censure", n.scene(words=listed([n.name(seat) for seat in event.seats])))
    n.strand = strands.ASIDE
    n.remark(1, "censured", n.scene(event.seats[0]))
