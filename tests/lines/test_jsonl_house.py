"""The house rules in JSON lines; ids and undo."""

import random
from collections import Counter

import pytest

from tests.lines.test_jsonl import questions
from tests.support.auditor import Auditor
from tests.support.commands import QUICK, converse, defaults, run

TWO = ("--protocol", 2)
TABLES = [(4, 1), (3, 3), (5, 2)]
NEW_MOVES = {"embellish", "produce", "challenge", "choose"}
NEW_EVENTS = {"embellished", "thing", "produced", "challenged", "dilemma_settled", "beat"}


def kinds(question):
    return [move["kind"] for move in question["moves"]]


def adventurous(seed):
    whim = random.Random(seed)

    def answer(question):
        new = [pick for pick, kind in enumerate(kinds(question)) if kind in NEW_MOVES]
        bold = new and whim.random() < (0.3 if "embellish" in kinds(question) else 0.7)
        return {"pick": whim.choice(new) if bold else question["hint"], "id": question["id"]}

    return answer


@pytest.fixture(scope="module")
def games():
    def game(seed, members, humans):
        table = ["--members", members, "--humans", humans, *QUICK[:2] * (seed == 0)]
        return converse("play", *TWO, "--no-save", "--seed", seed, *table, answer=adventurous(seed))

    return [game(seed, *table).lines for seed, table in enumerate(TABLES)]


def audit(lines, seats):
    auditor = Auditor(seats, house=True)
    for line in lines:
        auditor.read(line)
    return auditor.audited


def test_an_auditor_recomputes_every_score_under_the_house_rules(games):
    audited = sum(map(audit, games, [seats for seats, _ in TABLES]), Counter())
    assert audited["ended"] == len(games)
    assert all(audited[name] for name in (*NEW_EVENTS, "fib", "consequence")), audited
    assert games[0][0] == {"event": "hello", "protocol": 2, "seed": 0}
    assert games[0][-1]["ending"]


@pytest.mark.parametrize(
    ("event", "forge"),
    [
        ("embellished", lambda line: {"kitty": line["kitty"] + 1}),
        ("challenged", lambda line: {"upheld": not line["upheld"]}),
        ("acclaim", lambda line: {"reason": line["reason"].replace("overreach", "story")}),
    ],
)
def test_the_auditor_catches_a_forgery(games, event, forge):
    with pytest.raises(AssertionError):
        for lines, (seats, _) in zip(games, TABLES, strict=True):
            audit([x | forge(x) if x.get("event") == event else x for x in lines], seats)


def test_new_decisions_carry_their_fields_and_default_to_what_is_free(games):
    asked = [question for lines in games for question in questions(lines)]
    by_kind = {question["decision"]: question for question in asked}
    assert by_kind["dilemma"]["dilemma"]
    assert all(move["option"] for move in by_kind["dilemma"]["moves"])
    assert kinds(by_kind["point_of_order"]) == ["pass", "challenge"]
    for question in asked:
        default = question["moves"][question["default"]]
        assert default["kind"] != "challenge"
        assert default.get("honest", True)


def test_every_question_has_its_own_id(games):
    for lines in games:
        ids = [question["id"] for question in questions(lines)]
        assert len(set(ids)) == len(ids)


def scripted(*answers):
    """Gives each answer the questions so far, and leaves after the last."""
    asked, waiting = [], list(answers)

    def answer(question):
        asked.append(question)
        return waiting.pop(0)(asked) if waiting else None

    return converse("play", *QUICK, *TWO, "--no-save", answer=answer).lines


def test_a_stale_id_is_refused():
    lines = scripted(lambda _: {"pick": 0}, lambda asked: {"pick": 0, "id": asked[0]["id"]})
    assert "stale" in lines[-2]["why"]
    assert lines[-1] == lines[-3]


def test_undo_gives_the_earlier_question_or_is_refused():
    undo, pick = (lambda _: {"undo": True}), (lambda _: {"pick": 1})
    lines = scripted(undo, pick, undo)
    first = questions(lines)[0]
    assert lines[lines.index(first) + 1]["event"] == "refused"
    assert lines[-2:] == [{"event": "undone"}, first]


def test_protocol_1_is_refused_with_the_way_to_upgrade():
    result = run("play", "--jsonl", "--protocol", 1)
    assert (result.code, result.out) == (2, "")
    assert "--rules draft" in result.err


def test_the_seed_in_hello_plays_the_same_game_again():
    def watched(*seed):
        lines = run("watch", "--jsonl", *QUICK[:2], "--length", "short", *seed).lines
        return [line for line in lines if line["event"] != "text"]

    first = watched()
    assert watched("--seed", first[0]["seed"]) == first


@pytest.mark.parametrize("command", ["watch", "demo"])
def test_the_house_rules_are_played_unless_the_draft_is_asked_for(command):
    def seen(*options):
        lines = converse(command, *QUICK[:4], *options, answer=defaults).lines
        return {line.get("event") for line in lines}

    assert "thing" in seen()
    assert not seen("--rules", "draft") & NEW_EVENTS


def test_a_protocol_needs_json_lines():
    assert "--protocol goes with --jsonl" in run("play", *TWO).err
