"""What a person is asked, what they are shown with it, and what passes unasked."""

import re
from functools import cache

import pytest
from msgspec import structs

from expedition.engine import moves as m
from expedition.engine.phases import Phase
from expedition.engine.terms import Length, Rules
from expedition.host import reports
from expedition.host.menus import menu
from expedition.host.picker import Picker
from expedition.host.prompts import is_routine
from expedition.host.seating import Plan, new_campaign, ready_made, renamed
from expedition.storage.seen import Seen
from expedition.storage.settings import Settings
from tests.support.hosting import Keyboard, begun, jungle, play

EVERYTHING = {"verdicts": True, "ask_everything": True}
VERDICTS = re.compile(r"about [+-]\d|expect|leads? to")


@cache
def game(seed, rules=Rules.HOUSE, **settings):
    """A finished game on the Secretary's advice, and every prompt of it."""
    host, prompts = Keyboard.at(new_campaign(Plan(scenario=jungle(), seed=seed, rules=rules))), []
    host.prefer(Settings(**settings))
    host.begin()
    while prompt := host.prompt:
        prompts.append(prompt)
        host.let_pass() if prompt.routine else host.answer(host.hint()[0])
    return host, prompts


def every_prompt():
    return [prompt for seed in range(2) for prompt in game(seed)[1]]


def first(wanted):
    return next(prompt for seed in range(30) for prompt in game(seed)[1] if wanted(prompt))


def words_of(prompt):
    labels = [
        f"{choice.label.detail} {choice.label.about}"
        for choice in prompt.choices
        if not choice.offer.words or isinstance(choice.move, m.NameStat)
    ]
    picker = Picker(prompt) if Picker.of(prompt) else None
    return " ".join([*labels, *map(picker.outlook, picker.faces)] if picker else labels)


def test_facts_are_shown_and_verdicts_only_by_the_setting():
    assert not [p for p in every_prompt() if VERDICTS.search(words_of(p))]
    assert not any(Picker(p).aim(None).awards for p in every_prompt() if Picker.of(p))
    judged = {p.kind for p in game(0, **EVERYTHING)[1] if VERDICTS.search(words_of(p))}
    assert {Phase.STAT, Phase.TELLING} <= judged


def test_what_passes_unasked_is_free_and_can_all_be_asked_for():
    routine = [prompt for prompt in every_prompt() if prompt.routine]
    assert {Phase.TELLING, Phase.INTERRUPTION} <= {prompt.kind for prompt in routine}
    assert all(prompt.choices[prompt.default].move.free for prompt in routine)
    assert not any(prompt.routine for prompt in game(0, **EVERYTHING)[1])


def test_no_slot_or_second_wording_reaches_the_player():
    for prompt in every_prompt():
        labels = [f"{c.label.text} {c.label.detail} {c.label.about}" for c in prompt.choices]
        assert "{" not in " ".join([prompt.question, *labels])
    assert "{" not in " ".join(paragraph.text for paragraph in game(0)[0].campaign.story)


def test_a_dilemmas_question_has_its_slots_filled():
    asks = "Does {who} dare? {or else} Well?"
    dilemmas = tuple(structs.replace(each, question=asks) for each in jungle().dilemmas)
    host = Keyboard.at(
        new_campaign(Plan(scenario=structs.replace(jungle(), dilemmas=dilemmas), seed=1))
    )
    host.begin()
    play(host, until=lambda prompt: prompt.kind is Phase.DILEMMA)
    assert re.match(rf"Does ({'|'.join(host.names)}) dare\?( \(A vote.*)?$", host.prompt.question)


def test_hopeless_aid_is_not_stopped_for():
    offer = first(lambda prompt: prompt.kind is Phase.AID)
    for d10s, hopeless in (((1,), False), ((10,) * 5, True)):
        tale = structs.replace(offer.view.tale, d10s=d10s, added=(), embellishments=(), sand=90)
        view = structs.replace(offer.view, tale=tale)
        assert is_routine(offer.decision, view, m.Pass()) == hopeless


def test_every_choice_is_in_the_menus_and_no_two_share_a_key():
    for prompt in every_prompt():
        items = Picker(prompt).nested() if Picker.of(prompt) else menu(prompt)
        assert all(any(i.holds(pick) for i in items) for pick in range(len(prompt.choices)))
        keys = [item.label.key for item in items if item.label.key]
        assert len(keys) == len(set(keys)), prompt.kind


def test_every_tone_of_a_telling_has_the_opening_that_is_shown():
    for prompt in filter(Picker.of, every_prompt()):
        picker = Picker(prompt)
        for face in picker.faces:
            picker.pick_die(face)
            tells = [
                c for c in prompt.choices if isinstance(c.move, m.Tell) and c.move.face == face
            ]
            assert {choice.opening for choice in tells} == {picker.opening}


def test_the_last_chance_to_spend_tokens_is_announced():
    prompts = (prompt for seed in range(30) for prompt in game(seed, Rules.DRAFT)[1])
    last = next(prompt for prompt in prompts if prompt.notice.startswith("Last chance"))
    assert (last.view.session, last.view.me.tokens > 0, last.routine) == (3, True, False)


def test_the_scores_by_source_add_up():
    for score in game(0)[0].records.scores():
        assert score.sources["to begin with"] == 1
        assert sum(score.sources.values()) == score.total


def test_the_dice_log_has_what_the_story_leaves_out():
    host = game(0)[0]
    left_out = [paragraph for paragraph in host.campaign.story if paragraph.logged]
    assert left_out
    assert all(paragraph in host.records.dice_log() for paragraph in left_out)
    assert len(host.records.story()) + len(left_out) == len(host.campaign.story)


def test_the_kitty_note_says_who_gets_it():
    view = next(p.view for p in every_prompt() if p.kind is Phase.TELLING)
    rival = view.members[1].short

    def note(**changes):
        tale = structs.replace(view.tale, **{"embellished": 2, "d10s": (10, 10)} | changes)
        return reports.kitty_note(structs.replace(view, tale=tale))

    assert note(embellished=0) == ""
    assert note() == "Kitty 3: to you on three dice."
    assert note(interrupter=1) == f"Kitty 3: to you on three dice, else to {rival}."
    assert note(interrupter=1, told=(1, 1, 1)) == f"Kitty 3: to {rival}."


def test_the_hint_knows_how_long_the_player_has_thought(tmp_path):
    host = begun(tmp_path, "trip")
    play(host, until=lambda prompt: prompt.kind is Phase.TELLING)
    fresh = host.hint()
    host.campaign.draft.seconds = 150
    host.table.begin()
    assert host.hint() != fresh
    host.close()


@pytest.mark.parametrize("rivals", [(), ("coker",)])
def test_no_two_members_answer_to_one_name(rivals):
    me = renamed(next(iter(ready_made(jungle()).values())), "coker")
    for seed in range(12):
        plan = Plan(scenario=jungle(), seed=seed, sheets=(me,), members=5, rivals=rivals)
        sheets = new_campaign(plan).state.setup.sheets
        assert len({sheet.short.lower() for sheet in sheets}) == 5
        assert ("coker" in [sheet.id for sheet in sheets]) == bool(rivals)


def test_only_a_first_game_brings_in_the_house_rules_by_stages():
    plan = Plan(scenario=jungle(), length=Length.SHORT)
    first, later = (new_campaign(plan, Seen(sittings=n)).state.setup for n in (0, 1))
    assert (first.rules, first.gradual, later.gradual) == (Rules.HOUSE, True, False)
