"""Telling what each member Desires and what comes of it. A person's has scenes of its own."""

from expedition.content.lines import Line
from expedition.content.terms import StageKind
from expedition.engine import events as e
from expedition.engine import tuning
from expedition.engine.member import Member
from expedition.narration import strands
from expedition.narration.detail import Detail
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style, good
from expedition.narration.scenes.dispatch import tell

SCENES = ("wished", "glimpsed", "slipping")
_DEEP = (StageKind.DEPTHS, StageKind.FINALE)


def of(n: Narrator, seat: int) -> str:
    return n.state.setup.sheets[seat].desire


@tell.register
def _(event: e.DesiresDeclared, n: Narrator) -> None:
    for member in sorted(n.members, key=lambda member: member.person):
        n.strand = strands.member(member.seat)
        if not (desire := of(n, member.seat)):
            continue
        if member.person:
            n.chair(f"And {member.short}, I believe, was after {desire}.")
        else:
            n.speak(
                member.seat, n.book.say_in_character("want", n.scene(member.seat, words=desire))
            )


def between_stages(n: Narrator, *, opening: bool) -> None:
    """One scene as the first leg ends, one inside the site, and one at the last chance."""
    state, kind = n.state, n.stage.kind
    last_chance = kind in _DEEP and all(stage.set_piece for stage in state.stages[state.at + 1 :])
    due = (not opening, not opening and kind is not StageKind.LEG, opening and last_chance)
    told = n.memory.longings
    if told < len(SCENES) and due[told]:
        n.memory.longings += 1
        for member in n.members:
            # Where finds are counted, a glimpse is had only with one.
            counted = SCENES[told] == "glimpsed" and not n.rules.tokens
            if member.alive and not member.has_desire and not counted:
                _confide(n, member, SCENES[told])


@tell.register
def _(event: e.FindsChanged, n: Narrator) -> None:
    if event.finds >= tuning.FINDS:
        return  # the Desire itself comes next
    if event.change > 0 and not n.memory.grave and n.stage.kind is not StageKind.LEG:
        _confide(n, n.members[event.seat], "glimpsed")
    news = good("has a find") if event.change > 0 else "loses a find"
    n.note(f"{n.name(event.seat)} ", news, f": {event.finds} of {tuning.FINDS}.")


@tell.register
def _(event: e.DesireGained, n: Narrator) -> None:
    words = event.words or n.book.say("ready_desire", n.scene())
    scene = n.scene(event.seat, case="seen", words=words)
    if n.memory.grave or n.state.story.dilemma:
        n.chair(f"So {n.name(event.seat)} came by {words}.")
    elif n.members[event.seat].person:
        n.cue("errand", scene)
    else:
        if n.rules.tokens:  # the table has heard nothing of a rival's hunting
            n.cue("errand", n.scene(event.seat, case="unseen", words=words), Detail.BRIEF)
        n.line("desire", scene)


def unfound(n: Narrator, member: Member) -> str:
    """A sentence for a rival's epilogue, if they said what they wanted and have not got it."""
    declared = n.rules.camps and not n.rules.tokens and of(n, member.seat)
    if not declared or member.person or member.has_desire or not member.alive:
        return ""
    return n.book.say("unfound", n.scene(member.seat, words=declared))


def at_home(n: Narrator) -> None:
    for member in n.members:
        _confide(n, member, "gained" if member.has_desire else "missed")


def _confide(n: Narrator, member: Member, case: str) -> None:
    desire = of(n, member.seat)
    if not (member.person and desire and n.rules.camps and n.tells(Detail.BRIEF)):
        return
    n.strand = strands.member(member.seat)
    scene = n.scene(member.seat, case=case, words=desire)
    choices = n.book.choices("longing", scene)
    # Scenes written for this very Desire follow one another, unless the last game had them.
    own = [each for each in choices if _is_for_one_desire(each.line) and not each.stale]
    for choice in [each for each in own or choices if not each.used][:1]:
        text = n.book.take(choice, scene)
        n.add(Paragraph(Style.CHAIR, text, aside="privately", to=member.seat, detail=Detail.BRIEF))


def _is_for_one_desire(line: Line) -> bool:
    return any(need.startswith("desire:") for need in line.needs)
