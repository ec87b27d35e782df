"""Which strand of the story a paragraph belongs to.

The memoir keeps or drops a strand whole, so that no payoff is parted from its planting.
"""

from expedition.content.model import Scenario
from expedition.content.terms import StageKind
from expedition.engine import events as e
from expedition.engine.phases import Phase
from expedition.engine.state import State

SPINE = "spine"  # setting out, each arrival, the finale and the ending
CLIFFHANGER = "cliffhanger"
TALK = "talk"  # what a rival confides, in a career
ARRIVAL = "arrival"  # of no paragraph: the scene in hand as a stage opens
ASIDE = "aside"  # table talk, which only the Minutes keep

_OF_THE_SPINE = (
    e.LegendSettled,
    e.EndingReached,
    e.CameHome,
    e.TurnedBack,
    e.Censured,
)
_OF_A_STAGE = (e.StageOpened, e.CliffhangerLeft, e.StageClosed)
_OF_A_TALE = (e.Framed, e.Told, e.Embellished, e.Aided, e.HazardClosed, e.HazardEnded, e.Died)


def thread(id: str) -> str:
    return f"thread:{id}"


def tale(title: str) -> str:
    return f"tale:{title}"


def dilemma(id: str) -> str:
    return f"dilemma:{id}"


def entrance(character: str) -> str:
    return f"entrance:{character}"


def is_entrance(strand: str) -> bool:
    return strand.startswith(entrance(""))


def epilogue(character: str) -> str:
    return f"epilogue:{character}"


def member(seat: int) -> str:
    """What they wanted, and what became of them."""
    return f"member:{seat}"


def strand_of(event: e.Event, scenario: Scenario, state: State) -> str:
    match event:
        case e.SessionOpened(1) | e.Spoke(phase=Phase.SITE_NAME):
            return SPINE
        case e.CastMet(character):
            return entrance(character)
        case e.BeatOpened(id) | e.BeatTold(id):
            return thread(id)
        case e.DilemmaPut(id) | e.DilemmaSettled(id):
            return _of_a_dilemma(id, scenario, state)
        case e.TalkOpened() | e.TalkAnswered():
            return TALK
        case e.DesireGained(seat) if state.members[seat].person:
            return member(seat)
        case e.Spoke(phase=Phase.ESCAPE | Phase.EULOGY) | e.WagerSettled(winner=None):
            return _of_the_tale(state)
    if isinstance(event, _OF_A_TALE):
        return _of_the_tale(state)
    if isinstance(event, _OF_A_STAGE):
        return _of_the_stage(state)
    return SPINE if isinstance(event, _OF_THE_SPINE) else ASIDE


def _of_the_stage(state: State) -> str:
    return CLIFFHANGER if state.stages[state.at].kind is StageKind.CLIFFHANGER else SPINE


def _of_the_tale(state: State) -> str:
    if state.tale is None or state.at < 0:
        return ASIDE
    stage, slot = state.stages[state.at], state.tale.slot
    if stage.set_piece and slot == len(stage.hazards) - 1:
        return _of_the_stage(state)
    if slot is not None and stage.hazards[slot].thread:
        return thread(stage.hazards[slot].thread)
    return tale(state.tale.hazard.title)


def _of_a_dilemma(id: str, scenario: Scenario, state: State) -> str:
    threads = {each.id: each for each in scenario.threads}
    for running in state.story.threads:
        beats = threads[running.id].beats[running.told :][: running.open]
        if any(scene.dilemma == id for beat in beats for scene in (beat, *beat.instead)):
            return thread(running.id)
    return dilemma(id)
