"""The narrator: what the scenes write with, and the paragraphs that they have written."""

from collections.abc import Iterable

from msgspec import structs

from expedition.content.model import Hazard, Scenario, SetPiece
from expedition.content.story import Ending, Track
from expedition.content.terms import StageKind, Theme
from expedition.engine.chair import tracks_for
from expedition.engine.events import AcclaimChanged, TrackMoved
from expedition.engine.member import Member
from expedition.engine.state import Stage, State
from expedition.engine.tale import Tale
from expedition.narration.detail import Detail
from expedition.narration.grammar import quoted
from expedition.narration.memory import Memory
from expedition.narration.paragraph import Die, Mark, Marked, Paragraph, Piece, Style, composed
from expedition.narration.phrasebook import Phrasebook
from expedition.narration.scene import Scene, legend_of, named
from expedition.narration.strands import ARRIVAL, ASIDE, is_entrance

# How much likelier than usual a remark is at the fullest detail
CHATTER = 3
_VERSIONED = ("title", "frame", "hook", "ending", "out_of_time", "stymied")


def _reaction_of(seat: int) -> str:
    return f"reaction/{seat}"


class Narrator:
    def __init__(self, scenario: Scenario, lounge: Scenario, state: State, memory: Memory) -> None:
        self.scenario, self.state, self.memory = scenario, state, memory
        self.members, self.rules = state.members, state.setup.ruleset
        self.book = Phrasebook(scenario, lounge, memory, state.setup.seed)
        self.detail = Detail.USUAL
        self.paragraphs: list[Paragraph] = []
        self._hazards = {hazard.id: hazard for hazard in scenario.every_hazard()}
        self._topics: list[str] = []  # of each paragraph
        self.tally: list[tuple[AcclaimChanged, str]] = []  # in the last paragraph, with reasons
        self.steps: tuple[Piece, ...] = ()  # of the latest line about a track
        self.thanks: list[tuple[AcclaimChanged, str]] = []  # likewise, and not yet told
        self.unheard: list[TrackMoved] = []  # in tales that are about to be taken as read
        self.strand = ASIDE  # of whatever is written next
        self.latest_passage = ""  # whose effects are being applied

    @property
    def tale(self) -> Tale:
        assert self.state.tale is not None
        return self.state.tale

    @property
    def hazard(self) -> Hazard:
        return self.written(self.tale.hazard)

    def written(self, hazard: Hazard) -> Hazard:
        """A hazard with its prose, which one written in research has none of."""
        return self._hazards.get(hazard.id, hazard)

    @property
    def is_invented(self) -> bool:
        """The hazard in hand was written by a player, and has nothing but its name."""
        return self.tale.hazard.id not in self._hazards and self.tale.slot is not None

    @property
    def stage(self) -> Stage:
        return self.state.stages[self.state.at]

    @property
    def set_piece(self) -> SetPiece | None:
        cliffhanger = self.stage.kind is StageKind.CLIFFHANGER
        pieces = self.scenario.cliffhangers if cliffhanger else self.scenario.finales
        piece = next((piece for piece in pieces if piece.id == self.stage.id), None)
        for version in piece.versions if piece else ():
            if piece and version.id == self.stage.version:
                texts = {text: getattr(version, text) for text in _VERSIONED}
                return structs.replace(piece, **{k: text for k, text in texts.items() if text})
        return piece

    @property
    def tracks(self) -> tuple[Track, ...]:
        """The peril first, scaled to this game."""
        return tuple(tracks_for(self.scenario, self.state.setup).values())

    @property
    def ending(self) -> Ending | None:
        endings = legend_of(self.scenario, self.state).endings
        return next((each for each in endings if each.id == self.state.story.ending), None)

    @property
    def unsung(self) -> str:
        """Why there is nothing to announce at home: "failure" or "secret". Empty if there is."""
        ending = self.ending
        return "failure" if ending and ending.failure else "secret" * bool(ending and ending.secret)

    @property
    def foremost(self) -> int:
        """Who a passage means by `who`, when it concerns nobody in particular."""
        tale = self.state.tale
        seats = [tale.teller if tale else None, self.state.leader, *range(len(self.members))]
        return next((s for s in seats if s is not None and self.members[s].alive), 0)

    def tells(self, detail: Detail) -> bool:
        return detail <= self.detail

    def detail_for(self, *seats: int | None, others: Detail = Detail.USUAL) -> Detail:
        """What concerns a person is always told."""
        concerned = any(seat is not None and self.members[seat].person for seat in seats)
        return Detail.SKETCH if concerned else others

    def keeps_to_the_formula(self, seat: int) -> bool:
        """A person's member adds nothing to what the player chose, and nobody quips in grief."""
        return self.members[seat].person or self.memory.grave

    def name(self, seat: int) -> str:
        return self.members[seat].short

    def scene(
        self,
        who: int | None = None,
        other: int | None = None,
        case: str = "",
        *,
        theme: Theme | None = None,
        **slots: str,
    ) -> Scene:
        def member(seat: int | None) -> Member | None:
            return None if seat is None else self.members[seat]

        fillings = {slot: named(self.state, words) for slot, words in slots.items()}
        return Scene(
            self.scenario,
            self.state,
            self.memory,
            member(who),
            member(other),
            case=case,
            theme=theme,
            slots=fillings,
        )

    def sometimes(self, chance: float, about: str) -> bool:
        """Whether to make a remark that the story can do without."""
        if self.tells(Detail.FULL):
            chance *= CHATTER
        lot = self.book.lot(f"{about}/{self.state.decisions}")
        return self.tells(Detail.USUAL) and not self.memory.grave and lot < chance

    def take(self) -> list[Paragraph]:
        """Hand over what has been written. Nothing is joined to it afterwards."""
        paragraphs, self.paragraphs, self._topics = self.paragraphs, [], []
        return paragraphs

    def add(self, paragraph: Paragraph, topic: str = "") -> None:
        """Paragraphs on one topic run together, if the reader sees nothing between them."""
        if not paragraph.text:
            return
        if paragraph.is_story:
            paragraph = structs.replace(paragraph, strand=self.strand)
        logged = paragraph.logged or not self.tells(paragraph.detail)
        at = len(self.paragraphs) - 1 if logged else self._last_shown()
        if at >= 0 and topic == self._topics[at] != "" and self.paragraphs[at].logged == logged:
            self.paragraphs[at] = self.paragraphs[at].followed_by(paragraph)
        else:
            self.paragraphs.append(structs.replace(paragraph, logged=logged))
            self._topics.append(topic)

    def entitle(self, title: str, before: str = "", after: str = "") -> None:
        """Mark where a scene begins, which is ahead of anybody who was introduced for it.

        Those who are introduced as a stage opens belong to the arrival.
        """
        at, arriving = len(self.paragraphs), self.memory.scene == ARRIVAL
        self.memory.scene = self.strand
        for place in () if arriving else reversed(range(at)):
            if is_entrance(self.paragraphs[place].strand):
                at = place
            elif not self.paragraphs[place].logged:
                break
        heading = composed(Style.DICE, before, Marked(title, Mark.TITLE), f"{after}.")
        self.paragraphs.insert(at, structs.replace(heading, strand=self.strand))
        self._topics.insert(at, "")

    def retract(self, topic: str) -> bool:
        """Take back the last paragraph if it is on this topic, so as to write it afresh."""
        if self._topics[-1:] != [topic]:
            return False
        del self.paragraphs[-1], self._topics[-1]
        return True

    def mark_thing(self, sentence: str, name: str) -> bool:
        """Mark a thing's name in a sentence just told. False if the table did not hear it."""
        for at, paragraph in reversed(list(enumerate(self.paragraphs))):
            if sentence in paragraph.text and not paragraph.logged:
                self.paragraphs[at] = paragraph.with_thing(name, paragraph.text.index(sentence))
                return True
        return False

    def _last_shown(self) -> int:
        places = reversed(range(len(self.paragraphs)))
        return next((at for at in places if not self.paragraphs[at].logged), -1)

    def chair(self, *sentences: str, detail: Detail = Detail.SKETCH, topic: str = "") -> None:
        self.add(Paragraph(Style.CHAIR, " ".join(filter(None, sentences)), detail=detail), topic)

    def passage(
        self,
        paragraphs: Iterable[str],
        seat: int | None = None,
        detail: Detail = Detail.SKETCH,
        topic: str = "",
    ) -> None:
        """Part of the plot, in the Chair's words."""
        told = self.book.passage(paragraphs, self.scene(self.foremost if seat is None else seat))
        self.latest_passage = " ".join(told)
        for text in told:
            self.chair(text, detail=detail, topic=topic)

    def speak(
        self,
        seat: int,
        text: str,
        aside: str = "",
        *,
        detail: Detail = Detail.SKETCH,
        die: Die | None = None,
        thing: str = "",
    ) -> None:
        if text:
            # Whoever breaks in has no need of the murmur that they would otherwise have made.
            self.retract(_reaction_of(seat))
        paragraph = Paragraph(Style.MEMBER, text, seat, aside, die=die, detail=detail)
        self.add(paragraph.with_thing(thing))

    def attribute(self, seat: int, text: str, detail: Detail = Detail.SKETCH) -> None:
        """A written line in the first person. A person did not choose it, so it is only quoted."""
        if self.members[seat].person:
            self.chair(f"{self.name(seat)}'s diary has: {quoted(text)}", detail=detail)
        else:
            self.speak(seat, text, detail=detail)

    def react(self, scene: Scene, aside: str = "") -> None:
        assert scene.who is not None
        if self.memory.grave:
            return
        seat, text = scene.who.seat, self.book.say("react", scene, optional=True)
        self.add(
            Paragraph(Style.MEMBER, text, seat, aside, detail=Detail.USUAL), _reaction_of(seat)
        )

    def note(self, *pieces: Piece, detail: Detail = Detail.SKETCH, topic: str = "dice") -> None:
        """A line of bookkeeping. If the table is told less than this, the dice log has it."""
        self.add(composed(Style.DICE, *pieces, detail=detail), topic)

    def meaning(self, condition: str, meaning: str, detail: Detail = Detail.SKETCH) -> str:
        """How a note ends: with what the condition does, the first time that it is told."""
        if condition in self.memory.explained:
            return "."
        if self.tells(detail):
            self.memory.explained.append(condition)
        return f": {meaning}."

    def log(self, *pieces: Piece) -> None:
        self.note(*pieces, detail=Detail.LOG)

    def confide(self, seat: int, text: str) -> None:
        self.add(Paragraph(Style.DICE, text, to=seat))

    def cue(
        self,
        cue: str,
        scene: Scene,
        detail: Detail = Detail.SKETCH,
        *,
        optional: bool = False,
        topic: str = "",
    ) -> None:
        """The Chair's line for a cue. An optional one is a stock joke, and left out of grief."""
        if self.tells(detail) and not (optional and self.memory.grave):
            self.chair(self.book.say(cue, scene, optional=optional), detail=detail, topic=topic)

    def line(
        self,
        cue: str,
        scene: Scene,
        detail: Detail = Detail.SKETCH,
        *,
        optional: bool = False,
        aside: str = "",
    ) -> None:
        """A member's line for a cue. None is used up if the table is told less than this."""
        assert scene.who is not None
        if self.tells(detail):
            text = self.book.say(cue, scene, optional=optional)
            self.speak(scene.who.seat, text, aside, detail=detail)

    def remark(self, chance: float, cue: str, scene: Scene) -> None:
        """A rival's line that the story can do without, and that is never repeated.

        A person's member makes none: they say only what the player chose.
        """
        if scene.who is not None and not scene.who.person and self.sometimes(chance, cue):
            self.line(cue, scene, Detail.USUAL, optional=True)
