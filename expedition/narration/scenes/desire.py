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


def of(n: Narrator, seat: int) -> str:
    return n.state.setup.sheets[seat].desire


@tell.register
def _(event: e.DesiresDeclared, n: Narrator) -> None:
    n.cue("business", n.scene(case="desires"), Detail.BRIEF)
    for member in sorted(n.members, key=lambda member: member.person):
        n.strand = strands.member(member.seat)
        if not (desire := of(n, member.seat)):
            continue
        if member.person:
            # A lone player is about to be told it at more length.
            alone = n.state.setup.persons == 1 and n.tells(Detail.BRIEF)
            wanted = f"And {member.short}, I believe, was after {desire}."
            n.add(Paragraph(Style.CHAIR, wanted, detail=Detail.LOG if alone else Detail.SKETCH))
            confide(n, member, "wished")
        else:
            n.speak(
                member.seat, n.book.say_in_character("want", n.scene(member.seat, words=desire))
            )


def search(n: Narrator, seat: int, *, found: bool) -> None:
    """A night's hunting, which says what for the first time. A setback may follow."""
    member = n.members[seat]
    if not found and n.stage.kind is not StageKind.LEG:
        confide(n, member, "slipping")
    case = "clue" if found else "missed"
    if found and member.finds + 1 >= tuning.FINDS:
        case = "gained"
    n.strand = strands.ASIDE
    if not (member.person and case == "gained"):  # a person's has a scene of its own
        scene = n.scene(seat, case=case, words=of(n, seat) or "something private")
        # They have been named once for this hunt, and twice if they were sat up with first.
        later = "Later, " * (n.memory.campers.count(seat) > 1)
        n.chair(later + n.book.say("search", scene), topic="camp")


@tell.register
def _(event: e.FindsChanged, n: Narrator) -> None:
    if event.finds >= tuning.FINDS:
        return  # the Desire itself comes next
    if event.change > 0 and n.stage.kind is not StageKind.LEG:
        confide(n, n.members[event.seat], "glimpsed")
    news = good("has a find") if event.change > 0 else "loses a find"
    # At camp the Chair has just said so.
    hunted = n.state.camped and not n.state.story.dilemma
    detail = n.detail_for(event.seat, others=Detail.LOG if hunted else Detail.SKETCH)
    n.note(f"{n.name(event.seat)} ", news, f": {event.finds} of {tuning.FINDS}.", detail=detail)


@tell.register
def _(event: e.DesireGained, n: Narrator) -> None:
    words = event.words or n.book.say("ready_desire", n.scene())
    scene = n.scene(event.seat, case="seen", words=words)
    person = n.members[event.seat].person
    if n.state.story.dilemma or (n.memory.grave and not person and not n.state.camped):
        n.chair(f"And so {n.name(event.seat)} found {words}.")
    elif person:
        n.cue("errand", scene)
    else:
        if n.rules.tokens:  # the table has heard nothing of a rival's hunting
            n.cue("errand", n.scene(event.seat, case="unseen", words=words), Detail.BRIEF)
        n.line("desire", scene)


def outcome(n: Narrator, member: Member) -> str:
    """A sentence for a rival's epilogue, if they said what they wanted."""
    declared = n.rules.camps and not n.rules.tokens and of(n, member.seat)
    if not declared or member.person:
        return ""
    cue = "found" if member.has_desire else "unfound"
    return n.book.say(cue, n.scene(member.seat, words=declared))


def keep_private(n: Narrator) -> None:
    """The draft declares no Desires, so a person is reminded of theirs before setting out."""
    for member in n.members if n.rules.tokens else ():
        confide(n, member, "wished")


def at_home(n: Narrator) -> None:
    for member in n.members:
        confide(n, member, "gained" if member.has_desire else "missed")


def confide(n: Narrator, member: Member, case: str) -> None:
    """Each of a person's scenes is told once, when they have just given it an occasion."""
    desire, mark = of(n, member.seat), f"{member.seat}/{case}"
    if not (member.person and desire and n.rules.camps and n.tells(Detail.BRIEF)):
        return
    if mark in n.memory.confided or (n.memory.grave and not n.memory.home):
        return
    n.memory.confided = [*n.memory.confided, mark]
    n.strand = strands.member(member.seat)
    scene = n.scene(member.seat, case=case, words=desire)
    choices = n.book.choices("longing", scene)
    # Scenes written for this very Desire follow one another, unless the last game had them.
    own = [each for each in choices if _is_for_one_desire(each.line) and not each.stale]
    if case in ("slipping", "missed") and f"{member.seat}/glimpsed" not in n.memory.confided:
        # They look back on the glimpse.
        own, choices = [], [each for each in choices if not _is_for_one_desire(each.line)]
    for choice in [each for each in own or choices if not each.used][:1]:
        text = n.book.take(choice, scene)
        if n.memory.home and "words" not in choice.line.slots:
            text = f"As for {desire}: {text[0].lower()}{text[1:]}"
        n.add(Paragraph(Style.CHAIR, text, aside="privately", to=member.seat, detail=Detail.BRIEF))


def _is_for_one_desire(line: Line) -> bool:
    return any(need.startswith("desire:") for need in line.needs)
