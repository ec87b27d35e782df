"""Cutting the Minutes down to a story that somebody would send to a friend."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from expedition.narration import strands
from expedition.narration.detail import Detail
from expedition.narration.narrator import Narrator
from expedition.narration.paragraph import Mark, Paragraph, Style

# With its titles, its party, its speakers' names and a cutting, it stays within 3,000.
WORDS = 2_600
BEST_TALES = 3
SHORT_PARAGRAPH = 25  # words
_TITLES = (Style.SESSION, Style.STAGE)


def abridged(n: Narrator, story: Sequence[Paragraph]) -> list[Paragraph]:
    """Whole strands, the most wanted first, for as long as they fit. The titles all stay."""
    texts: dict[str, str] = {}
    for paragraph in filter(_reads_without_dice, story):
        texts[paragraph.strand] = f"{texts.get(paragraph.strand, '')} {paragraph.text}"
    kept: set[str] = set()
    for strand in _most_wanted(n, story):
        more = _with_its_cast(n, kept | {strand}, texts)
        if not kept or sum(len(texts.get(each, "").split()) for each in more) <= WORDS:
            kept = more

    def is_kept(paragraph: Paragraph) -> bool:
        # What an earlier release told has no strands, and is cut to the plot and the person.
        wanted = paragraph.strand in kept if paragraph.strand else paragraph.detail is Detail.SKETCH
        told = _reads_without_dice(paragraph) or is_heading(paragraph)
        return paragraph.style in _TITLES or (wanted and told)

    return _run_on(_met_when_wanted(n, list(filter(is_kept, story))))


def is_heading(paragraph: Paragraph) -> bool:
    return paragraph.style is Style.DICE and bool(paragraph.marked(Mark.TITLE))


def _met_when_wanted(n: Narrator, story: list[Paragraph]) -> list[Paragraph]:
    """Somebody whose first scenes were cut is introduced where they are first wanted."""
    casts = _casts(n)
    for one in n.state.story.cast.values():
        entrance = [each for each in story if each.strand == strands.entrance(one.id)]
        if not entrance:
            continue
        was, rest = story.index(entrance[0]), [each for each in story if each not in entrance]
        own = {strand for strand, cast in casts.items() if one.id in cast}
        wanted = (
            at
            for at, p in enumerate(rest)
            if p.is_story and (p.strand in own or _names(p.text, one.name))
        )
        at = next(wanted, was)
        if any(each.style is Style.STAGE for each in rest[was:at]):
            at -= is_heading(rest[at - 1])
            story = [*rest[:at], *entrance, *rest[at:]]
    return story


def _casts(n: Narrator) -> dict[str, set[str]]:
    """Who appears in each thread, if only as "the Mate"."""
    running = {thread.id for thread in n.state.story.threads}
    return {
        strands.thread(thread.id): {id for beat in thread.beats for id in beat.cast}
        for thread in n.scenario.threads
        if thread.id in running
    }


def _names(text: str, name: str) -> bool:
    return any(word in text for word in name.split() if len(word) > len("the"))


def _reads_without_dice(paragraph: Paragraph) -> bool:
    # What was logged though essential had been shown in a prompt instead.
    most = Detail.SKETCH if paragraph.logged else Detail.BRIEF
    return paragraph.is_story and (paragraph.detail <= most or paragraph.die is not None)


def _most_wanted(n: Narrator, story: Sequence[Paragraph]) -> Iterator[str]:
    threads, tales = n.state.story.threads, _own_tales(n, story)
    people = [member.seat for member in n.members if member.person]
    yield strands.SPINE
    yield from (strands.thread(thread.id) for thread in threads if thread.plot)
    yield from map(strands.member, people)
    yield from (strands.dilemma(each.id) for each in n.scenario.dilemmas if each.desire)
    yield from (strands.tale(deed.title) for deed in n.memory.deeds if deed.kind == "death")
    yield strands.TALK
    yield from tales[:BEST_TALES]
    yield strands.CLIFFHANGER
    yield from (strands.thread(thread.id) for thread in threads)
    yield from tales[BEST_TALES:]
    yield from (strands.member(member.seat) for member in n.members)
    yield from (strands.dilemma(deed.id) for deed in n.state.story.deeds.values() if deed.option)


def _own_tales(n: Narrator, story: Sequence[Paragraph]) -> list[str]:
    """The strands in which a person told a tale: in their own words first, then the best paid."""
    typed = {entry.words for entry in n.state.minutes if entry.typed}
    own: Counter[str] = Counter()
    for paragraph in story:
        if paragraph.die and paragraph.speaker is not None and n.members[paragraph.speaker].person:
            own[paragraph.strand] += paragraph.text in typed
    paid: Counter[str] = Counter()
    for gain in n.memory.ledger:
        paid[strands.tale(gain.title)] += gain.change * n.members[gain.seat].person
    return sorted(own, key=lambda strand: (-own[strand], -paid[strand]))


def _with_its_cast(n: Narrator, kept: set[str], texts: dict[str, str]) -> set[str]:
    """Whoever is named is introduced, and is taken leave of unless part of their story is cut."""
    story = " ".join(texts.get(strand, "") for strand in kept)
    casts = _casts(n)
    wanted = {id for strand in casts.keys() & kept for id in casts[strand]}
    cut = {id for strand in casts.keys() - kept for id in casts[strand]}
    met = n.state.story.cast.values()
    named = [one.id for one in met if one.id in wanted or _names(story, one.name)]
    farewells = (strands.epilogue(id) for id in named if id not in cut)
    return {*kept, *map(strands.entrance, named), *farewells}


def _run_on(story: Sequence[Paragraph]) -> list[Paragraph]:
    """A member's tale is one paragraph, with no dice, and so are short remarks of the Chair's."""
    joined: list[Paragraph] = []
    for each in story:
        paragraph = structs.replace(each, aside="", die=None)
        same = joined and (joined[-1].speaker, joined[-1].strand) == (each.speaker, each.strand)
        goes_on = same and (each.speaker is not None or _are_short(joined[-1], each))
        joined.append(joined.pop().followed_by(paragraph) if goes_on else paragraph)
    return joined


def _are_short(first: Paragraph, second: Paragraph) -> bool:
    alike = first.style is second.style is Style.CHAIR and first.to == second.to
    return alike and all(len(each.text.split()) < SHORT_PARAGRAPH for each in (first, second))
