"""Which line is chosen, and how it is filled."""

import pytest
from msgspec.structs import replace

from expedition.content.terms import EntryKind, Pronouns
from expedition.engine import events as e
from expedition.engine.state import Entry
from expedition.engine.tale import Tale
from expedition.engine.terms import Outcome, Source, Tone
from expedition.narration.phrasebook import key_of
from expedition.narration.scenes import narrate
from expedition.storage.seen import Seen
from tests.support.narrating import narrator, said


def minute(n, words, kind=EntryKind.PERSON, source=Source.ANSWER, typed=True):
    n.state.minutes.append(Entry(author=0, kind=kind, source=source, words=words, typed=typed))


def test_a_line_waits_until_its_facts_hold():
    n = narrator(give_up=["[leading] Ahead.", "[!leading] Level."])
    assert said(n, "give_up", 0, times=2) == ["Level.", "Level."]
    n.members[0].acclaim = 5
    assert said(n, "give_up", 0, times=2) == ["Ahead.", "Ahead."]


def test_the_most_specific_line_comes_first():
    n = narrator(give_up=["Any.", "[leading, dead, bereaved] Late, and ahead.", "Either."])
    n.members[0].acclaim, n.members[0].alive = 5, False
    assert said(n, "give_up", 0) == ["Late, and ahead."]


def test_a_dry_pool_falls_back_to_the_least_recently_used():
    lines = said(narrator(omen=["A.", "B.", "C."]), "omen", times=6)
    assert sorted(lines[:3]) == ["A.", "B.", "C."]
    assert lines[3:] == lines[:3]


def test_an_optional_line_is_left_unsaid_sooner_than_repeated():
    assert said(narrator(omen=["A."]), "omen", times=2, optional=True) == ["A.", ""]


def test_lines_from_earlier_games_come_last_and_the_oldest_of_them_first():
    earlier = {key_of("Lately."): 2, key_of("Long ago."): 1}
    n = narrator(omen=["Lately.", "Long ago.", "Never."], earlier=earlier)
    assert said(n, "omen", times=3) == ["Never.", "Long ago.", "Lately."]


def test_a_player_who_has_heard_everything_is_not_left_in_silence():
    earlier = {key_of("Lately."): 2, key_of("Long ago."): 1}
    n = narrator(omen=["Lately.", "Long ago."], earlier=earlier)
    assert said(n, "omen", times=2, optional=True) == ["Long ago.", ""]


def test_a_rival_prefers_their_own_voice_and_nobody_else_has_it():
    n = narrator(retort=["Anyone's."], voices={"coker": {"retort": ["Coker's."]}})
    assert said(n, "retort", 1, 0) + said(n, "retort", 2, 0, times=2) == ["Coker's."] + 2 * [
        "Anyone's."
    ]


@pytest.mark.parametrize(
    ("slot", "deed"),
    [
        ("rescue", e.Rescued(1, 0, welcome=True)),
        ("theft", e.Rescued(1, 0, welcome=False)),
        ("slight", e.Objected(1, 0, "")),
        ("slight", e.Interrupted(1, 0, 3, "a hat", "")),
        ("slight", e.Told(1, 3, False, "", Tone.BARB, target=0)),
    ],
)
def test_a_deed_is_remembered_by_the_right_member_once_the_tale_is_over(slot, deed):
    n = narrator(retort=[f"Remember {{{slot}}}?"])
    hazard = replace(n.scenario.hazards[0], title="the Bridge")
    n.state.tale = Tale(hazard=hazard, slot=0, narrator=0, teller=0)
    n.memory.witness(deed, n.state)
    assert said(n, "retort", 0, 1) == [""]
    n.state.tale.outcome = Outcome.OVERCOME
    assert said(n, "retort", 0, 1) == ["Remember the Bridge?"]
    assert said(n, "retort", 1, 0) == said(n, "retort", 0, 2) == [""]


@pytest.mark.parametrize("words", ["my aunt", "{who} {{x}}", "[tired] a | b", "探险家 🎩"])
def test_typed_words_come_back_first_and_word_for_word(words):
    n = narrator(give_up=["No.", "I thought of {who.person}.", "Never."])
    minute(n, "the Bishop", typed=False)
    minute(n, words)
    assert said(n, "give_up", 0) == [f"I thought of {words}."]


def test_an_answer_typed_as_a_sentence_is_quoted():
    n = narrator(give_up=["I wrote to {who.person}, twice."])
    minute(n, "Nobody did!")
    assert said(n, "give_up", 0) == ['I wrote to "Nobody did!", twice.']


def test_ready_words_take_a_capital_at_the_head_of_a_sentence_and_names_keep_their_own():
    n = narrator(give_up=["{who.person} agreed. {who} left."], sheet={"short": "van Dam"})
    minute(n, "the Bishop", typed=False)
    assert said(n, "give_up", 0) == ["The Bishop agreed. van Dam left."]


@pytest.mark.parametrize(
    ("pronouns", "expected"),
    [
        (Pronouns.SHE, "She was herself, and has her hat."),
        (Pronouns.HE, "He was himself, and has his hat."),
        (Pronouns.THEY, "They were themself, and have their hat."),
    ],
)
def test_pronouns_and_their_verbs(pronouns, expected):
    line = "{who.they} {who.was} {who.themself}, and {who.has} {who.their} hat."
    assert said(narrator(winner=[line], sheet={"pronouns": pronouns}), "winner", 0) == [expected]


@pytest.mark.parametrize(("asker", "told"), [(1, ["Who?"]), (2, ["Go on.", "Who?"])])
def test_a_rival_does_not_murmur_just_before_their_own_question(asker, told):
    n = narrator(react=["Go on."], ask=["Who?"])
    n.react(n.scene(1, 0))
    narrate(e.Asked(asker, 0, EntryKind.PERSON), n)
    assert [paragraph.text for paragraph in n.take()] == told


def test_each_game_tells_the_wording_that_has_gone_longest_unheard():
    paragraph, seen, heard = "[!dead] One. {or else} Two, {who}. {or else} Three.", Seen(), []
    for _ in range(4):
        n = narrator(earlier=dict(seen.lines))
        first, again = (n.book.passage([paragraph], n.scene(1)) for _ in range(2))
        assert first == again
        heard += first
        seen.add([], n.memory.used)
    assert heard == ["One.", "Two, Coker.", "Three.", "One."]
