"""Telling what the club remembers of a member's earlier expeditions."""

from collections.abc import Iterator

from expedition.engine.member import Member
from expedition.narration.detail import Detail
from expedition.narration.grammar import Filling, as_phrase, quoted
from expedition.narration.memory import Exploit
from expedition.narration.narrator import Narrator
from expedition.narration.scene import LONGEST_QUOTATION, Scene


def _memories(n: Narrator, rival: Member) -> Iterator[tuple[str, str]]:
    """Each case of `remember` that they could raise, and its words, the most personal first."""
    past = n.memory.past
    for case, occasions in (("grudge", past.grudges), ("debt", past.debts)):
        if rival.id in occasions:
            yield case, as_phrase(occasions[rival.id])
    if past.headline:
        yield "headline", quoted(past.headline)
    yield from (("saying", quoted(words)) for words in reversed(past.sayings))


def remember(n: Narrator, rival: Member) -> bool:
    """Returns whether the rival had anything left to bring up."""
    for case, words in _memories(n, rival):
        subject = f"{case}/{rival.id}" if case in ("grudge", "debt") else words
        if subject not in n.memory.recalled and n.tells(Detail.BRIEF):
            n.book.use((), [subject])
            slots = {"words": Filling(words, verbatim=True)}
            scene = Scene(
                n.scenario, n.state, n.memory, rival, n.members[0], case=case, slots=slots
            )
            n.speak(rival.seat, n.book.say_in_character("remember", scene), detail=Detail.BRIEF)
            return True
    return False


def greet(n: Narrator, rival: Member) -> None:
    if rival.id in n.memory.past.returned:
        n.speak(rival.seat, n.book.say_in_character("return", n.scene(rival.seat)))
    else:
        remember(n, rival)


def exploit_to_recall(n: Narrator) -> Exploit | None:
    """One not yet recalled in this game: of this hazard's kind, or in the player's own words."""
    recalled = {entry.words for entry in n.state.minutes}
    fresh = [each for each in reversed(n.memory.past.exploits) if each.title not in recalled]
    themes = n.tale.hazard.themes
    return min(fresh, key=lambda each: (each.theme not in themes, not each.typed), default=None)


def recollection(n: Narrator, seat: int, title: str) -> str:
    """A flashback to a real hazard, in the words then used. Empty for any other."""
    for exploit in n.memory.past.exploits if seat == 0 else ():
        if exploit.title == title and 0 < len(exploit.words) <= LONGEST_QUOTATION:
            lead_in = n.book.say("recollect", n.scene(seat, words=title))
            return f"{lead_in} {quoted(exploit.words)}"
    return ""
