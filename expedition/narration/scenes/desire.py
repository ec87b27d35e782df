"""Telling each person the story of their Desire, which is nobody else's to hear."""

from expedition.content.lines import Line
from expedition.content.terms import StageKind
from expedition.engine import events as e
from expedition.engine.member import Member
from expedition.narration import strands
from expedition.narration.detail import Detail
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.scenes.dispatch import tell

SCENES = ("wished", "glimpsed", "slipping")
_DEEP = (StageKind.DEPTHS, StageKind.FINALE)


def between_stages(n: Narrator, *, opening: bool) -> None:
    """One scene as the first leg ends, one inside the site, and one at the last chance."""
    state, kind = n.state, n.stage.kind
    last_chance = kind in _DEEP and all(stage.set_piece for stage in state.stages[state.at + 1 :])
    due = (not opening, not opening and kind is not StageKind.LEG, opening and last_chance)
    told = n.memory.longings
    if told < len(SCENES) and due[told]:
        n.memory.longings += 1
        for member in n.members:
            if member.alive and not member.has_desire:
                _confide(n, member, SCENES[told])


def at_home(n: Narrator) -> None:
    for member in n.members:
        _confide(n, member, "gained" if member.has_desire else "missed")


def _confide(n: Narrator, member: Member, case: str) -> None:
    desire = n.state.setup.sheets[member.seat].desire
    if not (member.person and desire and n.tells(Detail.BRIEF)):
        return
    n.strand = strands.member(member.seat)
    scene = n.scene(member.seat, case=case, words=desire)
    choices = n.book.choices("longing", scene)
    # Scenes written for this very Desire follow one another, unless the last game had them.
    own = [each for each in choices if _is_for_one_desire(each.line) and not each.stale]
    for choice in (own or choices)[:1]:
        text = n.book.take(choice, scene)
        n.add(
            Paragraph(Style.CHAIR, text, aside="to you alone", to=member.seat, detail=Detail.BRIEF)
        )


def _is_for_one_desire(line: Line) -> bool:
    return any(need.startswith("desire:") for need in line.needs)


@tell.register
def _(event: e.DesireGained, n: Narrator) -> None:
    words = event.words or n.book.say("ready_desire", n.scene())
    if n.members[event.seat].person:
        n.cue("errand", n.scene(event.seat, case="seen", words=words))
        return
    # The table has heard nothing of a rival's hunting.
    n.cue("errand", n.scene(event.seat, case="unseen", words=words), Detail.BRIEF)
    n.line("desire", n.scene(event.seat, words=words))
