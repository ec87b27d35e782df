"""Telling the homecoming: what was found, the press, and who won."""

from expedition.engine import events as e
from expedition.narration.grammar import listed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.scene import legend_of
from expedition.narration.scenes.dispatch import tell


@tell.register
def _(event: e.CameHome, n: Narrator) -> None:
    n.chair(n.book.write(legend_of(n.scenario, n.state).found, n.scene()))
    n.memory.home = True
    n.add(Paragraph(Style.STAGE, "Home, and the press"))
    if not n.brief:
        n.cue("home", n.scene())


@tell.register
def _(event: e.PressMet, n: Narrator) -> None:
    if not n.brief:
        n.cue("press_open", n.scene())


@tell.register
def _(event: e.Stressed, n: Narrator) -> None:
    if not n.brief or n.members[event.seat].person:
        n.speak(event.seat, event.words)


@tell.register
def _(event: e.WinnersNamed, n: Narrator) -> None:
    if len(event.winners) == 1:
        n.cue("winner", n.scene(event.winners[0]))
    announce_scores(event, n)


def announce_scores(event: e.WinnersNamed, n: Narrator) -> None:
    ranked = sorted(n.members, key=lambda member: -member.acclaim)
    scores = listed([f"{member.short} {member.acclaim}" for member in ranked])
    names = listed([n.members[seat].name for seat in event.winners])
    verdict = "wins" if len(event.winners) == 1 else "share the glory"
    n.add(Paragraph(Style.COUNT, f"Final Acclaim: {scores}. {names} {verdict}."))
