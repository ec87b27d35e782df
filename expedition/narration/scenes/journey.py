"""Telling a stage: the arrival, the boasts, and the camp that ends it."""

from expedition.content.model import SetPiece
from expedition.content.terms import StageKind, Step
from expedition.engine import events as e
from expedition.engine.terms import Outcome, RestAction
from expedition.narration import strands
from expedition.narration.detail import Detail
from expedition.narration.grammar import as_phrase, capital, counted, listed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style, bad
from expedition.narration.scenes import omens, peril
from expedition.narration.scenes.dispatch import tell


@tell.register
def _(event: e.StageOpened, n: Narrator) -> None:
    stage = n.stage
    title = f"{stage.short}: {stage.name}" if stage.set_piece and stage.id else capital(stage.name)
    n.add(Paragraph(Style.STAGE, title))
    if not stage.set_piece:
        place = next(place for place in n.scenario.places if place.id == event.id)
        if n.tells(Detail.BRIEF):
            n.chair(n.book.say_one_of(place.arrival, n.scene()), detail=Detail.BRIEF)
    elif n.set_piece:
        n.chair(n.book.write(n.set_piece.frame, n.scene()))
    n.memory.scene = strands.ARRIVAL
    if event.kind is StageKind.FINALE:
        if n.rules.rising and not peril.is_doomed(n):
            n.note("Bring the prize home, and the finale pays twice.")
        _say_how_things_stand(n)


def _say_how_things_stand(n: Narrator) -> None:
    worth = {member.seat: member.acclaim + len(member.curios) for member in n.members}
    counting = ", counting curios" if any(member.curios for member in n.members) else ""
    for favourite in (member.favourite for member in n.members if n.rules.thanks):
        if favourite is not None:
            worth[favourite] += n.rules.thanks
            counting = ", counting votes"
    for member in (member for member in n.members if member.person):
        best = max((seat for seat in worth if seat != member.seat), key=worth.__getitem__)
        gap, rival = worth[member.seat] - worth[best], n.name(best)
        how = f"{'leads' if gap > 0 else 'trails'} {rival} by {abs(gap)}"
        n.note(f"{member.short} {how if gap else f'is level with {rival}'}{counting}.")


@tell.register
def _(event: e.CliffhangerLeft, n: Narrator) -> None:
    totals = [
        f"{sum(rolls)} ({len(rolls)}d10: {' + '.join(map(str, rolls))})" for rolls in event.rolls
    ]
    parts = counted(len(totals), "part")
    n.log(f"The Chair rolls for {parts}: {listed(totals)}.")
    n.note(f"Totals to come: {listed([str(sum(r)) for r in event.rolls])}.")
    if n.set_piece:
        n.add(Paragraph(Style.HOOK, n.book.write(n.set_piece.hook, n.scene())))


@tell.register
def _(event: e.StageClosed, n: Narrator) -> None:
    if n.stage.set_piece and (piece := n.set_piece) and not peril.forestalls(n):
        n.chair(n.book.write(_ending_of(piece, n), n.scene()))
    n.strand = strands.ASIDE
    omens.fulfil(n, n.foremost, strikes=False)
    if n.stage.kind is not StageKind.FINALE and n.tells(Detail.BRIEF) and not n.memory.grave:
        _read_back(n)


def _ending_of(piece: SetPiece, n: Narrator) -> str:
    last = next((plan for plan in reversed(n.stage.hazards) if plan.outcome), None)
    if last is None or last.outcome is Outcome.OVERCOME:
        return piece.ending
    if last.outcome is Outcome.NO_CONSEQUENCE:
        return piece.out_of_time or piece.ending
    # Where a hazard has no failing ending, the wager's winner has just told of a victory.
    defeated = n.written(last.hazard).failed or not n.memory.escaped
    return (piece.stymied if defeated else "") or piece.ending


