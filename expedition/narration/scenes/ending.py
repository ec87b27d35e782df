"""Telling the homecoming: what was found, the press, and who won."""

from expedition.engine import events as e
from expedition.narration.detail import Detail
from expedition.narration.grammar import first_sentences, listed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style, composed, good
from expedition.narration.scene import legend_of
from expedition.narration.scenes import desire
from expedition.narration.scenes.dispatch import tell
from expedition.narration.scenes.plot import character

# Of an ending, in a sketch
ENOUGH_WORDS = 40


@tell.register
def _(event: e.EndingReached, n: Narrator) -> None:
    for ending in legend_of(n.scenario, n.state).endings:
        if ending.id == event.ending:
            told = n.book.passage(ending.text, n.scene(n.foremost))
            for text in told if n.tells(Detail.BRIEF) else [_opening(" ".join(told))]:
                n.chair(text)


def _opening(ending: str) -> str:
    two = first_sentences(ending, 2)
    return two if len(two.split()) >= ENOUGH_WORDS else first_sentences(ending, 3)


@tell.register
def _(event: e.CameHome, n: Narrator) -> None:
    legend = legend_of(n.scenario, n.state)
    # An ending says what was found, and may not agree with the legend's own account.
    if n.state.story.ending not in [ending.id for ending in legend.endings]:
        found = n.book.write(legend.found, n.scene())
        n.chair(found if n.tells(Detail.BRIEF) else first_sentences(found, 2))
    n.memory.home = True
    n.add(Paragraph(Style.STAGE, "Home, and the press", detail=Detail.BRIEF))
    n.cue("home", n.scene(), Detail.USUAL if n.state.story.cast else Detail.BRIEF)
    for id in n.state.story.cast:
        n.passage(character(n, id).epilogue, detail=Detail.BRIEF)
    desire.at_home(n)


@tell.register
def _(event: e.PressMet, n: Narrator) -> None:
    n.cue("press_open", n.scene(), Detail.USUAL)


@tell.register
def _(event: e.Stressed, n: Narrator) -> None:
    # The demo's visitor is not asked.
    detail = Detail.BRIEF if n.members[event.seat].person else Detail.USUAL
    n.speak(event.seat, event.words, detail=detail)


@tell.register
def _(event: e.WinnersNamed, n: Narrator) -> None:
    if len(event.winners) == 1:
        n.cue("winner", n.scene(event.winners[0]), Detail.BRIEF)
    ranked = sorted(n.members, key=lambda member: -member.acclaim)
    scores = listed([f"{member.short} {member.acclaim}" for member in ranked])
    names = listed([n.members[seat].name for seat in event.winners])
    verdict = "wins" if len(event.winners) == 1 else "share the glory"
    n.add(composed(Style.COUNT, f"Final Acclaim: {scores}. ", good(f"{names} {verdict}"), "."))
    if n.state.setup.house and n.tells(Detail.BRIEF):
        _epilogues(event.winners, n)


def _epilogues(winners: tuple[int, ...], n: Narrator) -> None:
    least = min(member.acclaim for member in n.members)
    for member in sorted(n.members, key=lambda member: member.acclaim):
        case = "won" if member.seat in winners else "last" if member.acclaim == least else "placed"
        scene = n.scene(member.seat, case=case if member.alive else "fell")
        n.chair(n.book.say_in_character("epilogue", scene), detail=Detail.BRIEF)
