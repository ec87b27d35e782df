"""The ready words for a die: a set-up, and a punchline in the tone that was chosen."""

from expedition.content.lines import Telling, parse_telling, slots_in
from expedition.content.terms import Taste
from expedition.engine import moves as m
from expedition.engine.tale import IDEAL_DICE
from expedition.engine.terms import Tone
from expedition.narration.grammar import owned
from expedition.narration.narrator import Narrator
from expedition.narration.offer import Offer, offer_of
from expedition.narration.phrasebook import Candidate
from expedition.narration.scene import Scene

# When a hazard's own lines run out a rival says nothing, but a person needs a set-up to finish.
_PLAIN = (
    "I kept at it, and | gained a little ground.",
    "It was slow work, but | I did not let up.",
    "I stopped for breath, and then | went at it as before.",
    "The others were for giving up, but | I stuck to my method.",
    "It was not over yet, so | I tried again, harder.",
)
_PLAIN_LAST = ("I made one more effort, and | that did it.",)


class Tellings:
    """A tale is one anecdote: the hazard's own feat, its complications, and its clincher."""

    def __init__(self, narrator: Narrator, seat: int) -> None:
        self.n, self.book, self.member = narrator, narrator.book, narrator.members[seat]
        self._chosen: dict[bool, Candidate | None] = {}
        self._offers: dict[tuple[Tone, Taste | None, int | None, bool], Offer] = {}

    def on_offer(self) -> Telling:
        """For the die that is likeliest to be told, since a tale is best ended on its third."""
        tale = self.n.tale
        last = len(tale.told) >= IDEAL_DICE - 1 and max(tale.hand, default=0) >= tale.need
        return self._parts(last=last)

    def of(self, move: m.Tell) -> Offer:
        last = move.face >= self.n.tale.need
        key = (move.tone, move.taste, move.target, last)
        if key not in self._offers:
            self._offers[key] = self._tell(move, last=last)
        return self._offers[key]

    def of_free_die(self, face: int) -> Offer:
        """What earned the die has been told already, so it has words only if it ends the tale."""
        return self.of(m.Tell(face)) if face >= self.n.tale.need else Offer()

    def _scene(self, other: int | None, case: str) -> Scene:
        way = owned(self.n.memory.way, "my", "myself")
        return self.n.scene(self.member.seat, other, case, words=way).spoken()

    def _parts(self, *, last: bool) -> Telling:
        chosen = self._choose(last=last)
        return parse_telling(chosen.line.text) if chosen else Telling("", "")

    def _choose(self, *, last: bool) -> Candidate | None:
        if last not in self._chosen:
            n = self.n
            # Any other member will do to show that the barb's slots can be filled.
            scene = self._scene((self.member.seat + 1) % len(n.members), n.tale.stat or "")
            clinchers = [n.hazard.clincher] if last and n.hazard.clincher else []
            plain = (_PLAIN_LAST if last else _PLAIN) if self.member.person else ()
            self._chosen[last] = (
                self.book.best_of(clinchers, scene)
                or (None if n.tale.told else self._first(scene))
                or self._later(scene)
                or self.book.best_of(plain, scene)
            )
        return self._chosen[last]

    def _first(self, scene: Scene) -> Candidate | None:
        """It follows the way that was named. A hazard's own feat was written to follow its own."""
        n, book, way = self.n, self.book, self.n.memory.way
        assert n.tale.stat is not None
        feat = book.in_order(n.hazard.feats.get(n.tale.stat, ()), scene)
        if feat and n.hazard.ways.get(n.tale.stat, way) == way:
            return feat
        # A rival need not show that they followed their way, and goes on to the complication.
        if way.startswith("by ") and (n.is_invented or (n.hazard.ways and self.member.person)):
            return book.best("approach", scene)
        if n.is_invented:
            return book.best("invention", scene)
        # A theme's feat would bring scenery of its own to a hazard that has some already.
        return feat if n.hazard.feats else book.best("feat", scene)

    def _later(self, scene: Scene) -> Candidate | None:
        n, book = self.n, self.book
        if not n.hazard.complications:
            return book.best("invention" if n.is_invented else "complication", scene)
        spare = n.scenario.lines.get("complication", ())
        return book.in_order(n.hazard.complications, scene) or book.unused(spare, scene)

    def _tell(self, move: m.Tell, *, last: bool) -> Offer:
        chosen, telling = self._choose(last=last), self._parts(last=last)
        scene = self._scene(move.target, move.taste or "")
        opening = self.book.write(telling.opening, scene)

        def ending_with(template: str) -> Offer:
            if not all(self.book.can_fill(slot, scene) for slot in slots_in(template)):
                template = telling.plain
            ending = self.book.write(template, scene, sentence=not opening)
            recalls = self.book.recalls(f"{telling.opening} {template}", scene)
            return Offer(ending, opening, (chosen.key,) if chosen else (), recalls)

        plain = ending_with(telling.plain)
        if move.tone is Tone.PLAIN:
            return plain
        if move.taste and not self.member.person:
            # A rival takes the written flourish whatever its taste.
            return ending_with(telling.flourish or telling.plain)
        if written := self._written_ending(move, telling, scene):
            return ending_with(written)
        return self._toned(move, scene, plain)

    def _written_ending(self, move: m.Tell, telling: Telling, scene: Scene) -> str:
        if move.tone is Tone.FLOURISH:
            return telling.flourish if move.taste is telling.taste else ""
        # A written barb puts its target on the spot, so they must have been there.
        return telling.barb if scene.facts.isdisjoint({"other_dead", "other_absent"}) else ""

    def _toned(self, move: m.Tell, scene: Scene, plain: Offer) -> Offer:
        """The plain telling, with a second sentence in the move's tone."""
        if self.n.memory.grave and not self.member.person:
            return plain
        more = offer_of(self.book, self.book.best(move.tone.value, scene), scene)
        keys, recalls = plain.keys + more.keys, plain.recalls + more.recalls
        return Offer(f"{plain.ending} {more.ending}".strip(), plain.opening, keys, recalls)
