"""A patron's term, in any expedition."""

import json
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from expedition.content.loading import check_scenario, lounge
from expedition.content.story import Term
from expedition.content.terms import Fee
from expedition.engine import events as e
from expedition.engine import moves as m
from expedition.engine.ruleset import HOUSE
from expedition.engine.terms import Length, Reason
from expedition.host.picker import Picker
from expedition.host.replay import replay_command
from expedition.host.seating import Plan, new_campaign
from expedition.rivals.hands import Position, Stakes, best_count
from tests.support.commands import run
from tests.support.hosting import SMALL, Keyboard, small

OWN = """
[[term]]
id = "widow"
name = "Half mourning"
patron = "Mrs Ames"
says = "Each flourish is fined 1."
pays = { flourish = -1 }
"""


def under(term, seed=1):
    plan = Plan(scenario=small(), seed=seed, length=Length.SHORT, terms=(term,))
    return Keyboard.at(new_campaign(plan))


def test_every_fee_is_shown_before_it_is_charged():
    fees = {fee: -1 for fee in Fee if fee not in (Fee.TWO, Fee.FOUR)}
    host, charged = under(Term(id="all", name="All", says="", patron="x", pays=fees)), Counter()
    host.begin()
    while prompt := host.prompt:
        priced = [at for at, each in enumerate(prompt.choices) if prompt.view.fee(each.move)]
        assert priced == [at for at, c in enumerate(prompt.choices) if "fined 1" in c.label.detail]
        if picker := Picker.of(prompt):
            assert not any(item.free and "fined" in item.label.detail for item in picker.items())
        pick = min(priced, key=lambda at: charged[type(prompt.choices[at].move)], default=None)
        news = host.answer(prompt.default if pick is None else pick)
        fines = [n for n in news if isinstance(n, e.AcclaimChanged) and n.reason is Reason.RULE]
        assert any(fine.seat == 0 for fine in fines) == (pick is not None)
        charged.update([] if pick is None else [type(prompt.choices[pick].move)])
    assert {m.Tell, m.BringKit, m.NameStat} <= set(charged)


@pytest.mark.parametrize(("fee", "dice"), [(Fee.TWO, 2), (Fee.FOUR, 4)])
def test_a_master_changes_the_length_of_a_tale_to_suit_the_terms(fee, dice):
    host = under(Term(id="x", name="X", says="", patron="x", pays={fee: 9}))
    news = list(host.begin())
    while host.prompt:
        news += host.answer(host.hint()[0])
    closed = [n for n in news if isinstance(n, e.HazardClosed) and n.award is not None]
    paid = [n for n in news if isinstance(n, e.AcclaimChanged) and n.reason is Reason.RULE]
    apt = [n for n in closed if max(2, len(n.dice)) == dice]
    assert [n.seat for n in paid] == [n.teller for n in apt] != []
    stakes = Stakes(swift=9) if fee is Fee.TWO else Stakes(four=9)
    assert best_count(Position((1, 2, 3, 6, 6), 12, 0, 180, stakes=stakes)) == dice


def test_there_are_fifteen_terms_or_more_each_with_a_patron_who_speaks():
    terms = lounge().terms
    assert len(terms) >= 15
    assert all(term.brief and term.won and term.lost for term in terms)
    assert min(Counter(term.worth for term in terms).values()) >= 3


def test_a_term_is_announced_and_replayed():
    term = lounge().terms[0]
    played = run("play", "--term", term.id, "--seed", 1, "--no-save", typed="\n" * 12)
    assert " ".join(played.out.split()).count(term.says) == 1
    assert f"--term {term.id}" in replay_command(under(term).table.campaign)
    assert "--term" not in replay_command(under(replace(term, pays={})).table.campaign)


def test_an_authors_term_is_checked_and_can_be_simulated(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text(Path(SMALL).read_text(encoding="utf-8") + OWN, encoding="utf-8")
    asked = ("simulate", "-n", 2, "--jobs", 1, "--json", "--scenario", path, "--term", "widow")
    assert json.loads(run(*asked).out)["games"] == 2
    with path.open("a", encoding="utf-8") as file:
        file.write('worth = 4\nwon = "Dear {who}"\nwhen = "has:nothing"\n')
    problems = " ".join(map(str, check_scenario(path).problems))
    assert all(words in problems for words in ("worth", "{who}", "nothing"))


def test_a_term_says_what_a_vote_of_thanks_comes_to():
    for term in lounge().terms:
        assert not term.thanks or f" {abs(HOUSE.thanks + term.thanks)}." in term.says
