"""Telling what is said in the lounge: introductions, research, toasts and colour scenes."""

from expedition.content.terms import EntryKind
from expedition.engine import events as e
from expedition.engine.phases import Phase
from expedition.engine.rules.ceremonies import winners
from expedition.engine.tale import award
from expedition.narration import wording
from expedition.narration.detail import Detail
from expedition.narration.grammar import (
    as_phrase,
    as_sentence,
    dice,
    first_sentences,
    quoted,
    signed,
)
from expedition.narration.memory import was_typed
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Mark, Marked, Paragraph, Style, composed
from expedition.narration.scene import Scene, legend_of, named
from expedition.narration.scenes import desire, peril
from expedition.narration.scenes.dispatch import tell
from expedition.narration.scenes.hazard import dice_case

_OPENINGS = {1: "welcome", 2: "journey_open", 3: "site_open"}
_INTERVALS = {2: "first", 3: "second"}  # cases of `give_the_floor`, by the session that opens
# What research decides is told in one paragraph.
PLANS = "plans"


@tell.register
def _(event: e.ElectionOpened, n: Narrator) -> None:
    scene = n.scene(event.seat)
    n.add(Paragraph(Style.STAGE, "How you were elected"))
    n.chair(
        n.book.say("election_open", scene) if n.tells(Detail.BRIEF) else "",
        *(n.book.write(sentence, scene) for sentence in n.hazard.frame[:1]),
    )
    n.note(f"The total to reach is {n.tale.total}.")


@tell.register
def _(event: e.ElectionClosed, n: Narrator) -> None:
    if not n.tells(Detail.BRIEF):
        n.note(f"Overcome on {dice(event.dice)}, and you were elected.")
        n.note("From here, most Acclaim wins.")
        return
    n.note(f"Overcome on {dice(event.dice)}: in earnest, {signed(award(event.dice))} Acclaim.")
    n.cue("election_close", n.scene(event.seat, case=dice_case(event.dice)))


@tell.register
def _(event: e.SessionOpened, n: Narrator) -> None:
    kicker, title = wording.SESSIONS[event.number]
    n.add(composed(Style.SESSION, Marked(kicker, Mark.KICKER), ": ", Marked(title, Mark.TITLE)))
    if event.number in _INTERVALS:
        _joke(n, _INTERVALS[event.number])
    if n.tells(Detail.BRIEF):
        n.cue(_OPENINGS[event.number], n.scene(), Detail.BRIEF)
    elif event.number == 1:
        n.chair(first_sentences(n.scenario.blurb, 1))


def _joke(n: Narrator, occasion: str) -> None:
    """One rival keeps one joke going, and only while no story is being told."""
    joker = next((member for member in n.members if not member.person), None)
    if joker is None or n.memory.grave or not n.tells(Detail.USUAL):
        return
    scene = n.scene(joker.seat)
    lines = [written for written, _ in n.book.lines("joke", scene)]
    fresh = [written for written in lines if not n.book.was_seen(written)]
    if joker.alive and (choice := n.book.in_order(fresh or lines, scene)):
        n.cue("give_the_floor", n.scene(joker.seat, case=occasion), Detail.USUAL)
        n.speak(joker.seat, n.book.take(choice, scene), detail=Detail.USUAL)


