"""Putting one decision to a player in plain text, and reading the answer."""

from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Tone
from expedition.host.host import Host
from expedition.host.menus import menu
from expedition.host.news import News
from expedition.host.prompts import Label, Prompt
from expedition.host.prompts.hazard import die_outlook
from expedition.host.seating import Refused
from expedition.lines import commands, console
from expedition.narration.grammar import faces

# What came of an answer, and any words that were typed for it
Answered = tuple[News, str]


class Asking:
    def __init__(self, host: Host, prompt: Prompt) -> None:
        self.host, self.shared, self.prompt = host, host.shared, prompt
        self.menus = [menu(self.prompt, _labels(self.prompt))]
        self.commands = commands.in_play(host, self.prompt, self._hint)

    def ask(self) -> Answered:
        secretly = self.host.is_secret
        while True:
            self._show()
            try:
                if answered := commands.answer(self._take, self.commands, secretly=secretly):
                    console.write()
                    return answered
            except commands.Back:
                del self.menus[max(1, len(self.menus) - 1) :]

    def _default(self) -> int:
        items = self.menus[-1]
        return next((i for i, item in enumerate(items) if item.holds(self.prompt.default)), 0)

    def _show(self) -> None:
        prompt, default = self.prompt, self._default()
        if len(self.menus) == 1:
            whose = f"{prompt.view.me.short}, it is your decision. " if self.shared else ""
            console.write(f"{whose}{prompt.question}{_on_the_table(prompt)}")
        for choice in (prompt.choices[i.pick] for i in self.menus[-1] if i.pick is not None):
            if isinstance(choice.move, m.Tell):
                face, opening = choice.move.face, choice.offer.opening
                outlook = f"The {face} {die_outlook(prompt.view, face)}."
                console.write(f"{outlook} {opening}..." if opening else outlook)
                break
        if lead_in := prompt.choices[prompt.default].lead_in * (prompt.kind is not Phase.STAT):
            console.write(f"{lead_in}...")
        for index, item in enumerate(self.menus[-1]):
            console.write(
                f"{index + 1}. {_sentence(item.label)}{' (default)' * (index == default)}"
            )

    def _take(self, line: str) -> Answered | None:
        """None if the line opens a submenu."""
        index, words = commands.numbered(line, len(self.menus[-1]), self._default())
        item = self.menus[-1][index]
        if (pick := item.pick) is None:
            if words:
                raise Refused(
                    "That opens more choices. Type its number alone, then add your words."
                )
            self.menus.append(item.items)
            return None
        choice = self.prompt.choices[pick]
        if isinstance(choice.move, m.Invent) and not words:
            console.write(f"What is it called? Enter takes {choice.offer.words}.")
            return commands.answer(lambda title: self._answer(pick, title), self.commands)
        return self._answer(pick, words)

    def _answer(self, pick: int, words: str) -> Answered:
        choice = self.prompt.choices[pick]
        finished = f"{choice.offer.opening} {words}".strip()
        # The ready opening gives way, sooner than take up the player's own allowance.
        if words and len(finished) <= choice.limit:
            words = finished
        return self.host.answer(pick, words), words

    def _hint(self) -> list[str]:
        pick, because = self.host.hint()
        numbers, items = ["back"] * (len(self.menus) - 1), self.menus[0]
        while found := next(
            ((i, item) for i, item in enumerate(items, 1) if item.holds(pick)), None
        ):
            numbers.append(str(found[0]))
            items = found[1].items
        return [f"The Secretary suggests {', then '.join(numbers)}. {because}"]


def _on_the_table(prompt: Prompt) -> str:
    tale = prompt.view.tale
    if tale is None or prompt.kind not in (Phase.TELLING, Phase.ELECTION, Phase.INTERRUPTION):
        return ""
    free = f", and a free {faces(tale.free_hand)}" if tale.free_hand else ""
    sand = f" {tale.sand} seconds of sand." if prompt.kind is Phase.TELLING else ""
    return f" In hand: {faces(tale.hand) or 'nothing'}{free}.{sand}"


def _sentence(label: Label) -> str:
    text = f"{label.text} ({label.detail})" if label.detail else label.text
    return f"{text}. {label.about}" if label.about else text


def _labels(prompt: Prompt) -> dict[int, Label]:
    """One die's three tones stand first, and the other dice, tastes and targets are submenus."""
    default, view = prompt.choices[prompt.default].move, prompt.view
    labels = {}
    for pick, choice in enumerate(prompt.choices):
        move, label = choice.move, choice.label
        if isinstance(move, m.Tell):
            group: tuple[str, ...] = ()
            if not isinstance(default, m.Tell) or move.face != default.face:
                group = ("Put forward a die without kit",) * isinstance(default, m.BringKit)
                group += ("Another die",) * (prompt.terse and not group)
                group += (f"The {move.face}, which {die_outlook(view, move.face)}",)
            first = move.taste == prompt.telling_taste or move.target == prompt.likeliest_target
            if move.tone is not Tone.PLAIN and not first:
                group += ("Another flourish or barb",)
            detail = move.tone if prompt.terse else label.detail
            detail = "" if prompt.kind is Phase.ELECTION else detail
            label = Label(choice.offer.ending, detail, group=group)
        labels[pick] = label
    return labels
