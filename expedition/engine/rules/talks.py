"""A rival's private talk with the first seat, in a career. It rolls nothing and moves nothing.

See docs/career.md.
"""

from expedition.engine.chair import Chair
from expedition.engine.events import TalkAnswered, TalkOpened
from expedition.engine.member import Member
from expedition.engine.moves import Answer


def _confidant(chair: Chair) -> Member | None:
    state, listener = chair.state, chair.members[0]
    waiting = [id for id in state.setup.talks if id not in state.answered]
    here = {rival.id: rival for rival in chair.members[1:] if rival.alive and listener.alive}
    return next((here[id] for id in waiting if id in here), None)


def is_due(chair: Chair) -> bool:
    return _confidant(chair) is not None


def begin(chair: Chair) -> None:
    rival = _confidant(chair)
    assert rival is not None
    chair.announce(TalkOpened(rival.seat, to=0))
    chair.ask(chair.members[:1])


def answers(chair: Chair) -> list[Answer]:
    rival = _confidant(chair)
    assert rival is not None
    return [Answer(rival.seat, *each) for each in chair.state.setup.talks[rival.id]]


def answer(chair: Chair, _: Member, move: Answer) -> None:
    chair.state.answered[chair.members[move.target].id] = move.option
    chair.announce(TalkAnswered(move.target, move.option, to=0))
