"""Telling the homecoming, one ending at a time: the prize, the press, the score, the people."""

import re

from expedition.content.lines import parse_line
from expedition.content.terms import Pronouns
from expedition.engine import events as e
from expedition.engine.member import Member
from expedition.narration import strands
from expedition.narration.detail import Detail
from expedition.narration.grammar import first_sentences, listed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style, composed, good
from expedition.narration.scene import Scene, legend_of
from expedition.narration.scenes import desire
from expedition.narration.scenes.dispatch import tell
from expedition.narration.scenes.plot import character
from expedition.narration.scenes.score import sum_up_thanks

# Of an ending, in a sketch
ENOUGH_WORDS = 40


@tell.register
def _(event: e.EndingReached, n: Narrator) -> None:
    told = n.book.passage(n.ending.text if n.ending else (), n.scene(n.foremost))
    for text in told if n.tells(Detail.BRIEF) else [_opening(" ".join(told))]:
        n.chair(text)


def _opening(ending: str) -> str:
    two = first_sentences(ending, 2)
    return two if len(two.split()) >= ENOUGH_WORDS else first_sentences(ending, 3)


@tell.register
def _(event: e.CameHome, n: Narrator) -> None:
    # An ending says what was found, and may not agree with the legend's own account.
    if n.ending is None:
        found = n.book.write(legend_of(n.scenario, n.state).found, n.scene())
        n.chair(found if n.tells(Detail.BRIEF) else first_sentences(found, 2))
    n.memory.home = True
    n.add(Paragraph(Style.STAGE, "Home", detail=Detail.BRIEF))
    if not n.unsung:
        n.cue("home", n.scene(), Detail.BRIEF)
    else:
        quietly = "We came home more quietly than we had set out."
        n.chair(_informed("home", n.scene(), n) or quietly, detail=Detail.BRIEF)


def _informed(cue: str, scene: Scene, n: Narrator) -> str:
    """Lines take fame for granted, unless they are the scenario's and ask about the story."""
    lines = n.scenario.lines.get(cue, ())
    best = n.book.unused((each for each in lines if parse_line(each).needs - {scene.case}), scene)
    return n.book.take(best, scene) if best else ""


@tell.register
def _(event: e.PressMet, n: Narrator) -> None:
    n.cue("press_open", n.scene(), Detail.USUAL)


@tell.register
def _(event: e.Stressed, n: Narrator) -> None:
    # The demo's visitor is not asked. The press quotes one rival, and the first to blame you.
    rivals = [member for member in n.members if not member.person and member.alive]
    foremost = max(rivals, key=lambda member: member.acclaim, default=None)
    blamed = any(each.target == event.target for each in n.memory.stressed)
    accuses = n.detail_for(event.target) is Detail.SKETCH and not blamed
    quoted = n.members[event.seat] is foremost or accuses
    detail = Detail.USUAL if quoted else Detail.FULL
    detail = Detail.BRIEF if n.members[event.seat].person else detail
    n.speak(event.seat, event.words, detail=detail)


@tell.register
def _(event: e.WinnersNamed, n: Narrator) -> None:
    sum_up_thanks(n)
    if len(event.winners) == 1:
        n.strand = strands.SPINE
        n.cue("winner_unsung" if n.unsung else "winner", n.scene(event.winners[0]), Detail.BRIEF)
    ranked = sorted(n.members, key=lambda member: -member.acclaim)
    scores = listed([f"{member.short} {member.acclaim}" for member in ranked])
    names = listed([n.members[seat].name for seat in event.winners])
    verdict = "wins" if len(event.winners) == 1 else "share the glory"
    n.add(composed(Style.COUNT, f"Final Acclaim: {scores}. ", good(f"{names} {verdict}"), "."))


@tell.register
def _(event: e.Ended, n: Narrator) -> None:
    if not n.tells(Detail.BRIEF):
        return
    for id in n.state.story.cast:
        n.strand = strands.epilogue(id)
        n.passage(character(n, id).epilogue, detail=Detail.BRIEF)
    if n.rules.story:
        for member in sorted(n.members, key=lambda member: (member.person, member.acclaim)):
            n.strand = strands.member(member.seat)
            wanted, fate = desire.outcome(n, member), _epilogue(member, event.winners, n)
            # "They" would need another verb.
            if wanted and member.pronouns is not Pronouns.THEY:
                fate = re.sub(rf"^{re.escape(member.short)}(?= )", member.pronouns.title(), fate)
            n.chair(wanted, fate, detail=Detail.BRIEF)
    desire.at_home(n)


def _epilogue(member: Member, winners: tuple[int, ...], n: Narrator) -> str:
    least = min(each.acclaim for each in n.members)
    case = "won" if member.seat in winners else "last" if member.acclaim == least else "placed"
    scene = n.scene(member.seat, case=case if member.alive else "fell")
    if not (n.unsung and member.alive):
        return n.book.say_in_character("epilogue", scene)
    unsung = n.scene(member.seat, case="unsung")
    return _informed("epilogue", scene, n) or n.book.say_in_character("epilogue", unsung)