@tell.register
def _(event: e.Spoke, n: Narrator) -> None:
    seat, words = event.seat, event.words
    # The demo's visitor is asked for none of the small talk.
    aloud = Detail.BRIEF if n.members[seat].person else Detail.USUAL
    minutes = n.state.minutes
    typed = bool(minutes) and minutes[-1].typed and minutes[-1].words == words
    match event.phase:
        case Phase.DRINK if n.members[seat].person and not typed:
            n.cue("drinking", n.scene(seat, words=as_phrase(words)), Detail.BRIEF)
        case Phase.DRINK | Phase.DETAIL if typed:
            n.speak(seat, wording.led_in(event.phase, words), detail=Detail.BRIEF)
        case Phase.QUIRK if n.members[seat].person and event.about is not None:
            noticed = wording.led_in(event.phase, words)
            n.speak(seat, f"A word about {n.name(event.about)}. {noticed}", detail=Detail.USUAL)
        case Phase.DRINK:
            _first_mention("introduce", n.scene(seat), words, Detail.BRIEF, n)
        case Phase.QUIRK:
            _first_mention("bestow", n.scene(seat, event.about), words, Detail.USUAL, n)
        case Phase.SITE_NAME:
            quarry = n.book.write("There we hoped to find {prize}.", n.scene())
            n.chair(wording.led_in(event.phase, words), quarry, detail=Detail.BRIEF, topic=PLANS)
            peril.announce(n)
        case Phase.DETAIL if n.members[seat].person:
            # Ready words may have been chosen for the player, unseen.
            n.chair(f"{n.name(seat)} noticed {as_phrase(words)}.", detail=Detail.FULL)
        case Phase.DETAIL:
            n.line("quiet", n.scene(seat, words=words), Detail.FULL)
        case Phase.QUESTION:
            kind, answer = minutes[-1].kind, words if typed else as_sentence(words)
            if typed and kind is not EntryKind.BOAST:
                answer = wording.led_in(event.phase, words)
            n.speak(seat, answer, "minuted", detail=Detail.BRIEF)
        case Phase.FIRST_TOAST if not n.members[seat].person:
            # It drinks to a journey that the table has just been told is over.
            n.speak(seat, words, detail=Detail.FULL)
        case Phase.FIRST_TOAST if n.members[seat].person and _is_ready_toast(words, seat, n):
            n.chair(f"The toast down in {n.name(seat)}'s name is: {quoted(words)}", detail=aloud)
        case Phase.LAST_TOAST if n.rules.thanks and seat not in winners(n.members):
            # The rivals have just had their say, in the vote of thanks.
            n.speak(seat, words, detail=aloud if n.members[seat].person else Detail.FULL)
        case Phase.FIRST_TOAST | Phase.LAST_TOAST:
            n.speak(seat, words, detail=aloud)
        case _:
            n.speak(seat, words)


def _is_ready_toast(words: str, seat: int, n: Narrator) -> bool:
    scene = n.scene(seat)
    choices = n.book.choices("toast_first", scene)
    return any(n.book.write(choice.line.text, scene) == words for choice in choices)


def _first_mention(cue: str, scene: Scene, words: str, detail: Detail, n: Narrator) -> None:
    """These lines take their words from the Minutes, but saying a thing is not recalling it."""
    n.line(cue, scene, detail)
    n.memory.recalled.pop(as_phrase(words), None)


@tell.register
def _(event: e.LegendSettled, n: Narrator) -> None:
    legend = legend_of(n.scenario, n.state)
    n.cue("research_open", n.scene(), Detail.USUAL if n.rules.small_talk else Detail.FULL)
    rumour = n.book.write(legend.rumour, n.scene(event.seat))
    if n.members[event.seat].person:
        n.chair(rumour, detail=Detail.BRIEF)
    else:
        n.speak(event.seat, rumour, detail=Detail.BRIEF)
    chosen = Detail.LOG if n.members[event.seat].person else Detail.BRIEF
    n.note(f"The true legend: {legend.title}.", detail=chosen)


@tell.register
def _(event: e.LegChosen, n: Narrator) -> None:
    first = len(n.state.stages) == 1
    leg, name = n.state.stages[-1].name, n.name(event.seat)
    route = f"{name} was for going by {leg}." if first else f"From there, {name} said, {leg}."
    n.chair(route, detail=Detail.BRIEF, topic=PLANS)


@tell.register
def _(event: e.HazardResearched, n: Narrator) -> None:
    stage = n.state.stages[event.stage]
    # With little small talk, most of a person's warnings are dealt to them unseen.
    chosen = n.rules.small_talk or was_typed(n.state, event.title)
    detail = Detail.BRIEF if chosen and n.members[event.seat].person else Detail.FULL
    warning = (
        f"{n.name(event.seat)} warned us of {named(n.state, event.title).text}, at {stage.name}."
    )
    n.chair(warning, detail=detail, topic=PLANS)


@tell.register
def _(event: e.ResearchClosed, n: Narrator) -> None:
    unknown = "The Chair adds some hazards that nobody has heard of, and says nothing."
    n.note(unknown, detail=Detail.FULL, topic="")
    desire.keep_private(n)


@tell.register
def _(event: e.Toasted, n: Narrator) -> None:
    if event.last and not n.unsung:
        _joke(n, "last")
    if event.last:
        n.cue("business", n.scene(case="close"), Detail.BRIEF)
    else:
        n.chair("The Committee drinks.", detail=Detail.FULL)


@tell.register
def _(event: e.SceneCalled, n: Narrator) -> None:
    about_a_person = Detail.USUAL if n.members[event.target].person else Detail.FULL
    detail = Detail.BRIEF if n.members[event.seat].person else about_a_person
    n.speak(event.seat, event.words, detail=detail)
    if not n.members[event.target].person:
        case = "praise" if event.praise else "needle"
        n.line("scene_reply", n.scene(event.target, event.seat, case), detail)


@tell.register
def _(event: e.ChairScene, n: Narrator) -> None:
    n.cue("trivia", n.scene(), Detail.USUAL, optional=True)
