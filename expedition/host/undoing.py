"""Which choices can be taken back: those by which nothing has been learnt."""

from typing import NamedTuple

from expedition.engine import events as e
from expedition.host.asking import Refused
from expedition.host.campaign import Draft
from expedition.host.running import Checkpoint

# Named one by one, so that a new kind of event is final until somebody says otherwise.
_TELLS_NOTHING = (
    *(e.Spoke, e.SceneCalled, e.ChairScene, e.Gestured, e.Retorted, e.Asked, e.RegardChanged),
    *(e.SessionOpened, e.SessionClosed, e.StageOpened, e.StageClosed, e.Toasted, e.Adjourned),
    *(e.LegendSettled, e.LegChosen, e.HazardResearched, e.ResearchClosed),
    *(e.Backed, e.CurioDropped, e.Renewed, e.BoastAnswered, e.Claimed),
    *(e.StatNamed, e.Told, e.GaveUp, e.Aided, e.Staked, e.Stressed),
    *(e.SpokenFor, e.DieLost, e.WagerOpened, e.DesiresDeclared, e.FavouriteChanged),
)


def why_final(events: list[e.Event], seat: int, *, rolled: bool) -> str:
    """Why the choice that led to these events must stand, or nothing if it need not."""
    if rolled:
        return "A die has been rolled since your last choice, so it stands."
    for event in events:
        if isinstance(event, e.Objected | e.Voted) and event.seat == seat:
            continue
        if isinstance(event, e.Objected):
            return "There has been an objection to your last choice, so it stands."
        if not isinstance(event, _TELLS_NOTHING):
            return "You have learnt what came of your last choice, so it stands."
    return ""


class Earlier(NamedTuple):
    """A decision that can still be returned to."""

    seat: int
    checkpoint: Checkpoint
    draft: Draft


class Trail:
    """The choices made since anything was last learnt."""

    def __init__(self) -> None:
        self._steps: list[Earlier] = []
        self._refusal = "There is no choice to take back."

    @property
    def last(self) -> int | None:
        """Whose choice can be taken back, if anybody's."""
        return self._steps[-1].seat if self._steps else None

    def step_on(self, earlier: Earlier | None, final: str) -> None:
        """`final` says why nothing before this can now be taken back, if that is so."""
        if final:
            self._steps, self._refusal = [], final
        elif earlier is not None:
            self._steps.append(earlier)

    def step_back(self) -> Earlier:
        if not self._steps:
            raise Refused(self._refusal)
        return self._steps.pop()
