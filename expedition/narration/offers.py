"""The ready words that go with each move of a decision."""

from collections.abc import Iterable
from functools import cached_property

from expedition.content.lines import Telling
from expedition.content.model import Lines
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.rules.ceremonies import winners
from expedition.engine.story import OpenDilemma
from expedition.engine.terms import Source
from expedition.narration.narrator import Narrator
from expedition.narration.offer import LOST_FOR_WORDS, Offer, offer_of
from expedition.narration.scene import Scene, legend_of
from expedition.narration.scenes.career import exploit_to_recall
from expedition.narration.tellings import Tellings

__all__ = ["LOST_FOR_WORDS", "Offer", "Offers"]

_HEIGHTS = ("tall", "taller", "tallest")
# The moves that carry no words. `Offers.of` has a case for every other.
WORDLESS = frozenset(
    {
        *(m.Pass, m.GoOn, m.Adjourn, m.ChooseLegend, m.ChooseLeg, m.Research),
        *(
            m.Back,
            m.Drop,
            m.Claim,
            m.TakeBoast,
            m.Duck,
            m.Choose,
            m.Answer,
            m.Accept,
            m.Draw,
            m.Rest,
        ),
        *(m.Object, m.Challenge, m.BringKit, m.GiveUp, m.RunOut, m.Gift, m.Aid),
        *(m.LoseDie, m.Stake, m.Renew, m.Hunt, m.TakeCurio, m.TakeDesire, m.Gesture, m.AskChair),
    }
)


class Offers:
    """Asking changes nothing, so a resumed game offers the same words."""

    def __init__(self, narrator: Narrator, decision: Decision) -> None:
        self.n, self.book, self.kind = narrator, narrator.book, decision.kind
        self.seat, self.member = decision.seat, narrator.members[decision.seat]
        self._tellings = Tellings(narrator, decision.seat)

    @property
    def telling(self) -> Telling:
        return self._tellings.on_offer()

    def question(self, dilemma: OpenDilemma) -> str:
        concerned = self.n.foremost if dilemma.seat is None else dilemma.seat
        return self.book.write(dilemma.question, self.n.scene(concerned))

    def of(self, move: m.Move) -> Offer:
        n, seat = self.n, self.seat
        match move:
            case m.Tell():
                return self._tellings.of(move)
            case m.Say(option):
                return self._sayings[option % len(self._sayings)]
            case m.NameStat(stat):
                own = n.hazard.ways.get(stat)
                return Offer(own) if own else self._best("way", n.scene(seat, case=stat))
            case m.Pack(thing):
                return Offer(next(each.name for each in n.scenario.things if each.id == thing))
            case m.Embellish():
                return self._embellishment()
            case m.Produce(thing):
                return self._production(thing)
            case m.TellFree(face):
                return self._tellings.of_free_die(face)
            case m.Flashback():
                if seat == 0 and (exploit := exploit_to_recall(n)):
                    return Offer(exploit.title)
                return self._best("ready_adventure", n.scene())
            case m.Interrupt():
                return (self._own(n.hazard.lacked) or self._ranked("ready_lack", n.scene()))[0]
            case m.Retort():
                return self._best("retort", n.scene(seat, n.tale.interrupter))
            case m.Boast(theme):
                return self._best("ready_boast", n.scene(theme=theme))
            case m.CallScene(target, praise):
                return self._best("scene", n.scene(seat, target, "praise" if praise else "needle"))
            case m.Stress(angle, target):
                cue = f"press_{n.unsung}" if n.unsung else "press"
                return self._best(cue, n.scene(seat, self._or_next(target), angle))
            case m.Invent(theme):
                return self._best("ready_hazard", n.scene(theme=theme))
        if type(move) not in WORDLESS:
            raise NotImplementedError(f"{type(move).__name__} has no words, and is not WORDLESS")
        return Offer()

    def _or_next(self, seat: int | None) -> int:
        return (self.seat + 1) % len(self.n.members) if seat is None else seat

    def _ranked(self, cue: str, scene: Scene) -> list[Offer]:
        choices = self.book.choices(cue, scene)[:3]
        return [offer_of(self.book, choice, scene) for choice in choices] or [Offer(LOST_FOR_WORDS)]

    def _best(self, cue: str, scene: Scene) -> Offer:
        return offer_of(self.book, self.book.best(cue, scene), scene)

    def _own(self, lines: Iterable[str]) -> list[Offer]:
        scene = self.n.scene(self.seat)
        choices = self.book.ranked(((written, 0) for written in lines), scene)
        return [offer_of(self.book, choice, scene) for choice in choices]

    def _embellishment(self) -> Offer:
        n, book = self.n, self.book
        scene = n.scene(self.seat, case=_HEIGHTS[min(n.tale.embellished, len(_HEIGHTS) - 1)])
        if not (n.hazard.embellishments or n.memory.grave):
            return self._best("embellish", scene)
        if own := book.in_order(n.hazard.embellishments, scene):
            return offer_of(book, own, scene)
        return self._best("formal", n.scene(self.seat, case="embellish"))

    def _production(self, id: str) -> Offer:
        """Nothing here asks who holds the thing, so a fib has the same words as the truth."""
        n, book = self.n, self.book
        thing = n.state.story.things[id]
        answers = (e for e in n.state.minutes if e.source is Source.ANSWER)
        case = next((entry.kind for entry in answers if entry.words == thing.name), "thing")
        scene = n.scene(self.seat, case=case, words=thing.name).spoken()
        choice = book.unused(self._lines_of(thing.name), scene) or book.best("produce", scene)
        return offer_of(book, choice, scene)

    def _lines_of(self, name: str) -> Lines:
        scenario, trophies = self.n.scenario, self.n.state.setup.trophies
        things = {each.name: each.produce for each in (*trophies, *scenario.things)}
        return things.get(name) or next((c.produce for c in scenario.curios if c.name == name), ())

    @cached_property
    def _sayings(self) -> list[Offer]:
        n, seat, state = self.n, self.seat, self.n.state
        match self.kind:
            case Phase.DRINK:
                usual = state.setup.sheets[seat].drink
                poured = [self._best("ready_drink", n.scene(case=k)) for k in ("soft", "strong")]
                another = self._ranked("ready_drink", n.scene(case="strong"))[-1]
                return [Offer(usual) if usual else another, *poured]
            case Phase.SITE_NAME:
                names = legend_of(n.scenario, state).names
                return self._own(names) + self._ranked("ready_site", n.scene())
            case Phase.QUESTION:
                assert state.question is not None
                return self._ranked(f"ready_{state.question.kind}", n.scene())
            case Phase.QUIRK | Phase.DETAIL:
                return self._ranked(f"ready_{self.kind}", n.scene())
            case Phase.EULOGY:
                return self._ranked("eulogy", n.scene(seat, state.mourned))
            case Phase.ESCAPE:
                own = self._own([n.hazard.escape] if n.hazard.escape else [])
                return own + self._ranked("wager_won", n.scene(seat))
            case Phase.LAST_TOAST:
                others = [member for member in n.members if member is not self.member]
                best = max(others, key=lambda member: member.acclaim).seat
                won = winners(n.members)
                case = "lost" if seat not in won else "shared" if best in won else "won"
                return self._ranked("toast_last", n.scene(seat, best, case))
            case Phase.FIRST_TOAST:
                return self._ranked("toast_first", n.scene(seat))
        raise NotImplementedError(f"There is nothing to say in {self.kind}")
