"""The Minutes, cross-examination and boasts.

See "Regard and the Minutes" in docs/draft.md.
"""

from msgspec.structs import replace

from expedition.content.terms import (
    KIT,
    Cause,
    EntryKind,
    Pool,
    Theme,
)
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine import tuning
from expedition.engine.phases import Phase
from expedition.engine.terms import (
    Length,
    Source,
)
from tests.support.sitting import (
    Sitting,
    at_claim,
    at_passage,
    telling,
)

WORDS = "[/] {name} <b> 探险"


def questioned(tale_number):
    """Seat 0, a person, has put forward the first die of this tale of theirs."""
    s = at_claim(persons=1)
    schedule = tuning.PERSON_QUESTIONS[Length.STANDARD]
    s.edit(0, tales=tale_number - 1, questions=schedule.index(tale_number))
    return telling(12, (2, 4, 6), s).tell(2)


def called_on_a_boast(theme=Theme.LORE):
    s = at_passage().hold(0, 3, 3, 3).edit(0, boast=theme)
    s.lots.lucky = True
    return s.lead(1)


def test_the_lounge_is_minuted_word_for_word():
    s = Sitting()
    while s.phase is not Phase.FIRST_TOAST:
        s.do(replace(s.mildest(), words=WORDS, typed=True))
    by_source = {entry.source: entry for entry in s.state.minutes}
    assert by_source[Source.DESCRIPTOR].words == "associations of 3"
    assert by_source[Source.DRINK].words == by_source[Source.QUIRK].words == WORDS
    assert by_source[Source.RESEARCH].words == s.last(e.HazardResearched).title
    assert s.game.view(2).minutes == tuple(s.state.minutes)


def test_a_persons_tellings_flashbacks_and_interruptions_are_minuted():
    s = telling(12, (1, 2, 6, 6), at_claim(persons=1)).sand(1000)
    s.do(m.Tell(1, words="one", typed=True)).do(m.Flashback(words="two")).tell(2)
    s.do(m.Interrupt(words="three"), 1)
    noted = [(x.author, x.kind, x.words, x.typed, x.about) for x in s.state.minutes if x.words]
    assert noted[-3:] == [
        (0, EntryKind.LINE, "one", True, None),
        (0, EntryKind.DETAIL, "two", False, None),
        (1, EntryKind.OBJECT, "three", False, 0),
    ]


def test_a_rivals_tellings_are_not():
    s = telling(12, (2, 4, 6)).do(m.Tell(2, words=WORDS))
    assert WORDS not in [entry.words for entry in s.state.minutes]


def test_a_rival_asks_for_a_name_with_the_clock_stopped():
    s = questioned(
        next(n for n in tuning.PERSON_QUESTIONS[Length.STANDARD] if n != tuning.BOAST_TALE)
    )
    asked, sand = s.last(e.Asked), s.tale.sand
    entry = s.do(m.Say(1, words=WORDS, seconds=999)).state.minutes[-1]
    assert not s.members[asked.asker].person
    assert (entry.author, entry.kind, entry.words) == (0, asked.kind, WORDS)
    assert (s.asked, s.tale.sand, s.tale.elapsed) == ((Phase.TELLING, 0), sand, 0)


def test_a_boast_carries_a_theme_that_can_come_home():
    s = questioned(tuning.BOAST_TALE).do(m.Boast(Theme.LORE, words=WORDS))
    entry = s.state.minutes[-1]
    assert (entry.kind, entry.theme, s.members[0].boast) == ("boast", Theme.LORE, Theme.LORE)


def test_a_boast_is_called_only_by_a_known_hazard_of_its_theme():
    assert called_on_a_boast().asked == (Phase.BOAST, 0)
    s = at_passage().hold(0, 3, 3, 3).edit(0, boast=Theme.WATER)
    s.plans[3].hazard = replace(s.plans[3].hazard, themes=(Theme.WATER,))
    s.lots.lucky = True
    assert s.lead(1).asked == (Phase.CLAIM, 0)


def test_making_good_a_boast_takes_the_hazard_with_one_more_die():
    s = called_on_a_boast().do(m.TakeBoast()).do(m.NameStat(Pool.DARING))
    assert (s.tale.slot, len(s.tale.hand), s.members[0].boast) == (0, 5 + 1, None)


def test_an_aider_does_not_get_the_boasters_die():
    s = called_on_a_boast().do(m.TakeBoast()).edit(0, dict.fromkeys(KIT, 0))
    s.tale.d10s = (10,) * 5
    s.do(m.NameStat(Pool.DARING)).do(m.Aid()).do(m.NameStat(Pool.DARING))
    assert len(s.tale.hand) == s.members[1].pools[Pool.DARING]


def test_ducking_loses_regard_and_the_hazard():
    s = called_on_a_boast().forget().do(m.Duck())
    changes = [(c.holder, c.toward, c.cause) for c in s.seen(e.RegardChanged)]
    assert changes == [(seat, 0, Cause.DUCKED) for seat in (1, 2, 3)]
    assert [move.slot for move in s.offered(m.Claim)] == [1, 2, 3]
