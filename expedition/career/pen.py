"""Choosing and filling the club's lines, and setting them down in the career."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from expedition.career.model import Career, Expedition, Passage
from expedition.career.writing import club_prose, committee, part_of
from expedition.content.lines import parse_line
from expedition.narration.grammar import Filling, as_phrase, quoted, render
from expedition.narration.paragraph import Style
from expedition.narration.phrasebook import key_of

CHAIR = "The Chair"
_SEEN = "~ "
# These keep their own capitals.
_NAMES = ("member", "winner", "opponent", "name", "names", "words", "headline", "other")


def lot(career: Career, about: str) -> int:
    """The same until the next expedition, so that reopening a career draws nothing again."""
    latest = career.expeditions[-1].seed if career.expeditions else career.name
    return lot_for(f"{latest}/{len(career.expeditions)}/{about}")


def lot_for(mark: str) -> int:
    return int.from_bytes(blake2b(mark.encode(), digest_size=4).digest())


class Pen:
    def __init__(self, career: Career) -> None:
        self.career = career

    def line(self, cue: str, rival: str = "", *, case: Sequence[str] = (), **slots: str) -> str:
        """The line that fits and has gone longest unused: a rival's own, or else the club's.

        Of lines equally fresh, that of the earlier `case` is taken.
        """
        career, slots = self.career, self._slots(slots)
        order = [*case, *self._facts()]
        facts = set(order)
        pool = (part_of(rival) if rival else club_prose()).lines.get(cue, ())
        fitting = [
            (key_of(written), line)
            for written, line in zip(pool, map(parse_line, pool), strict=True)
            if line.needs <= facts and line.forbids.isdisjoint(facts) and line.slots <= set(slots)
        ]
        if not fitting:
            return ""
        key, line = min(
            fitting,
            key=lambda each: (
                career.said.get(each[0], 0),
                min((order.index(need) for need in each[1].needs), default=len(order)),
                lot(career, each[0]),
            ),
        )
        self._use(key)
        return self.fill(line.text, **slots)

    def once(self, written: str) -> str:
        """Nothing, if it has been said before."""
        if key_of(written) in self.career.said:
            return ""
        self._use(key_of(written))
        return self.fill(written)

    def _use(self, key: str) -> None:
        self.career.said[key] = max(self.career.said.values(), default=0) + 1

    def fill(self, template: str, /, **slots: str) -> str:
        slots = self._slots(slots)
        return render(template, lambda slot: Filling(slots[slot], verbatim=slot in _NAMES))

    def _slots(self, given: dict[str, str]) -> dict[str, str]:
        career = self.career
        slots = {"member": career.member.short}
        if career.opponent:
            slots["opponent"] = committee()[career.opponent].short
        if career.expeditions:
            last = career.expeditions[-1]
            slots |= {"scenario": last.title, "acclaim": str(last.acclaim)}
            slots["winner"] = career.beaten_by(last)
            slots |= {"headline": quoted(last.headline), "hazard": as_phrase(last.hazard)}
        return {name: text for name, text in (slots | given).items() if text}

    def _facts(self) -> Iterable[str]:
        career = self.career
        if career.presides:
            yield "president"
        if career.joined and not career.own:
            yield "heir"

    def heading(self, text: str) -> None:
        self._add(Style.STAGE, text)

    def see(self, *sentences: str) -> None:
        self._add(Style.CHAIR, " ".join(filter(None, sentences)))

    def chair(self, text: str) -> None:
        self._add(Style.CHAIR, text, CHAIR)

    def say(self, speaker: str, text: str) -> None:
        self._add(Style.MEMBER, text, speaker)

    def letter(self, text: str) -> None:
        self._add(Style.HOOK, text)

    def note(self, text: str) -> None:
        self._add(Style.DICE, text)

    def scene(self, rival: str, paragraphs: Iterable[str]) -> list[Passage]:
        """Part of a talk. Its brackets name earlier answers."""
        answers, name = set(self.career.rivals[rival].answers), committee()[rival].short
        lines = [line for line in map(parse_line, paragraphs) if line.needs <= answers]
        return [
            Passage(Style.CHAIR, self.fill(line.text.removeprefix(_SEEN)))
            if line.text.startswith(_SEEN)
            else Passage(Style.MEMBER, self.fill(line.text), name)
            for line in lines
        ]

    def _add(self, style: Style, text: str, speaker: str = "") -> None:
        if text:
            self.career.told.append(Passage(style, text, speaker))


def result_of(expedition: Expedition) -> str:
    """As a case of the club's lines."""
    if expedition.won:
        return "shared" if expedition.winners else "won"
    return "divided" if len(expedition.winners) > 1 else "lost"
