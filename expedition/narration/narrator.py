"""The narrator: what the scenes write with, and the paragraphs that they have written."""

from enum import StrEnum, auto

from msgspec import structs

from expedition.content.model import Hazard, Scenario, SetPiece
from expedition.content.terms import StageKind, Theme
from expedition.engine.member import Member
from expedition.engine.state import Stage, State
from expedition.engine.tale import Tale
from expedition.narration.memory import Memory
from expedition.narration.paragraph import Paragraph, Style
from expedition.narration.phrasebook import Phrasebook
from expedition.narration.scene import Scene, named


class Talk(StrEnum):
    """How much the rivals say."""

    BRIEF = auto()
    USUAL = auto()
    FULL = auto()


# How much likelier than usual a remark is, if the story can do without it
_CHATTER = {Talk.BRIEF: 0.0, Talk.USUAL: 1.0, Talk.FULL: 3.0}


def _reaction_of(seat: int) -> str:
    return f"reaction/{seat}"


class Narrator:
    def __init__(self, scenario: Scenario, lounge: Scenario, state: State, memory: Memory) -> None:
        self.scenario, self.state, self.memory = scenario, state, memory
        self.members = state.members
        self.book = Phrasebook(scenario, lounge, memory, state.setup.seed)
        self.talk = Talk.USUAL
        self.paragraphs: list[Paragraph] = []
        self._hazards = {hazard.id: hazard for hazard in scenario.every_hazard()}
        self._topic = ""
        self.gathered: tuple[list[str], list[str]] | None = None  # story, then dice

    @property
    def tale(self) -> Tale:
        assert self.state.tale is not None
        return self.state.tale

    @property
    def hazard(self) -> Hazard:
        """The hazard in hand with its prose, which one written in research has none of."""
        return self._hazards.get(self.tale.hazard.id, self.tale.hazard)

    @property
    def stage(self) -> Stage:
        return self.state.stages[self.state.at]

    @property
    def set_piece(self) -> SetPiece | None:
        cliffhanger = self.stage.kind is StageKind.CLIFFHANGER
        pieces = self.scenario.cliffhangers if cliffhanger else self.scenario.finales
        return next((piece for piece in pieces if piece.id == self.stage.id), None)

    @property
    def brief(self) -> bool:
        return self.talk is Talk.BRIEF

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
        return self.book.lot(f"{about}/{self.state.decisions}") < chance * _CHATTER[self.talk]

    def take(self) -> list[Paragraph]:
        """Hand over what has been written. Nothing is joined to it afterwards."""
        paragraphs, self.paragraphs, self._topic = self.paragraphs, [], ""
        return paragraphs

    def add(self, paragraph: Paragraph, topic: str = "") -> None:
        """Paragraphs on one topic, one after another, run together."""
        if not paragraph.text:
            return
        if topic and topic == self._topic:
            last = self.paragraphs[-1]
            self.paragraphs[-1] = structs.replace(last, text=f"{last.text} {paragraph.text}")
        else:
            self.paragraphs.append(paragraph)
        self._topic = topic

    def chair(self, *sentences: str) -> None:
        text = " ".join(filter(None, sentences))
        if self.gathered is not None:
            self.gathered[0].append(text)
        else:
            self.add(Paragraph(Style.CHAIR, text))

    def speak(self, seat: int, text: str, aside: str = "") -> None:
        if text and self._topic == _reaction_of(seat):
            # Whoever breaks in has no need of the murmur that they would otherwise have made.
            self.paragraphs.pop()
        self.add(Paragraph(Style.MEMBER, text, seat, aside))

    def react(self, scene: Scene) -> None:
        assert scene.who is not None
        seat, text = scene.who.seat, self.book.say("react", scene, optional=True)
        self.add(Paragraph(Style.MEMBER, text, seat), _reaction_of(seat))

    def note(self, text: str, topic: str = "dice") -> None:
        if self.gathered is not None:
            self.gathered[1].append(text)
        else:
            self.add(Paragraph(Style.DICE, text), topic)

    def confide(self, seat: int, text: str) -> None:
        self.add(Paragraph(Style.DICE, text, to=seat))

    def cue(self, cue: str, scene: Scene, *, optional: bool = False) -> None:
        """The Chair's line for a cue."""
        self.chair(self.book.say(cue, scene, optional=optional))

    def line(self, cue: str, scene: Scene, *, optional: bool = False, aside: str = "") -> None:
        """A member's line for a cue."""
        assert scene.who is not None
        self.speak(scene.who.seat, self.book.say(cue, scene, optional=optional), aside)

    def remark(self, chance: float, cue: str, scene: Scene) -> None:
        """A line that the story can do without, and that is never repeated."""
        if self.sometimes(chance, cue):
            self.line(cue, scene, optional=True)

    def gather(self) -> None:
        """Hold the dice and the Chair's sentences until `release`, for one paragraph of each."""
        self.gathered = ([], [])

    def release(self) -> None:
        story, dice = self.gathered or ([], [])
        self.gathered = None
        self.note(" ".join(dice), topic="")
        self.chair(*story)
