"""The JSON-lines contract, as an outside program meets it."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

from expedition.engine.terms import Angle, Outcome, Reason, RestAction, Supply, Tone, Trigger
from expedition.flows import protocol
from tests.support.auditor import Auditor
from tests.support.commands import QUICK, converse, defaults, run

PAGE = Path(__file__).parents[2] / "docs" / "json-lines.md"
DRAFT = [*QUICK, "--rules", "draft"]  # whose first question takes a name
TABLES = [(4, 1, "standard"), (5, 2, "standard"), (3, 3, "long"), (4, 1, "long"), (3, 1, "short")]


def whimsical(seed):
    whim = random.Random(seed)

    def answer(question):
        kind = whim.choice(sorted({move["kind"] for move in question["moves"]}))
        picks = [pick for pick, move in enumerate(question["moves"]) if move["kind"] == kind]
        return {"pick": whim.choice([whim.choice(picks), question["hint"]])}

    return answer


@pytest.fixture(scope="module")
def games():
    def game(seed, members, humans, length):
        table = ["--members", members, "--humans", humans, "--length", length, "--rules", "draft"]
        return converse("play", "--no-save", "--seed", seed, *table, answer=whimsical(seed)).lines

    return [game(seed, *table) for seed, table in enumerate(TABLES)]


def events(lines, name):
    return [line for line in lines if line.get("event") == name]


def questions(lines):
    return [line for line in lines if "decision" in line]


def test_an_auditor_recomputes_every_score_from_the_lines(games):
    audited = Counter()
    for lines, (members, _, _) in zip(games, TABLES, strict=True):
        auditor = Auditor(members)
        for line in lines:
            auditor.read(line)
        audited += auditor.audited
    assert audited["ended"] == len(games)
    wanted = "member acclaim hazard_closed wager_settled passage delve check aid interrupted"
    assert all(audited[name] >= len(games) for name in wanted.split()), audited


def test_the_auditor_catches_a_wrong_award(games):
    auditor = Auditor(TABLES[0][0])
    with pytest.raises(AssertionError):
        for line in games[0]:
            auditor.read(line | {"award": 2} if line.get("award") == 3 else line)


def test_a_game_has_its_landmarks_in_order(games):
    marks = ("hello", "session", "member", "toast", "cliffhanger", "ended")
    lines = games[0]
    assert [line["event"] for line in lines if line.get("event") in marks] == [
        *("hello", "session", *["member"] * 4, "toast"),
        *("session", "cliffhanger", "session", "toast", "ended"),
    ]
    assert lines[0] == {"event": "hello", "protocol": 2, "seed": 0}
    assert lines[-1]["event"] == "ended"
    assert [line["number"] for line in events(lines, "session")] == [1, 2, 3]


def test_the_default_never_spends_or_objects_and_wagers_carry_their_stake(games):
    asked = [question for lines in games for question in questions(lines)]
    for question in asked:
        default = question["moves"][question["default"]]
        assert default["kind"] not in ("object", "interrupt", "aid", "flashback", "gift")
        assert not default.get("stake")
        assert 0 <= question["hint"] < len(question["moves"])
    wagers = [question for question in asked if question["decision"] == "wager"]
    assert wagers
    for wager in wagers:
        held = wager["view"]["members"][wager["seat"]]["acclaim"]
        assert sorted(m["stake"] for m in wager["moves"] if "stake" in m) == list(range(held + 1))


def test_only_people_are_asked_and_told_private_things(games):
    for lines, (_, humans, _) in zip(games, TABLES, strict=True):
        assert {question["seat"] for question in questions(lines)} == set(range(humans))
        assert {line["to"] for line in lines if "to" in line} <= set(range(humans))


def identifiers(value, key=""):
    """Every field name in a line, and every value that is not prose or a scenario's own name."""
    prose = ("text", "label", "question", "because", "name", "title", "stage", "hazard", "table")
    prose += ("detail", "about", "warning", "group", "opening", "ready", "rule", "note", "notice")
    prose += ("ending",)
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from (name, *identifiers(inner, name))
    elif isinstance(value, list):
        for inner in value:
            yield from identifiers(inner, key)
    elif isinstance(value, str) and key not in prose:
        yield value


