"""Whole careers, played through the club on the Secretary's advice.

The player canvasses the nearest miss, keeps their word, and gives the best address. They take
Enter's commission, companion and answers, and strike out no term. ± is one standard error.

Run: python -m benchmarks.career [--careers N] [--games N]
"""

import tempfile
from collections import defaultdict
from contextlib import closing
from copy import deepcopy
from itertools import product
from pathlib import Path
from statistics import mean

import click

from benchmarks import prose_games as games
from benchmarks.terms import SCENARIOS, scenario, with_error
from expedition.career import commissions, departure, votes
from expedition.career.closing import stories_heard
from expedition.career.club import Club
from expedition.career.model import SEASON, SEASONS, Ballot, Career
from expedition.career.questions import Kind
from expedition.career.writing import club_prose
from expedition.content.loading import lounge
from expedition.engine.game import Game
from expedition.engine.rules.ceremonies import winners
from expedition.host.seating import Plan
from expedition.rivals.rival import Rival
from expedition.rivals.skill import Skill
from expedition.storage.seen import Seen
from tests.support.hosting import Keyboard

Figures = dict[str, list[float]]  # each a share
OPEN = (0.1, 0.9)  # the chances between which an election could go either way


def chance(career: Career, platform: str) -> float:
    """Of being elected on this address."""
    each = [lean.chances / 6 for lean in votes.canvass(career, platform)]
    total = 0.0
    for ballot in product((True, False), repeat=len(each)):
        likelihood = 1.0
        for aye, odds in zip(ballot, each, strict=True):
            likelihood *= odds if aye else 1 - odds
        total += likelihood * votes.carries(career, sum(ballot))
    return total


def _pick(club: Club, figures: Figures) -> int:
    question, career = club.question, club.career
    assert question is not None
    options = list(enumerate(question.choices))
    if question.kind is Kind.CLUB:
        return next((at for at, each in options if each.kind == "canvass"), question.default)
    if question.kind is Kind.CANVASS:
        return min(options[:-1], key=lambda each: abs(votes.lean(career, each[1].id).total + 2))[0]
    if question.kind is Kind.BALLOT:
        chances = [chance(career, platform) for platform in club_prose().platforms]
        figures["Elections open, on the best address"].append(OPEN[0] < max(chances) < OPEN[1])
        figures["Elections open, on some address"].append(
            min(chances) < OPEN[1] and max(chances) > OPEN[0]
        )
        figures[f"Chance of election {career.season}"].append(max(chances))
        return chances.index(max(chances))
    return question.default


def _masters_share(career: Career, seed: int) -> float:
    """Of the next expedition, on any of the commissions. Narration would take most of the time."""
    places = [scenario(SCENARIOS[(seed + step) % len(SCENARIOS)]) for step in range(3)]
    world, term, _ = commissions.on_offer(career, places)[seed % 3]
    campaign = departure.set_out(career, Plan(scenario=world, seed=seed, terms=(term,)), Seen())
    game = Game.restore(campaign.scenario, campaign.state)
    minds = [
        Rival(
            s.temperament,
            Skill.MASTER if n <= campaign.manner.sharpened else Skill.SEASONED,
            seed,
            n,
        )
        for n, s in enumerate(game.state.setup.sheets)
    ]
    game.start()
    while decision := game.decision:
        game.apply(minds[decision.seat].decide(decision, game.view(decision.seat)))
    won = winners(game.state.members)
    return (0 in won) / len(won)


def _elected_throughout(career: Career) -> Career:
    career = deepcopy(career)
    career.joined = 0
    career.ballots = [Ballot(president=career.member.name, votes=b.votes) for b in career.ballots]
    return career


def play_career(club: Club, number: int, tries: int, figures: Figures) -> None:
    """Before each expedition of the first and last seasons, it is also tried on other seeds."""
    read: set[str] = set()
    for turn in range(SEASON * SEASONS):
        seed = 1000 * (100 * number + turn)
        club.prefer(Plan(scenario=scenario(SCENARIOS[0]), seed=seed), only_there=False)
        club.enter()
        if (season := club.career.season) in (1, SEASONS):
            career = _elected_throughout(club.career)
            shares = [_masters_share(career, seed + 1 + each) for each in range(tries)]
            figures[f"A master wins in season {season}, having won every election"] += shares
        while club.question:
            club.answer(_pick(club, figures))
        host = Keyboard.at(club.expedition())
        host.table.saves_each_move = False
        games.play_out(host, lambda _, host=host: (host.hint()[0], None))
        host.save()
        host.close()
        club.come_home()
        while club.question:
            club.answer(_pick(club, figures))
        sentences = games.sentences(games.story(host))
        figures[f"Sentences of expedition {turn + 1} seen before"].append(
            mean(sentence in read for sentence in sentences)
        )
        figures[f"Sentences of expedition {turn + 1} seen before, of six words or more"].append(
            mean(sentence in read for sentence in sentences if games.is_long(sentence))
        )
        read.update(sentences)
    made = club.career.expeditions
    pairs = {(each.scenario, each.term) for each in made}
    figures["Careers with no scenario and term twice"].append(len(pairs) == len(made))
    figures["Careers with all eight stories"].append(stories_heard(club.career) == 8)


@click.command()
@click.option("--careers", type=click.IntRange(2), default=20)
@click.option("--games", "tries", default=8, help="Tried on other seeds, for each expedition.")
def main(careers: int, tries: int) -> None:
    figures: Figures = defaultdict(list)
    for number in range(careers):
        member = lounge().members[number % len(lounge().members)]
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Club.found(Path(folder), f"bench {number}", member)) as club,
        ):
            play_career(club, number, tries, figures)
    for name, shares in sorted(figures.items()):
        if shares:
            click.echo(f"{with_error(shares, 100):>12}% of {len(shares):<5}{name}")


if __name__ == "__main__":
    main()
