"""Narrowing a telling's many moves to one die and three tones."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from expedition.content.terms import Taste
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone
from expedition.host.asking import Prompt
from expedition.host.menus import MORE, Item, menu
from expedition.host.prompts import Label, TablePrompt
from expedition.host.prompts.hazard import audience, die_outlook
from expedition.host.prompts.prices import with_fee
from expedition.narration.grammar import signed, trailing_off
from expedition.rivals.odds import die_prospect

_FOR_A_FREE_DIE = (m.Flashback, m.Produce, m.Draw)


class Aim(NamedTuple):
    """What the dice on the table should show of the choice being weighed."""

    face: int | None = None  # the die picked
    price: int = 0  # in sand
    awards: Mapping[int, str] = {}  # a word under each face that could be told


class Picker:
    def __init__(self, prompt: TablePrompt) -> None:
        self.prompt = prompt
        self.moves = prompt.decision.moves
        self.faces = sorted({move.face for move in self.moves if isinstance(move, m.Tell)})
        default = self.moves[prompt.default]
        self.weighing_kit = isinstance(default, m.BringKit)
        # Otherwise the highest that would not end the tale, and give away its last line
        need = prompt.view.tale.need if prompt.view.tale else 0
        unfinished = max((face for face in self.faces if face < need), default=self.faces[-1])
        self.face = default.face if isinstance(default, m.Tell) else unfinished
        self.taste = Taste(prompt.telling_taste)
        self.target = prompt.likeliest_target

    @classmethod
    def of(cls, prompt: Prompt) -> Self | None:
        """None unless there is a die to tell."""
        if not isinstance(prompt, TablePrompt):
            return None
        return cls(prompt) if any(isinstance(x, m.Tell) for x in prompt.decision.moves) else None

    @property
    def opening(self) -> str:
        return self.prompt.choices[self.moves.index(m.Tell(self.face))].opening

    def turn_to(self, move: m.Move) -> None:
        """Bring a move into sight."""
        if isinstance(move, m.Tell):
            self.face, self.weighing_kit = move.face, False
            self.taste = move.taste or self.taste
            self.target = self.target if move.target is None else move.target
        elif not isinstance(move, m.FreeAct):
            self.weighing_kit = isinstance(move, m.BringKit)

    @property
    def kit_is_open(self) -> bool:
        return isinstance(self.moves[self.prompt.default], m.BringKit)

    @property
    def heading(self) -> str:
        if self.weighing_kit:
            return f"{self.prompt.question} Bring in kit now, or pick a die to go without."
        return trailing_off(self.opening) if self.opening else self.prompt.question

    def pick_die(self, face: int) -> bool:
        """False if there is no such die to tell."""
        if face in self.faces:
            self.turn_to(m.Tell(face))
        return face in self.faces

    def next_die(self, step: int) -> None:
        at = self.faces.index(self.face) + (0 if self.weighing_kit else step)
        self.pick_die(self.faces[at % len(self.faces)])

    def aim_elsewhere(self, tone: Tone) -> None:
        """Turn a flourish to the next taste, or a barb on the next member."""
        if tone is Tone.FLOURISH:
            tastes = list(Taste)
            self.taste = tastes[(tastes.index(self.taste) + 1) % len(tastes)]
        elif tone is Tone.BARB:
            seats = [
                member.seat
                for member in self.prompt.view.members
                if member.seat != self.prompt.seat
            ]
            self.target = seats[(seats.index(self.target) + 1) % len(seats)]

    def items(self) -> tuple[Item, ...]:
        """The rows, and after them the moves that are only keys, marked as free."""
        choices = self.prompt.choices
        tones = [m.Tell(self.face), m.Tell(self.face, Tone.FLOURISH, self.taste)]
        tones.append(m.Tell(self.face, Tone.BARB, target=self.target))
        rows = [self._tone(move) for move in tones if move in self.moves and not self.weighing_kit]
        rest = {
            pick: choice.label
            for pick, choice in enumerate(choices)
            if not isinstance(choice.move, m.Tell)
        }
        for item in menu(self.prompt, rest):
            move = next(move for pick, move in enumerate(self.moves) if item.holds(pick))
            # Kit that has a price stays in sight.
            is_kit = isinstance(move, m.BringKit) and not self.prompt.view.fee(move)
            only_a_key = isinstance(move, m.Pass) or (is_kit and not self.weighing_kit)
            rows.append(item._replace(free=item.free or only_a_key))
        return tuple(sorted(rows, key=lambda item: item.free))

    def nested(self) -> tuple[Item, ...]:
        """For a list that is read out: one die's tones, with the rest in a submenu."""
        prompt, labels = self.prompt, {}
        telling = isinstance(self.moves[prompt.default], m.Tell | m.Embellish)
        for pick, choice in enumerate(prompt.choices):
            move, label = choice.move, choice.label
            if isinstance(move, m.Tell):
                price = f"{tuning.PRICES[move.tone]}s" * (prompt.kind is not Phase.ELECTION)
                detail = "; ".join(filter(None, (price, audience(prompt.view, move))))
                detail = with_fee(detail, prompt.view, move)
                label = Label(choice.ready, detail, group=self._submenu(move))
            elif isinstance(move, _FOR_A_FREE_DIE) and telling:
                label = label._replace(group=(MORE,))
            labels[pick] = label
        return menu(prompt, labels)

    def _submenu(self, move: m.Tell) -> tuple[str, ...]:
        group = []
        if self.weighing_kit or move.face != self.face:
            group.append(f"The {move.face}, which {self._outlook(move.face)}")
        if move.tone is not Tone.PLAIN and not self._is_featured(move, in_submenu=bool(group)):
            group.append("Flourishes and barbs")
        return (MORE, *group) if group else ()

    def _is_featured(self, move: m.Tell, *, in_submenu: bool) -> bool:
        """Every row is heard, so later dice list only a flourish to some rival's taste."""
        if move.taste != self.taste and move.target != self.target:
            return False
        tale, default = self.prompt.view.tale, self.moves[self.prompt.default]
        if in_submenu or (isinstance(default, m.Tell) and tale and not tale.told):
            return True
        pleased = (one.taste is move.taste and not one.person for one in self.prompt.view.members)
        return isinstance(default, m.Tell) and any(pleased)

    def outlook(self, face: int) -> str:
        return f"The {face} {self._outlook(face)}."

    def _outlook(self, face: int) -> str:
        return die_outlook(self.prompt.view, face, verdicts=self.prompt.verdicts)

    def _tone(self, move: m.Tell) -> Item:
        pick = self.moves.index(move)
        whom = with_fee(audience(self.prompt.view, move), self.prompt.view, move)
        tabs = {Tone.FLOURISH: " Tab: another taste.", Tone.BARB: " Tab: another target."}
        about = "" if self.prompt.terse else self.outlook(self.face) + tabs.get(move.tone, "")
        timed = self.prompt.kind is not Phase.ELECTION
        tag = f"{move.tone.title():8} {tuning.PRICES[move.tone]}s " if timed else " "
        return Item(Label(self.prompt.choices[pick].ready, whom, about, tag=tag), pick)

    def aim(self, highlighted: m.Move | None) -> Aim:
        if self.weighing_kit:
            return Aim()
        faces = self.faces if self.prompt.verdicts else []
        prospects = {face: die_prospect(self.prompt.view, face) for face in faces}
        awards = {
            face: "no" if odds.best is None else signed(odds.best) + "?" * (odds.chance < 0.995)
            for face, odds in prospects.items()
        }
        if not isinstance(highlighted, m.Tell):
            return Aim(awards=awards)
        price = 0 if self.prompt.kind is Phase.ELECTION else tuning.PRICES[highlighted.tone]
        return Aim(self.face, price, awards)