def test_the_page_documents_every_identifier(games):
    used = {*Reason, *Outcome, *Trigger, *Tone, *RestAction, *Supply, *Angle}
    used |= {"refused", "why", "warning", "undone", "unsaved", "consequence", "cause"}
    for published in (*protocol.EVENTS.values(), *protocol.MOVES.values()):
        used |= {published.name, *published.fields.split()}
    used |= {*protocol.DECISIONS, *identifiers(games)}
    assert used - set(re.findall(r"`(\w+)`", PAGE.read_text(encoding="utf-8"))) == set()


BAD_ANSWERS = [
    *("", "nonsense", "0", "null", "[0]", "{}", '{"pick": 0', '{"pick": 0} {"pick": 0}'),
    *(json.dumps({"pick": pick}) for pick in (-1, 99, 10**30, True, 0.0, "0", None, [0])),
    *(json.dumps({"pick": 0, "words": words}) for words in (7, ["a"], "x" * 61, "x" * 200_000)),
    '{"pick": ' + "9" * 5_000 + "}",
    "[" * 50_000,
    "\x00\x1b[2J",
]


def test_bad_answers_are_refused_and_lose_nothing():
    straight = converse("play", *DRAFT, "--no-save", answer=defaults).lines
    picks = [json.dumps(defaults(question)) for question in questions(straight)]
    typed = "\n".join(BAD_ANSWERS).encode() + b"\n\xff\xfe\n" + "\r\n".join(picks).encode()
    lines = run("play", *DRAFT, "--no-save", "--jsonl", typed=typed).lines
    first, bad = straight.index(questions(straight)[0]), len(BAD_ANSWERS) + 1
    refusals = lines[first + 1 : first + 2 * bad : 2]
    assert refusals == events(lines, "refused")
    assert lines[first : first + 2 * bad : 2] == [straight[first]] * bad
    assert lines[:first] + lines[first + 2 * bad :] == straight
    assert any("60 characters" in refusal["why"] for refusal in refusals)
    assert any("2,000 characters" in refusal["why"] for refusal in refusals)


def test_words_are_refused_past_the_limit_or_where_they_do_not_belong():
    tries = {"telling": ["x" * 2_000, "x" * 2_001], "backing": [None, "me"]}

    def answer(question):
        waiting = tries.get(question["decision"])
        return defaults(question) | ({"words": waiting.pop()} if waiting else {})

    lines = converse("play", *QUICK, "--no-save", "--rules", "draft", answer=answer).lines
    assert [line["why"] for line in events(lines, "refused")] == [
        "That move takes no words.",
        "The limit here is 2,000 characters, and that has 2,001.",
    ]
    assert "x" * 2_000 in [line["text"] for line in events(lines, "text")]


def test_typed_text_is_told_saved_and_resumed_as_typed(tmp_path):
    typed, shown = (
        "[/ [sic] {name} <b> 🦜 探险\x1b[1m\ud800\x00%s",
        "[/ [sic] {name} <b> 🦜 探险[1m%s",
    )
    asked = []

    def answer(question):
        asked.append(question)
        words = {"words": typed} if question["moves"][question["default"]]["words"] else {}
        return None if len(asked) == 15 else defaults(question) | words

    lines = converse("play", *QUICK, "--name", typed, "--saves", tmp_path, answer=answer).lines
    lines += converse("resume", "--saves", tmp_path, answer=answer).lines
    texts = [line["text"] for line in events(lines, "text")]
    assert events(lines, "member")[0]["name"] == shown
    assert shown in texts
    assert all(text.isprintable() and text.count("[sic]") == text.count(shown) for text in texts)
    assert asked[14] == asked[15]
    assert lines[-1]["event"] == "ended"


def test_a_finished_campaign_gives_its_ending_again(tmp_path):
    played = converse("play", *QUICK, "--saves", tmp_path, answer=defaults).lines
    again = run("resume", "--jsonl", "--saves", tmp_path).lines
    assert again[-1] == played[-1]
    assert [line for line in again if "paper" in line] == [x for x in played if "paper" in x] != []