def _read_back(n: Narrator) -> None:
    """The Chair brings back something typed that nobody else has yet."""
    for member in sorted(n.members, key=lambda member: n.book.lot(f"read back/{member.seat}")):
        scene = n.scene(member.seat)
        for choice in n.book.choices("read_back", scene)[:1]:
            if choice.brings_back and not choice.used:
                n.chair(n.book.take(choice, scene), detail=Detail.BRIEF)
                return


@tell.register
def _(event: e.BoastCalled, n: Narrator) -> None:
    scene = n.scene(event.caller, event.seat, hazard=event.title)
    call = n.book.say("boast_call", scene)
    named = as_phrase(event.title).lower() in call.lower()
    n.speak(event.caller, call, "calls the boast" if named else f"before {event.title}")


@tell.register
def _(event: e.BoastAnswered, n: Narrator) -> None:
    case = "taken" if event.taken else "ducked"
    scene = n.scene(event.seat, event.caller, case, hazard=event.title)
    cue = "formal" if n.members[event.seat].person else "boast_answer"
    n.line(cue, scene, aside="one more die" if event.taken else "ducks")


@tell.register
def _(event: e.CampLost, n: Narrator) -> None:
    n.cue("camp_lost", n.scene(), Detail.BRIEF)
    n.note(bad("No camp"), ": trouble in the next stage can't be dodged.")


@tell.register
def _(event: e.Rested, n: Narrator) -> None:
    if not n.rules.tokens:
        _at_camp(event, n)
        return
    # A person has just chosen this, and does not need telling.
    name, detail = n.name(event.seat), Detail.FULL if n.members[event.seat].person else Detail.LOG
    match event.action, event.target:
        case RestAction.BOND, int(target):
            if n.members[target].person:
                n.remark(1, "bond", n.scene(event.seat, target))
            n.note(f"{name} sits up talking with {n.name(target)}.", detail=detail)
        case RestAction.STUDY, int(index):
            stage = n.state.stages[index]
            ahead = f"the {stage.kind}" if stage.set_piece else stage.name
            n.note(f"{name} studies {ahead}.", detail=detail)
        case action, _:
            n.note(f"{name} {action}s.", detail=detail)


def _at_camp(event: e.Rested, n: Narrator) -> None:
    """The evening is one paragraph, broken only by what comes of it."""
    name, campers = n.name(event.seat), n.memory.campers
    if not campers:
        n.entitle("Camp")
    n.memory.campers = [*campers, event.seat]
    if event.action is RestAction.HUNT:
        return  # it is told with what comes of it
    if event.target is not None:
        _sit_up(event.seat, event.target, n)
    elif event.action is not RestAction.WORK:
        n.chair(f"{name} slept.", topic="camp")
    elif not any(n.book.unused(t.lines.get(Step.WORK, ()), n.scene(event.seat)) for t in n.tracks):
        n.chair(f"{name} worked for the party.", topic="camp")


def _sit_up(seat: int, target: int, n: Narrator) -> None:
    again = any({d.seat, d.other} == {seat, target} for d in n.memory.deeds if d.kind == "bond")
    person, rival = sorted((seat, target))
    # Between two rivals it moves only votes, and a change of vote gives its own reason.
    if not n.members[seat if again else person].person:
        n.log(f"{n.name(seat)} sits up with {n.name(target)}.")
        return
    # Either of them may also be said to have worked or hunted all night.
    n.cue("sat_up", n.scene(seat, target, "again" if again else "first"), topic="camp")
    n.memory.campers = [*n.memory.campers, target]
    if not again:
        n.remark(1, "bond", n.scene(rival, person))


@tell.register
def _(event: e.Studied, n: Narrator) -> None:
    assert event.to is not None
    plans = [plan for plan in n.state.stages[event.stage].hazards if not plan.dropped]
    found = [
        f"{plan.d10s}d10 for {'one unknown' if plan.researcher is None else plan.hazard.title}"
        for plan in plans
    ]
    if n.members[event.to].person:
        n.confide(event.to, f"Your study shows {listed(found)}.")
