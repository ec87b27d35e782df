"""Telling a stage: the arrival, the passage, the claims, and the camp that ends it."""

from collections.abc import Iterator, Sequence

from expedition.content.model import Row
from expedition.content.terms import Ability, Effect, StageKind
from expedition.engine import events as e
from expedition.engine.terms import Outcome, RestAction
from expedition.narration import wording
from expedition.narration.detail import Detail
from expedition.narration.grammar import Filling, capital, counted, first_sentences, listed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Piece, Style, bad, composed, good
from expedition.narration.phrasebook import SCENARIO
from expedition.narration.scene import Scene
from expedition.narration.scenes.dispatch import tell

PARTY_EFFECTS = (Effect.LOST, Effect.NO_WAY_BACK)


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
        frame = n.book.write(n.set_piece.frame, n.scene())
        n.chair(frame if n.tells(Detail.BRIEF) else first_sentences(frame, 2))
    if event.kind is StageKind.FINALE:
        _say_what_is_needed(n)


def _say_what_is_needed(n: Narrator) -> None:
    worth = {member.seat: member.acclaim + len(member.curios) for member in n.members}
    curios = ", counting curios" if any(member.curios for member in n.members) else ""
    for member in (member for member in n.members if member.person):
        best = max((seat for seat in worth if seat != member.seat), key=worth.__getitem__)
        gap, rival = worth[best] - worth[member.seat], n.name(best)
        if gap < 0:
            n.note(f"{member.short} leads {rival} by {-gap}{curios}, and wins by staying ahead.")
        else:
            n.note(
                f"To win outright, {member.short} must gain {gap + 1} more than {rival}{curios}."
            )


@tell.register
def _(event: e.CliffhangerLeft, n: Narrator) -> None:
    totals = [
        f"{sum(rolls)} ({len(rolls)}d10: {' + '.join(map(str, rolls))})" for rolls in event.rolls
    ]
    parts = counted(len(totals), "part")
    n.log(f"The Chair rolls for {parts}: {listed(totals)}.")
    n.note(f"The Chair leaves the dice lying: {listed([str(sum(r)) for r in event.rolls])}.")
    if n.set_piece:
        hook = n.book.write(n.set_piece.hook, n.scene())
        n.add(Paragraph(Style.HOOK, hook if n.tells(Detail.BRIEF) else first_sentences(hook, 1)))


@tell.register
def _(event: e.StageClosed, n: Narrator) -> None:
    if not n.tells(Detail.BRIEF):
        return
    if not n.stage.set_piece:
        _joke(n)
    elif piece := n.set_piece:
        outcomes = [plan.outcome for plan in n.stage.hazards if plan.outcome]
        endings = {Outcome.NO_CONSEQUENCE: piece.out_of_time, Outcome.STYMIED: piece.stymied}
        ending = endings.get(outcomes[-1], "") if outcomes else ""
        n.chair(n.book.write(ending or piece.ending, n.scene()), detail=Detail.BRIEF)
    if n.stage.kind is not StageKind.FINALE:
        _read_back(n)


def _read_back(n: Narrator) -> None:
    """The Chair brings back something typed that nobody else has yet."""
    for member in sorted(n.members, key=lambda member: n.book.lot(f"read back/{member.seat}")):
        scene = n.scene(member.seat)
        for choice in n.book.ranked(n.book.lines("read_back", scene), scene)[:1]:
            if choice.brings_back and not choice.used:
                n.chair(n.book.take(choice, scene), detail=Detail.BRIEF)
                return


def _joke(n: Narrator) -> None:
    """The first two rivals keep a running joke going, turn about."""
    jokers = [member for member in n.members if not member.person][:2]
    if not jokers or not n.tells(Detail.USUAL):
        return
    scene = n.scene(jokers[n.state.at % len(jokers)].seat)
    lines = [written for written, _ in n.book.lines("joke", scene)]
    fresh = [written for written in lines if not n.book.was_seen(written)]
    if scene.who and (choice := n.book.in_order(fresh or lines, scene)):
        n.speak(scene.who.seat, n.book.take(choice, scene), detail=Detail.USUAL)


@tell.register
def _(event: e.Backed, n: Narrator) -> None:
    if n.members[event.seat].person or any(member.has_led for member in n.members):
        return
    if event.leader == event.seat:
        n.remark(0.5, "volunteer", n.scene(event.seat))
    else:
        n.remark(0.5, "back", n.scene(event.seat, event.leader, event.why or "odds"))


@tell.register
def _(event: e.LeaderChosen, n: Narrator) -> None:
    backers = [n.name(s) for s, leader in event.backing.items() if s != leader == event.leader]
    backed = f", backed by {listed(backers)}" if backers else ""
    n.log(f"{n.name(event.leader)} is chosen to lead{backed}.")


