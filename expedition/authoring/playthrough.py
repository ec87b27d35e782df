"""A game that plays itself, with a seasoned rival standing in for the player."""

from collections.abc import Callable

from msgspec import structs

from expedition.engine.events import Event
from expedition.engine.game import Decision
from expedition.engine.moves import Choose, Move
from expedition.host.news import News, Reporter
from expedition.host.running import RunningGame
from expedition.host.seating import Plan, new_campaign
from expedition.narration.narrator import Narrator
from expedition.narration.scenes import narrate
from expedition.rivals.rival import Rival

PLAYER = 0
# Given a seat and its options in a dilemma, one of them, or None to choose in character.
Chooser = Callable[[int, list[Choose]], Choose | None]


def in_character(_seat: int, _options: list[Choose]) -> None:
    return None


class Playthrough:
    """The same plan and choices make the same game, whether or not it is narrated."""

    def __init__(
        self,
        plan: Plan,
        chooser: Chooser = in_character,
        *,
        seen: dict[str, int] | None = None,
        narrated: bool = True,
    ) -> None:
        self.campaign = new_campaign(plan)
        setup = structs.replace(self.campaign.state.setup, seen=seen or {})
        self.campaign.state.setup = setup
        self.running = RunningGame(self.campaign)
        self.game, self.state = self.running.game, self.running.game.state
        self.events: list[Event] = []
        self.news: News = []
        self.after_event: Callable[[Event], None] = self.events.append
        self._chooser, self._narrated = chooser, narrated
        stand_in = Rival(setup.sheets[PLAYER].temperament, plan.skill, setup.seed, PLAYER, 0)
        self._players = self.running.rivals | {PLAYER: stand_in}
        self.running.reporter = Reporter(self.game, self.running.narrator, self._narrate)
        if not narrated:
            self.game.prompter = None

    def play(self, until: Callable[[Decision], bool] = lambda _: False) -> None:
        if self._narrated:
            self.running.start()
        else:
            self.game.start(self.after_event)
        while (decision := self.game.decision) and not until(decision):
            move = self._decide(decision)
            if self._narrated:
                self.running.make(move, self.running.offers(decision).of(move))
            else:
                self.game.apply(move, self.after_event)
        self.news = self.running.reporter.take()

    def _narrate(self, event: Event, narrator: Narrator) -> None:
        narrate(event, narrator)
        self.after_event(event)

    def _decide(self, decision: Decision) -> Move:
        options = [move for move in decision.moves if isinstance(move, Choose)]
        if options and (chosen := self._chooser(decision.seat, options)):
            return chosen
        return self._players[decision.seat].decide(decision, self.game.view(decision.seat))
