"""Telling a stage: the arrival, the passage, the claims, and the camp that ends it."""

from collections.abc import Sequence

from expedition.content.model import Row
from expedition.content.terms import Ability, Effect, StageKind
from expedition.engine import events as e
from expedition.engine.terms import Outcome, RestAction
from expedition.narration import wording
from expedition.narration.grammar import Filling, capital, counted, listed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style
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
        n.chair(n.book.say_one_of(place.arrival, n.scene()))
    elif n.set_piece:
        n.chair(n.book.write(n.set_piece.frame, n.scene()))
    if event.kind is StageKind.FINALE:
        say_what_is_needed(n)


def say_what_is_needed(n: Narrator) -> None:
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
    n.note(f"The Chair rolls for {parts}, and leaves the dice lying: {listed(totals)}.")
    if n.set_piece:
        n.add(Paragraph(Style.HOOK, n.book.write(n.set_piece.hook, n.scene())))


@tell.register
def _(event: e.StageClosed, n: Narrator) -> None:
    if not n.stage.set_piece:
        _joke(n)
    elif piece := n.set_piece:
        outcomes = [plan.outcome for plan in n.stage.hazards if plan.outcome]
        endings = {Outcome.NO_CONSEQUENCE: piece.out_of_time, Outcome.STYMIED: piece.stymied}
        ending = endings.get(outcomes[-1], "") if outcomes else ""
        n.chair(n.book.write(ending or piece.ending, n.scene()))
    if n.stage.kind is not StageKind.FINALE:
        _read_back(n)


def _read_back(n: Narrator) -> None:
    """The Chair brings back something typed that nobody else has yet."""
    for member in sorted(n.members, key=lambda member: n.book.lot(f"read back/{member.seat}")):
        scene = n.scene(member.seat)
        for choice in n.book.ranked(n.book.lines("read_back", scene), scene)[:1]:
            if choice.brings_back and not choice.used:
                n.chair(n.book.take(choice, scene))
                return


def _joke(n: Narrator) -> None:
    """The first two rivals keep a running joke going, turn about."""
    jokers = [member for member in n.members if not member.person][:2]
    if n.brief or not jokers:
        return
    scene = n.scene(jokers[n.state.at % len(jokers)].seat)
    lines = [written for written, _ in n.book.lines("joke", scene)]
    fresh = [written for written in lines if not n.book.was_seen(written)]
    if scene.who and (choice := n.book.in_order(fresh or lines, scene)):
        n.speak(scene.who.seat, n.book.take(choice, scene))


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
    n.note(
        f"{n.name(event.leader)} leads" + (f", backed by {listed(backers)}." if backers else "."),
        "",
    )


@tell.register
def _(event: e.PassageRolled, n: Narrator) -> None:
    n.add(Paragraph(Style.COUNT, _count_down(event)))
    table = next(table for table in n.scenario.tables if table.id == event.table)
    if not event.mishaps:
        scene = n.scene(event.leader)
        lines = [*((own, SCENARIO) for own in table.clean), *n.book.lines("passage_clean", scene)]
        n.chair(*(n.book.take(best, scene) for best in n.book.ranked(lines, scene)[:1]))
        return
    rows = {row.ability: row for row in table.rows}
    n.chair(
        *(_mishap(n, event, rows[m.ability], m, first=not i) for i, m in enumerate(event.mishaps))
    )
    for mishap in event.mishaps:
        for effect in mishap.effects:
            n.note(_consequence(n, effect, mishap))


def _count_down(event: e.PassageRolled) -> str:
    against = "The difficulty is fixed at" if event.fixed else "The d20 shows"
    steps = [f"{against} {event.roll}, and a lower score fails."]
    every = event.rows[0].failed
    for row in event.rows:
        verdict = "fails, under a curio" if row.encumbered else "fails" if row.failed else "holds"
        if row.ability is Ability.CON and every:
            verdict += ", so every failure counts"
        steps.append(f"{row.ability} {row.score} {verdict}.")
        if row.failed and not every:
            break
    return " ".join(steps)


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


def _consequence(n: Narrator, effect: Effect, mishap: e.Mishap) -> str:
    name, meaning = wording.effect_name(effect), wording.EFFECTS[effect]
    names = listed([n.name(seat) for seat in mishap.seats])
    if effect in PARTY_EFFECTS:
        return f"{capital(name)}: {meaning}."
    if effect is Effect.SPLIT:
        return f"Split{mishap.manner and ' by a ' + mishap.manner}, with {names} across: {meaning}."
    return f"{names} {'is' if len(mishap.seats) == 1 else 'are'} {name}: {meaning}."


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
    n.cue("camp_lost", n.scene())
    n.note("No camp: the party is hurried, and trouble in the next stage can't be dodged.")


@tell.register
def _(event: e.Rested, n: Narrator) -> None:
    name = n.name(event.seat)
    match event.action, event.target:
        case RestAction.BOND, int(target):
            if n.members[event.seat].person or n.members[target].person:
                n.remark(1, "bond", n.scene(event.seat, target))
            n.note(f"{name} bonds with {n.name(target)}.")
        case RestAction.STUDY, int(index):
            stage = n.state.stages[index]
            n.note(f"{name} studies {f'the {stage.kind}' if stage.set_piece else stage.name}.")
        case action, _:
            n.note(f"{name} {action}s.")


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
