"""Telling what is said in the lounge: introductions, research, toasts and colour scenes."""

from expedition.engine import events as e
from expedition.engine.phases import Phase
from expedition.engine.tale import award
from expedition.narration import wording
from expedition.narration.grammar import as_phrase, as_sentence, dice, signed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.scene import Scene, legend_of
from expedition.narration.scenes.dispatch import tell
from expedition.narration.scenes.hazard import dice_case

_OPENINGS = {1: "welcome", 2: "journey_open", 3: "site_open"}


@tell.register
def _(event: e.ElectionOpened, n: Narrator) -> None:
    scene = n.scene(event.seat)
    n.add(Paragraph(Style.STAGE, "How you were elected"))
    n.chair(
        "" if n.brief else n.book.say("election_open", scene),
        *(n.book.write(sentence, scene) for sentence in n.hazard.frame[:1]),
    )
    n.note(f"The total to reach is {n.tale.total}.")


@tell.register
def _(event: e.ElectionClosed, n: Narrator) -> None:
    n.note(f"Overcome on {dice(event.dice)}: in earnest, {signed(award(event.dice))} Acclaim.")
    n.cue("election_close", n.scene(event.seat, case=dice_case(event.dice)))


@tell.register
def _(event: e.SessionOpened, n: Narrator) -> None:
    n.add(Paragraph(Style.SESSION, wording.SESSIONS[event.number]))
    if event.number == 1 or not n.brief:
        n.cue(_OPENINGS[event.number], n.scene())


@tell.register
def _(event: e.Spoke, n: Narrator) -> None:
    seat, words = event.seat, event.words
    aloud = not n.brief or n.members[seat].person
    match event.phase:
        case Phase.DRINK if not n.brief:
            _first_mention("introduce", n.scene(seat), words, n)
        case Phase.DRINK:
            n.note(f"{n.members[seat].name} raises {words}.")
        case Phase.QUIRK if not n.brief:
            _first_mention("bestow", n.scene(seat, event.about), words, n)
        case Phase.SITE_NAME:
            n.note(f"The Minutes name the site: {words}.")
        case Phase.DETAIL if not n.brief:
            n.line("quiet", n.scene(seat, words=words))
        case Phase.QUESTION:
            typed = n.state.minutes[-1].typed
            n.speak(seat, words if typed else as_sentence(words), "minuted")
        case Phase.FIRST_TOAST | Phase.LAST_TOAST if aloud:
            n.speak(seat, words)
        case Phase.EULOGY | Phase.ESCAPE:
            n.speak(seat, words)


def _first_mention(cue: str, scene: Scene, words: str, n: Narrator) -> None:
    """These lines take their words from the Minutes, but saying a thing is not recalling it."""
    n.line(cue, scene)
    n.memory.recalled.pop(as_phrase(words), None)


@tell.register
def _(event: e.LegendSettled, n: Narrator) -> None:
    legend = legend_of(n.scenario, n.state)
    if not n.brief:
        n.cue("research_open", n.scene())
        n.speak(event.seat, n.book.write(legend.rumour, n.scene(event.seat)))
    n.note(f"The true legend: {legend.title}.")


@tell.register
def _(event: e.LegChosen, n: Narrator) -> None:
    n.note(f"{n.name(event.seat)} takes the route by {n.state.stages[-1].name}.", "route")


@tell.register
def _(event: e.HazardResearched, n: Narrator) -> None:
    stage = n.state.stages[event.stage]
    where = f"At {stage.name}, " if len(stage.hazards) == 1 else ""
    if not n.brief:
        n.note(f"{where}{n.name(event.seat)} warns of {event.title}.", "research")


@tell.register
def _(event: e.ResearchClosed, n: Narrator) -> None:
    if not n.brief:
        n.note("The Chair adds some hazards that nobody has heard of, and says nothing.", "")


@tell.register
def _(event: e.Toasted, n: Narrator) -> None:
    n.note("The Committee drinks" + (", and the Minutes are closed." if event.last else "."), "")


@tell.register
def _(event: e.SceneCalled, n: Narrator) -> None:
    n.speak(event.seat, event.words)
    n.line("scene_reply", n.scene(event.target, event.seat, "praise" if event.praise else "needle"))


@tell.register
def _(event: e.ChairScene, n: Narrator) -> None:
    if not n.brief:
        n.cue("trivia", n.scene(), optional=True)
