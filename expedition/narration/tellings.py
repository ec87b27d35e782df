"""The ready words for a die: a set-up, and a punchline in the tone that was chosen."""

from collections.abc import Iterable

from expedition.content.lines import Telling, parse_line, parse_telling, slots_in
from expedition.content.terms import Taste, Theme
from expedition.engine import moves as m
from expedition.engine.terms import Tone
from expedition.narration.detail import Detail
from expedition.narration.grammar import owned
from expedition.narration.narrator import Narrator
from expedition.narration.offer import LOST_FOR_WORDS, Offer, offer_of
from expedition.narration.phrasebook import Candidate
from expedition.narration.scene import Scene

RIVAL_WORDS = 20
# How often a rival's middle die is in their own manner, and not one of the hazard's
OWN_VOICE = 0.6
# Themes whose hazards are enough alike for one line to suit them. A crowd may be one old man.
ALIKE = (Theme.HEIGHTS, Theme.OFFICIALDOM, Theme.LORE, Theme.BEASTS)


class Tellings:
    def __init__(self, narrator: Narrator, seat: int) -> None:
        self.n, self.book, self.member = narrator, narrator.book, narrator.members[seat]
        self._chosen: dict[tuple[bool, bool], Candidate | None] = {}
        self._offers: dict[tuple[Tone, Taste | None, int | None, bool], Offer] = {}

    def on_offer(self) -> Telling:
        """A person's set-up and punchlines are the same whichever die goes with them."""
        return _parts(self._choose(last=False, barbed=False))

    def of(self, move: m.Tell) -> Offer:
        last = not self.member.person and move.face >= self.n.tale.need
        key = (move.tone, move.taste, move.target, last)
        if key not in self._offers:
            self._offers[key] = self._tell(move, self._choose(last=last, barbed=_is_barb(move)))
        return self._offers[key]

    def _scene(self, other: int | None, case: str) -> Scene:
        way = owned(self.n.memory.way, "my", "myself")
        return self.n.scene(self.member.seat, other, case, words=way).spoken()

    def _choose(self, *, last: bool, barbed: bool) -> Candidate | None:
        key = (last, barbed and not self.member.person)
        if key not in self._chosen:
            # Any other member will do to show that the barb's slots can be filled.
            other = (self.member.seat + 1) % len(self.n.members)
            scene = self._scene(other, self.n.tale.stat or "")
            first = not self.n.tale.told
            self._chosen[key] = self._first(scene) if first else self._later(scene, *key)
        return self._chosen[key]

    def _first(self, scene: Scene) -> Candidate | None:
        """It follows the way that was named. A hazard's own feat was written to follow its own."""
        n, book, way = self.n, self.book, self.n.memory.way
        assert n.tale.stat is not None
        feat = book.in_order(n.hazard.feats.get(n.tale.stat, ()), scene)
        if feat and n.hazard.ways.get(n.tale.stat, way) == way:
            return feat
        cue = "feat"
        if way.startswith("by ") and (n.hazard.ways or n.is_invented):
            cue = "approach"
        elif n.is_invented:
            cue = "invention"
        elif n.hazard.feats:
            # A theme's feat would bring scenery of its own to a hazard that has some already.
            cue = "opening"
        return (None if cue == "approach" else feat) or book.best(cue, scene)

    def _later(self, scene: Scene, last: bool, barbed: bool) -> Candidate | None:
        n, book = self.n, self.book
        grand = n.state.at >= 0 and n.stage.set_piece
        cue = "finish" if last else "climax" if grand and n.tells(Detail.USUAL) else ""
        # A barb needs a line that was written with one.
        voiced = cue or ("complication" if book.lot("own voice") < OWN_VOICE else "")
        own = book.own_lines(voiced, scene) if voiced and not barbed else ()
        general = "invention" if n.is_invented else "" if barbed else cue
        shared = (written for written, _ in book.lines(general, scene)) if general else ()
        themed = [written for written in own if parse_line(written).needs]
        anywhere = [each for each in own if each not in themed and not book.was_seen(each)]
        # As with a first die, a line of the lounge's for the theme would bring its own scenery.
        bare = n.hazard.complications and "complication" not in n.scenario.lines
        return (
            book.unused(self._short(themed if scene.theme in ALIKE else anywhere), scene)
            or book.unused(self._short(own), scene)
            or book.in_order(self._short(n.hazard.complications), scene)
            or book.unused(self._short(shared), scene)
            or book.best("setback" if bare else "complication", scene)
        )

    def _short(self, lines: Iterable[str]) -> list[str]:
        """Those that a rival may say. A long title can take a line over the limit."""
        if self.member.person:
            return list(lines)
        title = len(self.n.hazard.title.split()) - 1

        def length(written: str) -> int:
            parts = parse_telling(parse_line(written).text)
            endings = (parts.plain, parts.flourish, parts.barb)
            longest = f"{parts.opening} {max(endings, key=lambda text: len(text.split()))}"
            return len(longest.split()) + title * longest.count("{hazard}")

        return [written for written in lines if length(written) <= RIVAL_WORDS]

    def _tell(self, move: m.Tell, chosen: Candidate | None) -> Offer:
        telling, scene = _parts(chosen), self._scene(move.target, move.taste or "")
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
        if move.taste and not self.member.person:
            # A rival takes the written flourish whatever its taste, unless it is long-winded.
            flourish = ending_with(telling.flourish or telling.plain)
            return flourish if len(flourish.words.split()) <= RIVAL_WORDS else plain
        if written := self._written_ending(move, telling, scene):
            offer = ending_with(written)
            if self.member.person or len(offer.words.split()) <= RIVAL_WORDS:
                return offer
        return self._toned(move, scene, plain) or plain

    def _written_ending(self, move: m.Tell, telling: Telling, scene: Scene) -> str:
        if move.tone is Tone.FLOURISH:
            return telling.flourish if move.taste is telling.taste else ""
        # A written barb puts its target on the spot, so they must have been there.
        return telling.barb if scene.facts.isdisjoint({"other_dead", "other_absent"}) else ""

    def _toned(self, move: m.Tell, scene: Scene, plain: Offer) -> Offer | None:
        """The plain telling, with a second sentence in the move's tone."""
        room = RIVAL_WORDS - len(plain.words.split())
        for choice in self.book.choices(move.tone.value, scene):
            more = offer_of(self.book, choice, scene)
            if self.member.person or len(more.ending.split()) <= room:
                ending = f"{plain.ending} {more.ending}"
                keys, recalls = plain.keys + more.keys, plain.recalls + more.recalls
                return Offer(ending, plain.opening, keys, recalls)
        return None


def _is_barb(move: m.Tell) -> bool:
    return move.tone is Tone.BARB


def _parts(chosen: Candidate | None) -> Telling:
    return parse_telling(chosen.line.text) if chosen else Telling("", LOST_FOR_WORDS)
