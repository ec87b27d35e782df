"""Telling the homecoming: what was found, the press, and who won."""

from expedition.engine import events as e
from expedition.narration.detail import Detail
from expedition.narration.grammar import first_sentences, listed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style, composed, good
from expedition.narration.scene import legend_of
from expedition.narration.scenes.dispatch import tell


@tell.register
def _(event: e.CameHome, n: Narrator) -> None:
    found = n.book.write(legend_of(n.scenario, n.state).found, n.scene())
    n.chair(found if n.tells(Detail.BRIEF) else first_sentences(found, 2))
    n.memory.home = True
    n.add(Paragraph(Style.STAGE, "Home, and the press", detail=Detail.BRIEF))
    n.cue("home", n.scene(), Detail.BRIEF)


@tell.register
def _(event: e.PressMet, n: Narrator) -> None:
    n.cue("press_open", n.scene(), Detail.USUAL)


@tell.register
def _(event: e.Stressed, n: Narrator) -> None:
    n.speak(event.seat, event.words, detail=n.detail_for(event.seat))


@tell.register
def _(event: e.WinnersNamed, n: Narrator) -> None:
    if len(event.winners) == 1:
        n.cue("winner", n.scene(event.winners[0]), Detail.BRIEF)
    ranked = sorted(n.members, key=lambda member: -member.acclaim)
    scores = listed([f"{member.short} {member.acclaim}" for member in ranked])
    names = listed([n.members[seat].name for seat in event.winners])
    verdict = "wins" if len(event.winners) == 1 else "share the glory"
    n.add(composed(Style.COUNT, f"Final Acclaim: {scores}. ", good(f"{names} {verdict}"), "."))
