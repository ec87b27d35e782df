"""Careers played through a Club, on the small scenario."""

from unittest.mock import patch

from msgspec.structs import replace

from expedition.career import store, votes
from expedition.career.club import Club
from expedition.content.loading import lounge
from expedition.engine.terms import Length
from expedition.host.seating import Plan
from tests.support.hosting import Keyboard, by_default, play, small


def founded(folder, name="ada"):
    return Club.found(folder, name, lounge().members[0])


def choose(club, kind, id=None, words=None):
    options = club.question.choices
    pick = next(
        at for at, each in enumerate(options) if each.kind == kind and id in (None, each.id)
    )
    club.answer(pick, words)


def settle(club, until=None):
    while club.question and club.question.kind != until:
        club.answer(club.question.default)


def set_out(club, seed=1, **plan):
    plan = {"scenario": small(), "seed": seed, "length": Length.SHORT} | plan
    club.prefer(Plan(**plan), only_there=True)
    settle(club)
    club.enter()
    settle(club)
    host = Keyboard.at(club.expedition())
    host.begin()
    return host


def finish(host, choosing=by_default):
    host.table.saves_each_move = False
    play(host, choosing)
    host.save()
    host.close()
    return host


def expedition(club, seed=1, choosing=by_default, **plan):
    """Play one and count it, leaving any business that follows to the caller."""
    host = finish(set_out(club, seed, **plan), choosing)
    club.come_home()
    return host


def said(passages):
    return "\n".join(passage.text for passage in passages)


def come_home_with(club, *, won=False, winners=(), habits=(), **changes):
    """Count a chapter that is the first again, but for these changes."""
    kept = store.find(club.folder, "ada")
    chapter, number = kept.read_chapter(1), len(club.career.expeditions) + 1
    entry = replace(chapter.expedition, number=number, won=won, winners=winners, habits=habits)
    kept.add_chapter(club.career, replace(chapter, expedition=entry, **{"rivals": {}} | changes))
    club.come_home()


def hold_election(club, *, won):
    """See out the season, with every vote made certain. Returns what is told of the ballot."""
    while not club.question or club.question.kind != "ballot":
        come_home_with(club, won=won)
    for standing in club.career.rivals.values():
        standing.regard, standing.promise_kept = (3, True) if won else (-3, False)
        standing.answers, standing.grudges, standing.debts = [], [], ["the Goat"] * won
    club.career.reputation = None
    club.news()
    with patch.object(votes, "SENIORITY", -9 if won else 9):
        choose(club, "stand", "truth", "Elect {me}.")
    return club.news()
