"""Whole careers, played through the club as a front end plays them.

Run: python benchmarks/career.py [--careers N] [returns] [freshness] [elections] [power] [size]
"""

import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from cProfile import Profile
from dataclasses import replace
from functools import cache
from itertools import count
from math import sqrt
from pathlib import Path
from statistics import mean, median

import click
import prose_games as games
from msgspec import structs

from expedition.career import departure, store, votes
from expedition.career.club import Club
from expedition.career.model import SEASON
from expedition.career.questions import Kind
from expedition.career.writing import part_of
from expedition.content.catalog import find_scenario
from expedition.content.loading import lounge
from expedition.engine import moves as m
from expedition.engine.events import DilemmaSettled, Event
from expedition.engine.game import Game
from expedition.engine.rules.ceremonies import winners
from expedition.engine.terms import RestAction, Tone
from expedition.flows.sitting import Sitting
from expedition.host.campaign import Campaign
from expedition.host.prompts import TablePrompt
from expedition.host.seating import Plan, new_campaign
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from expedition.storage.seen import Seen

ROUND = ("jungle", "desert", "polar")
NINTHS = 50  # games played from each career of eight
scenario = cache(find_scenario)
Player = Callable[[Sitting, TablePrompt], tuple[int, str | None]]


def enter(_: Sitting, prompt: TablePrompt) -> tuple[int, None]:
    return prompt.default, None


def master(host: Sitting, _: TablePrompt) -> tuple[int, None]:
    return host.hint()[0], None


def keeping(promised: str) -> Player:
    """A master, but for taking the first chances to keep a promise."""
    deed, done = part_of(promised).promise.deed, count()

    def keeps(move: m.Move) -> bool:
        return {
            "lead": isinstance(move, m.Back) and move.leader == 0,
            "flourish": isinstance(move, m.Tell) and move.tone is Tone.FLOURISH,
            "object": isinstance(move, m.Object),
            "interrupt": isinstance(move, m.Interrupt),
            "hunt": isinstance(move, m.Hunt) or getattr(move, "action", 0) is RestAction.HUNT,
        }.get(deed, False)

    def answer(host: Sitting, prompt: TablePrompt) -> tuple[int, None]:
        hint, moves = host.hint()[0], [choice.move for choice in prompt.choices]
        face = getattr(moves[hint], "face", None)
        ways = [
            at for at, mv in enumerate(moves) if keeps(mv) and getattr(mv, "face", face) == face
        ]
        if ways and next(done) < (3 if deed == "flourish" else 1):
            return ways[0], None
        rude = isinstance(moves[hint], m.Object | m.Interrupt) or (
            isinstance(moves[hint], m.Tell) and moves[hint].tone is Tone.BARB
        )
        return prompt.default if rude and deed in ("spare", "gentle") else hint, None

    return answer


def _pick(club: Club, *, canvassing: bool) -> int:
    """A canvasser calls on the nearest miss, and gives the address that wins most votes."""
    question, career = club.question, club.career
    assert question is not None
    options = list(enumerate(question.choices))
    if canvassing and question.kind is Kind.CLUB:
        return next((at for at, each in options if each.kind == "canvass"), question.default)
    if canvassing and question.kind is Kind.CANVASS:
        totals = {at: votes.lean(career, each.id).total for at, each in options[:-1]}
        return min(totals, key=lambda at: (totals[at] > 0, abs(totals[at] + 1)))
    if canvassing and question.kind is Kind.BALLOT:
        return max(options, key=lambda o: sum(v.is_for for v in votes.canvass(career, o[1].id)))[0]
    return question.default


def expedition(
    club: Club, seed: int, player: Player = enter, *, canvassing: bool = False
) -> tuple[Sitting, list[Event]]:
    where = scenario(ROUND[len(club.career.expeditions) % len(ROUND)])
    club.prefer(Plan(scenario=where, seed=seed), only_there=True)
    club.enter()
    while club.question:
        club.answer(_pick(club, canvassing=canvassing))
    if canvassing and club.career.promised:
        player = keeping(club.career.promised)
    host = Sitting.at_one_keyboard(club.expedition())
    host.table.saves_each_move = False
    events = games.play_out(host, lambda prompt: player(host, prompt))
    host.table.save()
    host.table.close()
    club.come_home()
    while club.question:
        club.answer(_pick(club, canvassing=canvassing))
    return host, events


@contextmanager
def career(number: int) -> Iterator[Club]:
    members = lounge().members
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Club.found(Path(folder), "bench", members[number % len(members)])) as club,
    ):
        yield club


def share(wins: Sequence[float]) -> str:
    rate = mean(wins)
    return f"{rate:.1%} ± {100 * sqrt(rate * (1 - rate) / len(wins)):.1f} of {len(wins)}"


def returns(careers: int) -> Iterator[str]:
    remarks, quoted = [], []
    for number in range(careers):
        with career(number) as club:
            typist = games.typist()
            first, _ = expedition(club, 2 * number, lambda _, prompt, t=typist: t(prompt))
            if club.career.own:
                typed = {entry.words for entry in first.game.state.minutes if entry.typed}
                second, _ = expedition(club, 2 * number + 1)
                story = games.story(second)
                told = [r.text for r in second.campaign.memory.past.remarks if r.text in story]
                remarks.append(len(told))
                quoted.append(sum(any(words in text for words in typed) for text in told))
    for what, counts in (("Returns of the first in the second", remarks), ("Typed", quoted)):
        yield f"{what}: least {min(counts)}, mean {mean(counts):.1f}, in {len(counts)} careers"


