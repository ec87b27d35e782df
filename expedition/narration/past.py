"""What one expedition leaves for the story of the next."""

from expedition.content.terms import EntryKind
from expedition.narration.memory import Exploit, Past
from expedition.narration.narrator import Narrator
from expedition.narration.paper import front_page
from expedition.narration.scene import LONGEST_QUOTATION

MOST_EXPLOITS, MOST_SAYINGS = 24, 6
_WRONGS = ("interruption", "theft", "catch", "barb")


def past_of(n: Narrator, earlier: Past) -> Past:
    """The first seat's past, once this game is over. Who has `returned` is left to the caller."""
    memory = n.memory
    # A game from before exploits were kept still knows its triumphs, though not their words.
    exploits = memory.exploits or [
        Exploit(deed.title) for deed in memory.deeds if (deed.seat, deed.kind) == (0, "triumph")
    ]
    sayings = [
        entry.words
        for entry in n.state.minutes
        if entry.author == 0 and entry.typed and entry.kind in (EntryKind.LINE, EntryKind.BOAST)
    ]
    by_title = {each.title: each for each in (*earlier.exploits, *exploits)}
    quotable = [words for words in (*earlier.sayings, *sayings) if len(words) <= LONGEST_QUOTATION]
    return Past(
        exploits=tuple(by_title.values())[-MOST_EXPLOITS:],
        headline=front_page(n).headline,
        sayings=tuple(quotable[-MOST_SAYINGS:]),
        grudges=earlier.grudges | _done_to_rivals(n, _WRONGS),
        debts=earlier.debts | _done_to_rivals(n, ("rescue",)),
    )


def _done_to_rivals(n: Narrator, kinds: tuple[str, ...]) -> dict[str, str]:
    deeds = {m.id: n.memory.latest(0, kinds, m.seat) for m in n.members if not m.person}
    return {id: deed.title for id, deed in deeds.items() if deed}
