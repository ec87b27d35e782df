"""Telling a passage: who leads, what goes wrong, and what that does to the party."""

import re
from collections.abc import Iterator, Sequence

from expedition.content.model import Row
from expedition.content.terms import Ability, Effect
from expedition.engine import events as e
from expedition.narration import wording
from expedition.narration.detail import Detail
from expedition.narration.grammar import Filling, capital, listed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Piece, Style, bad, composed, good
from expedition.narration.phrasebook import SCENARIO
from expedition.narration.scene import Scene
from expedition.narration.scenes.dispatch import tell

PARTY_EFFECTS = (Effect.LOST, Effect.NO_WAY_BACK)
# Which of several mishaps is told: the first that has one of these
_GRAVEST = (Effect.SEPARATED, Effect.SPLIT, *PARTY_EFFECTS, *Effect)
_TWO_SUBJECTS = re.compile(r"^(\{who\} [^.,;]*, and )\{names\} ")


@tell.register
def _(event: e.LeaderChosen, n: Narrator) -> None:
    backing = [seat for seat, leader in event.backing.items() if leader == event.leader]
    speakers = [seat for seat in backing if not n.members[seat].person]
    if speakers and not any(m.has_led for m in n.members if m.seat != event.leader):
        _nominate(n, speakers[int(n.book.lot("backer") * len(speakers))], event.leader)
    backers = [n.name(seat) for seat in backing if seat != event.leader]
    backed = f", backed by {listed(backers)}" if backers else ""
    n.log(f"{n.name(event.leader)} is chosen to lead{backed}.")


def _nominate(n: Narrator, seat: int, leader: int) -> None:
    """Told once the votes are in, so that the question can come before its answer."""
    if not n.sometimes(0.25, "nominate"):
        return
    case = "friend" if n.members[seat].regard[leader] > 0 else "odds"
    cue, scene = ("back", n.scene(seat, leader, case))
    if seat == leader:
        cue, scene = "volunteer", n.scene(seat)
    if answer := n.book.say(cue, scene, optional=True):
        n.cue("who_leads", n.scene(), Detail.USUAL)
        n.speak(seat, answer, detail=Detail.USUAL)


@tell.register
def _(event: e.PassageRolled, n: Narrator) -> None:
    if not n.rules.conditions:
        # Its only effect is a setback, and a passage with none is no story.
        n.log(f"{n.name(event.leader)} leads. ", *_count_down(event))
        if event.mishaps or n.tells(Detail.FULL):
            _passage(event, n)
        return
    verdict = bad("a mishap") if event.mishaps else good("all clear")
    # A sketch has a mishap only when it goes on to say what that cost a person.
    befallen = [seat for mishap in event.mishaps if mishap.effects for seat in mishap.seats]
    detail = n.detail_for(*befallen, others=Detail.BRIEF)
    n.add(composed(Style.COUNT, f"{n.name(event.leader)} leads: ", verdict, ".", detail=detail))
    n.log(*_count_down(event))
    if n.tells(Detail.BRIEF):
        _passage(event, n)
    for mishap in event.mishaps:
        for effect in mishap.effects:
            if effect is Effect.SPLIT and mishap not in _worth_telling(n, event):
                # Beside the story of another mishap, it would seem to name the wrong member.
                across = listed([n.name(seat) for seat in mishap.seats])
                n.log(f"The party is split, with {across} across.")
            else:
                _affliction(n, effect, mishap.seats)


def _worth_telling(n: Narrator, event: e.PassageRolled) -> Sequence[e.Mishap]:
    """Each row was written to stand alone, and two may put the leader in two places."""
    return event.mishaps if n.tells(Detail.FULL) else [min(event.mishaps, key=_gravity)]


def _passage(event: e.PassageRolled, n: Narrator) -> None:
    table = next(table for table in n.scenario.tables if table.id == event.table)
    if not event.mishaps:
        scene = n.scene(event.leader)
        lines = [*((own, SCENARIO) for own in table.clean), *n.book.lines("passage_clean", scene)]
        for best in n.book.ranked(lines, scene)[:1]:
            n.chair(n.book.take(best, scene), detail=Detail.BRIEF)
        return
    rows = {row.ability: row for row in table.rows}
    mishaps = _worth_telling(n, event)
    told = [_mishap(n, event, rows[m.ability], m, first=not i) for i, m in enumerate(mishaps)]
    for mishap, text in zip(mishaps, told, strict=True):
        if Effect.SEPARATED in mishap.effects:
            n.memory.apart = [*n.memory.apart, *(s for s in mishap.seats if n.name(s) in text)]
    untold = any(mishap.effects for mishap in event.mishaps if mishap not in mishaps)
    if not n.rules.conditions:
        n.entitle("A setback", after=f", with {n.name(event.leader)} leading")
        # The lounge's tables were written for the draft, in which the party stays apart.
        parted = {Effect.SEPARATED, Effect.SPLIT}.intersection(rows[mishaps[0].ability].effects)
        if parted and table in n.book.lounge.tables:
            told.append("It was hours before we were all together again.")
    n.chair(*told, "There were smaller misfortunes too." * untold)


def _gravity(mishap: e.Mishap) -> int:
    return min(map(_GRAVEST.index, mishap.effects), default=len(_GRAVEST))


def _count_down(event: e.PassageRolled) -> Iterator[Piece]:
    yield f"{'The difficulty is' if event.fixed else 'The d20 shows'} {event.roll}."
    yield " A score under it fails."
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
    choice, followers = choices[0], [seat for seat in mishap.seats if seat != event.leader]
    if not n.rules.conditions:
        # It befalls nobody in particular, so any other member will do.
        others = (m.seat for m in reversed(n.members) if m.alive and m.seat != event.leader)
        followers = list(others)[:1]
    if followers and "who" in choice.line.slots:
        scene = scene_of(followers)
    elif not followers:
        alone = _TWO_SUBJECTS.sub(r"\1", choice.line.text)
        choice = choice._replace(line=choice.line._replace(text=alone))
    told = n.book.take(choice, scene)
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


def _affliction(n: Narrator, effect: Effect, seats: Sequence[int]) -> None:
    """What it means is spelt out for a person whom it befalls, and left to the log for a rival."""
    name, meaning = bad(wording.effect_name(effect)), wording.EFFECTS[effect]
    everyone = len(seats) == len(n.members)
    names = "All" if everyone else listed([n.name(seat) for seat in seats])
    if effect in PARTY_EFFECTS:
        detail = n.detail_for(*seats, others=Detail.BRIEF)
        n.note(bad(capital(name.text)), f": {meaning}.", detail=detail)
    elif effect is Effect.SPLIT:
        detail = n.detail_for(*seats, others=Detail.BRIEF)
        across = f", with {names} across{n.meaning(effect, meaning, detail)}"
        n.note("The party is ", name, across, detail=detail)
    else:
        verb = "is" if len(seats) == 1 else "are"
        detail = n.detail_for(*seats, others=Detail.FULL if n.rules.conditions else Detail.BRIEF)
        n.note(f"{names} {verb} ", name, n.meaning(effect, meaning, detail), detail=detail)


@tell.register
def _(event: e.Stumbled, n: Narrator) -> None:
    n.cue("passage_stumble", n.scene())


@tell.register
def _(event: e.Afflicted, n: Narrator) -> None:
    _affliction(n, event.effect, event.seats)