@tell.register
def _(event: e.PassageRolled, n: Narrator) -> None:
    against = "against a fixed" if event.fixed else "and the d20 shows"
    verdict = bad("a mishap") if event.mishaps else good("all clear")
    leads = f"{n.name(event.leader)} leads, {against} {event.roll}: "
    n.add(composed(Style.COUNT, leads, verdict, "."))
    n.log(*_count_down(event))
    if n.tells(Detail.BRIEF):
        _passage(event, n)
    for mishap in event.mishaps:
        for effect in mishap.effects:
            _consequence(n, effect, mishap)


def _passage(event: e.PassageRolled, n: Narrator) -> None:
    table = next(table for table in n.scenario.tables if table.id == event.table)
    if not event.mishaps:
        scene = n.scene(event.leader)
        lines = [*((own, SCENARIO) for own in table.clean), *n.book.lines("passage_clean", scene)]
        for best in n.book.ranked(lines, scene)[:1]:
            n.chair(n.book.take(best, scene), detail=Detail.BRIEF)
        return
    rows = {row.ability: row for row in table.rows}
    told = (_mishap(n, event, rows[m.ability], m, first=not i) for i, m in enumerate(event.mishaps))
    n.chair(*told, detail=Detail.BRIEF)


def _count_down(event: e.PassageRolled) -> Iterator[Piece]:
    yield f"A score under {event.roll} fails."
    every = event.rows[0].failed
    for row in event.rows:
        yield f" {row.ability} {row.score} "
        yield bad("fails") if row.failed else good("holds")
        if row.encumbered:
            yield ", under a curio"
        yield ", so every failure counts." if row.ability is Ability.CON and every else "."
        if row.failed and not every:
            return


def _mishap(n: Narrator, event: e.PassageRolled, row: Row, mishap: e.Mishap, *, first: bool) -> str:
    def scene_of(seats: Sequence[int]) -> Scene:
        names = Filling(listed([n.name(seat) for seat in seats]), verbatim=True)
        parity, leader = "odd" if event.roll % 2 else "even", n.members[event.leader]
        return Scene(n.scenario, n.state, n.memory, leader, case=parity, slots={"names": names})

    scene = scene_of(mishap.seats)
    choices = n.book.ranked(((written, 0) for written in row.text), scene)
    if not choices:
        return ""
    # A line that has named the leader once does not list them again among the others.
    followers = [seat for seat in mishap.seats if seat != event.leader]
    if followers and "who" in choices[0].line.slots:
        scene = scene_of(followers)
    told = n.book.take(choices[0], scene)
    if first:
        return told
    return f"{n.book.say('passage_then', scene)} {_mid_sentence(n, told)}".strip()


def _mid_sentence(n: Narrator, sentence: str) -> str:
    """Lower the first word, unless it is a name."""
    word, following = [*sentence.replace(",", "").split(), ""][:2]
    names = tuple(member.short for member in n.members)
    # "Captain Tavira" is a name, but "The Oruvé" and "Only Coker" begin with ordinary words.
    titled = following.istitle() and len(word) > 4 and not following.startswith(names)
    is_name = titled or word == "I" or sentence.startswith(names)
    return (
        sentence
        if is_name or word.lower() not in n.book.common_words
        else sentence[0].lower() + sentence[1:]
    )


def _consequence(n: Narrator, effect: Effect, mishap: e.Mishap) -> None:
    """What it means is spelt out for a person whom it befalls, and left to the log for a rival."""
    name, meaning = bad(wording.effect_name(effect)), wording.EFFECTS[effect]
    names = listed([n.name(seat) for seat in mishap.seats])
    if effect in PARTY_EFFECTS:
        n.note(bad(capital(name.text)), f": {meaning}.")
    elif effect is Effect.SPLIT:
        n.note("The party is ", name, f", with {names} across: {meaning}.")
    else:
        verb = "is" if len(mishap.seats) == 1 else "are"
        detail = n.detail_for(*mishap.seats, others=Detail.FULL)
        n.note(f"{names} {verb} ", name, f": {meaning}.", detail=detail)


@tell.register
def _(event: e.Stumbled, n: Narrator) -> None:
    n.cue("passage_stumble", n.scene())


@tell.register
def _(event: e.BoastCalled, n: Narrator) -> None:
    n.line("boast_call", n.scene(event.caller, event.seat, hazard=event.title))


@tell.register
def _(event: e.BoastAnswered, n: Narrator) -> None:
    case = "taken" if event.taken else "ducked"
    scene = n.scene(event.seat, event.caller, case, hazard=event.title)
    n.line("boast_answer", scene, aside="one more die" if event.taken else "ducks")


@tell.register
def _(event: e.CampLost, n: Narrator) -> None:
    n.cue("camp_lost", n.scene(), Detail.BRIEF)
    n.note(bad("No camp"), ": trouble in the next stage can't be dodged.")


@tell.register
def _(event: e.Rested, n: Narrator) -> None:
    name, detail = n.name(event.seat), n.detail_for(event.seat, others=Detail.LOG)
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
