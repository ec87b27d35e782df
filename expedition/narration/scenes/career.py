"""Telling what the club remembers of a member's earlier expeditions."""

from expedition.content.terms import Theme
from expedition.engine import events as e
from expedition.engine.phases import Phase
from expedition.engine.terms import Handover
from expedition.narration.grammar import quoted
from expedition.narration.memory import Exploit, Minute, Moment
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.scene import LONGEST_QUOTATION
from expedition.narration.scenes.dispatch import tell


@tell.register
def _(event: e.TalkOpened, n: Narrator) -> None:
    if talk := n.memory.past.talks.get(n.members[event.rival].id):
        _confide(n, talk.lines, aside="not for the Minutes")


@tell.register
def _(event: e.TalkAnswered, n: Narrator) -> None:
    if talk := n.memory.past.talks.get(n.members[event.rival].id):
        _confide(n, talk.replies.get(event.option, ()))


def _confide(n: Narrator, lines: tuple[Minute, ...], aside: str = "") -> None:
    for line in lines:
        style = Style.CHAIR if line.speaker is None else Style.MEMBER
        n.add(Paragraph(style, line.words, line.speaker, aside * (line is lines[0]), to=0))


def bring_up_the_past(event: e.Event, n: Narrator) -> None:
    """The career has worded its remarks already, and each waits here for its moment."""
    if not n.memory.past.remarks:
        return
    match event:
        case e.SessionOpened(1):
            _remark(n, Moment.OPENING)
        case e.Spoke(seat, Phase.DRINK) if seat:
            _remark(n, Moment.GREETING, by=n.members[seat].id)
        case e.ThingMoved(seat=0, how=Handover.START):
            _remark(n, Moment.PACKING)
        case e.StageClosed():
            _remark(n, Moment.STAGE)
        case e.Framed(0, hazard) if not _has_echoed(n):
            _remark(n, Moment.HAZARD, themes=hazard.themes)
        case e.PressMet():
            _remark(n, Moment.HOME)


def _has_echoed(n: Narrator) -> bool:
    remarks = enumerate(n.memory.past.remarks)
    return any(place in n.memory.remarked and r.moment is Moment.HAZARD for place, r in remarks)


def _remark(n: Narrator, moment: Moment, *, by: str = "", themes: tuple[Theme, ...] = ()) -> None:
    for place, remark in enumerate(n.memory.past.remarks):
        apt = by in ("", remark.rival) and remark.theme in (None, *themes)
        if remark.moment is moment and apt and place not in n.memory.remarked:
            n.memory.remarked.append(place)
            speaker = next((m for m in n.members[1:] if m.id == remark.rival), None)
            if speaker is None:
                n.chair(remark.text)
            else:
                n.speak(speaker.seat, remark.text)
            return


def exploit_to_recall(n: Narrator) -> Exploit | None:
    """One not yet recalled in this game: of this hazard's kind, or in the player's own words."""
    recalled = {entry.words for entry in n.state.minutes}
    fresh = [each for each in reversed(n.memory.past.exploits) if each.title not in recalled]
    themes = n.tale.hazard.themes
    return min(fresh, key=lambda each: (each.theme not in themes, not each.typed), default=None)


def recollection(n: Narrator, seat: int, title: str) -> str:
    """A flashback to a real hazard, in the words then used. Empty for any other."""
    for exploit in n.memory.past.exploits if seat == 0 else ():
        if exploit.title == title and 0 < len(exploit.words) <= LONGEST_QUOTATION:
            lead_in = n.book.say("recollect", n.scene(seat, words=title))
            return f"{lead_in} {quoted(exploit.words)}"
    return ""
