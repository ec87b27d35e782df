"""Writing the front page of one game."""

from expedition.content.terms import EntryKind
from expedition.engine.rules.ceremonies import winners
from expedition.narration.grammar import listed, quoted
from expedition.narration.memory import Fib, Memory
from expedition.narration.narrator import Narrator
from expedition.narration.paper import record
from expedition.narration.paper.page import MASTHEAD, Course, FrontPage, Peril, Quotation
from expedition.narration.scene import legend_of

CLOSE_FINISH = 5
QUOTATIONS = 1
IN_BRIEF = 2


def front_page(narrator: Narrator) -> FrontPage:
    """The same page every time for one finished game, which it leaves unchanged."""
    return _composed(narrator, narrator.memory.copy())


def lines_used(narrator: Narrator) -> list[str]:
    """The keys of a finished game's lines, those of its front page included."""
    memory = narrator.memory.copy()
    _composed(narrator, memory)
    return list(memory.used)


def _composed(narrator: Narrator, memory: Memory) -> FrontPage:
    n = Narrator(narrator.scenario, narrator.book.lounge, narrator.state, memory)
    first, second = sorted(n.members, key=lambda member: -member.acclaim)[:2]
    margin = first.acclaim - second.acclaim
    finish = "shared" if not margin else "close" if margin <= CLOSE_FINISH else "runaway"
    scene = n.scene(first.seat, second.seat, n.unsung or finish)
    won, legend, ending = winners(n.members), legend_of(n.scenario, n.state), n.ending
    names = listed([n.members[seat].name for seat in won])
    turn = record.turning_point(n.state, memory, first.seat)
    deaths = [record.Item("", d.seat, title=d.title) for d in memory.deeds if d.kind == "death"]
    secret = bool(ending and ending.secret)
    account = n.book.passage(ending.text if ending else [legend.found], n.scene(n.foremost))
    subhead = (ending and ending.headline) or ("" if n.unsung else legend.headline)
    return FrontPage(
        masthead=MASTHEAD,
        dateline=n.scenario.title,
        headline=n.book.say("headline", scene),
        subhead=n.book.write(subhead, scene),
        verdict=f"{names} {'wins' if margin else 'share the glory,'} with {first.acclaim} Acclaim.",
        lead=n.book.write(ending.lead, scene)
        if ending and ending.lead
        else n.book.say("lead", scene),
        turning_point=_report(n, "turning_point", turn) if turn and not n.unsung else "",
        press=[_report(n, "stress", item) for item in _stresses(n, first.seat) if not n.unsung],
        quotations=_quotations(n, first.seat),
        obituaries=[_report(n, "obituary", death) for death in deaths],
        advertisement="" if deaths else n.book.say("advertisement", n.scene()),
        courses=[
            Course(m.short, record.course(memory, m.seat), m.seat in won, m.alive)
            for m in n.members
        ],
        discovery="" if secret else " ".join(account),
        in_brief=_in_brief(n),
        milestones=record.milestones(n.state, memory),
        plot=() if secret else _plot(n),
        peril=_peril(n),
        statements=tuple(each.words for each in memory.stressed),
        corrections=tuple(_correction(n, fib) for fib in memory.fibs),
    )


def _peril(n: Narrator) -> Peril | None:
    if not n.tracks:
        return None
    story, peril = n.state.story, n.tracks[0]
    # The last beats come after the last stage has closed, and may still move it.
    values = [peril.start, *story.course[:-1], story.facts.get(peril.id, peril.start)]
    return Peril(peril.name, values, peril.limit, story.failed)


def _plot(n: Narrator) -> tuple[str, ...]:
    threads = sorted(n.state.story.threads, key=lambda thread: not thread.plot)
    return tuple(n.book.write(thread.summary, n.scene()) for thread in threads if thread.summary)


def _in_brief(n: Narrator) -> tuple[str, ...]:
    """A short game makes little news, and the paper fills its column with the society page."""
    items = record.news(n.state, n.memory)
    if n.unsung:
        # The society page takes fame for granted, and a curio would give the game away.
        items = [item for item in items if item.case != "curio"]
        return tuple(_report(n, "news", item) for item in items[:IN_BRIEF])
    mentioned = {seat for item in items for seat in (item.seat, item.other)}
    society = sorted(n.members, key=lambda member: member.seat in mentioned)
    items += [record.Item("society", member.seat) for member in society if member.alive]
    return tuple(filter(None, (_report(n, "news", item) for item in items[:IN_BRIEF])))


def _correction(n: Narrator, fib: Fib) -> str:
    scene = n.scene(fib.seat, case=fib.truth, hazard=fib.title, words=fib.thing)
    return n.book.say("correction", scene)


def _report(n: Narrator, cue: str, item: record.Item) -> str:
    slots = {"hazard": item.title} if item.title else {}
    return n.book.say(cue, n.scene(item.seat, item.other, item.case, theme=None, **slots))


def _stresses(n: Narrator, winner: int) -> list[record.Item]:
    return [
        record.Item(
            s.angle, s.seat, (s.seat + 1) % len(n.members) if s.target is None else s.target
        )
        for s in n.memory.stressed
        if n.members[s.seat].person or s.seat == winner
    ]


def _quotations(n: Narrator, winner: int) -> list[Quotation]:
    """What each person told the press, and the best that they said before. Else the winner."""
    speakers = [member.seat for member in n.members if member.person] or [winner]
    each = max(1, QUOTATIONS // len(speakers))
    quotations = []
    for seat in speakers:
        sayings = _sayings(n, seat)
        statements = [s.words for s in n.memory.stressed if s.seat == seat]
        # A statement that only quotes the Minutes is better left for the Minutes to make.
        own = [said for said in statements if not any(quoted(old) in said for old in sayings)]
        quotable = own + sayings[: 0 if n.unsung == "secret" else each]
        quotations += [Quotation(n.name(seat), words) for words in dict.fromkeys(quotable)]
    return quotations


def _sayings(n: Narrator, seat: int) -> list[str]:
    """Their own words, the latest first. A ready line makes no sense without its hazard."""
    said = (EntryKind.BOAST, EntryKind.LINE)
    entries = [e for e in reversed(n.state.minutes) if e.author == seat and e.kind in said]
    return [entry.words for entry in entries if entry.typed and entry.words]