def freshness(careers: int, length: int = 12) -> Iterator[str]:
    stale, hazards, dilemmas = ([[] for _ in range(length)] for _ in range(3))
    for number in range(careers):
        met: Counter[tuple[str, str]] = Counter()
        read: set[str] = set()
        with career(number) as club:
            for turn in range(length):
                host, events = expedition(club, 100 * number + turn)
                content, sentences = (
                    host.table.campaign.scenario,
                    games.sentences(games.story(host)),
                )
                free = {d.id for d in content.dilemmas if not d.fork and "thread" not in d.where}
                scenes = [s for t in content.threads for b in t.beats for s in (b, *b.instead)]
                free -= {each.dilemma for each in scenes}
                plotted = {d.id for d in content.dilemmas} - free
                plans = [plan for stage in host.table.game.state.stages for plan in stage.hazards]
                retold = {plan.hazard.id for plan in plans if plan.cause in plotted}
                faced = [(content.id, id) for id in games.hazards_met(events) if id not in retold]
                put = [
                    (content.id, each.dilemma)
                    for each in events
                    if isinstance(each, DilemmaSettled) and each.dilemma in free
                ]
                hazards[turn].append(sum(met[each] > 0 for each in faced))
                dilemmas[turn].append(sum(met[each] > 0 for each in put))
                stale[turn].append(mean(sentence in read for sentence in sentences))
                met.update(faced + put)
                read.update(sentences)
    for turn in range(length):
        yield (
            f"Expedition {turn + 1}: {mean(stale[turn]):.1%} of sentences seen before; "
            f"met again, {mean(hazards[turn]):.1f} hazards and {mean(dilemmas[turn]):.1f} dilemmas"
        )


def elections(careers: int) -> Iterator[str]:
    for name, player in (("Enter alone", enter), ("A master who canvasses", master)):
        ballots = []
        for number in range(careers):
            with career(number) as club:
                for turn in range(SEASON):
                    expedition(club, 100 * number + turn, player, canvassing=player is master)
                ballots += club.career.ballots
        support = mean(len(ballot.votes) for ballot in ballots)
        yield f"{name} is elected {share([not b.rival for b in ballots])}; {support:.1f} votes"


def _masters_share(campaign: Campaign) -> float:
    """Of the win. With no narration, which would take most of the time."""
    game = Game.restore(campaign.scenario, campaign.state)
    setup = game.state.setup
    rivals = [
        Rival(sheet.temperament, Skill.SEASONED if seat else Skill.MASTER, setup.seed, seat)
        for seat, sheet in enumerate(setup.sheets)
    ]
    game.start()
    while decision := game.decision:
        game.apply(rivals[decision.seat].decide(decision, game.view(decision.seat)))
    won = winners(game.state.members)
    return (0 in won) / len(won)


def power(careers: int) -> Iterator[str]:
    """After eight expeditions a career's ninth is played on many seeds, each beside a first."""
    firsts, ninths = [], []
    for number in range(careers):
        with career(number) as club:
            for turn in range(8):
                expedition(club, 100 * number + turn, master)
            for seed in range(NINTHS * number, NINTHS * (number + 1)):
                plan = Plan(scenario=scenario(ROUND[seed % len(ROUND)]), seed=10**6 + seed)
                ninths.append(_masters_share(departure.set_out(club.career, plan, Seen())))
                fresh = new_campaign(replace(plan, sheets=(club.career.member,)))
                firsts.append(_masters_share(fresh))
    yield f"A master wins a first expedition {share(firsts)}, and a ninth {share(ninths)}"


def size(careers: int) -> Iterator[str]:
    """The longer career repeats the shorter's chapters, which takes no 90 games."""
    with career(0) as club:
        for turn in range(10):
            expedition(club, turn)
        short = store.find(club.folder, "bench")
        long = store.Store(Path(shutil.copytree(short.folder, short.folder.with_name("long"))))
        club.close()
        with closing(Club.open(club.folder, "long")) as longer:
            for number in range(11, 101):
                chapter = short.read_chapter(1 + number % 10)
                renumbered = structs.replace(chapter.expedition, number=number)
                store.Store(long.folder).add_chapter(
                    longer.career, structs.replace(chapter, expedition=renumbered)
                )
                longer.come_home()
                while longer.question:
                    longer.answer(longer.question.default)
        costs = {name: _costs(short.folder.with_name(name), careers) for name in ("bench", "long")}
    for what in ("Opening", "Playing"):
        ten, hundred = (median(costs[name][what]) for name in ("bench", "long"))
        yield f"{what} after 100 expeditions, against 10: {hundred / ten:.2f}× the calls"


def _costs(kept: Path, times: int) -> dict[str, list[int]]:
    """Calls are counted, since two such short times would differ more by chance than by size."""
    costs: dict[str, list[int]] = {"Opening": [], "Playing": []}
    for turn in range(times):
        folder = kept.parents[1] / f"{kept.name}-{turn}"
        copy = shutil.copytree(kept, folder / kept.name)
        with Profile() as opening:
            club = Club.open(folder, str(copy))
            club.enter()
            assert club.question
        with closing(club), Profile() as playing:
            expedition(club, 1000 + turn)
        for what, profile in (("Opening", opening), ("Playing", playing)):
            costs[what].append(sum(entry.callcount for entry in profile.getstats()))
    return costs


MEASURES = {each.__name__: each for each in (returns, freshness, elections, power, size)}


@click.command()
@click.option("--careers", type=click.IntRange(1), default=20, help="For each measure.")
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(careers: int, names: tuple[str, ...]) -> None:
    for name in names or MEASURES:
        for line in MEASURES[name](careers):
            click.echo(line)


if __name__ == "__main__":
    main()
