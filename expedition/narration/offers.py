"""The ready words that go with each move of a decision."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from expedition.content.lines import Telling, parse_telling, slots_in
from expedition.content.terms import Taste
from expedition.engine import moves as m
from expedition.engine.game import Decision
from expedition.engine.phases import Phase
from expedition.engine.rules.lounge import winners
from expedition.engine.terms import Tone
from expedition.narration.narrator import Narrator
from expedition.narration.phrasebook import Candidate
from expedition.narration.scene import Scene, legend_of

RIVAL_WORDS = 20
# The lounge has a line for every cue, so this is seen only if its files have been cut.
LOST_FOR_WORDS = "..."


class Offer(NamedTuple):
    ending: str = ""
    opening: str = ""  # a set-up that the player may finish in their own words
    keys: tuple[str, ...] = ()  # of the lines that it is made from
    recalls: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        return f"{self.opening} {self.ending}".strip()


class Offers:
    """Asking changes nothing, so a resumed game offers the same words."""

    def __init__(self, narrator: Narrator, decision: Decision) -> None:
        self.n, self.book, self.kind = narrator, narrator.book, decision.kind
        self.seat, self.member = decision.seat, narrator.members[decision.seat]
        self._tellings: dict[tuple[Tone, Taste | None, int | None], Offer] = {}

    def of(self, move: m.Move) -> Offer:
        n, seat = self.n, self.seat
        match move:
            case m.Tell(_, tone, taste, target):
                if (tone, taste, target) not in self._tellings:
                    self._tellings[tone, taste, target] = self._tell(move)
                return self._tellings[tone, taste, target]
            case m.Say(option):
                return self._sayings[option % len(self._sayings)]
            case m.NameStat(stat):
                own = n.hazard.ways.get(stat)
                return Offer(own) if own else self._best("way", n.scene(seat, case=stat))
            case m.TellFree():
                gift = not n.tale.flashback_used or n.memory.latest(seat, ("flashback",)) is None
                return self._best("free_die", n.scene(seat, case="gift" if gift else "remembered"))
            case m.Flashback():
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
                return self._best("press", n.scene(seat, self._or_next(target), angle))
            case m.Invent(theme):
                return self._best("ready_hazard", n.scene(theme=theme))
        return Offer()

    def _or_next(self, seat: int | None) -> int:
        return (self.seat + 1) % len(self.n.members) if seat is None else seat

    def _offer(self, choice: Candidate, scene: Scene) -> Offer:
        text = choice.line.text
        return Offer(
            self.book.write(text, scene), "", (choice.key,), self.book.recalls(text, scene)
        )

    def _ranked(self, cue: str, scene: Scene) -> list[Offer]:
        choices = self.book.ranked(self.book.lines(cue, scene), scene)[:3]
        return [self._offer(choice, scene) for choice in choices] or [Offer(LOST_FOR_WORDS)]

    def _best(self, cue: str, scene: Scene) -> Offer:
        return self._ranked(cue, scene)[0]

    def _own(self, lines: Iterable[str]) -> list[Offer]:
        scene = self.n.scene(self.seat)
        choices = self.book.ranked(((written, 0) for written in lines), scene)
        return [self._offer(choice, scene) for choice in choices]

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
                case = "won" if seat in winners(n.members) else "lost"
                return self._ranked("toast_last", n.scene(seat, best, case))
        return self._ranked("toast_first", n.scene(seat))

    @cached_property
    def _chosen_telling(self) -> Candidate | None:
        n, tale = self.n, self.n.tale
        assert tale.stat is not None
        # Any other member will do to show that the barb's slots can be filled.
        scene = n.scene(self.seat, self._or_next(None), tale.stat)
        if tale.told:
            cue, own = "complication", n.hazard.complications
        else:
            cue, own = "feat", n.hazard.feats.get(tale.stat, ())
        return self.book.in_order(own, scene) or next(
            iter(self.book.ranked(self.book.lines(cue, scene), scene)), None
        )

    @cached_property
    def telling(self) -> Telling:
        """The set-up and punchlines on offer, whichever die goes with them."""
        chosen = self._chosen_telling
        return parse_telling(chosen.line.text) if chosen else Telling("", LOST_FOR_WORDS)

    def _tell(self, move: m.Tell) -> Offer:
        telling, chosen = self.telling, self._chosen_telling
        scene = self.n.scene(self.seat, move.target, move.taste or "")
        opening = self.book.write(telling.opening, scene)

        def ending_with(template: str) -> Offer:
            if not all(
                slot in self.book.phrases or scene.filling(slot) for slot in slots_in(template)
            ):
                template = telling.plain
            ending = self.book.write(template, scene, sentence=not opening)
            recalls = self.book.recalls(f"{telling.opening} {template}", scene)
            return Offer(ending, opening, (chosen.key,) if chosen else (), recalls)

        plain = ending_with(telling.plain)
        if move.tone is Tone.PLAIN:
            return plain
        written = self._written_ending(move, scene)
        # A rival often prefers a second sentence in their own voice.
        in_own_voice = not self.member.person and self.book.lot("own voice") < 0.4
        if written and not in_own_voice:
            return ending_with(written)
        if aside := self._aside(move.tone, scene, plain):
            ending = f"{plain.ending} {aside.ending}"
            return Offer(ending, opening, plain.keys + aside.keys, plain.recalls + aside.recalls)
        return ending_with(written or (telling.flourish if move.taste else "") or telling.plain)

    def _written_ending(self, move: m.Tell, scene: Scene) -> str:
        if move.tone is Tone.FLOURISH:
            return self.telling.flourish if move.taste is self.telling.taste else ""
        # A written barb puts its target on the spot, so they must have been there.
        return self.telling.barb if scene.facts.isdisjoint({"other_dead", "other_absent"}) else ""

    def _aside(self, cue: str, scene: Scene, plain: Offer) -> Offer | None:
        room = RIVAL_WORDS - len(plain.words.split())
        for choice in self.book.ranked(self.book.lines(cue, scene), scene):
            aside = self._offer(choice, scene)
            if self.member.person or len(aside.ending.split()) <= room:
                return aside
        return None
